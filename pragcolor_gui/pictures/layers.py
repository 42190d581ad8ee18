"""Looks applied one on top of another, as a single map."""

from collections.abc import Sequence
from typing import NamedTuple

from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.options import Options
from pragcolor_gui.pictures.look import Look
from pragcolor_gui.pictures.profiles import Space
from pragcolor_gui.pictures.table import SIZE, Table, lattice


class Layer(NamedTuple):
    phrase: str
    look: Look
    options: Options
    slot: int | None = None


def table_of(layers: Sequence[Layer], space: Space, size: int = SIZE) -> Table:
    tables = [each.look.table(each.options, space, each.slot, size) for each in layers]
    combined = tables[0] if tables else Table(lattice(size))
    for table in tables[1:]:
        combined = Table(table.apply(combined.rows))
    return combined


def colors_under(layers: Sequence[Layer], colors: Sequence[Color]) -> list[Color]:
    for each in layers:
        colors = each.look.on_colors(colors, each.options, each.slot)
    return list(colors)


def title_of(layers: Sequence[Layer]) -> str:
    return ", then ".join(each.phrase.strip() for each in layers)
