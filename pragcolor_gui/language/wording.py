"""A reading put back into plain words, to show the user what was understood."""

import re

from pragcolor_gui.color.contrast import AA, AA_LARGE, AAA, BLACK, WHITE
from pragcolor_gui.color.value import Color
from pragcolor_gui.language.reading import (
    LESS,
    PLAIN,
    SLIGHTLY,
    VERY,
    Amount,
    Avoid,
    Bound,
    Change,
    Clause,
    Constraint,
    Contrast,
    Ensure,
    Exact,
    Keep,
    Part,
    Separate,
    Step,
    Target,
)
from pragcolor_gui.language.vocabulary import Vocabulary, Word

# What each adverb multiplies a degree by. Readings are worded with the nearest of these.
ADVERBS = {"barely": 0.25, "a bit": SLIGHTLY, "": PLAIN, "much": VERY, "extremely": 2.4}

_UP_AND_DOWN = {"lightness": ("lighter", "darker"), "chroma": ("more saturated", "less saturated")}
_AXES = {"lightness": "lightness", "chroma": "saturation", "hue": "hue"}
_GRADES = {AA: "AA", AAA: "AAA", AA_LARGE: "AA large", 0: "same contrast"}
_ONLY_WITH_MORE = ("teal", "lime", "purple", "mauve", "beige", "taupe", "sage", "tan")
_SYLLABLE = re.compile(r"[aeiou]+")  # less any final y


def comparative(word: Word) -> str:
    """The form that follows "make it": "dustier", "more muted". "Goldener" is read, never said."""
    most = 2 if word.text.endswith("ow") else 1
    is_short = len(_SYLLABLE.findall(word.text.removesuffix("e"))) <= most
    if word.comparative and is_short and word.text not in _ONLY_WITH_MORE:
        return word.comparative
    return f"more {word.text}"


def step_wording(step: Step, vocabulary: Vocabulary) -> str:
    """Such as "a bit dustier", "less like wet sand" or "burnt orange"."""
    meaning, degree = step
    if meaning.whole:
        return meaning.text if degree >= PLAIN else f"{degree:.0%} of the way to {meaning.text}"
    row = vocabulary.find(meaning.text)
    word = Word(meaning.text) if row is None else vocabulary[row]
    like = "like " if " " in word.text and not word.family else ""
    if degree < 0:
        return _with_adverb(degree / LESS, f"less {like}{word.text}")
    return _with_adverb(degree, f"more like {word.text}" if like else comparative(word))


def clause_labels(clause: Clause, vocabulary: Vocabulary) -> list[str]:
    labels = []
    if clause.scope and clause.scope.include:
        labels.append(f"only {_listed(clause.scope.include)}")
    labels += [wording(each, vocabulary) for each in clause.steps + clause.constraints]
    if clause.scope and clause.scope.exclude:
        labels.append(f"except {_listed(clause.scope.exclude)}")
    return labels


def wording(item: Change | Constraint, vocabulary: Vocabulary) -> str:
    match item:
        case Step():
            return step_wording(item, vocabulary)
        case Amount("hue", degrees):
            return f"hue {degrees:+g}°"
        case Amount(axis, change):
            return f"{abs(change) * 100:g}% {_UP_AND_DOWN[axis][change < 0]}"
        case Target(color, share) if share < 0:
            return f"{-share:.0%} farther from {_name(color)}"
        case Target(color, share):
            return _name(color) if share >= 1 else f"{share:.0%} of the way to {_name(color)}"
        case Exact(operation, degree):
            return operation if degree >= PLAIN else f"{degree:.0%} {operation}"
        case Avoid(meaning):
            return f"not {meaning.text}"
        case Ensure(meaning):
            return meaning.text
        case Separate(background, degree):
            more = _with_adverb(abs(degree), "more" if degree > 0 else "less")
            return f"{more} contrast{_on(background)}"
        case Keep(axis, 0):
            return f"same {_AXES[axis]}"
        case Keep(axis, allowed):
            return f"no {_UP_AND_DOWN[axis][allowed > 0]}"
        case Bound(meaning, sign):
            return f"no {step_wording(Step(meaning, PLAIN if sign > 0 else LESS), vocabulary)}"
        case Contrast(ratio, background):
            return _GRADES.get(ratio, f"{ratio:g}:1") + _on(background)


def _with_adverb(degree: float, words: str) -> str:
    if degree == PLAIN:
        return words
    return f"{min(ADVERBS, key=lambda adverb: abs(ADVERBS[adverb] - degree))} {words}".lstrip()


def _listed(parts: tuple[Part, ...]) -> str:
    return " and ".join(part.typed or part.text for part in parts)


def _name(color: Color) -> str:
    return {WHITE: "white", BLACK: "black"}.get(color) or color.hex


def _on(background: Color | None) -> str:
    return f" on {_name(background)}" if background else ""
