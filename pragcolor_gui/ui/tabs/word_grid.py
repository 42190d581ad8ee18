"""Words as a grid of swatches. Only those in sight are previewed."""

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Step, Word
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.transfer import drag_color, is_drag, show_color_menu
from pragcolor_gui.ui.kit.items import Index
from pragcolor_gui.ui.kit.keys import PRESS_KEYS
from pragcolor_gui.ui.kit.layout import line_height, text_size
from pragcolor_gui.ui.kit.painting import (
    BOTTOM_LEFT,
    RING,
    has_keyboard,
    ink,
    paint_preview,
    paint_ring,
    paint_text,
)
from pragcolor_gui.ui.kit.theme import GAP, TIGHT, tone
from pragcolor_gui.ui.previews import Previews
from pragcolor_gui.ui.tabs.words import apply_word, preview_word
from pragcolor_gui.ui.views import Views

# Past these, a larger window gets larger swatches, and a drag has no more to paint.
_MOST_COLUMNS, _MOST_ROWS = 10, 6


class WordGrid(QListView):
    def __init__(self, document: Document, views: Views) -> None:
        super().__init__()
        self.setAccessibleName("Words, each with its preview")
        self._document = document
        self.words: list[Word] = []
        self._phrases: list[str] = []  # one for each word
        self.previews = Previews(document, views, self)
        self._in_phrase: set[str] = set()
        self._columns = 1
        self._pressed_at = QPoint()
        self._spellings = QStringListModel(self)
        self.setModel(self._spellings)
        self.setItemDelegate(_CellSize(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: apply_word(document, self.words[index.row()]))
        self.previews.changed.connect(self.viewport().update)
        self.verticalScrollBar().valueChanged.connect(self._want_previews)
        document.changed.connect(self._mark_phrase)
        document.view_changed.connect(self._size_cells)
        self._mark_phrase()

    def show_words(self, words: list[Word]) -> None:
        self.words = words
        self._phrases = list(map(self._document.engine.phrase_for, words))
        self._spellings.setStringList([word.text for word in words])
        self.scrollToTop()
        self._want_previews()

    def _in_sight(self) -> slice:
        top, height = self.verticalOffset(), max(self.gridSize().height(), 1)
        first, last = top // height, (top + self.viewport().height()) // height
        return slice(first * self._columns, (last + 1) * self._columns)

    def _want_previews(self) -> None:
        self.previews.want(self._phrases[self._in_sight()] if self.isVisible() else ())

    def _mark_phrase(self) -> None:
        reading = self._document.outcome.reading
        steps = reading.steps if reading else ()
        if self._in_phrase != (words := {s.meaning.text for s in steps if isinstance(s, Step)}):
            self._in_phrase = words
            self.viewport().update()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._want_previews()

    def hideEvent(self, event: QHideEvent) -> None:
        self.previews.want(())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 3 * line_height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_cells()
        super().resizeEvent(event)

    def _size_cells(self) -> None:
        room = self.viewport().size() - QSize(1, 0)
        fitting = room.width() // (text_size("terracotta").width() + 4 * GAP)
        self._columns = min(max(fitting, 1), _MOST_COLUMNS)
        lines = 3 if self._document.view == "Color" else 4  # A thumbnail has its word beneath.
        height = max(lines * line_height() + TIGHT, room.height() // _MOST_ROWS)
        self.setGridSize(QSize(room.width() // self._columns, height))
        self._want_previews()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(line_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """In one go, which takes far less time than a delegate's call for each cell."""
        width, height = self.gridSize().width(), self.gridSize().height()
        top, columns, in_sight = self.verticalOffset(), self._columns, self._in_sight()
        focused = self.currentIndex().row() if has_keyboard(self) else -1
        with QPainter(self.viewport()) as painter:
            for at, word in enumerate(self.words[in_sight], start=in_sight.start):
                x, y = at % columns * width + RING, at // columns * height - top + RING
                face = QRect(x, y, width - 2 * RING, height - 2 * RING)
                preview = self.previews.get(self._phrases[at])
                if isinstance(preview, Color):
                    label, shade = face.adjusted(GAP, 0, -TIGHT, -TIGHT - 1), ink(preview)
                else:
                    label, shade = face.adjusted(2, 0, 0, 0), tone("text")
                    face.adjust(0, 0, 0, -line_height() - 2)
                paint_preview(painter, face, preview)
                paint_text(painter, label, word.text, shade, align=BOTTOM_LEFT)
                if at == focused or word.text in self._in_phrase:
                    paint_ring(painter, face, at == focused)

    def _word(self, index: QModelIndex) -> Word | None:
        return self.words[index.row()] if index.isValid() else None

    def _color(self, index: QModelIndex) -> Color | None:
        preview = self.previews.get(self._phrases[index.row()]) if index.isValid() else None
        return preview if isinstance(preview, Color) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if is_drag(event, self._pressed_at) and (
            color := self._color(self.indexAt(self._pressed_at))
        ):
            drag_color(self, self._document, color)
        else:
            preview_word(self._document, self._word(self.indexAt(event.position().toPoint())))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._color(self.indexAt(event.position().toPoint())):
            self._document.continue_from_result()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if color := self._color(self.indexAt(event.pos()) if by_mouse else self.currentIndex()):
            show_color_menu(self, self._document, color, event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._document.preview(None)
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        word = self._word(self.currentIndex())
        if word and event.key() in PRESS_KEYS:
            apply_word(self._document, word)
        else:
            super().keyPressEvent(event)
            preview_word(self._document, self._word(self.currentIndex()))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._document.preview(None)


class _CellSize(QStyledItemDelegate):
    """Makes each item fill its cell, so that no click falls between two."""

    def __init__(self, grid: WordGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()
