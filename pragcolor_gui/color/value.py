"""The color value that the whole app passes around."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pragcolor_gui.color.gamut import TOLERANCE, fallbacks
from pragcolor_gui.color.spaces import Floats


class Color(NamedTuple):
    """A color in extended sRGB: channels run from 0 to 1 inside sRGB, and beyond for wide colors.

    >>> Color.from_bytes(58, 125, 68).hex
    '#3a7d44'
    >>> Color(1.09, -0.23, -0.15).is_wide
    True
    """

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def from_bytes(cls, red: int, green: int, blue: int, alpha: int = 255) -> "Color":
        return cls(red / 255, green / 255, blue / 255, alpha / 255)

    @classmethod
    def from_srgb(cls, srgb: Iterable[float], alpha: float = 1.0) -> "Color":
        """A computed color, such as a row of an array, `rounded`."""
        red, green, blue = map(float, srgb)
        return cls(red, green, blue, alpha).rounded()

    @property
    def srgb(self) -> tuple[float, float, float]:
        return self.red, self.green, self.blue

    @property
    def is_wide(self) -> bool:
        """Whether it lies outside sRGB."""
        red, green, blue, _ = self
        return min(red, green, blue) < -TOLERANCE or max(red, green, blue) > 1 + TOLERANCE

    @property
    def fallback(self) -> "Color":
        """What stands in for it where only sRGB will do. Inside sRGB, that is itself."""
        return _fallback(self) if self.is_wide else self

    @property
    def rgba8(self) -> tuple[int, int, int, int]:
        """The fallback's channels and alpha, from 0 to 255."""
        red, green, blue, alpha = self
        if not (0 <= red <= 1 and 0 <= green <= 1 and 0 <= blue <= 1 and 0 <= alpha <= 1):
            red, green, blue, alpha = (min(max(each, 0), 1) for each in self.fallback)
        return (
            int(red * 255 + 0.5),
            int(green * 255 + 0.5),
            int(blue * 255 + 0.5),
            int(alpha * 255 + 0.5),
        )

    @property
    def hex(self) -> str:
        """The fallback as `#rrggbb`, or as `#rrggbbaa` if it is not opaque."""
        channels = self.rgba8
        return "#" + bytes(channels[:3] if channels[3] == 255 else channels).hex()

    def rounded(self) -> "Color":
        """The nearest color that hex can hold. A wide color is left as it is."""
        return self if self.is_wide else Color.from_bytes(*self.rgba8)


def to_byte(channel: float) -> int:
    """A channel from 0 to 1 as 0 to 255. Halves round up, as in CSS."""
    return 0 if channel <= 0 else 255 if channel >= 1 else int(channel * 255 + 0.5)


def to_bytes(srgb: ArrayLike) -> NDArray[np.uint8]:
    """`to_byte` for a whole array. It clips, so pass wide colors through `fallbacks` first."""
    return (np.asarray(srgb).clip(0, 1) * 255 + 0.5).astype(np.uint8)


def to_array(colors: Sequence[Color]) -> Floats:
    """The colors' extended sRGB, a row each, without alpha."""
    return np.array(colors, dtype=float).reshape(-1, 4)[:, :3]


@lru_cache(maxsize=4096)
def _fallback(color: Color) -> Color:
    red, green, blue = fallbacks(color.srgb).tolist()
    return Color(red, green, blue, color.alpha)
