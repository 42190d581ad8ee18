"""What every format's reader shares: entries, limits, and the report of what was not read."""

import json
import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple, NoReturn

import numpy as np

from pragcolor_gui.color.parsing import SPACE_NAMES
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.value import (
    MAX_COLORS,
    MAX_NAME_LENGTH,
    Palette,
    Swatch,
    clean_name,
    counted,
)

MAX_BYTES = 20_000_000
MAX_DEPTH = 64

# Told the share of the work that is done. It may raise, to stop the work.
Progress = Callable[[float], None]

COLOR_FUNCTIONS = rf"{SPACE_NAMES}|color|color-mix|light-dark|device-cmyk"  # a pattern
# How text starts that is meant as a color, whether or not we can read it.
COLOR_SYNTAX = re.compile(rf"#|(?:{COLOR_FUNCTIONS})\(", re.IGNORECASE)
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class RefusedError(PragColorError):
    """The whole file is refused. The message continues a sentence that starts with its name."""


class Entry(NamedTuple):
    """A color that a reader found. It is converted later, so that too many are refused at once."""

    place: str  # such as "Line 3", for the report
    convert: Callable[[], Color]  # raises PragColorError for an entry that cannot be read
    name: str = ""
    group: str = ""
    approximate: bool = False


class Contents(NamedTuple):
    entries: Iterable[Entry]
    name: str = ""


class Reading(NamedTuple):
    palette: Palette
    skipped: list[str]  # a line for each entry that could not be read
    notes: list[str]  # what was changed on the way in


def collect(contents: Contents, default_name: str, progress: Progress | None = None) -> Reading:
    """Convert a reader's entries, and account for every one of them."""
    entries = list(islice(contents.entries, MAX_COLORS + 1))
    if len(entries) > MAX_COLORS:
        raise RefusedError(f"has more than {MAX_COLORS:,} colors. Split it into smaller files.")
    swatches, skipped, mapped = [], [], 0
    for done, entry in enumerate(entries):
        if progress and done % 256 == 0:
            progress(done / len(entries))
        try:
            color = entry.convert()
        except PragColorError as error:
            name = f" ({quoted(entry.name, 80)})" if entry.name else ""
            skipped.append(f"{entry.place}{name}: {error}")
            continue
        mapped += color.is_wide
        color = color.fallback.rounded()
        swatches.append(
            Swatch(color, clean_name(entry.name), clean_name(entry.group), entry.approximate)
        )
    changes = {
        "Outside sRGB, and mapped in": mapped,
        "Approximate, being converted from CMYK or an unknown profile": sum(
            swatch.approximate for swatch in swatches
        ),
        f"Name cut to {MAX_NAME_LENGTH:,} characters": sum(
            len(entry.name) > MAX_NAME_LENGTH for entry in entries
        ),
    }
    notes = [f"{change}: {counted(count)}." for change, count in changes.items() if count]
    name = clean_name(contents.name) or clean_name(default_name)
    return Reading(Palette(name, tuple(swatches)), skipped, notes)


def unreadable(reason: str) -> Callable[[], Color]:
    """The `convert` of an entry that is known to be no color."""

    def convert() -> NoReturn:
        raise PragColorError(reason)

    return convert


def from_rgb(red: float, green: float, blue: float, alpha: float = 1.0) -> Color:
    """Channels from 0 to 1."""
    check_range(red, green, blue, alpha)
    return Color(*(min(max(channel, 0.0), 1.0) for channel in (red, green, blue, alpha)))


def from_cmyk(cyan: float, magenta: float, yellow: float, black: float) -> Color:
    """Inks from 0 to 1. Palette files name no press profile, so this is CSS's naive formula."""
    check_range(cyan, magenta, yellow, black)
    return from_rgb(*((1 - ink) * (1 - black) for ink in (cyan, magenta, yellow)))


def check_range(*channels: object) -> None:
    """Channels run from 0 to 1, give or take other programs' rounding."""
    if not all(isinstance(each, int | float) and -0.002 <= each <= 1.002 for each in channels):
        raise PragColorError("Its channels are missing or out of range.")


def damaged(cause: str) -> RefusedError:
    return RefusedError(f"is damaged: {cause}. Export it again from the program that made it.")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RefusedError(f"holds more than {MAX_BYTES // 10**6} MB. Split it into smaller files.")


def check_parts(count: int) -> None:
    """Bound the lines, blocks or rules that a reader goes through, whether colors or not."""
    if count > 4 * MAX_COLORS:
        raise RefusedError(f"holds more than a palette of {MAX_COLORS:,} colors could. Split it.")


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise RefusedError(f"is nested more than {MAX_DEPTH} deep. Flatten it.")


def check_brackets(code: str) -> int:
    """Refuse deep nesting in code without its strings. Returns how many brackets stay open."""
    steps = bytes.maketrans(b"([{)]}", b"\x01\x01\x01\xff\xff\xff")
    others = bytes(set(range(256)) - set(b"([{)]}"))
    depths = np.frombuffer(code.encode().translate(steps, others), np.int8).cumsum(dtype=np.int32)
    check_depth(int(depths.max(initial=0)))
    return int(depths[-1]) if len(depths) else 0


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig")


def numbered_lines(text: str) -> Iterable[tuple[str, str]]:
    """The place and trimmed text of each line that is not blank."""
    number, counted_to = 1, 0
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for count, line in enumerate(re.finditer(r"\S.*", text)):
        check_parts(count)
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        yield f"Line {number}", line[0].rstrip()


def load_json(data: bytes, **options: Any) -> Any:
    text = decode(data)
    check_brackets(_JSON_STRING.sub("", text))
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        raise damaged(f"its JSON is cut short or invalid at line {error.lineno}") from error
    except ValueError as error:
        raise damaged("it has a number too long to read") from error
