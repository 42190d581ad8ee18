"""Colors as they look with each of the three color-vision deficiencies."""

from collections.abc import Sequence

import numpy as np

from pragcolor_gui.color.spaces import linear_to_srgb, srgb_to_linear
from pragcolor_gui.color.value import Color, to_array

# Machado, Oliveira and Fernandes (2009), at full severity. They apply to linear sRGB.
DEFICIENCIES = {
    "Protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "Deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "Tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}


def simulate(colors: Sequence[Color], deficiency: str) -> list[Color]:
    linear = srgb_to_linear(to_array(colors)) @ np.transpose(DEFICIENCIES[deficiency])
    seen = linear_to_srgb(linear).clip(0, 1).tolist()
    return [Color.from_srgb(srgb, color.alpha) for srgb, color in zip(seen, colors, strict=True)]
