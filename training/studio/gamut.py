"""The shapes of sRGB and Display P3 in OKLCH, as tables that a graph reads in one step each.

The tables reach a hair outside each gamut and have no cliffs, where the true shape has one beside
pure blue. Results therefore move smoothly, and the final clip is too small to change a hue.
"""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from pragcolor_gui.color.spaces import oklab_to_srgb, oklch_to_oklab, srgb_to_p3

_HUES, _LEVELS, _CHROMAS = 361, 201, 76
_MOST_CHROMA = 0.375
_STEEPEST = 0.04  # chroma for each degree of hue


class Gamut(torch.nn.Module):
    """In each table, sRGB's rows come first and P3's after them."""

    def __init__(self) -> None:
        super().__init__()
        limits = [_most_chroma(wide) for wide in (False, True)]
        self.chroma_limits = torch.nn.Buffer(torch.cat(limits)[None, None])
        spans = [_lightnesses_that_hold(each) for each in limits]
        self.lightness_limits = torch.nn.Buffer(torch.cat(spans, dim=1)[None])

    def forward(self, oklab: Tensor, kept_chroma: Tensor, flare: Tensor, wide: Tensor) -> Tensor:
        """Lightness gives way until `kept_chroma` fits; then chroma gives way. Hue never does.

        Takes (3, queries, candidates), and gives (queries, candidates, 3).
        """
        lightness, ab = oklab.split_with_sizes([1, 2])
        chroma = torch.linalg.vector_norm(ab, dim=0, keepdim=True).clamp(min=1e-6)
        cosine, sine = (ab / chroma).split_with_sizes([1, 1])
        hue = (cosine.clamp(-1, 1).acos() * torch.where(sine < 0, -1 / math.pi, 1 / math.pi))[
            ..., None
        ]
        kept = kept_chroma.clamp(max=_MOST_CHROMA).minimum(chroma)
        limits = _read(self.lightness_limits, hue, kept, _MOST_CHROMA, wide)
        darkest, lightest = limits.split_with_sizes([1, 1])
        # Any darker than the flare, and a tint would be lost with it.
        lightness = lightness.maximum(flare ** (1 / 3)).maximum(darkest).minimum(lightest)
        share = (_read(self.chroma_limits, hue, lightness, 1.0, wide) / chroma).clamp(max=1)
        return torch.cat([lightness, ab * share]).permute(1, 2, 0)


def _read(table: Tensor, hue: Tensor, value: Tensor, most: float, wide: Tensor) -> Tensor:
    rows = table.shape[-2] // 2
    per_row = 2 / (2 * rows - 1)
    down = value * (per_row * (rows - 1) / most) + torch.where(wide, per_row * rows - 1, -1.0)
    places = torch.cat([hue, down[..., None]], dim=-1)
    return functional.grid_sample(table, places, padding_mode="border", align_corners=True)[0]


def _lightnesses_that_hold(limits: Tensor) -> Tensor:
    """The darkest and the lightest, by chroma and hue; past the cusp, the cusp's."""
    wanted = torch.linspace(0, _MOST_CHROMA, _CHROMAS)[:, None].minimum(limits.amax(dim=0) * 0.995)
    holds = limits[:, None] >= wanted
    levels = torch.linspace(0, 1, _LEVELS)[:, None, None]
    return torch.stack(
        [torch.where(holds, levels, 1).amin(0), torch.where(holds, levels, 0).amax(0)]
    )


def _most_chroma(wide: bool) -> Tensor:
    """By lightness and hue."""
    lightness, hue = np.meshgrid(
        np.linspace(0, 1, _LEVELS), np.linspace(-180, 180, _HUES), indexing="ij"
    )
    chroma = np.zeros_like(lightness)
    for halvings in range(1, 13):
        trial = chroma + 0.4 / 2**halvings
        srgb = oklab_to_srgb(oklch_to_oklab(np.stack([lightness, trial, hue], axis=-1)))
        rgb = srgb_to_p3(srgb) if wide else srgb
        # The lower margin lets the search cross the shallow dent beside pure blue.
        chroma = np.where(
            (rgb.min(axis=-1) > -0.02 * lightness**3) & (rgb.max(axis=-1) < 1.004), trial, chroma
        )

    # Widen a little each way, so that no corner of the gamut falls between the cells.
    exact = 1.015 * torch.tensor(chroma, dtype=torch.float32)
    widened = functional.max_pool1d(exact.T, kernel_size=3, stride=1, padding=1).T
    slopes = [
        _turned(widened, degrees) - _STEEPEST * max(abs(degrees) - 1, 0) for degrees in range(-8, 9)
    ]
    return torch.stack(slopes).amax(dim=0)


def _turned(by_hue: Tensor, degrees: int) -> Tensor:
    """Shifted around the hue circle, whose last column repeats its first."""
    rolled = by_hue[..., :-1].roll(degrees, dims=-1)
    return torch.cat([rolled, rolled[..., :1]], dim=-1)
