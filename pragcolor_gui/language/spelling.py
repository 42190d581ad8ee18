"""The known spellings nearest to a mistyped one."""

from collections.abc import Iterable

from pragcolor_gui.language.lexer import grammar
from pragcolor_gui.language.people import is_crude, resembles_people_word
from pragcolor_gui.language.vocabulary import Vocabulary

_TWO_SLIPS = 6  # letters, from which a word may be two slips away and still be recognized


def nearest_spellings(text: str, spellings: Iterable[str], limit: int) -> list[str]:
    """Those within a slip or two of `text`: nearest first, then in their own order."""
    from rapidfuzz import distance, process  # Only a typo pays for this import.

    slips = 1 if len(text) < _TWO_SLIPS else 2
    matches = process.extract(
        text, list(spellings), scorer=distance.OSA.distance, score_cutoff=slips, limit=limit
    )
    nearest = [spelling for spelling, _, _ in matches if not is_crude(spelling)]
    return [] if resembles_people_word(text, nearest) else nearest


def corrections_for(typo: str, vocabulary: Vocabulary) -> list[str]:
    """Among the words on offer and those of the grammar."""
    return nearest_spellings(typo, {**vocabulary.offered, **grammar()}, limit=3)
