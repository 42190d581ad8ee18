"""A palette's new colors as they will be written, kept in step for swatches that are equal."""

from collections.abc import Callable, Iterator
from itertools import product

import numpy as np

from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import alike

# The color that a swatch would read back as, once its file's notation has rounded it.
Written = Callable[[int, Color], Color]
# What all would read back as, with the colors that the file computes from others.
ReadBack = Callable[[list[Color]], list[Color]]

# Steps of 8-bit color that do little to luminance, the least first. Grayscale takes gray ones.
_NUDGES = np.array(
    sorted(product(range(-2, 3), repeat=3), key=lambda step: np.abs(step) @ (2, 4, 1))[1:40]
)
_GRAY_NUDGES = np.outer([1, -1, 2, -2], [1, 1, 1])


class Draft:
    """Swatches that are equal both before and after form a set. Arrays have a row for each."""

    def __init__(
        self, system: System, wanted: Floats, free: Flags, written: Written | None
    ) -> None:
        self._system, self._written = system, written
        sources = system.sources
        firsts, sets = alike(system.srgb[sources], np.rint(wanted[sources] * 255), free[sources])
        self.firsts = sources[firsts]  # a swatch of each set
        self.sets: list[int] = sets.tolist()  # each swatch's
        self.old = system.srgb[self.firsts]
        self.colors = list(system.colors)  # each swatch's, as written
        self.got = self.old.copy()  # each set's, as written
        self._asked = self.old.copy()
        self._members: list[list[int]] = [[] for _ in firsts]
        for at, row in enumerate(self.sets):
            self._members[row].append(at)

    def write(self, srgb: Floats) -> None:
        rounded = np.where(is_wide(srgb)[:, None], srgb, np.rint(srgb * 255) / 255)
        unmoved = np.abs(srgb - self.old).max(axis=1) < 0.5 / 255
        rounded[unmoved] = self.old[unmoved]
        stale = np.flatnonzero((rounded != self._asked).any(axis=1))
        for row, rgb in zip(stale.tolist(), rounded[stale].tolist(), strict=True):
            self._write_set(row, None if unmoved[row] else rgb)
        self._asked = rounded
        self.got[stale] = to_array([self.colors[at] for at in self.firsts[stale].tolist()])

    def part_equals(self, fixed: Flags, is_allowed: Callable[[int], bool]) -> None:
        """Give colors that rounding has made equal the nearest values of their own."""
        old, new = (list(map(tuple, np.rint(each * 255).tolist())) for each in (self.old, self.got))
        has_hues = np.ptp(self.got, axis=1).max() > 0.02
        owners = {new[row]: old[row] for row in np.argsort(fixed, kind="stable").tolist()}
        for row in np.flatnonzero(~fixed).tolist():
            if owners[new[row]] == old[row]:
                continue
            start, asked = self.got[row].copy(), self._asked[row].tolist()
            for value in _values_near(start, has_hues):
                if value not in owners:
                    self._write_set(row, [each / 255 for each in value])
                    self.got[row] = self.colors[self.firsts[row]].srgb
                    if tuple(np.rint(self.got[row] * 255)) == value and is_allowed(row):
                        owners[value] = old[row]
                        break
            else:
                self._write_set(row, asked)
                self.got[row] = start

    def _write_set(self, row: int, rgb: list[float] | None) -> None:
        """None puts its swatches back as they were."""
        for at in self._members[row]:
            color = self._system.colors[at]
            if rgb:
                color = Color._make([*rgb, color.alpha])
                if self._written and not self._system.computed[at]:
                    # An alias is written wherever its source is.
                    source = int(self._system.sources[at])
                    color = self._written(source, color)._replace(alpha=color.alpha)
            self.colors[at] = color


def _values_near(srgb: Floats, has_hues: bool) -> Iterator[tuple[float, ...]]:
    values = np.rint(srgb * 255) + (_NUDGES if has_hues else _GRAY_NUDGES)
    if not is_wide(srgb):
        values = values[((values >= 0) & (values <= 255)).all(axis=1)]
    return map(tuple, values.tolist())
