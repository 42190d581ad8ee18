"""The paint of an SVG drawing: in attributes, styles, animations and filters."""

import re
from collections.abc import Iterator
from itertools import chain

from pragcolor_gui.color.coordinates import RGB
from pragcolor_gui.color.notations import Found, Hex, Number, Spot, read_numbers
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.formats.css import read_declarations
from pragcolor_gui.palettes.formats.css_syntax import Declaration, Scope, declarations
from pragcolor_gui.palettes.formats.markup import Element, Text, elements
from pragcolor_gui.palettes.formats.svg_masks import Masks
from pragcolor_gui.palettes.reading import Contents, Entry, blank, known

# What each rule of the style sheet is for (".class", "#id" or a tag), with a property that it sets.
Styled = set[tuple[str, str]]

_PAINT = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "solid-color"}
_SHAPES = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "text", "use"}
_NEVER_SEEN = {"clipPath", "namedview"}  # The latter has Inkscape's grids and guides.
_TEMPLATES, _DRAWN_IN_PLACE = {"defs", "symbol"}, {"pattern", "marker", "mask"}
_ANIMATED = {"from", "to", "values"}
_NOT_CSS = re.compile(r"<!\[CDATA\[|\]\]>|<!--|-->|&#?\w+;")
_STYLE_ENTITY = re.compile(r'<!ENTITY\s++([^\s"<]++)\s++"([^"<]*+)"')  # as Illustrator writes
# A matrix that gives every pixel one color, which is how Figma and Sketch tint a shadow.
_TINT = re.compile(r"\s*+(?:0[\s,]++){4}([01](?:\.\d++)?)[\s,]++" * 3)


def read(text: str) -> Contents:
    masks = Masks(text)
    declared = list(_declarations(text, masks))
    contents = read_declarations(e for e in declared if not masks.is_styled_by(e.scope.selector))
    styled = {(name, each.key) for each in declared for name in _subjects(each.scope)}
    # A drawing has one swatch for a color, whether it fills or strokes.
    entries: Iterator[Entry]
    entries = (e._replace(name="", group="") if e.loose else e for e in contents.entries)
    cautions = []
    if masks.share_a_style:
        cautions.append("A style that a mask uses is left as it is, also where shapes use it.")
    if "<image" in text:
        cautions.append("The photos inside it keep their colors.")
    if "currentColor" in text:
        cautions.append("Its currentColor comes from the page that shows it, and stays.")
    entries = chain(entries, _implied(text, masks, styled))
    unfilled = _unfilled(text, styled)
    if unfilled == {"drawing"}:  # To change their black, the root gets a fill for them to inherit.
        entries = chain(entries, [_black(next(elements(text)), "fill")])
    elif "drawing" in unfilled:
        cautions.append("Shapes with no fill stay black, since a mask would change with them.")
    return contents._replace(entries=entries, cautions=cautions)


def _declarations(text: str, masks: Masks) -> Iterator[Declaration]:
    for entity in _STYLE_ENTITY.finditer(text):
        if f"&{entity[1]};" not in masks.names:
            yield from _css(Text(entity.start(2), entity[2]))
    for element in elements(text):
        if element.tags[-1] == "style":
            yield from _css(element.content)
        if masks.hold(element) or not _NEVER_SEEN.isdisjoint(element.tags):
            continue
        is_animated = element.value("attributeName") in _PAINT
        for key, value in element.attributes.items():
            if key == "style":
                yield from _css(value)
            elif key in _PAINT or (is_animated and key in _ANIMATED):
                yield Declaration(*value, "color")


def _css(style: Text) -> Iterator[Declaration]:
    return declarations(_NOT_CSS.sub(blank, style.text), offset=style.start)


def _implied(text: str, masks: Masks, styled: Styled) -> Iterator[Entry]:
    """Colors that are not written as paint: a shadow's matrix, and a gradient's unstated black."""
    for element in elements(text) if "stop" in text or "feColorMatrix" in text else ():
        tag, values = element.tags[-1], element.attributes.get("values", Text(0, ""))
        if masks.hold(element):
            continue
        if tag == "stop" and not _sets(element, "stop-color", styled):
            yield _black(element, "stop-color")
        elif tag == "feColorMatrix" and (tint := _TINT.match(values.text)):
            numbers = [Number(values.start + tint.start(at), tint[at]) for at in (1, 2, 3)]
            # A black one may be no paint at all: such a matrix also takes the outline of a shape.
            if 0 < max(number.value for number in numbers) <= 1:
                found = read_numbers(RGB, numbers, scales=[1, 1, 1])
                yield Entry(values.start, known(found), loose=True)


def _unfilled(text: str, styled: Styled) -> set[str]:
    """Where there are shapes that are black for want of a fill: "drawing", "mask" or both."""
    filled: list[bool] = []  # for each element from the root down
    ids: list[str] = []
    places, templates, uses = set(), set(), set()
    for element in elements(text):
        tags = element.tags
        filled[len(tags) - 1 :] = [tags[-1] == "clipPath" or _sets(element, "fill", styled)]
        ids[len(tags) - 1 :] = [f"#{element.value('id')}"]
        if any(filled) or tags[-1] not in _SHAPES or len(tags) == 1:
            continue
        place = "mask" if "mask" in tags else "drawing"
        if _TEMPLATES.intersection(tags) and _DRAWN_IN_PLACE.isdisjoint(tags):
            templates.update(ids)  # It takes the fill of whatever uses it.
        elif tags[-1] == "use":
            uses.add((element.value("href") or element.value("xlink:href"), place))
        else:
            places.add(place)
    return places | {place for target, place in uses if target in templates}


def _subjects(scope: Scope) -> Iterator[str]:
    """Each selector's last part, with "" for every element."""
    for selector in scope.selectors if scope.selector else ():
        last = re.split(r"[\s>+~]", selector)[-1]
        yield from re.findall(r"[.#][-\w]+", last) or [last.strip("*")]


def _sets(element: Element, paint: str, styled: Styled) -> bool:
    if paint in element.attributes or re.search(rf"{paint}\s*:|&\w+;", element.value("style")):
        return True
    classes = (f".{name}" for name in element.value("class").split())
    names = ("", element.tags[-1], f"#{element.value('id')}", *classes)
    return any((name, paint) in styled for name in names)


def _black(element: Element, paint: str) -> Entry:
    """Black by default, so that another color is written as a new attribute."""
    spot = Spot((element.attributes_end,), Hex(0, mark=f' {paint}="#', after='"'))
    return Entry(element.attributes_end, known(Found(Color(0, 0, 0), (spot,))), loose=True)
