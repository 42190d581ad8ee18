"""Training batches, each drawn from four sources."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from training.studio.color_names import MinedPair
from training.studio.compounds import Compounds
from training.studio.evidence import Evidence, Example

# Where each source lies in a batch: people's examples, pairs mined from color names, the namer's
# compounds, and any word on any color. The last have no target but the word's own profile.
EXAMPLES, MINED = slice(0, 320), slice(320, 480)
COMPOUNDS, ANYWHERE = slice(480, 736), slice(736, 960)

_JITTER = 0.01  # of references, in sRGB
_DRIFT = 0.03  # of a compound's two colors together, so that it holds between the names too
_TONE_WEIGHT = 24
_AS_NEW_WORD = 0.2  # the share of examples whose word is treated as never seen
# A word's statistics include its own pairs, so with fewer they would give each answer away.
LEAST_MINED_PAIRS = 6


class Batch(NamedTuple):
    references: Tensor
    rows: Tensor
    strengths: Tensor
    targets: Tensor
    target_spreads: Tensor

    def draw(self, count: int) -> "Batch":
        picks = torch.randint(len(self.rows), (count,))
        return Batch(*(part[picks] for part in self))

    def drifted(self) -> "Batch":
        drift = _DRIFT * torch.randn_like(self.targets)
        return self._replace(
            references=self.references + drift, targets=(self.targets + drift).clamp(0, 1)
        )


class Batches:
    def __init__(self, evidence: Evidence, words: Sequence[str], compounds: Compounds) -> None:
        rows = {word: row for row, word in enumerate(words)}
        self._word_count = len(words)
        self._examples = _stack(evidence.examples, rows)

        pairs = [pair for pair in evidence.mined_pairs if pair.word in rows]
        counts = Counter(pair.word for pair in pairs)
        mined = [pair for pair in pairs if counts[pair.word] >= LEAST_MINED_PAIRS]
        self._mined, *self._compounds = (
            _stack(list(map(_as_example, each)) or evidence.examples, rows)
            for each in (mined, compounds.on_common_names, compounds.on_all_names)
        )
        glossary_rows = torch.tensor([rows[word] for word in evidence.glossary], dtype=torch.long)
        # The survey's names keep their noun, so they understate a tone such as pastel.
        tones = [rows[word] for word, entry in evidence.glossary.items() if entry.is_whole_tone]
        tone_rows = torch.tensor(tones * _TONE_WEIGHT, dtype=torch.long)
        self._core_rows = torch.cat([glossary_rows, tone_rows, torch.unique(self._examples.rows)])
        self.follows_examples = torch.zeros(len(words), dtype=torch.bool)
        self.follows_examples[self._examples.rows] = True
        self.follows_examples[tone_rows] = False

        self.is_mined = torch.zeros(ANYWHERE.stop, dtype=torch.bool)
        self.is_mined[MINED] = True

    def draw(self) -> tuple[Batch, Tensor]:
        """A batch, and which of its words to treat as never seen."""
        parts = [
            self._examples.draw(_size(EXAMPLES)),
            self._mined.draw(_size(MINED)),
            *(half.draw(_size(COMPOUNDS) // 2).drifted() for half in self._compounds),
            self._anywhere(_size(ANYWHERE)),
        ]
        batch = Batch(*map(torch.cat, zip(*parts, strict=True)))
        references = batch.references + _JITTER * torch.randn_like(batch.references)
        as_new = self.is_mined.clone()
        as_new[EXAMPLES] = torch.rand(EXAMPLES.stop) < _AS_NEW_WORD
        return batch._replace(references=references.clamp(0, 1)), as_new

    def _anywhere(self, count: int) -> Batch:
        """With more grays, pastels, near-blacks and pure colors than chance would give."""
        grays = (torch.rand(count, 1) * 1.2 - 0.1).clamp(0, 1)
        pure = (torch.rand(count, 3) * 1.3 - 0.15).clamp(0, 1)
        colors = torch.lerp(grays, pure, (torch.rand(count, 1) * 2).clamp(max=1))
        return Batch(colors, self.any_rows(count), torch.ones(count, 1), colors, colors * 0)

    def any_rows(self, count: int) -> Tensor:
        """Mostly the words that people use most."""
        core = self._core_rows[torch.randint(len(self._core_rows), (count,))]
        return torch.where(torch.rand(count) < 0.7, core, torch.randint(self._word_count, (count,)))


def _size(place: slice) -> int:
    return place.stop - place.start


def _as_example(pair: MinedPair) -> Example:
    return Example(pair.reference, pair.word, 1.0, pair.target, np.zeros(3))


def _stack(examples: Sequence[Example], rows: dict[str, int]) -> Batch:
    references, words, degrees, targets, spreads = zip(*examples, strict=True)

    def floats(values: object) -> Tensor:
        return torch.tensor(np.array(values), dtype=torch.float32).reshape(len(examples), -1)

    word_rows = torch.tensor([rows[word] for word in words])
    return Batch(floats(references), word_rows, floats(degrees), floats(targets), floats(spreads))
