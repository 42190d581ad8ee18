"""Getting a color in, and checking the result."""

import re

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QColor, QDrag
from PySide6.QtWidgets import QApplication

from pragcolor_gui.color.contrast import BLACK, contrast_ratio
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import srgb_to_oklch, srgb_to_p3
from pragcolor_gui.color.value import Color
from pragcolor_gui.color.vision import simulate
from pragcolor_gui.ui.controls.transfer import color_mime
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import text_size
from pragcolor_gui.ui.kit.painting import from_qcolor
from pragcolor_gui.ui.kit.theme import tone
from tests.ui.user import sidebar

BLUE = Color.from_bytes(0, 0x78, 0xD7)


def reference(window):
    return window.document.state.reference


def notice(window):
    passing = window.workspace.notices.passing
    return passing.label.text() if passing.isVisible() else ""


def text_data(text):
    mime = QMimeData()
    mime.setText(text)
    return mime


@pytest.mark.parametrize(
    ("text", "color"),
    [("0078D7", BLUE), ("0, 120, 215", BLUE), ("#ff000080", Color.from_bytes(255, 0, 0, 128))],
)
def test_typed_colors(window, user, text, color):
    user.set_color(text)
    assert reference(window) == color == sidebar(window).recent.swatches[0].color
    assert sidebar(window).color_field.text() == color.hex
    user.press("Ctrl+Z")
    assert not window.document.undo_stack.canUndo()


def test_a_wide_color_is_kept_and_marked_and_offers_its_fallback(window, user):
    bar = window.views["Color"].bar
    user.set_color("oklch(0.7 0.25 150)")
    wide = reference(window)
    assert srgb_to_oklch(wide.srgb) == pytest.approx([0.7, 0.25, 150], abs=0.01)
    assert sidebar(window).color_field.text() == "oklch(0.7 0.25 150)"
    assert f"Beyond sRGB. Shown as {wide.hex}" in bar.reference.accessibleName()
    user.click(bar.reference, QPoint(20, 40))
    assert QApplication.clipboard().text() == "oklch(0.7 0.25 150)"  # although hex is preferred
    user.click(bar.use_fallback)
    assert reference(window) == wide.fallback.rounded()
    assert not bar.use_fallback.isVisible()
    user.press("Ctrl+Z")
    assert reference(window) == wide


def test_a_wide_color_survives_being_dragged(window, user):
    wide = parse_color("oklch(0.7 0.25 150)")
    user.drop(color_mime(window.document, wide))
    assert reference(window) == wide


def test_the_chroma_field_reaches_into_p3_and_no_further(window, user):
    numbers = sidebar(window).numbers
    user.set_color("#00c060")
    user.click(numbers.switch)
    user.click(numbers.fields[1])
    user.type("0.4")
    user.press("Return")
    assert reference(window).is_wide
    assert srgb_to_p3(reference(window).srgb).min() == pytest.approx(0, abs=0.002)


def test_before_and_after_meet_at_a_hard_edge(window):
    bar, shown = window.views["Color"].bar, window.document.shown
    image, edge, middle = bar.grab().toImage(), bar.result.x(), bar.result.height() // 2
    assert image.pixelColor(edge - 1, middle).name() == shown.state.reference.hex
    assert image.pixelColor(edge, middle).name() == shown.result.hex


def test_a_swatch_as_dark_as_the_dark_theme_has_an_edge(window, user):
    user.choose("Dark")
    user.set_color(tone("canvas").name())
    image = window.views["Color"].bar.grab().toImage()
    assert contrast_ratio(from_qcolor(image.pixelColor(0, 40)), reference(window)) > 2


def test_a_bad_color_changes_nothing_and_stays_to_be_corrected(window, user):
    before = reference(window)
    user.set_color("<b>blu")
    assert '"<b>blu" is not a color' in notice(window)
    assert (reference(window), sidebar(window).color_field.text()) == (before, "<b>blu")
    user.press("Esc")
    assert sidebar(window).color_field.text() == before.hex


def test_each_drag_of_the_plane_is_one_step(window, user):
    plane, first = sidebar(window).plane, reference(window)
    user.drag(plane, QPoint(20, 20), QPoint(60, 40), QPoint(-50, -20))
    assert reference(window).hex == "#ffffff"
    user.drag(plane, QPoint(90, 30), QPoint(100, 60))
    user.press("Ctrl+Z")
    assert reference(window).hex == "#ffffff"
    user.press("Ctrl+Z")
    assert reference(window) == first


def test_the_plane_keeps_no_trace_of_an_earlier_handle_or_hue(window, user):
    plane = sidebar(window).plane

    def on_screen():
        QApplication.processEvents()
        return window.screen().grabWindow(window.winId()).toImage()

    def is_up_to_date():
        before = on_screen()
        plane.update()
        return not before.isNull() and before == on_screen()

    for place in (QPoint(20, 20), QPoint(90, 50), QPoint(1, 1)):
        user.drag(plane, place, place)
        assert is_up_to_date()
    user.set_color("#cc3300")
    assert is_up_to_date()


def test_the_hue_survives_gray_and_black(window, user):
    user.set_color("#00ffff")
    user.click(sidebar(window).plane)
    user.press(*["Shift+Left"] * 10, *["Shift+Down"] * 10)
    assert reference(window) == BLACK
    user.press(*["Shift+Up"] * 10, *["Shift+Right"] * 10)
    assert reference(window).hex == "#00ffff"
    user.set_color("gray")
    assert sidebar(window).hue.value() == 180


def test_the_numbers_edit_hsv_and_oklch(window, user):
    numbers = sidebar(window).numbers
    user.set_color("red")
    user.click(numbers.fields[0])
    user.type("119")
    user.press("Return", "Up")
    assert reference(window).hex == "#00ff00"
    user.click(numbers.switch)
    assert [field.text() for field in numbers.fields] == ["87", "0.295", "142"]
    user.click(numbers.fields[1])
    user.type("0,1")
    user.press("Return")
    assert srgb_to_oklch(reference(window).srgb)[1] == pytest.approx(0.1, abs=0.002)


def test_the_nearest_name_is_shown(window, user):
    user.set_color("dusty rose")
    assert window.views["Color"].bar.reference.accessibleName().endswith("near dusty rose")


def test_contrast_is_on_every_candidate_against_the_chosen_background(qtbot, window, user):
    card, tiles = window.workspace.alternatives.cards[1], sidebar(window).contrast
    user.click(tiles["black"])
    assert f"contrast {contrast_ratio(card.color, BLACK):.2f}" in card.accessibleName()
    user.click(sidebar(window).background_field)
    user.type("#0078d7")
    qtbot.waitUntil(lambda: window.document.state.background == BLUE)  # with no Enter
    assert f"contrast {contrast_ratio(card.color, BLUE):.2f}" in card.accessibleName()
    assert f"{contrast_ratio(window.document.outcome.result, BLUE):.2f}" in (
        tiles["custom"].accessibleName()
    )


@pytest.mark.parametrize(("color", "background"), [("#1e90ff", "white"), ("#1a4fa0", "black")])
def test_when_no_swatch_passes_aa_one_click_adds_the_words_that_do(
    qtbot, window, user, color, background
):
    document, remedy = window.document, window.workspace.alternatives.remedy
    user.set_color(color)
    user.say("20% duller")
    user.click(sidebar(window).contrast[background])
    qtbot.waitUntil(remedy.isVisible)
    user.click(remedy)
    assert document.state.phrase.startswith("20% duller and ")
    assert document.outcome.contrast(document.outcome.result) >= 4.5
    assert not remedy.isVisible()


def test_vision_previews_follow_the_result(window, user):
    user.say("redder")
    pair = [reference(window), window.document.outcome.result]
    assert sidebar(window).vision[1].colors == simulate(pair, "Deuteranopia")


def test_pasting_takes_a_color_a_word_or_a_list_wherever_it_belongs(qtbot, window, user):
    QApplication.clipboard().setText("color: #0078d7;")
    user.press("Ctrl+V")
    assert reference(window) == BLUE
    QApplication.clipboard().setText("closer to #ff0000")
    user.press("Ctrl+K", "Ctrl+V")
    assert (reference(window), window.document.state.phrase) == (BLUE, "closer to #ff0000")
    QApplication.clipboard().setText("teal")
    user.press("Ctrl+K", "Ctrl+V")
    assert (reference(window), window.document.state.phrase) == (BLUE, "teal")
    QApplication.clipboard().setText("#111111\n#222222\n#333333")
    user.press("Ctrl+V")
    qtbot.waitUntil(lambda: len(window.palettes.library.palette.swatches) == 3)


def test_a_drop_is_always_a_copy(window, user):
    assert user.drop(text_data("#0078d7")) == Qt.DropAction.CopyAction
    assert reference(window) == BLUE
    user.drop(text_data("black"), sidebar(window).background_field)
    assert (reference(window), window.document.state.background) == (BLUE, BLACK)
    user.drop(text_data("white"), sidebar(window).contrast["custom"])
    assert window.document.state.background.hex == "#ffffff"
    user.drop(text_data("an invoice"), sidebar(window).plane)
    assert "not a color" in notice(window)


def test_the_eyedropper_fills_whichever_color_asked(window, user, monkeypatch):
    dropper = window.intake.eyedropper
    monkeypatch.setattr(dropper, "pick", lambda: dropper.picked.emit(BLUE))
    user.press("Ctrl+2")
    user.click(window.workspace.tabs.content.describe.content.target.findChild(Button))
    assert window.document.state.target == BLUE != reference(window)
    user.press("Ctrl+I")
    assert reference(window) == BLUE


@pytest.mark.parametrize("text", ["ffffff", "0xffffff", "#FFF;", " 255 255 255\n"])
def test_a_color_pasted_into_the_phrase_becomes_the_color(window, user, text):
    phrase = window.document.state.phrase
    QApplication.clipboard().setText(text)
    user.press("Ctrl+K", "Ctrl+V")
    assert (reference(window).hex, window.document.state.phrase) == ("#ffffff", phrase)


def test_a_word_that_is_also_a_color_pastes_as_a_word(window, user):
    before = reference(window)
    QApplication.clipboard().setText("red")
    user.press("Ctrl+K", "Ctrl+V")
    assert (reference(window), window.document.state.phrase) == (before, "red")


def test_a_grade_is_never_cut_short(window, user):
    user.set_color("#111111")
    user.say("darker")
    card = window.workspace.alternatives.cards[0]
    for width in range(40, 100):
        text = card.contrast_text(width)
        assert re.fullmatch(r"\d\d\.\d\d?( AAA)?", text)
        assert text_size(text, "caption").width() <= width


def test_dragging_a_swatch_out_carries_text_and_color(window, user, monkeypatch):
    carried = []

    def carry(drag, *_):
        carried.append((drag.mimeData().text(), QColor(drag.mimeData().colorData()).name()))

    monkeypatch.setattr(QDrag, "exec", carry)
    card = window.workspace.alternatives.cards[3]
    user.drag(card, QPoint(10, 10), QPoint(40, 30))
    assert carried == [(card.color.hex, card.color.hex)]
    assert not window.document.undo_stack.canUndo()


@pytest.mark.parametrize("background", ["black", "#222222"])
def test_alternatives_are_graded_on_the_background_that_the_phrase_names(window, user, background):
    user.say(f"warmer but AAA on {background}")
    row = window.workspace.alternatives
    assert row.legend.text().startswith(f"Contrast on {background}:")
    assert all(card.accessibleName().endswith("AAA") for card in row.cards if card.isVisible())
