"""What a phrase wants of each color of a palette, clause by clause."""

from collections.abc import Callable, Sequence
from statistics import median

import numpy as np
from numpy.typing import ArrayLike

from pragcolor_gui.color.contrast import AA, AA_LARGE, WHITE, composite, contrast_ratio, luminance
from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import Floats, srgb_to_oklch
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.changes import compute
from pragcolor_gui.inference.constraints import enforce
from pragcolor_gui.inference.model import Model, Proposals
from pragcolor_gui.inference.options import Options
from pragcolor_gui.inference.ranking import pragmatic_scores, propose
from pragcolor_gui.language.reading import (
    Amount,
    Change,
    Clause,
    Constraint,
    Contrast,
    Exact,
    Reading,
    Separate,
    Step,
)
from pragcolor_gui.systems import names
from pragcolor_gui.systems.mending import Wanted
from pragcolor_gui.systems.merging import short_of_the_ends
from pragcolor_gui.systems.modes import counterpart, mode_asked, needs_turning
from pragcolor_gui.systems.pairs import Pair
from pragcolor_gui.systems.selection import select
from pragcolor_gui.systems.shaping import MIDDLE_GRAY, Traits, Word, shaped, shaped_part
from pragcolor_gui.systems.spacing import Limits, limits_for
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import Places, alike, colorfulness, lightness, lightness_at

Progress = Callable[[float], None]

_CHUNK = 1024  # colors between reports of progress
_THING = 0.5  # a pull
_MORE_CONTRAST = 0.2  # what "more contrast" adds to the exponent of each pair's ratio


class Follower:
    """Runs a reading over a palette. `slot` chooses among the last word's alternatives."""

    def __init__(
        self,
        model: Model,
        system: System,
        options: Options,
        slot: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        self._model, self._system, self._options = model, system, options
        self._slot, self._progress = slot, progress
        self._wide = is_wide(system.srgb)
        self._srgb = system.srgb.copy()
        self._mirrored = np.zeros(len(system.colors), dtype=bool)
        self._goals: dict[Pair, float] = {}
        self._limits = Limits.none(len(system.colors))
        self.selected = np.zeros(len(system.colors), dtype=bool)
        self.is_scoped = False
        self.scores: Floats | None = None  # S2R's, for each slot of the last word
        self.notes: list[str] = []

    def follow(self, reading: Reading) -> Wanted:
        done = 0
        for clause in reading.clauses:
            chosen = select(self._model, self._system, clause.scope)
            self.is_scoped |= bool(clause.scope)
            clause, chosen = self._within_mode(clause, chosen)
            self.selected |= chosen
            if chosen.any() and self._system.locked[chosen].all():
                self.notes.append("The colors that this would change are all locked.")
            chosen = chosen & ~self._system.locked
            before = self._srgb.copy()
            for step in clause.steps if chosen.any() and self._options.strength else ():
                done += 1
                if isinstance(step, Step):
                    slot = self._slot if step is reading.last_word else None
                    self._say(step, clause, chosen, slot, (done - 1, len(reading.steps)))
                else:
                    self._compute(step, chosen)
            if self._options.strength:
                self._constrain(clause, chosen, before)
        free = self.selected & ~self._system.locked
        return Wanted(self._srgb, free, self._mirrored, self._goals, self._limits)

    def _within_mode(self, clause: Clause, chosen: Flags) -> tuple[Clause, Flags]:
        """In a theme that has both modes, "the dark mode warmer" says which one to change."""
        system, modes = self._system, list(filter(mode_asked, clause.steps))
        others = tuple(step for step in clause.steps if step not in modes)
        if len(modes) == 1 and (others or clause.constraints):
            is_meant = ~needs_turning(system, self._srgb, mode_asked(modes[0]) == "dark")
            pages = is_meant[system.playing("background")]
            if pages.any() and not pages.all():
                self.is_scoped = True
                return clause._replace(steps=others), chosen & is_meant
        return clause, chosen

    def _say(
        self, step: Step, clause: Clause, chosen: Flags, slot: int | None, done: tuple[int, int]
    ) -> None:
        firsts, sets = alike(self._srgb[chosen])
        old = self._srgb[chosen][firsts]
        references, chunks = np.vstack([old, MIDDLE_GRAY]), []
        for start in range(0, len(references), _CHUNK):
            if self._progress:
                self._progress((done[0] + start / len(references)) / done[1])
            rows = references[start : start + _CHUNK]
            found = propose(self._model, rows, Reading.of(step), self._options)
            # Single precision, since ten of every color are many.
            chunks.append([each.astype(np.float32) for each in found])
        proposals = Proposals(*map(np.concatenate, zip(*chunks, strict=True)))
        # One slot for all: colors that each chose their own would not belong together.
        self.scores = pragmatic_scores(proposals, self._options.lam)[:-1].mean(axis=0)
        results = proposals.colors[:, self.scores.argmax() if slot is None else slot].astype(float)
        pull = step.meaning.pull if step.degree > 0 else 0
        is_picked = bool(clause.scope and clause.scope.include)
        if is_picked and (pull >= _THING or len(old) == 1):
            new = shaped_part(old, results[:-1])
        else:
            word = Word(pull, abs(step.degree) * self._options.strength, results[-1])
            new = shaped(old, results[:-1], self._traits(chosen, sets, is_picked), word)
        self._srgb[chosen] = new[sets]

    def _compute(self, step: Change, chosen: Flags) -> None:
        system, options = self._system, self._options
        if mode := mode_asked(step):
            self._turn(mode, chosen)
        elif isinstance(step, Separate) and self._is_about_pairs(step, chosen):
            for pair in self._pairs_of(chosen):
                power = 1 + _MORE_CONTRAST * step.degree * options.strength
                self._aim(pair, min(pair.ratio(system.colors) ** power, 19))
        else:
            old, wide = self._srgb[chosen], self._wide[chosen]
            new = compute(self._model, step, old, options, wide)
            if isinstance(step, Amount) and step.axis == "lightness":
                new = short_of_the_ends(old, new, wide)
            self._srgb[chosen] = new
            if isinstance(step, Exact) and step.operation == "inverted":
                self._mirrored ^= chosen & (step.degree * options.strength > 0.5)

    def _is_about_pairs(self, step: Separate, chosen: Flags) -> bool:
        """In a theme, "more contrast" is between each text and its own background."""
        return step.background is None and step.degree > 0 and bool(self._pairs_of(chosen))

    def _turn(self, mode: str, chosen: Flags) -> None:
        """A mode is taken whole: halfway between light and dark, no text can be read."""
        system, dark = self._system, mode == "dark"
        needed = needs_turning(system, self._srgb, dark)
        turning = chosen & needed
        if not turning.any():
            self.notes.append(f"This theme is {mode} already.")
            return
        if (
            turning[system.playing("background")].all() and not needed.all()
        ):  # Turning one mode would turn the other too.
            self.notes.append(f"This theme has a {mode} mode already, made of the same colors.")
            return
        turned = counterpart(system, self._srgb, dark)[system.sources]
        self._srgb[turning] = turned[turning]
        self._mirrored ^= turning
        for pair in self._pairs_of(turning):
            self._aim(pair, AA)

    def _constrain(self, clause: Clause, chosen: Flags, before: Floats) -> None:
        system, pairs = self._system, self._pairs_of(chosen)
        constraints, exempt = [], system.flags([])
        for each in clause.constraints:
            if isinstance(each, Contrast) and each.background is None and pairs:
                for pair in pairs:
                    self._aim(pair, each.ratio or pair.ratio(system.colors))
                continue
            constraints.append(each)
            if isinstance(each, Contrast) and not (clause.scope and clause.scope.include):
                exempt |= self._never_on(each.background or self._options.background)
        keeps = [each for each in constraints if not isinstance(each, Contrast)]
        self._enforce(keeps, chosen & exempt, before)
        self._enforce(constraints, chosen & ~exempt, before)

    def _never_on(self, background: Color) -> Flags:
        """Those that "readable on white" is not asked of: pages, pale fills, a button's white."""
        system = self._system
        is_faint = np.array([contrast_ratio(each, background) < AA_LARGE for each in system.colors])
        texts = [
            text for text, fill in (each.sources for each in system.pairs) if not is_faint[fill]
        ]
        others = system.flags([*texts, *(pair.sources[1] for pair in system.pairs)])
        return (system.surfaces | ((others | system.page_levels) & is_faint))[system.sources]

    def _enforce(self, constraints: Sequence[Constraint], rows: Flags, before: Floats) -> None:
        if not (constraints and rows.any()):
            return
        alphas = np.array([color.alpha for color in self._system.colors])[rows]
        old, new, wide = before[rows], self._srgb[rows], self._wide[rows]
        self._srgb[rows] = enforce(self._model, constraints, old, new, self._options, wide, alphas)
        # Limits, so that parting colors and spacing ramps cannot undo a contrast.
        for ratio, given in (each for each in constraints if isinstance(each, Contrast)):
            behind = lightness_at(luminance(composite(given or self._options.background, WHITE)))
            if ratio:
                least, most = limits_for(lightness(self._srgb[rows]), behind, ratio)
                self._limits.least[rows] = np.maximum(self._limits.least[rows], least)
                self._limits.most[rows] = np.minimum(self._limits.most[rows], most)

    def _aim(self, pair: Pair, ratio: float) -> None:
        self._goals[pair] = max(self._goals.get(pair, 0), ratio)

    def _pairs_of(self, chosen: Flags) -> list[Pair]:
        return [pair for pair in self._system.pairs if any(chosen[at] for at in pair.sources)]

    def _traits(self, chosen: Flags, sets: Places, is_picked: bool) -> Traits:
        """For each set of equal colors. Those that the user picked out need not stay quiet."""
        system = self._system
        colorful, ramps = colorfulness(srgb_to_oklch(self._srgb)), np.zeros(len(chosen))
        for number, ramp in enumerate(system.long_ramps, 1):
            colorful[ramp], ramps[ramp] = median(colorful[ramp].tolist()), number

        def of_sets(values: ArrayLike) -> Floats:
            most = np.zeros(sets.max() + 1)
            np.maximum.at(most, sets, np.asarray(values, dtype=float)[chosen])
            return most

        def any_in_set(flags: ArrayLike) -> Flags:
            return (of_sets(flags) > 0) & (not is_picked)

        return Traits(
            colorful=of_sets(colorful),
            ramp=of_sets(ramps).astype(int),
            is_surface=any_in_set(system.surfaces),
            is_primary=any_in_set(system.flags(system.playing("primary"))),
            is_status=any_in_set([not names.STATUS_WORDS.isdisjoint(key) for key in system.keys]),
            in_theme=system.is_theme and not is_picked,
        )
