"""A picture in memory, and how to work through one without copying it whole."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.pictures.formats import MAX_MEGAPIXELS
from pragcolor_gui.pictures.profiles import SRGB, Space

Pixels = NDArray[Any]
# Told the share of the work that is done, from 0 to 1. It cancels the work by raising.
Progress = Callable[[float], None]

_BAND_PIXELS = 250_000


@dataclass(frozen=True, eq=False)
class Picture:
    pixels: Pixels  # (height, width, 3 or 4), 8 or 16 bits, upright, alpha not premultiplied
    space: Space = SRGB
    source: Path | None = None
    losses: tuple[str, ...] = ()  # what the file holds that no saved copy will, a sentence each
    lossy: bool = False  # whether the file was compressed as photos are
    dpi: tuple[float, float] | None = None
    credits: dict[int, Any] = field(default_factory=dict)  # the Exif tags that are safe to pass on

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def has_alpha(self) -> bool:
        return self.pixels.shape[2] == 4

    @property
    def is_deep(self) -> bool:
        return self.pixels.itemsize == 2


def unwatched(_share: float) -> None:
    """The progress of work that nobody follows."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def bands(width: int, height: int, progress: Progress = unwatched) -> Iterator[slice]:
    """The rows of a picture, a few at a time."""
    rows = max(_BAND_PIXELS // max(width, 1), 1)
    for top in range(0, height, rows):
        progress(top / height)
        yield slice(top, min(top + rows, height))


def to_eight_bits(pixels: Pixels) -> Pixels:
    if pixels.itemsize == 1:
        return pixels
    return ((pixels.astype("uint32") + 128) // 257).astype("uint8")


def check_size(width: int, height: int, name: str = "The picture") -> None:
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise PragColorError(
            f"{name} is {width} × {height} pixels, over the limit of {MAX_MEGAPIXELS} megapixels. "
            "Scale it down or crop it."
        )
