"""How the result reads: its contrast, and how it looks with a color-vision deficiency."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pragcolor_gui.color.contrast import AA, contrast_ratio, grade
from pragcolor_gui.color.value import Color
from pragcolor_gui.color.vision import simulate
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.swatches import SwatchButton
from pragcolor_gui.ui.kit.layout import line_height
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RING,
    ink,
    paint_pair,
    paint_text,
    painting,
    qcolor,
)
from pragcolor_gui.ui.kit.theme import GAP, TIGHT, tone


class ContrastTile(SwatchButton):
    """The result as text on one background. A click grades every swatch on that background."""

    def __init__(self, document: Document, key: str) -> None:
        super().__init__(document)
        self._key = key
        self._ratio = 1.0
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip("WCAG 2 contrast of the result. Click to grade every swatch on this.")
        self.clicked.connect(lambda: document.edit("Change Background", contrast_on=key))
        document.shown_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        shown = self.document.shown
        background = shown.state.backgrounds[self._key]
        self._ratio = ratio = contrast_ratio(shown.result, background)
        self.setChecked(shown.state.contrast_on == self._key)
        self.show_color(background, f"Contrast on {self._key}: {ratio:.2f}, {grade(ratio)}")

    def sizeHint(self) -> QSize:
        return QSize(0, line_height("title") + 2 * line_height("caption") + 2 * GAP + 2 * RING)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        line = line_height("caption")
        face = self.face().adjusted(0, GAP, 0, -GAP)
        sample = face.adjusted(0, 0, 0, -2 * line)
        paint_text(painter, sample, "Aa", qcolor(self.document.shown.result), "title", CENTER)
        text = QRect(face.left(), sample.bottom(), face.width(), line)
        style = "heading" if self._ratio >= AA else "caption"
        for words in (f"{self._ratio:.2f}", grade(self._ratio)):
            paint_text(painter, text, words, ink(self.color), style, CENTER)
            text.translate(0, line)


class VisionTile(QWidget):
    """The reference beside the result, as they look with one deficiency."""

    def __init__(self, document: Document, deficiency: str) -> None:
        lacks = {"P": "red", "D": "green", "T": "blue"}[deficiency[0]]
        super().__init__(toolTip=f"{deficiency}: your color and the result, without {lacks} cones")
        self._document = document
        self._deficiency = deficiency
        self.colors: list[Color] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        document.shown_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        shown = self._document.shown
        self.colors = before, after = simulate(
            [shown.state.reference, shown.result], self._deficiency
        )
        self.setAccessibleName(f"{self._deficiency}: {before.hex} to {after.hex}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 3 * line_height("caption") + GAP + TIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = line_height("caption")
        with painting(self) as painter:
            before, after = self.colors
            paint_pair(painter, self.rect().adjusted(RING, 0, -RING, -line - TIGHT), before, after)
            label = self.rect().adjusted(0, self.height() - line, 0, 0)
            paint_text(painter, label, self._deficiency, tone("muted"), "caption", CENTER)
