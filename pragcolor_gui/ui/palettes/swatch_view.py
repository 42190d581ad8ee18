"""What the strip and the board share: selecting, locking, and dragging in, out and along."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QMimeData, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame

from pragcolor_gui.ui.controls.transfer import accept_as_copy
from pragcolor_gui.ui.palettes.chips import ChipModel, lock_rect

if TYPE_CHECKING:
    _View = QAbstractItemView
else:
    _View = object  # A class can have only one Qt base, and each subclass brings its own.


class SwatchView(_View):
    """It only shows swatches. What the user does to them is signaled, for others to carry out."""

    lock_clicked = Signal(int)
    drag_started = Signal()
    dropped = Signal(QMimeData, int)  # from elsewhere, at a place between swatches
    dragged_along = Signal(int)  # the selection, to a place between swatches

    chips: ChipModel
    drop_place: int | None = None

    def set_up(self, chips: ChipModel) -> None:
        self.chips = chips
        self.setModel(chips)
        self.setAccessibleName("Palette swatches")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(
            "QAbstractItemView "
            "{ background: transparent; selection-background-color: transparent; }"
        )
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setDragDropMode(self.DragDropMode.DragDrop)
        chips.changing.connect(self._stop_renaming)

    def chip(self, at: int) -> QRect:
        """Where a swatch's color is painted."""
        raise NotImplementedError

    def place_at(self, point: QPoint) -> int:
        """The nearest place between swatches."""
        raise NotImplementedError

    def scroll_toward(self, point: QPoint) -> None:
        """While something is dragged near an edge."""
        raise NotImplementedError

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

    def take_focus(self) -> None:
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
        if self.chips.swatches and not self.selected():
            self.select(0)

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
        self.scroll_toward(event.position().toPoint())
        self._mark_drop(self.place_at(event.position().toPoint()))
        accept_as_copy(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._mark_drop(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self._mark_drop(None)
        place = self.place_at(event.position().toPoint())
        if event.source() is self:
            self.dragged_along.emit(place)
        else:
            self.dropped.emit(event.mimeData(), place)
        accept_as_copy(event)

    def _stop_renaming(self) -> None:
        """A name being typed would otherwise land on whichever swatch is then in its place."""
        if editor := self.indexWidget(self.currentIndex()):
            self.closeEditor(editor, self.itemDelegate().EndEditHint.NoHint)

    def _click_lock(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        index = self.indexAt(point)
        hit = index.isValid() and event.button() == Qt.MouseButton.LeftButton
        if hit and lock_rect(self.chip(index.column())).contains(point):
            self.lock_clicked.emit(index.column())
            return True
        return False

    def _mark_drop(self, place: int | None) -> None:
        self.drop_place = place
        self.viewport().update()
