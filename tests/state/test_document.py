import gc

import pytest

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.state.document import RECENT_LIMIT, TRAIL_LIMIT, UNDO_LIMIT, Document
from pragcolor_gui.state.values import Preferences, Sliders, State


@pytest.fixture
def document(qapp, studio):
    return Document(State(), Preferences(), Engine(studio))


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
        "Elsewhere", reference=Color.from_bytes(9, 9, 9), phrase="red", sliders=Sliders(1, 2)
    )
    document.restore(State().reference, State().phrase, Sliders(), fourth)
    assert document.outcome.result == fourth
