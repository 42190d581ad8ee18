"""Android's XML resources. Their hex has alpha first: #AARRGGBB."""

import html
import re
from collections.abc import Iterator
from functools import partial

from pragcolor_gui.color.notations import HEX_DIGITS, Found, read_hex
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.aliases import Aliases
from pragcolor_gui.palettes.formats.markup import Text, elements
from pragcolor_gui.palettes.reading import Contents, Entry, blank

_HEX = re.compile(rf"\s*#({HEX_DIGITS})\s*")
_ALIAS = re.compile(r"\s*@color/([\w.]+)\s*")
_PAINT = re.compile(r"color|tint|background|foreground|drawable|:src", re.IGNORECASE)


def read(text: str) -> Contents:
    return Contents(_entries(text))


def _entries(text: str) -> Iterator[Entry]:
    colors: dict[str, Text] = {}

    def evaluate(value: Text) -> Found:
        if digits := _HEX.fullmatch(value.text):
            return read_hex(digits[1], value.start + digits.start(1), alpha_first=True)
        if (alias := _ALIAS.fullmatch(value.text)) and alias[1] in colors:
            return aliases.look_up(colors[alias[1]])
        is_reference = value.text.strip().startswith(("@", "?"))
        problem = "is not in this file" if is_reference else "is not #RRGGBB or #AARRGGBB"
        raise PragColorError(f"{quoted(value.text.strip())} {problem}.")

    aliases = Aliases(evaluate)
    for element in elements(text):
        tags, attributes, content, _ = element
        name, kind = element.value("name"), element.value("type")
        value = content._replace(text=re.sub(r"(?s)<!--.*?-->", blank, content.text))
        convert = partial(aliases.resolve, value)
        is_text = kind == "string" or "string-array" in tags or "plurals" in tags
        is_text |= name in ("android:text", "android:hint", "android:tag")
        if name and "color" in (tags[-1], kind):
            colors[name] = value
            formula = "" if "#" in value.text else value.text.strip()
            yield Entry(value.start, convert, html.unescape(name), formula=formula)
        elif tags[-1] in ("item", "drawable") and not is_text and _HEX.fullmatch(value.text):
            yield Entry(value.start, convert, name, loose=True)  # as in a theme
        for key, value in attributes.items():  # as in a vector drawable
            if _PAINT.search(key) and _HEX.fullmatch(value.text):
                yield Entry(value.start, partial(aliases.resolve, value), key, loose=True)
