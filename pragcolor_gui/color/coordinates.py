"""The spaces that files and people write colors in, each to and from extended sRGB."""

import colorsys
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from pragcolor_gui.color import spaces
from pragcolor_gui.color.gamut import into_gamut
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted

Coordinates = Sequence[float]

_FAR_BEYOND_SIGHT = 1000  # for a channel, where 1 is full


class Axis(NamedTuple):
    steps: float  # how finely a unit must be divided to tell colors apart
    plain: float = 1  # what CSS multiplies a coordinate by, to write it as a plain number
    percent: float = 100  # and to write it as a percentage


class Space(NamedTuple):
    to_srgb: Callable[[Coordinates], Coordinates]
    from_srgb: Callable[[Coordinates], Coordinates]
    axes: tuple[Axis, ...]
    wide: bool = False  # it reaches beyond sRGB

    def color(self, coordinates: Coordinates, alpha: float = 1.0) -> Color:
        try:
            if not all(abs(each) < 1e9 for each in (*coordinates, alpha)):
                raise ValueError("not finite")
            red, green, blue = (round(float(each), 12) for each in self.to_srgb(coordinates))
            color = Color(red, green, blue, _share(alpha))
            if not (self.wide and color.is_wide):
                return _snapped(Color(*map(_share, color)))
            if not all(abs(channel) < _FAR_BEYOND_SIGHT for channel in color):
                raise ValueError("not visible")
        except (ValueError, ArithmeticError) as error:
            raise PragColorError("It is not a color: its numbers are far out of range.") from error
        return color


def _snapped(color: Color) -> Color:
    """0.2275 stands for 58/255, and such a color should equal its hex."""
    if all(abs(channel * 255 - round(channel * 255)) < 0.02 for channel in color.srgb):
        return color.rounded()._replace(alpha=color.alpha)
    return color


def _share(number: float) -> float:
    return 0.0 if number <= 0 else 1.0 if number >= 1 else float(number)


def _from_hsl(hsl: Coordinates) -> Coordinates:
    return colorsys.hls_to_rgb(hsl[0] / 360 % 1, _share(hsl[2]), _share(hsl[1]))


def _to_hsl(srgb: Coordinates) -> Coordinates:
    hue, lightness, saturation = colorsys.rgb_to_hls(*srgb)
    return hue * 360, saturation, lightness


def _from_hsv(hsv: Coordinates) -> Coordinates:
    return colorsys.hsv_to_rgb(hsv[0] / 360 % 1, _share(hsv[1]), _share(hsv[2]))


def _to_hsv(rgb: Coordinates) -> Coordinates:
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb)
    return hue * 360, saturation, value


def _from_oklab(oklab: Coordinates) -> Coordinates:
    return spaces.oklab_to_srgb([_share(oklab[0]), *oklab[1:]]).tolist()


def _from_oklch(oklch: Coordinates) -> Coordinates:
    return _from_oklab(spaces.oklch_to_oklab([oklch[0], max(oklch[1], 0), oklch[2]]).tolist())


def _to_oklch(srgb: Coordinates) -> Coordinates:
    lightness, chroma, hue = spaces.srgb_to_oklch(srgb).tolist()
    return lightness, chroma, hue if chroma > 1e-4 else 0


def _from_p3(p3: Coordinates) -> Coordinates:
    return spaces.p3_to_srgb(p3).tolist()


def _to_p3(srgb: Coordinates) -> Coordinates:
    return spaces.srgb_to_p3(into_gamut(srgb, wide=True)).clip(0, 1).tolist()


def _to_gray(srgb: Coordinates) -> Coordinates:
    """The gray of the same lightness."""
    return _from_oklab([_to_oklch(srgb)[0], 0, 0])[:1]


def _through_coloraide(name: str, axes: tuple[Axis, ...], wide: bool = True) -> Space:
    def convert(coordinates: Coordinates, source: str, target: str) -> Coordinates:
        import coloraide  # Slow to import, and the common spaces never need it.

        color = coloraide.Color(source, list(coordinates))
        if source == "lch":
            color[1] = max(color[1], 0)  # as CSS says; coloraide would turn to the opposite hue
        return color.convert(target).coords(nans=False)

    return Space(lambda c: convert(c, name, "srgb"), lambda c: convert(c, "srgb", name), axes, wide)


_HUE, _SHARE, _UNIT = Axis(10), Axis(1000, plain=100), Axis(1000)
_LIGHTNESS, _OK_CHROMA = Axis(10, percent=1), Axis(1000, percent=100 / 0.4)
_WHEEL = (_HUE, _SHARE, _SHARE)

RGB = Space(tuple, tuple, (Axis(255, plain=255),) * 3)
GRAY = Space(lambda gray: [gray[0]] * 3, _to_gray, (_UNIT,))
HSV = Space(_from_hsv, _to_hsv, _WHEEL)
P3_HSV = Space(lambda c: _from_p3(_from_hsv(c)), lambda c: _to_hsv(_to_p3(c)), _WHEEL, wide=True)

# By the name of their function. Lab and LCH are D50, as in CSS and Adobe's files.
FUNCTION_SPACES = {
    "rgb": RGB,
    "hsl": Space(_from_hsl, _to_hsl, _WHEEL),
    "hsv": HSV,
    "hsb": HSV,
    "hwb": _through_coloraide("hwb", _WHEEL, wide=False),
    "lab": _through_coloraide("lab", (_LIGHTNESS, *[Axis(10, percent=100 / 125)] * 2)),
    "lch": _through_coloraide("lch", (_LIGHTNESS, Axis(10, percent=100 / 150), _HUE)),
    "oklab": Space(
        _from_oklab,
        lambda srgb: spaces.srgb_to_oklab(srgb).tolist(),
        (_UNIT, _OK_CHROMA, _OK_CHROMA),
        wide=True,
    ),
    "oklch": Space(_from_oklch, _to_oklch, (_UNIT, _OK_CHROMA, _HUE), wide=True),
}
_OTHERS = "srgb-linear display-p3-linear a98-rgb prophoto-rgb rec2020 xyz-d50 xyz-d65"
# By their name inside color().
COLOR_SPACES = {
    "srgb": Space(tuple, tuple, (Axis(255),) * 3, wide=True),
    "display-p3": Space(_from_p3, _to_p3, (_UNIT,) * 3, wide=True),
    "xyz": _through_coloraide("xyz-d65", (Axis(10_000),) * 3),
    **{name: _through_coloraide(name, (Axis(10_000),) * 3) for name in _OTHERS.split()},
}


def space_named(name: str) -> Space:
    if space := FUNCTION_SPACES.get(name) or COLOR_SPACES.get(name):
        return space
    raise PragColorError(f"{quoted(name)} is not a color space of CSS.")


@cache
def cmyk(black_share: float) -> Space:
    """CSS's naive formula, since palette files name no press profile.

    `black_share` is how much of a color's gray is printed with black ink.
    """

    def from_srgb(srgb: Coordinates) -> Coordinates:
        black = (1 - max(srgb)) * black_share
        return [*(1 - channel / (1 - black) if black < 1 else 0 for channel in srgb), black]

    return Space(
        lambda inks: [(1 - ink) * (1 - inks[3]) for ink in inks[:3]], from_srgb, (_SHARE,) * 4
    )
