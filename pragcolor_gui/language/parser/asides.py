"""Reasons, purposes and comparisons, which ask for nothing: "for a bank", "than before"."""

from itertools import dropwhile

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.directions import HUES
from pragcolor_gui.language.grammar import COLOR_WORDS, FAULTS
from pragcolor_gui.language.parser.grounds import named_color
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.remarks import HEADS, IMPERATIVES
from pragcolor_gui.language.terms import Kind as K

_COMPARED = (K.THE, K.A, K.WORD, K.PART, K.HUSK, K.ALL, K.REST)
_IDLE_IN_PURPOSE = frozenset({K.WORD, K.A, K.THE, K.HUSK, K.FILLER, K.PREPOSITION, K.ASK})


def is_hedged(run: list[Term]) -> bool:
    """As "a bit dark" is, which asks for darkness unless something marks it as a complaint."""
    return [term.kind for term in run] == [K.DEGREE, K.WORD]


def without_asides(run: list[Term]) -> list[Term]:
    """Leave out reasons, purposes and comparisons: "because ...", "for a bank", "than before"."""
    for at, term in enumerate(run):
        said, rest = run[:at], run[at + 1 :]
        if not any(each.kind in HEADS for each in said):
            if term.kind is K.THAN:  # "*next to the logo* it is dull"
                return said + list(dropwhile(lambda each: each.kind in _COMPARED, rest))
            continue
        # "A bit dark *for my taste*" is a complaint.
        if (
            term.text.split()[:1] == ["for"]
            and is_hedged(said)
            and all(t.kind is not K.PART for t in rest)
        ):
            return [Term(K.IS, ""), *said]
        if term.text in ("as", "as a", "as an", "as the") and _is_fault_likened(said, rest):
            return [Term(K.IS, ""), *(each for each in said if each.kind is not K.SO)]
        if term.kind is K.BECAUSE:
            return said
        if term.kind is K.THAN:
            _refuse_other_color(said, rest)
            # "Darker than we wanted" is a complaint, and "darker than it is" a request.
            was_expected = any(each.kind is K.ASK or each.text in ("i", "we") for each in rest)
            return [*[Term(K.IS, "")] * was_expected, *said, term]
        is_purpose = term.text == "for" or (
            term.text in ("on", "in") and said[-1].kind is not K.WORD
        )
        is_any = bool(rest) and rest[0].kind is K.A  # "for a button" picks out no button
        is_idle = all(
            each.kind in _IDLE_IN_PURPOSE or (is_any and each.kind is K.PART) for each in rest
        )
        if is_purpose and is_idle and not (term.text == "in" and _is_color_word(rest[-1:])):
            return said
    return run


def _is_fault_likened(said: list[Term], rest: list[Term]) -> bool:
    """ "Dull *as dishwater*" complains, but "make it dark as night" does not."""
    is_asked = any(term.kind in IMPERATIVES or term.kind is K.NOT for term in said)
    is_thing = bool(rest) and all(term.kind in _IDLE_IN_PURPOSE for term in rest)
    return said[-1].kind is K.WORD and said[-1].value in FAULTS and is_thing and not is_asked


def _is_color_word(terms: list[Term]) -> bool:
    return any(
        term.kind is K.WORD and term.text.split()[-1] in COLOR_WORDS for term in terms if term.text
    )


def _refuse_other_color(said: list[Term], rest: list[Term]) -> None:
    """ "More blue than green" needs no second color, but "darker than navy" would."""
    if any(term.value in HUES or term.value in COLOR_WORDS for term in said):
        return
    for term in rest:
        if term.kind is K.COLOR or (term.kind is K.WORD and named_color(term.text)):
            raise PragColorError(
                f"A phrase changes your own color, and cannot compare it with {quoted(term.text)}. "
                f"Start from that color, or try: closer to {term.text}."
            )
