"""Palettes as immutable values."""

import re
from typing import NamedTuple

from pragcolor_gui.color.value import Color

MAX_COLORS = 100_000
MAX_NAME_LENGTH = 2_000

# Control characters, line breaks, and code points that UTF-8 or XML cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Recipe(NamedTuple):
    """How a color was made. It is a record: the swatch's color never follows a newer model."""

    reference: Color
    phrase: str
    strength: float
    lam: float


class Swatch(NamedTuple):
    color: Color
    name: str = ""
    group: str = ""  # nested groups are joined by "/"
    approximate: bool = False  # converted without a color profile, as CMYK is
    locked: bool = False
    recipe: Recipe | None = None
    mode: str = ""  # of a theme, such as "dark". A mode inherits the names that it leaves out
    alias: str = ""  # the name of the swatch that it refers to, or the formula that computes it

    @property
    def short_name(self) -> str:
        """Without its group: the token "color.blue.500" and the step "fern 500" are "500"."""
        if not self.group:
            return self.name
        step = self.name.removeprefix(f"{self.group} ")
        return (
            step if step.isdecimal() else self.name.removeprefix(f"{self.group}.".replace("/", "."))
        )


class Palette(NamedTuple):
    name: str
    swatches: tuple[Swatch, ...] = ()
    source: str = ""  # the path of the file that it was opened from
    pairs: tuple[tuple[str, str], ...] = ()  # names of text and its background, added by the user
    roles: tuple[tuple[str, str], ...] = ()  # a role on the sample page, and its swatch's name


def clean_name(name: str) -> str:
    """One line of text that every format and widget can hold."""
    return _UNPRINTABLE.sub(" ", name[:MAX_NAME_LENGTH]).strip()


class UniqueNames:
    """Hands out each name once: "blue", then "blue-2", then "blue-3"."""

    def __init__(self, separator: str = "-") -> None:
        self._separator = separator
        self._last_number: dict[str, int] = {}

    def take(self, name: str) -> str:
        unique = name
        while unique in self._last_number:
            self._last_number[name] += 1
            unique = f"{name}{self._separator}{self._last_number[name]}"
        self._last_number[unique] = 1
        return unique


def counted(count: int, noun: str = "color") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
