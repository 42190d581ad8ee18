"""Contrast between text and its background, as WCAG 2 defines it."""

import math
from functools import lru_cache

from pragcolor_gui.color.spaces import LINEAR_TO_XYZ, srgb_to_linear
from pragcolor_gui.color.value import Color

WHITE = Color(1.0, 1.0, 1.0)
BLACK = Color(0.0, 0.0, 0.0)

AAA, AA, AA_LARGE = 7.0, 4.5, 3.0

_RED, _GREEN, _BLUE = LINEAR_TO_XYZ[1].tolist()


def luminance(color: Color) -> float:
    red, green, blue = map(_linear, color.srgb)
    return min(max(_RED * red + _GREEN * green + _BLUE * blue, 0.0), 1.0)


@lru_cache(maxsize=1024)  # Every swatch with text on it asks, and nearly all are 8-bit.
def _linear(channel: float) -> float:
    return float(srgb_to_linear(channel))


def composite(color: Color, background: Color) -> Color:
    """The opaque color that a translucent one shows as on a background."""
    if color.alpha == 1:
        return color
    share = color.alpha
    return Color.from_srgb(
        top * share + bottom * (1 - share)
        for top, bottom in zip(color.srgb, background.srgb, strict=True)
    )


def contrast_ratio(text: Color, background: Color) -> float:
    """From 1 to 21, cut off at two decimals: 4.499 fails AA, so it must not read as 4.50."""
    background = composite(background, WHITE)
    darker, lighter = sorted([luminance(composite(text, background)), luminance(background)])
    # Rounding first removes only floating-point dust, which would make 21 into 20.99.
    return math.floor(round((lighter + 0.05) / (darker + 0.05) * 100, 9)) / 100


def grade(ratio: float) -> str:
    """The highest level that text with this ratio meets."""
    levels = ((AAA, "AAA"), (AA, "AA"), (AA_LARGE, "AA large"))
    return next((name for least, name in levels if ratio >= least), "Fails")


def readable_on(background: Color) -> Color:
    """White or black, whichever stands out more. One of them always meets AA."""
    return WHITE if (luminance(background) + 0.05) ** 2 < 1.05 * 0.05 else BLACK
