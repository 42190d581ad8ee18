"""Tables: a color a row, in one column or three, with optional name, group and alpha columns."""

import csv
import io
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from pragcolor_gui.color.coordinates import FUNCTION_SPACES, RGB, Space
from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.notations import Found, Number, Style, read_numbers
from pragcolor_gui.color.parsing import SPACE_NAMES, find_listed_color, is_name
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.formats import hex_list
from pragcolor_gui.palettes.reading import (
    COLOR_FUNCTIONS,
    TWINS_STAY,
    Contents,
    Entry,
    RefusedError,
    check_colors,
    check_parts,
    mode_named,
)
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.tables import NoHeaderError, Row, Table, plain_cell, safe_cell

# The most exact first: beside a "hex" column, a "color" column holds the names.
_LAYOUTS = (
    *([title] for title in ("hex", "hexcode", "hexcolor", "colorhex", "hexvalue", "colorcode")),
    ["r", "g", "b"],
    ["red", "green", "blue"],
    *([title] for title in ("rgb", "rgba", "color", "value")),
)
_CHANNEL_LAYOUTS = (
    *map(list, ("rgb", "hsl", "hsb", "hsv")),
    ["red", "green", "blue"],
    *(["hue", "saturation", third] for third in ("lightness", "brightness")),
)
# Without this list, a table of these alone would pass for a headless one of red, green and blue.
_OTHER_SPACES = (
    *map(list, ("hsl", "hsb", "hsv", "lab", "lch", "xyz", "cmyk")),
    ["hue", "saturation"],
    ["hue", "sat"],
    ["cyan", "magenta", "yellow", "black"],
)
_UNKEPT_TITLES = ({"cmyk"}, set("cmyk"), {"cyan"}, set("lab"))
_NAME_COLUMNS = ("name", "colorname", "label", "title", "swatch", "token", "role", "color")
# Tables whose colors are known by their look alone, as under "Light" and "Dark".
_UNTITLED = (*([title] for title in _NAME_COLUMNS), ["light", "dark"])
_GROUP_COLUMNS = ("group", "category", "family")
_SPELLED_OUT = re.compile(
    rf"#[0-9a-f]{{3,8}}|(?:0x)?[0-9a-f]{{6}}(?:[0-9a-f]{{2}})?|(?:{COLOR_FUNCTIONS})\(.*\)"
    r"|[\d.]+(?:[\s,]+[\d.]+%?){2}",
    re.IGNORECASE,
)
_VALUE_TITLE = re.compile(r"hex|rgb|hs[lvb]|code|value|web|html|css|swatch")
_ID_TITLE = re.compile(r"(?:item|part|article|product|sku|ref|hash)(?:code|id|no|number)?|id")
_SURELY_A_COLOR = re.compile(r"#.{6}|#.*[a-f]|\w+\(|\d*[a-f]", re.IGNORECASE)
_NUMBER = re.compile(r"((?:\d++(?:[.,]\d++)?|[.,]\d++)(?:[eE][-+]?\d+)?)\s*(%?)")
_THREE_NUMBERS = re.compile(r"\d(?:[,;\t] ?[\d.]++){2}")
_HEX = re.compile(r"#[0-9a-fA-F]{6}\b")
_MAX_COLOR_COLUMNS = 64


class _Columns(NamedTuple):
    """Where a row has a color: in one cell, or in one for each channel of a space."""

    positions: list[int]
    space: Space = RGB
    scale: int = 255


def read(text: str) -> Contents:
    table = _table(text, *_LAYOUTS, *_OTHER_SPACES) or _table(text, *_UNTITLED)
    if table is None:
        return _as_list(text)
    sheet = _Sheet(table, text)
    if not sheet.colors and table.layout in _OTHER_SPACES:
        columns = ", ".join(table.layout)
        raise RefusedError(f"has its colors in the columns {columns}. Add a hex column.")
    if not sheet.colors:
        return _as_list(text)
    if any(titles <= set(table.columns) for titles in _UNKEPT_TITLES):
        sheet.cautions.append("Its CMYK or Lab columns were left as they are.")
    return Contents(sheet.entries(), notes=sheet.notes, cautions=sheet.cautions)


def write(palette: Palette) -> bytes:
    """A fourth column has the colors that hex cannot hold."""
    has_wide = any(swatch.color.is_wide for swatch in palette.swatches)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", "hex", "group"] + ["css"] * has_wide)
    for color, name, group, *_ in palette.swatches:
        exact = [format_css(color) if color.is_wide else ""] * has_wide
        writer.writerow([safe_cell(name), color.hex, safe_cell(group), *exact])
    # Excel reads anything beyond ASCII wrongly unless a byte-order mark says that it is UTF-8.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _as_list(text: str) -> Contents:
    contents = hex_list.read(text)
    titles, *rows = text[:2000].strip().splitlines() or [""]
    if "#" in text or _THREE_NUMBERS.search(titles) or not any(map(_THREE_NUMBERS.search, rows)):
        return contents
    doubt = "Its numbers were read as red, green and blue. If they are not, add a hex column."
    return contents._replace(notes=[*contents.notes, doubt])


def _table(text: str, *layouts: Sequence[str]) -> Table | None:
    try:
        table = Table(io.BytesIO(text.encode()), "The file", *layouts)
    except NoHeaderError:
        return None
    except PragColorError as error:
        raise RefusedError(f"cannot be read. {error}") from error
    # What looks like a header may be a color with a name such as "Title", or a heading in a list.
    is_color = any(re.fullmatch(r"\s*#[0-9a-fA-F]{3,8}\s*", title) for title in table.header)
    above = " ".join(
        line[0] for line in islice(re.finditer(r"[^\r\n]*(?:\r\n?|\n)", text), table.lines_above)
    )
    return None if is_color or _HEX.search(above) else table


class _Sheet:
    """A spreadsheet saves 1.0 as 1, so only a whole column shows what it holds."""

    def __init__(self, table: Table, text: str) -> None:
        self.notes: list[str] = []
        self.cautions: list[str] = []
        self._table, self._text = table, text
        self._rows: list[Row] = []
        for row in table:
            if "".join(row.cells).strip("-: ") or row.problem:  # and so is no rule of Markdown's
                self._rows.append(row)
            check_colors(len(self._rows))
            check_parts(len(self._rows) * len(row.cells) // 8)
        self._line_starts = [
            0,
            *(end.end() for end in islice(re.finditer(r"\r\n?|\n", text), 10**6)),
        ]

        self._style = Style(point="," if table.delimiter == ";" else ".")

        titled = self._channels(table.layout) if table.layout in _LAYOUTS else None
        others = [_Columns([at]) for at in range(len(table.columns)) if self._holds_colors(at)]
        others = [each for each in others if each != titled][:_MAX_COLOR_COLUMNS]
        # What `batch` prints has a result beside each color, which is another color.
        if titled and table.layout == ["color"] and others and "modifier" not in table.columns:
            cells = self._cells(titled.positions[0])
            titled = None if 2 * sum(map(is_name, cells)) >= len(cells) else titled
        self._is_titled = titled is not None
        self.colors = [titled, *others] if titled else others
        self._twins = [self._channels(e) for e in _CHANNEL_LAYOUTS if set(e) <= set(table.columns)]

        taken = [at for each in self.colors for at in each.positions]
        self._name = self._position(*(e for e in _NAME_COLUMNS if self._position(e) not in taken))
        self._group = self._position(*_GROUP_COLUMNS)
        short = ["a"] if table.layout in _CHANNEL_LAYOUTS else []
        self._alpha = self._position("alpha", "opacity", *short)
        self._alpha_scale = self._scale_of_alpha()

    def entries(self) -> Iterator[Entry]:
        """Other columns of colors are loose beside a titled one, and else are groups."""
        for row in self._rows:
            name, group = (plain_cell(_cell(row, at)) for at in (self._name, self._group))
            first, *others = self.colors
            others = [e for e in others if _cell(row, e.positions[0]) and not self._twin(row, e)]
            for columns in (first, *others):
                convert = partial(self._color if columns is first else self._plain, row, columns)
                entry = Entry(f"Line {row.line}", convert, name, group)
                if others and not (self._is_titled and columns is first):
                    title = self._table.header[columns.positions[0]].strip()
                    mode = mode_named(title, only_known=True)
                    entry = entry._replace(group=f"{group}/{title}".strip("/"), mode=mode)
                yield entry._replace(loose=self._is_titled and columns is not first)

    def _color(self, row: Row, columns: _Columns) -> Found:
        found = self._plain(row, columns)
        for each in (*self.colors[1:], *self._twins):
            if each == columns:
                continue
            if twin := self._twin(row, each):
                found = found.with_twin(twin)
            elif each in self._twins and _cell(row, each.positions[0]):
                self.cautions.append(TWINS_STAY)
        if alpha := _cell(row, self._alpha):
            return found.with_alpha(_share(alpha, self._alpha_scale))
        return found

    def _twin(self, row: Row, columns: _Columns) -> Found | None:
        """The row's color again. In two columns of one notation, it is just an equal color."""
        cell, first = (_cell(row, each.positions[0]) for each in (columns, self.colors[0]))
        if columns.positions[1:] or not (cell.startswith("#") and first.startswith("#")):
            with suppress(PragColorError):
                found = self._plain(row, columns)
                return found if found.is_twin_of(self._plain(row, self.colors[0])) else None
        return None

    def _plain(self, row: Row, columns: _Columns) -> Found:
        cells = [_cell(row, at) for at in columns.positions]
        if row.problem or not all(cells):
            raise PragColorError(row.problem or "Its color is missing.")
        check_parts(row.line)
        starts = self._table.cell_starts(self._text, self._line_starts[row.line - 1], row)
        if len(cells) == 1:
            title = self._table.columns[columns.positions[0]]
            is_labeled = re.fullmatch(SPACE_NAMES, title) and re.match(r"[\d.%]+[\s,]", cells[0])
            is_argb = "argb" in title and re.fullmatch(r"#?\w{8}", cells[0])
            label = f"{title} " if is_labeled else "argb " if is_argb else ""
            start = starts[columns.positions[0]] - len(label)
            found = find_listed_color(label + cells[0])
            return Found(found.color) if '"' in cells[0] else found.shifted(start)
        scales = [columns.scale] * 3 if columns.space is RGB else [1, *[columns.scale] * 2]
        numbers: list[Number] = []
        for at, cell, scale in zip(columns.positions, cells, scales, strict=True):
            _share(cell, scale if columns.space is RGB or numbers else 360)
            digits, unit = _NUMBER.findall(cell)[0]
            numbers.append(Number(starts[at], digits, unit))
        return read_numbers(columns.space, numbers, scales=scales, style=self._style)

    def _channels(self, titles: Sequence[str]) -> _Columns:
        positions = self._table.positions(titles)
        if len(positions) == 1:
            return _Columns(positions)
        space = FUNCTION_SPACES["".join(title[0] for title in titles)]
        cells = [cell for at in positions[space is not RGB :] for cell in self._cells(at)]
        fractions = sum(_number(cell) <= 1 for cell in cells if "." in cell or "," in cell)
        if fractions > sum(_number(cell) > 1 for cell in cells):  # which are then reported
            return _Columns(positions, space, 1)
        return _Columns(positions, space, 255 if space is RGB else 100)

    def _holds_colors(self, at: int) -> bool:
        cells, title = [cell[:200] for cell in self._cells(at)], self._table.columns[at]
        spelled = [cell for cell in cells if _SPELLED_OUT.fullmatch(cell)]
        # Six digits alone may as well be an article's number, and "#123" a ticket's.
        is_sure = _VALUE_TITLE.search(title) or any(map(_SURELY_A_COLOR.match, spelled))
        if title == "name" or (_ID_TITLE.fullmatch(title) and "#" not in "".join(spelled)):
            return False
        return bool(is_sure and spelled) and 2 * len(spelled) >= len(cells)

    def _scale_of_alpha(self) -> int:
        cells = [] if self._alpha is None else self._cells(self._alpha)
        numbers = [number for number in map(_number, cells) if 0 < number <= 255]
        if any(number < 1 for number in numbers) or 2 * numbers.count(1) >= len(numbers):
            return 1
        if max(numbers) > 100:
            return 255
        if max(numbers) == 100 or "opacity" in self._table.columns:
            return 100
        self.notes.append("Alpha was read as running to 255. If it is a percentage, add a % sign.")
        return 255

    def _cells(self, at: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cells[at].strip())]

    def _position(self, *titles: str) -> int | None:
        columns = self._table.columns
        return next((columns.index(title) for title in titles if title in columns), None)


def _cell(row: Row, at: int | None) -> str:
    return "" if at is None else row.cells[at].strip()


def _share(cell: str, full_scale: int) -> float:
    share = _number(cell.removesuffix("%")) / (100 if cell.endswith("%") else full_scale)
    if not (_NUMBER.fullmatch(cell) and 0 <= share <= 1):
        raise PragColorError(f"{quoted(cell)} is not a number from 0 to {full_scale}.")
    return share


def _number(cell: str) -> float:
    """With a decimal point or comma. What is no number gives NaN, which fails every comparison."""
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return math.nan
