"""Remarks that are about a measure or a computation, and need little of the model."""

from pragcolor_gui.color.contrast import AA, BLACK, WHITE
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.directions import DIRECTIONS, HUES
from pragcolor_gui.language.grammar import COLOR_WORDS
from pragcolor_gui.language.meanings import meanings
from pragcolor_gui.language.parser.grounds import named_color
from pragcolor_gui.language.parser.intents import Aim, Intent, intent
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.remarks import Remark
from pragcolor_gui.language.reading import (
    PLAIN,
    Amount,
    Change,
    Constraint,
    Contrast,
    Exact,
    Keep,
    Lexicon,
    Separate,
    Step,
    Target,
)
from pragcolor_gui.language.terms import Kind as K

Items = list[Change | Constraint]

PARTWAY = 0.5  # "more sky blue"
_CLOSER, _MIXED_IN, _FARTHEST = 1 / 3, 0.25, 0.9  # other shares of the way to a color
_ONE_STEP = 20  # the percentage that is a plain "more", for a word with no axis of its own
_MAX_DEGREE = 3.0
_MAX_PERCENT = 1000
_KEEPING = (Aim.SAME, Aim.FLOOR, Aim.CEILING)


def limited(degree: float) -> float:
    return max(-_MAX_DEGREE, min(degree, _MAX_DEGREE))


def measured(remark: Remark, head: Term, wish: Intent, lexicon: Lexicon) -> Items:
    """Empty for a remark that is only words."""
    if head.kind is K.EXACT:
        return [_exact(remark, head, wish)]
    if head.kind is K.HUE:
        return [_hue(remark, wish)]
    return _target(remark, head, wish, lexicon) or _amount(remark, head, wish, lexicon)


def contrast(remark: Remark, heads: list[Term], background: Color | None) -> Items:
    """`remark` has the marks of all the heads: "*not enough* contrast to pass AA"."""
    aim, degree = intent(remark)
    is_negated = remark.has(K.NOT, K.NO, K.LACK)
    ratios = [remark.value(K.NUMBER), *(head.value for head in heads if head.kind is K.GRADE)]
    if (ratio := ratios[-1]) is not None:
        if not 1 <= ratio <= 21:
            raise PragColorError(f"No contrast is {ratio:g}:1. Give one from 1 to 21.")
        return [Contrast(ratio, background)]
    if remark.has(K.REMOVE) and is_negated:  # "without losing contrast"
        return [Contrast(0, background)]
    if any(head.kind is K.READABLE for head in heads) and aim is not Aim.LESS:
        if is_negated or remark.is_comparative:
            return [Separate(background, limited(remark.degree)), Contrast(AA, background)]
        return [Contrast(AA, background)]
    if remark.has(K.ENOUGH) and not is_negated:
        return [Contrast(AA, background)]
    if aim in (Aim.SAME, Aim.FLOOR):
        return [Contrast(0, background)]
    return [Separate(background, limited(degree if aim is Aim.MORE else -degree))]


def _exact(remark: Remark, head: Term, wish: Intent) -> Exact:
    if remark.has(K.NOT, K.NO, K.TOO) or remark.way < 0:
        raise PragColorError(
            f"{quoted(head.text)} is computed, and has no opposite. Say what you want instead."
        )
    degree = wish.degree * (PARTWAY if remark.has(K.MORE, K.TOWARD) else 1)
    return Exact(head.value, min(_share(remark) or degree, PLAIN))


def _hue(remark: Remark, wish: Intent) -> Amount | Keep:
    if (degrees := remark.value(K.ANGLE) or remark.value(K.NUMBER)) is not None:
        return Amount("hue", degrees * remark.way)
    if wish.aim in (*_KEEPING, Aim.WITHOUT):
        return Keep("hue")
    raise PragColorError("Say where the hue should go, such as bluer, or hue +30°.")


def _target(remark: Remark, head: Term, wish: Intent, lexicon: Lexicon) -> Items:
    is_almost = remark.says("almost", "nearly")
    if is_almost and wish.aim is Aim.MORE and head.value in ("white", "black"):
        return [Target(WHITE if head.value == "white" else BLACK, _FARTHEST)]
    is_aimed = remark.has(K.TOWARD, K.AWAY, K.ADD, K.PREPOSITION, K.LIKE, K.SHARE)
    share = _share(remark) if is_aimed or head.kind is K.COLOR else None
    color = head.value if head.kind is K.COLOR else None
    if head.kind is K.WORD and (head.value in COLOR_WORDS or head.value not in DIRECTIONS):
        # "Closer to blue" is left to the model, which knows many blues. CSS's brown is a red.
        if share or (remark.has(K.TOWARD, K.AWAY) and head.value not in (*HUES, "brown")):
            color = named_color(head.value)
        if share and not color:
            found = meanings(head.value, lexicon, whole=True)
            return [Step(meaning, min(share, 1) * remark.way) for meaning in found]
    if not color:
        return []
    if wish.aim in _KEEPING:
        raise PragColorError(f"A phrase cannot keep {quoted(head.text)}. Try: same hue.")
    if wish.aim is not Aim.MORE:
        return [Target(color, -min(share or _MIXED_IN * wish.degree, 1))]
    if share is None and (remark.is_comparative or remark.has(K.LIKE, K.DEGREE)):
        share = min((_MIXED_IN if remark.has(K.ADD) else _CLOSER) * wish.degree, _FARTHEST)
    return [Target(color, 1 if share is None else min(share, 1))]


def _amount(remark: Remark, head: Term, wish: Intent, lexicon: Lexicon) -> Items:
    if remark.has(K.NUMBER, K.ANGLE):
        raise PragColorError("A number needs a unit that fits it, as in 10% lighter or hue +30°.")
    percent = remark.value(K.PERCENT)
    if head.kind is K.NOUN and remark.has(K.SHARE):  # "cut the saturation in half"
        percent = 100 * remark.value(K.SHARE)
    if percent is None:
        return []
    if _is_setting(remark, head) or wish.aim not in (Aim.MORE, Aim.LESS, Aim.REMEDY):
        raise PragColorError("An amount is a change, not a setting. Try one like 10% lighter.")
    if abs(percent) > _MAX_PERCENT:
        raise PragColorError(f"An amount is at most {_MAX_PERCENT}%. Try one like 10% lighter.")

    change = percent / 100 * (1 if wish.aim is Aim.MORE else -1)
    is_mixed_in = head.kind is K.WORD and head.value in COLOR_WORDS  # "20% black"
    if head.value in DIRECTIONS and not is_mixed_in:
        axis, sign = DIRECTIONS[head.value]
        return [Amount(axis, sign * change)]
    if head.value in COLOR_WORDS and (color := named_color(head.value)):
        return [Target(color, max(-1, min(change, 1)))]
    degree = limited(change * 100 / _ONE_STEP)
    return [Step(meaning, degree) for meaning in meanings(head.value, lexicon)]


def _is_setting(remark: Remark, head: Term) -> bool:
    """As "lightness 70%" and "darken it to 30%" are, and "lightness +10%" is not."""
    texts = [mark.text for mark in remark.marks if mark.kind in (K.PERCENT, K.PREPOSITION)]
    is_signed = any(text.startswith(("+", "-")) for text in texts)
    has_way = remark.is_comparative or remark.way < 0 or remark.has(K.UP) or is_signed
    return "to" in texts[:-1] or (head.kind is K.NOUN and not has_way)


def _share(remark: Remark) -> float | None:
    percent = remark.value(K.PERCENT)
    return remark.value(K.SHARE) if percent is None else abs(percent) / 100
