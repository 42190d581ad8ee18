"""The paint of an SVG drawing: in attributes, in styles and in animations."""

import re
from collections.abc import Iterator

from pragcolor_gui.palettes.formats.css import read_declarations
from pragcolor_gui.palettes.formats.css_syntax import Declaration, declarations
from pragcolor_gui.palettes.formats.markup import elements
from pragcolor_gui.palettes.reading import Contents, blank

_PAINT = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "solid-color"}
_ANIMATED = {"from", "to", "values"}
_NOT_CSS = re.compile(r"<!\[CDATA\[|\]\]>|<!--|-->|&#?\w+;")


def read(text: str) -> Contents:
    contents = read_declarations(_declarations(text))
    # A drawing has one swatch for a color, whether it fills or strokes.
    entries = (
        each._replace(name="", group="") if each.loose else each for each in contents.entries
    )
    return contents._replace(entries=entries)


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
