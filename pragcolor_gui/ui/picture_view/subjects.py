"""What the view shows: a photo, made of pixels, or an SVG drawing. Both are safe on any thread."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.pictures import profiles
from pragcolor_gui.pictures.layers import Layer, colors_under, table_of
from pragcolor_gui.pictures.main_colors import main_colors
from pragcolor_gui.pictures.reading import read_picture
from pragcolor_gui.pictures.sampling import average_color, reduced
from pragcolor_gui.pictures.table import SIZE, Table
from pragcolor_gui.pictures.value import (
    Picture,
    Pixels,
    Progress,
    check_size,
    part_of,
    to_eight_bits,
)
from pragcolor_gui.pictures.writing import check_save, write_picture
from pragcolor_gui.ui.picture_view.respelling import respelled

if TYPE_CHECKING:
    from pragcolor_gui.palettes.documents import ColorFile

_Format = QImage.Format
_OVERVIEW_SIDE = 3000  # at most; it stands in for a photo that is zoomed out
_THUMBNAIL = QSize(240, 150)
_THUMBNAIL_TABLE = 17
_LISTED_COLORS = 256


class Crop(NamedTuple):
    """A part of the subject, in its own pixels, and how many pixels to draw it with."""

    region: QRect
    size: QSize


class Subject(ABC):
    name: str
    source: Path | None
    size: QSize
    summary: str
    losses: Sequence[str]  # what no saved copy will hold
    colors: list[Color]  # its main ones
    space = profiles.SRGB
    is_vector = False

    @abstractmethod
    def draw(self, crop: Crop, layers: Sequence[Layer], table_size: int = SIZE) -> QImage:
        """In sRGB, for the screen."""

    @abstractmethod
    def color_at(self, point: QPointF, side: int) -> Color | None:
        """The mean of a square of pixels. None where there is nothing to see."""

    @abstractmethod
    def check_save(self, path: Path) -> list[str]:
        """What saving there will not keep. Raises if it cannot be done."""

    @abstractmethod
    def save(self, path: Path, layers: Sequence[Layer], progress: Progress) -> list[str]:
        """Returns what else the user should know."""

    @property
    def thumbnail_crop(self) -> Crop:
        size = self.size.scaled(_THUMBNAIL, Qt.AspectRatioMode.KeepAspectRatio)
        return Crop(QRect(QPoint(), self.size), size.expandedTo(QSize(1, 1)))

    def thumbnail(self, layers: Sequence[Layer]) -> QImage:
        return self.draw(self.thumbnail_crop, layers, _THUMBNAIL_TABLE)


class Photo(Subject):
    def __init__(self, picture: Picture, progress: Progress) -> None:
        self._picture = picture
        self.source, self.space, self.losses = picture.source, picture.space, picture.losses
        self.name = picture.source.name if picture.source else "Pasted picture"
        self.size = QSize(*picture.size)
        traits = {
            "{} × {}".format(*picture.size): True,
            "16 bits": picture.is_deep,
            "alpha": picture.has_alpha,
            "wide gamut": not picture.space.has_srgb_gamut,
        }
        self.summary = ", ".join(trait for trait, has in traits.items() if has)
        self._reduction = math.ceil(max(picture.size) / _OVERVIEW_SIDE)
        self._overview = reduced(picture.pixels, self._reduction, progress)
        self.colors = [each.color for each in main_colors(picture)]
        self._samples: dict[int, tuple[Crop, Pixels]] = {}  # the last crop for each table size

    def draw(self, crop: Crop, layers: Sequence[Layer], table_size: int = SIZE) -> QImage:
        known = self._samples.get(table_size)
        if known is None or known[0] != crop:
            known = self._samples[table_size] = crop, self._sample(crop)
        if not layers and self.space.is_srgb:
            return _to_image(known[1])
        table = table_of(layers, self.space, table_size)
        if not self.space.is_srgb:
            table = Table(self.space.to_srgb(table.rows).clip(0, 1))
        return _to_image(table.apply(known[1]))

    def color_at(self, point: QPointF, side: int) -> Color | None:
        left, top = int(point.x()) - side // 2, int(point.y()) - side // 2
        patch = self._picture.pixels[max(top, 0) : top + side, max(left, 0) : left + side]
        return average_color(patch, self.space)

    def check_save(self, path: Path) -> list[str]:
        return check_save(self._picture, path)

    def save(self, path: Path, layers: Sequence[Layer], progress: Progress) -> list[str]:
        write_picture(self._picture, path, table_of(layers, self.space).apply, progress)
        return []

    def _sample(self, crop: Crop) -> Pixels:
        region, size = crop
        step = max(region.width() // size.width(), 1)
        left, top, width, height = region.x(), region.y(), region.width(), region.height()
        if step >= self._reduction:
            edges = np.array([left, top, left + width, top + height]) / self._reduction
            image, box = self._overview, tuple(edges.tolist())
        else:
            image = reduced(self._picture.pixels[top : top + height, left : left + width], step)
            box = (0, 0, width / step, height / step)
        return np.asarray(image.resize(size.toTuple(), Image.Resampling.HAMMING, box, 2))


class Drawing(Subject):
    is_vector = True

    def __init__(self, file: "ColorFile", source: Path | None) -> None:
        self._file, self.source = file, source
        self.name = source.name if source else "Pasted drawing"
        self.size = QSvgRenderer(file.data).defaultSize()
        if self.size.isEmpty():
            raise PragColorError(
                f"{quoted(self.name, 100)} is damaged, or has nothing in it to draw. "
                "Export it again as SVG."
            )
        self.summary = "{} × {}, vector".format(*self.size.toTuple())
        self.losses = file.cautions
        self._written = [swatch.color for swatch in file.palette.swatches]
        opaque = (color._replace(alpha=1.0) for color in self._written if color.alpha)
        self.colors = list(dict.fromkeys(opaque))[:_LISTED_COLORS]

    def draw(self, crop: Crop, layers: Sequence[Layer], table_size: int = SIZE) -> QImage:
        return self._render(self._rewritten(layers), crop.region.toRectF(), crop.size)

    def color_at(self, point: QPointF, side: int) -> Color | None:
        # A drawing has no pixels, so these are a thousandth of it across.
        span = side * max(self.size.toTuple()) / 1000
        region = QRectF(point - QPointF(span, span) / 2, QSizeF(span, span))
        image = self._render(self._file.data, region, QSize(side, side))
        return average_color(from_image(image).pixels, self.space)

    def check_save(self, path: Path) -> list[str]:
        if path.suffix.lower() != ".svg":
            raise PragColorError("A drawing stays a drawing. End its name with .svg.")
        return list(self.losses)

    def save(self, path: Path, layers: Sequence[Layer], progress: Progress) -> list[str]:
        caveats = self._file.save(colors_under(layers, self._written), path)
        return [each for each in caveats if each not in self.losses]  # which were told before

    def _rewritten(self, layers: Sequence[Layer]) -> bytes:
        return self._file.rewritten(colors_under(layers, self._written))

    def _render(self, svg: bytes, region: QRectF, size: QSize) -> QImage:
        image = QImage(size, _Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.scale(size.width() / region.width(), size.height() / region.height())
            painter.translate(-region.topLeft())
            QSvgRenderer(respelled(svg)).render(painter, QRectF(QPointF(), self.size.toSizeF()))
        return image


def open_file(path: Path, progress: Progress) -> Subject:
    if path.suffix.lower() == ".svg":
        from pragcolor_gui.palettes.documents import open_document  # Photos never need it.

        return Drawing(open_document(path), path)
    return Photo(read_picture(path, part_of(progress, 0, 0.8)), part_of(progress, 0.8, 1))


def open_svg(data: bytes) -> Subject:
    from pragcolor_gui.palettes.documents import parse_document

    return Drawing(parse_document(data, "Pasted drawing.svg"), None)


def from_image(image: QImage) -> Picture:
    check_size(image.width(), image.height())
    is_deep = image.depth() > 32
    converted = image.convertToFormat(_Format.Format_RGBA64 if is_deep else _Format.Format_RGBA8888)
    flat = np.frombuffer(converted.constBits(), np.uint16 if is_deep else np.uint8)
    pixels = flat.reshape(image.height(), image.width(), 4)
    # The clipboard gives most pictures an alpha channel that says nothing.
    is_opaque = to_eight_bits(pixels[..., 3].min(keepdims=True)).item() == 255
    space = profiles.from_profile(bytes(image.colorSpace().iccProfile().data()))
    return Picture(pixels[..., : 3 if is_opaque else 4].copy(), space or profiles.SRGB)


def _to_image(pixels: Pixels) -> QImage:
    """In a format that Qt paints without converting."""
    height, width, channels = pixels.shape
    given, painted = {
        3: (_Format.Format_RGB888, _Format.Format_RGB32),
        4: (_Format.Format_RGBA8888, _Format.Format_ARGB32_Premultiplied),
    }[channels]
    return QImage(pixels.data, width, height, width * channels, given).convertToFormat(painted)
