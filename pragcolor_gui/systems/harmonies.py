"""Colors that go with one, by turns of its hue in OKLCH."""

import numpy as np

from pragcolor_gui.color.spaces import srgb_to_oklch
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.systems.tones import from_channels

HARMONIES = {"complementary": (180,), "analogous": (-30, 30), "triadic": (120, 240)}

LEAST_CHROMA = 0.02  # below which a color has no hue to turn


def harmony(color: Color, kind: str) -> list[Color]:
    """The colors to add. They have its lightness, and its chroma where the gamut has room."""
    light, chroma, hue = srgb_to_oklch(color.srgb)
    if chroma < LEAST_CHROMA:
        raise PragColorError(f"{color.hex} is a gray, so it has no {kind} colors. Choose another.")
    rows = from_channels(light, chroma, hue + np.array(HARMONIES[kind]), color.is_wide)
    return [Color.from_srgb(row, color.alpha) for row in rows]


def matching_gray(color: Color) -> Color:
    """A middle gray with a trace of the color's hue, to build a ramp of neutrals on."""
    _, chroma, hue = srgb_to_oklch(color.srgb)
    return Color.from_srgb(from_channels(0.565, min(chroma / 5, 0.02), hue, False))
