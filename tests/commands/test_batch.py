import csv
import io
import json
import random

import pytest


@pytest.fixture
def batch(pragcolor, tmp_path):
    def run(content, *options):
        path = tmp_path / "colors.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return pragcolor("batch", path, *options)

    return run


@pytest.fixture
def best(pragcolor):
    return lambda color, phrase: pragcolor("suggest", color, phrase).out.split()[0]


def rows(text):
    return list(csv.reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("model", ["studio", "paper"])
def test_results_are_those_of_suggest_across_chunks(batch, pragcolor, model):
    seeded = random.Random(1)
    phrases = ["darker", "less pale", "bluer and a bit lighter", "very dull"]
    queries = [(f"#{seeded.getrandbits(24):06x}", seeded.choice(phrases)) for _ in range(2100)]
    content = "color,modifier\n" + "".join(f"{color},{phrase}\n" for color, phrase in queries)
    options = ["--model", model, "--lambda", 0.6, "--strength", 1.2]

    lines = batch(content, *options, "--json").out.splitlines()
    assert rows(batch(content, *options).out)[1:] == [
        [*query, json.loads(line)["candidates"][0]["hex"]]
        for query, line in zip(queries, lines, strict=True)
    ]
    for at in (0, 255, 256, 1023, 1024, 2099):
        alone = pragcolor("suggest", *queries[at], *options, "--json").out
        # onnxruntime rounds a little differently for one row than for many.
        nearly = json.loads(alone, parse_float=lambda text: pytest.approx(float(text), abs=1e-4))
        assert json.loads(lines[at]) == nearly


def test_json_has_one_shape_for_usual_clear_wide_and_computed_rows(batch):
    queries = ["teal,dark", "#00808080,dark", "oklch(0.7 0.25 150),dark", "teal,grayscale"]
    lines = batch("\n".join(["color,modifier", *queries]), "--json").out.splitlines()
    usual, clear, wide, computed = (json.loads(line)["candidates"] for line in lines)
    assert sum(each["probability"] for each in usual) == pytest.approx(1, abs=1e-5)
    assert clear == [pytest.approx(each | {"hex": each["hex"] + "80"}, abs=1e-5) for each in usual]
    assert any(each.get("css", "").startswith("oklch(") for each in wide)
    assert [(each["probability"], each["exact"]) for each in computed] == [(1, True)]


def test_other_columns_are_kept_as_text(batch, best):
    content = (
        'Brand\r\nName;Colour;Result;MODIFIER\r\n"Grün;\nzwei";fern;old;dark\r\n=1+1;red;;pale'
    )
    assert rows(batch(content).out) == [
        ["Name", "color", "Result", "modifier", "result-2"],
        ["Grün;\nzwei", "fern", "old", "dark", best("fern", "dark")],
        ["'=1+1", "red", "", "pale", best("red", "pale")],
    ]
    last = json.loads(batch(content, "--json").out.splitlines()[-1])
    assert last["columns"] == {"Name": "=1+1", "Result": ""}


@pytest.mark.parametrize(
    "content", ["color,modifier\nred,dark\n", "color,modifier,result\nred,dark,ok\n"]
)
def test_an_earlier_runs_result_is_replaced(batch, content):
    first = batch(content).out
    assert batch(first).out == first
    assert batch(first, "--strength", 0).out == first[:-8] + "#ff0000\n"


def test_a_remark_far_down_among_old_results_is_kept(batch):
    content = "color,modifier,result\n" + "red,dark,#aa0000\n" * 1100 + "red,dark,approved\n"
    status, out, [message] = batch(content)
    assert (status, rows(out)[-1][-1], "line 1102" in message) == (2, "approved", True)


def test_a_name_gives_way_to_the_value_beside_it(batch, best):
    out = batch("Color,Hex,Modifier\nNavy,#001f3f,lighter\n").out
    assert rows(out)[1] == ["Navy", "#001f3f", "lighter", best("#001f3f", "lighter")]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_control_characters_do_not_reach_the_terminal(batch, options):
    out = batch("n\x1bame,color,modifier\n\x1b[31mX\x9b0m\x07,teal,darker\n", *options).out
    assert out.replace("\n", "").isprintable()


def test_every_kind_of_phrase_works_and_a_missed_constraint_is_told(batch, best):
    phrases = ["too dark", "inverted", "the reds paler", "like wet sand", "dustier; AAA on #777"]
    content = "color,modifier\n" + "".join(f"teal,{phrase}\n" for phrase in phrases)
    status, out, [message] = batch(content)
    assert [row[-1] for row in rows(out)[1:]] == [best("teal", phrase) for phrase in phrases]
    assert (status, "line 6" in message, "cannot be met" in message) == (0, True, True)
    assert "cannot be met" in json.loads(batch(content, "--json").out.splitlines()[-1])["notes"][0]


def test_bad_rows_are_told_by_line_while_good_rows_print(batch, best):
    content = "color,modifier\nnope,dark\n\nred,dark\nred,dustyy\n1,2,3,dark\nblue,pale\n"
    status, out, errors = batch(content)
    assert status == 2
    assert [error.split(": ")[1] for error in errors] == ["line 2", "line 5", "line 6"]
    results = [row[-1] for row in rows(out)[1:]]
    assert results == ["", best("red", "dark"), "", "", best("blue", "pale")]

    status, out, _ = batch(content, "--json")
    answers = [json.loads(line) for line in out.splitlines()]
    assert status == 2
    assert ["candidates" in answer for answer in answers] == [False, True, False, False, True]
    assert answers[2].keys() == {"color", "modifier", "error"}
    assert "Did you mean dusty" in answers[2]["error"]


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_file_of_only_bad_rows_or_none(batch, options):
    assert batch("color,modifier\nnope,nope\n", *options).status == 2
    assert batch("color,modifier\n", *options) == (
        0,
        "" if options else "color,modifier,result\n",
        [],
    )


def test_a_result_outside_srgb_is_told_by_line(batch):
    status, _, [message] = batch("color,modifier\noklch(0.7 0.25 150),5% darker\n")
    assert status == 0
    assert "line 2" in message and "outside sRGB" in message


def test_rows_before_an_unreadable_part_still_print(batch):
    status, out, [message] = batch(b"color,modifier\n" + b"red,dark\n" * 3 + b"x" * 2_000_000)
    assert (status, len(rows(out))) == (2, 4)
    assert "too long" in message


def test_a_hex_that_a_spreadsheet_took_for_a_number_is_not_guessed_at(batch):
    status, out, (error,) = batch("color,modifier\n1234,darker\n")
    assert (status, rows(out)[1], "lost digits" in error) == (2, ["1234", "darker", ""], True)


def test_json_keeps_columns_that_share_a_title(batch):
    answer = json.loads(batch("color,modifier,note,note\nred,darker,a,b\n", "--json").out)
    assert answer["columns"] == {"note": "a", "note-2": "b"}
