"""Eleven steps from 50 to 950 that hold one exact color."""

import numpy as np

from pragcolor_gui.color.gamut import max_chroma
from pragcolor_gui.color.spaces import Floats, srgb_to_oklch
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.systems.tones import colorfulness, from_channels, hue_turn

STEPS = (50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 950)

# OKLab lightness, the same for every hue. A gray's dark steps are darker, to serve as text.
_LADDER = np.array([0.975, 0.945, 0.895, 0.82, 0.725, 0.645, 0.565, 0.495, 0.43, 0.38, 0.27])
_GRAY_LADDER = _LADDER + np.interp(STEPS, (50, 300, 500, 800), (0.01, 0.03, -0.08, -0.15))
# Each step's share of the strongest step's chroma, before the gamut has its say.
_CHROMA = np.array([0.12, 0.29, 0.53, 0.77, 0.94, 1.0, 0.98, 0.91, 0.8, 0.66, 0.53])
# How much of the color's own distance from the ladder each step takes on: none at the ends.
_GIVE = np.array([0.05, 0.15, 0.3, 0.55, 0.85, 1.0, 0.75, 0.42, 0.24, 0.14, 0.03])
_QUIET_TINT = 0.022  # the most chroma at step 50
_YELLOW, _YELLOW_REACH = 80.0, 30.0  # degrees
_YELLOW_TURN = 110.0  # degrees for a unit of lightness


def ramp(color: Color, step: int | None = None) -> list[Color]:
    """The color stands at `step`, or else at the one that suits its lightness."""
    oklch = srgb_to_oklch(color.srgb)
    light, chroma, hue = oklch.tolist()
    colorful = float(colorfulness(oklch[None])[0])
    ladder = _GRAY_LADDER + colorful * (_LADDER - _GRAY_LADDER)
    own = _own_step(oklch, ladder) if step is None else STEPS.index(step)

    if step is not None and not 0.02 * (len(STEPS) - 1 - own) <= light <= 1.0001 - 0.008 * own:
        fault = "light" if light > 0.5 else "dark"
        raise PragColorError(f"{color.hex} is too {fault} for step {step}. Choose another step.")

    levels = _through(ladder, own, light)
    # Yellows and oranges turn redder as they darken, or they would go olive.
    yellowness = np.exp(-((hue_turn(_YELLOW, hue) / _YELLOW_REACH) ** 2))
    hues = hue + _YELLOW_TURN * yellowness * colorful * (levels - light).clip(-0.3, 0.25)
    room = max_chroma(np.append(levels, light), np.append(hues, hue), color.is_wide)
    # A hue is strongest where the gamut has most room for it: light for lime, dark for violet.
    shares = _CHROMA * room[:-1].clip(0.06) ** (0.4 * colorful)
    chromas = shares * min(chroma / shares[own], max(chroma, 0.26) / shares.max())
    # No step is much nearer the edge of the gamut than the color is, so none turns neon.
    fullness = min(chroma / max(room[-1], 1e-6) + 0.05, 1)
    chromas = np.minimum(chromas, room[:-1] * np.where(levels > light, 1, max(fullness, 0.6)))
    chromas[0] = min(chromas[0], _QUIET_TINT)
    colors = [
        Color.from_srgb(row, color.alpha)
        for row in from_channels(levels, chromas, hues, color.is_wide)
    ]
    colors[own] = color
    return colors


def _own_step(oklch: Floats, ladder: Floats) -> int:
    """The nearest in lightness, but a vivid yellow or cyan is a middle step for all its light."""
    light, chroma, hue = oklch.tolist()
    levels = np.linspace(0.4, 0.95, 23)
    strongest = levels[max_chroma(levels, hue, False).argmax()]
    lift = np.clip(strongest - 0.62, -0.08, 0.2) * 0.5 * np.interp(chroma, (0.06, 0.13), (0, 1))
    distances = np.abs(ladder + lift * _GIVE - light)
    distances[STEPS.index(500)] *= 0.5  # where designers look for the brand's color first
    return int(distances.argmin())


def _through(ladder: Floats, own: int, light: float) -> Floats:
    """The ladder bent to pass through a lightness, with every step still below the one before."""
    levels = ladder + (light - ladder[own]) * np.minimum(_GIVE / _GIVE[own], 1) * (
        np.exp(-np.abs(np.arange(len(ladder)) - own).astype(float) / 2) if _GIVE[own] < 0.5 else 1
    )
    for at in range(own - 1, -1, -1):
        levels[at] = max(levels[at], levels[at + 1] + min(0.02, (1 - levels[at + 1]) / (at + 2)))
    for at in range(own + 1, len(levels)):
        room = levels[at - 1] / (len(levels) - at + 1)
        levels[at] = min(levels[at], levels[at - 1] - min(0.03, room))
    return levels
