"""The picture, split between before and after, to zoom, pan and pick colors from."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from pragcolor_gui.ui.kit.keys import PRESS_KEYS, arrow, stride
from pragcolor_gui.ui.kit.layout import text_size
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RING,
    checkerboard,
    fill,
    has_keyboard,
    outline,
    paint_text,
)
from pragcolor_gui.ui.kit.theme import GAP, RADIUS, tone
from pragcolor_gui.ui.picture_view.subjects import Crop
from pragcolor_gui.ui.picture_view.viewport import Viewport, nearest_within

ZOOM_STEP = 1.5

_GRIP = 11  # how near the pointer must be to drag the split
_KEY_STEP = 4  # on screen
_INK, _PAPER = QColor(20, 20, 20, 190), QColor(255, 255, 255)  # They may lie over anything.


class Frame(NamedTuple):
    crop: Crop
    before: QImage
    after: QImage | None  # None while there is no phrase


class Canvas(QWidget):
    moved = Signal()  # Another part of the subject is in sight.
    picked = Signal(QPointF)  # a point of the subject
    split_changed = Signal(float)

    def __init__(self) -> None:
        super().__init__(accessibleName="Picture, before and after", mouseTracking=True)
        self.setAccessibleDescription("Arrow keys move the pointer, and Enter picks a color.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.viewport: Viewport | None = None
        self.split = 0.5  # the share of the picture's width that shows it as it was
        # The whole picture, small, and then the part in sight. A pan uncovers the first.
        self.frames: list[Frame] = []
        self._pointer: QPointF | None = None  # in the subject
        self._pressed: QPointF | None = None
        self._drag = ""  # "split", "pan", or nothing yet

    def show_subject(self, size: QSize) -> None:
        self.viewport, self.frames, self._pointer = Viewport(size), [], None
        self._fit_room()

    def show_frames(self, frames: list[Frame]) -> None:
        self.frames = frames
        self.update()

    def zoom_to(self, zoom: float | None, anchor: QPointF | None = None) -> None:
        if self.viewport:
            self.viewport.zoom_to(zoom, anchor)
            self._announce_move()

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        if self.viewport:
            self.zoom_to(self.viewport.zoom * factor, anchor)

    def set_split(self, share: float) -> None:
        self.split = min(max(share, 0), 1)
        self.split_changed.emit(self.split)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_room()

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 240), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._drag = event.position(), ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot, shapes = event.position(), Qt.CursorShape
        if not self.viewport or self._pressed is None:
            self.setCursor(shapes.SplitHCursor if self._is_on_split(spot) else shapes.CrossCursor)
        elif self._drag or (spot - self._pressed).manhattanLength() >= _drag_distance():
            self._drag = self._drag or ("split" if self._is_on_split(self._pressed) else "pan")
            if self._drag == "split":
                self.set_split((spot.x() - self._seen().left()) / self._seen().width())
            else:
                self.viewport.pan(spot - self._pressed)
                self._announce_move()
            self._pressed = spot

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click, self._pressed = self._pressed is not None and not self._drag, None
        if was_click and self.viewport and self._seen().contains(event.position()):
            self._point_at(self.viewport.to_subject(event.position()))
            self.picked.emit(self._pointer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, up = arrow(event)
        if self.viewport and (across or up):
            step = _KEY_STEP * stride(event) / self.viewport.zoom
            # Zoomed in, a step is a whole pixel, so that each one can be reached.
            self._point_at(self._pointed() + QPointF(across, -up) * max(step, stride(event)))
            self.viewport.reveal(self._pointed())
            self._announce_move()
        elif event.key() in PRESS_KEYS:
            self._point_at(self._pointed())
            self.picked.emit(self._pointer)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.viewport and self.frames:
                self._paint_frames(painter, self.viewport)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._has_split():
                self._paint_split(painter)
            if self.viewport and (self._pointer is not None or has_keyboard(self)):
                self._paint_pointer(painter, self.viewport.to_widget(self._pointed()))
            if has_keyboard(self):
                outline(painter, self.rect(), tone("focus"), RADIUS, 2)

    def _paint_frames(self, painter: QPainter, viewport: Viewport) -> None:
        seen, edge = self._seen().toRect(), round(self._split_line().x1())
        left, right = seen.adjusted(0, 0, edge - seen.right() - 1, 0), seen.adjusted(0, 0, 0, 0)
        right.setLeft(edge)
        # Enlarged far enough, pixels are shown as the squares that they are.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, viewport.zoom < 3)
        covers = viewport.placed(self.frames[-1].crop.region).toAlignedRect().contains(seen)
        for crop, before, after in self.frames[-1:] if covers else self.frames:
            place = viewport.placed(crop.region).toRect()
            for side, image in ((left, before), (right, before if after is None else after)):
                painter.setClipRect(side & place)
                if image.hasAlphaChannel():
                    painter.fillRect(side, checkerboard())
                painter.drawImage(place, image)
        painter.setClipping(False)

    def _paint_split(self, painter: QPainter) -> None:
        line, seen = self._split_line(), self._seen()
        for pen in (QPen(QColor(0, 0, 0, 70), 3), QPen(_PAPER, 1)):
            painter.setPen(pen)
            painter.drawLine(line)
        painter.setPen(QPen(_PAPER, 1.5))
        painter.setBrush(_INK)
        painter.drawEllipse(line.center(), _GRIP, _GRIP)
        for way in (-1, 1):
            tip = [QPointF(3 * way, -3), QPointF(6 * way, 0), QPointF(3 * way, 3)]
            painter.drawPolyline([line.center() + point for point in tip])
        for text, edge, way in (("Before", seen.left(), 1), ("After", seen.right(), -1)):
            label = QRectF(QPointF(), (text_size(text, "caption") + QSize(12, 4)).toSizeF())
            label.moveCenter(QPointF(edge + way * (label.width() / 2 + GAP), seen.top() + 2 * GAP))
            if abs(line.x1() - edge) > label.width() + GAP:
                fill(painter, label, _INK, label.height() / 2)
                paint_text(painter, label, text, _PAPER, "caption", CENTER)

    def _paint_pointer(self, painter: QPainter, spot: QPointF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(_INK, 3), QPen(_PAPER, 1.5)):
            painter.setPen(pen)
            painter.drawEllipse(spot, 6, 6)

    def _room(self) -> QRectF:
        room = self.rect().toRectF().adjusted(RING, RING, -RING, -RING)
        return QRectF(room.topLeft(), room.size().expandedTo(QSize(1, 1)))

    def _fit_room(self) -> None:
        if self.viewport:
            self.viewport.room = self._room()
            self._announce_move()

    def _announce_move(self) -> None:
        self.update()
        self.moved.emit()

    def _seen(self) -> QRectF:
        """The part of this widget that the subject covers."""
        return (
            self.viewport.placed(self.viewport.whole) & self._room() if self.viewport else QRectF()
        )

    def _has_split(self) -> bool:
        return bool(self.frames) and self.frames[-1].after is not None

    def _split_line(self) -> QLineF:
        seen = self._seen()
        x = seen.left() + self.split * seen.width()
        return QLineF(x, seen.top(), x, seen.bottom())

    def _is_on_split(self, spot: QPointF) -> bool:
        return self._has_split() and abs(spot.x() - self._split_line().x1()) <= _GRIP

    def _pointed(self) -> QPointF:
        if self._pointer is None and self.viewport:
            return self.viewport.to_subject(self._seen().center())
        return self._pointer or QPointF()

    def _point_at(self, point: QPointF) -> None:
        if self.viewport:
            self._pointer = nearest_within(point, self.viewport.whole.adjusted(0, 0, -1e-3, -1e-3))
            self.update()


def _drag_distance() -> int:
    return QApplication.startDragDistance() // 2
