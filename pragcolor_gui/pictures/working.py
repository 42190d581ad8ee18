"""The space that looks are worked out in: OKLab, with a little flare.

OKLab's cube root is infinitely steep at black, so a gentle curve there would multiply the noise in
a photo's shadows. Light added before the root gives it a toe like sRGB's. Arrays here hold one
channel a row, in 32 bits, which NumPy runs several times faster than one color a row.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pragcolor_gui.color.spaces import (
    LINEAR_TO_LMS,
    LMS_TO_LINEAR,
    LMS_TO_OKLAB,
    OKLAB_TO_LMS,
    Floats,
    srgb_to_linear,
)
from pragcolor_gui.pictures.profiles import SRGB, Space

Complexes = NDArray[np.complexfloating]

FLARE = 0.004


class Lab(NamedTuple):
    tone: Floats  # from 0 at black to 1 at white
    tint: Complexes  # a + bi: its size is chroma, its angle hue, and a product turns and scales it

    def toward(self, other: "Lab", share: Floats | float) -> "Lab":
        return Lab(
            self.tone + share * (other.tone - self.tone),
            self.tint + share * (other.tint - self.tint),
        )


def to_lab(light: Floats, space: Space, flare: float = FLARE) -> Lab:
    """From linear light in the space's primaries. With no flare, this is OKLab itself."""
    black, white = flare ** (1 / 3), (1 + flare) ** (1 / 3)
    cones = np.cbrt(_times(LINEAR_TO_LMS @ space.matrix, light) + flare) - black
    tone, a, b = _times(LMS_TO_OKLAB / (white - black), cones)
    return Lab(tone, a + 1j * b)


def to_light(lab: Lab, space: Space, flare: float = FLARE) -> Floats:
    black, white = flare ** (1 / 3), (1 + flare) ** (1 / 3)
    channels = np.array([lab.tone, lab.tint.real, lab.tint.imag], np.float32)
    cones = _times(OKLAB_TO_LMS * (white - black), channels) + black
    return _times(np.linalg.solve(space.matrix, LMS_TO_LINEAR), cones * cones * cones - flare)


def srgb_to_working(srgb: Floats) -> Lab:
    """From rows of extended sRGB."""
    return to_lab(srgb_to_linear(srgb).T, SRGB)


def eased(values: ArrayLike, limit: Floats | float, knee: Floats | float = 0.5) -> Floats:
    """Values stay as they are up to a share of the limit, then bend so as never to pass it."""
    size, free = np.abs(values), knee * limit
    room = limit - free + 1e-9
    return np.sign(values) * (np.minimum(size, free) + room * np.tanh((size - free).clip(0) / room))


def within_gamut(before: Floats, after: Floats) -> Floats:
    """Each channel slows as it nears its end, where clipping would wipe out detail."""
    rises = after > before
    room = np.where(rises, 1 - before, before)
    return (before + eased(after - before, room, 0.7 - np.float32(0.2) * rises)).clip(0, 1)


def dulled_to_fit(lab: Lab, space: Space, flare: float = FLARE) -> Floats:
    """Linear light, mixed with just enough of its own gray. Clipping would change its lightness."""
    light = to_light(lab, space, flare)
    gray = to_light(lab._replace(tint=lab.tint * 0), space, flare)[1].clip(1e-6, 1 - 1e-6)
    excess = np.maximum((light.max(axis=0) - gray) / (1 - gray), (gray - light.min(axis=0)) / gray)
    return (gray + (light - gray) / excess.clip(1)).clip(0, 1)


def _times(matrix: Floats, channels: Floats) -> Floats:
    return matrix.astype(np.float32) @ channels.astype(np.float32, copy=False)
