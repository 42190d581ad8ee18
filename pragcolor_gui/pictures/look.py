"""A phrase as one smooth map of color. It depends on no picture, so it can be exported."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np

from pragcolor_gui.color.gamut import TOLERANCE
from pragcolor_gui.color.spaces import Floats, srgb_to_p3
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference import scopes
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.inference.ranking import softmax
from pragcolor_gui.language.reading import (
    SLIGHTLY,
    Amount,
    Avoid,
    Bound,
    Clause,
    Contrast,
    Ensure,
    Exact,
    Keep,
    Reading,
    Scope,
    Separate,
    Step,
    Target,
)
from pragcolor_gui.pictures import computed, limits
from pragcolor_gui.pictures.profiles import DISPLAY_P3, SRGB, Space
from pragcolor_gui.pictures.table import SIZE, Table, lattice
from pragcolor_gui.pictures.words import WordLook
from pragcolor_gui.pictures.working import Lab, srgb_to_working, to_lab, to_light, within_gamut


class Look:
    """Asks the model once. Strength, λ and the alternative can then change at little cost."""

    def __init__(self, model: Model, reading: Reading) -> None:
        self.reading = reading
        self._last_table: tuple[object, Table] | None = None
        self._stages = [_Stage(model, clause) for clause in reading.clauses]

    def alternatives(self, lam: float) -> list[tuple[int, float]]:
        """Each slot with its probability, best first. None at all for a computed phrase."""
        words = [stage.last_word for stage in self._stages if stage.last_word]
        if not words:
            return []
        probabilities = softmax(np.mean([word.scores(lam) for word in words], axis=0)).tolist()
        return sorted(enumerate(probabilities), key=lambda each: -each[1])

    def table(
        self, options: Options, space: Space = SRGB, slot: int | None = None, size: int = SIZE
    ) -> Table:
        """For pixels in a space. With no slot, it is the best alternative."""
        key, last = (options, space, slot, size), self._last_table
        if last is None or last[0] != key:
            rows = self._apply(_lattice_samples(space, size), options, slot)
            last = self._last_table = key, Table(rows)
        return last[1]

    def on_colors(
        self, colors: Sequence[Color], options: Options, slot: int | None = None
    ) -> list[Color]:
        """With no table in between. Each stays within sRGB, or else within Display P3."""
        results = list(colors)
        for space, wide in ((SRGB, False), (DISPLAY_P3, True)):
            places = [at for at, color in enumerate(colors) if color.is_wide == wide]
            if not places:
                continue
            srgb = to_array([colors[at] for at in places])
            before = (srgb_to_p3(srgb) if wide else srgb).clip(0, 1)
            after = self._apply(_Samples(before, space), options, slot)
            moved = np.abs(after - before).max(axis=1) > TOLERANCE
            for at, row in compress(zip(places, space.to_srgb(after).tolist(), strict=True), moved):
                results[at] = Color.from_srgb(row, colors[at].alpha)
        return results

    def _apply(self, samples: "_Samples", options: Options, slot: int | None) -> Floats:
        if options.strength == 0:
            return samples.values
        if [slot] == [best for best, _ in self.alternatives(options.lam)[:1]]:
            slot = None
        light = samples.light
        for stage in self._stages:
            light = stage.apply(light, samples, options, slot)
        return samples.space.encode(light[:, : len(samples.values)]).T


class _Samples:
    """Colors to work a look out on, followed by the ramps that it is checked on."""

    def __init__(self, values: Floats, space: Space) -> None:
        self.values, self.space = values, space
        with_ramps = np.concatenate([values, limits.ramps()])
        self.srgb = space.to_srgb(with_ramps)
        self.light = space.decode(with_ramps).T.astype(np.float32, order="C")


@lru_cache(maxsize=8)
def _lattice_samples(space: Space, size: int) -> _Samples:
    return _Samples(lattice(size), space)


class _Stage:
    """One clause. Its scope picks colors as they were in the picture, before any other clause."""

    def __init__(self, model: Model, clause: Clause) -> None:
        _check_scope(clause.scope)
        self._model, self._clause = model, clause
        self._steps: list[WordLook | Amount | Target | Separate | Exact] = []
        self.last_word: WordLook | None = None
        for step in clause.steps:
            if isinstance(step, Step):
                self.last_word = WordLook(model, step, clause.scope)
                self._steps.append(self.last_word)
            elif isinstance(step, Ensure):
                self._steps.append(WordLook(model, Step(step.meaning, SLIGHTLY), clause.scope))
            elif not isinstance(step, Avoid):  # A "less" step comes with it, and is smooth.
                self._steps.append(step)
        self._bounds = [
            WordLook(model, Step(each.meaning, each.sign), None)
            for each in clause.constraints
            if isinstance(each, Bound)
        ]
        self._shares: WeakKeyDictionary[_Samples, tuple[Floats, Floats]] = WeakKeyDictionary()

    def apply(self, start: Floats, samples: _Samples, options: Options, slot: int | None) -> Floats:
        """From linear light to linear light."""
        space, light = samples.space, start
        for step in self._steps:
            if isinstance(step, Exact):
                changed = computed.exact(step, light, space, options.strength)
                light = self._blend(light, changed, samples)
                continue
            before = to_lab(light, space)
            if isinstance(step, WordLook):
                own_slot = slot if step is self.last_word else None
                after = step.apply(before, options.lam, options.strength, own_slot)
            else:
                after = computed.measured(step, before, options.strength)
            after = self._within_scope(before, after, samples)
            if self._clause.scope or not isinstance(step, Target):  # "to white" may flatten all.
                after = limits.with_tones_in_order(before, after)
            light = within_gamut(light, to_light(after, space))
        return self._constrained(start, light, samples, options)

    def _constrained(
        self, start: Floats, light: Floats, samples: _Samples, options: Options
    ) -> Floats:
        space, constraints = samples.space, self._clause.constraints
        for bound in self._bounds:
            before = to_lab(start, space)
            forbidden = bound.apply(before, options.lam, 1, None)
            held = limits.no_further(before, to_lab(light, space), forbidden)
            light = to_light(held, space).clip(0, 1)
        keeps = [each for each in constraints if isinstance(each, Keep)]
        contrasts = [each for each in constraints if isinstance(each, Contrast)]
        if any(not each.ratio for each in contrasts):  # "the same contrast"
            keeps.append(Keep("lightness"))
        if keeps:
            light = limits.kept(keeps, start, light, space)
        for ratio, background in (each for each in contrasts if each.ratio):
            passing = limits.with_contrast(light, space, background or options.background, ratio)
            light = self._blend(light, passing, samples)
        return light

    def _within_scope(self, before: Lab, after: Lab, samples: _Samples) -> Lab:
        if self._clause.scope is None:
            return after
        if samples not in self._shares:
            self._shares[samples] = _shares(self._model, self._clause.scope, samples)
        of_tone, of_tint = self._shares[samples]
        return Lab(before.toward(after, of_tone).tone, before.toward(after, of_tint).tint)

    def _blend(self, before: Floats, after: Floats, samples: _Samples) -> Floats:
        """`_within_scope`, for linear light."""
        if self._clause.scope is None:
            return after
        space = samples.space
        blended = self._within_scope(to_lab(before, space), to_lab(after, space), samples)
        return to_light(blended, space).clip(0, 1)


def _shares(model: Model, scope: Scope, samples: _Samples) -> tuple[Floats, Floats]:
    """How much of a change in tone, and in tint, each sample takes."""
    share = scopes.weights(model, scope, samples.srgb)
    # A color near gray changes tone as gray does, or its noise of hue would turn into speckle.
    grays = np.linspace(0, 1, SIZE)[:, None] * np.ones(3)
    tone, tint = to_lab(samples.light, samples.space)
    of_gray = np.interp(tone, srgb_to_working(grays).tone, scopes.weights(model, scope, grays))
    of_tone = of_gray + (share - of_gray) * scopes.ramp(np.abs(tint), 0, 0.04)
    return of_tone.astype(np.float32), share.astype(np.float32)


def _check_scope(scope: Scope | None) -> None:
    for part in (*scope.include, *scope.exclude) if scope else ():
        if not scopes.built_in(part.text) and (part.meaning is None or part.text in _PLACES):
            raise PragColorError(
                f"A look goes by color alone, so it cannot find {quoted(part.typed)} in a picture. "
                'Name the colors instead, as in "the greens", "the shadows" or "skin tones".'
            )


# The model may have a color for these, but it would not be the one in this picture.
_PLACES = (
    *("background", "foreground", "subject", "text", "logo", "border", "edge", "corner"),
    *("left", "right", "top", "bottom", "middle", "center", "shirt", "dress", "car", "wall"),
    *("hair", "eye", "button", "link", "accent"),
)
