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


class Limits(NamedTuple):
    """The least and the most L* that each color may have."""

    least: Floats
    most: Floats

    @classmethod
    def none(cls, count: int) -> "Limits":
        return cls(np.zeros(count), np.full(count, 100.0))

    def within(self, inset: Floats | float) -> "Limits":
        """Black and white are no limits to keep away from."""
        return Limits(self.least + inset * (self.least > 0), self.most - inset * (self.most < 100))

    def excess(self, levels: Floats) -> Floats:
        """Above zero for a color that is too light, and below for one that is too dark."""
        return levels.clip(0, 100) - levels.clip(*self)


def limits_for(levels: Floats, background: float, ratio: float) -> Limits:
    """To have a contrast with a background, each on the side that it is on. All are in L*."""
    link, is_lighter = Link(0, 0, ratio=ratio), levels > background
    least, most = min(link.least_above(background), 100), max(link.most_below(background), 0)
    return Limits(np.where(is_lighter, least, 0), np.where(is_lighter, 100, most))


def ratio_between(first: float, second: float) -> float:
    """The contrast of two colors, from their L*."""
    darker, lighter = sorted(luminance_at(each) + _FLARE for each in (first, second))
    return lighter / darker


def crowded(wanted: Floats, links: Sequence[Link], fixed: Flags, limits: Limits) -> Flags:
    """The colors for which the links and limits leave no lightness at all."""
    floor, ceiling = _bounds(wanted, links, fixed, limits)
    return np.asarray(floor > ceiling + 1e-6)


def space_out(wanted: Floats, links: Sequence[Link], fixed: Flags, limits: Limits) -> Floats:
    """L* near those wanted in which every link holds, if there are any. Give links darkest first.

    Two colors share the move that their link needs, and none moves further than a link makes it.
    """
    wanted = np.where(fixed, wanted, wanted - limits.excess(wanted))
    values = wanted.tolist()
    if all(values[link.lighter] >= link.least_above(values[link.darker]) for link in links):
        return wanted
    floor, ceiling = (each.clip(*limits) for each in _bounds(wanted, links, fixed, limits))
    possible = np.where(fixed | (floor > ceiling), wanted, wanted.clip(floor, ceiling))
    # Where the links ask for more than there is room for, both ends go as far as they can.
    halfway = (_raised(possible, links).clip(*limits) + _lowered(possible, links).clip(*limits)) / 2
    spaced = _lowered(np.where(fixed, wanted, _raised(halfway, links).clip(*limits)), links)
    return _relaxed(np.where(fixed, wanted, spaced.clip(*limits)), wanted, links)


def _bounds(
    wanted: Floats, links: Sequence[Link], fixed: Flags, limits: Limits
) -> tuple[Floats, Floats]:
    least, most = (np.where(fixed, wanted, each) for each in limits)
    return _raised(least, links), _lowered(most, links)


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
