"""GIMP palettes, and Aseprite's RGBA variant. Groups ride in comments, which GIMP ignores."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from pragcolor_gui.color.coordinates import RGB
from pragcolor_gui.color.notations import Found, Number, Style, read_numbers
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.reading import Contents, Entry, RefusedError, lines
from pragcolor_gui.palettes.value import Palette

_GROUP = "# Group:"
_UNNAMED = "Untitled"  # as GIMP writes it
_HEADER = re.compile(r"(name|columns|channels)\s*:\s*(.*)", re.IGNORECASE)
# Lospec has the name in a comment.
_NAME = re.compile(r"[\r\n][ \t]*+(?:#palette )?name[ \t]*+:([^\r\n]*)", re.IGNORECASE)


def read(text: str) -> Contents:
    rows = lines(text)
    _, first = next(rows, (0, ""))
    if first.lower().split() != ["gimp", "palette"]:
        raise RefusedError('does not start with "GIMP Palette". Check that it is a .gpl palette.')
    name = _NAME.search(text)
    return Contents(_entries(text, rows), name[1] if name else "")


def write(palette: Palette) -> bytes:
    rows = ["GIMP Palette", f"Name: {palette.name}", "Columns: 0", "#"]
    group = ""
    for swatch in palette.swatches:
        if swatch.group != group:
            group = swatch.group
            rows.append(f"{_GROUP} {group}".rstrip())
        channels = " ".join(f"{channel:3}" for channel in swatch.color.rgba8[:3])
        rows.append(f"{channels}\t{swatch.name or _UNNAMED}")
    return "".join(f"{row}\n" for row in rows).encode()


def row_entry(text: str, start: int, line: str, channels: int, aligned: bool = False) -> Entry:
    """A row of so many numbers from 0 to 255, and perhaps a name. GIMP aligns the numbers."""
    name = "".join(line.split(maxsplit=channels)[channels:])
    convert = partial(_color, text, start, start + len(line), channels, aligned)
    return Entry(start, convert, "" if name == _UNNAMED else name)


def _entries(text: str, rows: Iterable[tuple[int, str]]) -> Iterator[Entry]:
    group, channels = "", 3
    for start, line in rows:
        if line.startswith(_GROUP):
            group = line.removeprefix(_GROUP)
        elif header := _HEADER.match(line):
            if header[1].lower() == "channels":
                channels = 4 if header[2].upper() == "RGBA" else 3
        elif not line.startswith("#"):
            yield row_entry(text, start, line, channels, aligned=True)._replace(group=group)


def _color(text: str, start: int, end: int, channels: int, aligned: bool) -> Found:
    fields = list(islice(re.compile(r"\S+").finditer(text, start, end), channels))
    values = [int(field[0]) for field in fields if re.fullmatch("[0-9]{1,3}", field[0])]
    if len(values) < channels or max(values) > 255:
        row = " ".join(field[0] for field in fields)
        raise PragColorError(f"{quoted(row)} is not {channels} numbers from 0 to 255.")
    alpha = values[3] / 255 if values[3:] else 1
    start, end = fields[2].end() - len("255 255 255"), fields[2].end()
    if aligned and text[start:end] == " ".join(field[0].rjust(3) for field in fields[:3]):
        numbers = [Number(at, text[at : at + 3]) for at in range(start, end, 4)]
        return read_numbers(RGB, numbers, alpha, style=Style(padded=True))
    return read_numbers(RGB, [Number(field.start(), field[0]) for field in fields[:3]], alpha)
