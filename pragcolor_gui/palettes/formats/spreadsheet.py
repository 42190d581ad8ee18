"""CSV: a color a row, in one column or three, with optional name, group and alpha columns."""

import csv
import io
import math
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from pragcolor_gui.color.parsing import parse_listed_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.formats import hex_list
from pragcolor_gui.palettes.reading import Contents, Entry, RefusedError, decode, from_rgb
from pragcolor_gui.palettes.value import MAX_COLORS, Palette
from pragcolor_gui.tables import NoHeaderError, Row, Table, plain_cell, safe_cell

# The most exact first: beside a "hex" column, a "color" column holds the names.
_LAYOUTS = (
    *([title] for title in ("hex", "hexcode", "hexcolor", "colorhex", "hexvalue", "colorcode")),
    ["r", "g", "b"],
    ["red", "green", "blue"],
    *([title] for title in ("rgb", "rgba", "color", "value")),
)
# Without this list, a table of these alone would pass for a headless one of red, green and blue.
_OTHER_SPACES = (
    *map(list, ("hsl", "hsb", "hsv", "lab", "lch", "cmyk")),
    *(["hue", "saturation", third] for third in ("lightness", "brightness")),
    ["cyan", "magenta", "yellow", "black"],
)
_NAME_COLUMNS = ("name", "colorname", "label", "title", "swatch", "token", "color")
_GROUP_COLUMNS = ("group", "category", "family")
_NAME = re.compile(r"(?!0x)(?=.*[^\W\da-fA-F])[^#(]++")  # neither hex, channels nor a function
_HEX = re.compile(r"\s*#[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?\s*")


def read(data: bytes) -> Contents:
    text = decode(data)
    try:
        table = Table(io.BytesIO(data), "The file", *_LAYOUTS, *_OTHER_SPACES)
    except NoHeaderError:
        return hex_list.read_text(text)
    except PragColorError as error:
        raise RefusedError(f"cannot be read. {error}") from error
    if table.layout in _OTHER_SPACES:
        columns = ", ".join(table.layout)
        raise RefusedError(f"has its colors in the columns {columns}. Add a hex column.")
    return Contents(_entries(table))


def write(palette: Palette) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", "hex", "group"])
    writer.writerows(
        [safe_cell(swatch.name), swatch.color.hex, safe_cell(swatch.group)]
        for swatch in palette.swatches
    )
    # Excel reads anything beyond ASCII wrongly unless a byte-order mark says that it is UTF-8.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _entries(table: Table) -> Iterator[Entry]:
    rows = islice(table, MAX_COLORS + 1)
    if (first := next(rows, None)) is None:
        return
    layout = _hex_column(table, first) or table.layout

    def position(*titles: str) -> int | None:
        return next((table.columns.index(each) for each in titles if each in table.columns), None)

    # Only these cells are kept: the name, the group, the alpha, then the color's one or three.
    positions = [
        position(*(title for title in _NAME_COLUMNS if title not in layout)),
        position(*_GROUP_COLUMNS),
        position("alpha", "opacity", *(["a"] if len(layout) == 3 else [])),
        *map(position, layout),
    ]
    records = [
        row._replace(cells=["" if at is None else row.cells[at].strip() for at in positions])
        for row in chain([first], rows)
    ]
    # A spreadsheet saves 1.0 as 1, so only a whole column shows what its numbers run up to.
    channels = [cell for record in records for cell in record.cells[3:]]
    channel_scale = 1 if len(layout) == 3 and _are_fractions(channels) else 255
    alpha_scale = _alpha_scale([record.cells[2] for record in records], "opacity" in table.columns)

    def convert(problem: str, cells: list[str], alpha: str) -> Color:
        if problem or not all(cells):
            raise PragColorError(problem or "Its color is missing.")
        if len(cells) == 1:
            color = parse_listed_color(cells[0])
        else:
            color = from_rgb(*(_share(cell, channel_scale) for cell in cells))
        if alpha:
            color = color._replace(alpha=_share(alpha, alpha_scale))
        return color

    for line, (name, group, alpha, *cells), problem in records:
        color = partial(convert, problem, cells, alpha)
        yield Entry(f"Line {line}", color, plain_cell(name), plain_cell(group))


def _hex_column(table: Table, row: Row) -> list[str]:
    """Where "color" holds names, as in "Red,#e30613", the values' column, whatever its title."""
    first = dict(zip(table.columns, row.cells, strict=True))
    # What `batch` prints has a result beside each color, which is another color.
    if table.layout != ["color"] or not _NAME.fullmatch(first["color"]) or "modifier" in first:
        return []
    return [title for title, cell in first.items() if _HEX.fullmatch(cell)][:1]


def _are_fractions(cells: list[str]) -> bool:
    has_decimals = any("." in cell or "," in cell for cell in cells)
    return has_decimals and not any(_number(cell) > 1 for cell in cells)


def _alpha_scale(cells: list[str], is_opacity: bool) -> int:
    largest = max((number for number in map(_number, cells) if 0 <= number <= 255), default=0)
    if largest <= 1:
        return 1
    return 100 if largest == 100 or (is_opacity and largest < 100) else 255


def _share(cell: str, full_scale: int) -> float:
    in_percent = cell.endswith("%")
    share = _number(cell.removesuffix("%")) / (100 if in_percent else full_scale)
    if not 0 <= share <= 1:
        raise PragColorError(f"{quoted(cell)} is not a number from 0 to {full_scale}.")
    return share


def _number(cell: str) -> float:
    """With a decimal point or comma. What is no number gives NaN, which fails every comparison."""
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return math.nan
