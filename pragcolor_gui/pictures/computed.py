"""The steps that need no model, in forms that are smooth over all of color."""

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.scopes import ramp
from pragcolor_gui.language.reading import Amount, Exact, Separate, Target
from pragcolor_gui.pictures.grade import Grade
from pragcolor_gui.pictures.profiles import Space
from pragcolor_gui.pictures.working import FLARE, Lab, dulled_to_fit, srgb_to_working, to_lab

_HARMONIES = {"complementary": 180, "triadic": 120, "analogous": 30}  # degrees
_TONE_A_LIGHTNESS = 1.17  # how much faster tone runs than OKLab's lightness, at middle gray


def measured(step: Amount | Target | Separate, colors: Lab, strength: float) -> Lab:
    match step:
        case Amount("lightness", change):  # as a curve, which blows no highlight out
            middle = np.clip(0.5 + change * strength * _TONE_A_LIGHTNESS, 0.05, 0.95)
            return Grade(exposure=float(np.log(middle / (1 - middle)))).apply(colors, 1)
        case Amount("chroma", change):
            return colors._replace(tint=colors.tint * max(1 + change * strength, 0))
        case Amount(_, degrees):
            return _turned(colors, degrees * strength)
        case Target(color, share):
            return colors.toward(srgb_to_working(np.array([color.srgb])), min(share * strength, 1))
        case _:
            # A picture has no one background, so its contrast is between its own tones.
            return Grade(contrast=0.45, saturation=0.05).apply(colors, step.degree * strength)


def exact(step: Exact, light: Floats, space: Space, strength: float) -> Floats:
    """From linear light to linear light."""
    share = min(step.degree * strength, 1)
    if step.operation == "inverted":
        values = space.encode(light)
        return space.decode(values + share * (1 - 2 * values))
    flare = 0 if step.operation == "grayscale" else FLARE
    colors = to_lab(light, space, flare)
    match step.operation:
        case "grayscale":
            changed = colors._replace(tint=colors.tint * (1 - share))
        case "dark mode":
            changed = _flipped(colors, 0.94 - 0.86 * colors.tone.clip(0) ** 1.7, share)
        case "light mode":
            changed = _flipped(colors, 1 - 0.88 * colors.tone.clip(0) ** 1.3, share)
        case harmony:
            changed = _turned(colors, _HARMONIES[harmony] * share)
    return dulled_to_fit(changed, space, flare)


def _flipped(colors: Lab, tone: Floats, share: float) -> Lab:
    """Paper and ink change places, while a logo's vivid colors stay much as they are."""
    is_vivid = ramp(np.abs(colors.tint), 0.04, 0.18)
    return colors.toward(colors._replace(tone=tone), share * (1 - 0.7 * is_vivid))


def _turned(colors: Lab, degrees: float) -> Lab:
    return colors._replace(tint=colors.tint * complex(np.exp(1j * np.radians(degrees))))
