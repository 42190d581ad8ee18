"""Paint.NET palettes: a color a line as AARRGGBB, and comments after semicolons."""

import re
from functools import partial

from pragcolor_gui.color.notations import Found, read_hex
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.reading import Contents, Entry, lines

_NAME = re.compile(r";\s*+Palette Name:([^\r\n]*)", re.IGNORECASE)  # Lospec's


def has_header(text: str) -> bool:
    return re.match(r"\s*+;\s*+paint\.net", text, re.IGNORECASE) is not None


def read(text: str) -> Contents:
    values = ((start, line.partition(";")[0].rstrip()) for start, line in lines(text))
    name = _NAME.search(text)
    entries = (Entry(start, partial(_color, start, value)) for start, value in values if value)
    return Contents(entries, name[1] if name else "")


def _color(start: int, value: str) -> Found:
    if not re.fullmatch(r"[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?", value):
        raise PragColorError(f"{quoted(value)} is not a color as AARRGGBB.")
    return read_hex(value, start, alpha_first=True)
