"""One color in place of another: "replace blue with teal", "from lime to olive"."""

from itertools import dropwhile

from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.grammar import COLOR_WORDS
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.terms import Kind as K

_VERBS = ("swap", "replace", "switch", "trade", "change", "turn", "convert", "from")
_LINKS = ("for", "with", "to", "into")


def with_swaps(terms: list[Term]) -> list[Term]:
    """The old color becomes the part that is to change, and the new one what it becomes."""
    for at, verb in enumerate(terms):
        if verb.text not in _VERBS:
            continue
        rest = list(dropwhile(lambda term: term.kind in (K.THE, K.A, K.ALL), terms[at + 1 :]))
        if len(rest) < 3:
            break
        old, link, new, *later = rest
        is_color = old.text.rpartition(" ")[2].removesuffix("s") in COLOR_WORDS
        if link.text in _LINKS and (is_color or (verb.text == "from" and old.text in DIRECTED)):
            if new.kind is K.PART:  # "turn the greens into blues"
                new = Term(K.WORD, new.text, new.text.removesuffix("s"))
            # "From lime" only says where the color is now.
            scope = [] if verb.text == "from" else [Term(K.PART, old.text)]
            return [*terms[:at], *scope, Term(K.BECOME, ""), new, *with_swaps(later)]
    return terms
