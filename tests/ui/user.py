"""Keys and clicks, sent to the window as a whole so that Qt routes them as it would a person's."""

import time

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QWidget

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def sidebar(window):
    return window.views["Color"].sidebar.content


def press_button(box, text):
    next(each for each in box.buttons() if each.text() == text).click()


class User:
    def __init__(self, window):
        self.window = window

    def press(self, *chords):
        for chord in chords:
            QTest.keySequence(self._keyboard_window(), QKeySequence(chord))
            QApplication.processEvents()

    def type(self, text):
        for character in text:
            QTest.keyClick(self._keyboard_window(), character)
        QApplication.processEvents()

    def set_color(self, text):
        self.press("Ctrl+L")
        self.type(text)
        self.press("Return")

    def say(self, phrase):
        self.press("Ctrl+K")
        self.type(phrase)
        self.press("Return")

    def hover(self, widget, point=None):
        QTest.mouseMove(*self._place(widget, point))
        QApplication.processEvents()

    def click(self, widget, point=None, keys=NO_KEYS):
        handle, at = self._place(widget, point)
        QTest.mouseClick(handle, LEFT, keys, at)
        QApplication.processEvents()

    def double_click(self, widget, point=None):
        handle, at = self._place(widget, point)
        QTest.mouseDClick(handle, LEFT, NO_KEYS, at)
        QApplication.processEvents()

    def drag(self, widget, *points):
        handle, at = self._place(widget, points[0])
        QTest.mousePress(handle, LEFT, NO_KEYS, at)
        for point in points[1:]:
            self.hover(widget, point)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, self._place(widget, points[-1])[1])
        QApplication.processEvents()

    def drop(self, mime, widget=None):
        """Returns the action that the source is told of."""
        handle, at = self._place(widget or self.window.workspace.tuning, None)
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        shift = Qt.KeyboardModifier.ShiftModifier  # proposes a move
        QApplication.sendEvent(handle, QDragEnterEvent(at, actions, mime, LEFT, shift))
        drop = QDropEvent(QPointF(at), actions, mime, LEFT, shift)
        QApplication.sendEvent(handle, drop)
        QApplication.processEvents()
        return drop.dropAction()

    def drop_file(self, path):
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(str(path))])
        self.drop(mime)
        self.finish_jobs()

    def choose(self, label):
        """A command in the menus."""
        menus = self.window.menuBar().findChildren(QMenu)
        menus[0].aboutToShow.emit()
        actions = (action for menu in menus for action in menu.actions())
        next(each for each in actions if each.text().replace("&", "") == label).trigger()
        QApplication.processEvents()

    def finish_jobs(self):
        """Wait until what runs in the background is on the screen."""
        deadline = time.monotonic() + 30
        QApplication.processEvents()
        while self.window.document.jobs.busy:
            assert time.monotonic() < deadline
            time.sleep(0.002)
            QApplication.processEvents()
        QApplication.processEvents()

    def controls(self):
        """Whatever can be seen and can take the keyboard."""
        return [
            widget
            for widget in self.window.findChildren(QWidget)
            if widget.isVisible()
            and widget.window() is self.window
            and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not widget.focusProxy()
        ]

    def _keyboard_window(self):
        return (QApplication.activeModalWidget() or self.window).windowHandle()

    def _place(self, widget, point):
        top = widget.window()
        return top.windowHandle(), widget.mapTo(
            top, widget.rect().center() if point is None else point
        )
