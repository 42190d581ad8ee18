import gc
import threading

import pytest

from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.ranking import Settings
from pragcolor_gui.state.describer import Describer
from pragcolor_gui.state.document import RECENT_LIMIT, TRAIL_LIMIT, UNDO_LIMIT, Document
from pragcolor_gui.state.rewording import add_words, replace_last_word
from pragcolor_gui.state.values import Preferences, State


@pytest.fixture
def document(qapp, studio):
    return Document(State(), Preferences(), studio)


def test_a_gesture_that_ends_where_it_began_leaves_no_step(document):
    for reference in (Color.from_bytes(1, 2, 3), State().reference):
        document.edit("Pick", gesture=True, reference=reference)
    document.end_gesture()
    assert document.undo_stack.count() == 0


def test_a_long_drag_keeps_nothing_of_its_frames(document):
    def states_alive():
        gc.collect()
        return sum(type(each) is State for each in gc.get_objects())

    before = states_alive()
    for red in range(200):
        document.edit("Pick", gesture=True, reference=Color.from_bytes(red, 0, 0))
    assert states_alive() - before < 5


def test_undo_ends_a_gesture(document):
    document.type_phrase("pal")
    document.undo_stack.undo()
    document.type_phrase("dark")
    document.undo_stack.undo()
    assert document.state == State()


def test_history_trail_and_recent_colors_are_bounded(document):
    for step in range(UNDO_LIMIT + 5):
        document.continue_from(Color.from_bytes(step % 256, step // 256, 0))
    assert document.undo_stack.count() == UNDO_LIMIT
    assert len(document.state.trail) == TRAIL_LIMIT
    assert len(document.preferences.recent) == RECENT_LIMIT


def test_a_recipe_reopens_on_its_own_swatch(document):
    fourth = document.outcome.candidates[3].color
    document.edit(
        "Elsewhere", reference=Color.from_bytes(9, 9, 9), phrase="red", settings=Settings(1, 2)
    )
    document.restore(State().reference, State().phrase, Settings(), fourth)
    assert document.outcome.result == fourth


def test_an_answer_that_is_outdated_on_its_way_back_is_dropped(qtbot, document, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def slow_describe(_model, _start, target, _settings):
        started.set()
        release.wait(5)
        return [target]

    monkeypatch.setattr("pragcolor_gui.state.describer.describe", slow_describe)
    describer, answers = Describer(document, document), []
    describer.described.connect(answers.append)
    describer.request()
    qtbot.waitUntil(started.is_set)
    document.describe(Color.from_bytes(1, 2, 3))
    describer.request()
    release.set()
    qtbot.waitUntil(lambda: bool(answers))
    describer.stop()
    assert answers == [[Color.from_bytes(1, 2, 3)]]


@pytest.mark.parametrize(
    ("phrase", "replaced", "added"),
    [
        ("more muted", "paler", "more muted and paler"),
        ("very dusty", "very pale", "very dusty and paler"),
        ("Darker and a bit dustier", "Darker and a bit paler", "Darker, a bit dustier and paler"),
        ("", "paler", "paler"),
    ],
)
def test_rewording_keeps_the_rest_of_the_phrase(studio, phrase, replaced, added):
    pale = studio.vocabulary.find("pale")
    assert replace_last_word(phrase, pale, studio.vocabulary) == replaced
    assert add_words(phrase, "paler") == added
