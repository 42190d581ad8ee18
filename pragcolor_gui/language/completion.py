"""Completions for the end of a phrase: words, and the grammar around them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pragcolor_gui.language.english import is_english
from pragcolor_gui.language.grammar import grammar
from pragcolor_gui.language.meanings import is_offerable
from pragcolor_gui.language.phrases import MAX_LENGTH
from pragcolor_gui.language.spelling import nearest_spellings
from pragcolor_gui.language.terms import Kind
from pragcolor_gui.language.vocabulary import Vocabulary, Word, normalize
from pragcolor_gui.language.wording import comparative

GRAMMAR = "grammar"

# Whole ways of saying things, offered as soon as their beginning is typed.
_PATTERNS = (
    "too dark", "too light", "too bright", "too dull", "too warm", "too cold",
    "not warm enough", "not bright enough", "not so bright",
    "a bit darker", "a bit lighter", "a bit warmer", "slightly darker", "slightly lighter",
    "much darker", "much lighter", "less saturated", "less bright",
    "more like wet sand", "more contrast", "more accessible", "like a sunset", "like wet sand",
    "same hue", "same lightness", "same saturation",
    "keep the hue", "keep the lightness", "keep the saturation",
    "but keep the hue", "but keep the lightness", "but not bluer", "but still vibrant",
    "AA on white", "AA on black", "AAA on white", "AAA on black",
    "still AA on white", "readable on white", "readable on black",
    "closer to white", "closer to black", "halfway to white", "halfway to black", "halfway to gray",
    "grayscale", "inverted", "complementary", "dark mode", "light mode",
    "tone it down", "make it pop", "warm it up", "cool it down",
    "the greens dustier", "the background darker", "the shadows cooler", "the highlights warmer",
    "except skin tones", "except the background",
)  # fmt: skip
_AMOUNTS = ("lighter", "darker", "more saturated", "less saturated")

_WORD = re.compile(r"[^\s,;+&/]+")
_ENDS_IN_AMOUNT = re.compile(r"\d% ?$")
# "more dirty" and "very dirty" want the plain form; elsewhere "dirtier" reads better.
_WANTS_PLAIN_FORM = re.compile(
    r"\b(more|less|most|very|so|as|too|not|no|extremely|like( an?| the)?|to|on|of|still)\s+$", re.I
)
_SHORTEST_TYPO = 3
_SHORT = len("not ")
_LONGEST_PATTERN = 4  # words
_WORDS_FIRST = 4  # and then the patterns, so that a list of eight has room for both


class Completion(NamedTuple):
    phrase: str  # the whole phrase, with its end completed
    spelling: str  # that end, as completed
    kind: str  # a key of SOURCES, or GRAMMAR


def complete(phrase: str, vocabulary: Vocabulary) -> Iterator[Completion]:
    """Best first: what goes on from several words, then words, then other grammar, then typos."""
    starts = [match.start() for match in _WORD.finditer(phrase[: MAX_LENGTH + 1])]
    if not starts or len(phrase) > MAX_LENGTH:
        return
    if _ENDS_IN_AMOUNT.search(phrase):
        yield from (Completion(f"{phrase.rstrip()} {end}", end, GRAMMAR) for end in _AMOUNTS)
        return
    seen = set()
    for key, completion in _in_order(phrase, starts, vocabulary):
        if key not in seen and completion.phrase not in seen:
            seen |= {key, completion.phrase}
            yield completion


def _in_order(
    phrase: str, starts: list[int], vocabulary: Vocabulary
) -> Iterator[tuple[str, Completion]]:
    """Each completion, after a key that it shares with the other forms of its word."""
    patterns = [
        (pattern, Completion(phrase[:start] + pattern, pattern, GRAMMAR))
        for start in starts[-_LONGEST_PATTERN:]
        if _may_begin_remark(phrase[:start])
        for pattern in _PATTERNS
        if pattern.lower().startswith(phrase[start:].lower())
    ]
    last = normalize(phrase[starts[-1] :])
    if not _WORD.fullmatch(phrase[-1]):
        # After a space, only what cannot stand alone goes on: "too ", but not "dark ".
        yield from patterns if last in grammar() else ()
        return
    words = _words(phrase, starts, vocabulary, forgiving=not patterns)
    # "Keep the l" is well on its way to a pattern, where "not w" may go anywhere.
    begun = [each for each in patterns if len(each[1].phrase) - len(each[0]) < starts[-1] - _SHORT]
    if last not in grammar() and last not in vocabulary.offered:
        yield from begun
    if last in grammar():
        # A finished word comes first, so that accepting "tone it down" never makes it "downy".
        yield last, Completion(phrase, last, GRAMMAR)
    else:
        first = list(islice(words, _WORDS_FIRST))
        found = (vocabulary[vocabulary.offered[text]] for text, _ in first)
        is_unlisted = last not in vocabulary.offered and not any(word.family for word in found)
        if first and is_unlisted and len(last) > _SHORTEST_TYPO and is_english(last):
            yield last, Completion(phrase, last, "guess")
        yield from first
    yield from patterns
    yield from words


def _may_begin_remark(head: str) -> bool:
    """After "darker", "but" or "make it", and not after "more" or "a"."""
    if not (words := head.split()):
        return True
    entry = grammar().get(normalize(words[-1]))
    return not isinstance(entry, tuple) or entry[0] in (Kind.JOIN, Kind.IT, Kind.IS, Kind.VERB)


def _words(
    phrase: str, starts: list[int], vocabulary: Vocabulary, forgiving: bool
) -> Iterator[tuple[str, Completion]]:
    # The last two words come first, so that "art d" finds "art deco".
    for start in starts[-2:]:
        head, typed = phrase[:start], normalize(phrase[start:])
        for spelling in matching_spellings(typed, vocabulary, forgiving and start == starts[-1]):
            word = vocabulary[vocabulary.offered[spelling]]
            if spelling != typed and _WANTS_PLAIN_FORM.search(head):
                spelling = word.text
            elif spelling != typed and _completes_as_comparative(word, typed):
                spelling = word.comparative
            yield word.text, Completion(head + spelling, spelling, word.source)


def _completes_as_comparative(word: Word, typed: str) -> bool:
    """Only a core word does, and only if its -er form reads well: "dirtier", not "goldener"."""
    reads_well = comparative(word) == word.comparative
    return bool(word.family) and reads_well and word.comparative.startswith(typed)


def matching_spellings(typed: str, vocabulary: Vocabulary, forgiving: bool) -> Iterator[str]:
    """Offered spellings for normalized text: itself, those that begin with it, then typos."""
    matches = _matches(typed, vocabulary, forgiving)
    return (each for each in matches if is_offerable(vocabulary[vocabulary.offered[each]].text))


def _matches(typed: str, vocabulary: Vocabulary, forgiving: bool) -> Iterator[str]:
    is_word = typed in vocabulary.offered
    # A short rare word ("dir", "pal") is more often the start of a common one.
    if is_word and (len(typed) > 3 or vocabulary[vocabulary.offered[typed]].family):
        yield typed
    looks_right = is_word
    for spelling, row in vocabulary.offered.items():
        if spelling.startswith(typed):
            looks_right = looks_right or bool(vocabulary[row].family)
            yield spelling
    if forgiving and not looks_right and len(typed) >= _SHORTEST_TYPO and not is_english(typed):
        yield from nearest_spellings(typed, vocabulary.offered, limit=8)
