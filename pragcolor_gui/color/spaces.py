"""Conversions and color difference, on arrays whose last axis holds the three channels.

sRGB is extended, as in CSS: it runs from 0 to 1 inside its gamut and beyond that outside, with the
transfer curve mirrored below zero. The white point is D65 throughout. These formulas live here
because importing a color library takes longer than launching the window. The tests hold each of
them to colour-science or ColorAide.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]

# Björn Ottosson, "A perceptual color space for image processing" (2020).
LINEAR_TO_LMS = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
LMS_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
LMS_TO_LINEAR = np.linalg.inv(LINEAR_TO_LMS)
OKLAB_TO_LMS = np.linalg.inv(LMS_TO_OKLAB)

# From the primaries of sRGB and of Display P3.
LINEAR_TO_LINEAR_P3 = np.array(
    [
        [0.8224619687, 0.1775380313, 0.0],
        [0.0331941989, 0.9668058011, 0.0],
        [0.0170826307, 0.0723974407, 0.9105199286],
    ]
)
LINEAR_P3_TO_LINEAR = np.linalg.inv(LINEAR_TO_LINEAR_P3)

# IEC 61966-2-1.
LINEAR_TO_XYZ = np.array(
    [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]]
)
_LINEAR_TO_RELATIVE_XYZ = LINEAR_TO_XYZ / LINEAR_TO_XYZ.sum(axis=1, keepdims=True)
_COMPRESSED_XYZ_TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]], dtype=float)


def srgb_to_linear(srgb: ArrayLike) -> Floats:
    encoded = np.asarray(srgb, dtype=float)
    size = np.abs(encoded)
    curved = np.copysign(((size + 0.055) / 1.055) ** 2.4, encoded)
    return np.where(size <= 0.04045, encoded / 12.92, curved)


def linear_to_srgb(linear: ArrayLike) -> Floats:
    light = np.asarray(linear, dtype=float)
    size = np.abs(light)
    curved = np.copysign(1.055 * size ** (1 / 2.4) - 0.055, light)
    return np.where(size <= 0.0031308, light * 12.92, curved)


def srgb_to_p3(srgb: ArrayLike) -> Floats:
    """Display P3, which has sRGB's transfer curve and wider primaries."""
    return linear_to_srgb(srgb_to_linear(srgb) @ LINEAR_TO_LINEAR_P3.T)


def p3_to_srgb(p3: ArrayLike) -> Floats:
    return linear_to_srgb(srgb_to_linear(p3) @ LINEAR_P3_TO_LINEAR.T)


def linear_to_oklab(linear: Floats) -> Floats:
    return np.cbrt(linear @ LINEAR_TO_LMS.T) @ LMS_TO_OKLAB.T


def oklab_to_linear(oklab: ArrayLike) -> Floats:
    lms = np.asarray(oklab) @ OKLAB_TO_LMS.T
    return (lms * lms * lms) @ LMS_TO_LINEAR.T


def srgb_to_oklab(srgb: ArrayLike) -> Floats:
    return linear_to_oklab(srgb_to_linear(srgb))


def oklab_to_srgb(oklab: ArrayLike) -> Floats:
    return linear_to_srgb(oklab_to_linear(oklab))


def srgb_to_oklch(srgb: ArrayLike) -> Floats:
    return oklab_to_oklch(srgb_to_oklab(srgb))


def oklab_to_oklch(oklab: ArrayLike) -> Floats:
    """Lightness from 0 to 1, chroma, and hue in degrees."""
    lightness, a, b = np.moveaxis(np.asarray(oklab, dtype=float), -1, 0)
    return np.stack([lightness, np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360], axis=-1)


def oklch_to_oklab(oklch: ArrayLike) -> Floats:
    lightness, chroma, degrees = np.moveaxis(np.asarray(oklch, dtype=float), -1, 0)
    hue = np.radians(degrees)
    return np.stack([lightness, chroma * np.cos(hue), chroma * np.sin(hue)], axis=-1)


def srgb_to_lab(srgb: ArrayLike) -> Floats:
    """CIELAB, with lightness from 0 to 100."""
    xyz = srgb_to_linear(srgb) @ _LINEAR_TO_RELATIVE_XYZ.T
    compressed = np.where(xyz > 216 / 24389, np.cbrt(xyz), (24389 / 27 * xyz + 16) / 116)
    return (compressed - 16 / 116) @ _COMPRESSED_XYZ_TO_LAB.T


def delta_e(first_srgb: ArrayLike, second_srgb: ArrayLike) -> Floats:
    """CIEDE2000 between sRGB colors. The two arrays broadcast against each other."""
    return lab_delta_e(srgb_to_lab(first_srgb), srgb_to_lab(second_srgb))


def lab_delta_e(first: Floats, second: Floats) -> Floats:
    """CIEDE2000 between CIELAB colors. Equation numbers are Sharma, Wu and Dalal's (2005)."""
    l1, a1, b1 = first[..., 0], first[..., 1], first[..., 2]
    l2, a2, b2 = second[..., 0], second[..., 1], second[..., 2]

    a_scale = 1.5 - 0.5 * _chroma_weight((np.hypot(a1, b1) + np.hypot(a2, b2)) / 2)  # (4)
    a1, a2 = a1 * a_scale, a2 * a_scale
    c1, c2 = np.hypot(a1, b1), np.hypot(a2, b2)
    h1, h2 = np.arctan2(b1, a1) % (2 * np.pi), np.arctan2(b2, a2) % (2 * np.pi)
    turn = h2 - h1
    turn = turn - 2 * np.pi * np.rint(turn / (2 * np.pi))  # (10): the shorter way round
    hue = (h1 + turn / 2) % (2 * np.pi)  # (14); a gray's hue cancels out below
    chroma = (c1 + c2) / 2

    hue_weight = (  # (15)
        1
        - 0.17 * np.cos(hue - np.radians(30))
        + 0.24 * np.cos(2 * hue)
        + 0.32 * np.cos(3 * hue + np.radians(6))
        - 0.20 * np.cos(4 * hue - np.radians(63))
    )
    blueness = np.exp(-(((np.degrees(hue) - 275) / 25) ** 2))  # (16)
    rotation = -2 * _chroma_weight(chroma) * np.sin(np.radians(60) * blueness)  # (17), (21)
    off_middle = ((l1 + l2) / 2 - 50) ** 2

    d_lightness = (l2 - l1) / (1 + 0.015 * off_middle / np.sqrt(20 + off_middle))  # (18)
    d_chroma = (c2 - c1) / (1 + 0.045 * chroma)  # (19)
    d_hue = 2 * np.sqrt(c1 * c2) * np.sin(turn / 2) / (1 + 0.015 * chroma * hue_weight)  # (20)
    return np.sqrt(d_lightness**2 + d_chroma**2 + d_hue**2 + rotation * d_chroma * d_hue)  # (22)


def _chroma_weight(chroma: Floats) -> Floats:
    seventh_power = chroma**7
    return np.sqrt(seventh_power / (seventh_power + 25.0**7))
