"""What a word's law, and a query's color and strength, allow the speaker to do.

Both are tables, so that the graph works out each in one matrix product. A query's time goes into
the number of the graph's steps, and hardly into their arithmetic.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor

from training.studio import oklab


class Rules(NamedTuple):
    lightness_sign: Tensor
    chroma_sign: Tensor
    toward: Tensor  # a hue's unit vector, in a and b
    changes_lightness: Tensor  # This and the next four are 1 or 0.
    seeks_hue: Tensor
    spares_hue: Tensor
    is_free: Tensor
    pulls: Tensor  # in lightness, and in color
    widest_turn: Tensor  # radians
    off_white: Tensor  # the hue along which a gray's candidates spread
    leeway: Tensor  # how far candidates may stray in lightness, chroma and hue
    leeway_by_chroma: Tensor

    @classmethod
    def of(cls, law: Tensor) -> "Rules":
        follows = torch.addmm(_IF_FREE, law * law, _FOR_EACH_LAW).split_with_sizes(_RULE_WIDTHS, -1)
        return cls(*law.split_with_sizes([1, 1, 2], -1), *follows)


_RULES = (  # for a word with no law; and with one for lightness, for chroma, and for hue
    ([0], [1], [0], [0]),  # changes_lightness
    ([0], [0], [0], [1]),  # seeks_hue
    ([1], [1], [1], [0]),  # spares_hue
    ([1], [0], [0], [0]),  # is_free
    ([1, 1], [0, 0], [1, 0], [1, 1]),  # pulls
    ([0.5], [0.42], [0.5], [0]),  # widest_turn
    ([0.002, 0.009], [0, 0], [0, 0], [0, 0]),  # off_white
    ([1, 0.014, 0.012], [0, 0, 0], [1, 0, 0], [1, 0, 0]),  # leeway
    ([0, 0.5, 0.36], [0, 0.33, 0.16], [0, 0, 0.16], [0, 0.33, 0]),  # leeway_by_chroma
)
_RULE_WIDTHS = [len(rule[0]) for rule in _RULES]
_BY_KIND = torch.cat([torch.tensor(rule, dtype=torch.float32) for rule in _RULES], dim=1)
_IF_FREE, _FOR_EACH_LAW = _BY_KIND[0], _BY_KIND[[1, 2, 3, 3]] - _BY_KIND[0]


class Ramp(NamedTuple):
    """A sum of a constant and multiples of a query's numbers, kept within bounds."""

    constant: float = 0.0
    lightness: float = 0.0
    chroma: float = 0.0
    purity: float = 0.0  # the spread of its sRGB channels
    strength: float = 0.0
    least: float = -math.inf
    most: float = math.inf


class Ramps(NamedTuple):
    tint_needed: Tensor
    tint_held: Tensor
    least_tint: Tensor
    tint_taken_away: Tensor
    off_middle: Tensor
    below_middle: Tensor
    paleness: Tensor
    dulling: Tensor
    colorfulness: Tensor
    has_hue: Tensor
    hue_visibility: Tensor
    chroma_visibility: Tensor
    room_to_turn: Tensor
    beyond_plain: Tensor
    up_to_plain: Tensor
    below_none: Tensor
    promised: Tensor
    one: Tensor


_RAMPS = {
    # A tint shows far more on a gray than on a strong color, and "redder" gray is still a gray.
    "tint_needed": Ramp(0.45, chroma=4, most=1.2),
    "tint_held": Ramp(0.3, lightness=1.2, most=1),  # Darks hold less of it.
    "least_tint": Ramp(0.02, chroma=0.09),
    "tint_taken_away": Ramp(0.03, chroma=0.4),
    "off_middle": Ramp(-0.6 / 0.38, lightness=1 / 0.38, least=-1, most=1),
    "below_middle": Ramp(0.55, lightness=-1),
    "paleness": Ramp(-0.77, lightness=1.1, least=0),
    "dulling": Ramp(0.8, chroma=3),  # A strong color must lose more of its chroma to look duller.
    "colorfulness": Ramp(chroma=25, most=1),  # A near-gray's trace of hue hardly counts.
    "has_hue": Ramp(chroma=14, most=1),  # Any steeper, and "neon" would jump in a drag.
    "hue_visibility": Ramp(0.035, chroma=1),
    "chroma_visibility": Ramp(0.94, chroma=62),
    "room_to_turn": Ramp(2.1, purity=-3, least=0, most=1),  # A pure color's neighbors are duller.
    "beyond_plain": Ramp(-1, strength=1, least=0),
    "up_to_plain": Ramp(strength=1, most=1),
    "below_none": Ramp(strength=1, most=0),
    "promised": Ramp(strength=0.7, least=0),
    "one": Ramp(1),
}
_RAMP_TABLE = torch.tensor([_RAMPS[name] for name in Ramps._fields]).T
_CONSTANTS, _SLOPES, _LEAST, _MOST = (_RAMP_TABLE[at].clone() for at in (0, slice(1, 5), 5, 6))


class Query(NamedTuple):
    """A reference and a strength, a row each."""

    srgb: Tensor
    strength: Tensor
    flare: Tensor
    oklab: Tensor
    lightness: Tensor
    ab: Tensor
    chroma: Tensor
    ramps: Ramps

    @classmethod
    def of(cls, srgb: Tensor, strength: Tensor) -> "Query":
        linear = oklab.to_linear(srgb)
        flare = oklab.flare(linear)
        lab = oklab.linear_to_oklab(linear + flare)
        lightness, ab = lab.split_with_sizes([1, 2], -1)
        chroma = length(ab)
        purity = srgb.amax(-1, keepdim=True) - srgb.amin(-1, keepdim=True)
        sums = torch.addmm(
            _CONSTANTS, torch.cat([lightness, chroma, purity, strength], -1), _SLOPES
        )
        ramps = sums.maximum(_LEAST).minimum(_MOST).split_with_sizes([1] * len(_RAMPS), -1)
        return cls(srgb, strength, flare, lab, lightness, ab, chroma, Ramps(*ramps))

    def place(self, srgb: Tensor) -> Tensor:
        """Other colors in OKLab, under the same flare as their references."""
        return oklab.linear_to_oklab(oklab.to_linear(srgb) + self.flare)


def length(vectors: Tensor) -> Tensor:
    return torch.linalg.vector_norm(vectors, dim=-1, keepdim=True)
