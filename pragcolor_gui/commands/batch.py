"""`batch FILE.csv`: a result for every row, a chunk at a time so that memory stays flat."""

import csv
import gc
import io
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from pragcolor_gui.color.gamut import is_wide
from pragcolor_gui.color.parsing import parse_listed_color
from pragcolor_gui.commands.answers import Query, hex_codes, json_answers, json_lines
from pragcolor_gui.commands.inputs import chosen_engine, chosen_options
from pragcolor_gui.engine import Engine, Reading, Tuning
from pragcolor_gui.engine.core import to_rgba
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import UniqueNames
from pragcolor_gui.tables import Row, Table, color_column, safe_cell
from pragcolor_gui.terminal import BAD_INPUT, printable, tell

COLUMNS = ("color", "modifier")
# In rows. A large chunk costs less, but a program that feeds a pipe may be waiting for answers.
_FILE_CHUNK, _PIPE_CHUNK = 1024, 256
_RESULT_TITLE = re.compile(r"result(-\d+)?")
_RESULT = re.compile(r"(#[0-9a-f]{6}([0-9a-f]{2})?)?")
_OUTSIDE = "The result lies outside sRGB. --json has all of it."
_HARMLESS = re.compile(r"[\w#' ]*")

_Asked = list[Query | str]  # for each row, its query or else what is wrong with it


def run(arguments: Namespace) -> int:
    # Rows leave no cycles, and looking for some takes a tenth of the time.
    gc.set_threshold(50_000)
    engine, tuning = chosen_engine(arguments), chosen_options(arguments)
    source = "standard input" if arguments.file == "-" else arguments.file
    with _open(arguments.file) as stream:
        table = Table(stream, source, COLUMNS)
        chunks = _chunks(table, _FILE_CHUNK if stream.seekable() else _PIPE_CHUNK)
        first = next(chunks)
        writer = _JsonWriter(table) if arguments.json else _CsvWriter(table, first)
        reader = _Reader(engine, table, writer.replaced)

        def answer(rows: list[Row], before: Future[None]) -> None:
            asked = list(map(reader.query, rows))
            text, notes = writer.answer(rows, asked, engine, tuning)
            before.result()
            for message in (*(each for each in asked if isinstance(each, str)), *notes):
                tell(message)
            sys.stdout.write(text)
            sys.stdout.flush()

        # The networks let Python run, so two chunks are answered at once, and written in order.
        with ThreadPoolExecutor(2) as workers:
            older = newer = workers.submit(sys.stdout.flush)
            try:
                for rows in chain([first], chunks):
                    older.result()
                    older, newer = newer, workers.submit(answer, rows, newer)
            finally:
                newer.result()
    return BAD_INPUT if reader.has_failed else 0


def _open(file: str) -> BinaryIO:
    try:
        return open(0, "rb", closefd=False) if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise PragColorError(f"Cannot read {file}: {error.strerror}. Check its name.") from error


def _chunks(table: Table, size: int) -> Iterator[list[Row]]:
    """At least one, which may be empty."""
    rows: list[Row] = []
    try:
        for row in table:
            rows.append(row)
            if len(rows) == size:
                yield rows
                rows = []
    except PragColorError:  # The rest cannot be read, but the rows so far are good.
        yield rows
        raise
    yield rows


class _Reader:
    """Makes each row a query."""

    def __init__(self, engine: Engine, table: Table, replaced: int | None) -> None:
        self.has_failed = False
        self._engine, self._table, self._replaced = engine, table, replaced
        self._color, self._modifier = map(table.columns.index, COLUMNS)
        # The engine remembers only what it could read, and a mistyped phrase costs a search.
        self._read = lru_cache(maxsize=8192)(self._reading_or_error)

    def query(self, row: Row) -> Query | str:
        try:
            return self._query(row)
        except PragColorError as error:
            self.has_failed = True
            return f"line {row.line}: {error}"

    def _query(self, row: Row) -> Query:
        table = self._table
        if row.problem:
            raise PragColorError(row.problem)
        if self._replaced is not None and not _RESULT.fullmatch(row.cells[self._replaced]):
            raise PragColorError("Its result cell holds other text, which is kept. Move that away.")
        text = row.cells[color_column(table, row) if table.value_columns else self._color].strip()
        color = parse_listed_color(text) if text[:1] == "#" else parse_listed_color(text).rounded()
        modifier = row.cells[self._modifier].strip()
        if isinstance(reading := self._read(modifier), str):
            raise PragColorError(reading)
        if reading.is_scoped:
            reading = self._engine.read_for(color, reading)
        return Query(color, modifier, reading)

    def _reading_or_error(self, phrase: str) -> Reading | str:
        try:
            return self._engine.read(phrase)
        except PragColorError as error:
            return str(error)


class _CsvWriter:
    """The rows as they came, with a result at the end, in place of that of an earlier run."""

    def __init__(self, table: Table, first_rows: list[Row]) -> None:
        earlier = (
            at
            for at, title in enumerate(table.header)
            if _RESULT_TITLE.fullmatch(title)
            and all(_RESULT.fullmatch(row.cells[at]) for row in first_rows)
        )
        self.replaced = max(earlier, default=None)
        self._kept = [at for at in range(len(table.header)) if at != self.replaced]
        columns = table.columns
        titles = [columns[at] if columns[at] in COLUMNS else table.header[at] for at in self._kept]
        names = UniqueNames()
        for title in titles:
            names.take(title.casefold())
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(newline="")  # so that a line break in a cell stays as it was
        sys.stdout.write(_csv_lines([[title] for title in (*titles, names.take("result"))]))

    def answer(
        self, rows: list[Row], asked: _Asked, engine: Engine, tuning: Tuning
    ) -> tuple[str, list[str]]:
        """The lines to print, and what to tell the user about them."""
        notes = []
        pairs = list(zip(rows, asked, strict=True))
        good = [(row, each) for row, each in pairs if isinstance(each, Query)]
        colors, readings = [each.color for _, each in good], [each.reading for _, each in good]
        results = engine.apply(colors, readings, **tuning)
        rgba = to_rgba(results)
        wide = is_wide(rgba[:, :3]).tolist()
        for (row, query), result, is_outside in zip(good, results, wide, strict=True):
            if query.reading.clauses[0].constraints:
                for note in engine.notes(query.color, query.reading, [result], **tuning):
                    notes.append(f"line {row.line}: {note}")
            if is_outside:
                notes.append(f"line {row.line}: {_OUTSIDE}")
        codes = iter(hex_codes(rgba))
        last = [next(codes) if isinstance(e, Query) else self._unanswered(row) for row, e in pairs]
        kept = ([row.cells[at] for row in rows] for at in self._kept)
        return _csv_lines([*kept, last]), notes

    def _unanswered(self, row: Row) -> str:
        """Empty, unless the user wrote something of their own there."""
        old = "" if self.replaced is None else row.cells[self.replaced]
        return "" if _RESULT.fullmatch(old) else old


def _csv_lines(columns: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(zip(*map(_as_text, columns), strict=True))
    return text.getvalue()


def _as_text(cells: list[str]) -> list[str]:
    """So that neither a spreadsheet nor a terminal obeys them. Most need no second look."""
    if _HARMLESS.fullmatch("".join(cells)):
        return cells
    return [safe_cell(printable(cell)) for cell in cells]


class _JsonWriter:
    """An object a line. Any further columns are under "columns"."""

    replaced = None

    def __init__(self, table: Table) -> None:
        self._given = {column: table.columns.index(column) for column in COLUMNS}
        unique = UniqueNames().take
        others = (each for each in enumerate(table.header) if each[0] not in self._given.values())
        self._extra = {unique(title): at for at, title in others}

    def answer(
        self, rows: list[Row], asked: _Asked, engine: Engine, tuning: Tuning
    ) -> tuple[str, list[str]]:
        answers = iter(json_answers(engine, [e for e in asked if isinstance(e, Query)], tuning))
        lines: list[dict[str, object]] = [
            next(answers) if isinstance(each, Query) else {**_pick(self._given, row), "error": each}
            for row, each in zip(rows, asked, strict=True)
        ]
        if self._extra:
            for row, line in zip(rows, lines, strict=True):
                line["columns"] = _pick(self._extra, row)
        return json_lines(lines), []


def _pick(positions: dict[str, int], row: Row) -> dict[str, str]:
    return {title: row.cells[at] for title, at in positions.items()}
