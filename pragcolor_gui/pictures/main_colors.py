"""A picture's main colors: exact for flat artwork, and clustered for a photo."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.gamut import into_gamut, is_wide
from pragcolor_gui.color.spaces import Floats, oklab_to_srgb, srgb_to_oklab
from pragcolor_gui.color.value import Color
from pragcolor_gui.pictures.value import Picture, Pixels, to_eight_bits

DEFAULT_COUNT = 8

_MOST_PIXELS = 1_500_000  # A larger picture is thinned to this.
_MOST_FLAT_COLORS = 256
_FEW = 24  # So few colors are all meant, even if two of them lie close.
_CLUSTERS = 32
_ALIKE = 0.045  # in OKLab
_SMALLEST_SHARE, _SMALLEST_ACCENT = 0.004, 0.0003  # of the picture


class MainColor(NamedTuple):
    color: Color
    share: float  # of the picture


def main_colors(picture: Picture, count: int = DEFAULT_COUNT) -> list[MainColor]:
    """The commonest first. Flat artwork gives all of its colors, and a photo at most `count`."""
    width, height = picture.size
    step = int(np.ceil(np.sqrt(width * height / _MOST_PIXELS)))
    codes = _codes(to_eight_bits(picture.pixels[::step, ::step]))
    found, counts = np.unique(codes[codes >= 0], return_counts=True)
    if not len(found):
        return []
    if len(flat := _flat_colors(codes, found, counts)):
        colors = picture.space.to_srgb(_values(found[flat]))
        shares = counts[flat] / counts[flat].sum()
    else:
        values, shares = _binned(found, counts)
        colors, shares = _clustered(picture.space.to_srgb(values), shares, count)
    order = np.argsort(-shares, kind="stable")
    return [MainColor(Color.from_srgb(colors[at].tolist()), float(shares[at])) for at in order]


def _codes(pixels: Pixels) -> NDArray[np.int32]:
    """Each pixel as the number 0xRRGGBB, or -1 where it hardly shows."""
    red, green, blue, *alpha = np.moveaxis(pixels, -1, 0).astype(np.int32)
    codes = red << 16 | green << 8 | blue
    return np.where(alpha[0] > alpha[0].max() // 8, codes, -1) if alpha else codes


def _values(codes: NDArray[np.int32]) -> Floats:
    return (codes[:, None] >> (16, 8, 0) & 255) / 255


def _flat_colors(
    codes: NDArray[np.int32], found: NDArray[np.int32], counts: NDArray[np.intp]
) -> NDArray[np.intp]:
    """Where among `found` the artwork's own colors are. Empty unless it is flat artwork."""
    corner = codes[:-1, :-1]
    is_patch = (corner == codes[1:, :-1]) & (corner == codes[:-1, 1:]) & (corner == codes[1:, 1:])
    patched, patches = np.unique(corner[is_patch & (corner >= 0)], return_counts=True)
    in_patches = np.zeros(len(found))
    in_patches[np.searchsorted(found, patched)] = patches
    nothing = np.zeros(0, np.intp)
    if len(found) > _FEW and in_patches.sum() < 0.4 * counts.sum():
        return nothing

    # A color that fills patches is meant. A thin line's is too, unless it is a mix of others, as
    # along a smoothed edge.
    values, total = _values(found), counts.sum()
    is_solid = (in_patches > 0.3 * counts) & (in_patches >= min(9, in_patches.max()))
    meant = sorted(np.flatnonzero(is_solid).tolist(), key=lambda at: -counts[at])
    if len(meant) > _MOST_FLAT_COLORS:
        return nothing
    mixed = 0
    for at in np.argsort(np.where(is_solid, 0, -counts))[: min((~is_solid).sum(), 1000)].tolist():
        if _is_mix(values[at], values[meant[:16]]):
            mixed += counts[at]
        elif len(found) <= _FEW or counts[at] >= max(12, 0.0002 * total):
            meant.append(at)
    covered = counts[meant].sum()
    if len(meant) > _MOST_FLAT_COLORS or covered < 0.7 * total or covered + mixed < 0.985 * total:
        return nothing
    # A gradient has patches too, but of colors a level or two apart.
    gaps = np.abs(values[meant, None] - values[meant]).max(axis=-1) + np.eye(len(meant))
    is_graded = (gaps.min(axis=0) < 2.5 / 255).sum() > 4
    return nothing if is_graded else np.array(meant)


def _is_mix(color: Floats, others: Floats) -> bool:
    """Whether it lies on the line through two of the others. Sharp resizing overshoots a little."""
    spans, offsets = others[:, None] - others, color - others
    along = (spans * offsets).sum(axis=-1) / ((spans**2).sum(axis=-1) + 1e-9)
    mixes = (others + along.clip(-0.2, 1.2)[..., None] * spans).clip(0, 1)
    return bool((np.abs(mixes - color).max(axis=-1) < 8 / 255).any())


def _binned(codes: NDArray[np.int32], counts: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """Colors that share their top five bits become their mean: a few thousand in all."""
    _, bins = np.unique(codes & 0xF8F8F8, return_inverse=True)
    return _means(_values(codes), counts / counts.sum(), bins)


def _means(points: Floats, weights: Floats, groups: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """Each group's mean and its total weight. Empty groups are left out."""
    totals = np.bincount(groups, weights).astype(float)
    sums = np.stack([np.bincount(groups, weights * axis) for axis in points.T], axis=-1)
    return sums[totals > 0] / totals[totals > 0, None], totals[totals > 0]


def _clustered(srgb: Floats, shares: Floats, count: int) -> tuple[Floats, Floats]:
    # Hue counts for more than lightness: a lit and a shaded side are one color to the eye.
    emphasis = np.array([0.6, 1.3, 1.3])
    points = srgb_to_oklab(srgb) * emphasis

    def distances(centers: Floats) -> Floats:
        squares = (points**2).sum(axis=1)[:, None] - 2 * points @ centers.T
        return np.sqrt((squares + (centers**2).sum(axis=1)).clip(0))

    # k-means, seeded far apart, so that a small accent has a cluster of its own.
    centers = points[[shares.argmax()]]
    nearest = distances(centers)[:, 0]
    for _ in range(max(_CLUSTERS, 2 * count) - 1):
        seed = points[[(nearest * shares**0.2).argmax()]]
        centers, nearest = np.vstack([centers, seed]), np.minimum(nearest, distances(seed)[:, 0])
    for _ in range(6):
        centers, sizes = _means(points, shares, distances(centers).argmin(axis=1))

    # Then those that are large, or vivid, and unlike any taken so far.
    chromas = np.hypot(centers[:, 1], centers[:, 2]) / emphasis[1]
    is_noticed = sizes >= np.where(chromas > 0.07, _SMALLEST_ACCENT, _SMALLEST_SHARE)
    appeal = sizes**0.3 * (1 + 8 * chromas) * is_noticed
    apart = np.linalg.norm(centers[:, None] - centers, axis=-1)
    taken = [int(sizes.argmax())]
    while len(taken) < count:
        gaps = apart[taken].min(axis=0)
        worth = appeal * gaps * (gaps > _ALIKE)
        if not worth.any():
            break
        taken.append(int(worth.argmax()))
    colors = oklab_to_srgb(centers[taken] / emphasis)
    covered = np.bincount(apart[taken].argmin(axis=0), sizes, len(taken)).astype(float)
    return into_gamut(colors, is_wide(srgb).any()), covered
