"""The studio model's listener L1R: the probability of the reference, given a result and a word.

By Bayes' rule that is S0 over what the word would have given from any reference. The listener
knows the word, but only roughly how strongly it was meant. Summing over references takes
milliseconds, so a network learns the outcome, as a Gaussian along and across the speaker's step.
"""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from tqdm import trange

from pragcolor_gui.inference.meanings import WIDTHS
from training.studio.rules import Query, Rules
from training.studio.speaker import Density, Speaker, Traits

# How far the speaker may have gone, for all the listener knows: from "slightly" to "quite".
_DEGREES = torch.tensor([0.55, 0.75, 1.0, 1.3])
_REFERENCES, _ASKED, _PROBES = 640, 24, 12
_EVEN = torch.arange(_REFERENCES)[:, None] * 1.2207440846 ** -torch.arange(1.0, 4)  # modulo 1
WORDS, STEPS = 240, 1500
# The parts of a meaning that the network reads, which come first, and a scale for each.
_HEARD = {"profile": 0.6, "law": 1.0, "modes": 1.5, "preferences": 0.02, "scatter": 10.0}


class Hearing(NamedTuple):
    """The listener's Gaussian, in the terms of `Density.measure`. Precisions are times S0's."""

    center: Tensor
    precision_along: Tensor
    precision_across: Tensor

    @classmethod
    def of(cls, heard: Tensor) -> "Hearing":
        return cls(*heard.split_with_sizes([1, 1, 1], -1))

    def scores(self, along: Tensor, across: Tensor, precision: Tensor) -> Tensor:
        miss = along - self.center
        return -0.5 * (
            miss * miss * (precision * self.precision_along) + across * self.precision_across
        )

    def optimum(self, lam: Tensor | float) -> Tensor:
        """Where S2R peaks along the step: a product of two Gaussians peaks between their means."""
        weight = lam * self.precision_along
        return self.center * weight / (1 - lam + weight)


class Listener(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        heard = sum(WIDTHS[name] for name in _HEARD)
        self.layers = nn.Sequential(
            nn.Linear(3 + heard, 48),
            nn.Softplus(),
            nn.Linear(48, 48),
            nn.Softplus(),
            nn.Linear(48, 3),
        )
        self.scales = nn.Buffer(
            torch.cat(
                [torch.full((3,), 4.0), *(torch.full((WIDTHS[n],), _HEARD[n]) for n in _HEARD)]
            )
        )

    def forward(self, srgb: Tensor, meanings: Tensor) -> Tensor:
        """A Hearing's three numbers. `meanings` may be whole vectors, or just their start."""
        inputs = torch.cat([srgb, meanings[:, : len(self.scales) - 3]], -1) * self.scales
        return self.layers(inputs).exp() - torch.tensor([1.0, 0, 0])


def heard_parts(word: Traits) -> Tensor:
    return torch.cat([getattr(word, name) for name in _HEARD], -1)


def fit_listener(speaker: Speaker, draw_word: Callable[[int], Traits]) -> Listener:
    """`draw_word` gives one random word's traits, repeated so many times."""
    cases = [bayes_cases(speaker, draw_word) for _ in trange(WORDS, desc="Listener", leave=False)]
    columns = [torch.cat(column) for column in zip(*cases, strict=True)]
    listener = Listener()
    optimizer = torch.optim.AdamW(listener.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 6e-3, STEPS)
    for _ in range(STEPS):
        rows = torch.randint(len(columns[0]), (256,))
        loss = divergence(listener, *(column[rows] for column in columns))
        optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        schedule.step()
    return listener.requires_grad_(False)


def divergence(
    listener: Listener,
    srgb: Tensor,
    heard: Tensor,
    along: Tensor,
    across: Tensor,
    precision: Tensor,
    truth: Tensor,
) -> Tensor:
    """How far the listener's shares of some results are from Bayes', in nats."""
    scores = Hearing.of(listener(srgb, heard)).scores(along, across, precision)
    return (truth.exp() * (truth - scores.log_softmax(-1))).sum(-1).mean()


@torch.no_grad()
def bayes_cases(speaker: Speaker, draw_word: Callable[[int], Traits]) -> tuple[Tensor, ...]:
    """For one word: some references, results near each one's step, and their true log shares."""
    word = draw_word(_REFERENCES)
    srgb = (_EVEN + torch.rand(3)) % 1
    start = Query.of(srgb, torch.ones(_REFERENCES, 1))
    density = speaker(word, Rules.of(word.law), start)

    along = torch.rand(_REFERENCES, 1, _PROBES) * 1.0 - 0.7
    aside = density.deviations[:, :, None] * 0.4 * torch.randn(_REFERENCES, 3, _PROBES)
    offsets = density.move.step[:, :, None] * along + density.frame.mT @ aside
    results = ((start.oklab + density.move.step)[:, :, None] + offsets)[:_ASKED]
    changes = results.permute(1, 0, 2).reshape(1, 3, -1) - start.oklab[:, :, None]
    from_each = _at_unknown_degree(density, changes).reshape(_REFERENCES, _ASKED, _PROBES)
    own = torch.arange(_ASKED)
    truth = (from_each[own, own] - from_each.logsumexp(dim=0)).log_softmax(-1)
    measures = (part[:_ASKED] for part in density.measure(offsets))
    return srgb[:_ASKED], heard_parts(word)[:_ASKED], *measures, truth


def _at_unknown_degree(density: Density, changes: Tensor) -> Tensor:
    by_degree = [density.log_density(changes / degree) - 3 * degree.log() for degree in _DEGREES]
    return torch.stack(by_degree).logsumexp(dim=0)
