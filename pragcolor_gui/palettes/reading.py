"""What every format's reader shares: entries, limits, and a file's bytes as text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, NoReturn

from pragcolor_gui.color.notations import Found
from pragcolor_gui.color.parsing import SPACE_NAMES
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import MAX_COLORS, Palette
from pragcolor_gui.tables import decode

MAX_BYTES = 20_000_000
MAX_DEPTH = 64

# Told the share of the work that is done. It may raise, to stop the work.
Progress = Callable[[float], None]
# The text between two positions, with its new colors in.
Edited = Callable[[int, int], str]

# A pattern for the names of the functions that give a color.
COLOR_FUNCTIONS = (
    rf"{SPACE_NAMES}|color|color-mix|light-dark|device-cmyk|contrast-color|(?:--)?alpha"
)
# How text starts that is meant as a color, whether or not we can read it.
COLOR_SYNTAX = re.compile(rf"#|(?:{COLOR_FUNCTIONS})\(", re.IGNORECASE)
INKS_STAY = "Its CMYK values were left as they are."
TWINS_STAY = "Where a color has a second value that does not match it, that was left as it is."
_MODES = {"dark": "dark", "night": "dark", "light": "light", "day": "light", "default": ""}


class RefusedError(PragColorError):
    """The whole file is refused. The message continues a sentence that starts with its name."""


class Source(NamedTuple):
    """A file as its reader sees it. Spots are positions in this text."""

    text: str
    pack: Callable[[str], bytes]  # makes the file again, around another text
    is_binary: bool = False
    notes: Sequence[str] = ()


class Entry(NamedTuple):
    """A color that a reader found. It is converted later, so that too many are refused at once."""

    place: str | int  # such as "Block 3", or a position in the text
    convert: Callable[[], Found]  # raises PragColorError for an entry that cannot be read
    name: str = ""
    group: str = ""
    mode: str = ""
    approximate: bool = False
    formula: str = ""  # its value, if that refers to others. The spots found are then theirs
    loose: bool = False  # it is used in passing, as in a gradient, and is no part of the palette


class Contents(NamedTuple):
    entries: Iterable[Entry]
    name: str = ""
    notes: Sequence[str] = ()  # complete once the entries have been gone through
    cautions: Sequence[str] = ()  # the same, for whoever recolors the file. They may repeat


class Reading(NamedTuple):
    palette: Palette
    skipped: list[str]  # a line for each entry that could not be read
    notes: list[str]  # what else the user should know


def unpack_text(data: bytes) -> Source:
    text, encoding = decode(data)
    if "\0" in text[:1000]:
        raise RefusedError("is not text. Save it again as UTF-8, or choose another file.")
    mark = data[: len(data) - len(text.encode(encoding))]  # of the byte order, if there is one
    notes = [] if encoding.startswith("utf") else ["It is not Unicode, and was read as Western."]
    return Source(text, lambda new: mark + new.encode(encoding, "replace"), notes=notes)


def unpack_binary(data: bytes) -> Source:
    """Latin-1 has a character for each byte, so binary files are edited as text is."""
    return Source(data.decode("latin-1"), lambda new: new.encode("latin-1"), is_binary=True)


def known(found: Found) -> Callable[[], Found]:
    """The `convert` of an entry that is converted already."""
    return lambda: found


def unreadable(reason: str) -> Callable[[], Found]:
    """The `convert` of an entry that is known to be no color."""

    def convert() -> NoReturn:
        raise PragColorError(reason)

    return convert


def check_range(*channels: object) -> None:
    """Channels run from 0 to 1, give or take other programs' rounding."""
    if not all(
        type(each) is not bool and isinstance(each, int | float) and -0.002 <= each <= 1.002
        for each in channels
    ):
        raise PragColorError("Its channels are missing or out of range.")


def damaged(cause: str) -> RefusedError:
    return RefusedError(f"is damaged: {cause}. Export it again from the program that made it.")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RefusedError(f"holds more than {MAX_BYTES // 10**6} MB. Split it into smaller files.")


def check_colors(count: int) -> None:
    if count > MAX_COLORS:
        raise RefusedError(f"has more than {MAX_COLORS:,} colors. Split it into smaller files.")


def check_parts(count: int) -> None:
    """Bound the lines, blocks or rules that a reader goes through, whether colors or not."""
    if count > 4 * MAX_COLORS:
        raise too_much()


def too_much() -> RefusedError:
    return RefusedError(f"holds more than a palette of {MAX_COLORS:,} colors could. Split it.")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise RefusedError(f"is nested more than {MAX_DEPTH} deep. Flatten it.")


def lines(text: str) -> Iterator[tuple[int, str]]:
    """The position and trimmed text of each line that is not blank."""
    for count, line in enumerate(re.finditer(r"\S[^\r\n]*", text)):
        check_parts(count)
        yield line.start(), line[0].rstrip()


def mode_named(title: str, only_known: bool = False) -> str:
    """The mode that a theme's title stands for: "Night" and "Dark mode" are "dark"."""
    word = re.sub(r"[-_ ]?(?:mode|theme)$", "", title.lower())
    return _MODES.get(word, "" if only_known else word)


def blank(match: re.Match[str]) -> str:
    """Spaces in the place of a match, so that positions after it still hold."""
    return " " * (match.end() - match.start())
