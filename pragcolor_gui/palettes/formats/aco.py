"""Photoshop swatches: the colors (version 1), the same with names (version 2), then the groups."""

import re
import struct
from functools import partial

from pragcolor_gui.color.coordinates import FUNCTION_SPACES, GRAY, HSV, RGB
from pragcolor_gui.color.notations import Found
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.binary import Cursor, Packed, pack_text, packed, read_packed
from pragcolor_gui.palettes.formats.aco_groups import read_groups, write_groups
from pragcolor_gui.palettes.reading import Contents, Entry, RefusedError, damaged, unpack_binary
from pragcolor_gui.palettes.value import Palette

unpack = unpack_binary

_RGB, _HSB, _CMYK, _LAB, _GRAY, _WIDE_CMYK = 0, 1, 2, 7, 8, 9
_FULL = 0xFFFF
_SHARE, _OPPONENT = Packed("H", _FULL), Packed("h", 100, low=-128, high=127)
_MODELS = {
    _RGB: (RGB, [_SHARE] * 3),
    _HSB: (HSV, [Packed("H", _FULL / 360, high=360), _SHARE, _SHARE]),
    _CMYK: (None, [Packed("H", -_FULL, _FULL)] * 4),  # 0 is full ink
    _WIDE_CMYK: (None, [Packed("H", 10_000)] * 4),
    _GRAY: (GRAY, [Packed("H", -10_000, 10_000)]),  # the amount of black ink
    _LAB: (FUNCTION_SPACES["lab"], [Packed("H", 100, high=100), _OPPONENT, _OPPONENT]),
}
_TRANSLATION_KEY = re.compile(r"^\$\$\$/[^=]*=")  # before the names of Photoshop's own swatches


def read(text: str) -> Contents:
    data = text.encode("latin-1")
    if data[:2] not in (b"\0\1", b"\0\2"):
        raise RefusedError("is not a Photoshop swatch file. Check where it came from.")
    file = Cursor(data)
    colors, unnamed = _section(file), []
    if data[1] == 1 and data.startswith(b"\0\2", file.at):
        colors, unnamed = _section(file), colors
        if len(colors) < len(unnamed):
            raise damaged("its two lists of colors differ")
    groups = read_groups(file) if data[file.at :].strip(b"\0") else []
    entries = []
    for at, (start, name) in enumerate(colors):
        starts = [start, *(each for each, _ in unnamed[at : at + 1])]
        group = groups[at] if len(groups) == len(colors) else ""
        is_ink = _model(data, start) in (_CMYK, _WIDE_CMYK)
        convert = partial(_color, data, starts)
        entries.append(Entry(f"Color {at + 1}", convert, name, group, approximate=is_ink))
    return Contents(entries)


def write(palette: Palette) -> bytes:
    swatches = palette.swatches
    if len(swatches) > _FULL:
        raise PragColorError(f"An .aco file holds at most {_FULL:,} colors. Export .ase instead.")
    colors = [_values(swatch.color) for swatch in swatches]
    parts = [struct.pack(">HH", 1, len(colors)), *colors, struct.pack(">HH", 2, len(colors))]
    for color, swatch in zip(colors, swatches, strict=True):
        parts += [color, pack_text(swatch.name, "I")]
    if any(swatch.group for swatch in swatches):
        parts.append(write_groups([swatch.group for swatch in swatches]))
    return b"".join(parts)


def _values(color: Color) -> bytes:
    """Of its models, only Lab reaches beyond sRGB."""
    model = _LAB if color.is_wide else _RGB
    space, channels = _MODELS[model]
    assert space is not None
    return struct.pack(">H8s", model, packed(space.from_srgb(color.rounded().srgb), channels))


def _section(file: Cursor) -> list[tuple[int, str]]:
    """The position and name of each color."""
    version, count = file.unpack("HH")
    colors = []
    for _ in range(count):
        start = file.at
        file.take(10)
        colors.append((start, _TRANSLATION_KEY.sub("", file.text("I")) if version == 2 else ""))
    return colors


def _model(data: bytes, start: int) -> int:
    return int.from_bytes(data[start : start + 2])


def _color(data: bytes, starts: list[int]) -> Found:
    """It stands in the file twice: with its name, and in the list of version 1."""
    named, *unnamed = (_one_color(data, start) for start in starts)
    return named.with_twin(unnamed[0]) if unnamed else named


def _one_color(data: bytes, start: int) -> Found:
    if (model := _model(data, start)) not in _MODELS:
        raise PragColorError(
            f"It is from a color book such as Pantone (space {model}), with no values."
        )
    space, channels = _MODELS[model]
    values = data[start + 2 : start + 8]
    # Some programs widen a byte with zeros, where Photoshop repeats it: their white is 0xff00.
    if model == _RGB and any(values) and not any(values[1::2]):
        channels = [Packed("H", 0xFF00)] * 3
    return read_packed(data, start + 2, space, channels)
