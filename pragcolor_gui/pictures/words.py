"""What the model says of one word in a phrase, asked once and then reused at any strength or λ."""

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.model import CANDIDATES, Model
from pragcolor_gui.inference.scopes import weights
from pragcolor_gui.language.reading import LESS, PLAIN, Scope, Step
from pragcolor_gui.pictures.grade import cast_share, fit_family_grade, fit_grade, probes
from pragcolor_gui.pictures.table import lattice
from pragcolor_gui.pictures.working import Complexes, Lab, srgb_to_working

_SCOPE_PROBES = 40
_SCOPED_CAST = 1.7  # A cast that suits the whole picture would hardly show in its shadows alone.
# The best slot changes all at once as λ moves. The top look blends those that are best at these
# distances from λ, so that it never jumps.
_NEARBY = np.linspace(-0.2, 0.2, 161)
_NEARNESS = 0.2 - np.abs(_NEARBY)


class WordLook:
    def __init__(self, model: Model, step: Step, scope: Scope | None) -> None:
        self._step = step
        self._asked = PLAIN if step.degree > 0 else LESS
        self._boldness = _SCOPED_CAST if scope and scope.include else 1
        self._weights: Floats | None
        references, self._weights = _narrow_probes(model, scope) or (probes(), None)
        count = len(references)
        proposals = model.propose(
            references,
            np.tile(step.meaning.vector, (count, 1)),
            np.full(count, self._asked),
            np.zeros(count, bool),
        )
        self._before = srgb_to_working(references)
        after = srgb_to_working(proposals.colors.reshape(-1, 3))
        self._after = Lab(after.tone.reshape(count, -1), after.tint.reshape(count, -1))
        self._speaker = np.average(proposals.speaker_scores, 0, self._weights)
        self._listener = np.average(proposals.listener_scores, 0, self._weights)

    def scores(self, lam: Floats | float) -> Floats:
        """S2R for each slot, averaged over the probes: the whole picture takes one slot."""
        return lam * self._listener + (1 - lam) * self._speaker

    def apply(self, colors: Lab, lam: float, strength: float, slot: int | None) -> Lab:
        if slot is None:
            best = self.scores((lam + _NEARBY[:, None]).clip(0, 1)).argmax(axis=1)
            shares = np.bincount(best, _NEARNESS, CANDIDATES) / _NEARNESS.sum()
        else:
            shares = np.eye(CANDIDATES)[slot]
        before, after = self._before, Lab(self._after.tone @ shares, self._after.tint @ shares)
        meaning, amount = self._step.meaning, self._step.degree / self._asked * strength
        # Past the thing itself there is nowhere to go.
        reach = amount / (1 + 0.85 * meaning.pull * max(amount - 1, 0))
        if self._weights is None:
            grade = fit_grade(before, after, meaning, self._asked, self._boldness)
            return grade.apply(colors, (amount + reach) / 2)
        if _share_a_hue(before.tint, self._weights):
            return fit_family_grade(before, after, self._weights, meaning).apply(colors, reach)
        # "the whites" and "the blacks" move as they are, where a grade would hold them still.
        rise = float(np.average(after.tone - before.tone, weights=self._weights))
        cast = complex(np.average(after.tint - before.tint, weights=self._weights))
        cast *= cast_share(before, after, meaning.pull)
        return Lab(colors.tone + 0.6 * reach * rise, colors.tint + 0.6 * reach * cast)


def _narrow_probes(model: Model, scope: Scope | None) -> tuple[Floats, Floats] | None:
    """Colors typical of the scope, with their weights, if it holds one hue or one gray."""
    if scope is None or not scope.include:
        return None
    grid = np.concatenate([lattice(9), probes()])
    belonging = weights(model, scope, grid)
    # The best, with ties spread evenly and not in the lattice's order.
    shuffle = np.arange(len(grid)) * 0.618 % 1
    best = np.argsort(-belonging - 0.05 * shuffle)[:_SCOPE_PROBES]
    colors, shares = grid[best], belonging[best] ** 2 + 1e-9
    if all(part.text in ("white", "black") for part in scope.include):
        return colors, shares
    # The lightest colors are mostly yellow, but "the highlights" are not one hue.
    holds_gray = belonging[np.ptp(grid, axis=1) == 0].max() > 0.95
    is_one_hue = not holds_gray and _share_a_hue(srgb_to_working(colors).tint, shares)
    return (colors, shares) if is_one_hue else None


def _share_a_hue(tints: Complexes, shares: Floats) -> bool:
    chroma = np.average(np.abs(tints), weights=shares)
    return bool(chroma > 0.035 and abs(np.average(tints, weights=shares)) > 0.7 * chroma)
