"""The studio model's meaning vector: its parts, and how they follow from p(color | text).

Training fills the table of known words with these functions, and the app uses them again for any
other text.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab

MODES = 6


class Profile(NamedTuple):
    """What a word does, in the glossary's units. The speaker adjusts it for each reference."""

    lightness: float = 0.0
    chroma: float = 0.0
    turn: float = 0.0
    tint_a: float = 0.0
    tint_b: float = 0.0
    lightness_pull: float = 0.0  # toward the word's own colors
    color_pull: float = 0.0
    chroma_pull: float = 0.0  # toward their chroma, without their hue
    midtone_lightness_pull: float = 0.0  # as above, but fading out toward white and black
    midtone_color_pull: float = 0.0
    stretch: float = 0.0  # how much farther than usual "very" goes


WIDTHS = {
    "profile": len(Profile._fields),
    "law": 4,  # the signs that lightness and chroma must keep, and a hue to move toward
    "modes": 4 * MODES,  # the word's own colors: rows of L, a, b and chroma
    "preferences": 3 * MODES,  # how each mode's share follows from the reference's hue
    "scatter": 3,  # the deviation of its colors in lightness, chroma and hue
    "code": 72,  # what the speaker learned of it
    "density": 64,  # log p(color) is these times the color's features, plus `offset`
    "offset": 1,
    "level": 1,  # the log density of a typical one of its colors
    "whole": 1,  # 1 for a color's full name, as against a move toward it
}
PARTS = {
    name: slice(end - width, end)
    for (name, width), end in zip(WIDTHS.items(), accumulate(WIDTHS.values()), strict=True)
}

_RARE = 0.008  # a mode's share
_SHARPNESS = 1.5  # Modes are found in a sharpened density, since its tails are nobody's meaning.
_VISIBILITY = np.array([1, 2, 2], np.float32)  # A step in a or b shows more than one in L.


class Support(NamedTuple):
    """Colors that stand for all of sRGB in a sum."""

    srgb: Floats
    oklab: Floats
    log_shares: Floats  # of sRGB's volume


def sample_srgb(tries: int = 20_000, start: int = 0) -> Support:
    """Evenly spread, by an additive recurrence, but denser near gray, where names are narrow."""
    points = (np.arange(start, start + tries)[:, None] * 1.1673039783 ** -np.arange(1.0, 5)) % 1
    kept_share = 0.07 + 0.93 * np.exp(-((np.ptp(points[:, :3], axis=1) / 0.16) ** 2))
    kept = points[:, 3] < kept_share
    srgb, volumes = points[kept, :3], 1 / kept_share[kept]
    parts = srgb, srgb_to_oklab(srgb), np.log(volumes / volumes.sum())
    return Support(*(part.astype(np.float32) for part in parts))


def assemble(parts: dict[str, Floats]) -> Floats:
    """Vectors from some of their parts, a row for each meaning. The other parts are 0."""
    vectors = np.zeros((len(next(iter(parts.values()))), sum(WIDTHS.values())), np.float32)
    for name, part in parts.items():
        vectors[:, PARTS[name]] = part.reshape(len(vectors), -1)
    return vectors


def density_parts(density: Floats, features: Floats, support: Support) -> dict[str, Floats]:
    """The parts that follow from each row of `density`. `features` are those of the support."""
    logs = density @ features.T
    peak = logs.max(axis=1, keepdims=True)
    masses = np.exp(logs - peak + support.log_shares)
    total = masses.sum(axis=1, keepdims=True)
    offset = -peak - np.log(total)
    level = (masses / total * logs).sum(axis=1, keepdims=True) + offset

    masses = np.exp(_SHARPNESS * (logs - peak) + support.log_shares)
    masses /= masses.sum(axis=1, keepdims=True)
    centers, shares = _find_modes(masses, support.oklab)
    lightness, a, b = centers.transpose(2, 0, 1)
    chroma = np.hypot(a, b)
    lean = 1 / (chroma + 0.03)
    # One broad mode may be found as several, which then speak for each other.
    gaps = ((centers[:, :, None] - centers[:, None]) * _VISIBILITY) ** 2
    backing = (np.exp(-gaps.sum(axis=-1) / 0.05) * shares[:, None]).sum(axis=-1)
    return {
        "density": density,
        "offset": offset,
        "level": level,
        "modes": np.stack([lightness, a, b, chroma], axis=1),
        "preferences": np.stack(
            [a * lean, b * lean, np.log(backing**0.75 * (shares + 1e-4) ** 0.25)], axis=1
        ),
        "scatter": _scatter(masses, support.oklab),
    }


def with_loyalty(parts: dict[str, Floats], loyalty: Floats) -> dict[str, Floats]:
    """`loyalty` is how far the reference's hue decides among a meaning's own colors.

    With little of it the commonest color wins outright, since a blend of two would be neither.
    """
    loyalty = loyalty.reshape(-1, 1, 1).clip(2)
    weights = np.concatenate([loyalty, loyalty, 9 / loyalty], axis=1)
    return parts | {"preferences": parts["preferences"] * weights}


def _find_modes(masses: Floats, oklab: Floats) -> tuple[Floats, Floats]:
    """Weighted k-means. The modes come in order of how much each adds to those before it."""
    places = oklab * _VISIBILITY
    squares = (places * places).sum(axis=1)

    def distances(centers: Floats) -> Floats:
        return squares - 2 * centers @ places.T + (centers * centers).sum(axis=-1, keepdims=True)

    # Seeds are picked among a few draws from each density, by the mass that they would serve.
    draws = (np.arange(24) + 0.5) / 24
    tried = places[[np.searchsorted(row[:-1], draws) for row in masses.cumsum(axis=1)]]
    nearness = np.exp(-((tried[:, :, None] - tried[:, None]) ** 2).sum(axis=-1) / 0.03)
    served, seeds, rows = np.zeros_like(nearness[:, :1]), [], np.arange(len(masses))
    for _ in range(MODES):
        best = np.maximum(nearness, served).sum(axis=-1).argmax(axis=1)
        served = np.maximum(served, nearness[rows, best, None])
        seeds.append(tried[rows, best])

    centers = np.stack(seeds, axis=1)
    for _ in range(2):
        gaps = distances(centers)
        members = (gaps == gaps.min(axis=1, keepdims=True)) * masses[:, None]
        shares = members.sum(axis=-1, keepdims=True)
        # A mode that hardly anyone means is drawn toward the mean of them all.
        centers = (members @ places + _RARE * (masses @ places)[:, None]) / (shares + _RARE)
    return centers / _VISIBILITY, shares[..., 0] / shares.sum(axis=1)


def _scatter(masses: Floats, oklab: Floats) -> Floats:
    values = np.column_stack([oklab, np.hypot(oklab[:, 1], oklab[:, 2])])
    lightness, a, b, chroma = (masses @ values**2 - (masses @ values) ** 2).T
    return np.sqrt(np.stack([lightness, chroma, a + b - chroma], axis=1).clip(1e-6))
