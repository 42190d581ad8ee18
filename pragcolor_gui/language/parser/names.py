"""People's names in a message, many of which are colors too: "Thanks *Amber*"."""

import re

from pragcolor_gui.language import small_talk
from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.english import is_english
from pragcolor_gui.language.grammar import COLOR_WORDS, listed
from pragcolor_gui.language.parser.lexer import END, Term
from pragcolor_gui.language.parser.remarks import HEADS
from pragcolor_gui.language.spelling import may_be_typo
from pragcolor_gui.language.terms import Kind as K
from pragcolor_gui.language.vocabulary import Vocabulary, normalize

_GREETINGS, _SIGN_OFFS = listed(small_talk.GREETINGS), listed(small_talk.SIGN_OFFS)
_REPORTS, _CHEERS = listed(small_talk.REPORTS), listed(small_talk.CHEERS)
_COURTESIES = _GREETINGS | _SIGN_OFFS
_TITLES = ("mr", "mrs", "ms", "miss", "dr")
_ONLY_PEOPLE_DO = ("wants", "wanted", "prefers", "hates")


def without_names(terms: list[Term], phrase: str, vocabulary: Vocabulary) -> list[Term]:
    """Leave out names and cheers: "*Cool*, thanks *Amber*, *Dave* says it is too dark"."""
    capitalized = {normalize(word) for word in re.findall(r"\b[A-Z][a-z]+\b", phrase)}
    padded = [END, END, *terms, END, END]

    def is_strange(word: str) -> bool:
        is_known = is_english(word) or vocabulary.find(word) is not None
        return not (is_known or may_be_typo(word, vocabulary))

    def is_name(at: int) -> bool:
        earlier, before, term, after, later = padded[at : at + 5]
        is_first, is_last = before.kind is K.JOIN, after.kind is K.JOIN
        if term.text in _CHEERS and before is END and after.text == ",":
            return later.kind in (K.FILLER, K.ASK, K.PRAISE, K.ONLY, K.IS)
        if before.text in _TITLES or term.text in _TITLES:
            following = later if term.text in _TITLES else after  # not "Dr Pepper *red*"
            return term.text in capitalized and following.kind is not K.WORD
        if term.kind is not K.WORD or term.value in DIRECTED:
            return False
        follows_courtesy = earlier.text in _COURTESIES and before.text == "," and not before.value
        is_addressed = before.text in _GREETINGS or (follows_courtesy and term.text in capitalized)
        is_signed = earlier.text in _SIGN_OFFS and before.text == "," and later is END
        is_quoted = (is_first or before.kind is K.THE) and after.text in _REPORTS
        is_stranger = term.text in capitalized and after.text not in COLOR_WORDS
        return (
            (is_addressed and is_last)
            or is_signed
            or is_quoted
            or (is_first and after.text in _ONLY_PEOPLE_DO)
            or (is_first and is_stranger and is_strange(term.text))
        )

    others = [term for at, term in enumerate(terms) if not is_name(at)]
    return others if any(term.kind in HEADS for term in others) else terms
