"""The big-endian numbers and UTF-16 strings of Adobe's files."""

import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

from pragcolor_gui.color.coordinates import Space, cmyk
from pragcolor_gui.color.notations import Channels, Found, Spot
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.reading import damaged


class Packed(NamedTuple):
    """A channel as a binary number: the coordinate times `scale`, plus `offset`."""

    layout: str
    scale: float = 1
    offset: float = 0
    low: float = 0  # the least and the most that the coordinate can be
    high: float = 1

    @property
    def length(self) -> int:
        return struct.calcsize(self.layout)

    def read(self, data: bytes, start: int) -> float:
        return (struct.unpack_from(f">{self.layout}", data, start)[0] - self.offset) / self.scale

    def write(self, coordinate: float, extra_decimals: int) -> tuple[str, float]:
        number = min(max(coordinate, self.low), self.high) * self.scale + self.offset
        data = struct.pack(f">{self.layout}", number if self.layout == "f" else round(number))
        return data.decode("latin-1"), self.read(data, 0)


def read_packed(data: bytes, start: int, space: Space | None, channels: Sequence[Packed]) -> Found:
    """Channels that follow one another. With no space, they are the four inks."""
    starts = tuple(start + at * channels[0].length for at in range(len(channels)))
    values = [channel.read(data, at) for channel, at in zip(channels, starts, strict=True)]
    for channel, value in zip(channels, values, strict=True):
        slack = (channel.high - channel.low) / 500  # for other programs' rounding
        if not channel.low - slack <= value <= channel.high + slack:
            raise PragColorError("Its channels are missing or out of range.")
    if space is None:
        gray = 1 - (1 - min(values[:3])) * (1 - values[3])
        space = cmyk(round(min(max(values[3] / gray, 0), 1), 2) if gray > 0 else 1)
    return Found(space.color(values), (Spot(starts, Channels(space, tuple(channels))),))


def packed(coordinates: Sequence[float], channels: Sequence[Packed]) -> bytes:
    pairs = zip(channels, coordinates, strict=True)
    return "".join(channel.write(value, 0)[0] for channel, value in pairs).encode("latin-1")


class Cursor:
    """Reads forward through bytes, and refuses the file if they run out."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.at = 0

    @property
    def remaining(self) -> int:
        return len(self._data) - self.at

    def take(self, size: int) -> bytes:
        if size > self.remaining:
            raise damaged("it is cut short")
        self.at += size
        return self._data[self.at - size : self.at]

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(f">{layout}", self.take(struct.calcsize(f">{layout}")))

    def number(self, layout: str) -> int:
        return self.unpack(layout)[0]

    def text(self, length_layout: str) -> str:
        units = self.take(2 * self.number(length_layout))
        return units.decode("utf-16-be", errors="replace").rstrip("\0")


def pack_text(text: str, length_layout: str) -> bytes:
    """Its length counts UTF-16 units, the closing zero included."""
    units = f"{text}\0".encode("utf-16-be")
    return struct.pack(f">{length_layout}", len(units) // 2) + units
