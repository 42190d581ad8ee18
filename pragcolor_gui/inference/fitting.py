"""Whether a phrase is true of a color, and whether it is about that color at all."""

import numpy as np

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.constraints import misses
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.inference.scopes import built_in, part_weights
from pragcolor_gui.language.reading import (
    LESS,
    Clause,
    Contrast,
    Ensure,
    Part,
    Reading,
    Step,
    Target,
)
from pragcolor_gui.language.wording import wording

_ARGUABLY = 0.02  # a weight: someone who says "the blues" of a teal takes it for one
_ALIKE = 0.1  # in OKLab: how far from a given color others still pass for it


def fit(model: Model, reading: Reading, colors: Floats, options: Options) -> Floats:
    """From 0 to 1. A phrase fits as well as the part of it that fits worst.

    Degree is a power: "very dark" asks more of a color than "dark", and "not dark" is the rest.
    """
    fits = np.ones(len(colors))
    for item in reading.steps + reading.constraints:
        match item:
            case Step(meaning, degree) if degree < 0:
                each = (1 - model.fit(meaning.vector[None], colors)[0]) ** (degree / LESS)
            case Step(meaning, degree):
                each = model.fit(meaning.vector[None], colors)[0] ** degree
            case Ensure(meaning):
                each = model.fit(meaning.vector[None], colors)[0]
            case Target(color, share) if share > 0:
                offsets = (srgb_to_oklab(colors) - srgb_to_oklab(color.srgb)) / _ALIKE
                each = np.exp(-0.5 * (offsets**2).sum(axis=-1))
            case Contrast(ratio) if ratio:
                each = 1.0 - misses(model, item, colors, colors, options)
            case _:
                label = quoted(wording(item, model.vocabulary))
                raise PragColorError(f"{label} is a change, and describes no color by itself.")
        fits = np.minimum(fits, each)
    return fits


def for_one_color(model: Model, reading: Reading, color: Color) -> Reading:
    """The clauses that are about a lone color, as one.

    "The greens" and "skin tones" take it in or leave it out by how it looks. Any other part, such
    as "the background" or "this blue", is taken to be what the user calls it.
    """

    def is_in(part: Part, least: float = 0.5) -> bool:
        return built_in(part.text) and part_weights(model, part, to_array([color]))[0] >= least

    def may_be_in(part: Part) -> bool:
        if len(reading.clauses) > 1:
            return not built_in(part.text) or is_in(part)
        return part.typed == part.text or not built_in(part.text) or is_in(part, _ARGUABLY)

    clauses = [
        clause
        for clause in reading.clauses
        if not (scope := clause.scope)
        or (
            (not scope.include or any(map(may_be_in, scope.include)))
            and not any(map(is_in, scope.exclude))
        )
    ]
    named = [each for each in clauses if each.scope and not all(map(is_in, each.scope.include))]
    if len(named) > 1:
        raise PragColorError(
            "The phrase is about several parts of a palette, and this is one color. "
            "Say how this one should change."
        )
    chosen = Reading(tuple(clauses))
    return Reading((Clause(chosen.steps, chosen.constraints),), reading.labels)
