"""Saving a picture at full size, with its colors changed on the way out."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast

import numpy as np
from PIL import Image

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.atomic import write_file, writing
from pragcolor_gui.pictures import deep
from pragcolor_gui.pictures.formats import SAVED
from pragcolor_gui.pictures.value import (
    Picture,
    Pixels,
    Progress,
    bands,
    part_of,
    to_eight_bits,
    unwatched,
)
from pragcolor_gui.pictures.watched import Watched

_QUALITY = 95
_LARGE = 12_000_000  # bytes of pixels
_LONGEST_SIDE = {"JPEG": 65_500, "WEBP": 16_383}
_DEEP_WRITERS = {"PNG": deep.write_png, "TIFF": deep.write_tiff}
# Roughly, to move the progress bar while a picture is compressed.
_BYTES_A_PIXEL = {"PNG": 1.5, "JPEG": 0.5, "WEBP": 1, "TIFF": 3}


def format_of(path: Path) -> str:
    if path.suffix.lower() not in SAVED:
        raise PragColorError(
            f"A picture cannot be saved as {quoted(path.name, 100)}. "
            "End its name with .png, .jpg, .webp or .tif."
        )
    return SAVED[path.suffix.lower()]


def check_save(picture: Picture, path: Path) -> list[str]:
    """What saving there will not keep, to be said beforehand. Raises if it cannot be done."""
    kind = format_of(path)
    if max(picture.size) > (longest := _LONGEST_SIDE.get(kind, np.inf)):
        raise PragColorError(
            f"A {path.suffix} file holds at most {longest:,} pixels a side. Save as PNG or TIFF."
        )
    losses = list(picture.losses)
    if picture.is_deep and kind not in _DEEP_WRITERS:
        losses.append(f"A {path.suffix} file holds 8 bits a channel. PNG and TIFF keep all 16.")
    if kind == "JPEG" and _is_see_through(picture):
        losses.append(f"A {path.suffix} file has no transparency, so the picture is laid on white.")
    if losses and picture.source and _is_same_file(path, picture.source):
        raise PragColorError(
            f"Replacing {quoted(path.name, 100)} would lose more than its colors. {losses[0]} "
            "Save under another name."
        )
    return losses


def write_picture(
    picture: Picture,
    path: Path,
    recolor: Callable[[Pixels], Pixels],
    progress: Progress = unwatched,
) -> None:
    """A failure or a cancel leaves whatever was at `path` as it was."""
    kind = format_of(path)
    exif = Image.Exif()
    exif.update(picture.credits)

    def recolored(progress: Progress) -> Iterator[Pixels]:
        return (recolor(picture.pixels[rows]) for rows in bands(*picture.size, progress))

    with writing(path) as file:
        if picture.is_deep and kind in _DEEP_WRITERS:
            _DEEP_WRITERS[kind](file, picture, recolored(progress), exif)
        else:
            image = _assemble(picture, kind, recolored(part_of(progress, 0, 0.4)))
            expected = _BYTES_A_PIXEL[kind] * image.width * image.height
            watched = Watched(file, lambda size: progress(1 - 0.6 * 0.3 ** (size / expected)))
            image.save(cast(BinaryIO, watched), kind, **_settings(picture, kind, exif))
        progress(1)


def write_cube(text: str, path: Path) -> None:
    if path.suffix.lower() != ".cube":
        raise PragColorError(
            f"A look cannot be saved as {quoted(path.name, 100)}. End its name with .cube."
        )
    write_file(path, text.encode())


def _assemble(picture: Picture, kind: str, rows: Iterator[Pixels]) -> Image.Image:
    keeps_alpha = picture.has_alpha and kind != "JPEG"
    image = Image.new("RGBA" if keeps_alpha else "RGB", picture.size, "white")
    top = 0
    for pixels in rows:
        band = Image.fromarray(to_eight_bits(pixels))
        image.paste(band, (0, top), band if band.mode != image.mode else None)
        top += band.height
    return image


def _settings(picture: Picture, kind: str, exif: Image.Exif) -> dict[str, Any]:
    settings: dict[str, Any] = {"icc_profile": picture.space.profile}
    if kind == "TIFF":  # Its own tags are Exif's.
        settings["tiffinfo"] = picture.credits
    elif exif:
        settings["exif"] = exif
    if picture.dpi:
        settings["dpi"] = picture.dpi
    # Then a somewhat larger file is worth the time and memory that it saves.
    is_large = picture.pixels.size > _LARGE
    if kind == "PNG" and is_large:
        settings |= {"compress_level": 3}
    elif kind == "JPEG":
        settings |= {"quality": _QUALITY, "subsampling": "4:4:4"}
    elif kind == "WEBP" and picture.lossy:
        settings |= {"quality": _QUALITY, "method": 2 if is_large else 4}
    elif kind == "WEBP":  # Without loss, "quality" is how long to try for a smaller file.
        settings |= {"lossless": True, "exact": True, "quality": 25, "method": 0 if is_large else 1}
    return settings


def _is_see_through(picture: Picture) -> bool:
    opaque = np.iinfo(picture.pixels.dtype).max
    return picture.has_alpha and bool(picture.pixels[..., 3].min() < opaque)


def _is_same_file(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)
