"""Messages that float over the window, without getting in the way."""

from PySide6 import QtGui
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import paragraph, row, text_size
from pragcolor_gui.ui.kit.painting import fill, outline, painting
from pragcolor_gui.ui.kit.theme import CORNER, GAP, PAD, tone

_WIDEST = 620
_MOST_PROBLEMS = 3
_LONGEST = 600  # characters
_SHORTEST_MS, _MS_A_CHARACTER = 1200, 50


class Notice(QWidget):
    """A passing notice goes by itself, and lets clicks through. A problem waits to be closed."""

    def __init__(self, parent: QWidget, is_problem: bool) -> None:
        super().__init__(parent)
        self._is_problem = is_problem
        self.label = paragraph(shade="text" if is_problem else "panel")
        self.close_button = Button("", self.hide, "close", "Dismiss")
        self.setLayout(row((self.label, 1), self.close_button, margins=(PAD, GAP, PAD, GAP)))
        self.close_button.setVisible(is_problem)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not is_problem)
        if is_problem:
            self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.hide()

    def show_messages(self, messages: list[str]) -> None:
        self.label.setText("\n\n".join(messages))
        beside = 2 * PAD + (self.close_button.sizeHint().width() + GAP) * self._is_problem
        width = min(max(text_size(text).width() for text in messages) + beside + 2, _WIDEST)
        self.resize(width, self.heightForWidth(width))
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill(painter, self.rect(), tone("field" if self._is_problem else "text"), CORNER)
            if self._is_problem:
                outline(painter, self.rect(), tone("problem"), CORNER, 1.5)


class Notices(QObject):
    """Shows notices at the foot of `area`, above any `others` that float there."""

    def __init__(self, area: QWidget, *others: QWidget) -> None:
        super().__init__(area)
        self._area, self._others = area, others
        self._problems: list[str] = []
        self.passing, self.problem = Notice(area, False), Notice(area, True)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.passing.hide)

    def dismiss(self) -> None:
        self.passing.hide()
        self.problem.hide()

    def show(self, message: str, is_problem: bool) -> None:
        message = message if len(message) <= _LONGEST else f"{message[:_LONGEST]}…"
        if not is_problem:
            self.passing.show_messages([message])
            self._timer.start(_SHORTEST_MS + _MS_A_CHARACTER * len(message))
        else:
            earlier = [] if self.problem.isHidden() else self._problems
            if message in earlier:
                return
            self._problems = [*earlier, message][-_MOST_PROBLEMS:]
            self.problem.show_messages(self._problems)
        QtGui.QAccessible.updateAccessibility(
            QtGui.QAccessibleAnnouncementEvent(self._area, message)
        )
        self.place()

    def place(self) -> None:
        bottom = self._area.height() - PAD
        for notice in (*self._others, self.problem, self.passing):
            if not notice.isHidden():
                notice.move((self._area.width() - notice.width()) // 2, bottom - notice.height())
                bottom = notice.y() - GAP
