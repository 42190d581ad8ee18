"""Holding results to a phrase's constraints, and finding those that could not be met."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pragcolor_gui.color.gamut import Flags, into_gamut, is_wide
from pragcolor_gui.color.spaces import (
    Floats,
    oklab_to_srgb,
    oklch_to_oklab,
    srgb_to_oklab,
    srgb_to_oklch,
)
from pragcolor_gui.inference.legibility import contrasts, meet_contrast
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.language.directions import HUES
from pragcolor_gui.language.reading import SLIGHTLY, Bound, Constraint, Contrast, Keep

_ORDER = (Bound, Keep, Contrast)
_GRAY = 0.008  # Below this chroma, a color has no hue to speak of.
_SAME_HUE = np.cos(np.radians(30))
_SLACK = 0.01  # in OKLab: half of a noticeable difference, and more than rounding leaves


def enforce(
    model: Model,
    constraints: Sequence[Constraint],
    references: Floats,
    results: Floats,
    options: Options,
    wide: ArrayLike,
    alpha: ArrayLike = 1.0,
) -> Floats:
    """The least change to each result. The other arrays broadcast against `results`.

    Contrast comes last, so that it wins where the constraints disagree.
    """
    for constraint in sorted(constraints, key=lambda each: _ORDER.index(type(each))):
        if isinstance(constraint, Contrast):
            background = constraint.background or options.background
            ratio = constraint.ratio or contrasts(references, background, alpha)
            results = meet_contrast(results, background, ratio, wide, alpha)
        else:
            held = _held(model, constraint, references, results)
            results = into_gamut(oklab_to_srgb(held), wide)
    return results


def misses(
    model: Model,
    constraint: Constraint,
    references: Floats,
    results: Floats,
    options: Options,
    alpha: ArrayLike = 1.0,
) -> Flags:
    """Whether each result falls short, as where the gamut or another constraint is in the way."""
    if isinstance(constraint, Contrast):
        background = constraint.background or options.background
        ratio = constraint.ratio or contrasts(references, background, alpha)
        return np.asarray(contrasts(results, background, alpha) < ratio)
    remaining = _held(model, constraint, references, results) - srgb_to_oklab(results)
    return np.asarray(np.linalg.norm(remaining, axis=-1) > _SLACK)


def _held(model: Model, constraint: Keep | Bound, references: Floats, results: Floats) -> Floats:
    """The nearest colors that obey, in OKLab, whether or not a screen can show them."""
    if isinstance(constraint, Bound) and constraint.meaning.text not in HUES:
        return _no_further(model, constraint, references, results)
    before, after = np.broadcast_arrays(srgb_to_oklch(references), srgb_to_oklch(results))
    if isinstance(constraint, Bound):
        return oklch_to_oklab(_no_nearer_hue(constraint, before, after))
    if constraint.axis == "hue":
        return oklch_to_oklab(_with_old_hue(before, after))
    at = 0 if constraint.axis == "lightness" else 1
    # A result that went gray gets its chroma back in the hue that it had.
    held = np.where(after[..., 1:2] < _GRAY, after * [1, 1, 0] + before * [0, 0, 1], after)
    is_allowed = (after[..., at] - before[..., at]) * constraint.allowed > 0
    held[..., at] = np.where(is_allowed, after[..., at], before[..., at])
    return oklch_to_oklab(held)


def _with_old_hue(before: Floats, after: Floats) -> Floats:
    """In OKLCH. A gray stays as gray as it was."""
    chroma = np.where(before[..., 1] < _GRAY, before[..., 1], after[..., 1])
    return np.stack([after[..., 0], chroma, before[..., 2]], axis=-1)


def _no_nearer_hue(bound: Bound, before: Floats, after: Floats) -> Floats:
    """In OKLCH: no nearer a word's hue, and no more of it. With the other sign, no farther."""
    hue = HUES[bound.meaning.text]
    was, now = (np.cos(np.radians(oklch[..., 2] - hue)) for oklch in (before, after))
    was = np.where(before[..., 1] < _GRAY, 0, was)
    held = np.where((bound.sign * (now - was) > 0)[..., None], _with_old_hue(before, after), after)
    if bound.sign > 0:
        is_that_hue = np.minimum(was, now) > _SAME_HUE
        held[..., 1] = np.where(is_that_hue, np.minimum(held[..., 1], before[..., 1]), held[..., 1])
    return held


def _no_further(model: Model, bound: Bound, references: Floats, results: Floats) -> Floats:
    """Take back whatever went the way that the word itself would move the reference."""
    rows = references.reshape(-1, 3)
    vectors = np.tile(bound.meaning.vector, (len(rows), 1))
    moved = model.typical(rows, vectors, np.full(len(rows), SLIGHTLY), is_wide(rows))
    before, after = srgb_to_oklab(references), srgb_to_oklab(results)
    way = bound.sign * (srgb_to_oklab(moved).reshape(before.shape) - before)
    way /= np.linalg.norm(way, axis=-1, keepdims=True) + 1e-6
    return after - way * ((after - before) * way).sum(axis=-1, keepdims=True).clip(0)
