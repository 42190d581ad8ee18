"""Input to repaint in the real window, and its memory. Runs as a process of its own."""

import json
import os
import random
import subprocess
import sys
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest

from pragcolor_gui.app import open_window
from pragcolor_gui.ui.application import Application
from tests.speed.measuring import ROOT, Row, home_at, mebibytes, seconds
from tests.ui.user import sidebar

FRAMES = 500
EDITS = 10_000


def measure(desktop):
    with TemporaryDirectory() as home:
        environment = {**home_at(home, desktop.environment), "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, "-m", __name__]
        output = subprocess.check_output(command, env=environment, cwd=ROOT)
    yield from (Row(*json.loads(line)) for line in output.splitlines())


class User:
    """Each action is one input event, and returns when all that it caused is on the screen."""

    def __init__(self):
        self.app = Application([])
        self.window = open_window()
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        QTest.qWait(1000)
        self.seeded = random.Random(0)

    def drag(self, widget, moves):
        """Each move goes to a new place, so that no frame is a repeat."""
        QTest.mousePress(widget, Qt.MouseButton.LeftButton)
        for _ in range(moves):
            to = QPoint(
                self.seeded.randrange(widget.width()), self.seeded.randrange(widget.height())
            )
            yield self._frame(QTest.mouseMove, widget, to)
        QTest.mouseRelease(widget, Qt.MouseButton.LeftButton)

    def type_words(self, keys):
        field, words = (
            self.window.workspace.phrase,
            self.window.document.engine.words(),
        )
        while keys > 0:
            field.take_focus()
            word = self.seeded.choice([word for word in words[:2000] if word.isascii()])
            if self.seeded.random() < 0.2:
                word = word[1] + word[0] + word[2:]  # a typo, which costs a search
            for letter in word:
                yield self._frame(QTest.keyClick, field, letter)
            QTest.keyClick(field, Qt.Key.Key_Return)
            keys -= len(word)

    def edit(self, count):
        """Short drags and words, so that most of the edits leave something to undo."""
        done = 0
        while done < count:
            for widget in (sidebar(self.window).plane, self.window.workspace.tuning.lam):
                done += len(list(self.drag(widget, 5)))
            done += len(list(self.type_words(1)))

    def _frame(self, send, *arguments):
        elapsed = seconds(lambda: (send(*arguments), self.app.sync()))
        self.app.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the event loop would
        return elapsed


def rows():
    user = User()
    window = user.window
    for what, frames, target in (
        ("Picker drag", user.drag(sidebar(window).plane, FRAMES), 8),
        ("λ drag", user.drag(window.workspace.tuning.lam, FRAMES), 8),
        ("Strength drag", user.drag(window.workspace.tuning.strength, FRAMES), 8),
        ("Autocomplete keystroke", user.type_words(FRAMES), 16),
    ):
        steps = window.document.undo_stack.index()
        median, worst = np.percentile(list(frames), [50, 99]) * 1000
        assert window.document.undo_stack.index() > steps, f"{what} changed nothing"
        yield Row(f"{what}, 99th percentile", worst, target, "ms", f"median {median:.1f} ms")

    before = mebibytes(os.getpid(), "VmRSS")
    user.edit(EDITS)
    after = mebibytes(os.getpid(), "VmRSS")
    yield Row(f"Memory after {EDITS:,} edits", after, 220, "MiB")
    yield Row(
        "Memory, growth over those edits", after / before, 1.05, "×", f"from {before:.0f} MiB"
    )
    window.close()


if __name__ == "__main__":
    for row in rows():
        print(json.dumps(row))
