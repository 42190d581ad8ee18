"""A text and its background, and their contrast."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pragcolor_gui.color.contrast import WHITE, composite, contrast_ratio
from pragcolor_gui.color.value import Color


class Pair(NamedTuple):
    """Places in a palette. An alias is named by its own place, and measured at its source's."""

    text: int
    background: int
    mode: str
    sources: tuple[int, int]
    page: int | None  # what shows through a translucent background

    def colors(self, colors: Sequence[Color]) -> tuple[Color, Color]:
        """The text, and the opaque color behind it."""
        text, background, page = self._layers(colors)
        return text, composite(background, composite(page, WHITE))

    def ratio(self, colors: Sequence[Color]) -> float:
        return self.ratios(colors)[0]

    def ratios(self, colors: Sequence[Color]) -> tuple[float, float, float]:
        """Tools measure wide and translucent colors in three ways, and a grade must hold in all.

        As the values say; as their 8-bit fallbacks do; and clipped to sRGB and blended unrounded.
        """
        return _ratios(*self._layers(colors))

    def _layers(self, colors: Sequence[Color]) -> tuple[Color, Color, Color]:
        text, background = self.sources
        return colors[text], colors[background], WHITE if self.page is None else colors[self.page]


@lru_cache(maxsize=4096)  # Mending asks again in each round, and most colors have not moved.
def _ratios(text: Color, background: Color, page: Color) -> tuple[float, float, float]:
    behind = composite(background, composite(page, WHITE))
    plain = contrast_ratio(text, behind)
    if all(each.alpha == 1 and each == _in_bytes(each) for each in (text, background)):
        return plain, plain, plain
    fallbacks = contrast_ratio(_in_bytes(text), _in_bytes(behind))
    behind = _clipped_over(background, _clipped_over(page, WHITE))
    return plain, fallbacks, contrast_ratio(_clipped_over(text, behind), behind)


def _in_bytes(color: Color) -> Color:
    return Color.from_bytes(*color.rgba8)


def _clipped_over(color: Color, behind: Color) -> Color:
    red, green, blue = (
        min(max(top, 0), 1) * color.alpha + bottom * (1 - color.alpha)
        for top, bottom in zip(color.srgb, behind.srgb, strict=True)
    )
    return Color(red, green, blue)
