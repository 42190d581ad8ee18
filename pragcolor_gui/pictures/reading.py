"""Opening a picture: upright, in its own color space, with its alpha and its depth."""

import io
import struct
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, cast

import numpy as np
from PIL import Image, ImageFile, UnidentifiedImageError
from PIL.ExifTags import Base as Tag

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.pictures import deep, metadata, raw
from pragcolor_gui.pictures.formats import MAX_MEGAPIXELS, OPENED, UNREADABLE
from pragcolor_gui.pictures.profiles import DISPLAY_P3, SRGB, Space
from pragcolor_gui.pictures.value import (
    Picture,
    Pixels,
    Progress,
    bands,
    check_size,
    part_of,
    unwatched,
)
from pragcolor_gui.pictures.watched import Watched

if Image.MAX_IMAGE_PIXELS:  # Pillow's own limit is lower than ours.
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_MEGAPIXELS * 1_000_000)
# A damaged tag is no reason to refuse the pixels, and a damaged file gets a message of ours.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.TiffImagePlugin")

_FORMATS = sorted(set(OPENED.values()))
_DAMAGE = (OSError, SyntaxError, ValueError, TypeError, EOFError, IndexError, struct.error)
_PHOTOSHOP_LAYERS = 37724  # a TIFF tag
_DECODING_SHARE = 0.7  # of a read's time; the rest is copying

Converter = Callable[[Image.Image], Image.Image]


def read_picture(path: Path, progress: Progress = unwatched) -> Picture:
    name = quoted(path.name, 100)
    try:
        file = path.open("rb")
    except OSError as error:
        raise PragColorError(f"{name} cannot be opened: {error.strerror}.") from error
    try:
        with file:
            return _Reader(file, path, progress).read()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise PragColorError(
            f"{name} is over the limit of {MAX_MEGAPIXELS} megapixels. Scale it down or crop it."
        ) from error
    except UnidentifiedImageError:
        cause = "is damaged, or is not a kind of picture that PragColor reads"
        if path.suffix.lower() in UNREADABLE:
            cause = f"is in a format that PragColor does not read ({path.suffix[1:].upper()})"
    except _DAMAGE as error:
        cause = f"is damaged or cut short ({error})"
    raise PragColorError(f"{name} {cause}. Export it again as PNG, JPEG, WebP or TIFF.")


class _Reader:
    def __init__(self, file: BinaryIO, path: Path, progress: Progress) -> None:
        self._file = file
        self._path = path
        self._progress = progress
        self._pass: Progress = unwatched  # the progress of the current pass through the file
        self._length = max(file.seek(0, io.SEEK_END), 1)

    def read(self) -> Picture:
        with self._open() as image:
            self._check(image)
            losses = _losses(image)
            space, convert = self._coded_space(image, losses) or metadata.space_of(image), None
            if space is None:
                space, convert, loss = _conversion(image)
                losses.append(loss)
            credits, dpi = metadata.credits_of(image), metadata.dpi_of(image)
            is_jpeg = image.format in ("JPEG", "MPO")
            lossy = is_jpeg or (image.format == "WEBP" and raw.is_lossy_webp(self._file))
            if is_jpeg and raw.is_damaged_jpeg(self._file):
                losses.append("It may be damaged: look for shifted or discolored parts.")
            if deep.is_deep(image) and not convert:
                pixels = deep.read_deep(self._open, self._decode_half)
            else:
                pixels = self._decode(image, self._progress, convert)
        return Picture(pixels, space, self._path, tuple(losses), lossy, dpi, credits)

    def _open(self) -> ImageFile.ImageFile:
        def report(position: int) -> None:
            self._pass(_DECODING_SHARE * min(position / self._length, 1))

        return Image.open(cast(BinaryIO, Watched(self._file, report, True)), formats=_FORMATS)

    def _check(self, image: ImageFile.ImageFile) -> None:
        name = quoted(self._path.name, 100)
        check_size(*image.size, name)
        tags = metadata.exif_of(image) if image.format == "TIFF" else {}
        in_planes = tags.get(Tag.PlanarConfiguration) == 2 and len(image.getbands()) > 1
        if image.mode in ("I", "F") or (in_planes and 16 in tags[Tag.BitsPerSample]):
            raise PragColorError(
                f"{name} holds signed or 32-bit numbers, or 16-bit channels stored one by one. "
                "Export it again with 8 or 16 bits, interleaved."
            )

    def _coded_space(self, image: Image.Image, losses: list[str]) -> Space | None:
        """A PNG file's cICP chunk goes before its profile, which is for programs that lack it."""
        codes = raw.png_color_codes(self._file) if image.format == "PNG" else b""
        if not codes or metadata.UNSPECIFIED in codes[:2]:
            return None
        if space := metadata.coded_space(codes):
            return space
        kind = "HDR, or in a color space for video"
        if not image.info.get("icc_profile"):
            name = quoted(self._path.name, 100)
            raise PragColorError(f"{name} is {kind}. Export it again as sRGB or Display P3.")
        losses.append(f"It is {kind}, and only its ordinary profile is kept.")
        return None

    def _decode_half(self, image: Image.Image, turn: int) -> Pixels:
        return self._decode(image, part_of(self._progress, turn / 2, (turn + 1) / 2), None)

    def _decode(self, image: Image.Image, progress: Progress, convert: Converter | None) -> Pixels:
        self._pass = progress
        image.load()
        self._pass = unwatched
        is_deep_gray = image.mode.startswith("I;16")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        depth = np.uint16 if is_deep_gray else np.uint8
        upright, as_stored = metadata.upright_canvas(image, len(mode), depth)
        for rows in bands(*image.size, part_of(progress, _DECODING_SHARE, 1)):
            band = image.crop((0, rows.start, image.width, rows.stop))
            if not is_deep_gray:
                band = convert(band) if convert else band
                as_stored[rows] = np.asarray(band if band.mode == mode else band.convert(mode))
            elif mode == "RGB":
                as_stored[rows] = np.asarray(band)[..., None]
            else:
                gray = np.dstack([np.asarray(band)] * 3)
                as_stored[rows] = deep.with_clear_color(gray, image.info["transparency"])
        return upright


def _losses(image: ImageFile.ImageFile) -> list[str]:
    losses = []
    # A phone's JPEG file has further pictures too, but they are previews and gain maps.
    if image.format != "MPO" and getattr(image, "is_animated", False):
        kind = "page" if image.format == "TIFF" else "frame of the animation"
        losses.append(f"Only the first {kind} is kept.")
    if image.format == "TIFF" and _PHOTOSHOP_LAYERS in metadata.exif_of(image):
        losses.append("Its layers are flattened.")
    if deep.is_deep_ppm(image):
        losses.append("A PPM file is read with 8 bits a channel. PNG and TIFF keep all 16.")
    if b"hdrgm" in image.info.get("xmp", b""):
        losses.append("Its HDR gain map is not kept.")
    return losses


def _conversion(image: ImageFile.ImageFile) -> tuple[Space, Converter | None, str]:
    """A space that can hold the picture, how to get it there, and what to tell the user."""
    from PIL import ImageCms  # Few pictures need it.

    kind = {"CMYK": "CMYK", "LAB": "Lab"}.get(image.mode)
    space, name = (SRGB, "sRGB") if kind == "CMYK" else (DISPLAY_P3, "Display P3")
    mode = image.mode if kind else "RGBA" if image.has_transparency_data else "RGB"
    depth = "8-bit " if ";16" in deep.layout_of(image) else ""
    try:
        profile = io.BytesIO(image.info.get("icc_profile") or b"")
        transform = ImageCms.buildTransform(
            ImageCms.createProfile("LAB") if kind == "Lab" else profile,
            io.BytesIO(space.profile),
            mode,
            "RGB" if kind else mode,
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        if kind:
            return SRGB, None, f"{kind} is converted to {depth}sRGB, roughly: it has no profile."
        return SRGB, None, "Its color profile is damaged, so its colors are taken as sRGB."
    loss = f"{kind or 'Its color profile'} is converted to {depth}{name}."
    return space, lambda band: transform.apply(band.convert(mode)), loss
