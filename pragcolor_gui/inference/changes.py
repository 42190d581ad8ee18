"""The changes that are computed rather than proposed: amounts, targets and exact operations."""

import numpy as np
from numpy.typing import ArrayLike

from pragcolor_gui.color.contrast import AA, WHITE
from pragcolor_gui.color.gamut import Flags, into_gamut
from pragcolor_gui.color.spaces import (
    Floats,
    oklab_to_srgb,
    oklch_to_oklab,
    srgb_to_oklab,
    srgb_to_oklch,
)
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.legibility import contrasts, meet_contrast
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.language.reading import (
    NEAR_BLACK,
    Amount,
    Avoid,
    Change,
    Ensure,
    Exact,
    Operation,
    Separate,
    Target,
)
from pragcolor_gui.language.vocabulary import Meaning

_TURNS = {"complementary": 180, "triadic": 120, "analogous": 30}  # degrees of hue
_CONTRAST_GAIN = 1.4  # what "more contrast" multiplies the ratio by
_TINT = 0.07  # Up to this chroma, a very light or very dark color is a surface.
# Nobody gives a name to a color that it fits worse than the first; most do above the second.
_MISFIT, _FIT = 0.12, 0.5
# Ways out of a name, as whole moves in OKLCH, and how far along each to look.
_WAYS_OUT = np.array(
    [[0, 0, 120], [0, 0, -120], [0, -0.3, 0], [0, 0.15, 0], [0.6, 0, 0], [-0.6, 0, 0]]
)
_STOPS = np.linspace(0, 1, 17)[1:]


def compute(
    model: Model, change: Change, colors: Floats, options: Options, wide: ArrayLike
) -> Floats:
    """One change that is not a `Step`, on colors of any shape."""
    wide = np.broadcast_to(wide, colors.shape[:-1]).astype(bool)
    strength = options.strength
    match change:
        case Amount(axis, amount):
            oklch = srgb_to_oklch(colors)
            if axis == "chroma":
                oklch[..., 1] *= max(1 + amount * strength, 0)
            else:
                oklch[..., 0 if axis == "lightness" else 2] += amount * strength
            return from_oklch(oklch, wide)
        case Target(color, share):
            return _mix(colors, np.array(color.srgb), share * strength, wide)
        case Exact(operation, degree):
            return _mix(colors, _operate(operation, colors, wide), degree * strength, wide)
        case Separate(background, degree):
            background = background or options.background
            if degree < 0:
                return _mix(colors, np.array(background.srgb), -degree * strength / 3, wide)
            wanted = contrasts(colors, background) * _CONTRAST_GAIN ** (degree * strength)
            return meet_contrast(colors, background, wanted, wide)
        case Ensure(meaning):
            rows = colors.reshape(-1, 3)
            need = np.interp(model.fit(meaning.vector[None], rows)[0], [_MISFIT, _FIT], [1, 0])
            vectors = np.tile(meaning.vector, (len(rows), 1))
            moved = model.typical(rows, vectors, need * min(strength, 1), wide.ravel())
            return np.where(need[:, None] > 0, moved, rows).reshape(colors.shape)
        case Avoid(meaning, at_all):
            escaped = _escape(model, meaning, _MISFIT if at_all else _FIT, colors, wide)
            return _mix(colors, escaped, strength, wide)
    raise TypeError(f"{change} is for the model to propose")


def from_oklch(oklch: Floats, wide: ArrayLike) -> Floats:
    """With as much of the chroma as the gamut has room for."""
    return into_gamut(oklab_to_srgb(oklch_to_oklab(oklch)), wide)


def _mix(colors: Floats, goals: Floats, share: float, wide: Flags) -> Floats:
    """Part of the straight way in OKLab, and never past its end."""
    if share >= 1:
        return into_gamut(np.broadcast_to(goals, colors.shape), wide)
    start = srgb_to_oklab(colors)
    return into_gamut(oklab_to_srgb(start + share * (srgb_to_oklab(goals) - start)), wide)


def _operate(operation: Operation, colors: Floats, wide: Flags) -> Floats:
    if operation == "inverted":
        return 1 - colors
    oklch = srgb_to_oklch(colors)
    if operation == "grayscale":
        # One channel three times, so that rounding cannot leave a tint.
        return oklab_to_srgb(oklch * [1, 0, 0])[..., [1, 1, 1]]
    if operation in _TURNS:
        return from_oklch(oklch + np.array([0, 0, _TURNS[operation]]), wide)
    return _for_mode(oklch, NEAR_BLACK if operation == "dark mode" else WHITE, wide)


def _for_mode(oklch: Floats, page: Color, wide: Flags) -> Floats:
    """Surfaces and gray text change sides with the page. All but surfaces become readable on it."""
    lightness, chroma, hue = np.moveaxis(oklch, -1, 0)
    mirrored = np.minimum(1 + srgb_to_oklab(NEAR_BLACK.srgb)[0] - lightness, 1)
    if page == WHITE:
        is_surface, ink = lightness < 0.33, np.minimum(lightness, mirrored)
    else:
        is_surface, ink = lightness > 0.85, np.maximum(lightness, mirrored)
    is_surface = is_surface & (chroma < _TINT)
    lightness = np.select([is_surface, chroma < _TINT], [mirrored, ink], lightness)
    moved = from_oklch(np.stack([lightness, chroma, hue], axis=-1), wide)
    return meet_contrast(moved, page, np.where(is_surface, 1, AA), wide)


def _escape(model: Model, meaning: Meaning, limit: float, colors: Floats, wide: Flags) -> Floats:
    """For each color that the name fits better than the limit, the nearest that it does not."""

    def fit(tried: Floats) -> Floats:
        return model.fit(meaning.vector[None], tried.reshape(-1, 3)).reshape(tried.shape[:-1])

    results = colors.astype(float)
    if (named := fit(colors) > limit).any():
        moves = (_WAYS_OUT[:, None] * _STOPS[:, None]).reshape(-1, 3)
        oklch = srgb_to_oklch(colors[named])[:, None] + moves
        oklch[..., 1] = oklch[..., 1].clip(0)
        tried = from_oklch(oklch, wide[named][:, None])
        distances = np.linalg.norm(
            srgb_to_oklab(tried) - srgb_to_oklab(colors[named])[:, None], axis=-1
        )
        fits = fit(tried)
        nearest = np.where(fits <= limit, distances, 1 + fits).argmin(axis=1)
        results[named] = tried[np.arange(len(tried)), nearest]
    return results
