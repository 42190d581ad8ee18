"""The known spellings nearest to a mistyped one."""

from collections.abc import Iterable
from functools import cache

from pragcolor_gui.language.grammar import grammar
from pragcolor_gui.language.people import is_crude, resembles_people_word
from pragcolor_gui.language.terms import Kind
from pragcolor_gui.language.vocabulary import Vocabulary

_TWO_SLIPS = 6  # letters, from which a word may be two slips away and still be recognized


def nearest_spellings(text: str, spellings: Iterable[str], limit: int, slips: int = 2) -> list[str]:
    """The nearest, in their own order, if they lie within a slip or two of `text`."""
    from rapidfuzz import distance, process  # Only a typo pays for this import.

    slips = 1 if len(text) < _TWO_SLIPS else slips
    matches = process.extract(
        text, list(spellings), scorer=distance.OSA.distance, score_cutoff=slips, limit=limit
    )
    nearest = [each for each, slips, _ in matches if slips == matches[0][1] and not is_crude(each)]
    return [] if resembles_people_word(text, nearest) else nearest


def corrections_for(typo: str, vocabulary: Vocabulary) -> list[str]:
    """Among the words on offer and those of the grammar."""
    return nearest_spellings(typo, {**vocabulary.offered, **_grammar_words()}, limit=3)


def is_slip(coinage: str) -> bool:
    """ "Slighty" and "dustyy" are formed as "oceany" is, but nobody means them."""
    return coinage.endswith("yy") or bool(nearest_spellings(coinage, _grammar_words(), 1, slips=1))


def may_be_typo(word: str, vocabulary: Vocabulary) -> bool:
    """Whether a word of the core, or of the grammar, may have been meant."""
    rows = map(vocabulary.find, corrections_for(word, vocabulary))
    return len(word) > 3 and any(row is None or vocabulary[row].family for row in rows)


@cache
def _grammar_words() -> dict[str, None]:
    """Those that make a difference to a phrase."""
    words = (text for text, entry in grammar().items() if entry[0] is not Kind.FILLER)
    return dict.fromkeys(word for word in words if word.isalpha() and len(word) > 2)
