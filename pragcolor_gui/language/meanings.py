"""What the model makes of a description, or why it makes nothing of it."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.english import english_words, foreign_words
from pragcolor_gui.language.grammar import COLOR_WORDS, grammar, listed
from pragcolor_gui.language.people import SKIN_SCOPES, is_crude, refuse_as_meaning
from pragcolor_gui.language.reading import Lexicon, Part
from pragcolor_gui.language.spelling import corrections_for, is_slip
from pragcolor_gui.language.vocabulary import Meaning, normalize

_NOT_COLOR = listed(idioms.NOT_COLOR)
_FOREIGN = listed(idioms.FOREIGN)


class UnknownWordError(PragColorError):
    def __init__(self, message: str, word: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.word = word
        self.suggestions = list(suggestions)
        self.corrections: tuple[str, ...] = ()  # the whole phrase, with each suggestion in place

    def correct(self, phrase: str) -> None:
        typo = re.compile(rf"(?<!\w){re.escape(self.word)}(?!\w)", re.IGNORECASE)
        text = phrase if typo.search(phrase) else normalize(phrase)
        self.corrections = tuple(typo.sub(new, text, count=1) for new in self.suggestions)


def is_full_name(span: str, lexicon: Lexicon) -> bool:
    """Such as "burnt orange". One word is a direction, as "red" is, and so is a team's term."""
    is_name = " " in span and (span.split()[-1] in COLOR_WORDS or lexicon.is_color_name(span))
    return is_name and not lexicon.vocabulary.is_team_word(span)


@cache
def is_offerable(word: str) -> bool:
    """Whatever a model lists, it may not offer a word for people, or one that reads as grammar."""
    return not (word in grammar() or word in _NOT_COLOR or is_crude(word))


def meanings(span: str, lexicon: Lexicon, whole: bool = False) -> list[Meaning]:
    """One meaning for the whole span, unless it only lists qualities, as "soft warm" does."""
    refuse_as_meaning(span)
    vocabulary = lexicon.vocabulary
    if span in _NOT_COLOR and not vocabulary.is_team_word(span):
        raise UnknownWordError(f"{quoted(span)} is not about hue, lightness or saturation.", span)
    if vocabulary.find(span) is not None and (meaning := lexicon.meaning(span, whole)):
        return [meaning]
    words = span.split()
    unknown = [word for word in words if vocabulary.find(word) is None]
    strange = [word for word in foreign_words(span) if vocabulary.find(word) is None]
    coined = [word for word in unknown if word.isalpha() and word not in english_words()]
    if typo := next(chain(strange, filter(is_slip, coined)), None):
        raise _misspelled(typo, lexicon)
    each = [] if unknown else [found for word in words if (found := lexicon.meaning(word))]
    is_list = all(found.text in DIRECTED for found in each)
    if each and is_list and not whole:
        return each
    if meaning := lexicon.meaning(span, whole):
        return [meaning]
    if each:  # A model without an encoder reads word by word.
        return each
    raise UnknownWordError(
        f"This model finds no color in {quoted(span)}. "
        "Try a word such as dusty, or say what it should look like.",
        span,
    )


def part(typed: str, lexicon: Lexicon) -> Part:
    """Its words may be anything, since they may be a swatch's name."""
    is_plural = typed.endswith("s") and not typed.endswith(("ss", "us", "skies", "leaves"))
    text = typed[:-1] if is_plural else typed
    is_english = typed not in SKIN_SCOPES and not foreign_words(text)
    return Part(text, lexicon.meaning(text) if is_english else None, typed)


def refuse_other_language(words: Sequence[str], lexicon: Lexicon) -> None:
    """One such word is enough, unless it is a color's name in English too, as "rouge" is."""
    foreign = [word for word in words if word in _FOREIGN]
    if any(lexicon.vocabulary.find(word) is None and foreign_words(word) for word in foreign):
        raise _not_english(foreign[0])


def _misspelled(word: str, lexicon: Lexicon) -> UnknownWordError:
    if not (suggestions := corrections_for(word, lexicon.vocabulary)):
        return _not_english(word)
    message = f"This model does not know the word {quoted(word)}."
    return UnknownWordError(
        f"{message} Did you mean {' or '.join(suggestions)}?", word, suggestions
    )


def _not_english(word: str) -> UnknownWordError:
    return UnknownWordError(
        f"This model does not know the word {quoted(word)}, and reads English only. "
        "Try a word such as dusty, warmer or pale.",
        word,
    )
