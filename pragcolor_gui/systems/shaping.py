"""Keeping a system's structure under a word that the model applies to each color by itself.

"Ocean" draws every single color to the sea. A palette should only lean that way.
"""

from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import Floats, oklab_to_oklch, oklch_to_oklab, srgb_to_oklch
from pragcolor_gui.inference.changes import from_oklch
from pragcolor_gui.systems.tones import Places, chroma_room, from_channels

# What a word does to a middle gray is the cast that it gives all of a palette's grays.
MIDDLE_GRAY = np.full(3, 0.52)

_TURN, _MOST_TURN = 36.0, 55.0  # degrees. Past 57, two hues could trade places.
_TINT = 0.04  # the chroma that a middle gray may gain
_DRIFT = 0.03  # the OKLab lightness that a theme's gray or surface may gain or lose
_ONE_TONE = 0.15  # a range of lightness within which colors have no order to keep


class Traits(NamedTuple):
    """For each color that a word moves."""

    colorful: Floats  # from 0 for a gray to 1. A ramp's steps share one value.
    ramp: Places  # its long ramp's number, from 1, or else 0
    is_surface: Flags
    is_primary: Flags
    is_status: Flags  # such as an error's red, which must stay recognizable
    in_theme: bool


class Word(NamedTuple):
    pull: float  # from 0 for a direction, as "darker" is, to 1 for a thing
    amount: float  # 1 for the word as people use it
    gray: Floats  # its result for MIDDLE_GRAY


def shaped(old: Floats, new: Floats, traits: Traits, word: Word) -> Floats:
    """A plain direction on a color by itself is left as the model gives it."""
    leans = (traits.ramp > 0) | (word.pull > 0)
    if len(old) == 1 or not (leans.any() or traits.in_theme):
        return new
    before, after = srgb_to_oklch(old), srgb_to_oklch(new)
    oklch = np.where(leans[:, None], _leaning(before, after, traits, word), after)
    quiet = np.maximum(1 - traits.colorful, traits.is_surface) * (leans | traits.in_theme)
    moved, tinted = oklch_to_oklab(oklch), _tinted(before, after, oklch[:, 0], traits, word)
    oklab = moved + quiet[:, None] * (tinted - moved)
    return from_oklch(oklab_to_oklch(oklab), is_wide(old))


def shaped_part(old: Floats, new: Floats) -> Floats:
    """A thing's word on colors that were picked out. They go all the way, but keep their tones."""
    before, after = srgb_to_oklch(old), srgb_to_oklch(new)
    if np.ptp(before[:, 0]) < _ONE_TONE:
        return new
    light = _shifted(before[:, 0], after[:, 0], np.ones(len(old)), 0.7)
    chroma = after[:, 1] * np.minimum(1, chroma_room(light) / chroma_room(after[:, 0]))
    return from_channels(light, chroma, after[:, 2], is_wide(old))


def _leaning(before: Floats, after: Floats, traits: Traits, word: Word) -> Floats:
    """Tones and hues keep their order. Hues turn toward the thing's, and the far ones fade."""
    share = 1 - word.pull / 2
    light = _shifted(before[:, 0], after[:, 0], traits.colorful + 0.05, share)
    own, result = (each[:, 1] / chroma_room(each[:, 0]) for each in (before, after))
    # As a share of its own, since a pale or dusty step should stay paler than a strong one.
    gain = (result / own.clip(0.02)).clip(0.3**word.amount, 1.6**word.amount)
    way = np.radians(after[:, 2] - before[:, 2])
    gain, across, along = (
        _by_ramp(each, before[:, 1], traits.ramp) for each in (gain, np.sin(way), np.cos(way))
    )
    turn = np.degrees(np.arctan2(across, along))
    freedom = np.where(traits.is_status, 0.4, 1)
    # It falls with the sine, so that the hue opposite the thing's is not torn two ways.
    most = (
        freedom * min(_TURN * word.amount, _MOST_TURN) * np.sin(np.radians(np.abs(turn).clip(90)))
    )
    fading = 1 - 0.15 * min(word.amount, 1.5) * (1 - along)
    chroma = own * (gain**share * fading) ** freedom * chroma_room(light)
    return np.column_stack([light, chroma, before[:, 2] + turn.clip(-most, most)])


def _by_ramp(values: Floats, chroma: Floats, ramp: Places) -> Floats:
    """A ramp's steps all take its strong steps' mean, or it would jitter from step to step."""
    weights = chroma**2 + 1e-9
    means = np.bincount(ramp, values * weights) / np.bincount(ramp, weights).clip(1e-12)
    return np.where(ramp > 0, means[ramp], values)


def _tinted(before: Floats, after: Floats, light: Floats, traits: Traits, word: Word) -> Floats:
    """Grays and surfaces take a cast, and no more. In OKLab."""
    if traits.in_theme:
        limit = _DRIFT * word.amount * (before[:, 0] / 0.15).clip(0, 1) + 1e-9  # Black stays.
        light = before[:, 0] + limit * np.tanh((light - before[:, 0]) / limit)
    _, gray_chroma, gray_hue = srgb_to_oklch(word.gray)
    most = _TINT * word.amount
    strength = min(gray_chroma / most, 1) if most else 0
    # A black primary color has the most to say of a theme's mood, so it takes more.
    boldness = strength * (traits.is_primary & (light < 0.35)) * min(word.amount, 1.5)
    light = light + 0.07 * boldness
    cast = most * strength * np.minimum(chroma_room(light), 3 * light) * (1 + 0.5 * boldness)
    # White has to darken a little to hold any tint.
    light = np.minimum(light, np.maximum(1, before[:, 0]) - 1.6 * cast * before[:, 0] ** 8)
    # Its own tint may fade or grow with the word, and gives way to the cast.
    grown = np.minimum(after[:, 1], before[:, 1] * (1 + 0.5 * word.amount))
    own = grown * np.exp(1j * np.radians(before[:, 2]))
    kept = 1 - strength * min(word.amount, 1) * (1 - 0.8 * traits.colorful)
    tint = kept * own + cast * (1 - 0.6 * traits.colorful) * np.exp(1j * np.radians(gray_hue))
    return np.column_stack([light, tint.real, tint.imag])


def _shifted(old: Floats, new: Floats, weights: Floats, share: float) -> Floats:
    """One smooth curve for all, by the midtones' change, that leaves black and white in place."""
    shift = np.average(new - old, weights=weights * (old * (1 - old)).clip(1e-3) ** 2)
    # Less toward the ends, where tints and shades have little room to stay apart.
    odds = np.exp((4 * share * shift).clip(-1.6, 1.6) * (4 * old * (1 - old)).clip(0) ** 0.4)
    return old * odds / (1 - old + old * odds)
