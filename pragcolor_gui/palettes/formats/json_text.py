"""JSON, with the comments and trailing commas that editors allow, and the position of each value.

The standard parser keeps no positions, and cannot be stopped before a file fills the memory.
"""

import json
import re
import sys
from typing import Any

from pragcolor_gui.color.notations import Number
from pragcolor_gui.palettes.reading import (
    COLOR_SYNTAX,
    RefusedError,
    check_depth,
    damaged,
    too_much,
)

REPEAT_MARK = "\0"  # follows a key that its object already has, which JSON would overwrite

_GAP = r"(?:\s++|//[^\r\n]*+|/\*.*?\*/)*+"
_STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'
_NUMBER = re.compile(r"-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?", re.ASCII)
_STEP = re.compile(
    rf"{_GAP}(?:(?P<close>[\]}}])|(?:(?P<key>{_STRING}){_GAP}:{_GAP})?(?:(?P<open>[\[{{])"
    rf"|(?P<string>{_STRING})|(?P<number>{_NUMBER.pattern})|(?P<word>true|false|null)))"
    rf"{_GAP}(?P<comma>,?){_GAP}",
    re.DOTALL | re.ASCII,
)
_WORDS = {"true": True, "false": False, "null": None}
# Their values are labels, whose places are not worth the memory, unless they look like colors.
_LABELS = {"$type", "type", "colorSpace", "name", "$description", "collection", "mode", "group"}
_LONGEST_STRING = 10_000  # The rest of one, such as an embedded image, is not kept.
# In bytes: what a file's text and values may take together.
_MEMORY = 145_000_000


class Text(str):
    """A string that stands in the file just as it is, with no escapes."""

    __slots__ = ("source", "start")
    source: str  # the whole file
    start: int


class Figure(float):
    __slots__ = ("source", "start")
    source: str
    start: int

    @property
    def number(self) -> Number:
        digits = _NUMBER.match(self.source, self.start)
        return Number(self.start, digits[0] if digits else "")


def parse_json(text: str) -> Any:
    top: list[Any] = []
    parents: list[Any] = [top]
    strings: dict[str, str] = {}
    position, memory, may_go_on = 0, sys.getsizeof(text), True

    def shared(string: str) -> str:
        nonlocal memory
        memory += 0 if string in strings else sys.getsizeof(string) + 64
        return strings.setdefault(string, string)

    while step := _STEP.match(text, position):
        close, bracket, comma = step.group("close", "open", "comma")
        parent = parents[-1]
        in_object = type(parent) is dict
        if close:
            if parent is top or in_object != (close == "}"):
                break
            parents.pop()
        elif not may_go_on or in_object != (step.start("key") >= 0) or (bracket and comma):
            break
        else:
            key = shared(_string(step, "key")) if in_object else ""
            value = _value(step, key)
            if bracket:
                parents.append(value)
                check_depth(len(parents) - 1)
            if type(value) is str:
                value = shared(value)
            else:
                memory += 190 if bracket == "{" else sys.getsizeof(value) + 32
            if in_object:
                parent[f"{key}{REPEAT_MARK}{len(parent)}" if key in parent else key] = value
            else:
                parent.append(value)
            if (memory := memory + 16) > _MEMORY:
                raise too_much()
        position, may_go_on = step.end(), bool(comma or bracket)
        if len(parents) == 1:
            if position == len(text):
                return top[0]
            break
    raise _invalid(text, position)


def _value(step: re.Match[str], key: str) -> Any:
    if bracket := step["open"]:
        return {} if bracket == "{" else []
    if step["number"]:
        figure = Figure(step["number"])
        figure.source, figure.start = step.string, step.start("number")
        return figure
    if step["word"]:
        return _WORDS[step["word"]]
    start, end = step.span("string")
    value = _string(step, "string")
    if "/" in value and COLOR_SYNTAX.match(value) and "(" in value:  # PHP writes "/" as "\/".
        value = step["string"][1:-1].replace("\\/", " /")
    if len(value) != end - start - 2 or (key in _LABELS and not COLOR_SYNTAX.match(value)):
        return value
    placed = Text(value)
    placed.source, placed.start = step.string, start + 1
    return placed


def _string(step: re.Match[str], group: str) -> str:
    start, end = step.span(group)
    if end - start > _LONGEST_STRING:
        return step.string[start + 1 : start + _LONGEST_STRING]
    try:
        return json.loads(step[group], strict=False) if "\\" in step[group] else step[group][1:-1]
    except ValueError as error:
        raise _invalid(step.string, start) from error


def _invalid(text: str, position: int) -> RefusedError:
    line = text.count("\n", 0, position) + 1
    return damaged(f"its JSON is cut short or invalid at line {line}")
