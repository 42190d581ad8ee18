"""The paper's system: two small networks, and Eq. 3 and 4 over sampled references."""

from collections.abc import Callable
from functools import cache

import numpy as np

from pragcolor_gui.color.names import survey_names
from pragcolor_gui.color.spaces import Floats, delta_e
from pragcolor_gui.inference.model import CANDIDATES, Proposals
from pragcolor_gui.inference.network import Network
from pragcolor_gui.inference.rows import RowModel, Rows

# The authors' "sample" of a color name is the mean of this many of its colors.
COLORS_PER_SAMPLE = 30

Distance = Callable[[Floats, Floats], Floats]


class PaperModel(RowModel):
    def _propose(self, references: Floats, words: Rows, strengths: Floats) -> Proposals:
        samples = samples_around(references, survey_names().nearest_spreads(references))
        candidates = _run(self._speaker, samples, words)
        reconstructions = _run(self._listener, candidates, words)
        # The paper has no strength, so it scales the moves only once they are scored.
        proposals = score_candidates(references, candidates, reconstructions)
        return proposals._replace(colors=_scale_moves(references, candidates, strengths))

    def _typical(self, references: Floats, words: Rows, strengths: Floats) -> Floats:
        results = _run(self._speaker, references[:, None], words)
        return _scale_moves(references, results, strengths)[:, 0]

    def _reconstruct(self, colors: Floats, words: Rows) -> Floats:
        return _run(self._listener, colors[:, None], words)[:, 0]


def samples_around(references: Floats, spreads: Floats) -> Floats:
    """Ten samples of each picked color, as if it were a name whose colors had that spread."""
    return (references[:, None] + spreads[:, None] * _offsets()).clip(0, 1)


def score_candidates(
    references: Floats, candidates: Floats, reconstructions: Floats, distance: Distance = delta_e
) -> Proposals:
    """Eq. 3 favors a candidate far from the reference; Eq. 4, one that leads back close to it."""
    moves, misses = distance(np.stack([candidates, reconstructions]), references[:, None])
    return Proposals(candidates, moves, -misses)


@cache
def _offsets() -> Floats:
    """Drawn once, so that results repeat. Unlike Generator, RandomState never changes stream."""
    draws = np.random.RandomState(0).standard_normal((CANDIDATES, 3))
    # Ten draws are lopsided by chance, which would tint every result the same way.
    return (draws - draws.mean(axis=0)) / draws.std(axis=0) / np.sqrt(COLORS_PER_SAMPLE)


def _run(network: Network, colors: Floats, words: Rows) -> Floats:
    (results,) = network(colors=colors.astype(np.float32), words=words)
    return results


def _scale_moves(references: Floats, results: Floats, strengths: Floats) -> Floats:
    starts = references[:, None]
    return (starts + strengths[:, None, None] * (results - starts)).clip(0, 1)
