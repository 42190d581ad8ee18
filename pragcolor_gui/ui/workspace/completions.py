"""The list that drops from the phrase field: each completion with its result."""

from PySide6.QtCore import QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pragcolor_gui.engine import Completion
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.items import Index
from pragcolor_gui.ui.kit.layout import line_height, text_size
from pragcolor_gui.ui.kit.painting import RIGHT, fill, paint_preview, paint_text
from pragcolor_gui.ui.kit.theme import GAP, TIGHT, tone
from pragcolor_gui.ui.previews import Previews
from pragcolor_gui.ui.views import Views

_CHIP_WIDTH = 44
_MOST_ROWS = 6  # More would cover the first alternatives.


class CompletionList(QListView):
    """Lies over the window, and never takes the keyboard from the field."""

    def __init__(self, document: Document, views: Views, above: QWidget) -> None:
        """It opens under the widget `above`, which it thus leaves in sight."""
        super().__init__(above.parentWidget())
        self._above = above
        self.setObjectName("completions")
        self.setAccessibleName("Completions")
        self._document = document
        self.completions: list[Completion] = []
        self.previews = Previews(document, views, self)
        self.previews.changed.connect(self.viewport().update)
        self._spellings = QStringListModel(self)
        self.setModel(self._spellings)
        self.setItemDelegate(_Row(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def offer(self, text: str) -> None:
        """List the completions of a phrase, or hide if it has none."""
        engine = self._document.engine
        self.completions = engine.complete(text, _MOST_ROWS)
        if [completion.phrase for completion in self.completions] == [text]:
            self.completions = []  # It would add nothing, and cover the result.
        self.previews.want([completion.phrase for completion in self.completions])
        self._spellings.setStringList([completion.spelling for completion in self.completions])
        if self.completions and not (self.can_complete(text) and self._stands_alone(text)):
            self.step(0)
        height = len(self.completions) * _row_height() + 2 * self.frameWidth()
        corner = self._above.geometry().bottomLeft()
        self.setGeometry(corner.x(), corner.y() + TIGHT, text_size("m" * 26).width(), height)
        self.setVisible(bool(self.completions))
        self.raise_()

    def _stands_alone(self, text: str) -> bool:
        """Enter finishes "a bit war", but leaves "an old map" alone, though "maple" is offered."""
        engine = self._document.engine
        if not engine.can_read(text):
            return False
        word = engine.read(text).last_word
        return not word or word.meaning.text != text.lower().split()[-1]

    def current(self) -> str | None:
        """The highlighted phrase, if the list is open and has one."""
        at = self.currentIndex().row()
        return None if self.isHidden() or at < 0 else self.completions[at].phrase

    def can_complete(self, text: str) -> bool:
        return self.completions[max(self.currentIndex().row(), 0)].phrase != text

    def step(self, rows: int) -> None:
        """With nothing highlighted, up goes to the last row, and anything else to the first."""
        at = self.currentIndex().row()
        at = at + rows if at >= 0 else min(rows, 0)
        self.setCurrentIndex(self._spellings.index(at % len(self.completions)))

    def hideEvent(self, event: QHideEvent) -> None:
        self.previews.want(())


def _row_height() -> int:
    return line_height() + GAP + 2


class _Row(QStyledItemDelegate):
    def __init__(self, view: CompletionList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _row_height())

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: Index,
    ) -> None:
        view, rect = self._view, QRect(option.rect)
        completion = view.completions[index.row()]
        is_current = index == view.currentIndex()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_current:
            fill(painter, rect, tone("hover"), TIGHT)
        chip = rect.adjusted(TIGHT, TIGHT, 0, -TIGHT)
        chip.setWidth(_CHIP_WIDTH)
        paint_preview(painter, chip, view.previews.get(completion.phrase), TIGHT)
        text = rect.adjusted(TIGHT + _CHIP_WIDTH + GAP, 0, -GAP, 0)
        paint_text(
            painter, text, completion.spelling, tone("text"), "strong" if is_current else "body"
        )
        paint_text(painter, text, completion.kind, tone("muted"), "caption", RIGHT)
