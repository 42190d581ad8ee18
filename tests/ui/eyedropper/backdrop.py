"""A program for test_overlay.py: cover the display so that a pixel's color spells its position.

Run with "pick", it is the eyedropper's side instead, and prints what happens a line at a time.
"""

import sys

import numpy as np
from PySide6.QtCore import QEvent, QObject, QSocketNotifier, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from pragcolor_gui.ui.eyedropper import Eyedropper
from pragcolor_gui.ui.eyedropper.pixel_view import PixelView


def say(*words):
    print(*words, flush=True)


class Backdrop(QLabel):
    def __init__(self, width, height):
        super().__init__()
        y, x = np.mgrid[:height, :width].astype(np.uint32)
        pixels = 0xFF000000 | x << 12 | y
        image = QImage(pixels, width, height, QImage.Format.Format_RGB32).copy()
        self.setPixmap(QPixmap.fromImage(image))
        self.setWindowFlags(Qt.WindowType.BypassWindowManagerHint)
        self.setGeometry(0, 0, width, height)

    def paintEvent(self, event):
        super().paintEvent(event)
        QTimer.singleShot(0, lambda: (app.sync(), say("ready")))


class Watcher(QObject):
    """Says when the screens become covered, and when they are free again."""

    covered = False

    def eventFilter(self, watched, event):
        if isinstance(watched, PixelView) and event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            QTimer.singleShot(0, self.look)
        return False

    def look(self):
        overlays = [w for w in app.topLevelWidgets() if isinstance(w, PixelView) and w.isVisible()]
        if bool(overlays) != self.covered:
            self.covered = bool(overlays)
            app.sync()
            say("covered", len(overlays))


app = QApplication([])
app.setQuitOnLastWindowClosed(False)
if sys.argv[1] == "pick":
    window, watcher = QWidget(), Watcher()
    app.installEventFilter(watcher)
    eyedropper = Eyedropper(window)
    eyedropper.picked.connect(lambda color: say("picked", *divmod(int(color.hex[1:], 16), 4096)))
    eyedropper.failed.connect(lambda message: say("failed", message))
    requests = QSocketNotifier(0, QSocketNotifier.Type.Read)
    requests.activated.connect(lambda: eyedropper.pick() if sys.stdin.readline() else app.quit())
else:
    window = Backdrop(*map(int, sys.argv[1].split("x")))
    window.show()
app.exec()
