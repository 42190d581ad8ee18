"""The earlier colors that led to this one."""

import textwrap

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from pragcolor_gui.state.document import TRAIL_LIMIT, Document
from pragcolor_gui.state.values import Stop
from pragcolor_gui.ui.controls.swatches import SwatchButton, show_first
from pragcolor_gui.ui.kit.layout import line_height, plain_tip, row, text_size
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RING,
    has_keyboard,
    ink,
    outline,
    paint_swatch,
    paint_text,
)
from pragcolor_gui.ui.kit.theme import CORNER, PAD, RADIUS, TIGHT

_TRAIL_WIDTH = 320  # for all its stops together
_STOP_WIDTH = 80


class TrailStop(SwatchButton):
    """An earlier reference, with the phrase that led on from it."""

    def face(self) -> QRect:
        return self.rect().adjusted(0, 0, -TIGHT, 0)

    def paint(self, painter: QPainter) -> None:
        face, color = self.face(), ink(self.color)
        paint_swatch(painter, face, self.color, min(CORNER, face.width() / 2))
        if face.width() >= _STOP_WIDTH // 2:
            line = face.adjusted(TIGHT, PAD - TIGHT, -TIGHT, 0)
            line.setHeight(line_height())
            paint_text(painter, line, "‹ Back", color, "heading", CENTER)
            line.moveBottom(face.bottom() - PAD + TIGHT)
            across = 10 * line.width() // text_size("deeper and", "caption").width()
            down = max((face.height() - 2 * PAD - line_height()) // line_height("caption"), 1)
            lines = textwrap.wrap(self.text(), across, break_long_words=False)
            for words in reversed([*lines[: down - 1], " ".join(lines[down - 1 :])][: len(lines)]):
                paint_text(painter, line, words, color, "caption", CENTER)
                line.translate(0, -line_height("caption"))
        if has_keyboard(self):
            outline(painter, face.adjusted(RING, RING, -RING, -RING), color, RADIUS, 2)


class Trail(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__(accessibleName="Trail of earlier colors")
        self._document = document
        self._trail: tuple[Stop, ...] = ()
        self.stops = [TrailStop(document) for _ in range(TRAIL_LIMIT)]
        for index, stop in enumerate(self.stops):
            stop.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            stop.clicked.connect(lambda _=False, index=index: document.go_back(index))
        self.setLayout(row(*self.stops, gap=0))
        show_first(self.stops, 0)
        document.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(min(len(self._trail) * _STOP_WIDTH, _TRAIL_WIDTH), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(len(self._trail) * _STOP_WIDTH, _TRAIL_WIDTH // 4), 0)

    def _refresh(self) -> None:
        trail = self._document.state.trail
        if trail != self._trail:
            self._trail = trail
            for swatch, stop in zip(self.stops, trail, strict=False):
                name = f"Go back to {stop.reference.hex} {stop.phrase}".strip()
                swatch.setText(stop.phrase)
                swatch.setToolTip(plain_tip(name))
                swatch.show_color(stop.reference, name)
            show_first(self.stops, len(trail))
            self.updateGeometry()
