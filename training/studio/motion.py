"""How a word moves a color, in a form that cannot break the word's law.

A word is a steady flow through OKLab, and strength is how long the flow runs. So "slightly",
"very" and "less" lie on one path through the reference, in order.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from pragcolor_gui.inference.meanings import MODES, Profile
from training.studio import oklab

# One unit of each part of a profile, as a rate in OKLab.
_UNITS = torch.tensor(Profile(0.07, 0.24, 0.1, 0.02, 0.02, 0.8, 1.1, 0.8, 0.8, 1.1, 0.5))
_WIDEST_TURN = 0.33  # radians
_DARKEST = 0.1  # Nothing darker can be told from black.
_LEAST_TINT, _TINT_TAKEN_AWAY = 0.026, 0.07
_LONGEST = 5.0  # Any longer, and "vivid" would blow a gray's rounding error up into a hue.
QUARTER_TURN = torch.tensor([[0.0, 1.0], [-1.0, 0.0]])


class Reference(NamedTuple):
    srgb: Tensor
    flare: Tensor
    oklab: Tensor
    lightness: Tensor
    ab: Tensor
    chroma: Tensor

    @classmethod
    def of(cls, srgb: Tensor) -> "Reference":
        linear = oklab.to_linear(srgb)
        flare = oklab.flare(linear)
        lab = oklab.linear_to_oklab(linear + flare)
        lightness, ab = lab.split_with_sizes([1, 2], -1)
        return cls(srgb, flare, lab, lightness, ab, length(ab))

    def place(self, srgb: Tensor) -> Tensor:
        """Other colors in OKLab, under the same flare as their references."""
        return oklab.linear_to_oklab(oklab.to_linear(srgb) + self.flare)


class Rules(NamedTuple):
    """A word's law, and what follows from it."""

    lightness_sign: Tensor
    chroma_sign: Tensor
    toward: Tensor  # a hue's unit vector, in a and b
    changes_lightness: Tensor  # This and the rest are 1 or 0.
    seeks_hue: Tensor
    is_free: Tensor

    @classmethod
    def of(cls, law: Tensor) -> "Rules":
        lightness, chroma, toward = law.split_with_sizes([1, 1, 2], -1)
        # Of the squares' sums, a word has at most one.
        sums = (law * law) @ torch.tensor([[1.0, 0, 1], [0, 0, 1], [0, 1, 1], [0, 1, 1]])
        changes_lightness, seeks_hue, has_law = sums.round().chunk(3, -1)
        return cls(lightness, chroma, toward, changes_lightness, seeks_hue, 1 - has_law)


class Move(NamedTuple):
    """Where the flow leads."""

    step: Tensor  # in OKLab
    reach: Tensor  # how many such steps lead to the end: the thing itself, gray, white or black
    progress: Tensor  # how much of the way to the word's own color it goes
    kept_chroma: Tensor  # what the result must hold, even at some cost in lightness
    raises_chroma: Tensor  # true or false


def goal_of(modes: Tensor, preferences: Tensor, start: Reference) -> Tensor:
    """The word's own color that suits a reference: L, a, b and chroma."""
    hue = torch.cat([start.ab / (start.chroma + 0.03), torch.ones_like(start.chroma) * 1.5], -1)
    shares = (hue[:, None] @ preferences.reshape(-1, 3, MODES)).softmax(-1)
    return (modes.reshape(-1, 4, MODES) * shares).sum(-1)


def move(profile: Tensor, goal: Tensor, rules: Rules, start: Reference, strength: Tensor) -> Move:
    """The least rates are chosen so that every candidate moves ΔE 2 wherever there is room."""
    rise, growth, turn, tint, pulls, chroma_pull, midtone_pulls, stretch = (
        profile * _UNITS
    ).split_with_sizes([1, 1, 1, 2, 2, 1, 2, 1], -1)
    own_lightness, own_ab, own_chroma = goal.split_with_sizes([1, 2, 1], -1)
    lightness, chroma = start.lightness, start.chroma
    stretch = stretch.clamp(-0.5, 2.0) * rules.changes_lightness
    time = (strength + stretch * (strength - 1).relu()).clamp(-_LONGEST, _LONGEST)
    short_time = time.clamp(-1.3, 1.3)  # "Much darker" blue is still blue.
    is_less = strength < 0

    # Halfway to a far thing is mud, so the pull grows with the distance. "Less" of a thing
    # matters most on a color that is like it.
    gap = own_lightness - lightness
    distance = length(torch.cat([0.35 * gap, own_ab - start.ab], -1))
    is_thing = (pulls[:, 1:] - 0.5).clamp(0.0, 0.6)
    urge = 1 + (17 * distance - 1.4).relu() * is_thing * strength.clamp(max=1) ** 2
    # A tint shows far more on a gray than on a strong color, and "redder" gray is still a gray.
    tint_needed = (0.45 + 4 * chroma).clamp(max=1.2)
    is_midtone = (1 - ((lightness - 0.6) / 0.38) ** 4).relu()
    midtone_pulls = midtone_pulls * torch.cat([is_midtone, is_midtone * tint_needed], -1)
    pulls = (pulls + midtone_pulls).relu() * torch.where(is_less, 0.11 / (distance + 0.06), urge)
    lightness_pull, pull = (pulls * (1 - rules.changes_lightness)).chunk(2, -1)
    pull = pull * (1 - rules.chroma_sign.abs())

    # Lightness takes a share of the room that is left, so it never passes white or black.
    pulled = gap * (1 - torch.exp(-lightness_pull * time).clamp(max=2))
    room = 0.45 + rules.lightness_sign * (0.55 - lightness)  # to white, or to the darkest
    rise = _at_least(rise, rules.lightness_sign, 0.05 + 0.014 / room.clamp(min=0.1))
    rise = rise * torch.lerp(time, short_time, rules.seeks_hue)
    room = torch.where(rise > 0, 1.0, _DARKEST) - lightness - pulled
    room = (room * rise.sign()).relu()
    share = 1 - torch.exp(rise.abs() / (-0.6 * room - 0.2))
    lightness_step = pulled + room * share * rise.sign()

    # A strong color must lose more of its chroma to look any duller. A pastel must gain some as
    # it darkens, or it turns gray. But a near-gray's trace of hue stays as faint as it was.
    growth = torch.where(growth < 0, growth * (0.8 + 3 * chroma), growth) - pull
    growth = growth + chroma_pull * torch.log((own_chroma + 0.04) / (chroma + 0.04))
    growth = growth - rules.lightness_sign * (1.1 * lightness - 0.77).relu()
    growth = growth * (1 - rules.changes_lightness / (2000 * chroma * chroma + 1))
    least_growth = 0.24 + 0.016 / (chroma + 0.015) + (-1.2 * rules.chroma_sign * chroma).relu()
    growth = _at_least(growth, rules.chroma_sign, least_growth)

    # Only a tint can color a gray, so light, dark, vivid and dull words get none. A tint along
    # a hue, with no turn, brings every color nearer to that hue.
    tint = tint * (tint_needed * (0.3 + 1.2 * lightness).clamp(max=1)) + pull * own_ab
    along = (tint * rules.toward).sum(-1, keepdim=True).clamp(min=_LEAST_TINT)
    # "Less red" only takes red away. The whole flow, run backward, would leave a red as it is.
    tint = rules.is_free * tint + torch.where(is_less, _TINT_TAKEN_AWAY, along) * rules.toward
    growth = torch.where(is_less, growth * (1 - rules.seeks_hue), growth)

    # The solution of d(ab)/dt = growth · ab + tint, which settles on a thing's own color.
    growth = torch.where(growth.abs() < 1e-3, 1e-3, growth)  # never 0, to divide by
    gain = torch.exp(growth * time)
    tint = tint * ((gain - 1) / growth)
    raises_chroma = rules.chroma_sign * strength > 0
    angle = torch.tanh(turn / _WIDEST_TURN) * short_time * (_WIDEST_TURN * (1 - rules.seeks_hue))
    angle = angle * freedom_to_turn(start, raises_chroma)
    ab = start.ab * (gain * angle.cos()) + (start.ab @ QUARTER_TURN) * (gain * angle.sin()) + tint

    # Lightness yields to the chroma that a law promises, and to a tint, so that white can grow
    # warmer. "Less muted" promises only to lose none.
    promised = chroma * torch.exp(0.7 * least_growth * strength.relu())
    return Move(
        torch.cat([lightness_step, ab - start.ab], -1),
        1 / torch.maximum(1 - gain, share).clamp(min=0.1),
        (1 - torch.exp(-pull * time)) * rules.is_free,
        torch.where(raises_chroma, promised, (0.7 * length(tint)).clamp(max=0.045)),
        raises_chroma,
    )


def freedom_to_turn(start: Reference, raises_chroma: Tensor) -> Tensor:
    """From 0 to 1. A nearly pure color would lose chroma at the hues beside it."""
    purity = start.srgb.amax(-1, keepdim=True) - start.srgb.amin(-1, keepdim=True)
    return torch.where(raises_chroma, (2.1 - 3 * purity).clamp(0, 1), 1.0)


def length(vectors: Tensor) -> Tensor:
    # The constant keeps the gradient finite at gray.
    return ((vectors * vectors).sum(-1, keepdim=True) + 1e-10).sqrt()


def _at_least(rate: Tensor, sign: Tensor, least: Tensor) -> Tensor:
    """A rate no less than `least` in the direction of `sign`; untouched where that is 0."""
    return rate + sign * (least - sign * rate).relu()
