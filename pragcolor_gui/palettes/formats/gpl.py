"""GIMP palettes, and Aseprite's RGBA variant. Groups ride in comments, which GIMP ignores."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.reading import Contents, Entry, RefusedError, decode, numbered_lines
from pragcolor_gui.palettes.value import Palette

_GROUP = "# Group:"
_HEADER = re.compile(r"(name|columns|channels)\s*:\s*(.*)", re.IGNORECASE)
# Lospec has the name in a comment.
_NAME = re.compile(r"[\r\n][ \t]*+(?:#palette )?name[ \t]*+:([^\r\n]*)", re.IGNORECASE)


def read(data: bytes) -> Contents:
    text = decode(data)
    lines = iter(numbered_lines(text))
    _, first = next(lines, ("", ""))
    if first.lower().split() != ["gimp", "palette"]:
        raise RefusedError('does not start with "GIMP Palette". Check that it is a .gpl palette.')
    name = _NAME.search(text)
    return Contents(_entries(lines), name[1] if name else "")


def write(palette: Palette) -> bytes:
    has_alpha = any(swatch.color.alpha < 1 for swatch in palette.swatches)
    lines = ["GIMP Palette", f"Name: {palette.name}", "Columns: 0"]
    lines += ["Channels: RGBA", "#"] if has_alpha else ["#"]
    group = ""
    for swatch in palette.swatches:
        if swatch.group != group:
            group = swatch.group
            lines.append(f"{_GROUP} {group}".rstrip())
        channels = " ".join(f"{channel:3}" for channel in swatch.color.rgba8[: 3 + has_alpha])
        lines.append(f"{channels}\t{swatch.name}".rstrip())
    return "".join(f"{line}\n" for line in lines).encode()


def _entries(lines: Iterable[tuple[str, str]]) -> Iterator[Entry]:
    group, channels = "", 3
    for place, line in lines:
        if line.startswith(_GROUP):
            group = line.removeprefix(_GROUP)
        elif header := _HEADER.match(line):
            if header[1].lower() == "channels":
                channels = 4 if header[2].upper() == "RGBA" else 3
        elif not line.startswith("#"):
            fields = line.split(maxsplit=channels)
            name = "".join(fields[channels:])
            yield Entry(place, partial(_color, fields[:channels], channels), name, group)


def _color(fields: list[str], channels: int) -> Color:
    numbers = [int(field) for field in fields if field.isdecimal() and len(field) <= 3]
    if len(numbers) < channels or max(numbers) > 255:
        raise PragColorError(f"{quoted(' '.join(fields))} is not {channels} numbers from 0 to 255.")
    return Color.from_bytes(*numbers)
