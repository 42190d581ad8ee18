"""What the three views share: switching, taking files, actions, progress and quitting."""

import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, QRect
from PySide6.QtGui import QAction, QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.values import VIEWS
from pragcolor_gui.ui.action_table import MENUS, Action, Menu
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.painting import paint_preview
from tests.ui.user import press_button


def names(menu):
    for entry in menu.entries:
        if isinstance(entry, Menu):
            yield from names(entry)
        elif isinstance(entry, Action):
            yield entry.name


def test_a_view_is_built_when_first_shown_and_shares_the_phrase(window, user):
    assert list(window.views.built) == ["Color"]
    user.say("warmer")
    for keys, name in (
        ("F7", "Palette"),
        ("F8", "Picture"),
        ("F6", "Color"),
        ("Ctrl+Tab", "Palette"),
    ):
        user.press(keys)
        in_sight = [each for each, view in window.views.built.items() if view.stage.isVisible()]
        assert in_sight == [name]
        assert window.switch.buttons[name].isChecked()
        assert window.workspace.phrase.hasFocus()
        assert window.workspace.phrase.text() == "warmer"


def test_whatever_is_dropped_goes_to_its_own_view(window, user, theme_file, picture_file):
    user.drop_file(picture_file)
    assert (window.document.view, window.views["Picture"].subject.name) == ("Picture", "flag.png")
    user.drop_file(theme_file)
    assert (window.document.view, window.palettes.library.palette.name) == ("Palette", "theme")
    mime = QMimeData()
    mime.setText("#123456")
    user.drop(mime)
    assert (window.document.view, window.document.state.reference.hex) == ("Color", "#123456")


def test_open_takes_any_kind_of_file(window, user, picture_file, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(picture_file)], ""))
    user.press("Ctrl+O")
    user.finish_jobs()
    assert window.views.current.subject.name == "flag.png"


@pytest.mark.parametrize(("file", "kind"), [("theme_file", list), ("picture_file", QImage)])
def test_alternatives_and_explore_show_the_subject(qtbot, request, window, user, file, kind):
    user.drop_file(request.getfixturevalue(file))
    user.say("warmer")
    user.finish_jobs()
    first, second = window.workspace.alternatives.cards[:2]
    assert isinstance(first.alternative.preview, kind)
    user.press("Alt+Down")
    user.finish_jobs()
    assert second.isChecked() and window.document.state.slot == second.alternative.slot
    previews = window.workspace.tabs.content.explore.content.grid.previews
    qtbot.waitUntil(lambda: isinstance(previews.get("darker"), kind))
    assert previews.get("darker") != previews.get("lighter")
    user.press("F6")
    assert isinstance(previews.get("darker"), Color)


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_thumbnail_fills_its_place_at_any_scale(ratio):
    thumbnail = QImage(40, 20, QImage.Format.Format_RGB32)
    thumbnail.fill(QColor("red"))
    with QPainter(thumbnail) as painter:
        painter.fillRect(20, 0, 20, 20, QColor("blue"))
    screen = QImage(round(200 * ratio), round(100 * ratio), QImage.Format.Format_RGB32)
    screen.setDevicePixelRatio(ratio)
    with QPainter(screen) as painter:
        paint_preview(painter, QRect(70, 30, 80, 40), thumbnail)
    seen = [
        screen.pixelColor(round(x * ratio), round(50 * ratio)).name() for x in (75, 105, 115, 145)
    ]
    assert seen == ["#ff0000", "#ff0000", "#0000ff", "#0000ff"]


def test_every_action_in_the_table_is_bound_and_none_besides(window, user):
    for name in VIEWS:
        window.document.show_view(name)
    bound = {name for name, _view in window.commands._handlers}
    assert bound == {name for menu in MENUS for name in names(menu)}


def test_an_action_is_enabled_only_while_it_can_act(window, user):
    def enabled(label):
        window.menuBar().actions()[0].menu().aboutToShow.emit()
        actions = window.menuBar().findChildren(QAction)
        return next(each for each in actions if label in each.text().replace("&", "")).isEnabled()

    assert (enabled("Undo"), enabled("Go Back"), enabled("Zoom In")) == (False, False, False)
    user.press("Ctrl+Return")
    assert (enabled("Undo Continue"), enabled("Go Back")) == (True, True)
    assert not enabled("Next Alternative")


def test_the_tabs_fold_away_to_give_the_stage_more_room(window, user):
    height = window.views.stages.height()
    user.press("Ctrl+0")
    assert window.views.stages.height() > height + 50
    user.press("Ctrl+F")
    assert window.workspace.tabs.content.explore.content.search.hasFocus()


def test_a_slow_task_shows_its_progress_and_can_be_canceled(qtbot, window, user):
    progress, results = window.workspace.progress, []

    def work(report):
        for _ in range(1000):
            report(0.5)
            threading.Event().wait(0.01)

    window.document.jobs.start("Counting", work, results.append)
    qtbot.waitUntil(progress.isVisible)
    assert progress.label.text() == "Counting"
    user.press("Esc")
    qtbot.waitUntil(progress.isHidden)
    assert results == []


def test_a_save_that_fails_while_quitting_keeps_the_window_open(window):
    def save(_report):
        raise PragColorError("The disk is full.")

    window.document.jobs.start("Saving", save, print)
    window.close()
    assert window.isVisible()
    assert window.workspace.notices.problem.label.text() == "The disk is full."


@pytest.mark.parametrize(("answer", "stays"), [("Cancel", True), ("Discard", False)])
def test_when_palettes_cannot_be_saved_quitting_can_be_canceled(
    window, user, home, monkeypatch, answer, stays
):
    (home / "data").mkdir(exist_ok=True)
    (home / "data" / "palettes").write_bytes(b"a file where the folder should be")
    monkeypatch.setattr(QMessageBox, "exec", lambda box: press_button(box, answer))
    user.press("Ctrl+D", "Ctrl+Q")
    assert window.isVisible() == stays
    if stays:
        user.press("Ctrl+D", "F7")
        user.finish_jobs()
        assert len(window.palettes.library.palette.swatches) == 2


def test_a_job_in_each_view_takes_only_the_keyboard(
    window, user, theme_file, picture_file, tmp_path, monkeypatch
):
    def open_file(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))
        user.press("Ctrl+O")
        user.finish_jobs()

    user.set_color("#3a7d44")
    user.say("10% lighter")
    user.press("Ctrl+C")
    assert QApplication.clipboard().text() == window.document.outcome.result.hex != "#3a7d44"

    before = theme_file.read_bytes()
    open_file(theme_file)
    user.say("warmer")
    user.press("Alt+Down", "Ctrl+S")
    user.finish_jobs()
    user.press("Return")
    user.finish_jobs()
    assert theme_file.read_bytes() != before

    open_file(picture_file)
    user.say("grayscale")
    saved = tmp_path / "gray.png"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(saved), ""))
    user.press("Ctrl+S")
    user.finish_jobs()
    assert QImage(str(saved)).pixelColor(5, 5).saturation() < 3


@pytest.mark.parametrize(("keys", "file"), [("F7", "theme_file"), ("F8", "picture_file")])
def test_a_view_has_no_empty_controls_before_it_has_a_subject(request, window, user, keys, file):
    parts = window.workspace.alternatives, window.workspace.tuning, window.workspace.tabs
    user.press(keys, "Ctrl+F")
    assert not any(part.isVisible() for part in parts)
    assert window.workspace.phrase.hasFocus()
    user.drop_file(request.getfixturevalue(file))
    assert all(part.isVisible() for part in parts)


@pytest.mark.parametrize("keys", ["Ctrl+P", "Ctrl+N", "Ctrl+D"])
def test_no_palette_is_worked_on_out_of_sight(window, user, keys):
    user.press("Ctrl+D", "F8", keys)
    assert window.document.view == "Palette"
    assert QApplication.focusWidget().isVisible()


def test_tab_enters_a_choice_at_the_chosen_option_and_arrows_choose(window, user, picture_file):
    user.drop_file(picture_file)
    view, stops = window.views["Picture"], []
    while not (stops and window.workspace.phrase.hasFocus()):
        user.press("Tab")
        stops.append(QApplication.focusWidget())
    options = [each.text() for each in stops if isinstance(each, Button) and each.isCheckable()]
    assert options == ["Studio", "Explore", "All", "Picture", "Split", "3 × 3"]
    assert stops.index(view.canvas) < stops.index(window.workspace.tuning.strength)
    view.sidebar.buttons["open_picture"].setFocus()
    user.press("Tab", "Right")
    assert view.canvas.split == 0


def test_completions_get_out_of_the_way(window, user):
    field = window.workspace.phrase
    user.press("Ctrl+K")
    user.type("more autumn")
    assert field.list.isVisible()
    user.click(window.workspace, QPoint(2, 2))
    assert field.list.isHidden()
    user.type("al")
    assert (field.text(), field.list.isHidden()) == ("more autumnal", True)
