"""How swatches, rings and text are painted, so that every widget paints them alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QIcon,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
    qGray,
)
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.contrast import WHITE, composite, readable_on
from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.kit.theme import ICON_SIZE, RADIUS, TIGHT, font, tone

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
BOTTOM_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom

RING = 3  # the room that a ring needs around a swatch

_CHECK = 6
# A swatch within this many levels of gray from the canvas gets an edge, to keep it in sight.
_LOST_IN_CANVAS = 48
_EDGE = QColor(140, 140, 140, 150)
_WIDE_MARK = "P3"

# A small likeness of a subject: one color, a palette's colors as stripes, or a thumbnail.
Preview = Color | list[Color] | QImage


@lru_cache(maxsize=256)
def qcolor(color: Color) -> QColor:
    """Shared between callers, so copy it before changing it."""
    return QColor(*color.rgba8)


def from_qcolor(color: QColor) -> Color:
    return Color.from_bytes(color.red(), color.green(), color.blue(), color.alpha())


@lru_cache(maxsize=256)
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
    shown = qcolor(color)
    fill(painter, rect, gradient or shown, radius)
    if color.alpha < 1 or abs(qGray(shown.rgb()) - tone("canvas").value()) < _LOST_IN_CANVAS:
        outline(painter, rect, _EDGE, radius)


def swatch_icon(color: Color) -> QIcon:
    """For a stock control. It is drawn large, to be sharp on any screen."""
    picture = QPixmap(2 * ICON_SIZE, 2 * ICON_SIZE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.scale(2, 2)
        paint_swatch(painter, QRect(0, 0, ICON_SIZE, ICON_SIZE), color, TIGHT)
    return QIcon(picture)


def paint_preview(
    painter: QPainter, rect: QRect, preview: Preview | None, radius: float = RADIUS
) -> None:
    """None, for one that is not there yet, is an empty frame."""
    if isinstance(preview, Color):
        paint_swatch(painter, rect, preview, radius)
        return
    painter.setRenderHints(QPainter.RenderHint.Antialiasing)
    if isinstance(preview, QImage):
        ratio = painter.device().devicePixelRatioF()
        cover = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        image = preview.scaled(
            rect.size() * ratio, cover, Qt.TransformationMode.SmoothTransformation
        )
        image.setDevicePixelRatio(1)
        place = QRectF(0, 0, image.width() / ratio, image.height() / ratio)
        place.moveCenter(QRectF(rect).center())
        brush = QBrush(image)
        brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, place.x(), place.y()))
        if preview.hasAlphaChannel():
            fill(painter, rect, checkerboard(), radius)
        fill(painter, rect, brush, radius)
    elif preview:
        stripes = QImage(len(preview), 1, QImage.Format.Format_ARGB32)
        for at, color in enumerate(preview):
            stripes.setPixelColor(at, 0, qcolor(color))
        brush = QBrush(stripes.scaled(rect.width(), 1))
        brush.setTransform(QTransform.fromTranslate(rect.x(), 0))
        fill(painter, rect, brush, radius)
    else:
        fill(painter, rect, tone("panel"), radius)
    outline(painter, rect, faded(_EDGE, 0.3), radius)


def paint_wide_mark(painter: QPainter, rect: QRect | QRectF, color: Color) -> None:
    """A tag in the top right corner, for a color that the window can only show the fallback of."""
    if color.is_wide:
        painter.setFont(font("tag"))
        size = painter.fontMetrics().size(0, _WIDE_MARK) + QSize(TIGHT + 2, 0)
        tag = QRectF(
            rect.right() - size.width() - TIGHT, rect.top() + TIGHT + 2, size.width(), size.height()
        )
        if rect.width() < 2 * tag.width():
            tag.moveCenter(QRectF(rect).center())
        outline(painter, tag, ink(color), TIGHT - 1)
        painter.drawText(tag, CENTER, _WIDE_MARK)


def paint_pair(
    painter: QPainter, rect: QRect, left: Color, right: Color, radius: float = RADIUS, edge: int = 0
) -> None:
    """Two colors that touch at `edge` or in the middle, which shows a small difference best."""
    first, second = QRect(rect), QRect(rect)
    second.setLeft(edge or rect.left() + rect.width() // 2)
    first.setRight(second.left() - 1)
    for color, part in ((left, first), (right, second)):
        painter.setClipRect(part)
        paint_swatch(painter, rect, color, radius)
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
    painter.drawText(rect, align, _fitted(text, style, int(rect.width())))


@lru_cache(maxsize=1024)
def _fitted(text: str, style: str, width: int) -> str:
    return QFontMetrics(font(style)).elidedText(text, Qt.TextElideMode.ElideRight, width)


def has_keyboard(widget: QWidget) -> bool:
    """Whether to paint a widget's focus: not until the user has moved it with the keyboard."""
    by_keyboard = Qt.WidgetAttribute.WA_KeyboardFocusChange
    return widget.hasFocus() and widget.window().testAttribute(by_keyboard)


def percent(share: float) -> str:
    return "<1%" if share < 0.005 else f"{share:.0%}"


def closeness(delta_e: float) -> str:
    """A color difference, for someone who has not heard of ΔE."""
    steps = ((1, "the same"), (2.5, "very close"), (5, "close"), (10, "roughly"))
    words = next((words for limit, words in steps if delta_e < limit), "far off")
    return f"{words} · ΔE {delta_e:.1f}"
