import json
import sys

import pytest

from pragcolor_gui import Engine


@pytest.mark.parametrize("name", ["studio", "paper"])
def test_suggest_prints_the_windows_candidates(pragcolor, request, name):
    model, phrase = request.getfixturevalue(name), "Darker and a bit greener"
    expected = Engine(model).suggest("#3a7d4480", phrase, lam=0.8, strength=1.5)
    words = ["--lambda", 0.8, "suggest", "3A7D4480;", "--model", name, phrase, "--strength", 1.5]

    lines = pragcolor(*words).out.splitlines()
    assert [line.split() for line in lines] == [
        [candidate.color.hex, f"{candidate.probability:.1%}"] for candidate in expected
    ]
    assert json.loads(pragcolor(*words, "--json").out) == {
        "color": "#3a7d4480",
        "modifier": phrase,
        "reading": ["darker", "a bit greener"],
        "candidates": [
            {
                "hex": candidate.color.hex,
                "probability": pytest.approx(candidate.probability, abs=1e-6),
                "speaker": pytest.approx(candidate.speaker_probability, abs=1e-6),
                "listener": pytest.approx(candidate.listener_probability, abs=1e-6),
            }
            for candidate in expected
        ],
    }


def test_zero_is_a_setting_and_not_the_default(pragcolor):
    answer = json.loads(pragcolor("suggest", "fern", "dusty", "--lambda", 0, "--json").out)
    assert all(each["probability"] == each["speaker"] for each in answer["candidates"])
    assert pragcolor("suggest", "#3a7d44", "dusty", "--strength", 0).out.startswith("#3a7d44 ")


@pytest.mark.parametrize(
    ("terminal", "no_color", "blocks"), [(True, "", 11), (True, "1", 0), (False, "", 0)]
)
def test_color_blocks_are_for_terminals(pragcolor, monkeypatch, terminal, no_color, blocks):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    out = pragcolor("suggest", "#3a7d44", "dark").out
    assert out.count("\x1b[48;2;") == blocks
    assert ("\x1b[48;2;58;125;68m" in out) == bool(blocks)
    assert ("read as (darker)" in out) == ("dark: from the survey" in out) == terminal


def test_a_result_outside_srgb_is_given_beside_its_fallback(pragcolor):
    words = ["suggest", "color(display-p3 0 1 0)", "5% darker"]
    [result] = json.loads(pragcolor(*words, "--json").out)["candidates"]
    assert result["css"].startswith("oklch(")
    assert pragcolor(*words).out.split(maxsplit=2) == [result["hex"], "exact", f"{result['css']}\n"]


def test_a_constraint_that_cannot_be_met_is_told(pragcolor):
    words = ["suggest", "gray", "paler, AAA", "--background", "#777", "--json"]
    status, out, [message] = pragcolor(*words)
    assert (status, "cannot be met" in message) == (0, True)
    assert json.loads(out)["notes"] == [message.removeprefix("pragcolor: ")]


def test_choose_ranks_the_colors_and_names_what_it_passed_over(pragcolor):
    words = ["choose", "the zxcv green", "#e63946", "#3a7d44"]
    status, out, [message] = pragcolor(*words)
    assert (status, out.split()[0], "zxcv" in message) == (0, "#3a7d44", True)
    answer = json.loads(pragcolor(*words, "--json").out)
    assert [each["hex"] for each in answer["colors"]] == words[2:]
    assert sum(each["probability"] for each in answer["colors"]) == pytest.approx(1, abs=1e-5)
    assert answer["skipped"] == ["zxcv"]


def test_described_phrases_give_their_colors_when_typed(pragcolor):
    phrases = json.loads(pragcolor("describe", "#3a7d44", "#2d5a35", "--json").out)["phrases"]
    assert phrases[0]["delta_e"] < 5
    for found in phrases:
        assert pragcolor("suggest", "#3a7d44", found["phrase"]).out.startswith(found["hex"])
    assert pragcolor("describe", "#3a7d44", "#2d5a35").out.startswith(phrases[0]["phrase"])


def test_describe_says_when_nothing_changes(pragcolor):
    assert "the same" in pragcolor("describe", "red", "#f00").errors[0]
    assert json.loads(pragcolor("describe", "red", "#f00", "--json").out)["phrases"] == []


def test_words_lists_what_is_offered(pragcolor, studio):
    assert pragcolor("words").out.splitlines() == Engine(studio).words()
    grays = pragcolor("words", "GREY").out.splitlines()
    assert "grayer" in grays
    assert all(word.startswith("gray") for word in grays)
    listed = json.loads(pragcolor("words", "grey", "--json").out)["words"]
    assert [entry["word"] for entry in listed] == grays
    assert pragcolor("words", "zzzz") == (0, "", [])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["suggest", "#12", "dusty"], '"#12" is not a color'),
        (["suggest", "red", "dustyy"], "Did you mean dusty"),
        (["suggest", "red", ""], "The phrase is empty"),
        (["suggest"], "Put quotes around a #color"),
        (["suggest", "red", "very", "dusty"], "unrecognized arguments: dusty"),
        (["describe", "red", "two\nlines"], '"two lines" is not a color'),
        (["words", "--lambda", "nan"], '"nan" is not a number from 0 to 1'),
        (["words", "--lambda", "-0.1"], "from 0 to 1"),
        (["words", "--strength=inf"], "from 0 to 2"),
        (["words", "--strength", "2.01"], "from 0 to 2"),
        (["words", "--strength"], "expected one argument"),
        (["words", "--model", "nowhere"], 'There is no model "nowhere"'),
        (["batch", "no\nwhere.csv"], "Cannot read no where.csv"),
        (["sugest", "red", "dusty"], "Did you mean suggest?"),
        (["missing.gpl"], "is not a command or a file"),
        (["x" * 5000], "is not a command or a file"),
        (["--lamda", "1"], '"--lamda" is not an option'),
        (["--json"], "--json needs a command"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(pragcolor, words, cause):
    status, out, [message] = pragcolor(*words)
    assert (status, out) == (2, "")
    assert cause in message
