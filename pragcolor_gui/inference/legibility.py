"""Reaching a WCAG contrast ratio by the least change of lightness, on arrays of colors."""

import numpy as np
from numpy.typing import ArrayLike

from pragcolor_gui.color.contrast import WHITE, composite, luminance
from pragcolor_gui.color.gamut import into_gamut, is_wide
from pragcolor_gui.color.spaces import (
    LINEAR_TO_XYZ,
    Floats,
    oklab_to_srgb,
    srgb_to_linear,
    srgb_to_oklab,
)
from pragcolor_gui.color.value import Color

_HALVINGS = 10  # finer than a step of 8-bit color
_FLARE = 0.05  # what WCAG adds to each luminance


def as_written(colors: Floats) -> Floats:
    """`Color.rounded` for an array: 8 bits inside sRGB, and unchanged beyond it."""
    return np.where(is_wide(colors)[..., None], colors, in_bytes(colors))


def in_bytes(colors: Floats) -> Floats:
    """The same, and quicker, for colors that are known to lie inside sRGB."""
    return np.floor(colors.astype(float) * 255 + 0.5) / 255


def contrasts(colors: Floats, background: Color, alpha: ArrayLike = 1.0) -> Floats:
    """Each color's ratio, as it is written and as it shows on the background."""
    ratios = _over_background(colors, background, alpha)
    return np.maximum(ratios, 1 / ratios)


def meet_contrast(
    colors: Floats, background: Color, ratio: ArrayLike, wide: ArrayLike, alpha: ArrayLike = 1.0
) -> Floats:
    """Each color that falls short, made lighter or darker, whichever is less of a change.

    Where no color reaches the ratio, the result is black or white: the one that comes nearer.
    """
    ratio, wide, alpha = (np.broadcast_to(x, colors.shape[:-1]) for x in (ratio, wide, alpha))
    short = contrasts(colors, background, alpha) < ratio
    results = colors.astype(float)
    if not short.any():
        return results
    ratio, wide, alpha = ratio[short], wide[short], alpha[short]
    oklab = srgb_to_oklab(colors[short])
    ends = np.array([[0.0], [1.0]])  # Black and white: both ways are searched at once.

    def at(lightness: Floats) -> Floats:
        moved = np.stack([oklab, oklab])
        moved[..., 0] = lightness
        return as_written(into_gamut(oklab_to_srgb(moved), wide))

    def reached(lightness: Floats) -> Floats:
        return _over_background(at(lightness), background, alpha) ** (2 * ends - 1)

    failing, passing = np.broadcast_arrays(oklab[:, 0], ends)
    best = reached(passing)
    for _ in range(_HALVINGS):
        middle = (failing + passing) / 2
        passes = reached(middle) >= ratio
        failing, passing = np.where(passes, failing, middle), np.where(passes, middle, passing)
    costs = np.where(best >= ratio, np.abs(passing - oklab[:, 0]), 1 + ratio - best)
    results[short] = at(passing)[costs.argmin(axis=0), np.arange(len(oklab))]
    return results


def _over_background(colors: Floats, background: Color, alpha: ArrayLike) -> Floats:
    """The ratio for a color that is lighter than the background; its inverse for a darker one."""
    background, share = composite(background, WHITE), np.asarray(alpha)[..., None]
    shown = as_written(as_written(colors) * share + np.array(background.srgb) * (1 - share))
    luminances = (srgb_to_linear(shown) @ LINEAR_TO_XYZ[1]).clip(0, 1)
    return (luminances + _FLARE) / (luminance(background) + _FLARE)
