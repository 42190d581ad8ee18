"""Colors that differ for most people, and look alike with a color-vision deficiency."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import delta_e, lab_delta_e, srgb_to_lab
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.color.vision import DEFICIENCIES, simulate
from pragcolor_gui.systems.merging import close_pairs
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import alike

_PLAINLY_DIFFERENT, _ALIKE = 15.0, 5.0  # ΔE
_MOST_COMPARED = 500


class Confusion(NamedTuple):
    first: int  # places in the palette
    second: int
    deficiency: str
    delta_e: float  # between the two, as they are seen with it


def confusions(system: System, mode: str, colors: Sequence[Color]) -> list[Confusion]:
    """Within one mode, the worst first. A long ramp is judged by its middle step."""
    beside_middle = {at for ramp in system.long_ramps for at in ramp if at != ramp[len(ramp) // 2]}
    places = [at for at, _, _ in system.themes[mode].opaque if at not in beside_middle]
    places = [places[at] for at in sorted(alike(system.srgb[places])[0][:_MOST_COMPARED])]
    colors = [colors[at] for at in places]
    srgb = to_array(colors)
    worst: dict[tuple[int, int], Confusion] = {}
    for deficiency in DEFICIENCIES:
        seen = srgb_to_lab(to_array(simulate(colors, deficiency)))
        first, second = close_pairs(seen, 4 * _ALIKE)
        apart = lab_delta_e(seen[first], seen[second])
        usual = delta_e(srgb[first], srgb[second])
        for row in np.flatnonzero((apart < _ALIKE) & (usual > _PLAINLY_DIFFERENT)):
            found = Confusion(
                places[first[row]], places[second[row]], deficiency, float(apart[row])
            )
            worst[found[:2]] = min(
                worst.get(found[:2], found), found, key=lambda each: each.delta_e
            )
    return sorted(worst.values(), key=lambda each: each.delta_e)
