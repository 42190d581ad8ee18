"""Putting new digits into a file's text, and showing the text around them."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from pragcolor_gui.color.notations import Spot
from pragcolor_gui.palettes.value import clean_name

_OPENING = re.compile(r"(?:#|0x|([-\w]+\((?:\s*[a-z][-\w]*\s)?\s*))$", re.IGNORECASE)
_ARGUMENTS = re.compile(r"(?:[^()]|\([^()]*\))*\)")
_LONGEST_EXCERPT = 80


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edits_at(spot: Spot, texts: list[str]) -> Iterator[Edit]:
    for start, length, text in zip(spot.starts, spot.notation.lengths, texts, strict=True):
        yield Edit(start, start + length, text)


def spliced(text: str, edits: list[Edit], start: int, end: int) -> str:
    """The text between two positions, with those of the sorted edits that start there."""
    parts = []
    for edit in edits[bisect_left(edits, (start,)) : bisect_left(edits, (end,))]:
        parts += [text[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, text[start:end]])


def excerpts(text: str, spot: Spot, pieces: list[str]) -> tuple[str, str] | None:
    """A spot's text before and after, if that is short enough to show."""
    edits = sorted(edits_at(spot, pieces))
    start, end = edits[0].start, edits[-1].end
    if opening := _OPENING.search(text, max(start - 30, 0), start):
        start = opening.start()
    if opening and opening[1]:
        call = _ARGUMENTS.match(text, opening.end(), end + _LONGEST_EXCERPT)
        end = max(call.end(), end) if call else end
    end += text.startswith("%", end)
    if end - start > _LONGEST_EXCERPT or re.search('"|--.*:', text[start:end]):
        return None  # Its channels stand apart, as members or variables of their own.
    old, new = text[start:end], spliced(text, edits, start, end)
    return " ".join(clean_name(old).split()), " ".join(clean_name(new).split())
