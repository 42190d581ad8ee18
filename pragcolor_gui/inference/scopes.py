"""How far each color belongs to a scope, such as "the greens" or "except skin tones".

Every edge is soft, so that a change within a scope draws no outline on a picture.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from pragcolor_gui.color.spaces import Floats, srgb_to_oklch
from pragcolor_gui.inference.model import Model
from pragcolor_gui.language.reading import Part, Scope

# The OKLCH hues that fully belong to each family.
_HUES = {
    "red": (14, 34),
    "orange": (48, 70),
    "yellow": (88, 110),
    "cyan": (190, 218),
    "teal": (176, 208),
    "blue": (232, 274),
    "purple": (292, 328),
    "violet": (286, 318),
    "magenta": (322, 350),
    "sky": (215, 275),
    "warm": (10, 100),
    "cool": (165, 285),
}
_HUE_EDGE = 26  # degrees
_SKIN_HUES = (22, 88)
# The least chroma that skin has at each lightness: the deepest and the palest are nearly gray.
_SKIN_LIGHTNESS = (0.27, 0.45, 0.6, 0.8, 0.95)
_SKIN_CHROMA = (0.011, 0.028, 0.036, 0.034, 0.015)


def ramp(values: Floats | float, start: Floats | float, end: Floats | float) -> Floats:
    """0 at `start` and 1 at `end`, either of which may be the greater, with no corner at either."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def weights(model: Model, scope: Scope | None, colors: Floats) -> Floats:
    """From 0 to 1 for each row of extended sRGB."""
    if scope is None:
        return np.ones(len(colors))

    def in_any(parts: tuple[Part, ...]) -> Floats:
        # A sum, so that no seam opens between "the reds and the oranges".
        return sum((part_weights(model, part, colors) for part in parts), np.zeros(len(colors)))

    included = in_any(scope.include).clip(0, 1) if scope.include else 1
    return included * (1 - in_any(scope.exclude).clip(0, 1))


def part_weights(model: Model, part: Part, colors: Floats) -> Floats:
    """All 0 for a part that says nothing of color, such as "the background"."""
    if select := _built_in(part.text):
        return select(*srgb_to_oklch(colors).T)
    if part.meaning is None:
        return np.zeros(len(colors))
    return ramp(model.fit(part.meaning.vector[None], colors)[0], 0.15, 0.75)


def built_in(text: str) -> bool:
    """Whether a part with this text is defined here, and needs no meaning from the model."""
    return _built_in(text) is not None


def _built_in(text: str) -> Callable[[Floats, Floats, Floats], Floats] | None:
    words = [word.removesuffix("s") for word in text.replace("-", " ").split()]
    if len(words) > 1 and words[-1] in ("color", "colour", "tone", "area", "part", "one", "hue"):
        words.pop()
    return _SELECTORS.get(text) or _SELECTORS.get(" ".join(words))


def _within(hue: Floats, hues: tuple[int, int], edge: float = _HUE_EDGE) -> Floats:
    middle, reach = (hues[0] + hues[1]) / 2, (hues[1] - hues[0]) / 2
    return ramp(np.abs((hue - middle + 180) % 360 - 180), reach + edge, reach)


def _colorful(lightness: Floats, chroma: Floats) -> Floats:
    """Near gray and near black, hue is mostly noise. A pale tint has little room for chroma."""
    enough = np.interp(lightness, (0.8, 0.97), (0.05, 0.025))
    return ramp(chroma, 0.004, enough) * ramp(lightness, 0.08, 0.26)


def _family(hues: tuple[int, int], lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    return _within(hue, hues) * _colorful(lightness, chroma)


def _green(lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    """Leaves have the hue of a lemon, and are green only by being darker."""
    start = np.interp(lightness, (0.6, 0.9), (112, 132))
    within = ramp(hue, start - _HUE_EDGE, start) * ramp(hue, 166 + _HUE_EDGE, 166)
    return within * _colorful(lightness, chroma)


def _pink(lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    rose = _family((338, 364), lightness, chroma, hue) * ramp(lightness, 0.35, 0.6)
    light_red = _family((0, 20), lightness, chroma, hue) * ramp(lightness, 0.62, 0.8)
    return np.maximum(rose, light_red)


def _brown(lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    return _family((42, 80), lightness, chroma, hue) * ramp(lightness, 0.8, 0.56)


def _neutral(_lightness: Floats, chroma: Floats, _hue: Floats) -> Floats:
    return ramp(chroma, 0.07, 0.015)


def _black(lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    """So near black, a level or two of noise is a large chroma."""
    seen_chroma = chroma * ramp(lightness, 0.1, 0.5)
    return ramp(lightness, 0.55, 0.16) * _neutral(lightness, seen_chroma, hue)


def _skin(lightness: Floats, chroma: Floats, hue: Floats) -> Floats:
    """A wedge of hues, from the palest skin to the deepest, in sun or shade."""
    least = np.interp(lightness, _SKIN_LIGHTNESS, _SKIN_CHROMA)
    # The edge is measured as a distance, not an angle, so that it is no steeper near gray.
    middle, reach = np.mean(_SKIN_HUES), np.ptp(_SKIN_HUES) / 2
    beyond = np.radians(np.abs((hue - middle + 180) % 360 - 180) - reach).clip(0)
    inward, aside = chroma * np.cos(beyond), chroma * np.sin(beyond)
    return (
        ramp(inward, least - 0.048, least)
        * ramp(np.abs(aside), 0.045, 0)
        * ramp(chroma, 0.185, 0.125)
        * ramp(lightness, 0.04, 0.2)
        * ramp(lightness, 1.0, 0.955)
    )


_SELECTORS: dict[str, Callable[[Floats, Floats, Floats], Floats]] = {
    **{name: partial(_family, hues) for name, hues in _HUES.items()},
    **dict.fromkeys(("skin", "skintone", "face", "complexion"), _skin),
    **dict.fromkeys(("neutral", "gray", "grey"), _neutral),
    **dict.fromkeys(("shadow", "dark"), lambda light, *_: ramp(light, 0.66, 0.26)),
    **dict.fromkeys(("highlight", "light"), lambda light, *_: ramp(light, 0.5, 0.88)),
    **dict.fromkeys(("midtone", "mid"), lambda light, *_: ramp(np.abs(light - 0.58), 0.38, 0.06)),
    **dict.fromkeys(("green", "foliage", "grass", "tree", "plant", "leaf", "leave"), _green),
    "pink": _pink,
    "brown": _brown,
    "black": _black,
    "white": lambda light, chroma, _: ramp(light, 0.7, 0.96) * ramp(chroma, 0.12, 0.015),
}
