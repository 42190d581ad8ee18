"""The scrolling row of swatches along the foot of the window."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QTableView

from pragcolor_gui.ui.kit.layout import line_height
from pragcolor_gui.ui.kit.painting import RING, fill, paint_text, painting
from pragcolor_gui.ui.kit.theme import GAP, tone
from pragcolor_gui.ui.palettes.chips import ChipDelegate, ChipModel, chip_rect
from pragcolor_gui.ui.palettes.swatch_view import SwatchView

_CELL_WIDTH = 5  # in lines of text, so that it follows the font


class Strip(SwatchView, QTableView):
    def __init__(self) -> None:
        QTableView.__init__(self, showGrid=False)
        self.set_up(ChipModel(self))
        self.setItemDelegate(ChipDelegate(self, self.chips))
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        self.horizontalHeader().setDefaultSectionSize(_CELL_WIDTH * line_height())
        self.chips.changed.connect(self.viewport().update)

    def chip(self, at: int) -> QRect:
        return chip_rect(self.visualRect(self.chips.index(0, at)))

    def place_at(self, point: QPoint) -> int:
        place = round((point.x() + self.horizontalOffset()) / self._pitch())
        return min(max(place, 0), len(self.chips.swatches))

    def scroll_toward(self, point: QPoint) -> None:
        bar, edge = self.horizontalScrollBar(), self._pitch() // 2
        bar.setValue(bar.value() + GAP * ((point.x() > self.width() - edge) - (point.x() < edge)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The same height with or without a scroll bar, so that nothing jumps when one appears.
        self.setRowHeight(0, self.height() - self.horizontalScrollBar().sizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Any wheel scrolls along the row."""
        turn = event.angleDelta() if event.pixelDelta().isNull() else event.pixelDelta()
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() - (turn.x() or turn.y()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        chips = chip_rect(QRect(0, 0, self.viewport().width(), self.rowHeight(0)))
        with painting(self.viewport()) as painter:
            if not self.chips.swatches:
                hint = "Add the result with +, drop a palette file here, or paste a list of colors."
                paint_text(painter, chips.adjusted(GAP, 0, 0, 0), hint, tone("muted"))
            if self.drop_place is not None:
                x = max(self.drop_place * self._pitch() - self.horizontalOffset(), 1)
                fill(painter, QRect(x - 1, RING, 2, chips.height()), tone("focus"), 1)

    def _pitch(self) -> int:
        return self.horizontalHeader().defaultSectionSize()
