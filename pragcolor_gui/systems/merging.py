"""Colors that were distinct and have come to look alike, and how to part them again."""

from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.gamut import Flags, into_gamut
from pragcolor_gui.color.spaces import (
    Floats,
    delta_e,
    lab_delta_e,
    oklab_to_srgb,
    srgb_to_lab,
    srgb_to_oklab,
    srgb_to_oklch,
)
from pragcolor_gui.systems.spacing import Limits, Link, space_out
from pragcolor_gui.systems.tones import Places, alike, from_channels, lightness, with_lightness

# Two colors keep this share of their ΔE, but need no more than a plainly visible difference.
_KEPT_SHARE, _VISIBLE = 0.35, 3.0
_FEW_GRAYS = 100  # More leave no room to space them.
_MOST_SPREAD = 5.0  # L* that a gray may move to stay distinct
_MOST_COMPARED = 1000  # Among more colors than this, only those that became equal are found.


class Merges(NamedTuple):
    first: Places
    second: Places
    missing: Floats  # ΔE


def close_pairs(lab: Floats, limit: float) -> tuple[Places, Places]:
    """The places of every two colors within a plain distance in CIELAB."""
    squares = (lab * lab).sum(axis=1)
    first, second = np.nonzero(squares[:, None] + squares - 2 * lab @ lab.T < limit**2)
    return first[first < second], second[first < second]


def find_merges(old: Floats, new: Floats, leniency: float = 0.85) -> Merges:
    """Those that have less than `leniency` of the difference that they should keep."""
    old_lab, new_lab = srgb_to_lab(old), srgb_to_lab(new)
    if len(old) <= _MOST_COMPARED:
        # Chroma counts for less, the more there is of it. So scaled, distance is near ΔE 2000.
        tint = new_lab[:, 1:] / (1 + 0.03 * np.hypot(new_lab[:, 1:2], new_lab[:, 2:])) ** 0.7
        first, second = close_pairs(np.column_stack([new_lab[:, 0] * 0.7, tint]), 1.5 * _VISIBLE)
    else:
        firsts, sets = alike(new)
        second = np.flatnonzero(firsts[sets] != np.arange(len(new)))
        first = firsts[sets[second]]
    was, now = (lab_delta_e(lab[first], lab[second]) for lab in (old_lab, new_lab))
    needed = np.minimum(was * _KEPT_SHARE, _VISIBLE)
    merged = (was > _VISIBLE) & (now < leniency * needed)
    return Merges(first[merged], second[merged], (needed - now)[merged])


def parted(old: Floats, new: Floats, merges: Merges, fixed: Flags, wide: Flags) -> Floats:
    """Push each two apart, the way that they used to differ. Two grays stay gray."""
    first, second, missing = merges
    old_oklab, oklab = srgb_to_oklab(old), srgb_to_oklab(new)
    way = old_oklab[second] - old_oklab[first]
    gray = np.abs(np.hstack([oklab[first, 1:], oklab[second, 1:]])).max(axis=1) < 1e-3
    ahead = oklab[second, 0] - oklab[first, 0] + way[:, 0] / 100
    way[gray] = np.outer(np.copysign(1, ahead[gray]), [1, 0, 0])
    way *= 0.01 / np.linalg.norm(way, axis=1, keepdims=True).clip(1e-9)
    gain = delta_e(new[second], oklab_to_srgb(oklab[second] + way)).clip(0.4)
    # A little more than half each, since white, black or a link may stop one of them.
    push = way * ((0.8 * missing + 0.25) / gain)[:, None]
    total, count = np.zeros_like(oklab), np.zeros(len(oklab))
    for places, sign in ((first, -1), (second, 1)):
        np.add.at(total, places, sign * push)
        np.add.at(count, places, 1)
    moving = (count > 0) & ~fixed
    result = new.copy()
    moved = oklab[moving] + total[moving] / np.sqrt(count[moving, None])
    result[moving] = into_gamut(oklab_to_srgb(moved), wide[moving])
    return result


def short_of_the_ends(old: Floats, new: Floats, wide: Flags) -> Floats:
    """Where an amount of lightness runs colors together in white or black, they stop before it."""
    if not len(find_merges(old, new).first):
        return new
    light, chroma, hue = srgb_to_oklch(old).T
    wanted = srgb_to_oklab(new)[:, 0]
    allowed = wanted.clip(_KEPT_SHARE * light, 1 - _KEPT_SHARE * (1 - light))
    return np.where((allowed == wanted)[:, None], new, from_channels(allowed, chroma, hue, wide))


def are_few_grays(srgb: Floats) -> bool:
    return len(srgb) <= _FEW_GRAYS and bool(np.ptp(srgb, axis=1).max() < 1e-3)


def spread_grays(old: Floats, grays: Floats, fixed: Flags) -> Floats:
    """Grays have only lightness to differ in, so pushing two apart would run one into a third.

    They are spaced all at once, in their order, as widely as small moves allow.
    """
    levels, old_lab = lightness(grays), srgb_to_lab(old)
    order = np.lexsort((old_lab[:, 0], levels.round(2)))
    ends = np.concatenate([np.column_stack([order[:-gap], order[gap:]]) for gap in (1, 2, 3)])
    ends = ends[np.argsort(levels[ends[:, 0]], kind="stable")]
    was = lab_delta_e(old_lab[ends[:, 0]], old_lab[ends[:, 1]])
    # ΔE 2000 counts a step of L* for less toward white and black.
    needed = np.minimum(was * _KEPT_SHARE, _VISIBLE) * (1 + 0.015 * np.abs(levels[ends[:, 0]] - 50))
    for share in (1, 0.7, 0.5, 0.3, 0.15):
        steps = zip(ends.tolist(), (needed * share).tolist(), strict=True)
        links = [Link(darker, lighter, step) for (darker, lighter), step in steps]
        spaced = space_out(levels, links, fixed, Limits.none(len(grays)))
        if np.abs(spaced - levels).max() <= _MOST_SPREAD:
            return with_lightness(grays, spaced, np.zeros(len(grays), dtype=bool))
    return grays
