"""The pragmatic speaker S2R: one ranking for every model, for one color or for many."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.changes import compute
from pragcolor_gui.inference.constraints import enforce
from pragcolor_gui.inference.model import CANDIDATES, Model, Proposals
from pragcolor_gui.inference.options import Options
from pragcolor_gui.language.reading import Reading, Step

# Queries in one run of a network: enough to hide the overhead, few enough to stay in the cache.
_CHUNK = 256


class Ranking(NamedTuple):
    """Each query's candidates by slot, and their order."""

    colors: Floats  # (queries, candidates, 3)
    probabilities: Floats  # (3, queries, candidates): S2R, S0 and L1R
    order: NDArray[np.intp]  # (queries, candidates): the slots, best first


def softmax(scores: Floats, axis: int = -1) -> Floats:
    return np.exp(scores - np.logaddexp.reduce(scores, axis=axis, keepdims=True))


def pragmatic_scores(proposals: Proposals, lam: float) -> Floats:
    """The logarithm of the paper's Eq. 5: S2R ∝ L1R^λ · S0^(1−λ)."""
    return lam * proposals.listener_scores + (1 - lam) * proposals.speaker_scores


def top_colors(proposals: Proposals, lam: float) -> Floats:
    """Each query's top-ranked candidate."""
    best = pragmatic_scores(proposals, lam).argmax(axis=-1)
    return proposals.colors[np.arange(len(best)), best]


def rank(proposals: Proposals, lam: float) -> Ranking:
    scores = pragmatic_scores(proposals, lam)
    each = np.array([scores, proposals.speaker_scores, proposals.listener_scores], float)
    return Ranking(proposals.colors, softmax(each), (-scores).argsort(kind="stable"))


def propose(
    model: Model,
    references: Floats,
    readings: Reading | Sequence[Reading],
    options: Options,
    wide: Flags | None = None,
    alpha: Floats | None = None,
) -> Proposals:
    """The candidates for one reading of all the references, or for one reading of each.

    They are the model's candidates for the last word, with its scores. Computed changes after it,
    and the constraints, then move all ten. Without any word, the ten are one color. Scopes are
    the caller's to apply. An earlier word passes on its top candidate.
    """
    count = len(references)
    wide = is_wide(references) if wide is None else wide
    alpha = np.ones(count) if alpha is None else alpha
    if isinstance(readings, Reading):
        if _plain_length(readings) == 1 and options.strength:  # most queries
            steps: tuple[Any, ...] = readings.steps
            return _speak(model, references, steps, options.strength, wide)
        return _follow(model, references, [readings], options, wide, alpha)

    # Readings of words alone run together if they are equally long. Others run each by itself.
    groups: dict[object, list[int]] = defaultdict(list)
    for row, reading in enumerate(readings):
        groups[_plain_length(reading) or reading].append(row)
    whole = Proposals(np.empty((count, CANDIDATES, 3)), *np.empty((2, count, CANDIDATES)))
    for rows in groups.values():
        alike = [readings[row] for row in rows]
        part = _follow(model, references[rows], alike, options, wide[rows], alpha[rows])
        for into, values in zip(whole, part, strict=True):
            into[rows] = values
    return whole


def _plain_length(reading: Reading) -> int:
    if len(reading.clauses) != 1 or reading.clauses[0].constraints:
        return 0
    steps = reading.clauses[0].steps
    for step in steps:
        if type(step) is not Step:
            return 0
    return len(steps)


def _follow(
    model: Model,
    references: Floats,
    readings: Sequence[Reading],
    options: Options,
    wide: Flags,
    alpha: Floats,
) -> Proposals:
    """For readings that differ at most in their words: one for each reference, or one for all."""
    colors: Floats = references[:, None]
    scores: list[Floats] = [np.zeros((len(references), 1))] * 2  # the speaker's and the listener's
    columns: list[tuple[Any, ...]] = list(zip(*[each.steps for each in readings], strict=True))
    for column in columns:
        if type(column[0]) is Step:
            starts = top_colors(Proposals(colors, *scores), options.lam)
            colors, *scores = _speak(model, starts, column, options.strength, wide)
        else:
            colors = compute(model, column[0], colors, options, wide[:, None])

    if not options.strength:
        colors = references[:, None]
    elif constraints := readings[0].constraints:
        before = references[:, None]
        colors = enforce(model, constraints, before, colors, options, wide[:, None], alpha[:, None])
    if colors.shape[1] == 1:
        colors = colors.repeat(CANDIDATES, axis=1)
    shape = colors.shape[:2]
    return Proposals(colors, *(np.broadcast_to(each, shape) for each in scores))


def _speak(
    model: Model, references: Floats, steps: Sequence[Step], strength: float, wide: Flags
) -> Proposals:
    count = len(references)
    vectors = np.array([step.meaning.vector for step in steps])
    strengths = np.array([step.degree * strength for step in steps])
    if len(steps) != count:
        vectors, strengths = vectors.repeat(count, axis=0), strengths.repeat(count)
    if count <= _CHUNK:
        return model.propose(references, vectors, strengths, wide)
    chunks = [
        model.propose(references[rows], vectors[rows], strengths[rows], wide[rows])
        for rows in (slice(at, at + _CHUNK) for at in range(0, count, _CHUNK))
    ]
    return Proposals(*map(np.concatenate, zip(*chunks, strict=True)))
