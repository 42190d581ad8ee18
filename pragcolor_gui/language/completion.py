"""Completions for the word being typed at the end of a phrase."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pragcolor_gui.language.phrases import MAX_LENGTH
from pragcolor_gui.language.spelling import nearest_spellings
from pragcolor_gui.language.vocabulary import Vocabulary, Word, normalize
from pragcolor_gui.language.wording import comparative

_WORD = re.compile(r"[^\s,;+&/]+")
# "more dirty" and "very dirty" want the plain form; elsewhere "dirtier" reads better.
_WANTS_PLAIN_FORM = re.compile(r"\b(more|less|most|very|so|as|too|not|extremely)\s+$", re.I)
_SHORTEST_TYPO = 3


class Completion(NamedTuple):
    phrase: str  # the whole phrase, with its last word completed
    spelling: str  # that word as completed
    kind: str  # a key of SOURCES, or "grammar"


def complete(phrase: str, vocabulary: Vocabulary, limit: int = 8) -> list[Completion]:
    """Words that begin as the phrase's last word does, best attested first, then near misses."""
    starts = [match.start() for match in _WORD.finditer(phrase[: MAX_LENGTH + 1])]
    if not starts or len(phrase) > MAX_LENGTH or not _WORD.fullmatch(phrase[-1]):
        return []
    completions: dict[int, Completion] = {}
    # The last two words come first, so that "art d" finds "art deco".
    for start in starts[-2:]:
        head, typed = phrase[:start], normalize(phrase[start:])
        for spelling in matching_spellings(typed, vocabulary, forgiving=start == starts[-1]):
            row = vocabulary.offered[spelling]
            word = vocabulary[row]
            if _WANTS_PLAIN_FORM.search(head):
                spelling = word.text
            elif spelling != typed and _completes_as_comparative(word, typed):
                spelling = word.comparative
            completions.setdefault(row, Completion(head + spelling, spelling, word.source))
            if len(completions) == limit:
                return list(completions.values())
    return list(completions.values())


def _completes_as_comparative(word: Word, typed: str) -> bool:
    """Only a core word does, and only if its -er form reads well: "dirtier", not "goldener"."""
    reads_well = comparative(word) == word.comparative
    return bool(word.family) and reads_well and word.comparative.startswith(typed)


def matching_spellings(typed: str, vocabulary: Vocabulary, forgiving: bool) -> Iterator[str]:
    """Offered spellings for normalized text: itself, those that begin with it, then typos."""
    is_word = typed in vocabulary.offered
    # A short rare word ("dir", "pal") is more often the start of a common one.
    if is_word and (len(typed) > 3 or vocabulary[vocabulary.offered[typed]].family):
        yield typed
    looks_right = is_word
    for spelling, row in vocabulary.offered.items():
        if spelling.startswith(typed):
            looks_right = looks_right or bool(vocabulary[row].family)
            yield spelling
    if forgiving and not looks_right and len(typed) >= _SHORTEST_TYPO:
        yield from nearest_spellings(typed, vocabulary, limit=8)
