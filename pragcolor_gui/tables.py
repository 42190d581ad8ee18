"""CSV as spreadsheets save it, read a row at a time, and cells that stay text when written."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

import webencodings

from pragcolor_gui.errors import PragColorError

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 100
_MAX_LINE_LENGTH = 1_000_000
_MAX_COLUMNS = 20_000  # more than a spreadsheet has; every short row is padded to this width
# Text that a spreadsheet would run. Leading apostrophes count, so that escaping can be undone.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d[\d.,]*%?")
_VALUE_TITLE = re.compile(r"(?!color$|$)(?:color)?(?:hex|rgba?|web|html|css)?(?:code|color|value)?")
# Such as "Red (0-255)" and "LAB_L".
_CHANNEL_TITLE = re.compile(
    r"\s*(?:(?:s?rgb|hs[lvb]|lab|cmyk|xyz)[\s_.-])?"
    r"([a-z]|red|green|blue|alpha|opacity|hue|sat|saturation|lightness|brightness)"
    r"(?:\s?[(\[][^()]{1,12}[)\]]| value)?\s*"
)
_NOT_A_NAME = re.compile(r"\s*(?:#|\w+\(|[\d.]|[0-9a-fA-F]{6}\b)")
_VALUE = re.compile(r"\s*(?:#?[0-9a-fA-F]{6,8}|#\w{3}|\w+\(.*\)|\d+(?:[\s,]+\d+){2})?\s*")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")


class NoHeaderError(PragColorError):
    """No line near the top names the columns that were asked for."""


class Row(NamedTuple):
    line: int  # where it starts in the file, counting from 1
    cells: list[str]  # one for each cell of the header
    problem: str = ""  # why the cells cannot be trusted, as a message for the user


class Table:
    """The rows under the first line that names every column of one of the `layouts`.

    table = Table(stream, "colors.csv", ["color", "modifier"])
    for row in table:
        color, modifier = table.values(row)
    """

    def __init__(self, stream: BinaryIO, source: str, *layouts: Sequence[str]) -> None:
        lines = _lines(stream, source)
        self.lines_above, line, self.delimiter, self.layout = _find_header(lines, source, layouts)
        self._reader = csv.reader(
            chain([line], lines), delimiter=self.delimiter, skipinitialspace=True, strict=True
        )
        try:
            self.header = next(self._reader)
        except csv.Error as error:
            raise PragColorError(f"The header of {source} has a stray quote. Remove it.") from error
        if len(self.header) > _MAX_COLUMNS:
            raise PragColorError(f"{source} has over {_MAX_COLUMNS:,} columns. Delete some.")
        self.columns = [column_key(cell) for cell in self.header]
        self._positions = self.positions(self.layout)
        twice = [column for column in self.layout if self.columns.count(column) > 1]
        if twice and (len(self.layout) < 3 or len(self._runs(self.layout)) != 1):
            raise PragColorError(f"{source} has two columns named {twice[0]}. Rename one of them.")
        self.value_columns = [
            at for at, title in enumerate(self.columns) if _VALUE_TITLE.fullmatch(title)
        ]

    def __iter__(self) -> Iterator[Row]:
        """Every row that is not empty or the header again."""
        width = len(self.header)
        while True:
            line = self.lines_above + self._reader.line_num + 1
            try:
                cells = next(self._reader)
            except StopIteration:
                return
            except csv.Error:
                last = self.lines_above + self._reader.line_num
                extent = f", which runs on to line {last}" if last > line else ""
                yield Row(line, [""] * width, f"The row has a stray quote{extent}. Remove it.")
                continue
            if cells == self.header or not "".join(cells).strip():
                continue
            if len(cells) == width:
                yield Row(line, cells)
            elif "".join(cells[width:]).strip():
                problem = "The row has more cells than the header. Quote any value with a comma."
                yield Row(line, cells[:width], problem)
            else:
                yield Row(line, cells[:width] + [""] * (width - len(cells)))

    def positions(self, titles: Sequence[str]) -> list[int]:
        """Side by side if they can be, since R, G, B and H, S, B share a title."""
        if runs := self._runs(titles):
            return list(range(runs[0], runs[0] + len(titles)))
        return [self.columns.index(title) for title in titles]

    def _runs(self, titles: Sequence[str]) -> list[int]:
        wanted, columns = list(titles), self.columns
        return [at for at in range(len(columns)) if columns[at : at + len(wanted)] == wanted]

    def values(self, row: Row) -> list[str]:
        """The row's cells in the layout's order, trimmed. Raises the row's problem, if any."""
        if row.problem:
            raise PragColorError(row.problem)
        return [row.cells[position].strip() for position in self._positions]

    def cell_starts(self, text: str, start: int, row: Row) -> list[int]:
        """Where the trimmed text of each cell begins, for a row that begins at `start`."""
        starts = []
        for cell in row.cells:
            cell = cell.strip()
            if (at := text.find(cell, start, start + 2 * len(cell) + 100)) < 0:
                cell = cell.replace('"', '""')
                at = text.find(cell, start)
            starts.append(at)
            start = at + len(cell)
        return starts


def color_column(table: Table, row: Row) -> int:
    """Where a row's color is: under "color", unless that names a value in another column."""
    named = table.columns.index("color")
    if table.value_columns and not _NOT_A_NAME.match(row.cells[named]):
        for at in table.value_columns:
            if "hex" in table.columns[at] or _VALUE.fullmatch(row.cells[at]):
                return at
    return named


def column_key(title: str) -> str:
    """One key for every spelling of a column's title: "Hex Colour" is "hexcolor"."""
    title = channel[1] if (channel := _CHANNEL_TITLE.fullmatch(title.casefold())) else title
    return re.sub(r"[\W_]", "", title.casefold()).replace("colour", "color")


def safe_cell(text: str) -> str:
    """The text, behind an apostrophe if a spreadsheet would otherwise run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def plain_cell(cell: str) -> str:
    """The text that `safe_cell` was given."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def decode(data: bytes) -> tuple[str, str]:
    """The text and its encoding: Unicode, or else the Windows-1252 that Excel saves."""
    from bs4.dammit import UnicodeDammit  # Slow to import, and most tables never need it.

    # Latin-1 has the five bytes that Windows-1252 lacks, so that none is ever replaced.
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"])
    return decoded.unicode_markup or "", decoded.original_encoding or "utf-8"


def _lines(stream: BinaryIO, source: str) -> Iterator[str]:
    """A stream cannot be decoded whole, so each line that is not Unicode is decoded by itself."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    _, encoding = webencodings.decode(buffered.peek(3)[:3], "utf-8")
    codec = "utf-8-sig" if encoding.name == "utf-8" else "utf-16"
    text = io.TextIOWrapper(buffered, codec, "surrogateescape", newline="")
    try:
        while line := text.readline(_MAX_LINE_LENGTH):
            if len(line) == _MAX_LINE_LENGTH:
                raise PragColorError(
                    f"{source} has a line too long for a table. Choose a CSV file."
                )
            is_unicode = line.isascii() or not _NOT_UTF8.search(line)
            yield line if is_unicode else decode(line.encode(errors="surrogateescape"))[0]
    except UnicodeError as error:
        raise PragColorError(f"{source} is damaged UTF-16. Save it again as UTF-8.") from error


def _find_header(
    lines: Iterator[str], source: str, layouts: Sequence[Sequence[str]]
) -> tuple[int, str, str, Sequence[str]]:
    """How many lines stand above the header, then the header's line, delimiter and layout."""
    delimiters = _DELIMITERS
    for above, line in enumerate(islice(lines, _LINES_ABOVE_HEADER)):
        if declared := re.match(r'"?sep=([^"\r\n ])', line, re.IGNORECASE):
            delimiters = declared[1]
        # A header of one column has no delimiter to find, so the most frequent one goes first.
        for delimiter in sorted(delimiters, key=line.count, reverse=True):
            columns = {column_key(cell) for cell in line.split(delimiter)}
            for layout in layouts:
                if columns.issuperset(layout):
                    return above, line, delimiter, layout
    raise NoHeaderError(
        f"{source} has no header row with the columns {', '.join(layouts[0])}. Add one at the top."
    )
