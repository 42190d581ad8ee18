"""JSON, with the comments and trailing commas that editors allow, and the position of each value.

The standard parser keeps no positions, and cannot be stopped before a file fills the memory.
"""

import json
import re
import sys
from typing import Any

from pragcolor_gui.color.notations import Number
from pragcolor_gui.palettes.reading import RefusedError, check_depth, check_parts, damaged

REPEAT_MARK = "\0"  # follows a key that its object already has, which JSON would overwrite

_GAP = r"(?:\s++|//[^\r\n]*+|/\*.*?\*/)*+"
_STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'
_STEP = re.compile(
    rf"{_GAP}(?:([\]}}])|(?:({_STRING}){_GAP}:{_GAP})?"
    rf"(?:([\[{{])|({_STRING})|(-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?)|(true|false|null)))"
    rf"{_GAP}(,?){_GAP}",
    re.DOTALL | re.ASCII,
)
_WORDS = {"true": True, "false": False, "null": None}
_KINDS = {"$type", "type", "colorSpace"}  # whose values repeat, and are never colors
# About what each takes, in units of 40 bytes. A token with a color object comes to 28.
_OBJECT_COST, _LIST_COST, _SCALAR_COST, _COST_OF_A_PART = 5, 2, 3, 9


class Text(str):
    """A string that stands in the file just as it is, with no escapes."""

    __slots__ = ("start",)
    start: int


class Figure(float):
    __slots__ = ("digits", "start")
    start: int
    digits: str

    @property
    def number(self) -> Number:
        return Number(self.start, self.digits)


def parse_json(text: str) -> Any:
    top: list[Any] = []
    parents: list[Any] = [top]
    position, cost, may_go_on = 0, 0, True
    while step := _STEP.match(text, position):
        close, key, bracket, string, _, word, comma = step.groups()
        parent = parents[-1]
        in_object = type(parent) is dict
        if close:
            if parent is top or in_object != (close == "}"):
                break
            parents.pop()
        elif not may_go_on or in_object != (key is not None) or (bracket and comma):
            break
        else:
            key = sys.intern(_unescaped(key, text, position)) if key else ""
            value: Any
            if bracket:
                value = {} if bracket == "{" else []
                parents.append(value)
                check_depth(len(parents) - 1)
                cost += _OBJECT_COST if bracket == "{" else _LIST_COST
            elif string and (key in _KINDS or "\\" in string):
                value = sys.intern(_unescaped(string, text, position))
                cost += 1
            else:
                value = _WORDS[word] if word else _placed(step)
                cost += _SCALAR_COST
            check_parts(cost // _COST_OF_A_PART)
            if in_object:
                parent[f"{key}{REPEAT_MARK}{len(parent)}" if key in parent else key] = value
            else:
                parent.append(value)
        position, may_go_on = step.end(), bool(comma or bracket)
        if len(parents) == 1:
            if position == len(text):
                return top[0]
            break
    raise _invalid(text, position)


def _placed(step: re.Match[str]) -> Text | Figure:
    if step[4]:
        string = Text(step[4][1:-1])
        string.start = step.start(4) + 1
        return string
    figure = Figure(step[5])
    figure.start, figure.digits = step.start(5), sys.intern(step[5])
    return figure


def _unescaped(string: str, text: str, position: int) -> str:
    try:
        return json.loads(string, strict=False) if "\\" in string else string[1:-1]
    except ValueError as error:
        raise _invalid(text, position) from error


def _invalid(text: str, position: int) -> RefusedError:
    line = text.count("\n", 0, position) + 1
    return damaged(f"its JSON is cut short or invalid at line {line}")
