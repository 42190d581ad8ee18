"""What a remark asks for: a change, the opposite change, or that something be kept."""

from enum import Enum, auto
from typing import NamedTuple

from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.grammar import COLOR_WORDS, FAULTS, listed
from pragcolor_gui.language.parser.remarks import Remark
from pragcolor_gui.language.reading import SLIGHTLY, VERY
from pragcolor_gui.language.terms import Kind as K

_GRUMBLES = {"kind of", "kinda", "sort of", "sorta", "pretty", "so"}
_VIRTUES = listed(idioms.VIRTUES)


class Aim(Enum):
    MORE = auto()  # "warmer", "not warm enough"
    LESS = auto()  # "less warm"
    REMEDY = auto()  # "too warm", "it feels cold"
    WITHOUT = auto()  # "not warm": less of it, or a limit on another change
    CEILING = auto()  # "no warmer"
    FLOOR = auto()  # "still warm", "without losing the warmth"
    SAME = auto()  # "keep the warmth"
    NOTHING = auto()  # "it is elegant"


class Intent(NamedTuple):
    aim: Aim
    degree: float = 1.0


def intent(remark: Remark) -> Intent:
    degree, is_negated = remark.degree, remark.has(K.NOT, K.NO)
    wanted = Intent(Aim.MORE if remark.way > 0 else Aim.LESS, degree)
    unwanted = Intent(Aim.REMEDY if remark.way > 0 else Aim.MORE, degree)

    if remark.has(K.ENOUGH, K.LACK):
        is_short = is_negated or remark.has(K.LACK, K.LESS) or degree < SLIGHTLY  # "barely"
        is_content = not is_short and (remark.is_statement or not remark.has(K.ASK, K.GROUND))
        return Intent(Aim.SAME) if is_content else Intent(Aim.MORE, degree)
    if remark.is_excessive and not is_negated:
        return unwanted
    is_acquitted = remark.is_excessive and remark.marks[0].text in ("it is", "this is")
    if is_acquitted or _is_only_mentioned(remark):  # "it is not too dark"
        return Intent(Aim.NOTHING)
    if _is_praised(remark) and not is_negated:
        return _kept(remark)
    if remark.is_statement and not remark.has(K.TOO, K.KEEP):
        return _stated(remark, wanted, unwanted)
    if _is_grumble(remark):
        return wanted if is_negated else unwanted
    if is_negated:
        return _negated(remark)
    if remark.has(K.KEEP, K.STILL) or (remark.has(K.PRAISE) and not remark.is_comparative):
        return wanted if remark.is_comparative else _kept(remark)
    if _is_own_name(remark):
        return Intent(Aim.FLOOR)
    if remark.has(K.REMOVE) and not remark.has(K.DEGREE, K.PERCENT):
        return Intent(Aim.LESS, VERY)
    return wanted


def _is_only_mentioned(remark: Remark) -> bool:
    """ "I am over *the green*", "*darker* is not working" and "you *darkened* it" ask nothing."""
    if not remark.head:
        return False
    is_denied = any(
        mark.kind in (K.NOT, K.NO) or mark.text.startswith("not ") for mark in remark.trailing
    )
    if remark.follower is K.IS and remark.head.kind is K.WORD and not remark.marks:
        return True  # "*green* is their color"
    if remark.follower is K.IS and is_denied and not remark.has(K.UP, K.DOWN, K.TOO):
        return remark.head.kind in (K.WORD, K.COMPARATIVE, K.NOUN)
    texts = [mark.text for mark in remark.leading]
    if remark.head.kind is K.VERB and remark.head.text.endswith("ed"):
        return texts[:1] in (["i"], ["we"], ["you"], ["they"]) and not remark.has(K.ASK)
    kinds = {mark.kind for mark in remark.marks}
    is_named = remark.head.kind in (K.WORD, K.NOUN) and kinds > {K.THE}
    return is_named and kinds <= {K.THE, K.FILLER, K.PREPOSITION, K.IT} and "the" in texts[1:]


def _is_praised(remark: Remark) -> bool:
    """ "I love that it is *warm*" finds no fault, as "it is *warm*" would."""
    kinds = [mark.kind for mark in remark.marks if mark.kind in (K.PRAISE, K.IS)]
    return kinds[:2] == [K.PRAISE, K.IS] and not remark.is_comparative


def _is_grumble(remark: Remark) -> bool:
    """ "Kind of dull", "so dark" and "no punch" complain without a verb."""
    if not remark.head or not remark.marks or remark.has(K.REMOVE):
        return False
    texts = {mark.text for mark in remark.marks if mark.kind is not K.FILLER}
    if remark.head.kind in (K.NOUN, K.CONTRAST):
        return texts in ({"no"}, {"zero"})
    if remark.has(K.THE) and remark.follower is K.ASK and remark.marks[-1].text == "go":
        return True  # "the pink has to go"
    is_fault = remark.head.kind is K.WORD and remark.head.value in FAULTS
    if remark.preceded_by("so") and remark.head.kind is K.WORD:
        is_plain = remark.head.value in DIRECTED
        is_wanted = remark.says("make", "want") or remark.has(K.PRAISE, K.KEEP)
        return (is_fault or is_plain) and not (is_wanted or remark.has(K.NOT, K.NO, K.LESS))
    is_mocked = remark.says("any") and remark.has(K.MORE) and remark.says("could it", "can it")
    return is_fault and (is_mocked or (bool(texts) and texts <= _GRUMBLES))


def _is_own_name(remark: Remark) -> bool:
    """ "*That blue*, but lighter"."""
    is_color = remark.head is not None and remark.head.text in COLOR_WORDS
    return is_color and [mark.text for mark in remark.marks] in (["this"], ["that"], ["our"])


def _stated(remark: Remark, wanted: Intent, unwanted: Intent) -> Intent:
    """Nobody remarks on how a color is unless they would have it otherwise, or mean to praise."""
    if remark.says("barely", "hardly"):
        return wanted._replace(degree=1)
    if remark.has(K.NOT, K.NO):  # "it is not very warm"
        return wanted._replace(degree=min(wanted.degree, 1))
    if remark.has(K.THAN) or any(mark.text.startswith("not ") for mark in remark.marks):
        return unwanted
    has_subject = any(mark.kind is K.IS and not _is_bare_verb(mark.text) for mark in remark.marks)
    if remark.is_comparative and not remark.has(K.TOWARD):
        # "Feels warmer" is a wish, but "it is warmer now" could be praise or blame.
        is_wish = not has_subject or remark.says("if", "when", "is it", "better")
        return wanted if is_wish else Intent(Aim.NOTHING)
    is_word = remark.head is not None and remark.head.kind is K.WORD
    if is_word and (
        (remark.follower is K.IS and not remark.has(K.UP, K.DOWN, K.DEGREE)) or remark.says("at")
    ):
        return Intent(Aim.NOTHING)  # "what time is it", "it is at noon"
    is_hedged = remark.degree < 1
    if remark.head and remark.head.value in _VIRTUES and not is_hedged:
        return Intent(Aim.NOTHING) if has_subject else wanted
    return unwanted


def _is_bare_verb(text: str) -> bool:
    return text in ("feels", "looks", "seems", "reads", "reads as")


def _negated(remark: Remark) -> Intent:
    degree = remark.degree
    if remark.has(K.CHANGE, K.KEEP) and not remark.has(K.TOO, K.SO):
        return Intent(Aim.SAME)
    if remark.way < 0:
        return Intent(Aim.FLOOR)
    if remark.is_comparative and (degree > 1 or remark.has(K.MUCH)):  # "not much darker"
        return Intent(Aim.MORE, SLIGHTLY)
    if remark.is_comparative:
        return Intent(Aim.CEILING)
    if remark.has(K.SO):
        return Intent(Aim.LESS, min(degree, 1))
    if remark.has(K.NO):
        return Intent(Aim.WITHOUT, VERY)
    is_emphatic = remark.says("at all")
    # "Not very dark" asks for less of a change than "not dark".
    return Intent(Aim.WITHOUT, degree if is_emphatic else min(degree, 1 / degree))


def _kept(remark: Remark) -> Intent:
    if remark.way < 0:  # "keep the saturation low"
        return Intent(Aim.CEILING)
    is_measure = remark.head is not None and remark.head.kind in (K.NOUN, K.HUE, K.CONTRAST)
    is_exact = remark.says("just as", "equally", "every bit as") or remark.has(K.SO)
    return Intent(Aim.SAME if is_exact or (is_measure and not remark.has(K.UP)) else Aim.FLOOR)
