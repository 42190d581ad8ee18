"""How swatches, rings and text are painted, so that every widget paints them alike."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.contrast import WHITE, composite, readable_on
from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.kit.theme import RADIUS, font, tone

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
BOTTOM_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom

RING = 3  # the room that a ring needs around a swatch

_CHECK = 6
_EDGE = QColor(128, 128, 128, 56)  # keeps a swatch in sight when it matches the background


def qcolor(color: Color) -> QColor:
    return QColor(*color.rgba8)


def from_qcolor(color: QColor) -> Color:
    return Color.from_bytes(color.red(), color.green(), color.blue(), color.alpha())


def ink(color: Color) -> QColor:
    """The color for text on a swatch."""
    return qcolor(readable_on(composite(color, WHITE)))


def faded(color: QColor, opacity: float) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), round(255 * opacity))


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def fill(painter: QPainter, rect: QRect | QRectF, brush: QColor | QBrush, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, radius, radius)


def outline(
    painter: QPainter, rect: QRect | QRectF, color: QColor, radius: float, width: float = 1
) -> None:
    """A line just inside the rectangle."""
    painter.setPen(QPen(color, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    half = width / 2
    inside = QRectF(rect).adjusted(half, half, -half, -half)
    painter.drawRoundedRect(inside, radius - half, radius - half)


def checkerboard() -> QBrush:
    """What shows through a translucent color."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(0xFFFFFFFF)
    tile.setPixel(0, 0, 0xFFD9D9D9)
    tile.setPixel(1, 1, 0xFFD9D9D9)
    return QBrush(tile.scaled(2 * _CHECK, 2 * _CHECK))


def paint_swatch(
    painter: QPainter,
    rect: QRect | QRectF,
    color: Color,
    radius: float = RADIUS,
    gradient: QBrush | None = None,
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if color.alpha < 1:
        fill(painter, rect, checkerboard(), radius)
    fill(painter, rect, gradient or qcolor(color), radius)
    outline(painter, rect, _EDGE, radius)


def paint_pair(painter: QPainter, rect: QRect, left: Color, right: Color) -> None:
    """Two colors that touch, which is how a small difference is seen best."""
    half = rect.width() // 2
    for color, part in (
        (left, rect.adjusted(0, 0, -half, 0)),
        (right, rect.adjusted(rect.width() - half, 0, 0, 0)),
    ):
        painter.setClipRect(part)
        paint_swatch(painter, rect, color)
    painter.setClipping(False)


def paint_ring(
    painter: QPainter, rect: QRect | QRectF, focused: bool, radius: float = RADIUS
) -> None:
    """Mark a swatch as chosen, or as having the keyboard, in the RING pixels around it."""
    around = QRectF(rect).adjusted(-RING, -RING, RING, RING)
    outline(painter, around, tone("focus" if focused else "text"), radius + RING, 2)


def paint_text(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    color: QColor,
    style: str = "body",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line of plain text, shortened with an ellipsis if it does not fit."""
    painter.setFont(font(style))
    painter.setPen(color)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, align, fitted)


def has_keyboard(widget: QWidget) -> bool:
    """Whether to paint a widget's focus: not until the user has moved it with the keyboard."""
    by_keyboard = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    return by_keyboard and widget.hasFocus()


def percent(share: float) -> str:
    return "<1%" if share < 0.005 else f"{share:.0%}"
