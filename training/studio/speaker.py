"""The studio model's speaker S0: a density over the result, given the reference and a meaning."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import silu

from pragcolor_gui.inference.meanings import WIDTHS
from training.studio import oklab
from training.studio.motion import Move, goal_of, move
from training.studio.rules import Query, Rules, length

PROFILE_SIZE = WIDTHS["profile"]

# Bring the reference's sRGB, OKLab and chroma, and the goal's OKLab and chroma, to a like size.
_COLOR_CENTERS = torch.tensor([0.5, 0.5, 0.5, 0.65, 0, 0, 0.12, 0.65, 0, 0, 0.12])
_COLOR_SCALES = torch.tensor([6.0, 6, 6, 12, 20, 20, 28, 6, 10, 10, 10])
# The range of S0's deviation: in how far it goes, as a share of the step; then in lightness,
# chroma and hue, in ΔE.
_FULL_SPREAD = 0.7  # the strength from which it is all there
_LEAST_SPREADS = torch.tensor([0.08, *[1.2 / _FULL_SPREAD] * 3])
_SPREAD_RANGES = torch.tensor([0.5, *[5.0 / _FULL_SPREAD] * 3])
_SCATTER_KEPT = 0.3  # of a thing's own; the reference has settled the rest
# From a hue's unit vector and a 1, the rows of a frame: lightness, chroma and hue.
_TO_FRAME = torch.tensor(
    [[0.0, 0, 0, 0, 1, 0, 0, 0, 1], [0, 0, 0, 0, 0, 1, 0, -1, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0]]
)


class Traits(NamedTuple):
    """The parts of a meaning that the speaker reads."""

    profile: Tensor
    law: Tensor
    modes: Tensor
    preferences: Tensor
    scatter: Tensor
    code: Tensor

    @classmethod
    def of(cls, vectors: Tensor) -> "Traits":
        widths = [WIDTHS[name] for name in cls._fields]
        return cls(
            *vectors.split_with_sizes([*widths, sum(WIDTHS.values()) - sum(widths)], -1)[:-1]
        )


class Density(NamedTuple):
    """A Gaussian over the change in OKLab: people differ in how far they go, and in where."""

    move: Move  # its mean
    doubt: Tensor  # the deviation along that step, as a share of it
    frame: Tensor  # (queries, 3, 3)
    deviations: Tensor  # along the frame's rows
    chroma: Tensor  # at the mean
    goal: Tensor

    def measure(self, offsets: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Offsets from the mean, (queries, 3, count), as shares of the step and what is left.

        Gives those shares, the squared deviations across the step, and the shares' precision.
        """
        whitening = self.frame / self.deviations[:, :, None]
        step, rest = whitening @ self.move.step[:, :, None], whitening @ offsets
        size = (step * step).sum(1).clamp(min=1e-9)
        overlap = (step * rest).sum(1)
        along = overlap / size
        across = (rest * rest).sum(1) - along * overlap
        return along, across, size / (1 + size * self.doubt**2)

    def log_density(self, changes: Tensor) -> Tensor:
        """Of (queries, 3, count) changes, for each unit of OKLab's volume."""
        along, across, precision = self.measure(changes - self.move.step[:, :, None])
        stretch = -(1 - precision * self.doubt**2).clamp(min=1e-6).log()
        volume = self.deviations.log().sum(-1, keepdim=True) + 0.5 * stretch
        return -0.5 * (along * along * precision + across + 3 * math.log(math.tau)) - volume


class Speaker(nn.Module):
    """The learned part: what a word's profile and spread become on a given color."""

    def __init__(self, width: int, code_size: int) -> None:
        super().__init__()
        self.from_code = nn.Linear(code_size, width)
        self.from_colors = nn.Linear(len(_COLOR_CENTERS), width, bias=False)
        self.middle = nn.Linear(width, width)
        self.output = nn.Linear(width, PROFILE_SIZE + len(_LEAST_SPREADS))
        for parameter in self.output.parameters():
            nn.init.normal_(parameter, std=0.01)  # Start close to each word's profile.
        for layer in (self.from_code, self.from_colors):
            nn.init.uniform_(layer.weight, -0.17, 0.17)

    @classmethod
    def average(cls, members: Sequence["Speaker"]) -> "Speaker":
        """One wide network that gives the members' mean, from their codes side by side."""
        states = [member.state_dict() for member in members]
        weights = {name: [state[name] for state in states] for name in states[0]}
        merged = {name: torch.cat(parts) for name, parts in weights.items()}
        for name in ("from_code.weight", "middle.weight"):
            merged[name] = torch.block_diag(*weights[name])  # type: ignore[no-untyped-call]
        merged["output.weight"] = torch.cat(weights["output.weight"], dim=1) / len(members)
        merged["output.bias"] = torch.stack(weights["output.bias"]).mean(dim=0)
        wide = cls(*merged["from_code.weight"].shape)
        wide.load_state_dict(merged)
        return wide

    def forward(self, word: Traits, rules: Rules, start: Query) -> Density:
        goal = goal_of(word.modes, word.preferences, start)
        colors = torch.cat([start.srgb, start.oklab, start.chroma, goal], -1)
        scaled = (colors - _COLOR_CENTERS) * _COLOR_SCALES
        outputs = self.output(
            silu(self.middle(silu(self.from_code(word.code) + self.from_colors(scaled))))
        )
        change, spreads = outputs.split_with_sizes([PROFILE_SIZE, len(_LEAST_SPREADS)], -1)
        mean = move(word.profile + change, goal, rules, start)

        ab = mean.ab.detach() + rules.off_white
        chroma = length(ab)
        frame = torch.addmm(_TO_FRAME[2], ab / chroma.clamp(min=0.005), _TO_FRAME[:2])
        spreads = _LEAST_SPREADS + _SPREAD_RANGES * spreads.sigmoid()
        doubt, spread = spreads.split_with_sizes([1, 3], -1)
        # The spread closes up as strength falls to 0. Where the flow has come to rest, it no
        # longer matters just how long it ran.
        spread = (
            spread * oklab.visible_steps(chroma) * start.strength.abs().clamp(1e-3, _FULL_SPREAD)
        )
        deviations = spread + word.scatter * (_SCATTER_KEPT * mean.progress.detach().abs())
        doubt = doubt * (1 - 0.75 * mean.arrival.detach())
        return Density(mean, doubt, frame.reshape(-1, 3, 3), deviations, chroma, goal)
