"""A phrase applied to a whole palette, and a ramp made from one color."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple, Protocol

import numpy as np

from pragcolor_gui.color.spaces import Floats, delta_e
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.model import CANDIDATES, Model, Proposals
from pragcolor_gui.inference.ramps import find_links, keep_ramps, ramp_numbers, ramp_order
from pragcolor_gui.inference.ranking import (
    MAX_STRENGTH,
    Phrase,
    Settings,
    apply,
    pragmatic_scores,
    propose,
)
from pragcolor_gui.language.phrases import Step, parse_phrase

_CHUNK = 512  # colors between reports of progress
# A word at full strength stops short of a useful ramp's end, so it is applied again from there.
_LEGS = (MAX_STRENGTH, 1.5)


class PaletteColor(Protocol):
    @property
    def color(self) -> Color: ...
    @property
    def name(self) -> str: ...
    @property
    def group(self) -> str: ...
    @property
    def locked(self) -> bool: ...


class RampStep(NamedTuple):
    color: Color
    reference: Color
    phrase: str  # empty for the color that the ramp was made from
    strength: float


def recolor(
    model: Model,
    swatches: Sequence[PaletteColor],
    phrase: Phrase,
    settings: Settings,
    progress: Callable[[float], None] | None = None,
) -> list[Color]:
    """Each color's top candidate, except that locked colors stay and ramps stay ramps."""
    if not swatches:
        return []
    colors = [each.color for each in swatches]
    names, groups = [each.name for each in swatches], [each.group for each in swatches]
    order = ramp_order(to_array(colors), names, groups)
    # A step that is repeated, as by an alias, counts once, or it would cut its ramp in two.
    repeats = groupby(order, lambda at: (colors[at][:3], groups[at], swatches[at].locked))
    places = [list(run) for _, run in repeats]
    results = _recolor_in_order(
        model, [swatches[run[0]] for run in places], phrase, settings, progress
    )
    for run, rgb in zip(places, results.clip(0, 1).tolist(), strict=True):
        for at in run:
            colors[at] = Color.from_srgb(rgb, colors[at].alpha)
    return colors


def _recolor_in_order(
    model: Model,
    swatches: Sequence[PaletteColor],
    phrase: Phrase,
    settings: Settings,
    progress: Callable[[float], None] | None,
) -> Floats:
    old = new = to_array([each.color for each in swatches])
    links = find_links(old, [each.group for each in swatches])
    ramp_of = ramp_numbers(links)
    for done, step in enumerate(phrase):
        chunks = []
        for start in range(0, len(old), _CHUNK):
            if progress:
                progress((done + start / len(old)) / len(phrase))
            references = new[start : start + _CHUNK]
            chunks.append(propose(model, references, [[step]] * len(references), settings))
        proposals = Proposals(*map(np.concatenate, zip(*chunks, strict=True)))
        # A ramp is ranked as a whole: steps that each chose a candidate would jitter in hue.
        totals = np.zeros((ramp_of[-1] + 1, CANDIDATES))
        np.add.at(totals, ramp_of, pragmatic_scores(proposals, settings.lam))
        new = proposals.colors[np.arange(len(old)), totals.argmax(axis=1)[ramp_of]]
    return keep_ramps(old, new, links, [each.locked for each in swatches])


def make_ramp(
    model: Model, color: Color, first: str, last: str, count: int, lam: float
) -> list[RampStep]:
    """Even steps from the color made as `first` as it goes, through it, to as `last` as it goes."""
    before, after = (_path(model, color, phrase, lam) for phrase in (first, last))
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


def _path(model: Model, color: Color, phrase: str, lam: float) -> list[RampStep]:
    """The results at rising strengths, each farther from the color than the one before."""
    steps = parse_phrase(phrase, model.vocabulary)
    path: list[RampStep] = []
    farthest = 0.0
    for leg in _LEGS:
        reference = path[-1].color if path else color
        strengths = (np.arange(1, 50 * leg + 1) / 50).tolist()
        scaled = [[Step(row, degree * each) for row, degree in steps] for each in strengths]
        results = apply(model, [reference] * len(scaled), scaled, Settings(lam))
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
