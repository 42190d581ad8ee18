"""CSS color functions, with what coloraide leaves to a browser: calc(), mixing and `from`.

Importing coloraide is slow, so import this module only when there is a function to read.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from typing import Any

import coloraide
import tinycss2

from pragcolor_gui.color.coordinates import COLOR_SPACES, RGB
from pragcolor_gui.color.notations import DEGREES
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError

Node = Any  # a component value of tinycss2

# The functions that take `from`: coloraide's space, and each channel's keyword and scale in CSS.
_RELATIVE = {
    "rgb": ("srgb", {"r": 255, "g": 255, "b": 255}),
    "hsl": ("hsl", {"h": 1, "s": 100, "l": 100}),
    "hwb": ("hwb", {"h": 1, "w": 100, "b": 100}),
    **{space: (space, dict.fromkeys(space[-3:], 1)) for space in ("lab", "lch", "oklab", "oklch")},
}
_MATH: dict[str, Callable[[list[float]], float]] = {
    "calc": sum,
    "min": min,
    "max": max,
    "clamp": lambda values: max(values[0], min(values[1], values[2])),
}


def compute_color(text: str, dark: bool) -> Color | None:
    """The color of a function in lower case. `dark` chooses the side of light-dark()."""
    try:
        color = _color(tinycss2.parse_one_component_value(text), dark)
        # CSS clamps rgb() and its kin. Only the wider spaces hold wide colors.
        space = RGB if color.space() in ("srgb", "hsl", "hwb") else COLOR_SPACES["srgb"]
        return space.color(
            color.convert("srgb").coords(nans=False), round(color.alpha(nans=False), 9)
        )
    except (ValueError, LookupError, ArithmeticError, PragColorError):
        return None


def _color(node: Node, dark: bool) -> coloraide.Color:
    if node.type in ("hash", "ident"):
        return coloraide.Color(node.serialize())
    if node.type != "function":
        raise ValueError("not a color")
    parts = _parts(node.arguments)
    if node.name == "light-dark":
        (in_light,), (in_dark,) = _split_at_commas(parts)
        return _color(in_dark if dark else in_light, dark)
    if node.name == "color-mix":
        return _mix(_split_at_commas(parts), dark)
    if node.name in ("alpha", "--alpha"):  # CSS's alpha(from red / 50%), and Tailwind's
        color, slash, share = parts[1:] if _word(parts[0]) == "from" else parts
        origin = _color(color, dark)
        if slash != "/":
            raise ValueError("no alpha")
        alpha = _share(share, {"alpha": origin.alpha(nans=False)})
        return origin.set("alpha", alpha * (origin.alpha() if node.name == "--alpha" else 1))
    if node.name in ("rgb", "rgba") and parts[0].type in ("hash", "ident", "function"):
        with suppress(ValueError):  # Sass's and Tokens Studio's rgba(red, 0.5)
            (color,), (share,) = _split_at_commas(parts)
            return _color(color, dark).set("alpha", _share(share, {}))
    if node.name == "contrast-color":
        (background,) = parts
        on = _color(background, dark).contrast
        return coloraide.Color("white" if on("white") >= on("black") else "black")
    channels = {}
    if _word(parts[0]) == "from":
        channels = _channels(_color(parts[1], dark), node.name.removesuffix("a"))
        same_alpha = [] if "/" in parts else tinycss2.parse_component_value_list("/alpha")
        parts = parts[2:] + same_alpha
    color = coloraide.Color(f"{node.name}({' '.join(_plain(part, channels) for part in parts)})")
    if color.space() in ("hsl", "lch", "oklch") and color[1] < 0:
        color[1] = 0  # as CSS says; coloraide would turn to the opposite hue
    return color


def _mix(arguments: list[list[Node]], dark: bool) -> coloraide.Color:
    """color-mix(in oklch longer hue, red 30%, blue), as CSS Color 5 defines it."""
    method = list(map(_word, arguments.pop(0))) if len(arguments) == 3 else ["in", "oklab"]
    space = "xyz-d65" if method[1] == "xyz" else method[1]
    (first, first_share), (second, second_share) = (_ingredient(each, dark) for each in arguments)
    if first_share is None:
        first_share = 0.5 if second_share is None else 1 - second_share
    if second_share is None:
        second_share = 1 - first_share
    total = first_share + second_share
    if not (first_share and second_share):  # Nothing is mixed in, though alpha may be 0.
        mixed = first if first_share else second
        return mixed.set("alpha", mixed.alpha(nans=False) * min(total, 1))
    hue = method[2] if len(method) > 2 else "shorter"
    mixed = first.mix(second, second_share / total, space=space, hue=hue)
    return mixed.set("alpha", mixed.alpha(nans=False) * min(total, 1))


def _ingredient(parts: list[Node], dark: bool) -> tuple[coloraide.Color, float | None]:
    """A color and its share, which may stand on either side of it or be left out."""
    shares = [part for part in parts if part.type == "percentage" or _is_calc(part)]
    (color,) = (part for part in parts if part not in shares)
    share = _calculate(shares[0], {}) / 100 if shares else None
    if not 0 <= (share or 0) <= 1:
        raise ValueError("not a share")
    return _color(color, dark), share


def _channels(origin: coloraide.Color, function: str) -> dict[str, float]:
    space, scales = _RELATIVE[function]
    values = origin.convert(space).coords(nans=False)
    named = {name: value * scales[name] for name, value in zip(scales, values, strict=True)}
    return {**named, "alpha": origin.alpha(nans=False)}


def _plain(node: Node, channels: dict[str, float]) -> str:
    """An argument as coloraide reads it: a calculation or a channel's keyword becomes a number."""
    if node.type == "error":
        raise ValueError("not CSS")
    if _is_calc(node) or _word(node) in channels:
        return f"{_calculate(node, channels):f}{'%' if '%' in node.serialize() else ''}"
    return node.serialize()


def _share(node: Node, channels: dict[str, float]) -> float:
    return _calculate(node, channels) / (100 if "%" in node.serialize() else 1)


def _calculate(node: Node, channels: dict[str, float]) -> float:
    if node.type in ("number", "percentage"):
        return node.value
    if node.type == "dimension":
        return node.value * DEGREES[node.unit]
    if not _is_calc(node):
        return channels[_word(node)]
    name, parts = (node.name, node.arguments) if node.type == "function" else ("calc", node.content)
    return _MATH[name]([_sum(each, channels) for each in _split_at_commas(_parts(parts))])


def _sum(parts: list[Node], channels: dict[str, float]) -> float:
    terms: list[float] = []
    for operator, operand in zip(["+", *parts[1::2]], parts[::2], strict=True):
        value = _calculate(operand, channels)
        if operator in ("+", "-"):
            terms.append(value if operator == "+" else -value)
        elif operator in ("*", "/"):
            terms[-1] *= value if operator == "*" else 1 / value
        else:
            raise ValueError("not an operator")
    return sum(terms)


def _is_calc(node: Node) -> bool:
    return node.type == "() block" or (node.type == "function" and node.name in _MATH)


def _word(node: Node) -> str:
    return node.value if node.type == "ident" else ""


def _parts(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.type != "whitespace"]


def _split_at_commas(parts: list[Node]) -> list[list[Node]]:
    return [list(run) for is_comma, run in groupby(parts, lambda part: part == ",") if not is_comma]
