"""From the colors that a phrase wants to the nearest ones that keep the system whole.

Text pairs keep their WCAG grade, ramps their order, and distinct colors their difference.
Everything is checked on the values as they will be written.
"""

from collections.abc import Callable
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.contrast import AA, AA_LARGE, AAA, contrast_ratio
from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import Floats, srgb_to_oklab, srgb_to_oklch
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.systems.merging import find_merges, parted
from pragcolor_gui.systems.pairs import Pair
from pragcolor_gui.systems.spacing import Link, space_out
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import (
    alike,
    from_channels,
    lightness,
    luminance_at,
    with_lightness,
)

# The color that a swatch would read back as, once its file's notation has rounded it.
Written = Callable[[int, Color], Color]

# A ramp's step keeps this share of its size in L*, and never shrinks below a visible step.
_KEPT_STEP, _VISIBLE_STEP = 0.4, 3.0
_FINEST_STEP = 0.5  # 8-bit color cannot be steered more finely
_FAR = 10.0  # L*
_FIRST_MARGIN = 0.003  # of a ratio, for rounding. It doubles each time that it proves too small.
# Rounds of: parting merged colors; then of widening links only; then of taking back half of the
# change where a link still breaks. After that, such colors stay as they were, which always holds.
_PARTING, _WIDENING, _EASING, _LAST = 7, 10, 13, 24


class Wanted(NamedTuple):
    srgb: Floats  # for each swatch
    free: Flags  # which of them may change
    mirrored: Flags  # those that trade light for dark, so that their old order does not bind
    goals: dict[Pair, float]  # ratios to reach if possible, beyond the grade that must be kept


class Held(NamedTuple):
    """A pair that the phrase would have taken below its grade."""

    pair: Pair
    unheld: float  # the ratio that it would have had


class Mended(NamedTuple):
    colors: list[Color]
    held: list[Held]
    merged: list[tuple[int, int]]  # places of colors that there was no room to keep apart


def mend(system: System, wanted: Wanted, written: Written | None = None) -> Mended:
    return _Mender(system, wanted, written).run()


def _ratios(pair: Pair, colors: list[Color]) -> tuple[float, float]:
    """As the values say, and as an 8-bit sRGB screen shows them."""
    text, background = pair.colors(colors)
    shown = (Color.from_bytes(*color.rgba8) for color in (text, background))
    return contrast_ratio(text, background), contrast_ratio(*shown)


def _floor(ratio: float) -> float:
    """The least ratio of its grade. A pair that fails already gets no worse."""
    return next((least for least in (AAA, AA, AA_LARGE) if ratio >= least), ratio)


def _ratio_between(first: float, second: float) -> float:
    darker, lighter = sorted(luminance_at(each) + 0.05 for each in (first, second))
    return lighter / darker


class _Mender:
    """It works on sets of swatches that are equal before and after, so that they stay equal."""

    def __init__(self, system: System, wanted: Wanted, written: Written | None) -> None:
        self.system, self.written, self.goals = system, written, wanted.goals
        sources = system.sources
        self.firsts, sets = alike(
            system.srgb[sources], np.rint(wanted.srgb[sources] * 255), wanted.free[sources]
        )
        self.firsts, self.sets = sources[self.firsts], sets.tolist()
        self.old, self.new = system.srgb[self.firsts], wanted.srgb[self.firsts]
        self.fixed, self.wide = ~wanted.free[self.firsts], is_wide(self.old)
        self.mirrored = wanted.mirrored[self.firsts]
        self.model = np.where(self.mirrored[:, None], self.new, self.old)  # whose order is kept
        self.colors = list(system.colors)
        self._last_written = self.old
        self.floors = {
            pair: tuple(map(_floor, _ratios(pair, system.colors))) for pair in system.pairs
        }

    def run(self) -> Mended:
        self._write(self.new)
        unheld = {pair: pair.ratio(self.colors) for pair in self.floors if self._falls(pair)}
        steps, ratios = self._ramp_links(), self._pair_links()
        order = lightness(self.model).tolist()
        for attempt in count():
            links = sorted([*steps, *ratios.values()], key=lambda link: order[link.darker])
            spaced = space_out(lightness(self.new), links, self.fixed)
            result = with_lightness(self._restored(spaced), spaced, self.wide)
            got = self._write(result)
            merges = find_merges(self.model, got)
            # More merges than colors, as in grayscale, cannot be parted by small moves.
            parting = attempt < _PARTING and 0 < len(merges.first) <= 3 * len(got)
            broken = self._widen_steps(steps, got) | self._widen_ratios(ratios, attempt)
            if not (parting or broken):
                break
            if parting:
                self.new = parted(self.model, result, merges, self.fixed, self.wide)
            if attempt >= _WIDENING:
                self._take_back(list(broken) if attempt < _LAST else slice(None), attempt)
            if attempt > _LAST:
                break
        merged = zip(*(self.firsts[each].tolist() for each in merges[:2]), strict=True)
        return Mended(self.colors, [Held(*each) for each in unheld.items()], list(merged))

    def _restored(self, spaced: Floats) -> Floats:
        """A color that is held back from far away regains the chroma that it lost on the way.

        A blue that may not turn pale would otherwise turn gray.
        """
        old, new = lightness(self.old), lightness(self.new)
        share = ((new - spaced) * np.sign(new - old)).clip(0) / (np.abs(new - old) + _FAR)
        held = (share > 0.05) & ~self.mirrored
        result = self.new.copy()
        if held.any():
            was, now = srgb_to_oklch(self.old[held]), srgb_to_oklch(self.new[held])
            back = share[held].clip(0, 1)
            gain = np.where(now[:, 1] > 0.005, was[:, 1] / now[:, 1].clip(0.005), 1).clip(1) ** back
            level = now[:, 0] + back * (was[:, 0] - now[:, 0])
            result[held] = from_channels(level, now[:, 1] * gain, now[:, 2], self.wide[held])
        return result

    def _take_back(self, sets: list[int] | slice, attempt: int) -> None:
        self.new = self.new.copy()
        if attempt < _EASING:
            self.new[sets] = (self.new[sets] + self.old[sets]) / 2
        else:
            self.new[sets], self.fixed[sets] = self.old[sets], True

    def _write(self, result: Floats) -> Floats:
        """Bring `colors` up to date. Returns each set's color as written."""
        stale = (result != self._last_written).any(axis=1)
        unmoved = (np.abs(result - self.old) < 0.5 / 255).all(axis=1).tolist()
        self._last_written = result
        rows = np.where(is_wide(result)[:, None], result, np.rint(result * 255) / 255).tolist()
        originals, sources = self.system.colors, self.system.sources
        for at in np.flatnonzero(stale[self.sets]).tolist():
            color, row = originals[at], self.sets[at]
            if not unmoved[row]:
                color = Color(*rows[row], color.alpha)  # type: ignore[call-arg]
                if self.written:  # An alias is written wherever its source is.
                    color = self.written(int(sources[at]), color)._replace(alpha=color.alpha)
            self.colors[at] = color
        return to_array([self.colors[at] for at in self.firsts.tolist()])

    def _falls(self, pair: Pair) -> bool:
        now = _ratios(pair, self.colors)
        return any(ratio < floor for ratio, floor in zip(now, self.floors[pair], strict=True))

    def _ramp_links(self) -> list[Link]:
        levels = lightness(self.model).tolist()
        links = []
        for ramp in self.system.ramps:
            for ends in pairwise(self.sets[at] for at in ramp):
                darker, lighter = sorted(ends, key=levels.__getitem__)
                size = levels[lighter] - levels[darker]
                if size > 0 and self.mirrored[darker] == self.mirrored[lighter]:
                    least = min(size, max(size * _KEPT_STEP, _VISIBLE_STEP))
                    links.append(Link(darker, lighter, step=least - 1e-6))
        return links

    def _pair_links(self) -> dict[Pair, Link]:
        old, new = lightness(self.old).tolist(), lightness(self.new).tolist()
        links = {}
        for pair, floors in self.floors.items():
            ends = [self.sets[at] for at in pair.sources]
            had, has = (_ratio_between(each[ends[0]], each[ends[1]]) for each in (old, new))
            # Text that the phrase takes well across its background stays on the new side.
            crossed = has > max(floors) ** 0.5 or self.mirrored[ends].any()
            darker, lighter = sorted(ends, key=(new if crossed else old).__getitem__)
            # Translucent text needs its solid color to stand out more.
            dilution = max(has / pair.ratio(self.colors), 1)
            least = min(max(floors) * dilution * (1 + _FIRST_MARGIN), had - 1e-6)
            if pair in self.goals:
                least = max(least, min(self.goals[pair] * dilution * (1 + _FIRST_MARGIN), 21))
            if darker != lighter:
                links[pair] = Link(darker, lighter, ratio=least)
        return links

    def _widen_steps(self, links: list[Link], got: Floats) -> set[int]:
        """Ask more of each step that rounding has undone. Returns the sets at their ends."""
        if not links:
            return set()
        darker, lighter = np.array([link[:2] for link in links]).T

        def rises(levels: Floats) -> Floats:
            return levels[lighter] - levels[darker]

        sizes = rises(lightness(self.model))
        # Where OKLab agreed on the order, it must still: CSS's oklch() shows it to designers.
        agreed, agrees = (rises(srgb_to_oklab(each)[:, 0]) > 0 for each in (self.model, got))
        undone = (sizes > _FINEST_STEP) & ((rises(lightness(got)) <= 0) | (agreed & ~agrees))
        undone &= ~(self.fixed[darker] & self.fixed[lighter])
        for at in np.flatnonzero(undone).tolist():
            links[at] = links[at]._replace(step=min(links[at].step * 1.5, sizes[at] - 1e-6))
        return {*darker[undone].tolist(), *lighter[undone].tolist()}

    def _widen_ratios(self, links: dict[Pair, Link], attempt: int) -> set[int]:
        """Ask more of each pair that falls short. Returns the sets that it depends on."""
        broken: set[int] = set()
        for pair, floors in self.floors.items():
            now = _ratios(pair, self.colors)
            goal = self.goals.get(pair, 0) if attempt < _PARTING else 0
            short = max(max(floor, goal) / ratio for floor, ratio in zip(floors, now, strict=True))
            if short > 1:
                places = [*pair.sources, *([] if pair.page is None else [pair.page])]
                translucent = self.colors[pair.sources[1]].alpha < 1
                broken.update(self.sets[at] for at in places[: 3 if translucent else 2])
                if link := links.get(pair):
                    more = short * (1 + _FIRST_MARGIN * 2 ** min(attempt, 4))
                    links[pair] = link._replace(ratio=min(link.ratio * more, self._most(pair)))
        return broken

    def _most(self, pair: Pair) -> float:
        """A ratio that is known to be within reach, or that the phrase asks for."""
        had = _ratio_between(*lightness(self.system.srgb[list(pair.sources)]).tolist())
        return min(max(had - 1e-6, 1.25 * self.goals.get(pair, 0)), 21)
