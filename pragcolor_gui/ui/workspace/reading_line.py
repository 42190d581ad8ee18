"""Under the phrase: how it was read, and the words around its last one."""

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.swatches import WordChip
from pragcolor_gui.ui.kit.layout import Text, plain_tip, text_size
from pragcolor_gui.ui.kit.painting import CENTER, fill, paint_text, painting
from pragcolor_gui.ui.kit.theme import GAP, PAD, TIGHT, tone

_SIMILAR = 4
_PAUSE_MS = 50
_TITLE = "Read as"


class Chips(QWidget):
    """One for each thing that the phrase asks for. Short of room, they all shrink."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: tuple[str, ...] = ()

    def show_labels(self, labels: tuple[str, ...]) -> None:
        if labels != self.labels:
            self.labels = labels
            self.setAccessibleName(f"{_TITLE}: {', '.join(labels)}")
            self.setToolTip(plain_tip(self.accessibleName()))
            self.update()

    def _widths(self) -> list[int]:
        return [text_size(label, "heading").width() + 2 * GAP + TIGHT for label in self.labels]

    def sizeHint(self) -> QSize:
        return QSize(text_size(_TITLE).width() + GAP + sum(self._widths()), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        left, widths = text_size(_TITLE).width() + GAP, self._widths()
        scale = min((self.width() - left) / max(sum(widths), 1), 1)
        with painting(self) as painter:
            paint_text(painter, self.rect(), _TITLE, tone("muted"))
            for label, width in zip(self.labels, widths, strict=True):
                chip = QRect(left, 1, int(width * scale) - TIGHT, self.height() - 2)
                fill(painter, chip, tone("selection"), chip.height() / 2)
                text = chip.adjusted(TIGHT, 0, -TIGHT, 0)
                paint_text(painter, text, label, tone("text"), "heading", CENTER)
                left += chip.width() + TIGHT


class ReadingLine(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.chips, self.source = Chips(), Text("", "caption")
        self.opposite = WordChip(document)
        self.similar = [WordChip(document) for _ in range(_SIMILAR)]
        self._similar_label, self._opposite_label = Text("Similar"), Text("Opposite")
        self._parts = [
            self.chips,
            self.source,
            self._similar_label,
            *self.similar,
            self._opposite_label,
            self.opposite,
        ]
        for part in self._parts:
            part.setParent(self)
        self._in_use: list[WordChip] = []
        self._wording: object = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._refresh)
        document.shown_changed.connect(self._follow)
        document.view_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _follow(self) -> None:
        """A drag changes only the words' small dots, and they can wait for it to pause."""
        state = self._document.shown.state
        if self._wording == (wording := (state.phrase, state.model)):
            self._pause.start()
        else:
            self._wording = wording
            self._refresh()

    def _refresh(self) -> None:
        document = self._document
        # A chip that previews itself must not be replaced by its own neighbors.
        is_own_preview = any(
            chip.phrase == document.shown.state.phrase and (chip.underMouse() or chip.hasFocus())
            for chip in self._in_use
        )
        shown = document.outcome if is_own_preview else document.shown
        self.chips.show_labels(shown.reading.labels if shown.reading else ())
        related = document.engine.related(shown.state.phrase) if shown.reading else None
        self.source.set_text(f"“{related.word}”: {related.source}" if related else "")
        offers = dict(zip(self.similar, related.similar, strict=False)) if related else {}
        if related and related.opposite:
            offers[self.opposite] = related.opposite
        colors = document.results(phrase for _, phrase in offers.values())
        self._in_use = [chip for chip, (_, phrase) in offers.items() if phrase in colors]
        for chip in self._in_use:
            word, phrase = offers[chip]
            chip.show_word(word, phrase, colors[phrase])
        self._arrange()

    def _arrange(self) -> None:
        """By hand, because what does not fit is left out: similar words first, the chips never."""
        widths = {part: part.sizeHint().width() + 2 for part in self._parts}
        widths[self.source] = text_size(self.source.text(), "caption").width() + PAD
        widths[self.chips] = min(widths[self.chips] + TIGHT, self.width())
        similar: list[QWidget] = [chip for chip in self._in_use if chip is not self.opposite]
        groups: list[list[QWidget]] = [
            [self.chips] if self.chips.labels else [],
            [self.source] if self.source.text() else [],
            [self._similar_label, *similar[:1]] if similar else [],
            [self._opposite_label, self.opposite] if self.opposite in self._in_use else [],
        ]
        groups += [[chip] for chip in similar[1:]]
        widths[self._opposite_label] += GAP
        shown, room = [], self.width()
        for group in groups:
            if (room := room - sum(widths[part] for part in group)) >= 0:
                shown += group
        left = 0
        for part in self._parts:
            part.setVisible(part in shown)
            if part in shown:
                indent = GAP if part is self._opposite_label else 0
                part.setGeometry(left + indent, 0, widths[part] - indent, self.height())
                left += widths[part]
