"""Adobe Swatch Exchange: a header, then blocks that open a group, hold a color or close a group."""

import struct
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from pragcolor_gui.color.parsing import from_space
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.binary import Cursor, pack_text
from pragcolor_gui.palettes.reading import (
    Contents,
    Entry,
    RefusedError,
    check_parts,
    check_range,
    from_cmyk,
    from_rgb,
    unreadable,
)
from pragcolor_gui.palettes.value import Palette

_SIGNATURE = b"ASEF"
_COLOR, _GROUP_START, _GROUP_END = 0x0001, 0xC001, 0xC002
_PROCESS_COLOR = 2  # neither global nor spot


def read(data: bytes) -> Contents:
    if not data.startswith(_SIGNATURE):
        raise RefusedError("is not an Adobe Swatch Exchange file. Check where it came from.")
    return Contents(_entries(Cursor(data)))


def write(palette: Palette) -> bytes:
    blocks = []
    for group, swatches in groupby(palette.swatches, lambda swatch: swatch.group):
        colors = [
            _block(
                _COLOR,
                pack_text(swatch.name, "H")
                + struct.pack(">4s3fH", b"RGB ", *swatch.color.srgb, _PROCESS_COLOR),
            )
            for swatch in swatches
        ]
        start, end = _block(_GROUP_START, pack_text(group, "H")), _block(_GROUP_END, b"")
        blocks += [start, *colors, end] if group else colors
    return struct.pack(">4sHHI", _SIGNATURE, 1, 0, len(blocks)) + b"".join(blocks)


def _block(kind: int, body: bytes) -> bytes:
    return struct.pack(">HI", kind, len(body)) + body


def _entries(file: Cursor) -> Iterator[Entry]:
    *_, promised = file.unpack("4sHHI")
    group, number = "", 0
    # Some programs count only the colors, so read on for as long as there are blocks.
    while number < promised or file.remaining >= 6:
        number += 1
        check_parts(number)
        kind, size = file.unpack("HI")
        block, place = Cursor(file.take(size)), f"Block {number}"
        if kind == _GROUP_START:
            group = block.text("H") if size else ""
        elif kind == _GROUP_END:
            group = ""
        elif kind == _COLOR:
            yield _entry(block, place, group)
        elif kind or size:  # Zeros are padding.
            yield Entry(place, unreadable(f"Its type, {kind:#06x}, is not one that ASE defines."))


def _entry(block: Cursor, place: str, group: str) -> Entry:
    try:
        name, model = block.text("H"), block.take(4).decode("latin-1").strip().upper()
    except RefusedError:
        return Entry(place, unreadable("It is cut short."))
    values = block.unpack(f"{min(block.remaining // 4, 4)}f")
    return Entry(place, partial(_color, model, values), name, group, approximate=model == "CMYK")


def _color(model: str, values: tuple[float, ...]) -> Color:
    match model, values:
        case "RGB", (red, green, blue, *_):
            return from_rgb(red, green, blue)
        case "CMYK", (cyan, magenta, yellow, black):
            return from_cmyk(cyan, magenta, yellow, black)
        case "GRAY", (gray, *_):
            return from_rgb(gray, gray, gray)
        case "LAB", (lightness, a, b, *_):
            if lightness > 1.01:  # Adobe's runs to 1, and some other programs' to 100.
                lightness /= 100
            check_range(lightness, abs(a) / 128, abs(b) / 128)
            return from_space("lab", (lightness * 100, a, b))
    raise PragColorError(f"It is not a whole RGB, CMYK, Lab or gray color, but {quoted(model)}.")
