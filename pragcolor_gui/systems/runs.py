"""Finding a palette's tonal ramps: runs of colors that get steadily lighter or darker."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.spaces import Floats, srgb_to_lab, srgb_to_oklab
from pragcolor_gui.palettes.value import Swatch

# The fewest links that make a ramp, and how far the hue may turn in each. A long run is no
# accident, so its hue may wander, as a heat map's does.
_KINDS_OF_RAMP = ((2, np.radians(45)), (4, np.radians(80)))
_GRAYISH_CHROMA, _MAX_CHROMA_FROM_GRAY = 0.03, 0.2  # in OKLab

NUMBERED = re.compile(r"(.*\D|)(\d{1,4})")  # a step's name, such as "blue-500"


def find_ramps(swatches: Sequence[Swatch], srgb: Floats) -> list[list[int]]:
    """Each ramp's places, in order. Two ramps may share an end."""
    lightness = srgb_to_lab(srgb)[:, 0]
    ramps = _numbered_ramps(swatches, lightness)
    taken = {at for ramp in ramps for at in ramp}
    rest = [at for at in range(len(swatches)) if at not in taken]
    # A step that is repeated, as by an alias, counts once, or it would cut its ramp in two.
    rest = [next(run) for _, run in groupby(rest, lambda at: swatches[at].color[:3])]
    if len(rest) > 2:
        groups = [(swatches[at].group, swatches[at].mode) for at in rest]
        start = 0
        for direction, run in groupby(_directions(srgb[rest], lightness[rest], groups).tolist()):
            links = len(list(run))
            if direction:
                ramps.append(rest[start : start + links + 1])
            start += links
    return ramps


def _numbered_ramps(swatches: Sequence[Swatch], lightness: Floats) -> list[list[int]]:
    """A file may list them as 100, 200, 50, 500, or step by step across several ramps."""
    families = defaultdict(list)
    for at, swatch in enumerate(swatches):
        if numbered := NUMBERED.fullmatch(swatch.name):
            families[swatch.mode, swatch.group, numbered[1]].append((int(numbered[2]), at))
    ramps = []
    for steps in families.values():
        places = [at for _, at in sorted(steps)]
        changes = np.diff(lightness[places])
        if len(steps) > 2 and ((changes > 0).all() or (changes < 0).all()):
            ramps.append(places)
    return ramps


def _directions(srgb: Floats, lightness: Floats, groups: Sequence[object]) -> Floats:
    """For each two neighbors, 1 or -1 if they are in a ramp that gets lighter or darker, or 0."""
    steps = np.sign(np.diff(lightness))
    steps[[first != second for first, second in pairwise(groups)]] = 0
    tint = srgb_to_oklab(srgb)[:, 1:] @ [1, 1j]
    chromas = np.sort(np.abs([tint[:-1], tint[1:]]), axis=0)
    turns = np.abs(np.angle(tint[1:] * tint[:-1].conj()))
    in_ramp = np.zeros(len(steps), dtype=bool)
    for fewest_links, widest_turn in _KINDS_OF_RAMP:
        related = np.where(
            chromas[0] < _GRAYISH_CHROMA, chromas[1] < _MAX_CHROMA_FROM_GRAY, turns < widest_turn
        )
        in_ramp |= related & (_run_lengths(steps * related) >= fewest_links)
    return steps * in_ramp


def _run_lengths(values: Floats) -> NDArray[np.int64]:
    """For each value, how many equal ones stand in a row with it."""
    lengths = np.array([len(list(run)) for _, run in groupby(values.tolist())], dtype=np.int64)
    return np.repeat(lengths, lengths)
