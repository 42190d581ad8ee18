"""Phrases such as "darker and a bit warmer", read as steps to apply in order."""

import math
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.reading import (
    LESS,
    PLAIN,
    SLIGHTLY,
    VERY,
    Clause,
    Lexicon,
    Reading,
    Step,
)
from pragcolor_gui.language.spelling import nearest_spellings
from pragcolor_gui.language.vocabulary import Vocabulary, normalize

MAX_LENGTH = 200
MAX_STEPS = 8

_MAX_DEGREE = 3.0

# What each adverb multiplies the next word's degree by.
_ADVERBS = {
    adverb: factor
    for factor, adverbs in {
        0.25: "barely, hardly, very slightly, ever so slightly, a tiny bit, a hair",
        SLIGHTLY: "slightly, a bit, bit, a little, little, a little bit, a touch, a tad, "
        "a shade, a hint of, a touch of, a bit of, faintly, subtly, mildly",
        0.75: "somewhat, fairly, rather, moderately, kind of, sort of, kinda",
        PLAIN: "more, just",
        1.25: "quite, even",
        VERY: "very, much, a lot, lots, far, way, really, super, most, considerably, "
        "significantly, quite a bit",
        2.4: "extremely, ultra",
        LESS: "less, not so, not as, not too, not",
    }.items()
    for adverb in adverbs.split(", ")
}
_JOINERS = {",", ";", "+", "&", "/", "and", "but", "then", "yet", "also", "with", "make it"}
_LONGEST_TERM = 4  # words
_TOKEN = re.compile(r"[,;+&/]|[^\s,;+&/]+")


class _Step(NamedTuple):
    row: int  # in the model's vocabulary
    degree: float = PLAIN  # negative for "less"


class UnknownWordError(PragColorError):
    def __init__(self, word: str, vocabulary: Vocabulary, phrase: str) -> None:
        self.word = word
        self.suggestions = nearest_spellings(word, vocabulary, limit=3)
        self.corrections = tuple(
            normalize(phrase).replace(word, new, 1) for new in self.suggestions
        )
        remedy = (
            f"Did you mean {' or '.join(self.suggestions)}?"
            if self.suggestions
            else "Try a word such as dusty, warmer or pale."
        )
        super().__init__(f"This model does not know the word {quoted(word)}. {remedy}")


def read_phrase(phrase: str, lexicon: Lexicon) -> Reading:
    vocabulary = lexicon.vocabulary
    if len(phrase) > MAX_LENGTH:
        raise PragColorError(f"The phrase is longer than {MAX_LENGTH} characters. Shorten it.")
    steps: list[Step] = []
    adverbs: list[str] = []
    for term in _terms(normalize(phrase).strip(" .!\"'“”‘"), vocabulary):
        if term in _ADVERBS:
            adverbs.append(term)
        elif term not in _JOINERS:
            step = find_word(term, vocabulary)
            if step is None:
                raise UnknownWordError(term, vocabulary, phrase)
            degree = math.prod((_ADVERBS[adverb] for adverb in adverbs), start=step.degree)
            meaning = lexicon.meaning(vocabulary[step.row].text)
            assert meaning
            steps.append(Step(meaning, max(-_MAX_DEGREE, min(degree, _MAX_DEGREE))))
            adverbs = []
    if adverbs:
        raise PragColorError(f"{quoted(' '.join(adverbs))} needs a word after it, such as dusty.")
    if not steps:
        raise PragColorError("The phrase is empty. Try a word such as dusty, warmer or pale.")
    if len(steps) > MAX_STEPS:
        raise PragColorError(f"The phrase has more than {MAX_STEPS} modifiers. Use fewer.")
    return Reading((Clause(tuple(steps)),), tuple(step.meaning.text for step in steps))


def find_word(term: str, vocabulary: Vocabulary) -> _Step | None:
    """A normalized word in any regular form: "dusty", "dustier", "dustiest"."""
    if (row := vocabulary.find(term)) is not None:
        return _Step(row)
    if term.endswith("est") and (row := vocabulary.find(term[:-3] + "er")) is not None:
        return _Step(row, VERY) if vocabulary[row].comparative == term[:-3] + "er" else None
    # People put -ier on any adjective in -y, whatever the dictionary says.
    if term.endswith("ier") and (row := vocabulary.find(term[:-3] + "y")) is not None:
        return _Step(row)
    return None


def is_grammar(term: str) -> bool:
    """Whether a term is an adverb or a joiner, which no vocabulary word can be."""
    return term in _ADVERBS or term in _JOINERS


def split_degree(modifier: str) -> tuple[float, str]:
    """The degree and the word of one modifier, known or not: 0.5 and "acme" for "a bit acme"."""
    terms = list(_terms(normalize(modifier), Vocabulary([])))
    adverbs = list(takewhile(_ADVERBS.__contains__, terms))
    parts = terms[len(adverbs) :]
    word = " ".join(parts)
    is_one_term = 0 < len(parts) <= _LONGEST_TERM and not any(map(is_grammar, parts))
    if not (is_one_term and word.isprintable() and len(modifier) <= MAX_LENGTH):
        raise PragColorError(
            f"{quoted(modifier)} is not one modifier, such as dusty or a bit warmer."
        )
    return math.prod(_ADVERBS[adverb] for adverb in adverbs), word


def _terms(text: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Split into known terms, longest first, so that "a bit" and "art deco" stay whole."""
    tokens = _TOKEN.findall(text)
    while tokens:
        for length in range(min(len(tokens), _LONGEST_TERM), 0, -1):
            term = " ".join(tokens[:length])
            if length == 1 or is_grammar(term) or vocabulary.find(term) is not None:
                break
        yield term
        del tokens[:length]
