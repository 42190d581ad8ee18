"""Seeded random use of the whole window. pytest-qt fails the test if any exception escapes.

For a longer run, set PRAGCOLOR_RANDOM_ACTIONS=2000, and PRAGCOLOR_RANDOM_SEEDS="4 5" for others.
"""

import os
import random

import pytest
from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtGui import QContextMenuEvent, QDrag
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QFileDialog,
    QInputDialog,
    QMessageBox,
    QToolButton,
)

from pragcolor_gui.state.document import UNDO_LIMIT
from tests.ui.user import sidebar

ACTIONS = int(os.environ.get("PRAGCOLOR_RANDOM_ACTIONS", 150))
SEEDS = [int(seed) for seed in os.environ.get("PRAGCOLOR_RANDOM_SEEDS", "1 2 3").split()]

PHRASES = [
    "dusty",
    "dar",
    "very pale, less red",
    "a bit",
    "autumnal and ",
    "zzqx",
    "<b>&",
    " ",
    "vivd",
    "too dark, same hue",
    "dark mode",
    "the greens dustier",
    "like wet sand",
    "AAA on gray",
    "10% lighter",
]
COLORS = ["#000", "white", "#ff000080", "#0078d7", "oklch(.9 .4 20)", "12 200", "fern", "#0000"]
PASTES = [*PHRASES, *COLORS, "#111 #999 #eee", "red\ngreen\nnonsense", "é色🎨", "dark " * 99, ""]
KEYS = (
    "Up Down Left Right Shift+Up Home End PgDown Tab Shift+Tab Return Space Esc Backspace Del F2 L"
)
SHORTCUTS = (
    "Ctrl+Z Ctrl+Z Ctrl+Shift+Z Ctrl+C Ctrl+Return Ctrl+[ Alt+Down Alt+Up Ctrl+D Ctrl+D "
    "Ctrl+Shift+A Ctrl+R Ctrl+N Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+F Ctrl+A Ctrl+X Ctrl+E Ctrl+O "
    "F6 F6 F7 F7 F8 F8 Ctrl+Return Ctrl+0 Ctrl+S Ctrl+G Ctrl+P Ctrl+B Ctrl+= Ctrl+9"
)
COMMANDS = [
    "Dark",
    "Light",
    "hsl()",
    "Paper",
    "Studio",
    "Delete Palette",
    "Rename Palette…",
    "Apply to a Copy",
    "Make a Palette of Its Colors",
    "Restore a Deleted Palette…",
]


def waits_for_its_menu(control):
    """Before Qt 6.12, a click on such a button does not return until the menu closes."""
    return isinstance(control, QToolButton) and control.menu() is not None


class Monkey:
    def __init__(self, user, seed, file):
        self.file = file
        self.user, self.window = user, user.window
        self.random = random.Random(seed)

    def act(self):
        user, pick = self.user, self.random.choice
        actions = [
            *[lambda: user.click(*self.somewhere())] * 4,
            *[lambda: user.press(pick(SHORTCUTS.split()))] * 4,
            *[lambda: user.press(pick(KEYS.split()))] * 3,
            lambda: user.double_click(*self.somewhere()),
            lambda: user.hover(*self.somewhere()),
            lambda: user.type(pick(PHRASES + COLORS)),
            lambda: user.say(pick(PHRASES)),
            lambda: user.set_color(pick(COLORS)),
            lambda: user.choose(pick(COMMANDS)),
            lambda: self.window.resize(
                self.random.randint(900, 1400), self.random.randint(600, 900)
            ),
            lambda: user.drop_file(self.file),
            self.drag,
            self.paste,
            self.drop,
            self.use_context_menu,
        ]
        pick(actions)()
        self.settle()

    def somewhere(self):
        widget = self.random.choice(
            [each for each in self.user.controls() if not waits_for_its_menu(each)]
            + [each for each in self.window.workspace.alternatives.cards if each.isVisible()]
        )
        widget = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        return widget, self.point_in(widget)

    def point_in(self, widget):
        return QPoint(*(self.random.randint(0, side) for side in widget.size().toTuple()))

    def drag(self):
        side, tuning = sidebar(self.window), self.window.workspace.tuning
        places = [side.plane, side.hue, tuning.lam, tuning.strength, self.somewhere()[0]]
        widget = self.random.choice([each for each in places if each.isVisible()])
        self.user.drag(widget, *(self.point_in(widget) for _ in range(3)))

    def paste(self):
        QApplication.clipboard().setText(self.random.choice(PASTES))
        self.user.press("Ctrl+V")

    def drop(self):
        mime = QMimeData()
        mime.setText(self.random.choice(PASTES))
        self.user.drop(mime, self.somewhere()[0])

    def use_context_menu(self):
        widget, point = self.somewhere()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)

    def settle(self):
        """Answer any menu or dialog at random."""
        if self.random.random() < 0.5 or self.window.document.jobs.tasks:
            self.user.finish_jobs()  # Otherwise the next action meets previews under way.
        if menu := QApplication.activePopupWidget():
            choices = menu.actions()
            menu.close()
            if choices:
                self.random.choice(choices).trigger()
        if dialog := QApplication.activeModalWidget():
            self.user.press(self.random.choice(["Return", "Esc"]))
            if QApplication.activeModalWidget() is dialog:
                dialog.close()
        self.window.activateWindow()
        QApplication.processEvents()


def snapshot(window):
    """All that undo must restore, and the widgets that show it."""
    state, workspace = window.document.state, window.workspace
    assert workspace.phrase.text() == state.phrase
    assert workspace.tuning.lam.value() == round(100 * state.sliders.lam)
    palettes = list(window.palettes.library.palettes.items())
    return *state, window.document.outcome, palettes, window.views["Picture"]._kept


class History:
    """How the window last stood at each place in the undo stack."""

    def __init__(self, window):
        self.window, self.stack = window, window.document.undo_stack
        self.seen = {0: snapshot(window)}
        self.unsettled = {}  # a change that is a gesture's, unless the stack moves next
        window.document.changed.connect(self.on_change)
        window.palettes.library.changed.connect(self.on_change)
        self.stack.indexChanged.connect(self.on_move)

    def on_change(self):
        self.seen |= self.unsettled
        if self.stack.count() > self.stack.index() and not self.stack.canRedo():
            return  # halfway through several edits that make one step
        self.unsettled = {self.stack.index(): snapshot(self.window)}

    def on_move(self, index):
        self.unsettled = {}
        self.seen[index] = snapshot(self.window)

    def check(self):
        expected = self.seen | self.unsettled
        for index in [*range(self.stack.index(), -1, -1), *range(self.stack.count() + 1)]:
            self.stack.setIndex(index)
            assert snapshot(self.window) == expected[index], self.stack.text(index)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_escapes_and_undo_restores_every_state(
    window, user, seed, monkeypatch, theme_file, picture_file
):
    # These wait on the desktop, and have tests of their own.
    monkeypatch.setattr(QDrag, "exec", lambda *_: None)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: ([], ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: ("", ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: ("", ""))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("teal", True))
    monkeypatch.setattr(QInputDialog, "getItem", lambda *given, **_: (given[3][0], True))
    monkeypatch.setattr(QMessageBox, "exec", lambda box: box.buttons()[seed % 2].click())
    monkeypatch.setattr(window.intake.eyedropper, "pick", lambda: None)

    user.drop_file(picture_file)
    stack, history = window.document.undo_stack, History(window)
    monkey = Monkey(user, seed, theme_file)
    checked = 0
    for done in range(1, ACTIONS + 1):
        monkey.act()
        if done == ACTIONS or stack.count() > UNDO_LIMIT / 2:
            user.finish_jobs()
            checked += stack.count()
            history.check()
            stack.clear()  # before the oldest steps fall off
    assert checked > ACTIONS / 10
    assert list(window.views.built) != ["Color", "Picture"]
