"""What a picture's numbers mean: RGB spaces, and the ICC profiles that describe them.

A look is computed in the picture's own space, so its pixels are never converted or clipped, and its
profile stays true. Pillow's color management works in 8 bits and clips, which is why the three
primaries and the curve are read here. Section numbers are those of ICC.1:2022.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pragcolor_gui.color.spaces import Floats, linear_to_srgb, srgb_to_linear

_STEPS = np.linspace(0, 1, 4096)
_SRGB_CURVE = srgb_to_linear(_STEPS)
_D50 = np.array([0.9642, 1.0, 0.8249])  # 7.2.16: the white that all profiles are adapted to
_BRADFORD = np.array(  # E.3
    [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
)

# The x and y of white, red, green and blue, as a PNG file lists them.
SRGB_CHROMATICITIES = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
P3_CHROMATICITIES = (0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
REC2020_CHROMATICITIES = (0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046)
ADOBE_CHROMATICITIES = (0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06)


@dataclass(frozen=True, eq=False)
class Space:
    matrix: Floats  # from its linear light to linear sRGB
    curve: Floats | None  # the light at even steps of its values; None for sRGB's curve
    profile: bytes

    @property
    def has_srgb_gamut(self) -> bool:
        return bool((self.matrix == np.eye(3)).all())

    @property
    def is_srgb(self) -> bool:
        return self.curve is None and self.has_srgb_gamut

    def decode(self, values: Floats) -> Floats:
        """Linear light, in its own primaries."""
        if self.curve is None:
            return srgb_to_linear(values)
        return np.interp(values, _STEPS, self.curve)

    def encode(self, light: Floats) -> Floats:
        if self.curve is None:
            return linear_to_srgb(light.clip(0, 1))
        return np.interp(light, self.curve, _STEPS)

    def to_srgb(self, values: Floats) -> Floats:
        """Extended sRGB, from values that run from 0 to 1."""
        return values if self.is_srgb else linear_to_srgb(self.decode(values) @ self.matrix.T)


@lru_cache(maxsize=8)
def from_profile(profile: bytes) -> Space | None:
    """None unless the profile is gray, or three primaries with one curve."""
    try:
        tags = _tags(profile)
        if b"kTRC" in tags:  # A look may bring color, so a gray picture needs an RGB profile.
            return _build("sRGB primaries", _SRGB_TO_XYZ, _read_curve(tags[b"kTRC"]))
        red, green, blue = (_read_curve(tags[name]) for name in (b"rTRC", b"gTRC", b"bTRC"))
        to_xyz = np.array([_numbers(tags[name][8:20]) for name in (b"rXYZ", b"gXYZ", b"bXYZ")]).T
        if not np.allclose([red, blue], green, atol=0.01):
            return None
        return _space(to_xyz, green, profile)
    except (KeyError, IndexError, ValueError, struct.error):
        return None


@lru_cache(maxsize=8)
def from_chromaticities(name: str, points: Sequence[float], gamma: float | None = None) -> Space:
    """For files that state their space without a profile. No gamma means sRGB's curve."""
    return _build(name, _to_xyz(points), _SRGB_CURVE if gamma is None else _STEPS**gamma)


def _to_xyz(points: Sequence[float]) -> Floats:
    x, y = np.reshape(points, (4, 2)).T
    xyz = np.stack([x, y, 1 - x - y])
    white, primaries = xyz[:, 0] / y[0], xyz[:, 1:]
    cone_gains = np.diag((_BRADFORD @ _D50) / (_BRADFORD @ white))
    adapt = np.linalg.inv(_BRADFORD) @ cone_gains @ _BRADFORD
    return adapt @ (primaries * np.linalg.solve(primaries, white))


def _space(to_xyz: Floats, curve: Floats, profile: bytes) -> Space:
    if not (curve[-1] > curve[0] and abs(np.linalg.det(to_xyz)) > 1e-3):
        raise ValueError("The profile describes no RGB space")
    matrix = np.linalg.solve(_SRGB_TO_XYZ, to_xyz)
    matrix /= matrix.sum(axis=1, keepdims=True)  # Profiles round their numbers; white stays white.
    # Each maker's sRGB profile differs a little from the next.
    if np.allclose(matrix, np.eye(3), atol=0.003):
        matrix = np.eye(3)
    if np.allclose(linear_to_srgb(curve), _STEPS, atol=0.002):
        return Space(matrix, None, profile)
    # It must rise all the way, or it has no inverse.
    rising = np.maximum.accumulate(curve - curve[0]) + 1e-6 * _STEPS
    return Space(matrix, rising / rising[-1], profile)


def _tags(profile: bytes) -> dict[bytes, bytes]:
    """7.3: a count, then each tag's name, offset and size."""
    count = min(int.from_bytes(profile[128:132]), 200)
    entries = struct.iter_unpack(">4sII", profile[132 : 132 + 12 * count])
    return {name: profile[offset : offset + size] for name, offset, size in entries}


def _numbers(fixed_point: bytes) -> Floats:
    return np.frombuffer(fixed_point, ">i4") / 65536


def _read_curve(tag: bytes) -> Floats:
    if tag.startswith(b"curv"):  # 10.6: no points, a gamma, or a table
        points = np.frombuffer(tag, ">u2", int.from_bytes(tag[8:12]), 12)
        if len(points) < 2:
            return _STEPS ** (points[0] / 256 if len(points) else 1)
        return np.interp(_STEPS, np.linspace(0, 1, len(points)), points / 65535)
    kind = int.from_bytes(tag[8:10])  # 10.18: five formulas, each a case of the last
    given = _numbers(tag[12 : 12 + 4 * (1, 3, 4, 5, 7)[kind]])
    g, a, b, c, d, e, f = given.tolist() + [1, 1, 0, 0, 0, 0, 0][len(given) :]
    if kind == 2:
        c, e, f = 0, c, c
    return np.where(d <= _STEPS, (a * _STEPS + b).clip(0) ** g + e, c * _STEPS + f)


def _build(name: str, to_xyz: Floats, curve: Floats) -> Space:
    """The space, with a version 2 display profile, which every program reads."""

    def fixed(numbers: Floats) -> bytes:
        return np.rint(numbers * 65536).astype(">i4").tobytes()

    text = name.encode() + b"\0"
    table = np.rint(np.interp(np.linspace(0, 1, 1024), _STEPS, curve) * 65535).astype(">u2")
    tags = {
        b"desc": b"desc" + bytes(4) + len(text).to_bytes(4) + text + bytes(78),
        b"cprt": b"text" + bytes(4) + b"No copyright\0",
        b"wtpt": b"XYZ " + bytes(4) + fixed(_D50),
    }
    for channel, primary in zip((b"r", b"g", b"b"), to_xyz.T, strict=True):
        tags[channel + b"XYZ"] = b"XYZ " + bytes(4) + fixed(primary)
        tags[channel + b"TRC"] = b"curv" + bytes(4) + len(table).to_bytes(4) + table.tobytes()

    index, body, start = len(tags).to_bytes(4), b"", 132 + 12 * len(tags)
    for tag, data in tags.items():
        if data not in body:  # The three curves share their data.
            body += data + bytes(-len(data) % 4)
        index += struct.pack(">4sII", tag, start + body.index(data), len(data))
    header = struct.pack(  # 7.2: size, version, class, spaces, date, signature, white
        ">I4xI12s3H6x4s28x12s48x",
        *(start + len(body), 0x02100000, b"mntrRGB XYZ ", 2000, 1, 1, b"acsp", fixed(_D50)),
    )
    return _space(to_xyz, curve, header + index + body)


_SRGB_TO_XYZ = _to_xyz(SRGB_CHROMATICITIES)
SRGB = from_chromaticities("sRGB", SRGB_CHROMATICITIES)
DISPLAY_P3 = from_chromaticities("Display P3", P3_CHROMATICITIES)
