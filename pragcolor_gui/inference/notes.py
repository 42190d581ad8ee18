"""What the user is told when a phrase could not do all that it says."""

import numpy as np

from pragcolor_gui.color.contrast import contrast_ratio
from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import quoted
from pragcolor_gui.inference.constraints import misses
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.language.directions import DIRECTIONS
from pragcolor_gui.language.reading import Amount, Constraint, Contrast, Exact, Keep, Reading, Step
from pragcolor_gui.language.wording import wording

_UNSEEN = 0.004  # in OKLab: about one step of 8-bit color


def unmet(
    model: Model, reading: Reading, color: Color, results: Floats, options: Options
) -> list[tuple[str, ...]]:
    """For each result, the labels of the constraints that it misses."""
    missed = _missed(model, reading, color, results, options)
    return [
        tuple(wording(each, model.vocabulary) for each, flags in missed.items() if flags[at])
        for at in range(len(results))
    ]


def notes_on(
    model: Model, reading: Reading, color: Color, results: Floats, options: Options
) -> tuple[str, ...]:
    """`results` are the candidates for `color`, best first."""
    notes = []
    for constraint, flags in _missed(model, reading, color, results, options).items():
        if any(flags):
            label = quoted(wording(constraint, model.vocabulary))
            which = "" if all(flags) else f" by {sum(flags)} of the candidates"
            worst = Color.from_srgb(results[flags.index(True)], color.alpha)
            notes.append(f"{label} cannot be met{which}: {_why(constraint, worst, options)}.")
    before, after = srgb_to_oklab([color.srgb, results[0]])
    if options.strength >= 1 and not notes and np.linalg.norm(after - before) < _UNSEEN:
        notes.append(_why_unchanged(reading, is_gray=np.hypot(*before[1:]) < _UNSEEN))
    return tuple(notes)


def _missed(
    model: Model, reading: Reading, color: Color, results: Floats, options: Options
) -> dict[Constraint, list[bool]]:
    reference = np.array([color.srgb])
    return {
        each: misses(model, each, reference, results, options, color.alpha).tolist()
        for each in reading.constraints
    }


def _why(constraint: Constraint, result: Color, options: Options) -> str:
    if not options.strength:
        return "the strength is 0"
    if isinstance(constraint, Contrast):
        ratio = contrast_ratio(result, constraint.background or options.background)
        return f"the result has {ratio:.2f}:1"
    if isinstance(constraint, Keep) and constraint.axis == "chroma":
        return "a screen shows no more saturation at that lightness and hue"
    return "the rest of the phrase rules it out"


def _adds_chroma(step: Step) -> bool:
    return DIRECTIONS.get(step.meaning.text) == ("chroma", np.sign(step.degree))


def _why_unchanged(reading: Reading, is_gray: bool) -> str:
    if is_gray and (step := reading.last_word) and _adds_chroma(step):
        return "The color stays as it is: a gray has no hue to bring out. Name one, as in bluer."
    if reading.steps and all(isinstance(step, Exact | Amount) for step in reading.steps):
        return "The color stays as it is: that makes no difference to it."
    if reading.steps and reading.constraints:
        return "The color stays as it is: what the phrase keeps leaves it no room to move."
    if reading.steps:
        return "The color stays as it is: it has no room to go further that way."
    if any(isinstance(each, Contrast) for each in reading.constraints):
        return "The color stays as it is: it has that contrast already."
    if reading.constraints:
        return "The phrase says what to keep, but not what to change."
    return "The color stays as it is: the phrase is about other colors."
