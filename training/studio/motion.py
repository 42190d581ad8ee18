"""How a word moves a color, in a form that cannot break the word's law.

A word is a steady flow through OKLab, and strength is how long the flow runs. So "slightly",
"very" and "less" lie on one path through the reference, in order.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from pragcolor_gui.inference.meanings import MODES, Profile
from training.studio.rules import Query, Rules, length

# One unit of each part of a profile, as a rate in OKLab.
_UNITS = torch.tensor(Profile(0.07, 0.24, 0.22, 0.02, 0.02, 0.8, 1.1, 0.8, 0.8, 1.1, 0.5))
_DARKEST = 0.1  # Nothing darker can be told from black.
_LONGEST = 5.0  # Any longer, and "vivid" would blow a gray's rounding error up into a hue.
_QUARTER_TURN = torch.tensor([[0.0, 1.0], [-1.0, 0.0]])
_DISTANCE_SCALES = torch.tensor([6.0, 17, 17])


class Move(NamedTuple):
    """Where the flow leads."""

    step: Tensor  # in OKLab
    ab: Tensor  # at its end
    used: Tensor  # the share that it takes of the way to the thing itself, gray, white or black
    progress: Tensor  # the share of the way to the word's own color; below 0 for "less"
    arrival: Tensor  # how nearly it has come to rest
    kept_chroma: Tensor  # what the result must hold, even at some cost in lightness
    room_to_turn: Tensor  # from 0 to 1


def goal_of(modes: Tensor, preferences: Tensor, start: Query) -> Tensor:
    """The word's own color that suits a reference: L, a, b and chroma."""
    hue = torch.cat([start.ab / start.ramps.hue_visibility, start.ramps.one], -1)
    shares = (hue[:, None] @ preferences.reshape(-1, 3, MODES)).softmax(-1)
    return (modes.reshape(-1, 4, MODES) * shares).sum(-1)


def move(profile: Tensor, goal: Tensor, rules: Rules, start: Query) -> Move:
    """The least rates are chosen so that every candidate moves ΔE 2 wherever there is room."""
    parts = (profile * _UNITS).split_with_sizes([1, 1, 1, 2, 2, 1, 2, 1], -1)
    rise, growth, turn, tint, pulls, chroma_pull, midtone_pulls, stretch = parts
    own_color, own_chroma = goal.split_with_sizes([3, 1], -1)
    ramps, is_less = start.ramps, start.strength < 0
    stretch = stretch.clamp(-0.5, 2.0) * rules.changes_lightness
    time = (start.strength + stretch * ramps.beyond_plain).clamp(-_LONGEST, _LONGEST)
    short_time = time.clamp(0.0, 1.3)  # "Much darker" blue is still blue.

    # Halfway to a far thing is mud, so the pull grows with the distance. "Less" of a thing
    # matters most on a color that is like it.
    gaps = own_color - start.oklab
    distance = length(gaps * _DISTANCE_SCALES)
    gap, ab_gap = gaps.split_with_sizes([1, 2], -1)
    own_pull = pulls[:, 1:]
    is_thing = own_pull.clamp(0.5, 1.1) - 0.5
    urge = 1 + (distance - 1.4).relu() * is_thing * ramps.up_to_plain**2
    midtone_pulls = midtone_pulls * (1 - ramps.off_middle**4)
    # The survey's "bright" pink darkens to hold more chroma, which is no reason for a gray to.
    midtone_pulls = midtone_pulls * torch.cat([ramps.colorfulness, ramps.tint_needed], -1)
    pulls = (pulls + midtone_pulls).relu() * rules.pulls
    pulls = pulls * torch.where(is_less, 1.8 * rules.is_free / (distance + 1), urge)
    pulled = 1 - torch.exp(-time * pulls).clamp(max=1.22)
    lightness_pulled, color_pulled = pulled.split_with_sizes([1, 1], -1)
    pull = pulls[:, 1:]

    # Lightness takes a share of the room that is left, so it never passes white or black.
    room = (0.45 + rules.lightness_sign * ramps.below_middle).clamp(min=0.1)
    rise = _at_least(rise, rules.lightness_sign, (room + 0.28) / (20 * room))
    rise = rise * torch.where(rules.seeks_hue > 0.5, short_time, time)
    way, to_own = rise.sign(), gap * lightness_pulled
    room = ((torch.where(rise > 0, 1.0, _DARKEST) - start.lightness - to_own) * way).relu()
    share = 1 - torch.exp(rise.abs() / (-0.6 * room - 0.2))
    # "Vivid" changes lightness only to show a hue better, so it leaves a gray as it is.
    lift = (to_own + room * share * way) * torch.where(rules.chroma_sign > 0, ramps.has_hue, 1.0)

    # A pastel must gain some chroma as it darkens, or it turns gray.
    growth = torch.where(growth < 0, growth * ramps.dulling, growth) - pull
    growth = growth + chroma_pull * torch.log((own_chroma + 0.035) / ramps.hue_visibility)
    growth = growth - rules.lightness_sign * ramps.paleness
    growth = torch.where(rules.changes_lightness > 0, growth * ramps.colorfulness**2, growth)
    least_growth = 0.24 + 1 / ramps.chroma_visibility + (-rules.chroma_sign * start.chroma).relu()
    growth = _at_least(growth, rules.chroma_sign, least_growth)

    # Only a tint can color a gray, so light, dark, vivid and dull words get none. A tint along
    # a hue, with no turn, brings every color nearer to that hue.
    tint = tint * (ramps.tint_needed * ramps.tint_held) + pull * (start.ab + ab_gap)
    along = (tint * rules.toward).sum(-1, keepdim=True).maximum(ramps.least_tint)
    # "Less red" only takes red away. The whole flow, run backward, would leave a red as it is.
    tint = rules.is_free * tint + torch.where(is_less, ramps.tint_taken_away, along) * rules.toward
    growth = torch.where(is_less, growth * rules.spares_hue, growth)

    # The solution of d(ab)/dt = growth · ab + tint, which settles on a thing's own color.
    growth = torch.where(growth.abs() < 1e-3, 1e-3, growth)  # never 0, to divide by
    gain = torch.exp(growth * time)
    lost = 1 - gain
    tint = tint * (lost / growth)  # negated
    raises_chroma = rules.chroma_sign * time + growth * rules.is_free * ramps.below_none > 0
    room_to_turn = torch.where(raises_chroma, ramps.room_to_turn, 1.0)
    angle = torch.tanh(turn) * short_time * rules.widest_turn * room_to_turn
    ab = gain * (start.ab * angle.cos() + (start.ab @ _QUARTER_TURN) * angle.sin()) - tint

    # Lightness yields to the chroma that a law promises, and to a tint, so that white can grow
    # warmer. "Less muted" promises only to lose none.
    promised = start.chroma * torch.exp(least_growth * ramps.promised)
    return Move(
        torch.cat([lift, ab - start.ab], -1),
        ab,
        torch.maximum(lost, share),
        torch.where(is_less, -own_pull.clamp(0.0, 0.6), color_pulled) * rules.is_free,
        pulled.amax(-1, keepdim=True).relu(),
        torch.where(raises_chroma, promised, (0.7 * length(tint)).clamp(max=0.045)),
        room_to_turn,
    )


def _at_least(rate: Tensor, sign: Tensor, least: Tensor) -> Tensor:
    """A rate no less than `least` in the direction of `sign`; untouched where that is 0."""
    return rate + sign * (least - sign * rate).relu()
