"""Joining the terms that make one description: "a stormy sea", "like rain on a window"."""

from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTIONS
from pragcolor_gui.language.grammar import entries
from pragcolor_gui.language.parser.grounds import ABOUT_CONTRAST, with_grounds
from pragcolor_gui.language.parser.lexer import END, Term, text_of
from pragcolor_gui.language.parser.senses import other_sense
from pragcolor_gui.language.terms import Kind as K

_QUALITIES = frozenset({"warm", "cool", *entries(idioms.VIRTUES)})

# Listed words that are ordinary ones inside a description: "fresh *cut* grass", "fruit *punch*".
_ORDINARY = frozenset({K.WORD, K.NUMBER, K.VERB, K.NOUN, K.REMOVE, K.ADD, K.RAISE, K.LOWER})
# After "like", a description runs on to one of these.
_AFTER_LIKENESS = ABOUT_CONTRAST | {
    K.JOIN, K.COMPARATIVE, K.COLOR, K.EXACT, K.PERCENT, K.ANGLE, K.SHARE, K.MORE, K.LESS, K.TOO,
    K.NOT, K.NO, K.KEEP, K.EXCEPT, K.THAN, K.BECAUSE, K.GROUND, K.ENOUGH, K.TOWARD, K.HUE,
}  # fmt: skip
_MODALS = ("would", "could", "should", "might")
_PURPOSES = ("with", "for", "to", "into")
_LOOKAHEAD = 4  # terms


def join_spans(terms: list[Term]) -> list[Term]:
    """The terms, with each description as one WORD, and each background as one GROUND."""
    terms = [*with_grounds(terms), *[END] * _LOOKAHEAD]
    is_measured = any(term.kind in (K.NOUN, K.CONTRAST) for term in terms)
    joined: list[Term] = [END]
    at = 0
    while terms[at] is not END:
        term, after = terms[at], terms[at + 1]
        end = at + 1
        is_height = term.text in ("high", "low") and after.kind is K.WORD  # "*low* tide"
        if term.kind in (K.LIKE, K.TOWARD, K.AWAY) and (found := _likeness(terms, at + 1)):
            start, end = found
            lead = term._replace(text=text_of(terms[at:start]))
            # In "closer to our blue (#1a73e8)", the value says it all.
            value = end + (terms[end].kind is K.HUSK or terms[end].text == ",")
            if terms[value].kind is K.COLOR:
                start, end = value, value + 1
            joined += [lead, _joined(terms[start:end])]
        elif sense := other_sense(joined, terms[at:]):
            joined += sense
        elif term.kind is K.WORD and after.kind is K.NUMBER and after.value % 50 == 0:
            end += 1
            joined.append(Term(K.PART, f"{term.text} {after.text}"))  # "blue 500"
        elif term.kind is K.WORD or (is_height and not is_measured):
            end = _description_end(terms, at)
            joined.append(_joined(terms[at:end]))
        else:
            joined.append(term)
        at = end
    return joined[1:]


def _joined(terms: list[Term]) -> Term:
    if len(terms) == 1 and terms[0].kind in (K.WORD, K.NOUN, K.COLOR):
        return terms[0]._replace(kind=K.WORD) if terms[0].kind is K.NOUN else terms[0]
    text = text_of(terms)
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
        at = end
        if term.kind is K.ASK and term.text.endswith("ing"):  # "sun *going down* over the sea"
            at += 1 + (after.kind in (K.UP, K.DOWN))
        links = terms[at].kind is K.PREPOSITION and terms[at].text not in _PURPOSES
        noun = at + 1 + (terms[at + 1].kind in (K.A, K.THE))
        is_plain_word = at == start + 1 and terms[start].value in DIRECTIONS
        if not links or is_plain_word or terms[noun].kind is not K.WORD:
            return end
        end = noun + 1


def _likeness(terms: list[Term], start: int) -> tuple[int, int] | None:
    """Where the description after "like" begins and ends."""
    if terms[start].text in ("i", "we", "i am", "we are", "you are"):  # "think *we are* done"
        return None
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
    is_asking = term.kind is K.ASK and (after.kind is K.IT or term.text.startswith(_MODALS))
    return term.kind in _AFTER_LIKENESS or is_asking
