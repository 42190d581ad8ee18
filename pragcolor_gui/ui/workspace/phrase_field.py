"""The field where the user says what to make of the subject."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence

from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.transfer import color_in
from pragcolor_gui.ui.kit.fields import TextField
from pragcolor_gui.ui.kit.keys import ENTER_KEYS, arrow
from pragcolor_gui.ui.kit.theme import font

if TYPE_CHECKING:
    from pragcolor_gui.ui.workspace.completions import CompletionList

_PAUSE_MS = 700
_EXAMPLES = {
    "Color": "e.g. too loud, like wet sand",
    "Palette": "e.g. more autumnal",
    "Picture": "e.g. like a faded postcard",
}
_WORDS = re.compile(r"\s*(?![\da-f]{6}|[-\w]+\s*[(:]|0x)(\d+%\s*)?[a-z].*\s*", re.I)  # on one line
_COLOR_CODE = re.compile(r"[#(]|\n\S|\d[\s,]+\d|\b(?=[a-f]*\d)[0-9a-f]{6}", re.I)


class PhraseField(TextField):
    """Every keystroke edits the document. A half-typed word previews its best completion."""

    def __init__(self, document: Document, build_list: "Callable[[], CompletionList]") -> None:
        super().__init__("Make it")
        self._document = document
        self._build_list = build_list
        self._is_typing = False
        self.setObjectName("phrase")
        self.setFont(font("phrase"))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: document.preview(None))
        self.textEdited.connect(self._type)
        document.changed.connect(self._refresh)
        document.view_changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def list(self) -> "CompletionList":
        """Built on first use, since Qt's item views take a while to start."""
        completions = self._build_list()
        completions.entered.connect(self._point_at)
        completions.clicked.connect(self._accept)
        return completions

    def leaves_to_window(self, key: QKeyEvent) -> bool:
        """A pasted color, image or file is not meant as a phrase."""
        if key.matches(QKeySequence.StandardKey.Paste):
            mime = QGuiApplication.clipboard().mimeData()
            if not (mime and mime.hasText()) or mime.hasUrls():
                return True
            text = mime.text()[:1000]
            if not (_COLOR_CODE.search(text) or color_in(mime)):
                return False
            # "red" is a color too, and "closer to #1a73e8" holds a code.
            return not (_WORDS.fullmatch(text) and self._document.engine.can_read(text))
        return super().leaves_to_window(key)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab completes the word, if there is anything to complete, before it moves on."""
        if forward and self.list.isVisible() and self.list.can_complete(self.text()):
            self.list.step(0)
            self._accept()
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if up := arrow(event)[1]:
            self._offer() if self.list.isHidden() else self.list.step(-up)
            self._document.preview(self.list.current())
        elif event.key() in ENTER_KEYS:
            self._accept()
        elif event.key() == Qt.Key.Key_Escape and not self.list.isHidden():
            self._close()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self.finish()
        else:
            self._close()

    def finish(self) -> None:
        """On a click elsewhere. If that is on a previewed swatch, it must find it still there."""
        if self._document.outcome.problem:
            self._accept()
        else:
            self._close()

    def _type(self, text: str) -> None:
        self._offer()
        preview, shown = self.list.current(), self._document.shown
        is_pasted = len(text) > len(self._document.state.phrase) + 1
        self._pause.stop()
        if not (preview or is_pasted or self._document.engine.can_read(text)) and text.strip():
            # A word on its way is no mistake yet, so the last result stays until a pause.
            preview = shown.state.phrase if shown.reading else None
            if not self._document.engine.is_grammar(text.lower().split()[-1]):
                self._pause.start()
        self._is_typing = True
        self._document.type_phrase(text, preview)
        self._is_typing = False

    def _offer(self) -> None:
        at_end = self.cursorPosition() == len(self.text())
        self.list.offer(self.text() if at_end else "")

    def _point_at(self, index: QModelIndex) -> None:
        self.list.setCurrentIndex(index)
        self._document.preview(self.list.current())

    def _accept(self) -> None:
        if phrase := self.list.current():
            self._document.type_phrase(phrase)
        self._close()

    def _close(self) -> None:
        self.list.hide()
        self._pause.stop()
        self._document.end_gesture()
        self._document.preview(None)

    def _refresh(self) -> None:
        self.setPlaceholderText(_EXAMPLES[self._document.view])
        if not self._is_typing:
            if "list" in vars(self):
                self.list.hide()
            if self.text() != self._document.state.phrase:
                self.setText(self._document.state.phrase)
