"""What a picture file says besides its pixels: which way is up, its color space, its credits."""

import math
from typing import Any

import numpy as np
from PIL import ExifTags, Image
from PIL.ExifTags import Base as Tag

from pragcolor_gui.pictures import profiles
from pragcolor_gui.pictures.profiles import SRGB, Space
from pragcolor_gui.pictures.value import Pixels

# Only these are passed on. A place can hide in GPS tags, captions, maker notes, XMP and IPTC alike,
# and a thumbnail would show the old colors.
_CREDITS = (Tag.Artist, Tag.Copyright, Tag.Make, Tag.Model, Tag.DateTime)
_SHOT = (
    *(Tag.DateTimeOriginal, Tag.ExposureTime, Tag.FNumber),
    *(Tag.ISOSpeedRatings, Tag.FocalLength, Tag.LensModel),
)
_MOST_EXIF_BYTES = 65_000  # in a JPEG file
_ADOBE_GAMMA = 563 / 256
# ITU-T H.273's codes for primaries, and for curves as a gamma. Video's curves are shown as sRGB's.
_CODED_PRIMARIES = {
    1: ("sRGB primaries", profiles.SRGB_CHROMATICITIES),
    5: ("PAL", (0.3127, 0.329, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06)),
    6: ("NTSC", (0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07)),
    9: ("Rec. 2020", profiles.REC2020_CHROMATICITIES),
    11: ("DCI-P3", (0.314, 0.351, *profiles.P3_CHROMATICITIES[2:])),
    12: ("Display P3", profiles.P3_CHROMATICITIES),
}
_CODED_GAMMAS = {4: 2.2, 5: 2.8, 8: 1.0, 17: 2.6, **dict.fromkeys((1, 6, 13, 14, 15))}
UNSPECIFIED = 2


def upright_canvas(image: Image.Image, channels: int, depth: type) -> tuple[Pixels, Pixels]:
    """An empty upright picture, and a view of it that lies as the loaded image does."""
    orientation = exif_of(image).get(Tag.Orientation)
    sideways = orientation in (5, 6, 7, 8)
    width, height = image.size
    upright: Pixels = np.empty(
        (*((width, height) if sideways else (height, width)), channels), depth
    )
    view = upright[::-1] if orientation in (3, 4, 7, 8) else upright
    view = view[:, ::-1] if orientation in (2, 3, 6, 7) else view
    return upright, view.swapaxes(0, 1) if sideways else view


def exif_of(image: Image.Image) -> dict[int, Any]:
    """The tags of the main, camera and interoperability directories together."""
    try:
        # A PNG's own `getexif` would decode every pixel to look behind them.
        exif = Image.Image.getexif(image)
        shot = exif.get_ifd(ExifTags.IFD.Exif)
        interop = exif.get_ifd(ExifTags.IFD.Interop) if ExifTags.IFD.Interop in shot else {}
        return {**interop, **shot, **exif}
    except Exception:  # Damaged tags raise all sorts, and are no reason to refuse the pixels.
        return {}


def credits_of(image: Image.Image) -> dict[int, Any]:
    tags = exif_of(image)
    # Pillow reads text as Latin-1 and writes it as ASCII. As bytes, "©" goes back as it came.
    credits: dict[int, Any] = {
        tag: tags[tag].encode("latin-1", "replace")
        for tag in _CREDITS
        if isinstance(tags.get(tag), str)
    }
    if shot := {tag: tags[tag] for tag in _SHOT if tag in tags}:
        credits[ExifTags.IFD.Exif] = shot
    exif = Image.Exif()
    exif.update(credits)
    try:
        return credits if len(exif.tobytes()) < _MOST_EXIF_BYTES else {}
    except Exception:  # A tag of the wrong type must not stop the picture from being saved.
        return {}


def dpi_of(image: Image.Image) -> tuple[float, float] | None:
    across, down = map(float, image.info.get("dpi", (0, 0)))
    return (across, down) if 1 < across < 65536 and 1 < down < 65536 else None


def coded_space(codes: bytes) -> Space | None:
    """From a PNG file's cICP chunk. None for HDR, video's narrow range, and rare spaces."""
    primaries, curve, matrix, is_full_range = codes
    if primaries in _CODED_PRIMARIES and curve in _CODED_GAMMAS and is_full_range and not matrix:
        return profiles.from_chromaticities(*_CODED_PRIMARIES[primaries], _CODED_GAMMAS[curve])
    return None


def space_of(image: Image.Image) -> Space | None:
    """None if only full color management can make sense of the numbers."""
    if image.mode in ("CMYK", "LAB"):
        return None
    if profile := image.info.get("icc_profile"):
        return profiles.from_profile(profile)
    if exif_of(image).get(Tag.InteropIndex) == "R03":  # how cameras mark Adobe RGB
        return profiles.from_chromaticities(
            "Compatible with Adobe RGB", profiles.ADOBE_CHROMATICITIES, _ADOBE_GAMMA
        )
    if image.format != "PNG" or "srgb" in image.info or not image.info.get("gamma"):
        return SRGB
    gamma = 1 / image.info["gamma"]
    points = image.info.get("chromaticity", profiles.SRGB_CHROMATICITIES)
    # Programs write a gamma of 2.2 when they mean sRGB's curve.
    means_srgb = math.isclose(gamma, 2.2, abs_tol=0.05)
    return profiles.from_chromaticities("RGB", points, None if means_srgb else gamma)
