"""The progress of a task, once it has taken a while, with a way to cancel it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from pragcolor_gui.state.jobs import Jobs
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import Text, row, text_size
from pragcolor_gui.ui.kit.painting import fill, outline, painting
from pragcolor_gui.ui.kit.theme import CORNER, GAP, PAD, tone

_PATIENCE_MS, _TICK_MS = 400, 100


class TaskProgress(QWidget):
    shown = Signal()

    def __init__(self, jobs: Jobs, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self._jobs = jobs
        self.label = Text("", shade="text")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedSize(120, 6)
        self.cancel = Button("Cancel", self._cancel)
        self.setLayout(row(self.label, self._bar, self.cancel, margins=(PAD, GAP, GAP, GAP)))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        jobs.tasks_changed.connect(self._follow)

    def _cancel(self) -> None:
        for task in self._jobs.tasks:
            task.canceled = True

    def _follow(self) -> None:
        if not self._jobs.tasks:
            self._timer.stop()
            self._bar.setMaximum(100)
            self.hide()
        elif not self._timer.isActive():
            self._timer.start(_PATIENCE_MS)

    def _refresh(self) -> None:
        task = self._jobs.tasks[0]
        self.label.set_text("Canceling" if task.canceled else task.name)
        self.label.setFixedWidth(text_size(self.label.text()).width())
        self._bar.setAccessibleName(task.name)
        self._bar.setMaximum(0 if task.share is None else 100)  # Qt animates one with no maximum.
        self._bar.setValue(round(100 * (task.share or 0)))
        self.adjustSize()
        self.show()
        self.raise_()
        self.shown.emit()
        self._timer.start(_TICK_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill(painter, self.rect(), tone("field"), CORNER)
            outline(painter, self.rect(), tone("disabled"), CORNER)
