import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.tables import Table, color_column, plain_cell, safe_cell


def table_of(text):
    data = text if isinstance(text, bytes) else text.encode()
    return Table(io.BytesIO(data), "in.csv", ["color", "modifier"])


@pytest.mark.parametrize(
    "text",
    [
        'color,modifier\nred,"pale, dusty"\n',
        '\ufeffCOLOUR, Modifier \r\nred, "pale, dusty"\r\n',
        "color;modifier\rred;pale, dusty",
        "id\tmodifier\tcolor\n7\tpale, dusty\tred\n",
        "sep=;\nSpring colors, 2nd try;;\n;;\ncolor;modifier;\n;;\nred;pale, dusty;\n\n",
        'color,modifier\ncolor,modifier\n"red","pale, dusty",,\n',
    ],
)
def test_reads_as_spreadsheets_save(text):
    table = table_of(text)
    assert [table.values(row) for row in table] == [["red", "pale, dusty"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_reads_each_encoding_that_excel_saves(encoding):
    text = "color,modifier\r\n" + "red,pale\r\n" * 2000 + "red,café – 5 €\r\n"
    assert list(table_of(text.encode(encoding)))[-1].cells == ["red", "café – 5 €"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Color,Hex,Modifier\nNavy,#001f3f,pale", "#001f3f"),
        ("Color,Code,Modifier\nNavy,,pale", ""),
        ("Color,Code,Modifier\nNavy,A-12,pale", "Navy"),
        ("Color,Background,Modifier\nNavy,#ffffff,pale", "Navy"),
        ("Color,Hex,Modifier\n#000080,#001f3f,pale", "#000080"),
    ],
)
def test_a_name_gives_way_to_the_value_beside_it(text, value):
    table = table_of(text)
    (row,) = table
    assert row.cells[color_column(table, row)] == value


def test_rows_know_their_line_and_match_the_header():
    table = table_of('Title\n\ncolor,modifier,note\nred,pale,"two\nlines"\n\nblue\n')
    assert table.header == ["color", "modifier", "note"]
    assert [row[:2] for row in table] == [(4, ["red", "pale", "two\nlines"]), (7, ["blue", "", ""])]


@pytest.mark.parametrize(("bad", "cause"), [("red,pale, dusty", "more cells"), ('"a"b,c', "quote")])
def test_a_doubtful_row_is_flagged_and_the_next_still_reads(bad, cause):
    table = table_of(f"color,modifier\n{bad}\nblue,dark\n")
    first, second = table
    with pytest.raises(PragColorError, match=cause):
        table.values(first)
    assert table.values(second) == ["blue", "dark"]


def test_an_unclosed_quote_says_how_much_it_swallowed():
    (row,) = table_of('color,modifier,note\nred,pale,"oops\nblue,dark,\ngreen,dark,\n')
    assert "line 4" in row.problem


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no header"),
        (b"color,word\nred,pale\n", "no header"),
        (b"color,colour,modifier\n", "two columns"),
        ("color,modifier\nred,\ud800\n".encode("utf-16", "surrogatepass"), "UTF-16"),
        pytest.param(b"x" * 2_000_000, "too long", id="endless line"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(PragColorError, match=cause):
        list(table_of(data))


def test_streams_from_a_pipe_that_never_ends():
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            chunk = b"color,modifier\nred,pale\n"
            buffer[: len(chunk)] = chunk
            return len(chunk)

    table = Table(io.BufferedReader(Endless()), "standard input", ["color", "modifier"])
    assert next(iter(table)).cells == ["red", "pale"]


@pytest.mark.parametrize("text", ["=1+1", "+a", "-2+3", "@SUM(A1)", "\t=1", " =1"])
def test_formulas_are_written_as_text(text):
    assert safe_cell(text) == "'" + text


@pytest.mark.parametrize("text", ["#3a7d44", "-0.5", "it's", ""])
def test_other_cells_are_written_as_they_are(text):
    assert safe_cell(text) == text


@given(st.text("'=+-@ \t1a"))
def test_escaping_can_be_undone(text):
    assert plain_cell(safe_cell(text)) == text
