"""Colors whose channels come from variables, as in hsl(var(--hue) 50% 40%).

Where all three are variables, those are rewritten. Where only some are, the others are.
A family such as --link-h, --link-s and --link-l is a color even if none is made of it.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pragcolor_gui.color.coordinates import FUNCTION_SPACES, RGB, Space
from pragcolor_gui.color.notations import Channels, Digits, Found, Number, Spot, read_numbers
from pragcolor_gui.palettes.formats.css_syntax import Declaration, Scope

_NUMBER = re.compile(r"(-?\d{1,6}(?:\.\d++)?|-?\.\d++|none)(%|deg|)")
_PART = r"([^\s,/()]++(?:\([^()]*+\))?)"
_THREE_PARTS = re.compile(
    rf"(?:\w++\(\s*+)?{_PART}[\s,]++{_PART}[\s,]++{_PART}(?:\s*+[,/][^/]*)?\s*+\)?"
)
_VARIABLE = re.compile(r"var\(\s*+(--[-\w]++)")
# How the names in a family end, by the first of them. --hue-red and its like are no channels.
_FAMILIES = {
    "h": ("hsl", "h", "s", "l"),
    "hue": ("hsl", "hue", "saturation", "lightness"),
    "r": ("rgb", "r", "g", "b"),
}

Properties = dict[tuple[Scope, str], Declaration]  # by their rule and name


class _Fixed(NamedTuple):
    """A channel that is not this color's to change."""

    coordinate: float
    length: int = 0

    def write(self, coordinate: float, extra_decimals: int) -> tuple[str, float]:
        return "", self.coordinate


class ColorParts:
    def __init__(
        self, properties: Properties, find: Callable[[str, Declaration], Declaration | None]
    ) -> None:
        self._find = find
        self._owners: dict[int, list[Number]] = {}  # the color that each part belongs to
        self.families: dict[tuple[Scope, str], Found] = {}  # by their rule and shared name
        uses = (_keys(each.value) for each in properties.values() if each.value.count("var(") >= 3)
        trios = [keys for keys in uses if all(keys)]
        for scope, keys, found in _families(properties):
            self.families[scope, keys[0].rpartition("-")[0]] = found
            trios.append(keys)
        self._rewritable = {key for keys in trios for key in keys}
        self._in_families = {key for keys in trios if _is_family(keys) for key in keys}

    def color(self, owner: Declaration, filled: str) -> Found | None:
        """`filled` is its value as a function, with the variables filled in."""
        space = FUNCTION_SPACES.get(filled.partition("(")[0].lower().removesuffix("a"))
        keys = _keys(owner.value)
        if not space or not any(keys):
            return None
        if all(keys):
            if not _is_family(keys) and self._in_families & set(keys):
                return None
            return self._from_variables(space, [self._find(key, owner) for key in keys])
        return None if self._rewritable & set(keys) else _from_the_rest(space, owner, filled)

    def _from_variables(self, space: Space, parts: list[Declaration | None]) -> Found | None:
        """Unless another color is made of one of them first."""
        numbers = _numbers(parts)
        starts = {number.start for number in numbers}
        if len(starts) < 3 or any(self._owners.get(at, numbers) != numbers for at in starts):
            return None
        self._owners |= dict.fromkeys(starts, numbers)
        return read_numbers(space, numbers)


def _families(properties: Properties) -> Iterator[tuple[Scope, list[str], Found]]:
    for scope, first in properties:
        stem, _, ending = first.rpartition("-")
        if ending in _FAMILIES:
            name, *endings = _FAMILIES[ending]
            space, keys = FUNCTION_SPACES[name], [f"{stem}-{each}" for each in endings]
            numbers = _numbers([properties.get((scope, key)) for key in keys])
            if len(numbers) == 3 and _are_channels(space, numbers):
                yield scope, keys, read_numbers(space, numbers)


def _are_channels(space: Space, numbers: list[Number]) -> bool:
    if space is RGB:
        return all(each.digits.isdecimal() and each.value <= 255 for each in numbers)
    return [each.unit == "%" for each in numbers] == [False, True, True]


def _numbers(parts: list[Declaration | None]) -> list[Number]:
    return [
        Number(part.start, number[1], number[2])
        for part in parts
        if part and (number := _NUMBER.fullmatch(part.value))
    ]


def _from_the_rest(space: Space, owner: Declaration, filled: str) -> Found | None:
    written, resolved = _THREE_PARTS.fullmatch(owner.value), _THREE_PARTS.fullmatch(filled)
    if not (written and resolved):
        return None
    numbers = [
        Number(owner.start + written.start(at), number[1], number[2])
        for at in (1, 2, 3)
        if (number := _NUMBER.fullmatch(resolved[at]))
    ]
    if len(numbers) < 3:
        return None
    color, ((starts, notation),) = read_numbers(space, numbers)
    assert isinstance(notation, Channels)
    channels = tuple(
        _Fixed(number.value / channel.scale) if key and isinstance(channel, Digits) else channel
        for key, number, channel in zip(_keys(owner.value), numbers, notation.channels, strict=True)
    )
    return Found(color, (Spot(starts, Channels(space, channels)),))


def _is_family(keys: list[str]) -> bool:
    """--link-h, --link-s and --link-l belong to one color, and others only borrow them."""
    return len({key.rpartition("-")[0] for key in keys}) == 1


def _keys(value: str) -> list[str]:
    """For each of three channels, the variable that it comes from, if any."""
    parts = _THREE_PARTS.fullmatch(value)
    uses = map(_VARIABLE.match, parts.groups()) if parts else ()
    return [use[1] if use else "" for use in uses]
