"""A color that can be clicked, dragged out, and right-clicked."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.contrast import BLACK
from pragcolor_gui.color.value import Color
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.transfer import drag_color, is_drag, show_color_menu
from pragcolor_gui.ui.kit.buttons import Pressable
from pragcolor_gui.ui.kit.layout import text_size
from pragcolor_gui.ui.kit.painting import (
    RING,
    fill,
    has_keyboard,
    outline,
    paint_ring,
    paint_swatch,
    paint_text,
    paint_wide_mark,
)
from pragcolor_gui.ui.kit.theme import GAP, RADIUS, TIGHT, tone

_DOT = 12


class SwatchButton(Pressable):
    radius = RADIUS

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.color = BLACK
        self._pressed_at = QPoint()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_color(self, color: Color, name: str) -> None:
        """`name` is what a screen reader says."""
        self.color = color
        self.setAccessibleName(name)
        self.update()

    def face(self) -> QRect:
        """Where the color is painted."""
        return self.rect().adjusted(RING, RING, -RING, -RING)

    def paint(self, painter: QPainter) -> None:
        face, is_focused = self.face(), has_keyboard(self)
        paint_swatch(painter, face, self.color, self.radius)
        paint_wide_mark(painter, face, self.color)
        if is_focused or self.isChecked():
            paint_ring(painter, face, is_focused, self.radius)

    def nextCheckState(self) -> None:
        """Whether a swatch is checked follows from the document, not from the click."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isDown() and is_drag(event, self._pressed_at):
            self.setDown(False)
            drag_color(self, self.document, self.color)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        show_color_menu(self, self.document, self.color, event.globalPos())


class PhraseSwatch(SwatchButton):
    """The result of a phrase. Pointing at it previews the phrase, and a click applies it."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.phrase = ""
        self.setMouseTracking(True)
        self.clicked.connect(lambda: document.set_phrase(self.phrase))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Not on entering, which also happens when a swatch appears under a pointer at rest.
        self.document.preview(self.phrase)
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.document.preview(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.document.preview(self.phrase)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.document.preview(None)


class WordChip(PhraseSwatch):
    """A word. In the Color view, a dot of its result comes before it."""

    def show_word(self, word: str, phrase: str, color: Color) -> None:
        self.phrase = phrase
        self.setText(word.replace("&", "&&"))
        self.show_color(color, word)
        self.updateGeometry()

    def _dot_width(self) -> int:
        return _DOT + TIGHT if self.document.view == "Color" else 0

    def sizeHint(self) -> QSize:
        return text_size(self.accessibleName()) + QSize(self._dot_width() + 2 * (TIGHT + 2), GAP)

    def paint(self, painter: QPainter) -> None:
        if self.underMouse():
            fill(painter, self.rect(), tone("hover"), RADIUS)
        elif not self._dot_width():  # Without its dot, it would not look like a button.
            outline(painter, self.rect().adjusted(0, 1, -3, -1), tone("line"), RADIUS)
        if self.hasFocus():
            outline(painter, self.rect(), tone("focus"), RADIUS, 2)
        if self._dot_width():
            dot = QRect(TIGHT + 2, (self.height() - _DOT) // 2, _DOT, _DOT)
            paint_swatch(painter, dot, self.color, _DOT / 2)
        label = self.rect().adjusted(TIGHT + 2 + self._dot_width(), 0, 0, 0)
        paint_text(painter, label, self.accessibleName(), tone("text"))


def show_first(widgets: Sequence[QWidget], count: int) -> None:
    """Widgets are made once and reused, so those that are left over hide."""
    for index, widget in enumerate(widgets):
        widget.setVisible(index < count)
