"""The paint of an SVG drawing: in attributes, in styles and in animations."""

import re
from collections.abc import Iterator
from itertools import chain

from pragcolor_gui.color.notations import Found, Hex, Spot
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.formats.css import read_declarations
from pragcolor_gui.palettes.formats.css_syntax import Declaration, declarations
from pragcolor_gui.palettes.formats.markup import elements
from pragcolor_gui.palettes.reading import Contents, Entry, blank, known

_PAINT = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "solid-color"}
_SHAPES = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "text"}
_ANIMATED = {"from", "to", "values"}
_NOT_CSS = re.compile(r"<!\[CDATA\[|\]\]>|<!--|-->|&#?\w+;")


def read(text: str) -> Contents:
    contents = read_declarations(_declarations(text))
    # A drawing has one swatch for a color, whether it fills or strokes.
    entries = (e._replace(name="", group="") if e.loose else e for e in contents.entries)
    return contents._replace(entries=chain(entries, _default_black(text)))


def _default_black(text: str) -> Iterator[Entry]:
    """A shape with no fill is black. To change that, the root gets a fill for it to inherit."""
    filled: list[bool] = []  # for each element from the root down
    position, is_used = 0, False
    for tags, attributes, content in elements(text):
        style = attributes["style"].text if "style" in attributes else ""
        has_fill = "fill" in attributes or re.search(r"fill\s*:", style) is not None
        if len(tags) == 1:
            position = content.start - len(">")
        elif "class" in attributes or tags[-1] == "clipPath":
            has_fill = True  # as far as we can tell
        filled[len(tags) - 1 :] = [has_fill]
        if tags[-1] in _SHAPES and len(tags) > 1 and not any(filled):
            if "mask" in tags:
                return
            is_used = True
    if is_used:
        spot = Spot((position,), Hex(0, mark=' fill="#', after='"'))
        yield Entry(position, known(Found(Color(0, 0, 0), (spot,))), loose=True)


def _declarations(text: str) -> Iterator[Declaration]:
    for tags, attributes, content in elements(text):
        if tags[-1] == "style":
            yield from declarations(_NOT_CSS.sub(blank, content.text), offset=content.start)
        if "mask" in tags:  # Its colors are amounts of opacity.
            continue
        animated = attributes.get("attributeName")
        for key, (start, value) in attributes.items():
            if key == "style":
                yield from declarations(_NOT_CSS.sub(blank, value), offset=start)
            elif key in _PAINT or (key in _ANIMATED and animated and animated.text in _PAINT):
                yield Declaration(start, value, "color")
