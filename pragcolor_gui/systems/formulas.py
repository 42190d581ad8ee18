"""Keeping the contrast of colors that a file computes from others, as color-mix() does.

Only the file knows what its formulas give, so they are tried. Where a pair falls, the colors that
it is likely made of get their old lightness back, and if that is not enough, their old selves.
"""

import numpy as np

from pragcolor_gui.color.contrast import AA_LARGE
from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.systems.draft import ReadBack, Written
from pragcolor_gui.systems.mending import Held, Mended, Wanted, floor_of, mend
from pragcolor_gui.systems.pairs import Pair
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import colorfulness, hue_turn, lightness, with_lightness

_MOST_TRIES = 8
_SAME_HUE = 20  # degrees


def mend_with_formulas(
    system: System, wanted: Wanted, written: Written | None, read_back: ReadBack
) -> Mended:
    mended = mend(system, wanted, written)
    floors = {
        pair: floor
        for pair in system.pairs
        if system.computed[list(pair.sources)].any()
        and (floor := floor_of(pair.ratio(system.colors))) >= AA_LARGE
    }
    if not floors:
        return mended
    held = {each.pair: each for each in mended.held}
    as_light = with_lightness(wanted.srgb, lightness(system.srgb), is_wide(system.srgb))
    retreats = np.zeros(len(system.colors), dtype=int)
    for _ in range(_MOST_TRIES):
        actual = read_back(mended.colors)
        fallen = [pair for pair, floor in floors.items() if pair.ratio(actual) < floor]
        if not fallen:
            return Mended(actual, list(held.values()), mended.merged)
        held = {pair: Held(pair, pair.ratio(actual)) for pair in fallen} | held
        suspects = _ingredients(system, fallen) & wanted.free & (retreats < 2)
        retreats += suspects if suspects.any() else 1
        srgb = np.choose(retreats.clip(0, 2)[:, None], [wanted.srgb, as_light, system.srgb])
        mended = mend(
            system, wanted._replace(srgb=srgb, free=wanted.free & (retreats == 0)), written
        )
    return Mended(list(system.colors), list(held.values()), [])


def _ingredients(system: System, pairs: list[Pair]) -> Flags:
    """The colors of the same hue as one in these pairs, or all grays for a pair of grays."""
    hues, is_gray = system.oklch[:, 2], colorfulness(system.oklch) < 0.5
    found = np.zeros(len(hues), dtype=bool)
    for pair in pairs:
        colorful = [at for at in pair.sources if not is_gray[at]]
        for at in colorful:
            found |= ~is_gray & (np.abs(hue_turn(hues[at], hues)) < _SAME_HUE)
        if not colorful:
            found |= is_gray
    return found
