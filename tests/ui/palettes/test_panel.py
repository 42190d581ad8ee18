import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMessageBox

from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.files import read_palette
from pragcolor_gui.palettes.value import Palette, Swatch
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.state.values import Sliders
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.palettes.panel import PalettePanel
from pragcolor_gui.ui.palettes.ramp_dialog import RampDialog
from tests.ui.user import press_button

Key = Qt.Key
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
LEFT = Qt.MouseButton.LeftButton
BRAND = Palette(
    "Brand",
    (
        Swatch(Color.from_bytes(200, 60, 40), "a"),
        Swatch(Color.from_bytes(30, 160, 150), "b"),
        Swatch(Color.from_bytes(90, 60, 160), "c"),
    ),
)


@pytest.fixture
def library(document, tmp_path):
    return PaletteLibrary(document.undo_stack, tmp_path / "library")


@pytest.fixture
def actions(document):
    return Actions(document)


@pytest.fixture
def panel(qtbot, document, library, actions):
    panel = PalettePanel(document, library, actions)
    qtbot.addWidget(panel)
    panel.resize(1000, 124)
    with qtbot.waitActive(panel):
        panel.show()
        panel.activateWindow()
    yield panel
    panel.hide()
    document.jobs.shutdown()
    panel.can_close()
    assert not [each for each in threading.enumerate() if each.name.startswith(("palette", "jobs"))]


@pytest.fixture
def strip(panel, library):
    """The strip, showing BRAND, with the keyboard on its first swatch."""
    library.add(BRAND)
    panel.strip.setFocus()
    panel.strip.select(0)
    return panel.strip


@pytest.fixture
def click(qtbot, panel):
    def click(name):
        buttons = panel.findChildren(QAbstractButton)
        (button,) = [each for each in buttons if each.accessibleName() == name and each.isVisible()]
        qtbot.mouseClick(button, LEFT)

    return click


def names(library):
    return "".join(swatch.name or "?" for swatch in library.palette.swatches)


def test_a_result_is_added_with_its_recipe_and_reopens_from_it(
    qtbot, panel, click, document, library
):
    document.edit("Tune", phrase="darker", sliders=Sliders(0.6, 1.4))
    document.edit("Choose", slot=document.outcome.candidates[3].slot)
    state, result = document.state, document.outcome.result
    click("Add the result to the palette")
    document.edit(
        "Wander off", reference=Color.from_bytes(1, 2, 3), phrase="pale", sliders=Sliders()
    )
    qtbot.keyClick(panel.strip, Key.Key_Return)
    assert (document.state, document.outcome.result) == (state, result)
    document.set_model("paper")
    assert library.palette.swatches[0].color == result


def test_reordering_locking_and_deleting_by_keyboard(qtbot, strip, document, library):
    qtbot.keyClick(strip, Key.Key_Right, CTRL)
    assert names(library) == "bac"
    qtbot.keyClick(strip, Key.Key_L)
    assert [each.locked for each in library.palette.swatches] == [False, True, False]
    qtbot.keyClick(strip, Key.Key_Right, SHIFT)
    qtbot.keyClick(strip, Key.Key_Delete)
    assert names(library) == "b"
    for _ in range(3):
        document.undo_stack.undo()
    assert library.palette == BRAND


def test_a_renamed_swatch_stays_text(qtbot, strip, library):
    qtbot.keyClick(strip, Key.Key_F2)
    qtbot.keyClicks(QApplication.focusWidget(), "<b>lx")
    qtbot.keyClick(QApplication.focusWidget(), Key.Key_Return)
    qtbot.waitUntil(lambda: library.palette.swatches[0].name == "<b>lx")
    assert "&lt;b&gt;lx" in strip.currentIndex().data(Qt.ItemDataRole.ToolTipRole)


def test_cut_and_paste_keeps_names(qtbot, strip, library):
    qtbot.keyClick(strip, Key.Key_Right, SHIFT)
    qtbot.keyClick(strip, Key.Key_X, CTRL)
    assert QGuiApplication.clipboard().text() == "#c83c28\n#1ea096"
    qtbot.keyClick(strip, Key.Key_V, CTRL)
    assert names(library) == "cab"


def test_dropped_colors_land_where_they_fall(strip, library):
    mime = QMimeData()
    mime.setText("x: #111\ny: #222")
    point = QPointF(strip.columnViewportPosition(1) + 4, 20)
    for kind, at in ((QDragEnterEvent, point.toPoint()), (QDropEvent, point)):
        event = kind(at, Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(strip.viewport(), event)
    assert names(library) == "axybc"


def test_naming_a_new_palette_and_escaping(qtbot, panel, library):
    panel.switcher.new_palette()
    qtbot.keyClicks(panel.switcher.field, "R&D <b>x\r")
    assert library.palette.name == "R&D <b>x"
    assert panel.switcher.button.text() == "R&&D <b>x"
    panel.switcher.start_renaming()
    qtbot.keyClicks(panel.switcher.field, "oops")
    qtbot.keyClick(panel.switcher.field, Key.Key_Escape)
    assert (library.palette.name, panel.switcher.field.isVisible()) == ("R&D <b>x", False)


def test_making_a_ramp_between_two_words(qtbot, panel, click, document, library):
    click("Make ramp")
    dialog = panel.findChild(RampDialog)
    qtbot.mouseClick(dialog.kind.buttons["words"], LEFT)
    qtbot.keyClicks(dialog.last, "zz")
    assert "darkerzz" in dialog.message.text()
    dialog.last.setText("darker")
    qtbot.keyClick(dialog.last, Key.Key_Return)
    colors = [swatch.color for swatch in library.palette.swatches]
    assert len(set(colors)) == 9
    assert document.state.reference in colors


def test_pasting_a_list_opens_a_palette(panel, library):
    assert not panel.paste_colors("#123456")
    assert not panel.paste_colors("Dear Sam, see you on Monday")
    assert not panel.paste_colors("Dear Sam, I like red, blue, and so on, you know")
    assert panel.paste_colors("a #123456\nb #abcdef")
    assert names(library) == "ab"


def test_files_that_fail_or_have_bad_entries_are_reported(qtbot, panel, library, notices, tmp_path):
    (tmp_path / "bad.ase").write_bytes(b"ASEF\0")
    (tmp_path / "some.hex").write_text("123456\n<b>x\nnope\n")
    panel.exchange.open_files([tmp_path / "bad.ase", tmp_path / "some.hex"])
    qtbot.waitUntil(lambda: library.palette.name == "some")
    assert "cut short" in notices[0]
    assert len(panel.findChild(QMessageBox).detailedText().splitlines()) == 2


def test_export_takes_the_chosen_format_and_says_what_it_lacks(
    qtbot, strip, click, notices, tmp_path, monkeypatch
):
    answer = str(tmp_path / "out"), "Hex list (*.hex)"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: answer)
    click("Export")
    qtbot.waitUntil(lambda: "cannot hold names" in "".join(notices))
    assert len(read_palette(tmp_path / "out.hex").palette.swatches) == 3


def test_closing_with_unsaved_edits_asks_first(panel, library):
    def clear_the_way_and_retry():
        library.folder.unlink()
        press_button(panel.findChild(QMessageBox), "Retry")

    library.folder.write_text("a file where the folder should be")
    library.add(BRAND)
    QTimer.singleShot(0, clear_the_way_and_retry)
    panel.can_close()
    assert list(library.folder.glob("*.json"))


def test_opening_a_file_again_shows_its_palette_unless_that_was_edited(
    qtbot, panel, document, library, tmp_path
):
    def open_file():
        panel.exchange.open_files([path])
        qtbot.waitUntil(lambda: not document.jobs.busy)
        return library.palette.name, len(library.palettes)

    path = tmp_path / "ours.hex"
    path.write_text("123456\nabcdef\n")
    open_file()
    library.add(BRAND)
    assert open_file() == ("ours", 2)
    panel.add_result()
    assert open_file() == ("ours 2", 3)


def test_deleting_a_palette_says_how_to_get_it_back(strip, actions, library, notices):
    actions.run("delete_palette")
    assert not library.palettes
    assert "Brand" in notices[-1]
    assert "Z brings it back" in notices[-1]
