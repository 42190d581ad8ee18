"""Keeping a system's structure under a word that the model applies to each color by itself.

"Ocean" draws every single color to the sea. A palette should only lean that way.
"""

from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import (
    Floats,
    oklab_to_oklch,
    oklch_to_oklab,
    srgb_to_oklch,
)
from pragcolor_gui.systems.tones import chroma_room, from_channels, hue_turn

_TURN, _MOST_TURN = 32.0, 55.0  # degrees. Past 57, two hues could trade places.
_TINT = 0.042  # the chroma that a middle gray may gain
_DRIFT = 0.035  # the OKLab lightness that a theme's gray or surface may gain or lose
_ONE_TONE = 0.15  # a range of lightness within which colors have no order to keep


class Traits(NamedTuple):
    """For each color that a step moves."""

    colorful: Floats  # from 0 for a gray to 1. A ramp's steps all have its strongest step's.
    is_surface: Flags
    in_theme: bool


def shaped(old: Floats, new: Floats, traits: Traits, pull: float, amount: float) -> Floats:
    """A step on a whole palette. `amount` is 1 for the word as people use it."""
    if len(old) == 1 or not (pull > 0 or traits.in_theme):
        return new
    before, after = srgb_to_oklch(old), srgb_to_oklch(new)
    oklab = _mixed(oklch_to_oklab(after), _leaning(before, after, traits, amount), pull)
    quiet = np.maximum(1 - traits.colorful, traits.is_surface) * max(pull, traits.in_theme)
    oklab = _mixed(oklab, _tinted(before, after, oklab, traits, amount), quiet)
    return from_channels(*oklab_to_oklch(oklab).T, is_wide(old))


def shaped_part(old: Floats, new: Floats, pull: float) -> Floats:
    """A step on colors that were picked out. They go all the way, but keep their tones apart."""
    before, after = srgb_to_oklch(old), srgb_to_oklch(new)
    if pull <= 0 or np.ptp(before[:, 0]) < _ONE_TONE:
        return new
    light = _shifted(before[:, 0], after[:, 0], np.ones(len(old)), 0.7)
    chroma = after[:, 1] * np.minimum(1, chroma_room(light) / chroma_room(after[:, 0]))
    kept = oklch_to_oklab(np.column_stack([light, chroma, after[:, 2]]))
    return from_channels(*oklab_to_oklch(_mixed(oklch_to_oklab(after), kept, pull)).T, is_wide(old))


def _leaning(before: Floats, after: Floats, traits: Traits, amount: float) -> Floats:
    """Hues turn toward the thing's and keep their order, and the far ones fade. In OKLab."""
    light = _shifted(before[:, 0], after[:, 0], traits.colorful + 0.05, 0.5)
    turn = hue_turn(before[:, 2], after[:, 2])
    # By the sine, so that the hue opposite the thing's is not torn two ways.
    most = min(_TURN * amount, _MOST_TURN) * np.abs(np.sin(np.radians(turn)))
    own, things = (each[:, 1] / chroma_room(each[:, 0]) for each in (before, after))
    share = min(0.5 * amount, 0.85)
    # Compared with its own, since a pale or dusty step should stay paler than a strong one.
    chroma = own * (things / own.clip(0.02)).clip(0.3, 1.6) ** share
    chroma *= 1 - 0.3 * share * (1 - np.cos(np.radians(turn)))
    hue = before[:, 2] + turn.clip(-most, most)
    return oklch_to_oklab(np.column_stack([light, chroma * chroma_room(light), hue]))


def _tinted(before: Floats, after: Floats, moved: Floats, traits: Traits, amount: float) -> Floats:
    """Grays and surfaces take a cast of the result, and no more. In OKLab."""
    light = moved[:, 0]
    if traits.in_theme:
        limit = _DRIFT * amount + 1e-9
        light = before[:, 0] + limit * np.tanh((light - before[:, 0]) / limit)
    cast = np.minimum(after[:, 1], (_TINT * amount) * chroma_room(light.clip(0, 0.985)))
    # White has to darken a little to hold any tint.
    light = np.minimum(light, np.maximum(1 - 1.6 * cast, before[:, 0] - 1.6 * cast))
    own = before[:, 1] * np.exp(1j * np.radians(before[:, 2]))
    chroma = np.minimum(after[:, 1], np.maximum(before[:, 1], cast))
    goal = chroma * np.exp(1j * np.radians(after[:, 2]))
    tint = own + min(amount, 1) * (goal - own)
    return np.column_stack([light, tint.real, tint.imag])


def _shifted(old: Floats, new: Floats, weights: Floats, share: float) -> Floats:
    """One smooth curve for all, by their mean change, that leaves black and white in place."""
    shift = np.average(new - old, weights=weights * (old * (1 - old)).clip(1e-3))
    odds = np.exp(4 * share * shift)
    return old * odds / (1 - old + old * odds)


def _mixed(start: Floats, end: Floats, share: Floats | float) -> Floats:
    return start + np.reshape(share, (-1, 1)) * (end - start)
