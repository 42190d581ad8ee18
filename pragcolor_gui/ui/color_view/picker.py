"""The color picker: a plane, a hue strip, and the numbers."""

import colorsys
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from pragcolor_gui.color.gamut import into_gamut
from pragcolor_gui.color.spaces import oklab_to_srgb, oklch_to_oklab, srgb_to_oklch
from pragcolor_gui.color.value import Color
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.fields import NumberField
from pragcolor_gui.ui.kit.keys import arrow, stride
from pragcolor_gui.ui.kit.layout import row, text_size
from pragcolor_gui.ui.kit.painting import (
    RING,
    fill,
    has_keyboard,
    outline,
    paint_ring,
    painting,
    qcolor,
)
from pragcolor_gui.ui.kit.slider import HANDLE, Slider, circle
from pragcolor_gui.ui.kit.theme import GAP, PAD, RADIUS, tone


class Channel(NamedTuple):
    name: str
    maximum: float
    decimals: int = 0


_SPACES = {
    "HSV": (Channel("Hue", 360), Channel("Saturation", 100), Channel("Value", 100)),
    "OKLCH": (Channel("Lightness", 100), Channel("Chroma", 0.4, 3), Channel("Hue", 360)),
}


class Picker(QObject):
    """The reference's coordinates, which hold more than the color does: a gray has no hue."""

    moved = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.values = {space: [0.0, 0.0, 0.0] for space in _SPACES}
        self._color: Color | None = None  # the one that the values stand for
        document.changed.connect(self._follow)
        self._follow()

    def move(self, space: str, changes: dict[int, float]) -> None:
        """Set some of a space's channels, as part of a gesture."""
        values = list(self.values[space])
        for index, value in changes.items():
            values[index] = min(max(value, 0), _SPACES[space][index].maximum)
        first, second, third = values
        alpha = self.document.state.reference.alpha
        if space == "HSV":
            wanted = srgb = np.array(colorsys.hsv_to_rgb(first / 360, second / 100, third / 100))
        else:
            wanted = oklab_to_srgb(oklch_to_oklab([first / 100, second, third]))
            srgb = into_gamut(wanted, wide=True)
        color, is_exact = Color.from_srgb(srgb, alpha), srgb is wanted or np.allclose(srgb, wanted)
        self._measure(color)
        if is_exact:
            self.values[space] = values
        self.document.edit("Pick Color", gesture=True, reference=color)
        self.moved.emit()

    def _follow(self) -> None:
        if self.document.state.reference != self._color:
            self._measure(self.document.state.reference)
            self.moved.emit()

    def _measure(self, color: Color) -> None:
        self._color = color
        hue, saturation, value = colorsys.rgb_to_hsv(*color.fallback.srgb)
        lightness, chroma, ok_hue = srgb_to_oklch(color.srgb).tolist()
        is_gray = saturation == 0
        old_hsv, old_oklch = self.values["HSV"], self.values["OKLCH"]
        self.values = {
            "HSV": [
                old_hsv[0] if is_gray else hue * 360,
                saturation * 100 if value else old_hsv[1],
                value * 100,
            ],
            "OKLCH": [lightness * 100, chroma, old_oklch[2] if is_gray else ok_hue],
        }


class Plane(QWidget):
    """Saturation across and value up."""

    def __init__(self, picker: Picker) -> None:
        super().__init__(accessibleName="Saturation and value")
        self._picker = picker
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(64)
        self._painted_hue, self._painted_handle = 0.0, QPointF()
        picker.moved.connect(self._refresh)

    def _refresh(self) -> None:
        """A drag on the plane moves only the handle."""
        if self._picker.values["HSV"][0] != self._painted_hue:
            self.update()
        for center in (self._painted_handle, self._handle()):
            self.update(circle(center, HANDLE + 2).toAlignedRect())

    def _handle(self) -> QPointF:
        _, saturation, value = self._picker.values["HSV"]
        face = self._face()
        at = face.bottomLeft() + QPointF(saturation * face.width(), -value * face.height()) / 100
        at.setX(min(max(at.x(), HANDLE), self.width() - HANDLE))  # so that no edge cuts the handle
        at.setY(min(max(at.y(), HANDLE), self.height() - HANDLE))
        return at

    def _face(self) -> QRectF:
        return QRectF(self.rect()).adjusted(RING, RING, -RING, -RING)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._picker.document.end_gesture()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            face, at = self._face(), event.position()
            saturation = 100 * (at.x() - face.left()) / face.width()
            value = 100 * (face.bottom() - at.y()) / face.height()
            self._picker.move("HSV", {1: saturation, 2: value})

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        document = self._picker.document
        document.end_gesture()
        document.remember(document.state.reference)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, up = (stride(event) * step for step in arrow(event))
        if across or up:
            _, saturation, value = self._picker.values["HSV"]
            self._picker.move("HSV", {1: saturation + across, 2: value + up})
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._picker.document.end_gesture()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted_hue = hue = self._picker.values["HSV"][0]
        self._painted_handle = at = self._handle()
        face = self._face()
        across = QLinearGradient(face.topLeft(), face.topRight())
        across.setStops([(0, QColor("white")), (1, _pure(hue))])
        down = QLinearGradient(face.topLeft(), face.bottomLeft())
        down.setStops([(0, QColor(0, 0, 0, 0)), (1, QColor("black"))])
        with painting(self) as painter:
            fill(painter, face, QBrush(across), RADIUS)
            fill(painter, face, QBrush(down), RADIUS)
            if has_keyboard(self):
                paint_ring(painter, face, focused=True)
            _paint_handle(
                painter, at, qcolor(self._picker.document.state.reference._replace(alpha=1.0))
            )


class HueStrip(Slider):
    def __init__(self, picker: Picker) -> None:
        settle = picker.document.end_gesture
        super().__init__("Hue", 360, lambda hue: picker.move("HSV", {0: hue}), settle)
        self._picker = picker
        picker.moved.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.show_value(self._picker.values["HSV"][0])

    def paint(self, painter: QPainter, handle: QPointF) -> None:
        hues = QLinearGradient(self.point_at(0), self.point_at(360))
        hues.setStops([(hue / 360, _pure(hue)) for hue in range(0, 361, 60)])
        fill(painter, QRectF(RING, handle.y() - 5, self.width() - 2 * RING, 10), QBrush(hues), 5)
        _paint_handle(painter, handle, _pure(self.value()))
        if has_keyboard(self):
            outline(painter, circle(handle, HANDLE + 1), tone("focus"), HANDLE + 1, 2)


class Numbers(QWidget):
    """The three channels, and a button that switches between HSV and OKLCH."""

    def __init__(self, picker: Picker) -> None:
        super().__init__()
        self._picker = picker
        self._document = document = picker.document
        self.switch = Button("OKLCH", self._switch, tip="Switch between HSV and OKLCH")
        self.switch.setFixedSize(self.switch.sizeHint() - QSize(GAP, 0))
        self.fields = [NumberField(document.end_gesture) for _ in range(3)]
        for field, widest in zip(self.fields, ("L100", "C0.000", "H360"), strict=True):
            field.setMinimumWidth(text_size(widest).width() + PAD + 2)
        for index, field in enumerate(self.fields):
            field.entered.connect(
                lambda value, index=index: picker.move(self._space(), {index: value})
            )
        self.setLayout(row(*self.fields, self.switch, gap=2))
        picker.moved.connect(self._refresh)
        document.preferences_changed.connect(self._refresh)
        self._refresh()

    def _space(self) -> str:
        return self._document.preferences.channels

    def _switch(self) -> None:
        self._document.prefer(channels="OKLCH" if self._space() == "HSV" else "HSV")

    def _refresh(self) -> None:
        space = self._space()
        self.switch.setText(space)
        for field, channel, value in zip(
            self.fields, _SPACES[space], self._picker.values[space], strict=True
        ):
            field.show_value(channel.name, value, channel.decimals)


def _pure(hue: float) -> QColor:
    return QColor.fromHsvF(hue % 360 / 360, 1, 1)


def _paint_handle(painter: QPainter, center: QPointF, color: QColor) -> None:
    for radius, shade in ((8, QColor(0, 0, 0, 90)), (7, QColor("white")), (5, color)):
        fill(painter, circle(center, radius), shade, radius)
