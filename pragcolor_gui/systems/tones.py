"""Lightness and chroma, as a system of colors needs to measure and set them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pragcolor_gui.color.gamut import Flags, into_gamut
from pragcolor_gui.color.spaces import (
    LINEAR_TO_XYZ,
    Floats,
    oklab_to_linear,
    oklab_to_srgb,
    srgb_to_lab,
    srgb_to_oklab,
)
from pragcolor_gui.inference.changes import from_oklch

Places = NDArray[np.int64]

_KNEE, _SLOPE = 216 / 24389, 24389 / 27  # of CIELAB's lightness curve


def lightness(srgb: Floats) -> Floats:
    """CIELAB's L*. It depends on luminance alone, as contrast does."""
    return srgb_to_lab(srgb)[:, 0]


def luminance_at(lightness: float) -> float:
    return ((lightness + 16) / 116) ** 3 if lightness > 8 else lightness / _SLOPE


def lightness_at(luminance: float) -> float:
    return 116 * luminance ** (1 / 3) - 16 if luminance > _KNEE else luminance * _SLOPE


def with_lightness(srgb: Floats, wanted: Floats, wide: Flags) -> Floats:
    """Mix each color with white or black in OKLab, which keeps its hue, to reach an L*."""
    missing = wanted - lightness(srgb)
    moving = np.abs(missing) > 1e-3
    if not moving.any():
        return srgb
    start, upward = srgb_to_oklab(srgb[moving]), missing[moving] > 0
    goal = np.array([luminance_at(each) for each in wanted[moving].tolist()])
    way = np.outer(upward, [1, 0, 0]) - start
    share = np.full(len(start), 0.5)
    for halving in range(2, 15):
        reached = oklab_to_linear(start + share[:, None] * way) @ LINEAR_TO_XYZ[1]
        share += np.where((reached < goal) == upward, 1, -1) / 2**halving
    result = srgb.copy()
    result[moving] = into_gamut(oklab_to_srgb(start + share[:, None] * way), wide[moving])
    return result


def from_channels(light: ArrayLike, chroma: ArrayLike, hue: ArrayLike, wide: ArrayLike) -> Floats:
    """From OKLCH, with as much of the chroma as the gamut has room for."""
    return from_oklch(np.stack(np.broadcast_arrays(light, chroma, hue), axis=-1), wide)


def chroma_room(lightness: Floats) -> Floats:
    """The share of a midtone's chroma that makes a tint or a shade look as colorful as it."""
    return np.interp(lightness, (0, 0.15, 0.45, 0.78, 1), (0.3, 0.62, 1, 1, 0.14))


def colorfulness(oklch: Floats) -> Floats:
    """From 0 for grays, tinted ones such as slate too, to 1 for what has a hue of its own."""
    return np.interp(oklch[:, 1] / chroma_room(oklch[:, 0].clip(0.38)), (0.048, 0.07), (0, 1))


def hue_turn(start: Floats | float, end: Floats | float) -> Floats:
    """In degrees, the shorter way round."""
    return (np.subtract(end, start) + 180) % 360 - 180


def alike(srgb: Floats, *traits: NDArray[np.generic]) -> tuple[Places, Places]:
    """Sort colors into sets that are equal in 8 bits and in their traits.

    Returns each set's first place, and each color's set.
    """
    rows = np.column_stack([np.rint(srgb * 255), *traits]).astype(np.int32)
    keys = np.ascontiguousarray(rows).view(f"V{rows.itemsize * rows.shape[1]}").ravel()
    _, firsts, sets = np.unique(keys, return_index=True, return_inverse=True)
    return firsts, sets
