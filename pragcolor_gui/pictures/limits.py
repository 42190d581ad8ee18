"""What a look may not do: reverse tones, or break a constraint of the phrase."""

import colorsys
from functools import cache

import numpy as np

from pragcolor_gui.color.spaces import LINEAR_TO_XYZ, Floats, srgb_to_linear
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.language.reading import Keep
from pragcolor_gui.pictures.profiles import Space
from pragcolor_gui.pictures.working import Lab, dulled_to_fit, eased, to_lab

_RAMP_STEPS = 33
# How far a step between two tones may shrink or grow: less flattens detail, and more makes bands.
_LEAST_SLOPE, _MOST_SLOPE = 0.25, 2.2
_UNSEEN = 0.001  # a difference in tone


@cache
def ramps() -> Floats:
    """Gradients from black through a color to white, end to end. A look is tried on these."""
    kinds = [(0.3, 0.6), (0.65, 0.75), (1.0, 1.0)]  # saturation and value
    middles = [colorsys.hsv_to_rgb(hue / 12, *kind) for hue in range(12) for kind in kinds]
    middle = np.array([(0.5, 0.5, 0.5), *middles])[:, None]
    along = np.linspace(-1, 1, _RAMP_STEPS)[:, None]
    return (middle + along * np.where(along < 0, middle, 1 - middle)).reshape(-1, 3)


def with_tones_in_order(before: Lab, after: Lab) -> Lab:
    """With as much of the change in tone as `ramps` allow. They must be the last of the colors."""
    change = after.tone - before.tone
    steps, tint_steps, gains = (
        np.diff(each[-len(ramps()) :].reshape(-1, _RAMP_STEPS)) for each in (*before, change)
    )
    room = np.abs(steps) * np.where(gains * steps < 0, 1 - _LEAST_SLOPE, _MOST_SLOPE - 1) + _UNSEEN
    # From yellow to white there is hardly any tone to keep in order: the eye follows the chroma.
    room += 0.3 * (np.abs(tint_steps) - 2 * np.abs(steps)).clip(0)
    strain = max(float((np.abs(gains) / room).max()), 1)
    return after._replace(tone=before.tone + change / strain)


def kept(keeps: list[Keep], before: Floats, after: Floats, space: Space) -> Floats:
    """Linear light, with some axes of OKLCH put back."""
    start = to_lab(before, space, 0)
    # The first round must be gentle near gray, where hue is noise. The gamut then undoes a little
    # of each round, for the next to mend.
    for near_gray in (0.03, 1e-4, 1e-4):
        colors = to_lab(after, space, 0)
        for keep in keeps:
            colors = _put_back(keep, start, colors, near_gray)
        after = dulled_to_fit(colors, space, 0)
    return after


def no_further(before: Lab, after: Lab, forbidden: Lab) -> Lab:
    """Without the part of each color's move that goes the way from `before` to `forbidden`."""
    tone, tint = forbidden.tone - before.tone, forbidden.tint - before.tint
    along = (after.tone - before.tone) * tone + ((after.tint - before.tint) * tint.conj()).real
    excess = along.clip(0) / (tone**2 + np.abs(tint) ** 2 + 1e-5)
    return Lab(after.tone - excess * tone, after.tint - excess * tint)


def with_contrast(light: Floats, space: Space, background: Color, ratio: float) -> Floats:
    """Every color at the WCAG ratio. The limit has a soft shoulder, so it draws no line."""
    behind = float(srgb_to_linear(background.fallback.srgb) @ LINEAR_TO_XYZ[1]) + 0.05
    margin = 1.02  # for rounding to 8 bits
    lightest, darkest = behind / (ratio * margin) - 0.05, behind * ratio * margin - 0.05
    luminance = (LINEAR_TO_XYZ[1] @ space.matrix) @ light
    if max(behind / 0.05, 1.05 / behind) < ratio:
        raise PragColorError(f"No color reaches a contrast of {ratio:g} on {background.hex}.")
    if behind / 0.05 >= 1.05 / behind:
        wanted = eased(np.cbrt(luminance), np.cbrt(max(lightest, 0)), 0.85) ** 3
        return light * (wanted / luminance.clip(1e-9))
    wanted = (1 - eased(1 - np.cbrt(luminance), 1 - np.cbrt(min(darkest, 1)), 0.85)) ** 3
    return light + (1 - light) * ((wanted - luminance) / (1 - luminance).clip(1e-6)).clip(0, 1)


def _put_back(keep: Keep, start: Lab, colors: Lab, near_gray: float) -> Lab:
    tone, tint = colors
    chroma = np.abs(start.tint)
    if keep.axis == "lightness":
        return Lab(np.where((tone - start.tone) * keep.allowed > 0, tone, start.tone), tint)
    if keep.axis == "hue":
        outward = ((tint - start.tint) * start.tint.conj()).real / (chroma**2 + near_gray**2)
        return Lab(tone, start.tint * (1 + outward).clip(0))
    if keep.allowed <= 0:
        tint = tint * (chroma / (np.abs(tint) + 1e-9)).clip(max=1)
    if keep.allowed >= 0:
        tint = tint + start.tint / (chroma + 1e-9) * (chroma - np.abs(tint)).clip(0)
    return Lab(tone, tint)
