"""From the colors that a phrase wants to the nearest ones that keep the system whole.

Text pairs keep their WCAG grade, ramps their order, and distinct colors their difference.
Everything is checked on the values as they will be written.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.contrast import AA, AA_LARGE, AAA, BLACK, WHITE, contrast_ratio
from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import Floats, srgb_to_oklab, srgb_to_oklch
from pragcolor_gui.color.value import Color
from pragcolor_gui.systems.draft import Draft, Written
from pragcolor_gui.systems.merging import are_few_grays, find_merges, parted, spread_grays
from pragcolor_gui.systems.pairs import Pair
from pragcolor_gui.systems.spacing import Limits, Link, crowded, ratio_between, space_out
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import from_channels, lightness, with_lightness

# A ramp's step keeps this share of its size in L*, and never shrinks below a visible step.
_KEPT_STEP, _VISIBLE_STEP = 0.4, 3.0
_FINEST_STEP = 0.5  # 8-bit color cannot be steered more finely
_MOST_SHRINKS = 6
_FAR = 10.0  # L*
_MARGIN = 1.003  # on a ratio, for rounding. It grows each time that it proves too small.
# Rounds of: parting merged colors; reaching for goals; then taking back half of the change where a
# link still breaks. After that, such colors stay as they were, and in the end all do.
_PARTING, _REACHING, _EASING, _KEEPING, _LAST = 3, 6, 9, 12, 24


class Wanted(NamedTuple):
    srgb: Floats  # for each swatch
    free: Flags  # which of them may change
    mirrored: Flags  # those that trade light for dark, so that their old order does not bind
    goals: dict[Pair, float]  # ratios to reach if possible, beyond the grade that must be kept
    limits: Limits | None = None  # what a contrast with one given color, such as white, allows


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


def floor_of(ratio: float) -> float:
    """The least ratio of its grade. A pair that fails already should get no worse."""
    return next((least for least in (AAA, AA, AA_LARGE) if ratio >= least), ratio)


class _Mender:
    """Its arrays have a row for each of the draft's sets."""

    def __init__(self, system: System, wanted: Wanted, written: Written | None) -> None:
        self.system, self.goals = system, dict(wanted.goals)
        self.draft = draft = Draft(system, wanted.srgb, wanted.free, written)
        self.old, self.new = draft.old, wanted.srgb[draft.firsts]
        self.fixed, self.wide = ~wanted.free[draft.firsts], is_wide(self.old)
        self.mirrored = wanted.mirrored[draft.firsts]
        self.model = np.where(self.mirrored[:, None], self.new, self.old)  # whose order is kept
        self.levels: list[float] = lightness(self.model).tolist()
        self.limits = Limits.none(len(self.old))
        if wanted.limits:
            np.maximum.at(self.limits.least, draft.sets, wanted.limits.least)
            np.minimum.at(self.limits.most, draft.sets, wanted.limits.most)
        self.inset = np.zeros(len(self.old))  # how far inside its limits a set must aim
        self.floors = {
            pair: tuple(map(floor_of, pair.ratios(system.colors))) for pair in system.pairs
        }

    def run(self) -> Mended:
        self.draft.write(self.new)
        held = [
            Held(pair, pair.ratio(self.draft.colors)) for pair in self.floors if self._falls(pair)
        ]
        steps = self._ramp_links()
        self._make_room_for_limits(steps)
        self._drop_hopeless_goals(steps)
        ratios = self._pair_links()
        if is_gray := are_few_grays(self.new):
            self.new = spread_grays(self.model, self.new, self.fixed)
        for attempt in range(_LAST + 1):
            links = self._ordered(steps, ratios)
            spaced = space_out(
                lightness(self.new), links, self.fixed, self.limits.within(self.inset)
            )
            result = with_lightness(self._restored(spaced), spaced, self.wide)
            self.draft.write(result)
            broken = self._widen_steps(steps) | self._widen_ratios(ratios, attempt)
            broken |= self._tighten_limits()
            may_part = attempt < _PARTING and not is_gray
            merges = find_merges(self.model, self.draft.got) if may_part else None
            # Far more merges than colors cannot be parted by small moves.
            if merges and 0 < len(merges.first) <= 3 * len(result):
                self.new = parted(self.model, result, merges, self.fixed, self.wide)
            elif not broken:
                break
            if attempt == _REACHING:  # What was gained stays, but only grades bind.
                self.new, self.goals, self.limits = result, {}, Limits.none(len(result))
                ratios = self._pair_links()
            if attempt >= _EASING:
                self._take_back(list(broken) if attempt < _LAST - 1 else slice(None), attempt)
        return Mended(self.draft.colors, held, self._part_the_rest(steps))

    def _falls(self, pair: Pair) -> bool:
        now = pair.ratios(self.draft.colors)
        return any(ratio < floor for ratio, floor in zip(now, self.floors[pair], strict=True))

    def _ends(self, pair: Pair) -> list[int]:
        return [self.draft.sets[at] for at in pair.sources]

    def _ordered(self, steps: list[Link], ratios: dict[Pair, Link]) -> list[Link]:
        return sorted([*steps, *ratios.values()], key=lambda link: self.levels[link.darker])

    def _ramp_links(self) -> list[Link]:
        # Neighbors that only happen to run in order must not stand in the way of contrast.
        ramps = self.system.long_ramps if self.goals or self.mirrored.any() else self.system.ramps
        links = []
        for ramp in [*ramps, *self._turned_surfaces()]:
            for ends in pairwise(self.draft.sets[at] for at in ramp):
                darker, lighter = sorted(ends, key=self.levels.__getitem__)
                size = self.levels[lighter] - self.levels[darker]
                if size > 0 and self.mirrored[darker] == self.mirrored[lighter]:
                    least = min(size, max(size * _KEPT_STEP, _VISIBLE_STEP))
                    links.append(Link(darker, lighter, step=least - 1e-6))
        return links

    def _turned_surfaces(self) -> Iterator[list[int]]:
        """Each new mode's surfaces by lightness. They keep that order, so their texts give way."""
        sets, is_surface = self.draft.sets, self.system.page_levels
        for theme in self.system.themes.values():
            places = (at for at in theme.own if is_surface[at] and self.mirrored[sets[at]])
            yield sorted(places, key=lambda at: self.levels[sets[at]])

    def _pair_links(self) -> dict[Pair, Link]:
        old, new = lightness(self.old).tolist(), lightness(self.new).tolist()
        links = {}
        for pair, floors in self.floors.items():
            ends = self._ends(pair)
            had, has = (ratio_between(each[ends[0]], each[ends[1]]) for each in (old, new))
            is_mirrored = self.mirrored[ends].any()
            # Text that the phrase takes well across its background stays on the new side.
            sides = new if is_mirrored or has > max(floors) ** 0.5 else old
            darker, lighter = sorted(ends, key=sides.__getitem__)
            if darker == lighter:
                continue
            # Where one is translucent, the solid colors must stand out the more.
            is_solid = all(self.system.colors[at].alpha == 1 for at in pair.sources)
            power = (
                1 if is_solid else np.log(has) / np.log(max(pair.ratio(self.draft.colors), 1.05))
            )
            least = max(floors) ** max(power, 1) * _MARGIN
            least = least if is_mirrored else min(least, had - 1e-6)
            least = max(least, self.goals.get(pair, 0) ** max(power, 1) * _MARGIN)
            links[pair] = Link(darker, lighter, ratio=min(least, 21))
        return links

    def _make_room_for_limits(self, steps: list[Link]) -> None:
        """A ramp's steps shrink to fit. A limit that a text pair rules out is dropped."""
        if not (self.limits.least.any() or (self.limits.most < 100).any()):
            return
        levels, ratios = lightness(self.new), self._pair_links()
        stuck = crowded(levels, self._ordered([], ratios), self.fixed, self.limits)
        self.limits.least[stuck], self.limits.most[stuck] = 0, 100
        for _ in range(_MOST_SHRINKS):
            stuck = crowded(levels, self._ordered(steps, ratios), self.fixed, self.limits.within(1))
            for at, link in enumerate(steps):
                if stuck[link.darker] and stuck[link.lighter]:
                    steps[at] = link._replace(step=link.step * 0.7)

    def _drop_hopeless_goals(self, steps: list[Link]) -> None:
        """Reaching for them would drive colors to black and white for nothing."""
        for pair, goal in list(self.goals.items()):
            text, background = pair.colors(self.draft.colors)
            inks = (ink._replace(alpha=text.alpha) for ink in (BLACK, WHITE))
            if text.alpha < 1 and max(contrast_ratio(ink, background) for ink in inks) < goal:
                del self.goals[pair]
        while self.goals:
            links = self._ordered(steps, self._pair_links())
            stuck = crowded(lightness(self.new), links, self.fixed, self.limits)
            blocked = [pair for pair in self.goals if stuck[self._ends(pair)].all()]
            if not blocked:
                return
            # The half that asks for most goes first.
            blocked.sort(key=lambda pair: pair.ratio(self.draft.colors) / self.goals[pair])
            for pair in blocked[: len(blocked) // 2 + 1]:
                del self.goals[pair]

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

    def _undone(self, links: list[Link]) -> Flags:
        """Which of a ramp's steps rounding has leveled or reversed."""
        ends = np.array([link[:2] for link in links], dtype=int).reshape(-1, 2)
        sizes, rises, agreed, agrees = (
            np.diff(measure(colors[ends.ravel()]).reshape(-1, 2))[:, 0]
            for measure in (lightness, lambda srgb: srgb_to_oklab(srgb)[:, 0])
            for colors in (self.model, self.draft.got)
        )
        # Where OKLab agreed on the order, it must still: CSS's oklch() shows it to designers.
        undone = (sizes > _FINEST_STEP) & ((rises <= 0) | ((agreed > 0) & (agrees <= 0)))
        return np.asarray(undone & ~self.fixed[ends].all(axis=1))

    def _widen_steps(self, links: list[Link]) -> set[int]:
        """Ask more of each step that was undone. Returns the sets at their ends."""
        broken: set[int] = set()
        for at in np.flatnonzero(self._undone(links)).tolist():
            darker, lighter, step, _ = links[at]
            size = self.levels[lighter] - self.levels[darker]
            links[at] = Link(darker, lighter, min(step * 1.5, size - 1e-6))
            broken |= set() if self.mirrored[darker] else {darker, lighter}
        return broken

    def _widen_ratios(self, links: dict[Pair, Link], attempt: int) -> set[int]:
        """Ask more of each pair that falls short. Returns the sets that it depends on."""
        broken: set[int] = set()
        for pair, floors in self.floors.items():
            if attempt > _REACHING and max(floors) < AA_LARGE:
                continue  # It has no grade to keep.
            goal, now = self.goals.get(pair, 0), pair.ratios(self.draft.colors)
            short = max(max(floor, goal) / ratio for floor, ratio in zip(floors, now, strict=True))
            if short > 1:
                broken.update(self._ends(pair))
                if pair.page is not None and self.system.colors[pair.sources[1]].alpha < 1:
                    broken.add(self.draft.sets[pair.page])
                if link := links.get(pair):
                    more = min(short * _MARGIN ** (attempt + 1), 1.25)
                    links[pair] = link._replace(ratio=min(link.ratio * more, 21))
        return broken

    def _tighten_limits(self) -> set[int]:
        """Aim further inside for each set that rounding took past its limit, and return those."""
        excess = np.abs(self.limits.excess(lightness(self.draft.got))) * ~self.fixed
        self.inset += excess + (excess > 0) * _FINEST_STEP / 4
        return set(np.flatnonzero(excess).tolist())

    def _take_back(self, sets: list[int] | slice, attempt: int) -> None:
        self.new = self.new.copy()
        if attempt >= _KEEPING:
            self.new[sets], self.fixed[sets] = self.old[sets], True
        elif not self.mirrored[sets].any():
            self.new[sets] = (self.new[sets] + self.old[sets]) / 2

    def _part_the_rest(self, steps: list[Link]) -> list[tuple[int, int]]:
        """Returns the places of those that still look alike."""
        pairs, links = defaultdict(list), defaultdict(list)
        for pair in self.floors:
            for row in self._ends(pair) + (
                [] if pair.page is None else [self.draft.sets[pair.page]]
            ):
                pairs[row].append(pair)
        for link in steps:
            for row in (link.darker, link.lighter):
                links[row].append(link)
        passing = {pair for pair in self.floors if not self._falls(pair)}

        def is_allowed(row: int) -> bool:
            colors, level = self.draft.colors, lightness(self.draft.got[[row]])[0].clip(0, 100)
            if not self.limits.least[row] <= level <= self.limits.most[row]:
                return False
            return not any(
                (pair in passing and self._falls(pair))
                or pair.ratio(colors) < self.goals.get(pair, 0)
                for pair in pairs[row]
            ) and not (links[row] and self._undone(links[row]).any())

        self.draft.part_equals(self.fixed, is_allowed)
        merges = find_merges(self.model, self.draft.got, leniency=0.4)
        return list(zip(*(self.draft.firsts[each].tolist() for each in merges[:2]), strict=True))
