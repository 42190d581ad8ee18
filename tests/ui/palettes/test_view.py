"""The Palette view, through the window's keys and clicks."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QInputDialog, QMessageBox

from pragcolor_gui.engine import Engine
from pragcolor_gui.palettes.documents import open_document
from pragcolor_gui.ui.palette_view.save_dialog import SaveDialog
from tests.systems.samples import LIGHT
from tests.ui.user import User

RULES = "\n/* #fff */\n.badge { color: #fff; background: #2563eb; padding: 2px }\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "site.css"
    path.write_bytes(f":root {{{LIGHT}}}{RULES}".encode())
    return path


@pytest.fixture
def view(window, user, path):
    """With the theme open, and no phrase."""
    user.drop_file(path)
    user.finish_jobs()
    user.press("Esc")
    user.finish_jobs()
    return window.views["Palette"]


@pytest.fixture
def library(window):
    return window.palettes.library


@pytest.fixture
def save_as(monkeypatch):
    """Takes the save dialog's own suggestion, in the folder and the kind that a test names."""

    def choose(_parent, _title, suggested, kinds, first):
        kind = next((each for each in kinds.split(";;") if choose.kind in each), first)
        choose.suggested = suggested
        return str(choose.name or suggested), kind

    choose.kind, choose.name = "\0", None
    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    return choose


def say(user, phrase):
    user.say(phrase)
    user.finish_jobs()


def click(user, text):
    top = QApplication.activeModalWidget() or user.window
    [button] = [b for b in top.findChildren(QAbstractButton) if b.text() == text and b.isVisible()]
    user.click(button)
    finish(user)


def finish(user):
    """Off screen, nothing gives the keyboard back to the window when a dialog closes."""
    user.finish_jobs()
    if not QApplication.activeModalWidget():
        user.window.activateWindow()
        QApplication.processEvents()


def ask_to_save(user):
    user.press("Ctrl+S")
    user.finish_jobs()
    return user.window.findChild(SaveDialog)


def colors(palette):
    return [swatch.color for swatch in palette.swatches]


def test_a_theme_is_previewed_on_a_page_then_applied_in_one_step(user, view, library):
    before = library.palette
    say(user, "much lighter")
    assert list(view.stage.pages.pages) == ["Before", "After"]
    assert len(view.alternatives) == 10
    assert "Held back" in view.notes[0]
    assert any("held back" in line.detail for line in view.sidebar.pairs.lines)
    assert library.palette == before
    top = view.preview.colors
    user.press("Alt+Down", "Alt+Down", "Alt+Down")
    user.finish_jobs()
    shown = view.preview.colors
    click(user, "Apply")
    assert colors(library.palette) == shown != top
    assert (view.document.state.phrase, "not saved" in view.sidebar.status.text()) == ("", True)
    user.press("Ctrl+Z")
    assert (library.palette, view.document.state.phrase) == (before, "much lighter")


def test_apply_waits_for_the_preview_of_the_last_keystroke(user, view, library):
    user.press("Ctrl+K")
    user.type("darker")
    user.press("Ctrl+Return")
    user.finish_jobs()
    assert {each.recipe.phrase for each in library.palette.swatches if each.recipe} == {"darker"}


def test_apply_to_all_leads_here_and_a_copy_keeps_both(user, view, library):
    before = library.palette
    user.press("F6")
    say(user, "warmer")
    click(user, "Apply to all")
    click(user, "Apply to a copy")
    assert [each.name for each in library.palettes.values()] == ["site", "site, warmer"]
    assert next(iter(library.palettes.values())) == before


def test_saving_shows_the_changes_and_rewrites_only_colors(user, view, library, path):
    old = open_document(path)
    say(user, "more autumnal")
    dialog = ask_to_save(user)
    assert dialog.table.model().rowCount() == 18
    click(user, "Cancel")
    assert (path.read_bytes(), colors(library.palette)) == (old.data, colors(old.palette))
    ask_to_save(user)
    click(user, "Save")
    new = open_document(path)
    assert new.without_colors() == old.without_colors()
    assert colors(new.palette) == colors(library.palette) != colors(old.palette)
    assert "not saved" not in view.sidebar.status.text()
    user.press("Ctrl+Z")  # and the old colors can be saved back
    user.press("Esc")
    ask_to_save(user)
    click(user, "Save")
    assert colors(open_document(path).palette) == colors(old.palette)


def test_a_file_that_changed_meanwhile_is_not_replaced_even_after_a_restart(
    window, user, view, launch, path, save_as
):
    window.close()
    path.write_bytes(edited := path.read_bytes().replace(b"#15803d", b"#118844"))
    user = User(launch())
    user.press("F7")
    say(user, "warmer")
    dialog = ask_to_save(user)
    assert "changed on disk" in dialog.warning.text()
    click(user, "Save")
    click(user, "Save As…")
    assert path.read_bytes() == edited
    assert path.with_name("site recolored.css").read_bytes() != edited


@pytest.mark.parametrize("is_added_first", [True, False])
def test_dark_mode_is_saved_beside_the_light_one(user, view, library, path, is_added_first):
    old = path.read_text(encoding="utf-8")
    say(user, "dark mode")
    if is_added_first:
        click(user, "Add as dark mode")
        assert view.sidebar.modes.currentText() == "Dark mode"
    assert "dark mode will be added" in ask_to_save(user).summary.text()
    click(user, "Save")
    text = path.read_text(encoding="utf-8")
    assert text.startswith(old.removesuffix(RULES))
    assert text.endswith(RULES)
    dark = [pair for pair in Engine.contrast(open_document(path).palette) if pair.mode == "dark"]
    assert len(dark) > 5
    assert min(pair.ratio for pair in dark) >= 4.5
    messages = []
    view.document.noticed.connect(lambda message, _is_problem: messages.append(message))
    ask_to_save(user)
    assert messages == ['"site.css" has these colors already.']


def test_a_mode_that_is_added_again_after_undo_finds_its_place_in_the_file(user, view, path):
    say(user, "dark mode")
    ask_to_save(user)
    click(user, "Save")
    user.press("Ctrl+Z")
    say(user, "warmer, dark mode")
    dialog = ask_to_save(user)
    assert "will change" in dialog.summary.text()
    assert "Left out" not in dialog.warning.text()
    click(user, "Save")
    assert path.read_text(encoding="utf-8").count(".dark") == 1


def test_a_phrase_about_the_other_mode_turns_to_it(user, view):
    say(user, "dark mode")
    click(user, "Add as dark mode")
    say(user, "the light theme warmer")
    assert view.sidebar.modes.currentText() == "Light mode"
    assert view.preview.is_changed


def test_export_proposes_another_name_and_asks_about_the_phrase(
    user, view, path, save_as, monkeypatch
):
    def without_it(box):
        next(each for each in box.buttons() if "Without" in each.text()).click()

    monkeypatch.setattr(QMessageBox, "exec", without_it)
    save_as.kind = "CSS in OKLCH"
    say(user, "darker")
    click(user, "Export…")
    exported = path.with_name("site colors.css")
    assert "--primary: oklch(" in exported.read_text(encoding="utf-8")
    named = open_document(path).reading.palette
    assert [each.hex for each in colors(open_document(exported).palette)] == [
        each.hex for each in colors(named)
    ]


def test_a_brand_system_from_one_color_is_handed_off_as_tailwind(user, tmp_path, save_as):
    user.press("F7", "Ctrl+R")
    user.type("#0f766e\tbrand")
    click(user, "Matching grays")
    user.press("Return")
    finish(user)
    save_as.kind, save_as.name = "Tailwind theme in hex", tmp_path / "brand"
    user.press("Ctrl+E")
    user.finish_jobs()
    text = (tmp_path / "brand.css").read_text(encoding="utf-8")
    assert "@theme" in text
    assert "--color-brand-700: #0f766e;" in text
    assert text.count("--color-gray-") == 11


def test_a_palette_is_generated_around_a_locked_color(user, view, library):
    user.press("Ctrl+P", "End", "L", "Ctrl+G")
    user.type("desert at dusk")
    user.press("Return")
    user.finish_jobs()
    assert (library.palette.name, len(library.palette.swatches)) == ("desert at dusk", 5)
    assert [each.color.hex for each in library.palette.swatches if each.locked] == ["#2563eb"]


def test_the_board_takes_the_strips_keys_and_clicks(user, view, library, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("tomato", True))
    board = view.stage.board
    user.press("Ctrl+P", "Down", "Up", "Right", "C", "F2")
    user.type("ink\r")
    user.finish_jobs()
    assert (library.palette.swatches[1].name, library.palette.swatches[1].color.hex) == (
        "ink",
        "#ff6347",
    )
    user.click(board.viewport(), board.chip(2).topRight() + QPoint(-10, 10))
    assert library.palette.swatches[2].locked
    user.press("Shift+Right", "Shift+Right")
    assert board.selected() == {1, 2, 3}
    user.press("Del")
    assert len(library.palette.swatches) == 15


def test_a_scope_shows_what_it_selected_or_that_it_found_nothing(user, view):
    say(user, "the greens dustier")
    assert view.notes == ["Selected 1 color: success."]
    say(user, "the sidebar darker")
    assert "sidebar" in view.notes[0]
    assert not view.alternatives


def test_a_pair_from_the_matrix_is_kept_from_then_on(user, view, library):
    click(user, "Pairs")
    matrix, names = view.stage.matrix, [each.name for each in library.palette.swatches]
    row = matrix.grid.texts.index(names.index("--success"))
    cell = matrix.grid.index(row, matrix.grid.backgrounds.index(names.index("--card")))
    matrix.scrollTo(cell)
    user.click(matrix.viewport(), matrix.visualRect(cell).center())
    say(user, "much lighter")
    assert "success on card" in [line.title for line in view.sidebar.pairs.lines]
    [pair] = [
        each for each in Engine.contrast(view.preview.applied()) if each.text.name == "--success"
    ]
    assert pair.grade == "AA"


def test_a_deleted_palette_is_restored_after_a_restart(
    window, user, view, library, launch, monkeypatch
):
    monkeypatch.setattr(QInputDialog, "getItem", lambda *arguments: (arguments[3][0], True))
    palette = library.palette
    user.choose("Delete Palette")
    window.close()
    again = launch()
    assert not again.palettes.library.palettes
    User(again).choose("Restore a Deleted Palette…")
    assert again.palettes.library.palette == palette
    assert again.palettes.library.deleted() == {}


def test_ten_thousand_colors_are_worked_on_off_the_windows_thread(window, user, library, tmp_path):
    path = tmp_path / "many.hex"
    path.write_bytes("".join(f"{n * 1601:06x}\n" for n in range(10_000)).encode())
    user.drop_file(path)
    user.finish_jobs()
    window.document.set_phrase("darker")
    view = window.views["Palette"]
    assert view.preview.request.state.phrase != "darker"
    user.press("Ctrl+P", "End", "Ctrl+Return")
    user.finish_jobs()
    assert library.palette.swatches[-1].recipe.phrase == "darker"
    assert view.stage.board.viewport().rect().contains(view.stage.board.chip(9_999))


def test_a_file_that_changed_is_opened_again_from_the_save_dialog(user, view, path):
    say(user, "warmer")
    path.write_bytes(edited := path.read_bytes() + b".new { margin: 0 }")
    ask_to_save(user)
    click(user, "Open It Again")
    ask_to_save(user)
    click(user, "Save")
    assert path.read_bytes() != edited
    assert path.read_bytes().endswith(b".new { margin: 0 }")


def test_the_board_scrolls_to_what_a_scope_or_a_mode_chose(user, view, library, tmp_path):
    grays = "".join(f"--shade{n}x: rgb({n} {n} {n});" for n in range(200))
    path = tmp_path / "long.css"
    path.write_bytes(f":root {{{grays} --leaf: #15803d}} .dark {{{grays}}}".encode())
    user.drop_file(path)
    board, modes = view.stage.board, view.sidebar.modes

    def is_in_sight(at):
        return board.viewport().rect().contains(board.chip(at))

    click(user, "Sample page")
    say(user, "the greens dustier")
    click(user, "Colors")
    assert is_in_sight(200) and not is_in_sight(0)
    user.press("Esc")
    modes.setFocus()
    for key, first in (("Down", 201), ("Up", 0)):
        user.press(key)
        user.finish_jobs()
        assert is_in_sight(first)


def test_many_pairs_leave_the_color_vision_warning_in_sight(window, user, view, tmp_path):
    pairs = "".join(f"--a{n}x: #fff; --a{n}x-foreground: #111;" for n in range(40))
    path = tmp_path / "pairs.css"
    path.write_bytes(f":root {{{pairs} --danger: #d55332; --success: #3a7d44}}".encode())
    user.drop_file(path)
    window.resize(1000, 640)
    user.finish_jobs()
    summaries = view.sidebar.pairs.summary, view.sidebar.vision.summary
    assert [each.text() for each in summaries] == ["40 of 40 pass AA", "1 pair alike"]
    assert all(each.visibleRegion().boundingRect() == each.rect() for each in summaries)


def test_what_is_typed_after_opening_a_file_is_the_phrase(user, view, theme_file):
    user.press("Ctrl+P")
    user.drop_file(theme_file)
    user.type("lighter")
    assert view.document.state.phrase == "lighter"
