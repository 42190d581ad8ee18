"""From a reader's entries to swatches, accounting for every one of them."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from pragcolor_gui.color.notations import Found, Spot
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.reading import Entry, Progress, check_colors, check_parts
from pragcolor_gui.palettes.value import MAX_NAME_LENGTH, Swatch, clean_name, counted

_FORMULA_LENGTH = 80


class Collection:
    """Each spot of the file belongs to one swatch. Others that lead to it are its aliases."""

    def __init__(self, entries: Iterable[Entry], text: str, progress: Progress | None) -> None:
        self.swatches: list[Swatch] = []
        self.spots: list[tuple[Spot, ...] | list[Spot]] = []
        self.sources: list[int | None] = []
        self.skipped: list[str] = []
        self._text = text
        self._owners: dict[int, int] = {}  # by a spot's first position
        self._long_names = 0

        named, loose = _sorted_out(entries)
        total, aliases = len(named) + len(loose), []
        while named:  # Emptied on the way, which frees the parsed file bit by bit.
            entry = named.pop()
            if progress and len(named) % 256 == 0:
                progress(1 - (len(named) + len(loose)) / total)
            if found := self._convert(entry):
                index = self._add(entry, found)
                if entry.formula or not found.spots:
                    aliases.append((index, found.spots, entry.formula))
                else:
                    self._claim(index, found.spots)
        for index, spots, formula in aliases:  # last, since they may point further down
            self._claim(index, spots, formula)
        self.named = len(self.swatches)
        self._add_loose(loose)
        if progress:
            progress(1)

    def line(self, position: int) -> int:
        return bisect_left(self._line_ends, position) + 1

    def notes(self) -> list[str]:
        counts = {
            "Approximate, being converted from CMYK or an unknown profile": sum(
                swatch.approximate for swatch in self.swatches
            ),
            f"Name cut to {MAX_NAME_LENGTH:,} characters": self._long_names,
        }
        return [f"{what}: {counted(count)}." for what, count in counts.items() if count]

    @cached_property
    def _line_ends(self) -> "array[int]":
        return array("i", (end.start() for end in re.finditer(r"\r\n?|\n", self._text)))

    def _convert(self, entry: Entry) -> Found | None:
        try:
            return entry.convert()
        except PragColorError as error:
            place = (
                f"Line {self.line(entry.place)}" if isinstance(entry.place, int) else entry.place
            )
            name = f" ({quoted(entry.name, 80)})" if entry.name else ""
            self.skipped.append(f"{place}{name}: {error}")
            return None

    def _add(self, entry: Entry, found: Found) -> int:
        self._long_names += len(entry.name) > MAX_NAME_LENGTH
        name, group, mode = map(clean_name, (entry.name, entry.group, entry.mode))
        self.swatches.append(Swatch(found.color, name, group, entry.approximate, mode=mode))
        self.spots.append(())
        self.sources.append(None)
        check_colors(len(self.swatches))
        return len(self.swatches) - 1

    def _claim(self, index: int, spots: tuple[Spot, ...], formula: str = "") -> None:
        owner = self._owners.get(spots[0].starts[0], index) if spots else None
        self.sources[index] = owner
        if owner != index:
            alias = formula[:_FORMULA_LENGTH] if owner is None else self.swatches[owner].name
            self.swatches[index] = self.swatches[index]._replace(alias=clean_name(alias))
        if owner is None:
            return
        new = tuple(spot for spot in spots if spot.starts[0] not in self._owners)
        self._owners.update((spot.starts[0], owner) for spot in new)
        if isinstance(held := self.spots[owner], list):
            held += new
        else:
            self.spots[owner] = [*held, *new] if held else new

    def _add_loose(self, entries: list[Entry]) -> None:
        """One swatch for all the uses that only their place tells apart."""
        indexes: dict[object, int] = {}
        for entry in entries:
            found = self._convert(entry)
            if found and found.spots and found.spots[0].starts[0] not in self._owners:
                key = (found.color, entry.name, entry.group, entry.mode)
                if key not in indexes:
                    indexes[key] = self._add(entry, found)
                self._claim(indexes[key], found.spots)


def _sorted_out(entries: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The palette's entries, last first, and the loose ones."""
    named: list[Entry] = []
    loose: list[Entry] = []
    for entry in entries:
        (loose if entry.loose else named).append(entry)
        check_colors(len(named))
        check_parts(len(loose))
    return named[::-1], loose
