"""Building one clause's steps and constraints from its remarks."""

from typing import get_args

from pragcolor_gui.color.contrast import AA
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTIONS, HUES
from pragcolor_gui.language.intents import Aim, Intent, intent
from pragcolor_gui.language.lexer import COLOR_WORDS, Term, entries
from pragcolor_gui.language.meanings import is_full_name, meanings
from pragcolor_gui.language.reading import (
    LESS,
    PLAIN,
    Amount,
    Avoid,
    Axis,
    Bound,
    Change,
    Constraint,
    Contrast,
    Ensure,
    Exact,
    Keep,
    Lexicon,
    Separate,
    Step,
    Target,
)
from pragcolor_gui.language.remarks import Remark
from pragcolor_gui.language.spans import named_color
from pragcolor_gui.language.terms import Kind as K
from pragcolor_gui.language.vocabulary import Meaning

MAX_DEGREE = 3.0
_TOO = -0.65  # the degree of a complaint about a word that has no remedy
_HEDGE = 0.6  # what "but not too much" leaves of a change
_CLOSER, _PARTWAY, _MIXED_IN = 1 / 3, 0.5, 0.25  # shares of the way to a color
_ONE_STEP = 20  # the percentage that is a plain "more", for a word with no axis of its own
_REMEDIES = {word: cure for cure, words in idioms.REMEDIES.items() for word in entries(words)}


class ClauseBuilder:
    def __init__(self, lexicon: Lexicon, describing: bool, is_of_parts: bool = False) -> None:
        self.steps: list[Change] = []
        self.constraints: list[Constraint] = []
        self._lexicon = lexicon
        self._describing = describing
        self._is_of_parts = is_of_parts  # "Make the reds teal" means teal itself.
        self._remedies: list[Step] = []  # which give way if the phrase goes on to ask for them
        self._wishes: list[Step] = []  # "keep it warm" asks for warmth if nothing else is asked

    def finished(self) -> tuple[tuple[Change, ...], tuple[Constraint, ...]]:
        if self._wishes and not self.steps and len(self._wishes) == len(self.constraints):
            return tuple(self._wishes), ()
        return tuple(self.steps), tuple(dict.fromkeys(self.constraints))

    def add(self, remark: Remark, head: Term, after_comparative: bool = False) -> None:
        wish = intent(remark)
        if wish.aim is Aim.NOTHING:
            return
        if (
            head.kind is K.NOUN
            and wish.aim is Aim.MORE
            and remark.has(K.CHANGE)
            and not remark.has(K.PERCENT, K.UP)
        ):
            if remark.has(K.ONLY):  # "only change the lightness"
                self.keep_all_but(head.value)
            return
        if self._is_unknown_verb(remark, head):
            raise PragColorError(
                f"This model does not know the verb {quoted(head.text)}. Try one like lighten."
            )
        if head.kind is K.EXACT:
            self._add_exact(remark, head, wish)
        elif head.kind is K.HUE:
            self._add_hue(remark, wish)
        elif not (self._add_target(remark, head, wish) or self._add_amount(remark, head, wish)):
            self._add_words(remark, head, wish, after_comparative)

    def add_contrast(self, remark: Remark, heads: list[Term], background: Color | None) -> None:
        """`remark` has the marks of all the heads: "*not enough* contrast to pass AA"."""
        grades = [head.value for head in heads if head.kind is K.GRADE]
        aim, degree = intent(remark)
        is_negated = remark.has(K.NOT, K.NO, K.LACK)
        if number := remark.value(K.NUMBER):
            grades = grades or [number]
        if grades:
            if not 1 <= grades[-1] <= 21:
                raise PragColorError(f"No contrast is {grades[-1]:g}:1. Give one from 1 to 21.")
            self.constraints.append(Contrast(grades[-1], background))
        elif remark.has(K.REMOVE) and is_negated:  # "without losing contrast"
            self.constraints.append(Contrast(0, background))
        elif any(head.kind is K.READABLE for head in heads) and aim is not Aim.LESS:
            if is_negated or remark.is_comparative:
                self.steps.append(Separate(background, min(remark.degree, MAX_DEGREE)))
            self.constraints.append(Contrast(AA, background))
        elif remark.has(K.ENOUGH) and not is_negated:
            self.constraints.append(Contrast(AA, background))
        elif aim in (Aim.SAME, Aim.FLOOR):
            self.constraints.append(Contrast(0, background))
        else:
            self.steps.append(Separate(background, degree if aim is Aim.MORE else -degree))

    def keep_all_but(self, word: str) -> None:
        changed = DIRECTIONS[word][0] if word in DIRECTIONS else "hue"
        self.constraints += [Keep(axis) for axis in get_args(Axis) if axis != changed]

    def scale_last(self, factor: float = _HEDGE) -> None:
        match self.steps[-1]:
            case Step(degree=degree) | Separate(degree=degree) | Exact(degree=degree) as last:
                self.steps[-1] = last._replace(degree=_limited(degree * factor))
            case Target(color, share):
                self.steps[-1] = Target(color, min(share * factor, 1))

    def _is_unknown_verb(self, remark: Remark, head: Term) -> bool:
        """Any quality may be a verb ("muddy it"), but "sap the warmth" is not about sap."""
        if head.kind is not K.WORD or remark.has(K.IS, K.TOO, K.LIKE, K.MORE, K.LESS):
            return False
        vocabulary = self._lexicon.vocabulary
        if (row := vocabulary.find(head.value)) is None:
            return remark.follower in (K.IT, K.THE)
        return remark.follower is K.THE and not (
            vocabulary[row].comparative or vocabulary[row].family
        )

    def _add_exact(self, remark: Remark, head: Term, wish: Intent) -> None:
        if wish.aim not in (Aim.MORE, Aim.FLOOR):
            raise PragColorError(
                f"{quoted(head.text)} is computed, and has no opposite. Say what you want instead."
            )
        degree = min(wish.degree * (_PARTWAY if remark.has(K.MORE, K.TOWARD) else 1), PLAIN)
        self.steps.append(Exact(head.value, _share(remark) or degree))

    def _add_hue(self, remark: Remark, wish: Intent) -> None:
        if (degrees := remark.value(K.ANGLE) or remark.value(K.NUMBER)) is not None:
            self.steps.append(Amount("hue", degrees * remark.way))
        elif wish.aim in (Aim.SAME, Aim.FLOOR, Aim.CEILING, Aim.WITHOUT):
            self.constraints.append(Keep("hue"))
        else:
            raise PragColorError("Say where the hue should go, such as bluer, or hue +30°.")

    def _add_target(self, remark: Remark, head: Term, wish: Intent) -> bool:
        """ "Closer to blue" is left to the model, which knows many blues."""
        is_aimed = remark.has(K.TOWARD, K.AWAY, K.ADD, K.PREPOSITION, K.LIKE, K.SHARE)
        share = _share(remark) if is_aimed or head.kind is K.COLOR else None
        is_named = share or (remark.has(K.TOWARD, K.AWAY) and head.value not in HUES)
        if head.value in DIRECTIONS and head.value not in COLOR_WORDS:
            return False
        color = head.value if head.kind is K.COLOR else None
        if head.kind is K.WORD and is_named and not (color := named_color(head.value)) and share:
            found = meanings(head.value, self._lexicon, whole=True)
            self.steps += [Step(meaning, share * remark.way) for meaning in found]
            return True
        if not color:
            return False
        if wish.aim in (Aim.CEILING, Aim.FLOOR, Aim.SAME):
            raise PragColorError(f"A phrase cannot keep {quoted(head.text)}. Try: same hue.")
        if wish.aim is not Aim.MORE:
            share = -(share or _MIXED_IN * wish.degree)
        elif not share:
            is_partial = remark.is_comparative or remark.has(K.LIKE, K.DEGREE)
            usual = _MIXED_IN if remark.has(K.ADD) else _CLOSER
            share = min(usual * wish.degree, 0.9) if is_partial else 1
        self.steps.append(Target(color, min(share, 1)))
        return True

    def _add_amount(self, remark: Remark, head: Term, wish: Intent) -> bool:
        if remark.has(K.NUMBER, K.ANGLE):
            raise PragColorError(
                "A number needs a unit that fits it, as in 10% lighter or hue +30°."
            )
        percent = remark.value(K.PERCENT)
        if head.kind is K.NOUN and remark.has(K.SHARE):  # "cut the saturation in half"
            percent = 100 * remark.value(K.SHARE)
        if percent is None:
            return False
        is_setting = head.kind is K.NOUN and not (remark.is_comparative or remark.way < 0)
        texts = [mark.text for mark in remark.marks if mark.kind in (K.PERCENT, K.PREPOSITION)]
        is_signed = any(text[:1] in "+-" for text in texts if text)
        if "to" in texts[:-1] or (is_setting and not is_signed and not remark.has(K.UP)):
            raise PragColorError("An amount is a change, not a setting. Try one like 10% lighter.")
        if wish.aim not in (Aim.MORE, Aim.LESS, Aim.REMEDY) or abs(percent) > 1000:
            raise PragColorError("An amount is a change of up to 1000%. Try one like 10% lighter.")
        change = percent / 100 * (1 if wish.aim is Aim.MORE else -1)
        is_mixed_in = head.kind is K.WORD and head.value in COLOR_WORDS  # "20% black"
        if head.value in DIRECTIONS and not is_mixed_in:
            axis, sign = DIRECTIONS[head.value]
            self.steps.append(Amount(axis, sign * change))
        elif head.value in COLOR_WORDS and (color := named_color(head.value)):
            self.steps.append(Target(color, min(change, 1)))
        else:
            degree = _limited(change * 100 / _ONE_STEP)
            self.steps += [Step(each, degree) for each in meanings(head.value, self._lexicon)]
        return True

    def _add_words(self, remark: Remark, head: Term, wish: Intent, after_comparative: bool) -> None:
        span, lexicon = head.value, self._lexicon
        aim, degree = wish
        is_name = is_full_name(span, lexicon)
        is_color = (
            is_name
            or span in COLOR_WORDS
            or (lexicon.is_color_name(span) and span not in DIRECTIONS)
        )
        if aim is Aim.MORE and is_color and head.kind is K.WORD:
            first, _, rest = span.partition(" ")
            if after_comparative and not remark.has(K.MORE, K.DEGREE, K.LIKE, K.ADD, K.TOWARD):
                return self._ensure(span)
            if (
                first in DIRECTIONS
                and rest in COLOR_WORDS
                and remark.has(K.A)
                and remark.has(K.MORE)
            ):
                self._add_steps(meanings(first, lexicon), degree)  # "a more muted green"
                return self._ensure(rest)
            is_chosen = self._is_of_parts or remark.has(K.BECOME, K.A)
            is_chosen &= not remark.has(K.LIKE, K.HUSK, K.DEGREE, K.ENOUGH, K.LACK, K.IS)
            if is_name or (is_chosen and not remark.is_comparative):
                return self._add_name(remark, span, degree)
        if aim is Aim.REMEDY and (cure := lexicon.meaning(_REMEDIES.get(span, ""))):
            return self._add_steps([cure], degree, is_remedy=True)
        found = meanings(span, lexicon)
        if aim in (Aim.MORE, Aim.LESS, Aim.REMEDY):
            factor = {Aim.MORE: PLAIN, Aim.LESS: LESS, Aim.REMEDY: _TOO}[aim]
            return self._add_steps(found, degree * factor, is_remedy=aim is Aim.REMEDY)
        for meaning in found:
            if aim is Aim.WITHOUT:
                self._add_without(remark, meaning, degree, is_color)
            else:
                self._add_limit(meaning, aim)
                if aim is Aim.FLOOR and not remark.has(K.THE, K.NOT, K.PRAISE):
                    self._wishes.append(Step(meaning, LESS if remark.has(K.STILL) else PLAIN))
        return None

    def _add_name(self, remark: Remark, span: str, degree: float) -> None:
        found = meanings(span, self._lexicon, whole=True)
        if not found[0].whole:  # The model knows only its words.
            return self._add_steps(found, degree)
        share = degree * _PARTWAY if remark.is_comparative else min(degree, PLAIN)
        self._add_steps(found, min(share, PLAIN))
        first = span.split()[0]
        if degree > PLAIN and not remark.is_comparative and first in DIRECTIONS:  # "very pale blue"
            self._add_steps(meanings(first, self._lexicon), degree - PLAIN)
        return None

    def _ensure(self, span: str) -> None:
        """ "A darker blue" is blue first, and then darker."""
        at = max(len(self.steps) - 1, 0)
        self.steps[at:at] = map(Ensure, meanings(span, self._lexicon, whole=True))

    def _add_steps(self, found: list[Meaning], degree: float, is_remedy: bool = False) -> None:
        for meaning in found:
            step = Step(meaning, _limited(degree))
            if is_remedy and any(_same_way(step, other) for other in self.steps):
                continue  # "lighter, it is too dark" asks once.
            self.steps = [
                other
                for other in self.steps
                if not (other in self._remedies and _same_way(step, other))
            ]
            self.steps.append(step)
            if is_remedy:
                self._remedies.append(step)

    def _add_without(self, remark: Remark, meaning: Meaning, degree: float, is_color: bool) -> None:
        """Alone, "not dark" asks for a change. After another change, it only sets a limit."""
        is_outright = is_color and not remark.has(K.TOO, K.DEGREE, K.NO, K.MUCH, K.THE, K.LIKE)
        if not self.steps or self._describing or remark.has(K.NO):
            self._add_steps([meaning], LESS * degree)
        elif _same_way(Step(meaning), self.steps[-1]) and not remark.has(K.THE):
            self.scale_last(PLAIN if is_outright else _HEDGE)  # "darker, but not too dark"
        elif not is_outright or meaning.text in DIRECTIONS:
            self._add_limit(meaning, Aim.CEILING)
        if is_outright and not self._describing:
            self.steps.append(Avoid(meaning))

    def _add_limit(self, meaning: Meaning, aim: Aim) -> None:
        sign = 1 if aim is Aim.CEILING else -1
        if self._describing:
            self._add_steps([meaning], LESS if aim is Aim.CEILING else PLAIN)
        elif meaning.text in DIRECTIONS:
            axis, way = DIRECTIONS[meaning.text]
            self.constraints.append(Keep(axis, 0 if aim is Aim.SAME else -sign * way))
        elif aim is Aim.SAME and meaning.text in HUES:
            self.constraints.append(Keep("hue"))
        else:
            self.constraints.append(Bound(meaning, sign))


def _share(remark: Remark) -> float | None:
    percent = remark.value(K.PERCENT)
    return remark.value(K.SHARE) if percent is None else abs(percent) / 100


def _limited(degree: float) -> float:
    return max(-MAX_DEGREE, min(degree, MAX_DEGREE))


def _same_way(step: Step, other: Change) -> bool:
    if not isinstance(other, Step):
        return False
    first, second = step.meaning.text, other.meaning.text
    agree = step.degree * other.degree > 0
    if first in DIRECTIONS and second in DIRECTIONS:
        (axis, way), (other_axis, other_way) = DIRECTIONS[first], DIRECTIONS[second]
        is_glare = agree and "bright" in (first, second) and way == other_way == 1
        return is_glare or (axis == other_axis and (way == other_way) == agree)
    if first in HUES and second in HUES and {first, second} & {"warm", "cool"}:
        return agree and abs(HUES[first] - HUES[second]) < 50
    return agree and first == second
