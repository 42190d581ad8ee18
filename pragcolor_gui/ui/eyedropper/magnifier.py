"""The loupe beside the chosen pixel. It is black and white, since it may lie over anything."""

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from pragcolor_gui.color.value import Color

_PIXELS = 11  # across; odd, so that one is in the middle
_CELL = 11
_RADIUS = _PIXELS * _CELL / 2
_RIM = 7
_LABEL = QRectF(-48, _RADIUS + _RIM + 6, 96, 24)  # from the loupe's center
_OFFSET = _RADIUS + 12  # from the pixel to that center, on each axis
REACH = round(2 * _OFFSET + _LABEL.bottom())  # Nothing is painted farther from the pixel.

_INK, _PAPER, _GRID = QColor(20, 20, 20, 230), QColor(255, 255, 255), QColor(128, 128, 128, 60)


def paint_magnifier(
    painter: QPainter, image: QImage, pixel: QPoint, color: Color, spot: QPointF, bounds: QRect
) -> None:
    """`spot` is where `pixel` is shown. The loupe takes whichever side of it has room."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    for pen in (QPen(_INK, 3), QPen(_PAPER, 1.5)):
        painter.setPen(pen)
        painter.drawEllipse(spot, 5, 5)

    fits_right = spot.x() + _OFFSET + _RADIUS + _RIM < bounds.right()
    fits_below = spot.y() + _OFFSET + _LABEL.bottom() < bounds.bottom()
    across = _OFFSET if fits_right else -_OFFSET
    down = _OFFSET if fits_below else -_LABEL.bottom()
    painter.translate((spot + QPointF(across, down)).toPoint().toPointF())
    _paint_pixels(painter, image, pixel)
    _paint_rim(painter, color)

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_INK)
    painter.drawRoundedRect(_LABEL, 12, 12)
    painter.setPen(_PAPER)
    painter.drawText(_LABEL, Qt.AlignmentFlag.AlignCenter, color.hex)


def _paint_pixels(painter: QPainter, image: QImage, pixel: QPoint) -> None:
    half = _PIXELS // 2
    patch = image.copy(pixel.x() - half, pixel.y() - half, _PIXELS, _PIXELS)
    patch.setDevicePixelRatio(1)
    pixels = QBrush(patch)
    pixels.setTransform(QTransform(_CELL, 0, 0, _CELL, -_RADIUS, -_RADIUS))
    painter.setPen(Qt.PenStyle.NoPen)
    for brush in (QBrush(Qt.GlobalColor.gray), pixels):  # gray, beyond the screen's edge
        painter.setBrush(brush)
        painter.drawEllipse(QPointF(), _RADIUS, _RADIUS)

    painter.setPen(QPen(_GRID, 1))
    for line in range(1, _PIXELS):
        at = line * _CELL - _RADIUS
        chord = (_RADIUS**2 - at**2) ** 0.5
        painter.drawLines([QLineF(at, -chord, at, chord), QLineF(-chord, at, chord, at)])
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen, side in ((_INK, _CELL + 4), (_PAPER, _CELL + 2)):
        painter.setPen(QPen(pen, 1))
        painter.drawRect(QRectF(-side / 2, -side / 2, side, side))


def _paint_rim(painter: QPainter, color: Color) -> None:
    radius = _RADIUS + _RIM / 2
    for ink, width in ((_INK, _RIM + 4), (_PAPER, _RIM + 2.5), (QColor(*color.rgba8), _RIM - 1)):
        painter.setPen(QPen(ink, width))
        painter.drawEllipse(QPointF(), radius, radius)
