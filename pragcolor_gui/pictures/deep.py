"""Sixteen bits a channel, which Pillow's color images cannot hold."""

import struct
import sys
import zlib
from collections.abc import Callable, Iterable
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageFile, TiffImagePlugin
from PIL.ExifTags import Base as Tag

from pragcolor_gui.pictures.value import Picture, Pixels, bands

# Pillow keeps the high byte of each channel. Told that the bytes come in the other order, it keeps
# the low one, so decoding a file twice gives both.
_OTHER_ORDER = {"B": "L", "L": "B", "N": "B" if sys.byteorder == "little" else "L"}
_METERS_AN_INCH = 0.0254


def layout_of(image: ImageFile.ImageFile) -> str:
    """How the file lays out a pixel, such as "RGB;16B". Known only until the image is loaded."""
    arguments = image.tile[0].args if image.tile else ""
    return str(arguments[0] if isinstance(arguments, tuple) else arguments)


def is_deep(image: ImageFile.ImageFile) -> bool:
    is_color = image.format in ("PNG", "TIFF") and image.mode in ("RGB", "RGBA")
    return is_color and ";16" in layout_of(image)


def is_deep_ppm(image: ImageFile.ImageFile) -> bool:
    """Pillow scales its values down, so the low bytes cannot be had."""
    arguments = image.tile[0].args if image.format == "PPM" else None
    return isinstance(arguments, tuple) and arguments[-1] > 255  # the largest value


def read_deep(
    reopen: Callable[[], ImageFile.ImageFile], decode: Callable[[Image.Image, int], Pixels]
) -> Pixels:
    """`decode` gives an image's pixels, and is told which of the two passes this is."""

    def decoded_as(layout: str, turn: int) -> Pixels:
        with reopen() as image:
            image.info.pop("transparency", None)
            image.tile = [
                tile._replace(
                    args=(layout, *tile.args[1:]) if isinstance(tile.args, tuple) else layout
                )
                for tile in image.tile
            ]
            return decode(image, turn)

    with reopen() as image:
        layout, clear = layout_of(image), image.info.get("transparency")
    if layout.startswith("LA"):  # Two channels of two bytes pass for four of one.
        return decoded_as("RGBA", 1).view(">u2")[..., [0, 0, 0, 1]].astype(np.uint16, order="C")
    stored = layout.replace("RGBa", "RGBA")
    pixels = decoded_as(stored, 0).astype(np.uint16)
    pixels <<= 8
    pixels |= decoded_as(stored[:-1] + _OTHER_ORDER[stored[-1]], 1)
    if stored != layout:  # Alpha was premultiplied.
        for rows in bands(pixels.shape[1], len(pixels)):
            gain = 65535 / np.maximum(pixels[rows, :, 3:], 1)
            pixels[rows, :, :3] = np.rint(pixels[rows, :, :3] * gain).clip(0, 65535)
    return pixels if clear is None else with_clear_color(pixels, clear)


def with_clear_color(pixels: Pixels, clear: int | tuple[int, ...]) -> Pixels:
    """A PNG file may name one color as transparent, in place of an alpha channel."""
    return np.dstack([pixels, (pixels != clear).any(axis=2) * np.uint16(65535)])


def write_png(file: BinaryIO, picture: Picture, rows: Iterable[Pixels], exif: Image.Exif) -> None:
    def chunk(name: bytes, data: bytes) -> None:
        file.write(len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4))

    file.write(b"\x89PNG\r\n\x1a\n")
    chunk(b"IHDR", struct.pack(">IIBB3x", *picture.size, 16, 6 if picture.has_alpha else 2))
    chunk(b"iCCP", b"ICC profile\0\0" + zlib.compress(picture.space.profile))
    if picture.dpi:
        across, down = (round(dots / _METERS_AN_INCH) for dots in picture.dpi)
        chunk(b"pHYs", struct.pack(">IIB", across, down, 1))
    if exif:
        chunk(b"eXIf", exif.tobytes().removeprefix(b"Exif\0\0"))
    compressor = zlib.compressobj(3)  # Low bytes are mostly noise: trying harder gains little.
    for band in rows:
        raw = band.astype(">u2").view(np.uint8)
        # Filter 1: each byte, less the same byte of the pixel to its left.
        differences = np.diff(raw, axis=1, prepend=np.uint8(0)).reshape(len(band), -1)
        if data := compressor.compress(np.insert(differences, 0, 1, axis=1).tobytes()):
            chunk(b"IDAT", data)
    chunk(b"IDAT", compressor.flush())
    chunk(b"IEND", b"")


def write_tiff(file: BinaryIO, picture: Picture, rows: Iterable[Pixels], exif: Image.Exif) -> None:
    """Uncompressed, as photo editors write it."""
    height, width, channels = picture.pixels.shape
    strips = list(bands(width, height))
    row_bytes = width * channels * 2
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    tags.update(exif)
    tags.update(
        {
            Tag.ImageWidth: width,
            Tag.ImageLength: height,
            Tag.BitsPerSample: (16,) * channels,
            Tag.Compression: 1,
            Tag.PhotometricInterpretation: 2,  # RGB
            Tag.SamplesPerPixel: channels,
            Tag.RowsPerStrip: strips[0].stop,
            # Pillow counts these from the end of the tags.
            Tag.StripOffsets: tuple(strip.start * row_bytes for strip in strips),
            Tag.StripByteCounts: tuple((strip.stop - strip.start) * row_bytes for strip in strips),
            Tag.InterColorProfile: picture.space.profile,
        }
    )
    if picture.has_alpha:
        tags[Tag.ExtraSamples] = 2  # not premultiplied
    if picture.dpi:
        tags[Tag.XResolution], tags[Tag.YResolution] = picture.dpi
        tags[Tag.ResolutionUnit] = 2  # inches
    tags.save(file)
    for band in rows:
        file.write(band.astype("<u2").tobytes())
