"""From a word to a copied swatch."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from pragcolor_gui.color.contrast import AA
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import to_array
from pragcolor_gui.state.outcome import evaluate
from pragcolor_gui.state.values import Sliders, State
from pragcolor_gui.ui.color_view.view import distinct_alternatives


def ranked(window, phrase, **options):
    """The engine's candidates for the window's color, as far as they can be told apart."""
    state = State(window.document.state.reference, phrase, Sliders(**options))
    outcome = evaluate(state, window.document.engine)
    return [each.preview for each in distinct_alternatives(outcome)]


def cards(window):
    return [card.color for card in window.workspace.alternatives.cards if card.isVisible()]


def copied():
    return QApplication.clipboard().text()


def test_opens_on_a_worked_example_ready_for_typing(window, user):
    assert "PragColor" in window.windowTitle()
    assert cards(window) == ranked(window, window.workspace.phrase.text())
    user.type("dir")
    assert cards(window) == ranked(window, "dirtier")  # previewed before it is accepted
    user.press("Return")
    assert window.workspace.phrase.text() == "dirtier"
    assert cards(window) == ranked(window, "dirtier")


def test_the_swatches_on_screen_are_exactly_the_candidates(window):
    for card in filter(QAbstractButton.isVisible, window.workspace.alternatives.cards):
        face = card.face()
        pixel = card.grab().toImage().pixelColor(face.right() - 5, face.center().y())
        assert pixel.name() == card.alternative.preview.hex


def test_completions_show_their_results_and_arrows_preview_them(window, user):
    popup = window.workspace.phrase.list
    user.type("darker and pa")
    phrases = [completion.phrase for completion in popup.completions]
    assert phrases[0] == "darker and paler"
    assert list(map(popup.previews.get, phrases)) == [
        ranked(window, phrase)[0] for phrase in phrases
    ]
    user.press("Down")
    assert cards(window) == ranked(window, phrases[1])
    user.press("Tab")
    assert window.document.state.phrase == phrases[1]
    assert popup.isHidden()
    user.press("Ctrl+Z")
    assert not window.document.undo_stack.canUndo()


def test_a_typo_is_forgiven_and_a_completion_can_be_clicked(window, user):
    popup = window.workspace.phrase.list
    user.type("vibrnt")
    user.click(popup.viewport(), QPoint(80, 10))
    assert window.document.state.phrase == "vibrant"


def test_clicking_a_previewed_swatch_keeps_it(window, user):
    user.type("dus")
    previewed = cards(window)
    user.click(window.workspace.alternatives.cards[5])
    assert window.document.outcome.result == previewed[5]
    assert copied() == previewed[5].hex


def test_an_unfinished_phrase_is_no_error_until_enter(window, user):
    user.type("darker and extremely ")
    assert cards(window)
    user.press("Return")
    assert cards(window) == []
    assert "needs a word" in window.workspace.alternatives.message.text()


def test_an_unknown_word_is_named_and_can_be_corrected(window, user):
    candidates = window.workspace.alternatives
    user.say("dusst and darker")
    assert cards(window) == []
    assert '"dusst"' in candidates.message.text()
    user.hover(candidates.offers[0])
    user.click(candidates.offers[0])
    assert window.document.state.phrase in ("dusty and darker", "dust and darker")
    assert cards(window)


def test_a_click_copies_in_the_notation_last_chosen(window, user):
    third, fourth = window.workspace.alternatives.cards[2:4]
    user.click(third)
    assert copied() == third.color.hex
    user.choose("oklch()")
    user.click(fourth)
    assert copied().startswith("oklch(")
    assert parse_color(copied()).rounded() == fourth.color == window.document.outcome.result


def test_the_keyboard_chooses_and_copies(window, user):
    user.press("End", "Alt+Down", "Alt+Down", "Ctrl+C")
    assert copied() == cards(window)[2].hex
    user.click(window.workspace.alternatives.cards[4])
    user.press("Right", "Right", "Left", "Return")
    assert copied() == cards(window)[5].hex


def test_dragging_lambda_reranks_as_one_step_and_keeps_the_chosen_swatch(window, user):
    user.say("bluer")
    slider, before = window.workspace.tuning.lam, cards(window)
    user.click(window.workspace.alternatives.cards[1])
    user.drag(slider, *(slider.point_at(value).toPoint() for value in (33, 60, 80, 120)))
    assert cards(window) == ranked(window, window.document.state.phrase, lam=1) != before
    assert window.document.outcome.result == before[1]
    user.press("Ctrl+Z")
    assert cards(window) == before


def test_strength_runs_from_no_change_to_double(window, user):
    slider = window.workspace.tuning.strength
    user.click(slider)
    user.press("End")
    assert window.document.state.sliders.strength == 2
    user.press("Home")
    assert window.document.outcome.result == window.document.state.reference
    user.double_click(slider, QPoint(30, 8))
    assert window.document.state.sliders.strength == 1


def test_three_steps_leave_a_trail_to_go_back_along(window, user):
    document, visited = window.document, []
    for phrase in ("darker", "redder", "dustier"):
        user.type(phrase)
        visited.append((document.state.reference, document.shown.result))
        user.press("Ctrl+Return")
    assert document.state.reference == visited[-1][1]
    assert [stop.phrase for stop in document.state.trail] == ["darker", "redder", "dustier"]
    user.click(window.views["Color"].trail.stops[1])
    assert (document.state.reference, document.outcome.result) == visited[1]
    user.press("Ctrl+[")
    assert (document.state.reference, document.outcome.result) == visited[0]


def test_a_double_click_continues_from_any_swatch(window, user):
    seventh = cards(window)[6]
    user.double_click(window.workspace.alternatives.cards[6])
    assert window.document.state.reference == seventh
    user.press("Ctrl+[")
    assert window.document.outcome.result == seventh


def test_the_word_shows_its_source_neighbors_and_opposite(window, user):
    words = window.workspace.reading.content
    user.say("a bit darker")
    assert "from the survey" in words.source.text()
    chip = words.similar[0]
    user.hover(chip)
    assert window.document.shown.result == chip.color
    opposite = words.opposite.text()
    user.hover(words.opposite)
    user.click(words.opposite)
    assert window.document.state.phrase.startswith("a bit ")
    (step,) = window.document.outcome.reading.steps
    assert (step.meaning.text, step.degree) == (opposite, 0.5)


def test_the_paper_model_is_one_click_and_one_undo_away(window, user):
    by_studio = cards(window)
    user.click(window.workspace.models.buttons["paper"])
    assert window.document.state.model == "paper"
    assert cards(window) != by_studio
    user.press("Ctrl+Z")
    assert cards(window) == by_studio
    assert window.workspace.models.buttons["studio"].isChecked()


def test_commands_act_on_the_previewed_word_and_not_the_half_typed_one(window, user):
    def half_type():
        user.press("Ctrl+K")
        user.type("darke")
        assert document.outcome.problem
        return document.shown

    document = window.document
    shown = half_type()
    buttons = window.palettes.findChildren(QAbstractButton)
    user.click(next(each for each in buttons if each.toolTip().startswith("Add the result")))
    (swatch,) = window.palettes.library.palette.swatches
    assert (swatch.color, swatch.recipe.phrase) == (shown.result, shown.state.phrase)

    shown = half_type()
    user.press("Alt+Down")
    assert document.outcome.chosen == shown.candidates[1]


def test_a_word_that_the_paper_model_lacks_points_to_the_studio_model(window, user):
    user.say("autumnal")
    before = cards(window)
    user.click(window.workspace.models.buttons["paper"])
    assert "Studio" in window.workspace.alternatives.message.text()
    user.press("Ctrl+Z")
    assert cards(window) == before != []


def test_pasted_text_that_cannot_be_read_does_not_keep_the_old_swatches(window, user):
    QApplication.clipboard().setText("qzqzqz it a bit")
    user.press("Ctrl+K", "End", "Ctrl+V")
    assert cards(window) == []
    assert "qzqzqz" in window.workspace.alternatives.message.text()


def test_the_chips_say_how_the_phrase_was_read(window, user):
    chips = window.workspace.reading.content.chips
    user.say("too dark, but keep the hue")
    assert chips.labels == window.document.engine.read("too dark, but keep the hue").labels
    assert len(chips.labels) == 2
    assert chips.isVisible()
    user.say("zzqx")
    assert not chips.isVisible()


def test_enter_keeps_a_readable_phrase_and_tab_completes_it(window, user):
    popup = window.workspace.phrase.list
    user.type("like an old car")
    assert popup.isVisible()
    user.press("Return")
    assert window.document.state.phrase == "like an old car"
    user.press("Ctrl+K")
    user.type("darker but kee")
    user.press("Tab")
    assert window.document.state.phrase.startswith("darker but keep the ")


@pytest.mark.parametrize("phrase", ["10% lighter", "grayscale"])
def test_a_computed_result_is_one_swatch_with_no_probability(window, user, phrase):
    user.say(phrase)
    assert len(cards(window)) == 1
    assert "exact" in window.workspace.alternatives.cards[0].accessibleName()


@pytest.mark.parametrize(("color", "phrase"), [("black", "darker"), ("white", "much lighter")])
def test_no_color_is_shown_twice_and_a_dead_end_is_explained(window, user, color, phrase):
    user.set_color(color)
    tabs_at = window.workspace.tabs.y()
    user.say(phrase)
    assert window.workspace.tabs.y() == tabs_at  # Explore stays under the pointer.
    alternatives = window.views.current.alternatives
    assert len(set(cards(window))) == len(cards(window))
    assert sum(each.probability for each in alternatives) == pytest.approx(1)
    assert "no room" in window.workspace.alternatives.notes.text().lower()
    assert window.workspace.alternatives.notes.isVisible()


def test_a_constraint_holds_for_every_swatch_or_is_said_to_fail(window, user):
    notes = window.workspace.alternatives.notes
    user.say("paler, but still AA on white")
    assert all(window.document.outcome.contrast(color) >= AA for color in cards(window))
    user.say("AAA on #777777")
    assert notes.isVisible()
    assert "AAA" in notes.text()


def test_the_papers_terms_appear_only_on_the_why_tab(window, user):
    def texts():
        shown = [each for each in window.findChildren(QWidget) if each.isVisible()]
        return " ".join(f"{each.accessibleName()} {each.toolTip()}" for each in shown)

    for keys in ("Ctrl+1", "Ctrl+2", "F7", "F8"):
        user.press(keys)
        assert not re.search("S0|L1R|S2R", texts())
    user.press("Ctrl+3")
    assert "S2R" in texts()


def test_candidates_that_look_alike_share_a_swatch(window, user):
    user.say("10% warmer")
    window.document.edit("Weaken", sliders=Sliders(strength=0.2))
    candidates, shown = [each.color for each in window.document.outcome.candidates], cards(window)
    assert shown[0] == candidates[0]
    assert set(shown) < set(candidates)
    misses = delta_e(to_array(candidates)[:, None], to_array(shown))
    assert misses.min(axis=1).max() < 1
