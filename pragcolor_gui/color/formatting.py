"""Colors as text that pastes back as the same color. Hex, rgb() and hsl() give the fallback."""

import colorsys
from collections.abc import Callable

from pragcolor_gui.color.coordinates import FUNCTION_SPACES
from pragcolor_gui.color.spaces import srgb_to_p3
from pragcolor_gui.color.value import Color, to_byte

_OKLCH = FUNCTION_SPACES["oklch"]


def short_alpha(alpha: float) -> float:
    """Alpha from 0 to 1, in the fewest decimals that give the same byte back."""
    two_places = round(alpha, 2)
    return two_places if to_byte(two_places) == to_byte(alpha) else round(alpha, 3)


def format_rgb(color: Color) -> str:
    return _function("rgb", " ".join(map(str, color.rgba8[:3])), color)


def format_hsl(color: Color) -> str:
    # Whole numbers would change most colors; one decimal changes none.
    hue, lightness, saturation = colorsys.rgb_to_hls(*color.fallback.rounded().srgb)
    values = f"{_trim(hue * 360, 1)} {_trim(saturation * 100, 1)}% {_trim(lightness * 100, 1)}%"
    return _function("hsl", values, color)


def format_oklch(color: Color) -> str:
    # Four places are nearly always enough; a channel near zero beside a bright one needs more.
    # A color that lies halfway between two of 8 bits is moved to the one that its hex names.
    for each, places in ((color, 4), (color, 5), (color, 6), (color.rounded(), 6)):
        lightness, chroma, hue = _OKLCH.from_srgb(each.srgb)
        parts = [_trim(lightness, places), _trim(chroma, places), _trim(hue, places - 2)]
        restored = _OKLCH.color([float(part) for part in parts], color.alpha)
        error = max(abs(a - b) for a, b in zip(restored.srgb, each.srgb, strict=True))
        if error < 0.4 / 255 and (color.is_wide or restored.hex == color.hex):
            break
    return _function("oklch", " ".join(parts), color)


def format_p3(color: Color) -> str:
    # Five places, because a step near black in sRGB is a tiny one beside a bright channel in P3.
    values = " ".join(_trim(channel, 5) for channel in srgb_to_p3(color.srgb))
    return _function("color", f"display-p3 {values}", color)


def format_css(color: Color, notation: str = "#hex") -> str:
    """In one of the NOTATIONS, or in oklch() if that one would flatten a wide color."""
    write = NOTATIONS[notation]
    return (format_oklch if color.is_wide and write is not format_p3 else write)(color)


NOTATIONS: dict[str, Callable[[Color], str]] = {
    "#hex": lambda color: color.hex,
    "hex": lambda color: color.hex[1:],
    "rgb()": format_rgb,
    "hsl()": format_hsl,
    "oklch()": format_oklch,
    "display-p3": format_p3,
}


def _function(name: str, values: str, color: Color) -> str:
    alpha = "" if to_byte(color.alpha) == 255 else f" / {short_alpha(color.alpha):g}"
    return f"{name}({values}{alpha})"


def _trim(number: float, places: int) -> str:
    return f"{number:z.{places}f}".rstrip("0").rstrip(".")
