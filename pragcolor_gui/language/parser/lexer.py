"""From a phrase's text to terms: the longest known runs of words, each with its kind."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.language.directions import DIRECTIONS
from pragcolor_gui.language.english import english_words
from pragcolor_gui.language.grammar import (
    COLOR_FUNCTION,
    THINGS,
    Saying,
    grammar,
    is_topic,
    phrasal_verbs,
)
from pragcolor_gui.language.parser.shorthand import written_out
from pragcolor_gui.language.reading import VERY
from pragcolor_gui.language.terms import Kind
from pragcolor_gui.language.vocabulary import Vocabulary, normalize

_LONGEST_TERM = 6  # words
_NUMBER = r"(?:(?<![\w%])[+-])?\d*\.?\d+"
_TOKEN = re.compile(
    rf"(?P<COLOR>#\w+|{COLOR_FUNCTION}"
    r"|\b(?=[a-f]*\d)[\da-f]{6}\b)"
    r"|(?P<GRADE>\d*\.?\d+) ?(?::|to) ?1\b"
    rf"|(?P<PERCENT>{_NUMBER}) ?(?:%|per ?cent\b|pct\b)"
    rf"|(?P<ANGLE>{_NUMBER}) ?(?:°|deg(?:rees?)?\b)"
    r"|\d+\.\d+|[^\W_]+(?:'[^\W_]+)*|[&/+]|(?P<JOIN>[,;.!?:()—–…]|(?<= )-+ |--)"
)
_FULL_STOPS = ".!?"
_VERB_KINDS = (Kind.VERB, Kind.ADD, Kind.REMOVE, Kind.RAISE, Kind.LOWER, Kind.ASK)
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")


class Term(NamedTuple):
    kind: Kind
    text: str  # as typed, but normalized
    # A word's plain form, a degree, a share, a ratio, an operation or a color. All punctuation has
    # the text ",", and this is True for a full stop.
    value: Any = None


END = Term(Kind.JOIN, "")  # what stands beyond either end of a phrase


def text_of(terms: list[Term]) -> str:
    return " ".join(term.text for term in terms if term.text)


def lex(phrase: str, vocabulary: Vocabulary) -> list[Term]:
    found: list[Term] = []
    words: list[str] = []
    for match in _TOKEN.finditer(written_out(phrase)):
        if not match.lastgroup:
            words.append(normalize(match[0]))
            continue
        found += _terms(words, vocabulary)
        words = []
        kind = Kind[match.lastgroup]
        if kind is Kind.JOIN:
            found.append(Term(kind, ",", match[0] in _FULL_STOPS))
        else:
            read = parse_color if kind is Kind.COLOR else float
            found.append(Term(kind, match[0], read(match[match.lastgroup])))
    return found + _terms(words, vocabulary)


def find_word(text: str, vocabulary: Vocabulary) -> list[Term]:
    """A known word in any regular form: "dusty", "dustier", "dustiest", "dustiness"."""
    if (row := vocabulary.find(text)) is not None:
        plain = vocabulary[row].text
        return [Term(Kind.WORD if plain == text else Kind.COMPARATIVE, text, plain)]
    if text.endswith("est") and (found := find_word(text[:-3] + "er", vocabulary)):
        is_superlative = found[0].kind is Kind.COMPARATIVE
        return [Term(Kind.DEGREE, "", VERY), Term(Kind.WORD, text, found[0].value)] * is_superlative
    # People put -ier on any adjective in -y, whatever the dictionary says.
    for ending, plain_ending, kind in (
        ("ier", "y", Kind.COMPARATIVE), ("iness", "y", Kind.NOUN), ("ness", "", Kind.NOUN),
    ):  # fmt: skip
        plain = text.removesuffix(ending) + plain_ending
        if text.endswith(ending) and vocabulary.find(plain) is not None:
            return [Term(kind, text, plain)]
    return []


def _terms(words: list[str], vocabulary: Vocabulary) -> list[Term]:
    found: list[Term] = []
    particles: set[int] = set()  # the places of those that a verb has claimed
    at = 0
    while at < len(words):
        length, here = _longest(words[at : at + _LONGEST_TERM], vocabulary)
        if at in particles:
            length, here = 1, [Term(Kind.FILLER, words[at])]
        elif words[at] in THINGS and found and found[-1].kind is Kind.THE:
            length, here = 1, [Term(Kind.WORD, words[at], words[at])]  # "make the *sky* blue"
        elif (phrasal := _phrasal(words, at)) and (length == 1 or at + length <= phrasal[0]):
            particles.add(phrasal[0])
            length, here = 1, _said_as(words[at], phrasal[1], vocabulary)
        found += here
        at += length
    return found


def _longest(words: list[str], vocabulary: Vocabulary) -> tuple[int, list[Term]]:
    for length in range(len(words), 0, -1):
        text = " ".join(words[:length])
        entry, known = grammar().get(text), find_word(text, vocabulary)
        if known and vocabulary.is_team_word(known[-1].value):
            return length, known
        if isinstance(entry, Saying):
            return length, _said_as(text, entry, vocabulary)
        if entry:
            return length, [Term(entry[0], text, entry[1])]
        if length == 1 and is_topic(text):  # "Supplier" is no comparative.
            return 1, [Term(Kind.WORD, text, text)]
        # "darker blue" is also a name in the survey, but it asks for a change.
        first = find_word(words[0], vocabulary) if known and length > 1 else []
        if known and not (first and first[0].kind is Kind.COMPARATIVE):
            return length, known
    for stem in _stems(text):
        entry = grammar().get(stem)
        if isinstance(entry, tuple) and entry[0] in _VERB_KINDS:
            return 1, [Term(entry[0], text, entry[1])]
    for shortened in (_DRAWN_OUT.sub(r"\1\1", text), _DRAWN_OUT.sub(r"\1", text)):  # "sooo"
        if shortened != text and (shortened in grammar() or shortened in DIRECTIONS):
            return _longest([shortened], vocabulary)
    if text.startswith("un") and text[2:] in DIRECTIONS:  # "unmuddy it"
        return 1, [Term(Kind.LESS, ""), Term(Kind.WORD, text, text[2:])]
    if text.endswith("ier") and (plain := f"{text[:-3]}y") in english_words():
        return 1, [Term(Kind.COMPARATIVE, text, plain)]
    if text.replace(".", "").isdecimal():
        return 1, [Term(Kind.NUMBER, text, float(text))]
    return 1, [Term(Kind.WORD, text, text)]


def _said_as(text: str, plainer: str, vocabulary: Vocabulary) -> list[Term]:
    """The plainer words' terms, which between them keep the text that was typed."""
    first, *others = lex(plainer, vocabulary)
    silent = (term if term.kind is Kind.PREPOSITION else term._replace(text="") for term in others)
    return [first._replace(text=text), *silent]


def _phrasal(words: list[str], at: int) -> tuple[int, str] | None:
    """If a phrasal verb begins here, the place of its particle, and what the two say."""
    for stem in (words[at], *_stems(words[at])):
        if endings := phrasal_verbs().get(stem):
            for later in range(at + 1, len(words)):
                if said := endings.get(words[later]):
                    # "Wash it out" says "washed out", which must not say itself in turn.
                    return None if said == " ".join(words[at : later + 1]) else (later, said)
                # In "get washed out", the particle is another verb's.
                is_verb = any(each in phrasal_verbs() for each in _stems(words[later]))
                if is_verb or words[later] in ("and", "but", "then", "so", "like", "with"):
                    break
    return None


def _stems(word: str) -> Iterator[str]:
    """What a form in -ing or -ed may have been made from."""
    if (stem := re.sub(r"(?<=\w\w)(ing|ed)$", "", word)) != word:
        yield from (stem, stem + "e", stem[:-1])
