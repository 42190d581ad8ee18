"""The parts of a palette or picture that a sentence is about: "the greens", "the sky"."""

from pragcolor_gui.language.directions import DIRECTED, DIRECTIONS, HUES
from pragcolor_gui.language.grammar import COLOR_WORDS
from pragcolor_gui.language.parser.lexer import END, Term
from pragcolor_gui.language.parser.remarks import HEADS
from pragcolor_gui.language.terms import Kind as K

_WHEN_OR_WHERE = ("at", "by", "after", "before", "during", "through", "over")


def without_parts(run: list[Term]) -> tuple[list[Term], list[str]]:
    """Take out "the greens". "The ocean" is a part only if something else is said of it."""
    groups: list[tuple[int, int]] = []
    at = 0
    while at < len(run):
        start, end = at, at + 1
        is_pointed_at = at > 0 and run[at - 1].kind in (K.THE, K.EXCEPT, K.VERB)
        if run[at].kind is K.PART or (is_pointed_at and run[at].kind is K.WORD):
            while end < len(run) and _continues_part(run, end):
                end += 1
            others = run[:start] + run[end:]
            is_listed = run[end - 1].kind is K.PART or run[start].kind is K.PART
            if is_listed or _is_subject(run[start], run[:start], others):
                groups.append((start, end))
        at = end
    parts = [" ".join(term.text for term in run[start:end]) for start, end in groups]
    inside = {at for start, end in groups for at in range(start, end)}
    return [term for at, term in enumerate(run) if at not in inside], parts


def _continues_part(run: list[Term], at: int) -> bool:
    """In "the brand *blue* darker", but not in "make the background *blue*"."""
    if run[at].kind is K.WORD:
        return any(term.kind in HEADS for term in run[at + 1 :])
    return run[at].kind in (K.PART, K.NUMBER)


def _is_subject(word: Term, before: list[Term], others: list[Term]) -> bool:
    if any(term.kind in (K.NOUN, K.HUE) for term in others) and word.value in DIRECTIONS:
        return False
    if _is_not_in_design(word, before, others[len(before) :]) and word.value not in COLOR_WORDS:
        return False
    if _says_something(others):
        return True
    is_thing = word.value not in HUES and word.value not in DIRECTIONS
    is_singled_out = len(before) > 1 and before[-2].kind is K.ONLY
    is_handled = any(term.kind in (K.KEEP, K.CHANGE) for term in others)
    is_complement = len(before) > 1 and before[-2].kind is K.IS  # "this is *the last* change"
    return is_singled_out or (is_thing and is_handled and not is_complement)


def _is_not_in_design(word: Term, before: list[Term], after: list[Term]) -> bool:
    """ "*The consensus* is that it is too dark", "this *clashes*", "*my aunt* reckons darker"."""
    has_own_subject = any(term.text.startswith("it ") and term.kind is K.IS for term in after)
    is_verb = before[-1].text in ("this", "that") and word.text.endswith("es")
    is_acting = bool(after) and after[0].kind is K.FILLER and before[-1].text in ("our", "my")
    return has_own_subject or is_verb or is_acting or _is_out_of_place(before)


def _says_something(terms: list[Term]) -> bool:
    """A second thing does not: "the sample *from the printer*"."""
    for at, term in enumerate(terms):
        lead = [each.kind for each in terms[:at][-2:]]
        is_thing = term.kind is K.WORD and term.value not in DIRECTED
        if term.kind in (*HEADS, K.EXCEPT) and not (is_thing and lead == [K.PREPOSITION, K.THE]):
            return True
    return False


def _is_out_of_place(before: list[Term]) -> bool:
    """As in "from *the printer*", and "darker would be *the cherry on top*"."""
    link = before[-2] if len(before) > 1 and before[-1].kind is K.THE else END
    if link.kind is K.PREPOSITION:
        is_opening = HEADS.isdisjoint(term.kind for term in before)  # "in *the meantime*"
        is_aimed = link.text == "of" or (link.text == "for" and before[0].kind is not K.FILLER)
        return (is_opening and not is_aimed) or link.text in _WHEN_OR_WHERE
    follows_head = any(term.kind in HEADS for term in before[:-2])
    return follows_head and link.kind in (K.ASK, K.IS, K.FILLER, K.DOWN)
