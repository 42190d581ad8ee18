"""Runs a studio model of format 1, which teams have trained and stored, just as it was made."""

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.model import Proposals
from pragcolor_gui.inference.rows import RowModel, Rows

# Where the candidates lie around the speaker's mode, in its standard deviations of lightness,
# chroma and hue. A fixed pattern keeps results repeatable and smooth, where random draws would
# clump. No two share a lightness, because a gray that must stay gray can vary in nothing else.
_OFFSETS = np.array(
    [
        [0.00, 0.00, 0.00],
        [0.35, 1.95, 0.35],
        [-0.35, -2.00, -0.35],
        [2.05, 0.15, -0.40],
        [-2.10, -0.15, 0.45],
        [0.70, -0.60, 2.10],
        [-0.75, 0.65, -2.15],
        [1.60, -1.70, -1.10],
        [-1.65, 1.75, 1.25],
        [1.15, 1.75, -1.90],
    ],
    dtype=np.float32,
)
# The speaker is a Gaussian, so the offsets alone fix its scores.
_SPEAKER_SCORES = -0.5 * (_OFFSETS**2).sum(axis=1)[None]
_OFFSETS_BY_AXIS = _OFFSETS.T.copy()
_MODE = _OFFSETS[:1].T.copy()


class FirstStudioModel(RowModel):
    def _propose(self, references: Floats, words: Rows, strengths: Floats) -> Proposals:
        references = references.astype(np.float32)
        (scaled,) = (strengths != 1).nonzero()
        if len(scaled):
            # The listener judges the word at the strength that people use, so that strength never
            # changes the order. Those are spoken in the same run, as extra queries.
            asked = np.concatenate([np.arange(len(words)), scaled])
            both = np.concatenate([strengths, np.ones(len(scaled))])
            spoken = self._speak(references[asked], words[asked], both, _OFFSETS_BY_AXIS)
            colors, heard = spoken[: len(words)], spoken[: len(words)].copy()
            heard[scaled] = spoken[len(words) :]
        else:
            colors = heard = self._speak(references, words, strengths, _OFFSETS_BY_AXIS)
        _, scores = self._listener(colors=heard, words=words, references=references)
        return Proposals(colors, _SPEAKER_SCORES.repeat(len(words), axis=0), scores)

    def _typical(self, references: Floats, words: Rows, strengths: Floats) -> Floats:
        return self._speak(references.astype(np.float32), words, strengths, _MODE)[:, 0]

    def _reconstruct(self, colors: Floats, words: Rows) -> Floats:
        heard = colors.astype(np.float32)
        all_ten = heard[:, None].repeat(len(_OFFSETS), axis=1)
        return self._listener(colors=all_ten, words=words, references=heard)[0][:, 0]

    def _speak(self, references: Floats, words: Rows, strengths: Floats, offsets: Floats) -> Floats:
        (colors,) = self._speaker(
            references=references,
            words=words,
            strengths=strengths.astype(np.float32)[:, None],
            offsets=offsets,
        )
        return colors
