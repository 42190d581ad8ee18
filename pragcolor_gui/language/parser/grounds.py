"""The backgrounds that contrast is measured on: "on white", "with navy text"."""

from pragcolor_gui.color.contrast import WHITE
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import idioms
from pragcolor_gui.language.grammar import listed
from pragcolor_gui.language.parser.lexer import END, Term
from pragcolor_gui.language.reading import NEAR_BLACK
from pragcolor_gui.language.terms import Kind as K

ABOUT_CONTRAST = frozenset({K.CONTRAST, K.READABLE, K.GRADE})

_GROUNDS, _PLACES = listed(idioms.GROUNDS), listed(idioms.PLACES)
_ON = ("on", "against", "over", "onto", "vs", "versus", "behind")
_SHADES = {"dark": NEAR_BLACK, "near black": NEAR_BLACK, "light": WHITE}


def named_color(text: str) -> Color | None:
    if not text.strip("abcdef"):  # "faded" is no hex code, and "bed" is not one here.
        return None
    try:
        return parse_color(text)
    except PragColorError:
        return None


def with_grounds(terms: list[Term]) -> list[Term]:
    """Find "on white", "against a navy background" and "white text"."""
    is_about_contrast = any(term.kind in ABOUT_CONTRAST for term in terms)
    may_be_about_text = is_about_contrast or any(term.kind is K.ENOUGH for term in terms)
    terms = [*terms, END, END]
    found: list[Term] = []
    at = 0
    while terms[at] is not END:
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
