import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.outcome import evaluate
from pragcolor_gui.state.session import FORMAT, Session, SessionFile
from pragcolor_gui.state.values import Preferences, Sliders, State, Stop

RED = Color.from_bytes(200, 10, 10, 128)
STATE = State(RED, "été 色", Sliders(0.8, 1.5), 3, (Stop(RED, "pale", Sliders(), None),), "paper")
PREFERENCES = Preferences("oklch()", "dark", "OKLCH", "Why", "Map", "mood", (RED,), "AAAA")
SESSION = Session(STATE, PREFERENCES)


@pytest.fixture
def file(tmp_path):
    return SessionFile(tmp_path / "settings.json")


def test_the_first_launch_gets_the_defaults(file):
    assert file.load() == (Session(), "")


def test_everything_comes_back(file):
    file.save(SESSION)
    assert file.load() == (SESSION, "")


def test_wide_colors_come_back_wide(file):
    wide = parse_color("color(display-p3 0.1 0.9 0.2)")
    file.save(Session(State(wide, trail=(Stop(wide),), target=wide), Preferences(recent=(wide,))))
    (state, preferences), _ = file.load()
    for color in (state.reference, state.trail[0].reference, state.target, *preferences.recent):
        assert color == pytest.approx(wide, abs=0.002)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_reads_the_same(file, encoding):
    file.save(SESSION)
    file.path.write_text(file.path.read_text("utf-8"), encoding=encoding, newline="\r\n")
    assert file.load() == (SESSION, "")


@pytest.mark.parametrize(
    ("place", "value", "expected"),
    [
        ("preferences theme", "Dark", Session(STATE, PREFERENCES._replace(theme="system"))),
        ("preferences recent", [5.5, RED.hex], SESSION),
        (
            "state settings lam",
            7,
            Session(STATE._replace(sliders=Sliders(strength=1.5)), PREFERENCES),
        ),
        ("state trail", [{"phrase": "lost"}], Session(STATE._replace(trail=()), PREFERENCES)),
        (
            "state reference",
            "zzqx",
            Session(STATE._replace(reference=State().reference), PREFERENCES),
        ),
        ("state", None, Session(State(), PREFERENCES)),
    ],
)
def test_one_bad_field_resets_only_itself(file, place, value, expected):
    file.save(SESSION)
    saved = holder = json.loads(file.path.read_bytes())
    *outer, key = place.split()
    for each in outer:
        holder = holder[each]
    holder[key] = value
    file.path.write_text(json.dumps(saved), encoding="utf-8")
    session, problem = file.load()
    assert session == expected
    assert key in problem.rpartition(":")[2]


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "sta', b"\xff\x00\xfe", b"[]", b"[" * 9999], ids=range(5)
)
def test_a_damaged_file_is_named(file, content):
    file.path.write_bytes(content)
    session, problem = file.load()
    assert session == Session()
    assert "settings.json could not be read" in problem


def test_a_newer_file_is_left_alone(file):
    newer = json.dumps({"format": FORMAT + 1, "state": "new"}).encode()
    file.path.write_bytes(newer)
    assert "newer" in file.load()[1]
    file.save(SESSION)
    assert file.path.read_bytes() == newer


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(PragColorError, match="could not be saved"):
        SessionFile(tmp_path / "file" / "settings.json").save(SESSION)


KEYS = st.sampled_from([*State._fields, *Preferences._fields, *Sliders._fields, "settings"])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner),
    max_leaves=4,
)


@given(KEYS, json_values)
def test_any_value_in_any_field_gives_a_usable_state(tmp_path_factory, paper, field, value):
    file = SessionFile(tmp_path_factory.getbasetemp() / "fuzzed-settings.json")
    fields = {field: value}
    file.path.write_bytes(
        json.dumps({"format": 1, "state": fields, "preferences": fields}).encode()
    )
    (state, _), _ = file.load()
    outcome = evaluate(state, Engine(paper))
    assert outcome.contrast(outcome.result) >= 1
