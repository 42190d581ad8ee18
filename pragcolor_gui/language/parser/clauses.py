"""Building one clause's steps and constraints from its remarks."""

from typing import get_args

from pragcolor_gui.language import idioms
from pragcolor_gui.language.directions import DIRECTIONS, HUES
from pragcolor_gui.language.grammar import COLOR_WORDS, FAULTS, REMEDIES
from pragcolor_gui.language.meanings import is_full_name, meanings
from pragcolor_gui.language.parser.intents import Aim, Intent, intent
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.measures import PARTWAY, Items, limited, measured
from pragcolor_gui.language.parser.remarks import Remark
from pragcolor_gui.language.reading import (
    LESS,
    PLAIN,
    Avoid,
    Axis,
    Bound,
    Change,
    Constraint,
    Ensure,
    Exact,
    Keep,
    Lexicon,
    Separate,
    Step,
    Target,
)
from pragcolor_gui.language.terms import Kind as K
from pragcolor_gui.language.vocabulary import Meaning

# A complaint about a word that has no remedy goes a little further than "less".
_DEGREES = {Aim.MORE: PLAIN, Aim.LESS: LESS, Aim.REMEDY: -0.65}
_HEDGE = 0.6  # what "but not too much" leaves of a change


class ClauseBuilder:
    def __init__(self, lexicon: Lexicon, describing: bool, is_of_parts: bool = False) -> None:
        self.steps: list[Change] = []
        self.constraints: list[Constraint] = []
        self._lexicon = lexicon
        self._describing = describing
        self._is_of_parts = is_of_parts  # "Make the reds teal" means teal itself.
        self._remedies: list[Step] = []  # which give way if the phrase goes on to ask for them
        # These two give way if the phrase goes on to ask for the opposite.
        self._outcries: list[Change] = []  # "*Dull.* Make it vivid"
        self._recalled: list[Change] = []  # "I said *darker*, but now it is too dark"
        self._praised: list[Constraint] = []  # "I love *the energy*, but it is too intense"
        self._wishes: list[Step] = []  # "keep it warm" asks for warmth if nothing else is asked

    def finished(self) -> tuple[tuple[Change, ...], tuple[Constraint, ...]]:
        if self._wishes and not self.steps and len(self._wishes) == len(self.constraints):
            return tuple(self._wishes), ()
        words = [step.meaning.text for step in self.steps if isinstance(step, Step)]
        moved = {DIRECTIONS[word][0] for word in words if word in DIRECTIONS}
        outweighed = [
            each for each in self._praised if isinstance(each, Keep) and each.axis in moved
        ]
        kept = [each for each in self.constraints if each not in outweighed]
        return tuple(self.steps), tuple(dict.fromkeys(kept))

    def add(self, remark: Remark, head: Term, after_comparative: bool = False) -> None:
        wish = intent(remark)
        is_vague = wish.aim is Aim.MORE and not remark.has(K.PERCENT, K.UP)
        if head.kind is K.NOUN and remark.has(K.CHANGE) and is_vague:
            if remark.has(K.ONLY):  # "only change the lightness"
                self.keep_all_but(head.value)
        elif wish.aim is not Aim.NOTHING:
            if items := measured(remark, head, wish, self._lexicon):
                self.extend(items)
            else:
                self._add_words(remark, head, wish, after_comparative)
            is_measure = head.value in ("light", "saturated")  # Praise of these is meant exactly.
            is_exclaimed = all(mark.kind is K.DEGREE for mark in remark.marks)
            if wish.aim is Aim.SAME and remark.has(K.PRAISE) and not is_measure:
                self._praised += self.constraints[-1:]
            elif head.kind is K.WORD and head.value in FAULTS and is_exclaimed:
                self._outcries += self.steps[-1:]
            elif remark.has(K.FILLER, K.THE, K.THAN) and not remark.has(K.ASK, K.TOO, K.IS):
                self._recalled += self.steps[-1:]

    def confirm(self) -> None:
        """What has been said was meant, whatever follows: "dark, *but* a bit lighter"."""
        self._outcries.clear()

    def reconsider(self) -> None:
        """What has been said gives way to its opposite: "lighter, *no wait*, darker"."""
        self._recalled += self.steps

    def extend(self, items: Items) -> None:
        self.steps += [item for item in items if not isinstance(item, Constraint)]
        self.constraints += [item for item in items if isinstance(item, Constraint)]

    def keep_all_but(self, word: str) -> None:
        changed = DIRECTIONS[word][0] if word in DIRECTIONS else "hue"
        self.constraints += [Keep(axis) for axis in get_args(Axis) if axis != changed]

    def scale_last(self, factor: float = _HEDGE) -> None:
        match self.steps[-1]:
            case Step(degree=degree) | Separate(degree=degree) | Exact(degree=degree) as last:
                self.steps[-1] = last._replace(degree=limited(degree * factor))
            case Target(color, share):
                self.steps[-1] = Target(color, min(share * factor, 1))

    def _add_words(
        self, remark: Remark, head: Term, wish: Intent, after_comparative: bool = False
    ) -> None:
        span, aim = head.value, wish.aim
        quality, _, color = span.partition(" ")
        is_graded = remark.has(K.MORE) or aim is not Aim.MORE
        is_loose = remark.has(K.A) or self._lexicon.vocabulary.find(span) is None
        names_color = aim is Aim.MORE and head.kind is K.WORD and self._is_color(span)
        is_bare = not remark.has(K.MORE, K.DEGREE, K.LIKE, K.ADD, K.TOWARD)

        if quality in DIRECTIONS and color in COLOR_WORDS and is_graded and is_loose:
            self._add_words(remark, Term(K.WORD, quality, quality), wish)  # "a less vivid blue"
            if aim in (Aim.MORE, Aim.LESS):
                self._ensure(color)
        elif names_color and after_comparative and is_bare:
            self._ensure(span)
        elif names_color and (is_full_name(span, self._lexicon) or self._is_chosen(remark)):
            self._add_name(remark, span, wish.degree)
        elif cure := self._cure(head, aim):
            share = PLAIN if aim is Aim.REMEDY else -LESS
            self._add_steps([cure], wish.degree * share, is_remedy=aim is Aim.REMEDY)
        elif aim in _DEGREES:
            degree = wish.degree * _DEGREES[aim]
            self._add_steps(meanings(span, self._lexicon), degree, is_remedy=aim is Aim.REMEDY)
        else:
            for meaning in meanings(span, self._lexicon):
                if aim is Aim.WITHOUT:
                    self._add_without(remark, meaning, wish.degree)
                else:
                    self._add_limit(meaning, aim)
                if aim is Aim.CEILING and remark.has(K.NO) and remark.has(K.MORE):
                    self._wishes.append(Step(meaning, LESS))  # "no more pink"
                elif aim is Aim.FLOOR and not remark.has(K.THE, K.NOT, K.PRAISE):
                    self._wishes.append(Step(meaning, LESS if remark.has(K.STILL) else PLAIN))

    def _cure(self, head: Term, aim: Aim) -> Meaning | None:
        cure = REMEDIES.get(head.value, "")
        # The nouns ask for lightness, where the model's "less light" or "less bright" moves chroma.
        is_lightness = head.kind is K.NOUN and head.value in ("light", "bright")
        is_opposite = is_lightness or (cure in idioms.OPPOSITES and head.value not in HUES)
        is_due = aim is Aim.REMEDY or (aim is Aim.LESS and is_opposite and not self._describing)
        return self._lexicon.meaning(cure) if cure and is_due else None

    def _is_color(self, span: str) -> bool:
        is_listed = self._lexicon.is_color_name(span) and span not in DIRECTIONS
        return is_listed or span.rpartition(" ")[2] in COLOR_WORDS

    def _is_chosen(self, remark: Remark) -> bool:
        """Whether one word means that color itself: "a nice navy", "change it to navy"."""
        is_degree = remark.has(K.LIKE, K.HUSK, K.DEGREE, K.ENOUGH, K.LACK, K.IS)
        is_named = self._is_of_parts or remark.has(K.BECOME, K.A) or remark.says("instead")
        return is_named and not is_degree and not remark.is_comparative

    def _add_name(self, remark: Remark, span: str, degree: float) -> None:
        found = meanings(span, self._lexicon, whole=True)
        if not found[0].whole:  # The model knows only its words.
            self._add_steps(found, degree)
        elif remark.is_comparative:
            self._add_steps(found, min(degree * PARTWAY, PLAIN))
        else:
            self._add_steps(found, min(degree, PLAIN))
            if degree > PLAIN and (quality := span.split()[0]) in DIRECTIONS:  # "very pale blue"
                self._add_steps(meanings(quality, self._lexicon), degree - PLAIN)

    def _ensure(self, span: str) -> None:
        """ "A darker blue" is blue first, and then darker."""
        at = max(len(self.steps) - 1, 0)
        self.steps[at:at] = map(Ensure, meanings(span, self._lexicon, whole=True))

    def _add_steps(self, found: list[Meaning], degree: float, is_remedy: bool = False) -> None:
        for meaning in found:
            step = Step(meaning, limited(degree))
            if is_remedy and any(_same_way(step, other) for other in self.steps):
                continue  # "lighter, it is too dark" asks once.
            opposite = Step(meaning, -degree)
            yielding = self._outcries + self._recalled + self._remedies * (not is_remedy)
            self.steps = [
                other
                for other in self.steps
                if not (other in self._remedies and _same_way(step, other))
                and not (other in yielding and _same_way(opposite, other))
            ]
            self.steps.append(step)
            if is_remedy:
                self._remedies.append(step)

    def _add_without(self, remark: Remark, meaning: Meaning, degree: float) -> None:
        """Alone, "not dark" asks for a change. After another change, it only sets a limit."""
        is_qualified = remark.has(K.TOO, K.DEGREE, K.NO, K.MUCH, K.THE, K.LIKE)
        is_name = self._is_color(meaning.text) and not is_qualified and not self._describing
        if not self.steps or self._describing or remark.has(K.NO):
            self._add_steps([meaning], LESS * degree)
            self.steps += [Avoid(meaning)] * is_name
        elif is_name and meaning.text not in DIRECTIONS:  # "lighter, but not pink"
            self.steps.append(Avoid(meaning, at_all=False))
        elif _same_way(Step(meaning), self.steps[-1]) and not remark.has(K.THE):
            self.scale_last()  # "darker, but not too dark"
        else:
            self._add_limit(meaning, Aim.CEILING)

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


def _same_way(step: Step, other: Change) -> bool:
    if not isinstance(other, Step):
        return False
    first, second = step.meaning.text, other.meaning.text
    agree = step.degree * other.degree > 0
    if first in DIRECTIONS and second in DIRECTIONS:
        (axis, way), (other_axis, other_way) = DIRECTIONS[first], DIRECTIONS[second]
        # These two are about chroma as much as lightness.
        is_glare = agree and way == other_way and bool({first, second} & {"bright", "dim"})
        return is_glare or (axis == other_axis and (way == other_way) == agree)
    if first in HUES and second in HUES and {first, second} & {"warm", "cool"}:
        return agree and abs(HUES[first] - HUES[second]) < 50
    return agree and first == second
