"""A slider that jumps to a click, and makes one step of undo out of a drag or a held key."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from pragcolor_gui.ui.kit.painting import fill, has_keyboard, outline, painting
from pragcolor_gui.ui.kit.theme import tone

HANDLE = 9  # its radius, with room for the focus ring


class Slider(QSlider):
    """Runs from 0 to `maximum`. A double click goes to `usual`.

    `move` is called on input only, and `settle` between one gesture and the next.
    """

    def __init__(
        self,
        name: str,
        maximum: int,
        move: Callable[[int], None],
        settle: Callable[[], None],
        usual: int | None = None,
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setMaximum(maximum)
        self._settle = settle
        self._usual = usual
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(move)

    def show_value(self, value: float) -> None:
        self.blockSignals(True)
        self.setValue(round(value))
        self.blockSignals(False)

    def sizeHint(self) -> QSize:
        return QSize(160, 2 * HANDLE + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 2 * HANDLE + 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._settle()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - HANDLE) / (self.width() - 2 * HANDLE)
            self.setValue(round(share * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._settle()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._usual is not None:
            self.setValue(self._usual)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._settle()

    def point_at(self, value: int) -> QPointF:
        travel = self.width() - 2 * HANDLE
        return QPointF(HANDLE + travel * value / self.maximum(), self.height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter, self.point_at(self.value()))

    def paint(self, painter: QPainter, handle: QPointF) -> None:
        track = QRectF(2, handle.y() - 2, self.width() - 4, 4)
        fill(painter, track, tone("line"), 2)
        track.setRight(handle.x())
        fill(painter, track, tone("muted"), 2)
        if self._usual is not None:
            mark = QRectF(self.point_at(self._usual).x() - 1, handle.y() - 5, 2, 10)
            fill(painter, mark, tone("disabled"), 1)
        fill(painter, circle(handle, HANDLE - 3), tone("text"), HANDLE - 3)
        if has_keyboard(self):
            outline(painter, circle(handle, HANDLE), tone("focus"), HANDLE, 2)


def circle(center: QPointF, radius: float) -> QRectF:
    return QRectF(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius)
