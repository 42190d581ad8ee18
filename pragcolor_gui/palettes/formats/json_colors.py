"""A JSON value as a color, once its references are filled in."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from pragcolor_gui.color.coordinates import FUNCTION_SPACES, RGB, Space, space_named
from pragcolor_gui.color.notations import Found, Number, read_numbers
from pragcolor_gui.color.parsing import check_hue, css_color, find_color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.formats.json_text import Figure, Text
from pragcolor_gui.palettes.reading import COLOR_SYNTAX, check_range

# As in Figma's and Style Dictionary's {"r": 1, "g": …}, and Sketch's {"red": 1, …}.
_CHANNEL_KEYS = {
    "rgb": ("r", "g", "b"),
    "srgb": ("red", "green", "blue"),
    "hsl": ("h", "s", "l"),
    "hsv": ("h", "s", "v"),
    "hsb": ("h", "s", "b"),
}
_IN_QUOTES = re.compile(r"\d{1,3}(?:\.\d+)?")
_BARE_HEX = re.compile(r"(?:0x(?:[0-9a-fA-F]{2})?)?[0-9a-fA-F]{6}")
_NOT_HEX = re.compile(r"#(?![0-9a-fA-F]{3,8}\s*$|\w{6}$)")  # "#/a/b", "#1", "#top"


def looks_like_color(value: Any) -> bool:
    if isinstance(value, str):
        return COLOR_SYNTAX.match(value) is not None and not _NOT_HEX.match(value)
    return isinstance(value, dict) and ("colorSpace" in value or bool(_channels_of(value)))


def may_be_color(value: Any) -> bool:
    """Whether it is "skyblue", "c85028" or [10, 20, 30], which may as well be something else."""
    if isinstance(value, str):
        return bool(_BARE_HEX.fullmatch(value) or css_color(value[:30]))
    return isinstance(value, list) and len(value) in (3, 4) and all(map(_is_number, value))


def are_bare_hex(values: Collection[Any]) -> bool:
    """Whether they are several strings such as "c85028" and nothing else, as palette sites give."""
    are_all = all(_BARE_HEX.fullmatch(_text(each)) for each in values)
    return are_all and len(values) > 1 and not all(each.isdecimal() for each in values)


def json_color(value: Any, in_bytes: bool = False) -> Found:
    """`in_bytes` says that the file's channels run to 255, though this color's may stay below 2."""
    if isinstance(value, str):
        found = find_color(value)
        return found.shifted(value.start) if isinstance(value, Text) else Found(found.color)
    if not isinstance(value, dict):
        raise PragColorError("Its value is not a color.")
    alpha: Any = value.get("alpha", value.get("a", 1))
    if in_bytes and _is_number(alpha) and alpha > 100:  # no percentage, so a byte too
        alpha /= 255
    check_range(alpha)
    fallback = value.get("hex")
    try:
        found = _from_object(value, alpha, in_bytes)
    except PragColorError:
        if not isinstance(fallback, str):
            raise
        return Found(find_color(fallback).color).with_alpha(alpha)
    if found.spots and isinstance(fallback, str):
        with suppress(PragColorError):
            return Found(found.color, found.spots + json_color(fallback).spots)
    return found


def check_object_hue(value: Any) -> None:
    """Only for a color that stands alone: a twin's scale is proved by its match."""
    if isinstance(value, dict) and (name := _channels_of(value)).startswith("h"):
        members = [value[key] for key in _CHANNEL_KEYS[name]]
        if all(map(_is_number, members)):
            check_hue(space_named(name), *members)


def twin(found: Found, key: str, value: Any) -> Found | None:
    """The member of a record that spells its color again, as "rgb" does beside "hex"."""
    space = FUNCTION_SPACES.get(key.lower().removesuffix("a"))
    members = list(value.values()) if isinstance(value, dict) else value
    for in_bytes in (False, True):
        with suppress(PragColorError):
            if space and isinstance(members, list) and not looks_like_color(value):
                other = _from_members(space, members[:3], 1, in_bytes)
            else:
                other = json_color(value, in_bytes)
            if other.is_twin_of(found):
                return other
    return None


def _from_object(value: dict[str, Any], alpha: float, in_bytes: bool) -> Found:
    if name := _channels_of(value):
        members = [value[key] for key in _CHANNEL_KEYS[name]]
        return _from_members(RGB if "rgb" in name else space_named(name), members, alpha, in_bytes)
    name, components = value.get("colorSpace", ""), value.get("components", [])
    if not (isinstance(name, str) and isinstance(components, list) and name):
        raise PragColorError("It has no colorSpace and components.")
    if name == "srgb":
        check_range(*(each for each in components if each != "none"))
        return _placed(RGB, components, alpha, [1, 1, 1])
    return _placed(space_named(name), components, alpha)


def _from_members(space: Space, members: list[Any], alpha: float, in_bytes: bool) -> Found:
    """Separate channels run to 1 in some programs, and to 255 or 100 in others."""
    members = [_unquoted(each) for each in members]
    if space.wide or len(members) != 3 or not all(map(_is_number, members)):
        return _placed(space, members, alpha)
    if space is not RGB:
        scale = 100 if max(members[1:]) > 1 else 1
        return _placed(space, members, alpha, [1, scale, scale])
    is_whole = all(member % 1 == 0 for member in members)
    scale = 255 if max(members) > 1.002 or (in_bytes and is_whole) else 1
    check_range(*(member / scale for member in members))
    return _placed(RGB, members, alpha, [scale] * 3)


def _placed(space: Space, members: list[Any], alpha: float, scales: Sequence[float] = ()) -> Found:
    if len(members) != 3 or not all(_is_number(each) or each == "none" for each in members):
        raise PragColorError("Its components are not three numbers.")
    if not all(isinstance(each, Figure | Text) for each in members):  # being filled in
        numbers = [Number(0, "none" if each == "none" else f"{each:f}") for each in members]
        return Found(read_numbers(space, numbers, alpha, scales).color)
    # A number takes the place of "none" with its quotes.
    numbers = [Number(e.start - 1, '"none"') if e == "none" else e.number for e in members]
    return read_numbers(space, numbers, alpha, scales)


def _channels_of(value: dict[str, Any]) -> str:
    """A terminal's theme has "red", "green" and "blue" too, but they are not numbers."""
    for name, keys in _CHANNEL_KEYS.items():
        if keys[0] in value and all(key in value for key in keys):
            members = [value[key] for key in keys]
            if any(_is_number(each) or _IN_QUOTES.fullmatch(_text(each)) for each in members):
                return name
    return ""


def _unquoted(member: Any) -> Any:
    """A number that was saved as a string."""
    if not (isinstance(member, Text) and _IN_QUOTES.fullmatch(member)):
        return member
    figure = Figure(member)
    figure.source, figure.start = member.source, member.start
    return figure


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _is_number(value: Any) -> bool:
    return isinstance(value, float)
