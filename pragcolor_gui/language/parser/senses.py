"""Words whose part in a phrase depends on their neighbors: "*pretty* dark", "way *to* dark"."""

from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.grammar import COLOR_WORDS, COMPLIMENTS, THINGS, entries
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.remarks import HEADS
from pragcolor_gui.language.terms import Kind as K

_LEVELS = dict.fromkeys(entries(idioms.HIGH), K.UP) | dict.fromkeys(entries(idioms.LOW), K.DOWN)
_AFTER_SUBJECT = (K.COMPARATIVE, K.DEGREE, K.MUCH, K.PERCENT, K.MORE, K.LESS, K.TOO, K.IS, K.ASK)
_REQUESTING = (K.ASK, K.MORE, K.LESS, K.COMPARATIVE, K.VERB)
_MEASURES = (K.HUE, K.NOUN, K.CONTRAST)


def other_sense(earlier: list[Term], rest: list[Term]) -> list[Term]:
    """What the first of `rest` is, if its neighbors give it another sense than its own."""
    before, (term, after, *_) = earlier[-1], rest
    text = term.text
    if text in THINGS and (_is_part(term, before, after) or _is_bare_subject(before, rest)):
        return [Term(K.PART, text)]
    if text in COMPLIMENTS and _is_conceded(before, rest[1:]):
        return [Term(K.PRAISE, text)]
    if text == "opposite" and after.text == "of" and rest[2].kind is K.WORD:
        return [Term(K.MUCH, ""), Term(K.LESS, text)]
    if text == "so" and before.kind in (K.WORD, K.PART) and after.kind in _REQUESTING:
        return [Term(K.JOIN, ",")]  # "it clashes with the photos *so* go darker"
    if text == "pretty" and after.kind in (K.WORD, K.MUCH):
        return [Term(K.DEGREE, text, 0.75)]
    if text == "to" and _is_misspelled_too(before, after):
        return [Term(K.TOO, text)]
    if text == "off" and before.kind is K.PERCENT:  # "take 10% off the saturation"
        return [Term(K.LESS, text)]
    if text == "its" and after.kind in (*_MEASURES, K.EXACT):
        return [Term(K.THE, text)]
    if text in _LEVELS and _follows_measure(earlier):
        return [Term(_LEVELS[text], text)]
    if _is_idle_adverb(term, after):
        return [Term(K.FILLER, text)]
    return []


def _is_part(term: Term, before: Term, after: Term) -> bool:
    """Not in "the sky at dusk", or "our brand blue"."""
    if term.text == "brand" and after.text in COLOR_WORDS:
        return False
    return before.kind in (K.THE, K.COMPARATIVE, K.VERB) and after.kind is not K.PREPOSITION


def _is_bare_subject(before: Term, rest: list[Term]) -> bool:
    """A part needs no "the" before a change: "*sky* bluer", "*brand color* a bit darker"."""
    is_longer = rest[1].kind is K.HUSK or rest[1].text in THINGS | COLOR_WORDS
    after = rest[2 if is_longer else 1]
    return before.kind is K.JOIN and after.kind in _AFTER_SUBJECT and not after.text.endswith("ing")


def _is_conceded(before: Term, rest: list[Term]) -> bool:
    """ "*Nice* blue, but too dark" and "lightness *ok*, but warmer" praise what is there."""
    if before.kind in _MEASURES:
        return rest[0].kind is K.JOIN
    is_quality = rest[0].kind in _MEASURES or rest[0].text in COLOR_WORDS
    goes_on = rest[1].kind is K.JOIN and any(term.kind in HEADS for term in rest[2:])
    return before.kind is K.JOIN and is_quality and goes_on


def _is_misspelled_too(before: Term, after: Term) -> bool:
    """As in "way to dark". "To white" and "from light to dark" may be meant as they are."""
    is_quality = after.text in DIRECTED and after.text not in COLOR_WORDS
    may_lead = before.kind in (K.JOIN, K.DEGREE, K.MUCH, K.IS, K.STILL, K.NOT, K.FILLER)
    return may_lead and (is_quality or after.kind is K.MUCH)


def _follows_measure(joined: list[Term]) -> bool:
    """After "the warmth is too"."""
    said = [term.kind for term in joined if term.kind not in (K.DEGREE, K.TOO, K.NOT, K.FILLER)]
    return said[-2:] in ([K.NOUN, K.IS], [K.CONTRAST, K.IS])


def _is_idle_adverb(term: Term, after: Term) -> bool:
    """As in "deliciously warm". "Pearly white" has none."""
    is_adverb = term.kind is K.WORD and term.text.endswith(
        ("ously", "fully", "ngly", "ally", "tly", "ably", "ibly")
    )
    return is_adverb and term.text != "ghostly" and after.kind in (K.WORD, K.COMPARATIVE, K.TOO)
