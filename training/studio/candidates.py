"""The speaker's graph: S0, candidates that cover it, and their scores under S0 and L1R."""

import torch
from torch import Tensor, nn

from pragcolor_gui.inference.meanings import MODES
from training.studio import oklab
from training.studio.gamut import Gamut
from training.studio.listener import Hearing
from training.studio.rules import Query, Rules
from training.studio.speaker import Speaker, Traits

_ONLY_HUE = torch.tensor([0.0, 0.0, 1.0])
_WIDEST = 1.8  # deviations along the step
_SHORTEST = 0.48  # the most that a candidate falls short, as a share of the step


class Candidates(nn.Module):
    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self.speaker = speaker
        self.gamut = Gamut()

    def forward(
        self,
        srgb: Tensor,
        meanings: Tensor,
        strength: Tensor,
        wide: Tensor,
        heard: Tensor,
        pattern: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Colors, and each one's S0 and L1R. The app's `studio.py` explains `pattern`."""
        word, start = Traits.of(meanings), Query.of(srgb, strength)
        rules, hearing = Rules.of(word.law), Hearing.of(heard)
        density = self.speaker(word, rules, start)
        mean = density.move
        lam, shorter, farther, aside, modes = pattern.split_with_sizes([1, 1, 1, 3, MODES])

        # A candidate must be a reading of the word. Left alone, the listener would often choose
        # no change at all, from which the reference is easiest to tell.
        widest = _WIDEST * density.doubt
        shares = hearing.optimum(lam).maximum(-_SHORTEST - 0.2 * mean.progress.relu())
        shares = shares - shorter * widest.clamp(max=_SHORTEST)
        shares = shares + farther * widest.minimum(1 / mean.used.clamp(min=0.1) - 1)

        leeway = rules.leeway + rules.leeway_by_chroma * density.chroma
        strides = density.deviations.minimum(leeway * mean.room_to_turn**_ONLY_HUE)
        step = mean.step[:, :, None]
        elsewhere = (word.modes.reshape(-1, 4, MODES) - density.goal[:, :, None])[:, :3] @ modes
        offsets = density.frame.mT @ (strides[:, :, None] * aside)
        offsets = offsets + elsewhere * mean.progress[:, :, None] + step * shares[:, None]

        along, across, precision = density.measure(offsets)
        wanted = (start.oklab[:, :, None] + step + offsets).transpose(0, 1)
        colors = self.gamut(wanted, mean.kept_chroma, start.flare, wide)
        linear = oklab.oklab_to_linear(colors) - start.flare[:, :, None]
        return (
            oklab.to_srgb(torch.where(wide[:, :, None], linear, linear.clamp(0, 1))),
            -0.5 * (along * along * precision + across),
            hearing.scores(along, across, precision),
        )
