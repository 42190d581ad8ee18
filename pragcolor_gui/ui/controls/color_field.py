"""A text field for a color."""

import re
from contextlib import suppress

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPaintEvent

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.transfer import ColorDrops
from pragcolor_gui.ui.kit.fields import TextField
from pragcolor_gui.ui.kit.painting import outline, painting
from pragcolor_gui.ui.kit.theme import RADIUS, tone

_Keys = QKeySequence.StandardKey
# Text that needs no Enter: it takes effect when the typing pauses.
_FINISHED_COLOR = re.compile(r"\s*#?([0-9a-f]{2}){3,4}\s*|.*\)[\s;]*", re.I)
_PAUSE_MS = 300


class ColorField(TextField):
    """Shows a color, and takes one in any form, typed or dropped."""

    entered = Signal(object)  # a Color

    def __init__(self, document: Document, name: str) -> None:
        super().__init__(name)
        self._document = document
        self._color: Color | None = None
        self._is_typing = False
        self._is_wrong = False
        ColorDrops(self, self.entered.emit)
        self.setPlaceholderText("Hex, CSS or a name")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._enter_if_finished)
        self.textEdited.connect(self._type)
        self.returnPressed.connect(self._enter)

    def show_color(self, color: Color) -> None:
        if color != self._color:
            self._color = color
            if not self._is_typing:
                self._revert()

    def leaves_to_window(self, key: QKeyEvent) -> bool:
        """Text that is not entered yet is the first thing to undo."""
        return super().leaves_to_window(key) and not (self.isModified() and key.matches(_Keys.Undo))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self._revert()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            if self.isModified():
                self._enter()
            self._revert()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._is_wrong:
            with painting(self) as painter:
                outline(painter, self.rect(), tone("problem"), RADIUS, 2)

    def _type(self) -> None:
        self._is_wrong = False
        self._pause.start()

    def _enter_if_finished(self) -> None:
        if self.isModified() and _FINISHED_COLOR.fullmatch(self.text()):
            self._is_typing = True
            with suppress(PragColorError):  # Enter will explain, if the text stays wrong.
                self.entered.emit(parse_color(self.text()).rounded())
                self.setModified(False)
            self._is_typing = False

    def _enter(self) -> None:
        try:
            if self.text().strip():
                self.entered.emit(parse_color(self.text()).rounded())
        except PragColorError as error:
            self._is_wrong = True
            self._document.notify(str(error))
        else:
            self._revert()
        self.selectAll()
        self.update()

    def _revert(self) -> None:
        self._is_wrong = False
        self.setText(format_css(self._color) if self._color else "")
        self.setCursorPosition(0)
