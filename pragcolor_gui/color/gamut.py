"""What sRGB and Display P3 can show, on arrays of extended sRGB."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pragcolor_gui.color.spaces import (
    LINEAR_TO_LINEAR_P3,
    Floats,
    linear_to_oklab,
    linear_to_srgb,
    oklab_to_linear,
    oklch_to_oklab,
    srgb_to_linear,
    srgb_to_oklab,
)

Flags = NDArray[np.bool_]

# Half a step of 8-bit color: anything that rounds into sRGB counts as inside it.
TOLERANCE = 0.5 / 255

_DUST = 1e-6  # of the brightest channel's light: what the published matrices' rounding leaves
_BEYOND_P3 = 0.4  # a chroma
_JUST_NOTICEABLE = 0.02  # in OKLab, as CSS Color 4 has it


def is_wide(srgb: ArrayLike) -> Flags:
    """Whether each color lies outside sRGB."""
    return np.asarray((np.abs(np.asarray(srgb) - 0.5) > 0.5 + TOLERANCE).any(axis=-1))


def max_chroma(lightness: ArrayLike, hue_degrees: ArrayLike, wide: ArrayLike) -> Floats:
    """The most OKLCH chroma that Display P3 (where `wide`) or sRGB has room for."""
    lightness, hue_degrees, wide = np.broadcast_arrays(lightness, hue_degrees, wide)
    oklch = np.stack([lightness, np.full(wide.shape, _BEYOND_P3), hue_degrees], axis=-1)
    in_p3 = wide.reshape(-1, 1).astype(bool)
    reached = _dulled(oklch_to_oklab(oklch).reshape(-1, 3), lambda tried: _fits(tried, in_p3))
    return np.hypot(reached[:, 1], reached[:, 2]).reshape(wide.shape)


def into_gamut(srgb: ArrayLike, wide: ArrayLike) -> Floats:
    """Give up chroma, but not lightness or hue, to fit Display P3 (where `wide`) or sRGB."""
    colors = np.array(srgb, dtype=float)
    wide = np.broadcast_to(wide, colors.shape[:-1]).astype(bool)
    outside = ~_is_inside(srgb_to_linear(colors), wide)
    if outside.any():
        in_p3 = wide[outside][:, None]
        reached = _dulled(srgb_to_oklab(colors[outside]), lambda tried: _fits(tried, in_p3))
        colors[outside] = linear_to_srgb(oklab_to_linear(reached))
    return np.where(wide[..., None], colors, colors.clip(0, 1))


def fallbacks(srgb: ArrayLike) -> Floats:
    """What stands in for each color in sRGB, by the gamut mapping of CSS Color 4.

    It trades an unnoticeable shift for chroma, so a wide yellow stays vivid.
    """
    colors = np.array(srgb, dtype=float)
    if (outside := is_wide(colors)).any():
        reached = _dulled(srgb_to_oklab(colors[outside]), _clips_unnoticed)
        reached[(reached[:, 0] <= 0) | (reached[:, 0] >= 1), 1:] = 0
        colors[outside] = linear_to_srgb(oklab_to_linear(reached))
    return colors.clip(0, 1)


def _is_inside(linear: Floats, wide: Flags) -> Flags:
    if wide.any():
        linear = np.where(wide[..., None], linear @ LINEAR_TO_LINEAR_P3.T, linear)
    red, green, blue = linear[..., 0], linear[..., 1], linear[..., 2]
    most = np.maximum(np.maximum(red, green), blue)
    least = np.minimum(np.minimum(red, green), blue)
    return np.asarray((most <= 1 + _DUST) & (least >= -_DUST * most))


def _fits(oklab: Floats, wide: Flags) -> Flags:
    return _is_inside(oklab_to_linear(oklab), wide)


def _clips_unnoticed(oklab: Floats) -> Flags:
    shift = linear_to_oklab(oklab_to_linear(oklab).clip(0, 1)) - oklab
    return (shift * shift).sum(axis=-1) < _JUST_NOTICEABLE**2


def _dulled(oklab: Floats, is_good: Callable[[Floats], Flags]) -> Floats:
    """Each row with as much of its chroma as `is_good` allows, to one part in 65,536."""
    # Halving does the least arithmetic, but for a few colors the number of passes is what costs.
    parts, passes = (16, 4) if len(oklab) <= 64 else (2, 16)
    gray = oklab.clip(0, 1) * [1, 0, 0]
    step = oklab * [0, 1, 1]
    whole, reached = gray + step, gray
    for _ in range(passes):
        step = step / parts
        tried = reached[:, None] + np.arange(1, parts)[:, None] * step[:, None]
        reached = reached + is_good(tried).cumprod(axis=1).sum(axis=1, keepdims=True) * step
    return np.where(is_good(whole[:, None]), whole, reached)
