"""Photoshop swatches: the colors (version 1), the same with names (version 2), then the groups."""

import colorsys
import re
import struct
from functools import partial

from pragcolor_gui.color.parsing import from_space
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.binary import Cursor, pack_text
from pragcolor_gui.palettes.formats.aco_groups import read_groups, write_groups
from pragcolor_gui.palettes.reading import (
    Contents,
    Entry,
    RefusedError,
    check_range,
    damaged,
    from_cmyk,
    from_rgb,
)
from pragcolor_gui.palettes.value import Palette

_RGB, _HSB, _CMYK, _LAB, _GRAY, _WIDE_CMYK = 0, 1, 2, 7, 8, 9
_FULL = 0xFFFF
_TRANSLATION_KEY = re.compile(r"^\$\$\$/[^=]*=")  # before the names of Photoshop's own swatches


def read(data: bytes) -> Contents:
    if data[:2] not in (b"\0\1", b"\0\2"):
        raise RefusedError("is not a Photoshop swatch file. Check where it came from.")
    file = Cursor(data)
    entries = _section(file)
    rest = file.take(file.remaining)
    if data[1] == 1 and rest.startswith(b"\0\2"):
        file, count = Cursor(rest), len(entries)
        entries = _section(file)
        rest = file.take(file.remaining)
        if len(entries) < count:
            raise damaged("its two lists of colors differ")
    if rest.strip(b"\0"):
        groups = read_groups(Cursor(rest))
        if len(groups) == len(entries):
            entries = [e._replace(group=group) for e, group in zip(entries, groups, strict=True)]
    return Contents(entries)


def write(palette: Palette) -> bytes:
    swatches = palette.swatches
    if len(swatches) > _FULL:
        raise PragColorError(f"An .aco file holds at most {_FULL:,} colors. Export .ase instead.")
    colors = [
        struct.pack(">5H", _RGB, *(channel * 257 for channel in swatch.color.rgba8[:3]), 0)
        for swatch in swatches
    ]
    parts = [struct.pack(">HH", 1, len(colors)), *colors, struct.pack(">HH", 2, len(colors))]
    for color, swatch in zip(colors, swatches, strict=True):
        parts += [color, pack_text(swatch.name, "I")]
    if any(swatch.group for swatch in swatches):
        parts.append(write_groups([swatch.group for swatch in swatches]))
    return b"".join(parts)


def _section(file: Cursor) -> list[Entry]:
    version, count = file.unpack("HH")
    entries = []
    for number in range(1, count + 1):
        space, values = file.number("H"), file.take(8)
        name = _TRANSLATION_KEY.sub("", file.text("I")) if version == 2 else ""
        convert = partial(_color, space, values)
        entries.append(Entry(f"Color {number}", convert, name, "", space in (_CMYK, _WIDE_CMYK)))
    return entries


def _color(space: int, data: bytes) -> Color:
    values = struct.unpack(">4H", data)
    shares = [value / _FULL for value in values]
    if space == _RGB and not any(value & 0xFF for value in values[:3]):
        # Some programs widen a byte with zeros, where Photoshop repeats it: their white is 0xff00.
        return from_rgb(*(value / 0xFF00 for value in values[:3]))
    if space == _RGB:
        return from_rgb(*shares[:3])
    if space == _HSB:
        return from_rgb(*colorsys.hsv_to_rgb(*shares[:3]))
    if space == _CMYK:  # 0 is full ink
        return from_cmyk(*(1 - share for share in shares))
    if space == _WIDE_CMYK:
        return from_cmyk(*(value / 10_000 for value in values))
    if space == _GRAY:  # the amount of black ink
        return from_rgb(*[1 - values[0] / 10_000] * 3)
    if space == _LAB:
        lightness, a, b = (value / 100 for value in struct.unpack(">Hhh2x", data))
        check_range(lightness / 100, abs(a) / 128, abs(b) / 128)
        return from_space("lab", (lightness, a, b))
    raise PragColorError(
        f"It is from a color book such as Pantone (space {space}), with no values."
    )
