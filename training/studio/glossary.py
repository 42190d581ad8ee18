"""The model-labelled glossary: which way each of several hundred design words moves a color.

A language model wrote glossary.csv; nobody was surveyed for it. A row gives either directions
(`lightness` and `chroma` from -4 to 4, and a `tint` of up to 4 toward a `hue`), or the `color`
of a thing, for the word to pull toward. A row with neither is a tone, such as pastel, that takes a
color all the way to the lightness and chroma of its colors in associations.csv. `law` names a
direction that the word must always keep. Rows are in order of plainness, which autocomplete
follows. A word with no `family` works, but Explore passes it over.
"""

import csv
import math
from pathlib import Path
from typing import NamedTuple

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color

# OKLCH hues, close to those of the survey's means where it has the name.
HUES = {
    "rose": 8, "red": 27, "rust": 40, "peach": 50, "orange": 55, "warm": 55, "amber": 82,
    "yellow": 106, "lime": 130, "leaf": 136, "green": 143, "mint": 160, "teal": 185, "cyan": 198,
    "sky": 238, "cool": 245, "blue": 264, "indigo": 288, "violet": 310, "purple": 316,
    "magenta": 338, "pink": 352,
}  # fmt: skip

# Like paint, a tint covers some of the color beneath it.
_CHROMA_COVERED_BY_TINT = 0.35


class Law(NamedTuple):
    """A direction that a word may never go against. All zeros leaves it free."""

    lightness: float = 0.0  # 1 for up, -1 for down
    chroma: float = 0.0
    toward_a: float = 0.0  # with toward_b, the unit vector of a hue in OKLab
    toward_b: float = 0.0

    @property
    def seeks_hue(self) -> bool:
        return bool(self.toward_a or self.toward_b)


class Entry(NamedTuple):
    family: str
    directions: tuple[float, float, float, float] | None  # lightness, chroma, tint in a and in b
    color: Color | None
    law: Law

    @property
    def is_whole_tone(self) -> bool:
        return not (self.directions or self.color)


def read_glossary() -> dict[str, Entry]:
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        return {row["word"]: _entry(row) for row in csv.DictReader(file)}


def _entry(row: dict[str, str]) -> Entry:
    if row["color"]:
        return Entry(row["family"], None, parse_color(row["color"]), Law())
    hue = math.radians(HUES[row["hue"]]) if row["hue"] else 0.0
    a, b, tint = math.cos(hue), math.sin(hue), float(row["tint"] or 0)
    chroma = float(row["chroma"] or 0) - _CHROMA_COVERED_BY_TINT * tint
    laws = {
        "": Law(),
        "lighter": Law(lightness=1),
        "darker": Law(lightness=-1),
        "stronger": Law(chroma=1),
        "weaker": Law(chroma=-1),
        "hue": Law(toward_a=a, toward_b=b),
    }
    directions = (float(row["lightness"]), chroma, tint * a, tint * b) if row["lightness"] else None
    return Entry(row["family"], directions, None, laws[row["law"]])
