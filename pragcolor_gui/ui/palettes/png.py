"""The labeled sheet as PNG. Qt draws it, because it finds a font for any script."""

import math
import sys

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QColorSpace, QFont, QGuiApplication, QImage, QPainter

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes import sheet
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.ui.kit.painting import paint_swatch

# Sharp on a dense screen if the sheet is small, and shrunk to bound memory if it is not.
_BEST_SCALE, _LEAST_LEGIBLE_SCALE = 2.0, 0.55
_MAX_PIXELS, _MAX_SIDE = 60_000_000, 32_000


def draw_png(palette: Palette) -> bytes:
    width, height, chips, labels = sheet.lay_out(palette)
    scale = min(_BEST_SCALE, math.sqrt(_MAX_PIXELS / (width * height)), _MAX_SIDE / height)
    if scale < _LEAST_LEGIBLE_SCALE:
        raise PragColorError("The palette is too large for a legible PNG. Export .svg instead.")
    if QGuiApplication.instance() is None:  # on the command line; fonts need one
        # Windows' own platform needs no display either, and there "offscreen" finds no fonts.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication(["pragcolor", "-platform", platform])

    image = QImage(round(width * scale), round(height * scale), QImage.Format.Format_RGB32)
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.fill(QColor(sheet.PAPER))
    font = QFont(sheet.FONTS)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        for chip in chips:
            rect = QRectF(chip.x, chip.y, sheet.CHIP_WIDTH, sheet.CHIP_HEIGHT)
            paint_swatch(painter, rect, chip.color, sheet.RADIUS)
        for label in labels:
            font.setPixelSize(label.size)
            font.setBold(label.bold)
            painter.setFont(font)
            painter.setPen(QColor(label.ink))
            painter.drawText(label.x, label.baseline, label.text)
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes; Qt does not.
    return bytes(buffer.data().data())
