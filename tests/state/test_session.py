import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.ranking import Settings
from pragcolor_gui.state.outcome import evaluate
from pragcolor_gui.state.session import FORMAT, SessionFile
from pragcolor_gui.state.values import Preferences, State, Stop

RED = Color.from_bytes(200, 10, 10, 128)
STATE = State(RED, "été 色", Settings(0.8, 1.5), 3, (Stop(RED, "pale", Settings(), None),), "paper")
PREFERENCES = Preferences("oklch()", "dark", "OKLCH", "Why", "Map", "mood", (RED,), "AAAA")


@pytest.fixture
def session(tmp_path):
    return SessionFile(tmp_path / "settings.json")


def test_the_first_launch_gets_the_defaults(session):
    assert session.load() == (State(), Preferences())


def test_everything_comes_back(session):
    session.save(STATE, PREFERENCES)
    assert session.load() == (STATE, PREFERENCES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_reads_the_same(session, encoding):
    session.save(STATE, PREFERENCES)
    session.path.write_text(session.path.read_text(), encoding=encoding, newline="\r\n")
    assert session.load() == (STATE, PREFERENCES)


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "sta', b"\xff\x00\xfe", b"[]", b"[" * 9999]
)
def test_a_damaged_file_is_named(session, content):
    session.path.write_bytes(content)
    with pytest.raises(PragColorError, match=r"settings\.json could not be read"):
        session.load()


def test_a_newer_file_is_left_alone(session):
    newer = json.dumps({"format": FORMAT + 1, "state": "new"})
    session.path.write_text(newer)
    with pytest.raises(PragColorError, match="newer"):
        session.load()
    session.save(STATE, PREFERENCES)
    assert session.path.read_text() == newer


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(PragColorError, match="could not be saved"):
        SessionFile(tmp_path / "file" / "settings.json").save(STATE, PREFERENCES)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(Stop._fields), inner)
    ),
    max_leaves=4,
)


@given(st.sampled_from(State._fields + Preferences._fields), json_values)
def test_any_value_in_any_field_is_usable_or_refused(tmp_path_factory, paper, field, value):
    session = SessionFile(tmp_path_factory.getbasetemp() / "fuzzed-settings.json")
    fields = {field: value}
    session.path.write_text(json.dumps({"format": 1, "state": fields, "preferences": fields}))
    try:
        state, _ = session.load()
    except PragColorError:
        return
    assert state.contrast(evaluate(state, paper).result) >= 1
