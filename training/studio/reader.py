"""The network that gives any text a meaning, having learned from the table of known words."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from pragcolor_gui.color.spaces import Floats
from training.studio.namer import HIDDEN, Namer, TextHead
from training.studio.speaker import Traits

STEPS = 1200
_SENSE_KEPT = 0.98  # the share of sensible text that passes
_SENSE_RIDGE = 0.6


class Reader(nn.Module):
    def __init__(self, head: TextHead, traits: Traits) -> None:
        super().__init__()
        self.head = head
        self.widths = [traits.profile.shape[1], traits.code.shape[1], 1]
        self.manner = nn.Sequential(
            nn.Dropout(0.2),
            nn.Linear(len(head.center) + HIDDEN, 128),
            nn.SiLU(),
            nn.Linear(128, sum(self.widths)),
        )
        self.sense = nn.Linear(len(head.center), 1)

    def forward(self, sentences: Tensor, pieces: Tensor) -> tuple[Tensor, ...]:
        """The density, profile, code and loyalty; and a number that is below 0 for no sense."""
        density, hidden = self.head(sentences, pieces[:, 1:-1])
        return (
            density,
            *self.guess(sentences, hidden).split_with_sizes(self.widths, -1),
            self.sense(sentences),
        )

    def guess(self, sentences: Tensor, hidden: Tensor) -> Tensor:
        return self.manner(
            torch.cat([(sentences - self.head.center) * self.head.scale, hidden], -1)
        )


def fit_reader(namer: Namer, words: Sequence[str], traits: Traits, loyalties: Floats) -> Reader:
    """Its sense is not yet set."""
    reader = Reader(namer.head, traits)
    sentences, hidden = torch.tensor(namer.encoder(words)), torch.tensor(namer.read(words)[1])
    targets = torch.cat([traits.profile, traits.code, torch.tensor(loyalties[:, None]).float()], -1)
    weights = torch.cat([torch.full((n,), 1 / n) for n in reader.widths]) * 0.3
    weights[: reader.widths[0]] = 1
    optimizer = torch.optim.AdamW(reader.manner.parameters(), weight_decay=0.2)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, STEPS)
    for _ in range(STEPS):
        rows = torch.randint(len(words), (256,))
        loss = ((reader.guess(sentences[rows], hidden[rows]) - targets[rows]) ** 2 @ weights).mean()
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        schedule.step()
    return reader.eval()


def fit_sense(sensible: Floats, likely: Floats, senseless: Floats) -> tuple[Floats, float, float]:
    """A linear score of sentence vectors: its weights and bias, and how much nonsense it refuses.

    The bias and that share come from leave-one-out scores, so they hold for new text.
    """
    inputs = np.vstack([sensible, *likely, senseless]).astype(float)
    inputs = np.column_stack([inputs, np.ones(len(inputs))])
    signs = np.repeat([1.0, -1.0], [len(sensible) + len(likely), len(senseless)])
    balance = np.where(signs > 0, 2 * len(senseless) / (signs > 0).sum(), 1)
    weighted = inputs * balance[:, None]
    inverse = np.linalg.inv(weighted.T @ inputs + _SENSE_RIDGE * np.eye(inputs.shape[1]))
    weights = inverse @ weighted.T @ signs
    leverage = ((inputs @ inverse) * weighted).sum(axis=1)
    scores = signs - (signs - inputs @ weights) / (1 - leverage)
    threshold = np.quantile(scores[: len(sensible)], 1 - _SENSE_KEPT)
    return weights[:-1], weights[-1] - threshold, (scores[signs < 0] < threshold).mean()
