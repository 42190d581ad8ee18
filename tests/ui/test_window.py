"""The window as a whole: launching, themes, fit, and the keyboard."""

import shutil
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QTextBrowser

from pragcolor_gui.color.contrast import contrast_ratio
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.paths import MODELS
from pragcolor_gui.state.values import State
from pragcolor_gui.ui.application import report_unexpected
from pragcolor_gui.ui.kit.theme import ROLES, themes, tone
from tests.ui.user import User


def problem(window):
    notice = window.workspace.notices.problem
    return notice.label.text() if notice.isVisible() else ""


def test_reopens_as_it_was_left(launch, window, user):
    user.set_color("tomato")
    user.say("paler")
    user.press("Ctrl+Return")
    user.say("dustier")
    user.press("Alt+Down", "Ctrl+D", "Ctrl+3")
    user.choose("Dark")
    user.press("Ctrl+Q")
    assert not window.isVisible()

    again = launch()
    assert again.document.outcome == window.document.outcome
    assert again.document.preferences == window.document.preferences
    assert again.workspace.tabs.content.why.content.isVisible()
    assert again.palettes.library.palette.swatches[0].color == window.document.outcome.result


def test_coming_back_to_a_window_shows_what_another_saved(qtbot, launch, window):
    other = launch()
    User(other).press("Ctrl+D")
    other.palettes.library.flush()
    window.activateWindow()
    qtbot.waitUntil(lambda: len(window.palettes.library.palette.swatches) == 1)
    assert window.palettes.library.palettes == other.palettes.library.palettes


def test_the_application_declares_srgb_and_takes_files_from_finder_early_and_late():
    code = """
from pathlib import Path
from PySide6.QtGui import QColorSpace, QFileOpenEvent, QSurfaceFormat
from pragcolor_gui.ui.application import Application
app = Application([Path("argument.gpl")])
for name in ("argument.gpl", "early.gpl"):
    app.sendEvent(app, QFileOpenEvent(name))
srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
assert QSurfaceFormat.defaultFormat().colorSpace() == srgb
app.open_files_with(lambda paths: print(*paths))
app.sendEvent(app, QFileOpenEvent("late.gpl"))
"""
    command = [sys.executable, "-c", code, "argument.gpl"]
    opened = subprocess.check_output(command, cwd=MODELS.parent, text=True)
    assert opened.split() == ["argument.gpl", "early.gpl", "late.gpl"]


def test_escape_dismisses_a_problem_before_it_reaches_the_view(window, user, monkeypatch):
    escapes = []
    monkeypatch.setattr(window.views.current, "escape", lambda: escapes.append(1))
    window.document.warn("A problem")
    user.press("Esc")
    assert (problem(window), escapes) == ("", [])
    user.press("Esc")
    assert escapes == [1]


def test_options_override_only_what_they_name(launch):
    launch(model="paper", lam=0.9).close()
    state = launch(strength=0.5).document.state
    assert (state.model, state.sliders) == ("paper", (0.9, 0.5))


def test_work_is_saved_without_closing(qtbot, home, user):
    user.set_color("#123456")
    settings = home / "config" / "settings.json"
    qtbot.waitUntil(lambda: settings.exists() and "#123456" in settings.read_text("utf-8"))


def test_damaged_settings_do_not_stop_the_launch(launch, home):
    (home / "config").mkdir()
    (home / "config" / "settings.json").write_text('{"format": 1, "sta')
    window = launch()
    assert window.document.state == State()
    assert "could not be read" in problem(window)
    User(window).press("Esc")
    assert problem(window) == ""


def test_a_remembered_model_that_is_gone_gives_way_to_the_default(launch, home):
    folder = shutil.copytree(MODELS / "paper", home / "ours")
    first = launch(model=str(folder))
    assert first.workspace.models.buttons["own"].isChecked()
    first.close()
    shutil.rmtree(folder)
    window = launch()
    assert window.document.state.model == "studio"
    assert "ours" in problem(window)


def test_with_no_usable_model_the_launch_says_why(launch, home, monkeypatch):
    monkeypatch.setattr("pragcolor_gui.inference.loading.MODELS", home)
    with pytest.raises(PragColorError, match="Reinstall"):
        launch()


def test_opening_a_folder_that_is_no_model_changes_nothing(window, user, home, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(home))
    user.choose("Open a Trained Model…")
    assert "cannot be opened" in problem(window)
    assert window.document.state == State()


def test_an_unexpected_error_is_shown_and_the_work_goes_on(window, user, home):
    user.set_color("#123456")
    error = ZeroDivisionError("a detail")
    report_unexpected(window.document, home / "data", type(error), error, None)
    assert "Something went wrong" in problem(window)
    assert "a detail" in (home / "data" / "last-error.txt").read_text("utf-8")
    assert window.document.state.reference.hex == "#123456"
    user.press("Ctrl+Z")
    assert window.document.state == State()


@pytest.mark.parametrize("name", ["light", "dark"])
def test_each_theme_is_complete_and_legible(name):
    colors = {role: parse_color(text).rounded() for role, text in themes()[name].items()}
    assert colors.keys() == ROLES.keys()
    for surface in ("canvas", "panel", "field", "hover"):
        assert len(set(colors[surface][:3])) == 1, "a tinted surface would skew the swatches"
        for text in ("text", "muted", "problem"):
            assert contrast_ratio(colors[text], colors[surface]) >= 4.5
        assert contrast_ratio(colors["focus"], colors[surface]) >= 3


def test_the_theme_follows_the_system_until_one_is_chosen(qapp, window, user, monkeypatch):
    hints = qapp.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert (
        window.centralWidget().grab().toImage().pixelColor(1, 1).name() == themes()["dark"]["panel"]
    )
    user.choose("Light")
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert tone("panel").name() == themes()["light"]["panel"]


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2", "Ctrl+3", "F7", "F8"])
def test_every_control_fits_has_a_name_and_is_reached_by_tab(window, user, tab):
    for _ in range(4):
        user.say("darker")
        user.press("Ctrl+Return")
    user.say("paler")
    window.resize(1000, 640)
    user.press(tab)
    assert window.size().toTuple() == (1000, 640)
    QApplication.processEvents()
    controls = user.controls()
    for control in controls:
        assert control.accessibleName() or control.text(), control
        assert control.visibleRegion().boundingRect() == QRect(control.rect()), control
        assert control.height() >= control.minimumSizeHint().height(), control

    reached = set()
    for _ in range(len(controls) + 5):
        user.press("Tab")
        reached.add(window.focusWidget())
    # Tab stops once in a set of options; the arrow keys do the rest.
    reached |= {
        each
        for one in reached
        if one.inherits("QAbstractButton") and one.group()
        for each in one.group().buttons()
    }
    assert [each.accessibleName() for each in controls if each not in reached] == []


def test_no_shortcut_or_mnemonic_is_bound_twice(window):
    keys = Counter(
        key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()
    )
    assert max(keys.values()) == 1
    for menu in window.menuBar().findChildren(QMenu):
        letters = [
            each.text().split("&")[1][0].lower() for each in menu.actions() if "&" in each.text()
        ]
        assert len(letters) == len(set(letters)), menu.title()


def test_about_gives_credit_and_help_lists_the_shortcuts(user):
    def dialog_text():
        pages = QApplication.activeModalWidget().findChildren(QTextBrowser)
        text = " ".join(page.toPlainText() for page in pages)
        user.press("Esc")
        return text

    user.press("F1")
    assert "Continue from the Result" in dialog_text()
    user.choose("About PragColor")
    text = dialog_text()
    assert all(name in text for name in ("Wu and Ong", "Munroe", "model-labelled", "LGPL"))
