"""The scrolling row of swatches: selecting, scrolling, and dragging in, out and along."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QMimeData, QRect, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QTableView

from pragcolor_gui.palettes.value import Swatch
from pragcolor_gui.ui.controls.transfer import accept_as_copy
from pragcolor_gui.ui.kit.layout import line_height
from pragcolor_gui.ui.kit.painting import RING, fill, paint_text, painting
from pragcolor_gui.ui.kit.theme import GAP, tone
from pragcolor_gui.ui.palettes.chips import ChipDelegate, ChipModel, chip_rect, lock_rect

_CELL_WIDTH = 5  # in lines of text, so that it follows the font


class Strip(QTableView):
    """It only shows swatches. What the user does to them is signaled, for others to carry out."""

    lock_clicked = Signal(int)
    drag_started = Signal()
    dropped = Signal(QMimeData, int)  # from elsewhere, at a place between swatches
    dragged_along = Signal(int)  # the selection, to a place between swatches

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.chips = ChipModel(self)
        self._drop_place: int | None = None
        self.setModel(self.chips)
        self.setItemDelegate(ChipDelegate(self, self.chips))
        self.setAccessibleName("Palette swatches")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(
            "QTableView { background: transparent; selection-background-color: transparent; }"
        )
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.horizontalHeader().hide()
        self.horizontalHeader().setDefaultSectionSize(_CELL_WIDTH * line_height())

    def show_swatches(self, swatches: tuple[Swatch, ...], after: tuple[Swatch, ...]) -> None:
        if swatches is not self.chips.swatches and (
            editor := self.indexWidget(self.currentIndex())
        ):
            # A name being typed would otherwise land on whichever swatch is now in its place.
            self.closeEditor(editor, ChipDelegate.EndEditHint.NoHint)
        self.chips.show(swatches, after)
        self.viewport().update()

    def selected(self) -> set[int]:
        spans = self.selectionModel().selection().toList()
        return {at for span in spans for at in range(span.left(), span.right() + 1)}

    def select(self, first: int, count: int = 1) -> None:
        start, end = self.chips.index(0, first), self.chips.index(0, first + count - 1)
        self.setCurrentIndex(start)
        self.selectionModel().select(
            QItemSelection(start, end), QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self.scrollTo(end)
        self.scrollTo(start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The same height with or without a scroll bar, so that nothing jumps when one appears.
        self.setRowHeight(0, self.height() - self.horizontalScrollBar().sizeHint().height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Any wheel scrolls along the row."""
        turn = event.angleDelta() if event.pixelDelta().isNull() else event.pixelDelta()
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() - (turn.x() or turn.y()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._click_lock(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._click_lock(event):
            super().mouseDoubleClickEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        self.drag_started.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        # Files and images are the window's to open.
        event.setAccepted((mime.hasColor() or mime.hasText()) and not mime.hasUrls())

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        x, bar = round(event.position().x()), self.horizontalScrollBar()
        edge = self.columnWidth(0) // 2
        bar.setValue(bar.value() + GAP * ((x > self.width() - edge) - (x < edge)))
        self._mark_drop(self._place_at(x))
        accept_as_copy(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._mark_drop(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._mark_drop(None)
        place = self._place_at(round(event.position().x()))
        if event.source() is self:
            self.dragged_along.emit(place)
        else:
            self.dropped.emit(event.mimeData(), place)
        accept_as_copy(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        row = QRect(0, 0, self.viewport().width(), self.rowHeight(0))
        chips = chip_rect(row)
        with painting(self.viewport()) as painter:
            if not self.chips.swatches:
                hint = "Add the result with +, drop a palette file here, or paste a list of colors."
                paint_text(painter, chips.adjusted(GAP, 0, 0, 0), hint, tone("muted"))
            if self._drop_place is not None:
                x = max(self._x_of(self._drop_place), 1)
                fill(painter, QRect(x - 1, RING, 2, chips.height()), tone("focus"), 1)

    def _click_lock(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        index = self.indexAt(point)
        padlock = lock_rect(chip_rect(self.visualRect(index)))
        hit = index.isValid() and event.button() == Qt.MouseButton.LeftButton
        if hit and padlock.contains(point):
            self.lock_clicked.emit(index.column())
            return True
        return False

    def _x_of(self, place: int) -> int:
        return place * self.horizontalHeader().defaultSectionSize() - self.horizontalOffset()

    def _place_at(self, x: int) -> int:
        place = round((x + self.horizontalOffset()) / self.horizontalHeader().defaultSectionSize())
        return min(max(place, 0), len(self.chips.swatches))

    def _mark_drop(self, place: int | None) -> None:
        self._drop_place = place
        self.viewport().update()
