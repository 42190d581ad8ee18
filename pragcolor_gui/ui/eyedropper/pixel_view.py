"""A still picture that covers one screen, with one pixel chosen by pointer or keys."""

import math

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QScreen,
)
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.eyedropper.magnifier import REACH, paint_magnifier
from pragcolor_gui.ui.kit.keys import PRESS_KEYS, arrow, stride
from pragcolor_gui.ui.kit.painting import from_qcolor


class PixelView(QWidget):
    picked = Signal(object)  # a Color
    canceled = Signal()
    entered = Signal(object)  # this view
    tabbed = Signal(object)

    def __init__(self, picture: QImage, screen: QScreen, window: QWidget) -> None:
        super().__init__(window)
        self._picture = picture
        self._scale = screen.devicePixelRatio()
        self._pixel = picture.rect().center()
        self._pointer: QPointF | None = None
        self._magnifying = True
        self.setWindowFlags(
            Qt.WindowType.Tool
            | Qt.WindowType.FramelessWindowHint
            | Qt.WindowType.WindowStaysOnTopHint
            | Qt.WindowType.BypassWindowManagerHint
        )
        self.setAccessibleName("Screen eyedropper")
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def set_magnifying(self, magnifying: bool) -> None:
        self._magnifying = magnifying
        self.update(self._magnifier_area())

    def point_at(self, position: QPointF) -> None:
        # A click where the pointer already rests must not undo what the arrow keys did.
        if position != self._pointer:
            self._pointer = position
            at = position * self._scale
            # A device pixel divided by the screen's scale may come back a hair short.
            self._choose(QPoint(math.floor(at.x() + 1e-3), math.floor(at.y() + 1e-3)))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # The window's shortcuts must not fire unseen behind the picture.
            return True
        return super().event(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.point_at(event.position())
        self.entered.emit(self)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_at(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.point_at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        inside = self._picture_rect().contains(event.position())
        if event.button() == Qt.MouseButton.RightButton:
            self.canceled.emit()
        elif event.button() == Qt.MouseButton.LeftButton and inside:
            self.picked.emit(self._color())

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.tabbed.emit(self)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, up = arrow(event)
        if across or up:
            self._choose(self._pixel + QPoint(across, -up) * stride(event))
        elif event.key() in PRESS_KEYS:
            self.picked.emit(self._color())
        elif event.key() == Qt.Key.Key_Escape:
            self.canceled.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self._picture_rect(), self._picture)
            if self._magnifying:
                paint_magnifier(
                    painter, self._picture, self._pixel, self._color(), self._spot(), self.rect()
                )

    def _choose(self, pixel: QPoint) -> None:
        self.update(self._magnifier_area())
        self._pixel = QPoint(
            min(max(pixel.x(), 0), self._picture.width() - 1),
            min(max(pixel.y(), 0), self._picture.height() - 1),
        )
        self.update(self._magnifier_area())
        self.setAccessibleDescription(self._color().hex)

    def _color(self) -> Color:
        return from_qcolor(self._picture.pixelColor(self._pixel))

    def _picture_rect(self) -> QRectF:
        return QRectF(QPointF(), QSizeF(self._picture.size()) / self._scale)

    def _spot(self) -> QPointF:
        """The middle of the chosen pixel, in this widget."""
        return (self._pixel.toPointF() + QPointF(0.5, 0.5)) / self._scale

    def _magnifier_area(self) -> QRect:
        return QRect(-REACH, -REACH, 2 * REACH, 2 * REACH).translated(self._spot().toPoint())
