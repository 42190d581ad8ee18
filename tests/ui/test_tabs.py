"""Explore, Describe and Why."""

import pytest
from PySide6.QtCore import QPoint, Qt

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.ui.kit.painting import percent
from tests.ui.user import sidebar


@pytest.fixture
def explore(window):
    return window.workspace.tabs.content.explore.content


def cell(grid, at):
    return grid.viewport(), grid.visualRect(grid.model().index(at, 0)).center()


@pytest.mark.parametrize("size", [(1000, 640), (1237, 803), (1900, 1050)])
def test_a_cell_shows_what_pointing_previews_and_a_click_applies(window, user, explore, size):
    document, grid, before = window.document, explore.grid, window.document.state
    window.resize(*size)
    user.hover(sidebar(window))
    viewport, point = cell(grid, 13)
    painted = viewport.grab().toImage().pixelColor(point - QPoint(0, 12)).name()
    user.hover(viewport, point)
    assert (document.shown.result.hex, document.state) == (painted, before)
    user.hover(sidebar(window))
    assert document.shown.state == before
    user.click(viewport, point)
    assert document.outcome.result.hex == painted


def test_shift_click_adds_to_the_phrase(window, user, explore):
    first, second = map(window.document.engine.phrase_for, explore.grid.words[2:4])
    user.click(*cell(explore.grid, 2))
    user.click(*cell(explore.grid, 3), Qt.KeyboardModifier.ShiftModifier)
    assert window.document.state.phrase == f"{first} and {second}"


def test_families_and_search(window, user, explore):
    user.click(explore.families.buttons["temperature"])
    assert {word.family for word in explore.grid.words} == {"temperature"}
    user.press("Ctrl+F")
    user.type("vibrnt")
    user.press("Return", "Return")
    assert window.document.state.phrase == "more vibrant"
    user.press("Ctrl+F")
    user.type("qqqqqq")
    assert explore.nothing.isVisible()


def test_the_map_places_words_where_they_land(window, user, explore):
    user.set_color("#3a7d44")
    user.click(explore.views.buttons["Map"])
    tones, hues = explore.map.plots
    at = {word.text: index for index, word in enumerate(explore.map.words)}
    height, yellowness = -tones.points()[:, 1], -hues.points()[:, 1]
    assert height[at["dark"]] < height[-1] < height[at["light"]]
    assert yellowness[at["blue"]] < yellowness[-1] < yellowness[at["yellow"]]
    user.click(tones, QPoint(*tones.points()[at["light"]].astype(int).tolist()))
    assert window.document.state.phrase == "lighter"
    tones.setFocus()
    user.press("Down", "Return")
    assert (
        window.document.outcome.reading.steps[0].meaning.text
        == explore.map.words[tones.current].text
    )


def test_describe_finds_a_phrase_that_reaches_the_target(qtbot, window, user):
    document = window.document
    user.set_color("#3a7d44")
    user.press("Ctrl+2")
    page = window.workspace.tabs.content.describe.content
    user.click(page.target.field)
    user.type("#24522e")
    user.press("Return")
    qtbot.waitUntil(lambda: page.answers[0].isVisible() and page.answers[0].color.red < 0.3)
    user.hover(sidebar(window))
    best = page.answers[0]
    user.click(best)
    assert (document.state.phrase, document.outcome.result) == (best.phrase, best.color)
    assert delta_e(best.color.srgb, document.state.target.srgb) < 4

    user.click(page.swap)
    assert document.state.reference.hex == "#24522e"
    user.set_color(document.state.target.hex)
    qtbot.waitUntil(page.same.isVisible)
    assert not best.isVisible()


def test_why_shows_the_three_probabilities_and_the_reconstruction(window, user):
    user.say("dustier")
    user.press("Ctrl+3", "Alt+Down")
    page, chosen = window.workspace.tabs.content.why.content, window.document.outcome.chosen
    assert percent(chosen.speaker_probability) in page.speaker.accessibleName()
    assert percent(chosen.listener_probability) in page.listener.accessibleName()
    assert percent(chosen.probability) in page.blend.accessibleName()
    assert page.guess.colors == window.document.engine.reconstruct(
        window.document.state.reference, "dustier", chosen
    )
    user.click(window.workspace.tuning.lam)
    user.press("End")
    assert percent(chosen.listener_probability) in page.blend.accessibleName()


def test_the_search_counts_only_the_words_that_it_can_find(window, explore):
    engine = window.document.engine
    count = len({engine.word(spelling).text for spelling in engine.words()})
    assert count < len(engine.vocabulary)
    assert explore.search.placeholderText() == f"{count:,} words"
