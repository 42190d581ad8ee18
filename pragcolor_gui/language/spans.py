"""Joining the terms that make one description, one part of a palette, or one background."""

from pragcolor_gui.color.contrast import WHITE
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTIONS, HUES
from pragcolor_gui.language.lexer import COLOR_WORDS, THINGS, Term, entries
from pragcolor_gui.language.reading import NEAR_BLACK
from pragcolor_gui.language.terms import Kind as K

ABOUT_CONTRAST = frozenset({K.CONTRAST, K.READABLE, K.GRADE})

_GROUNDS, _PLACES = frozenset(entries(idioms.GROUNDS)), frozenset(entries(idioms.PLACES))
_LEVELS = dict.fromkeys(entries(idioms.HIGH), K.UP) | dict.fromkeys(entries(idioms.LOW), K.DOWN)
_QUALITIES = frozenset({"warm", "cool", *entries(idioms.VIRTUES)})
_ON = ("on", "against", "over", "onto", "vs", "versus", "behind")
_SHADES = {"dark": NEAR_BLACK, "near black": NEAR_BLACK, "light": WHITE}

# Listed words that are ordinary ones inside a description: "fresh *cut* grass", "fruit *punch*".
_ORDINARY = frozenset({K.WORD, K.NUMBER, K.VERB, K.NOUN, K.REMOVE, K.ADD, K.RAISE, K.LOWER})
# After "like", a description runs on to one of these.
_AFTER_LIKENESS = ABOUT_CONTRAST | {
    K.JOIN, K.COMPARATIVE, K.COLOR, K.EXACT, K.PERCENT, K.ANGLE, K.SHARE, K.MORE, K.LESS, K.TOO,
    K.NOT, K.NO, K.KEEP, K.EXCEPT, K.THAN, K.BECAUSE, K.GROUND, K.ENOUGH, K.TOWARD, K.HUE,
}  # fmt: skip
_END = Term(K.JOIN, "")


def named_color(text: str) -> Color | None:
    if not text.strip("abcdef"):  # "faded" is no hex code, and "bed" is not one here.
        return None
    try:
        return parse_color(text)
    except PragColorError:
        return None


def join_spans(terms: list[Term]) -> list[Term]:
    """The terms, with each description as one WORD, and each background as one GROUND."""
    terms = [*_with_grounds(terms), _END, _END, _END]
    is_measured = any(term.kind in (K.NOUN, K.CONTRAST) for term in terms)
    joined: list[Term] = [_END]
    at = 0
    while terms[at] is not _END:
        term, before, after = terms[at], joined[-1], terms[at + 1]
        end = at + 1
        if term.kind in (K.LIKE, K.TOWARD, K.AWAY) and (found := _likeness(terms, at + 1)):
            start, end = found
            # In "closer to our blue (#1a73e8)", the value says it all.
            value = end + (terms[end].kind is K.HUSK or terms[end].text == ",")
            if terms[value].kind is K.COLOR:
                start, end = value, value + 1
            joined += [term, _joined(terms[start:end])]
        elif term.text in THINGS and _is_part(term, before, after):
            joined.append(Term(K.PART, term.text))
        elif term.text == "pretty" and after.kind in (K.WORD, K.MUCH):
            joined.append(Term(K.DEGREE, term.text, 0.75))
        elif term.text == "to" and _is_misspelled_too(before, after):
            joined.append(Term(K.TOO, term.text))
        elif term.text == "off" and before.kind is K.PERCENT:  # "take 10% off the saturation"
            joined.append(Term(K.LESS, term.text))
        elif term.text == "its" and after.kind in (K.NOUN, K.HUE, K.EXACT, K.CONTRAST):
            joined.append(Term(K.THE, term.text))
        elif term.kind is K.WORD and after.kind is K.NUMBER and after.value % 50 == 0:
            end += 1
            joined.append(Term(K.PART, f"{term.text} {after.text}"))  # "blue 500"
        elif term.text in _LEVELS and _follows_measure(joined):
            joined.append(Term(_LEVELS[term.text], term.text))
        elif _is_idle_adverb(term, after):
            joined.append(Term(K.FILLER, term.text))
        elif term.kind is K.WORD or (
            term.text in ("high", "low") and after.kind is K.WORD and not is_measured
        ):
            end = _description_end(terms, at)
            joined.append(_joined(terms[at:end]))
        else:
            joined.append(term)
        at = end
    return joined[1:]


def _is_part(term: Term, before: Term, after: Term) -> bool:
    """Not in "the sky at dusk", or "our brand blue"."""
    if term.text == "brand" and after.text in COLOR_WORDS:
        return False
    return before.kind in (K.THE, K.COMPARATIVE, K.VERB) and after.kind is not K.PREPOSITION


def _is_misspelled_too(before: Term, after: Term) -> bool:
    """As in "way to dark". "To white" and "from light to dark" may be meant as they are."""
    is_quality = (after.text in DIRECTIONS or after.text in HUES) and after.text not in COLOR_WORDS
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


def _joined(terms: list[Term]) -> Term:
    if len(terms) == 1 and terms[0].kind in (K.WORD, K.NOUN, K.COLOR):
        return terms[0]._replace(kind=K.WORD) if terms[0].kind is K.NOUN else terms[0]
    text = " ".join(term.text for term in terms if term.text)
    return Term(K.WORD, text, text)


def _description_end(terms: list[Term], start: int) -> int:
    """A description with no "like" before it is only words, and prepositions between them."""
    end = start + 1
    while True:
        term, after = terms[end], terms[end + 1]
        has_object = after.kind in (K.IT, K.THE, K.A, K.DEGREE, K.MORE, K.PERCENT, K.PART)
        if term.kind is K.WORD or (term.kind in _ORDINARY and not has_object):
            end += 1
            continue
        links = term.kind is K.PREPOSITION and term.text not in ("with", "for", "to", "into")
        noun = end + 1 + (after.kind in (K.A, K.THE))
        is_plain_word = end == start + 1 and terms[start].value in DIRECTIONS
        if not links or is_plain_word or terms[noun].kind is not K.WORD:
            return end
        end = noun + 1


def _likeness(terms: list[Term], start: int) -> tuple[int, int] | None:
    """Where the description after "like" begins and ends."""
    while terms[start].kind in (K.A, K.THE, K.IS, K.IT, K.FILLER, K.HUSK, K.PREPOSITION):
        start += 1
    end = last = start
    while not _ends_likeness(terms, end):
        end += 1
        if terms[end - 1].kind in _ORDINARY or terms[end - 1].kind in (K.PART, K.UP, K.DOWN):
            last = end
    return (start, last) if last > start else None


def _ends_likeness(terms: list[Term], at: int) -> bool:
    term, after = terms[at], terms[at + 1]
    if term.text in ("and", "&"):  # "like salt and pepper", but not "like sand and warm"
        return after.kind is not K.WORD or after.value in DIRECTIONS or after.value in _QUALITIES
    if term.kind is K.PREPOSITION and after.kind is K.THE:  # "like honey in the highlights"
        return terms[at + 2].kind is K.PART
    return term.kind in _AFTER_LIKENESS or (term.kind is K.ASK and after.kind is K.IT)


def _with_grounds(terms: list[Term]) -> list[Term]:
    """Find "on white", "against a navy background" and "white text"."""
    is_about_contrast = any(term.kind in ABOUT_CONTRAST for term in terms)
    may_be_about_text = is_about_contrast or any(term.kind is K.ENOUGH for term in terms)
    terms = [*terms, _END, _END]
    found: list[Term] = []
    at = 0
    while terms[at] is not _END:
        term = terms[at]
        is_on = term.text in _ON
        goes_on = term.text in ("and", "&", "or") and found and found[-1].kind is K.GROUND
        start = at + bool(term.kind is K.PREPOSITION or goes_on)
        while start > at and terms[start].kind in (K.A, K.THE, K.FILLER, K.PREPOSITION):
            start += 1
        end = start
        while terms[end].kind in (K.WORD, K.COLOR) and terms[end].text not in _GROUNDS:
            end += 1
        has_noun = terms[end].text in _GROUNDS
        text = " ".join(each.text for each in terms[start:end])
        if term.kind is K.PREPOSITION and term.text in ("for", "with", "from"):
            is_ground = has_noun or (is_about_contrast and term.text != "for")
        elif is_on or goes_on:
            is_ground = is_about_contrast or has_noun or text in ("white", "black") or "#" in text
        else:
            is_ground = may_be_about_text and terms[end].text in ("text", "type")
        color = (_SHADES.get(text) or named_color(text)) if text and is_ground else None
        if color and goes_on:
            found[-1] = found[-1]._replace(value=(*found[-1].value, color))
        elif color:
            found.append(Term(K.GROUND, text, (color,)))
        elif text and is_on and _is_measuring(found) and _PLACES.isdisjoint(text.split()):
            raise PragColorError(
                f"{quoted(text)} is not a color to measure contrast on. Try on white, or on #222."
            )
        elif not ((text or has_noun) and is_on and _is_measuring(found)):
            found.append(term)
            at += 1
            continue
        at = end + has_noun
    return found


def _is_measuring(before: list[Term]) -> bool:
    """Whether the phrase has spoken of contrast yet, as "they are on our case, so AA" has not."""
    return any(term.kind in ABOUT_CONTRAST for term in before)
