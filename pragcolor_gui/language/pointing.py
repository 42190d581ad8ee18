"""Read how someone points at one color among several: "the duller green, not the olive".

This is talk, not a command, so a word that cannot be read is passed over rather than refused.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from pragcolor_gui.color.contrast import WHITE
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.language.grammar import COLOR_FUNCTION
from pragcolor_gui.language.parser.grounds import named_color
from pragcolor_gui.language.pointing_words import (
    FILLER,
    JOINERS,
    MIDDLE_WORDS,
    NEGATIONS,
    ODD_WORDS,
    PAIR_WORDS,
    REWORDINGS,
    SEPARATORS,
    TINT_WORDS,
    plain_word,
)
from pragcolor_gui.language.vocabulary import Vocabulary, normalize


class Form(Enum):
    PLAIN = auto()  # "green"
    TINT = auto()  # "greenish", "a hint of green"
    MORE = auto()  # "greener", "closer to green"
    MOST = auto()  # "greenest"
    SECOND = auto()  # "second greenest"


class Place(Enum):
    """Where a color stands among the others, whatever it is like."""

    MIDDLE = auto()  # "the one between", "the medium blue"
    BETWEEN = auto()  # "between red and yellow": the mention's two runs are the ends
    ODD = auto()  # "the odd one out"
    PAIRED = auto()  # "of the two similar ones"


class Term(NamedTuple):
    word: str  # "dull" for "duller"; a hex color; or "on#000000" for contrast on that color
    form: Form = Form.PLAIN
    sign: int = 1  # -1 after "less" and "least"


class Mention(NamedTuple):
    """What is said of one color. If it is denied, that color is not the one."""

    runs: list[list[Term]]  # of words that stand together, as in "dull gray green"
    places: set[Place]
    is_denied: bool


_DEGREES = {
    "more": (Form.MORE, 1), "closer": (Form.MORE, 1), "nearer": (Form.MORE, 1),
    "most": (Form.MOST, 1), "closest": (Form.MOST, 1), "nearest": (Form.MOST, 1),
    "less": (Form.MORE, -1), "farther": (Form.MORE, -1), "further": (Form.MORE, -1),
    "least": (Form.MOST, -1), "farthest": (Form.MOST, -1), "furthest": (Form.MOST, -1),
} | dict.fromkeys(TINT_WORDS, (Form.TINT, 1))  # fmt: skip
_PLACES = (
    dict.fromkeys(MIDDLE_WORDS, Place.MIDDLE)
    | dict.fromkeys(ODD_WORDS, Place.ODD)
    | dict.fromkeys(PAIR_WORDS, Place.PAIRED)
)
_GRAMMAR = frozenset({*_DEGREES, *_PLACES, *NEGATIONS, *JOINERS, *SEPARATORS, *FILLER, "second"})
_COLOR_FUNCTION = re.compile(COLOR_FUNCTION, re.IGNORECASE)
_LEGIBLE = re.compile(
    r"\b(?:readable|legible|accessible|visible|contrast|aaa?|to read)\b"
    r"(?: (?:on|against|with) (?:an? |the )?(#?\w+)(?: background)?)?"
)
_ENDING_FORMS = {"": Form.PLAIN, "ish": Form.TINT, "er": Form.MORE, "est": Form.MOST}


def read_mentions(text: str, vocabulary: Vocabulary) -> list[Mention]:
    """`text` may be several messages, with " ~ " between them."""
    mentions = (_mention(*clause) for clause in _clauses(_words(text, vocabulary)))
    return [mention for mention in mentions if mention.runs or mention.places]


def _words(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each word or mark in its plain spelling, and the ending that was taken off it."""
    text = _COLOR_FUNCTION.sub(lambda match: parse_color(match[0]).hex[:7], text)
    text = normalize(re.sub(r"\s[-–—]+|[-–—]+\s|[–—\n]", ",", text))
    for pattern, replacement in REWORDINGS:
        text = pattern.sub(replacement, text)
    text = _LEGIBLE.sub(_as_ground, text)
    for word in re.findall(r"(?:on)?#(?:[0-9a-f]{3}){1,2}\b|[^\W_]+|[~,.;:!?()]", text):
        if word.isalnum():
            yield plain_word(word, vocabulary, _GRAMMAR)
        else:
            yield word if "#" in word else ",", ""


def _as_ground(legible: re.Match[str]) -> str:
    """ "Readable on black" as one word, "on#000000". With no background named, it is white."""
    return f"on{(named_color(legible[1] or '') or WHITE).hex[:7]}"


def _clauses(words: Iterator[tuple[str, str]]) -> Iterator[tuple[list[tuple[str, str]], bool]]:
    """The words of each mention, and whether it is denied. A denial carries over "or"."""
    clause: list[tuple[str, str]] = []
    is_denied = False
    for word, ending in words:
        if word in NEGATIONS or word in SEPARATORS or word in JOINERS:
            yield clause, is_denied
            clause, is_denied = [], word in NEGATIONS or (is_denied and word in JOINERS)
        else:
            clause.append((word, ending))
    yield clause, is_denied


def _mention(words: list[tuple[str, str]], is_denied: bool) -> Mention:
    runs: list[list[Term]] = [[]]
    places = set()
    degree = None  # waiting for its word
    is_second = False
    for word, ending in words:
        if word not in _GRAMMAR:
            form, sign = degree or (_ENDING_FORMS[ending], 1)
            if form is Form.TINT and ending:  # "slightly darker"
                form = _ENDING_FORMS[ending]
            if is_second and form in (Form.MORE, Form.MOST):
                form = Form.SECOND
            runs[-1].append(Term(word, form, sign))
            degree, is_second = None, False
            continue
        if word in _DEGREES and not (degree and word in TINT_WORDS):
            degree = _DEGREES[word]
        elif word in _PLACES:
            places.add(_PLACES[word])
        is_second |= word == "second"
        runs.append([])
    runs = [run for run in runs if run]
    if degree and runs and runs[-1][-1].form is Form.PLAIN:  # "a green tint"
        runs[-1][-1] = Term(runs[-1][-1].word, *degree)
    if len(runs) == 2 and ("between", "") in words:
        places = {Place.BETWEEN}
    return Mention(runs, places, is_denied)
