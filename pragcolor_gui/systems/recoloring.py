"""A phrase on a whole palette, and what the user should be told about it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.contrast import grade
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.inference.ranking import softmax
from pragcolor_gui.language.reading import Reading
from pragcolor_gui.palettes.value import counted
from pragcolor_gui.systems.draft import ReadBack, Written
from pragcolor_gui.systems.following import Follower, Progress
from pragcolor_gui.systems.formulas import mend_with_formulas
from pragcolor_gui.systems.mending import Held, Mended, Wanted, mend
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import lightness

_LISTED = 4


class Recoloring(NamedTuple):
    colors: list[Color]  # one for each swatch
    notes: list[str]  # for the user: what a scope selected, where contrast held the phrase back
    selected: list[int] | None  # the places that the phrase's scopes chose, if it has any
    held: list[Held]
    slots: list[tuple[int, float]]  # the alternatives, best first, with their probabilities


def recolor(
    model: Model,
    system: System,
    reading: Reading,
    options: Options,
    slot: int | None = None,
    written: Written | None = None,
    read_back: ReadBack | None = None,
    progress: Progress | None = None,
) -> Recoloring:
    if not system.colors:
        return Recoloring([], [], None, [], [])
    follower = Follower(model, system, options, slot, progress)
    wanted = follower.follow(reading)
    if not options.strength:
        mended = Mended(list(system.colors), [], [])
    elif read_back:
        mended = mend_with_formulas(system, wanted, written, read_back)
    else:
        mended = mend(system, wanted, written)
    notes, selected, slots = follower.notes, None, []
    if follower.is_scoped:
        selected = np.flatnonzero(follower.selected).tolist()
        labels = list(dict.fromkeys(map(system.label, selected)))
        notes.append(f"Selected {counted(len(selected))}: {_listed(labels)}.")
    notes += _remarks(system, mended, wanted)
    if follower.scores is not None:
        slots = sorted(enumerate(softmax(follower.scores).tolist()), key=lambda each: -each[1])
    return Recoloring(mended.colors, notes, selected, mended.held, slots)


def _remarks(system: System, mended: Mended, wanted: Wanted) -> Iterator[str]:
    colors = mended.colors
    if mended.held and colors == system.colors:
        yield (
            "Nothing could change without a text pair losing its grade. "
            "Let both of its colors change to go further."
        )
    if held := [
        f"{system.pair_label(pair)} {_kept(pair.ratio(colors))}, not {unheld:.2f}"
        for pair, unheld in mended.held
    ]:
        pairs = counted(len(held), "pair")
        yield f"Held back to keep the contrast of {pairs}: {_listed(held, '; ')}."
    if short := [
        f"{system.pair_label(pair)} reaches {pair.ratio(colors):.2f}, not {goal:.2f}"
        for pair, goal in wanted.goals.items()
        if grade(pair.ratio(colors)) != grade(goal) and pair.ratio(colors) < goal
    ]:
        yield f"No room for the contrast asked for: {_listed(short, '; ')}."
    if wanted.limits and (excess := wanted.limits.excess(lightness(to_array(colors)))).any():
        labels = [system.label(at) for at in np.flatnonzero(excess).tolist()]
        yield f"These miss the contrast asked for, to keep their own pairs: {_listed(labels)}."
    if merged := [f"{system.label(one)} and {system.label(other)}" for one, other in mended.merged]:
        yield f"No room to keep these apart, so they now look alike: {_listed(merged, '; ')}."


def _kept(ratio: float) -> str:
    level = grade(ratio)
    return f"stays at {ratio:.2f}" if level == "Fails" else f"stays {level} at {ratio:.2f}"


def _listed(items: Sequence[str], separator: str = ", ") -> str:
    more = [f"and {len(items) - _LISTED:,} more"] if len(items) > _LISTED else []
    return separator.join([*items[:_LISTED], *more]) or "none"
