"""The smallest changes of lightness that keep colors far enough above and below each other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.gamut import Flags
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.systems.tones import lightness_at, luminance_at

_FLARE = 0.05  # WCAG adds it to both luminances
_MOST_SWEEPS = 8  # One is enough for links in order, and no number is for links in a circle.


class Link(NamedTuple):
    """One color stays lighter than another: by a step of L*, or else by a contrast ratio."""

    darker: int
    lighter: int
    step: float = 0.0
    ratio: float = 0.0

    def least_above(self, darker: float) -> float:
        if self.ratio:
            return lightness_at((luminance_at(darker) + _FLARE) * self.ratio - _FLARE)
        return darker + self.step

    def most_below(self, lighter: float) -> float:
        if self.ratio:
            return lightness_at((luminance_at(lighter) + _FLARE) / self.ratio - _FLARE)
        return lighter - self.step


def ratio_between(first: float, second: float) -> float:
    """The contrast of two colors, from their L*."""
    darker, lighter = sorted(luminance_at(each) + _FLARE for each in (first, second))
    return lighter / darker


def crowded(wanted: Floats, links: Sequence[Link], fixed: Flags) -> Flags:
    """The colors for which the links leave no lightness at all."""
    floor, ceiling = _bounds(wanted, links, fixed)
    return np.asarray(floor > ceiling + 1e-6)


def space_out(wanted: Floats, links: Sequence[Link], fixed: Flags) -> Floats:
    """L* near those wanted in which every link holds, if there are any. Give links darkest first.

    Two colors share the move that their link needs, and none moves further than a link makes it.
    """
    values = wanted.tolist()
    if all(values[link.lighter] >= link.least_above(values[link.darker]) for link in links):
        return wanted
    floor, ceiling = (each.clip(0, 100) for each in _bounds(wanted, links, fixed))
    possible = np.where(fixed | (floor > ceiling), wanted, wanted.clip(floor, ceiling))
    # Where the links ask for more than there is room for, both ends go as far as they can.
    halfway = (_raised(possible, links).clip(0, 100) + _lowered(possible, links).clip(0, 100)) / 2
    spaced = _lowered(np.where(fixed, wanted, _raised(halfway, links).clip(0, 100)), links)
    return _relaxed(np.where(fixed, wanted, spaced.clip(0, 100)), wanted, links)


def _bounds(wanted: Floats, links: Sequence[Link], fixed: Flags) -> tuple[Floats, Floats]:
    return _raised(np.where(fixed, wanted, 0), links), _lowered(np.where(fixed, wanted, 100), links)


def _raised(start: Floats, links: Sequence[Link]) -> Floats:
    values, used = start.tolist(), [False] * len(start)
    for _ in range(_MOST_SWEEPS):
        is_stale = False
        for link in links:
            darker, lighter, _, _ = link
            used[darker] = True
            if (least := link.least_above(values[darker])) > values[lighter]:
                values[lighter] = least
                is_stale |= used[lighter]
        if not is_stale:
            break
    return np.array(values)


def _lowered(start: Floats, links: Sequence[Link]) -> Floats:
    values, used = start.tolist(), [False] * len(start)
    for _ in range(_MOST_SWEEPS):
        is_stale = False
        for link in reversed(links):
            darker, lighter, _, _ = link
            used[lighter] = True
            if (most := link.most_below(values[lighter])) < values[darker]:
                values[darker] = most
                is_stale |= used[darker]
        if not is_stale:
            break
    return np.array(values)


def _relaxed(spaced: Floats, wanted: Floats, links: Sequence[Link]) -> Floats:
    """Each color as far back toward what was wanted as the others now let it go."""
    values = _raised(np.minimum(spaced, wanted), links)
    values = np.minimum(values, spaced)
    return np.maximum(_lowered(np.maximum(values, wanted), links), values)
