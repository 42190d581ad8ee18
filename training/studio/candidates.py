"""The speaker's graph: S0, candidates that cover it, and their scores under S0 and L1R."""

import torch
from torch import Tensor, nn

from pragcolor_gui.inference.meanings import MODES
from training.studio import oklab
from training.studio.gamut import Gamut
from training.studio.listener import Hearing
from training.studio.motion import Reference, Rules, freedom_to_turn
from training.studio.speaker import Speaker, Traits

# From a law's squares, the axes on which candidates may not stray: lightness, chroma and hue.
_HELD_AXES = torch.tensor([[1.0, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1]])
# How far they may stray on each axis, for each unit of chroma, and for a word with no law.
_ROOM_BY_CHROMA, _ROOM_IF_FREE = torch.tensor([0.0, 0.33, 0.16]), torch.tensor([0.0, 0.014, 0.012])
_ROOM_IN_LIGHTNESS = torch.tensor([1.0, 0, 0])
_FARTHEST = 1.8  # deviations along the step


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
        word, start = Traits.of(meanings), Reference.of(srgb)
        rules, hearing = Rules.of(word.law), Hearing(*heard.chunk(3, -1))
        density = self.speaker(word, rules, start, strength)
        mean = density.move
        lam, shorter, farther, aside, modes = pattern.split_with_sizes([1, 1, 1, 3, MODES])

        farthest = torch.minimum(_FARTHEST * density.doubt, mean.reach - 1)
        shares = hearing.optimum(lam) + farther * farthest - shorter
        room = density.chroma * _ROOM_BY_CHROMA + _ROOM_IN_LIGHTNESS
        room = room + rules.is_free * (_ROOM_IF_FREE + 0.2 * density.chroma)
        strides = density.deviations.minimum(room) * (1 - (word.law * word.law) @ _HELD_AXES)
        turning = freedom_to_turn(start, mean.raises_chroma)
        strides = strides * torch.cat([torch.ones_like(rules.toward), turning], -1)
        elsewhere = (word.modes.reshape(-1, 4, MODES) - density.goal[:, :, None])[:, :3] @ modes
        offsets = density.frame.mT @ (strides[:, :, None] * aside)
        offsets = offsets + elsewhere * mean.progress[:, :, None]
        offsets = offsets + mean.step[:, :, None] * shares[:, None]

        along, across, precision = density.measure(offsets)
        colors = self.gamut(
            (start.oklab + mean.step)[:, :, None] + offsets, mean.kept_chroma, start.flare, wide
        )
        linear = oklab.oklab_to_linear(colors) - start.flare[:, :, None]
        beyond = wide[:, :, None]
        return (
            oklab.to_srgb(linear.maximum(-beyond).minimum(1 + beyond)),
            -0.5 * (along * along * precision + across),
            hearing.scores(along, across, precision),
        )
