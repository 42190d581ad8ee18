"""The colors that are written out in a CSS value, found among tinycss2's tokens."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import tinycss2

from pragcolor_gui.color.coordinates import COLOR_SPACES, FUNCTION_SPACES
from pragcolor_gui.color.notations import (
    HEX_DIGITS,
    Found,
    Number,
    read_hex,
    read_name,
    read_numbers,
)
from pragcolor_gui.color.parsing import check_scale, css_color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.formats.css_syntax import TEXT
from pragcolor_gui.palettes.reading import COLOR_FUNCTIONS, blank, check_depth, check_parts

Node = Any  # a component value of tinycss2

_ONE_LINE = str.maketrans("\r\n\f", "   ")
_HEX = re.compile(HEX_DIGITS)
_LONGEST_KEY = 200
# Where a word such as "tan" is a color, and not the name of a font, an animation or a map's key.
_PAINTED = re.compile(
    r"color|background|border|outline|shadow|fill|stroke|decoration|emphasis|rule|initial-value"
    r"|^caret$"
)
_TAKES_COLORS = re.compile(
    rf"{COLOR_FUNCTIONS}|.*gradient|drop-shadow|mix|(?:dark|light)en|(?:de)?saturate|fade|tint|shade"
    r"|(?:tint|shade|shift|adjust|scale|change)-color|adjust|scale|transparentize|color-stop|from|to"
)
# A mask's colors are amounts of opacity, and in the others "#" begins an id.
_NOT_PAINT = re.compile(
    r"mask(?:-image|-border|-box-image)?$|^nav-(?:up|down|left|right)$|selectors?$"
)
_TAKES_IDS = re.compile(r"url|(?:-moz-)?element|selector.*|extend|expression")
NOT_A_COLOR_NAME = re.compile(
    r"(?!.*colou?r)(?:.*[-_$@])?(?:font|family|weight|radius|width|height|size|spacing|gap|padding"
    r"|margin|duration|eas(?:e|ing)|animat|transition|area|name|ratio|index|opacity|leading|tracking"
    r"|translate|rotate|flex|cols)",
    re.IGNORECASE,
)


class Literal(NamedTuple):
    found: Found | None  # its positions are in the value
    problem: str = ""  # why there is none
    whole: bool = False  # it is all of the value
    key: str = ""  # in a Sass map


def tokens(value: str) -> list[Node]:
    """Without spaces. A token's `source_column` is its position in the value, plus one."""
    code = TEXT.sub(_shortened, value).translate(_ONE_LINE)
    check_parts(len(code) - code.count(" "))
    try:
        return _parts(tinycss2.parse_component_value_list(code))
    except ValueError:  # an integer of thousands of digits
        return []


def literals(key: str, value: str) -> list[Literal]:
    is_variable = key.startswith(("--", "$", "@"))
    if is_variable:
        painted = not NOT_A_COLOR_NAME.match(key)
    else:
        painted = _PAINTED.search(key.lower()) is not None
    if not (painted or "#" in value or "(" in value):
        return []
    if _NOT_PAINT.search(key) or "progid:" in value:
        return []
    nodes = tokens(value)
    if key.startswith((".", "#")):  # A Less mixin's own name may look like hex.
        nodes = nodes[1:]
    if is_variable and len(nodes) > 1:  # a border or shadow, or else a list of who knows what
        painted = painted and any(map(_is_length, nodes))
    if len(nodes) == 1 and (literal := _literal(nodes[0], painted)):
        return [literal._replace(whole=True)]
    return list(_walk(nodes, painted, depth=0))


def _walk(nodes: list[Node], painted: bool, depth: int, map_key: str = "") -> Iterator[Literal]:
    check_depth(depth)
    for at, node in enumerate(nodes):
        is_variable = at and nodes[at - 1] == "$"  # as in Sass's $red
        if is_variable or nodes[at + 1 : at + 2] == [":"]:  # or a key
            continue
        key = nodes[at - 2] if depth and at >= 2 and nodes[at - 1] == ":" else None
        name = str(getattr(key, "representation", getattr(key, "value", ""))).strip("\"'")
        is_member = bool(name) and nodes[at + 1 : at + 2] in ([], [","])
        if literal := _literal(node, painted or (is_member and not NOT_A_COLOR_NAME.match(name))):
            yield literal._replace(key=map_key + name) if is_member else literal
        elif node.type == "function" and not _TAKES_IDS.fullmatch(node.lower_name):
            inherits = painted and node.lower_name in ("var", "env", "if")
            yield from _walk(_parts(node.arguments), _takes_colors(node) or inherits, depth + 1)
        elif node.type in ("() block", "[] block"):
            yield from _walk(
                _parts(node.content), False, depth + 1, f"{map_key}{name}." if name else ""
            )


def _takes_colors(function: Node) -> bool:
    if function.lower_name == "color":  # In Sass, color(red) most often looks up a map's key.
        return any(part.type == "ident" and part.value == "from" for part in function.arguments)
    return _TAKES_COLORS.fullmatch(function.lower_name) is not None


def _literal(node: Node, painted: bool) -> Literal | None:
    start = node.source_column - 1
    if node.type == "hash" and _HEX.fullmatch(node.value):
        return Literal(read_hex(node.value, start + 1))
    if node.type == "ident" and painted and (color := css_color(node.lower_value)):
        return Literal(read_name(color, start, len(node.value)))
    if node.type == "function":
        try:
            return _function(node)
        except PragColorError as error:
            return Literal(None, str(error))
    return None


def _function(node: Node) -> Literal | None:
    """A function of three numbers. Its alpha may be anything, since that is never rewritten."""
    parts = [part for part in _parts(node.arguments) if part != ","]
    if node.lower_name == "color" and parts and parts[0].type == "ident":
        space, parts = COLOR_SPACES.get(parts[0].lower_value), parts[1:]
    else:
        space = FUNCTION_SPACES.get(node.lower_name.removesuffix("a"))
    if space is None or len(parts) < 3 or "/" in parts[:3]:
        return None
    numbers = [number for part in parts[:3] if (number := _number(part))]
    if len(numbers) < 3:
        is_relative = parts[0].type == "ident" and parts[0].lower_value == "from"
        is_faded = parts[0] == "$" and len(parts) < 5  # Sass's rgba($red, 0.5)
        if is_relative or is_faded or not numbers or parts[0].type in ("hash", "ident"):
            return None
        raise PragColorError("It is put together from parts, and is left as it is.")
    check_scale(space, numbers, f"{node.name}({' '.join(n.digits for n in numbers)})")
    rest = [part for part in parts[3:] if part != "/"]
    alpha = _number(rest[0]) if len(rest) == 1 else None
    if alpha and node.lower_name.startswith("hs") and numbers[1].unit != numbers[2].unit:
        raise PragColorError("It is not a color. Write decimals with a point, not a comma.")
    return Literal(read_numbers(space, numbers, alpha.share if alpha else 1))


def _number(node: Node) -> Number | None:
    start = node.source_column - 1
    if node.type in ("number", "percentage", "dimension"):
        unit = "%" if node.type == "percentage" else getattr(node, "lower_unit", "")
        return Number(start, node.representation, unit)
    return Number(start, "none") if node.type == "ident" and node.lower_value == "none" else None


def _is_length(node: Node) -> bool:
    return node.type == "dimension" and node.lower_unit not in ("s", "ms", "fr")


def _parts(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.type not in ("whitespace", "comment")]


def _shortened(text: re.Match[str]) -> str:
    """An embedded image can be megabytes long, and nothing in it is ours to change."""
    return text[0] if len(text[0]) <= _LONGEST_KEY else "_" + blank(text)[1:]
