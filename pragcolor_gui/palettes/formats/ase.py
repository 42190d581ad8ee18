"""Adobe Swatch Exchange: a header, then blocks that open a group, hold a color or close a group."""

import struct
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from pragcolor_gui.color.coordinates import FUNCTION_SPACES, GRAY, RGB
from pragcolor_gui.color.notations import Found
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.binary import Cursor, Packed, pack_text, packed, read_packed
from pragcolor_gui.palettes.reading import (
    Contents,
    Entry,
    RefusedError,
    check_parts,
    unpack_binary,
    unreadable,
)
from pragcolor_gui.palettes.value import Palette

unpack = unpack_binary

_SIGNATURE = b"ASEF"
_COLOR, _GROUP_START, _GROUP_END = 0x0001, 0xC001, 0xC002
_SPOT_COLOR, _PROCESS_COLOR = b"\0\1", b"\0\2"
_SHARE, _OPPONENT = Packed("f"), Packed("f", low=-128, high=128)
_MODELS = {
    "RGB": (RGB, [_SHARE] * 3),
    "CMYK": (None, [_SHARE] * 4),
    "GRAY": (GRAY, [_SHARE]),
    "LAB": (FUNCTION_SPACES["lab"], [Packed("f", 0.01, high=100), _OPPONENT, _OPPONENT]),
}
_SPOT_CAUTION = "It has spot colors. A printer goes by their names, which were not changed."


def read(text: str) -> Contents:
    data = text.encode("latin-1")
    if not data.startswith(_SIGNATURE):
        raise RefusedError("is not an Adobe Swatch Exchange file. Check where it came from.")
    cautions: list[str] = []
    return Contents(_entries(data, cautions), cautions=cautions)


def write(palette: Palette) -> bytes:
    blocks = []
    for group, swatches in groupby(palette.swatches, lambda swatch: swatch.group):
        colors = [
            _block(_COLOR, pack_text(swatch.name, "H") + _values(swatch.color) + _PROCESS_COLOR)
            for swatch in swatches
        ]
        start, end = _block(_GROUP_START, pack_text(group, "H")), _block(_GROUP_END, b"")
        blocks += [start, *colors, end] if group else colors
    return struct.pack(">4sHHI", _SIGNATURE, 1, 0, len(blocks)) + b"".join(blocks)


def _block(kind: int, body: bytes) -> bytes:
    return struct.pack(">HI", kind, len(body)) + body


def _values(color: Color) -> bytes:
    """Of its models, only Lab reaches beyond sRGB."""
    model = "LAB" if color.is_wide else "RGB"
    space, channels = _MODELS[model]
    assert space is not None
    return f"{model:4}".encode() + packed(space.from_srgb(color.rounded().srgb), channels)


def _entries(data: bytes, cautions: list[str]) -> Iterator[Entry]:
    file = Cursor(data)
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
            try:
                name, model = block.text("H"), block.take(4).decode("latin-1").strip().upper()
            except RefusedError:
                yield Entry(place, unreadable("It is cut short."))
                continue
            convert = partial(_color, data, file.at - block.remaining, file.at, model)
            yield Entry(place, convert, name, group, approximate=model == "CMYK")
            if data.endswith(_SPOT_COLOR, 0, file.at):
                cautions.append(_SPOT_CAUTION)
        elif kind or size:  # Zeros are padding.
            yield Entry(place, unreadable(f"Its type, {kind:#06x}, is not one that ASE defines."))


def _color(data: bytes, start: int, end: int, model: str) -> Found:
    if model not in _MODELS or end - start < 4 * len(_MODELS[model][1]):
        raise PragColorError(
            f"It is not a whole RGB, CMYK, Lab or gray color, but {quoted(model)}."
        )
    space, channels = _MODELS[model]
    # Adobe's lightness runs to 1, and some other programs' to 100.
    if model == "LAB" and _SHARE.read(data, start) > 1.01:
        channels = [Packed("f", low=1.02, high=100), *channels[1:]]
    return read_packed(data, start, space, channels)
