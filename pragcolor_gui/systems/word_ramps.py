"""A ramp from one word, through a color, to another: "warmer" to "cooler"."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.options import MAX_STRENGTH

# A word at full strength stops short of a useful ramp's end, so it is applied again from there.
_LEGS = (MAX_STRENGTH, 1.5)
_STRENGTHS_IN_ONE = 25

Apply = Callable[[Color, str, float], Color]  # a color, a phrase and a strength to their result


class RampStep(NamedTuple):
    color: Color
    reference: Color
    phrase: str  # empty for the color that the ramp was made from
    strength: float


def word_ramp(apply: Apply, color: Color, first: str, last: str, count: int) -> list[RampStep]:
    """Even steps from the color made as `first` as it goes, through it, to as `last` as it goes."""
    before, after = (_path(apply, color, phrase) for phrase in (first, last))
    if len(before) + 1 + len(after) < count:
        raise PragColorError(
            f"{quoted(first)} and {quoted(last)} move this color too little for {count} steps. "
            "Use fewer steps, or other words."
        )
    # The side with more room gets more steps, so that a pale color sits near the light end.
    room = [delta_e(path[-1].color.srgb, color.srgb) if path else 0 for path in (before, after)]
    leading = round((count - 1) * float(room[0] / sum(room)))
    leading = min(max(leading, count - 1 - len(after)), len(before))
    return [
        *reversed(_spread(before, color, leading)),
        RampStep(color, color, "", 1.0),
        *_spread(after, color, count - 1 - leading),
    ]


def _path(apply: Apply, color: Color, phrase: str) -> list[RampStep]:
    """The results at rising strengths, each farther from the color than the one before."""
    path: list[RampStep] = []
    farthest = 0.0
    for leg in _LEGS:
        reference = path[-1].color if path else color
        strengths = (np.arange(1, _STRENGTHS_IN_ONE * leg + 1e-9) / _STRENGTHS_IN_ONE).tolist()
        results = [apply(reference, phrase, strength) for strength in strengths]
        distances = delta_e(to_array(results), color.srgb)
        for result, strength, distance in zip(results, strengths, distances, strict=True):
            if distance > farthest:
                path.append(RampStep(result, reference, phrase, strength))
                farthest = distance
    return path


def _spread(path: list[RampStep], start: Color, count: int) -> list[RampStep]:
    """So many steps of a path, as evenly spaced as it allows, and ending at its end."""
    distances = delta_e(to_array([step.color for step in path]), start.srgb)
    chosen = [-1]
    for number in range(1, count + 1):
        nearest = int(np.abs(distances - distances[-1] * number / count).argmin())
        chosen.append(min(max(nearest, chosen[-1] + 1), len(path) - 1 - (count - number)))
    return [path[at] for at in chosen[1:]]
