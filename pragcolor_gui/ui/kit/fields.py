"""Text fields, for words and for numbers."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from pragcolor_gui.ui.kit.keys import arrow, stride
from pragcolor_gui.ui.kit.layout import text_size
from pragcolor_gui.ui.kit.painting import LEFT, paint_text, painting
from pragcolor_gui.ui.kit.theme import TIGHT, tone

_Keys = QKeySequence.StandardKey
# On Linux a text field takes Ctrl with these for line editing, and the menus' commands never run.
_MENU_KEYS = (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K)


class TextField(QLineEdit):
    """Leaves undo to the window, and Copy too while nothing is selected."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAcceptDrops(False)

    def leaves_to_window(self, key: QKeyEvent) -> bool:
        if key.modifiers() == Qt.KeyboardModifier.ControlModifier and key.key() in _MENU_KEYS:
            return True
        copies_nothing = key.matches(_Keys.Copy) and not self.hasSelectedText()
        return copies_nothing or key.matches(_Keys.Undo) or key.matches(_Keys.Redo)

    def event(self, event: QEvent) -> bool:
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and self.leaves_to_window(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # With nothing to undo the shortcut is off, and the key arrives here after all.
        if not self.leaves_to_window(event):
            super().keyPressEvent(event)

    def take_focus(self) -> None:
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.selectAll()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor


class NumberField(TextField):
    """A number with its letter. The up and down keys step it, ten times as far with Shift."""

    entered = Signal(float)

    def __init__(self, settle: Callable[[], None]) -> None:
        super().__init__("")
        self._settle = settle
        self._value, self._decimals = 0.0, 0
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setTextMargins(text_size("H", "caption").width(), 0, 0, 0)
        self.editingFinished.connect(self._enter)

    def show_value(self, name: str, value: float, decimals: int) -> None:
        self._value, self._decimals = value, decimals
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.setToolTip(name)
        self.setText(f"{value:.{decimals}f}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := arrow(event)[1]:
            step = 10**-self._decimals * stride(event)
            self.entered.emit(round(self._value, self._decimals) + direction * step)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._settle()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            letter = self.rect().adjusted(TIGHT + 3, 0, 0, 0)
            paint_text(painter, letter, self.accessibleName()[:1], tone("muted"), "caption", LEFT)

    def _enter(self) -> None:
        if self.isModified():
            text = self.text().strip(" %°").replace(",", ".")
            if re.fullmatch(r"-?\d{0,6}\.?\d+", text, re.ASCII):
                self.entered.emit(float(text))
                self._settle()
            self.show_value(self.accessibleName(), self._value, self._decimals)
