"""`batch FILE.csv`: a result for every row, a chunk at a time so that memory stays flat."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pragcolor_gui.color.parsing import parse_listed_color
from pragcolor_gui.commands.answers import Query, json_answers
from pragcolor_gui.commands.inputs import chosen_engine, chosen_options
from pragcolor_gui.engine import Engine, Reading, Tuning
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import UniqueNames
from pragcolor_gui.tables import Table, safe_cell
from pragcolor_gui.terminal import BAD_INPUT, tell

COLUMNS = ("color", "modifier")
_CHUNK = 256  # rows


class _Job(NamedTuple):
    cells: list[str]
    query: Query | None  # None for a bad row
    error: str = ""


def run(arguments: Namespace) -> int:
    engine, tuning = chosen_engine(arguments), chosen_options(arguments)
    source = "standard input" if arguments.file == "-" else arguments.file
    with _open(arguments.file) as stream:
        table = Table(stream, source, COLUMNS)
        write = (_json_writer if arguments.json else _csv_writer)(table, engine, tuning)
        status = 0
        chunk: list[_Job] = []
        try:
            for job in _jobs(table, engine):
                chunk.append(job)
                if job.error:
                    status = BAD_INPUT
                if len(chunk) == _CHUNK:
                    write(chunk)
                    sys.stdout.flush()
                    chunk = []
        except PragColorError:  # The rest cannot be read, but the rows so far are good.
            write(chunk)
            raise
        write(chunk)
    return status


def _open(file: str) -> BinaryIO:
    try:
        return open(0, "rb", closefd=False) if file == "-" else Path(file).open("rb")
    except OSError as error:
        raise PragColorError(f"Cannot read {file}: {error.strerror}. Check its name.") from error


def _jobs(table: Table, engine: Engine) -> Iterator[_Job]:
    """Each row as a query. A bad row is reported as it is met."""

    @lru_cache(maxsize=4096)  # Phrases repeat, and a mistyped one costs a search.
    def read_phrase(phrase: str) -> Reading | str:
        try:
            return engine.read(phrase)
        except PragColorError as error:
            return str(error)

    for row in table:
        place = f"line {row.line}: "
        try:
            color_text, modifier = table.values(row)
            color, steps = parse_listed_color(color_text).rounded(), read_phrase(modifier)
            if isinstance(steps, str):
                raise PragColorError(steps)
            yield _Job(row.cells, Query(color, modifier, steps))
        except PragColorError as error:
            tell(f"{place}{error}")
            yield _Job(row.cells, None, f"{place}{error}")


def _csv_writer(table: Table, engine: Engine, tuning: Tuning) -> Callable[[list[_Job]], None]:
    """The rows as they came, with a result at the end. That of an earlier run is replaced."""
    kept = [at for at, column in enumerate(table.columns) if column != "result"]
    titles = [
        table.columns[at] if table.columns[at] in COLUMNS else safe_cell(table.header[at])
        for at in kept
    ]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # so that a line break inside a cell stays as it was
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow([*titles, "result"])

    def write(jobs: list[_Job]) -> None:
        queries = [job.query for job in jobs if job.query]
        colors, phrases = [query.color for query in queries], [query.reading for query in queries]
        results = iter(engine.apply(colors, phrases, **tuning))
        writer.writerows(
            [*(safe_cell(cells[at]) for at in kept), next(results).hex if query else ""]
            for cells, query, _ in jobs
        )

    return write


def _json_writer(table: Table, engine: Engine, tuning: Tuning) -> Callable[[list[_Job]], None]:
    """An object a line. Any further columns are under "columns"."""
    given = {column: table.columns.index(column) for column in COLUMNS}
    unique = UniqueNames().take
    extra = {unique(title): at for at, title in enumerate(table.header) if at not in given.values()}

    def pick(positions: dict[str, int], cells: list[str]) -> dict[str, str]:
        return {title: cells[at] for title, at in positions.items()}

    def write(jobs: list[_Job]) -> None:
        answers = iter(json_answers(engine, [job.query for job in jobs if job.query], tuning))
        for cells, query, error in jobs:
            line = json.dumps(next(answers) if query else {**pick(given, cells), "error": error})
            if extra:
                line = f'{line[:-1]}, "columns": {json.dumps(pick(extra, cells))}}}'
            sys.stdout.write(f"{line}\n")

    return write
