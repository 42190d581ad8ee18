"""A user's own file, which can be given back with only its colors changed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.notations import Channels, Hex, Spelling, Spot
from pragcolor_gui.color.value import Color, to_byte
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.atomic import write_file
from pragcolor_gui.palettes.collecting import Collection
from pragcolor_gui.palettes.reading import (
    MAX_BYTES,
    Progress,
    Reading,
    RefusedError,
    check_size,
    unpack_text,
)
from pragcolor_gui.palettes.registry import (
    READABLE,
    choose_format,
    format_module,
    name_without_extension,
)
from pragcolor_gui.palettes.splicing import Edit, edits_at, excerpts, spliced
from pragcolor_gui.palettes.value import Palette, clean_name, counted


class Change(NamedTuple):
    name: str
    group: str
    line: int  # 0 in a binary file
    before: Color
    after: Color
    old: str  # as the file spells it
    new: str


def open_document(path: Path, progress: Progress | None = None) -> "ColorFile":
    path = _file_at(path)
    choose_format(path, READABLE, "reads")
    return ColorFile(read_file(path), path, progress, on_disk=True)


def parse_document(data: bytes, name: str, progress: Progress | None = None) -> "ColorFile":
    """A file that is not on the disk. The extension of `name` chooses its format."""
    return ColorFile(data, Path(name), progress)


def read_file(path: Path) -> bytes:
    """Its bytes, or enough of them to know that there are too many."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PragColorError(
            f"Cannot open {quoted(str(path), 200)}: {error.strerror}. Check the path."
        ) from error


class ColorFile:
    """A file as it was when it was read. Methods take a color for each swatch of `palette`.

    `palette` has every color of the file: first those of `reading`, which the file defines by
    name, and then those that it uses in passing. `sources` has, for each of them, the swatch whose
    color it takes: itself, the target of an alias, or None if it is computed.
    """

    def __init__(
        self, data: bytes, path: Path, progress: Progress | None = None, on_disk: bool = False
    ) -> None:
        self.data, self.path = data, path
        self.format = choose_format(path, READABLE, "reads")
        self._title = quoted(path.name, 200)
        self._on_disk = on_disk
        self._last_spellings: dict[int, tuple[Color, Spelling | None]] = {}
        self._reader = format_module(self.format.reader)
        if not data:
            raise PragColorError(f"{self._title} is empty. Choose another file.")
        try:
            check_size(len(data))
            self._source = getattr(self._reader, "unpack", unpack_text)(data)
            entries, name, notes, cautions = self._reader.read(self._source.text)
            self._found = found = Collection(entries, self._source.text, progress)
        except RefusedError as error:
            raise PragColorError(f"{self._title} {error}") from error
        self.cautions = list(dict.fromkeys(cautions))
        if not found.swatches:
            cause = [*found.skipped, *self.cautions, "Check that it is the right file."][0]
            raise PragColorError(f"{self._title} holds no color that can be read. {cause}")

        name = clean_name(name) or clean_name(name_without_extension(path))
        swatches = tuple(found.swatches)
        if path.parent.suffix == ".colorset":  # whose colors are named by their folder
            swatches = tuple(each._replace(name=name) for each in swatches)
        self.palette = Palette(name, swatches)
        self.sources = tuple(found.sources)
        self.skipped = found.skipped
        self.notes = [*self._source.notes, *found.notes(), *notes]
        named = Palette(name, swatches[: found.named] or swatches)
        self.reading = Reading(named, self.skipped, self.notes)

    def written(self, index: int, color: Color) -> Color:
        """What a swatch would read back as, once `color` is written in its notation."""
        source, old = self.sources[index], self.palette.swatches[index].color
        spelling = None if source is None else self._spelling(source, color)
        return spelling.color._replace(alpha=old.alpha) if spelling else old

    def as_written(self, colors: Sequence[Color]) -> list[Color]:
        """What all would read back as. Aliases follow their sources, whatever they are given."""
        if (
            any(map(self._is_computed, range(len(colors))))
            and (data := self.rewritten(colors)) != self.data
        ):
            computed = ColorFile(data, self.path).palette.swatches
        else:
            computed = self.palette.swatches
        return [
            computed[min(index, len(computed) - 1)].color
            if source is None
            else self.written(index, colors[source])
            for index, source in enumerate(self.sources)
        ]

    def changes(self, colors: Sequence[Color]) -> list[Change]:
        """What saving would change, for the user to see first."""
        changes = []
        for index, spelling in self._spellings(colors):
            swatch, spot = self.palette.swatches[index], self._found.spots[index][0]
            before, after = swatch.color, spelling.color._replace(alpha=swatch.color.alpha)
            shown = None if self.is_binary else excerpts(self._source.text, spot, spelling.pieces)
            texts = shown or (format_css(before), format_css(after))
            line = 0 if self._source.is_binary else self._found.line(spot.starts[0])
            changes.append(Change(swatch.name, swatch.group, line, before, after, *texts))
        return changes

    def rewritten(self, colors: Sequence[Color]) -> bytes:
        edits, text = self._edits(colors), self._source.text
        return self._source.pack(spliced(text, edits, 0, len(text))) if edits else self.data

    def with_mode(self, colors: Sequence[Color], mode: str) -> bytes:
        """The file as it is, and after its colors these others as a mode such as "dark"."""
        named = self.reading.palette.swatches
        if not re.fullmatch(r"[a-z][-a-z0-9]*", mode):
            raise PragColorError(f"{quoted(mode)} cannot name a mode. Use a word such as dark.")
        if any(each.mode == mode for each in named):
            raise PragColorError(f"{self._title} has a {mode} mode already. Change that one.")
        text, edits, added = self._source.text, self._edits(colors), None
        if hasattr(self._reader, "add_mode"):
            pairs = zip(named, self.as_written(colors), strict=False)
            swatches = [each._replace(color=color) for each, color in pairs]
            added = self._reader.add_mode(text, mode, swatches, lambda *s: spliced(text, edits, *s))
        if added is None:
            raise PragColorError(
                f"{self._title} has no place for a second mode. Export it as CSS or design tokens."
            )
        position, addition = added
        newline = "\r\n" if "\r\n" in text else "\n"
        return self._source.pack(
            text[:position] + re.sub(r"\r?\n", newline, addition) + text[position:]
        )

    def save(self, colors: Sequence[Color], path: Path | None = None, mode: str = "") -> list[str]:
        """Write in place, or to `path`, whole or not at all. Returns what the user should know.

        With a `mode`, the colors are added beside the file's own.
        """
        from pragcolor_gui.palettes.replacing import check_replaceable  # which reads documents

        data = self.with_mode(colors, mode) if mode else self.rewritten(colors)
        if path is None and not self._on_disk:
            raise PragColorError("These colors came from no file. Choose where to save them.")
        path = _file_at(path or self.path)
        if choose_format(path, READABLE, "recolors") != self.format:
            raise PragColorError(
                f"{quoted(path.name, 200)} is not in the format of {self._title}. "
                f"End its name in {self.format.extensions[0]}, or export the palette instead."
            )
        caveats = list(self.caveats(colors))
        if self._on_disk and path.resolve() == self.path.resolve():
            write_file(path, data, check=self._check_unchanged)
        else:
            check_replaceable(path, data, like=self)
            write_file(path, data)
        return caveats

    def caveats(self, colors: Sequence[Color]) -> Iterator[str]:
        """What the file cannot take of these colors."""
        kinds: dict[str, list[str]] = {}
        changes_any = any(self._spellings(colors))
        for index, (each, color) in enumerate(zip(self.palette.swatches, colors, strict=True)):
            is_asked = color != each.color or (changes_any and self._is_computed(index))
            if is_asked and (kind := self._shortfall(index, color)):
                kinds.setdefault(kind, []).append(each.name or each.color.hex)
        if changes_any:
            yield from self.cautions
        for kind, names in kinds.items():
            yield f"{kind}: {counted(len(names))}, starting with {quoted(names[0])}."

    def without_colors(self) -> str:
        """All that the file holds besides the digits of its colors."""
        spots = (spot for each in self._found.spots for spot in each)
        edits = [edit for spot in spots for edit in edits_at(spot, [""] * len(spot.starts))]
        return spliced(self._source.text, sorted(edits), 0, len(self._source.text))

    @property
    def is_binary(self) -> bool:
        return self._source.is_binary

    def _is_computed(self, index: int) -> bool:
        """The keyword "transparent" has no source either, but no color to change."""
        return self.sources[index] is None and self.palette.swatches[index].color.alpha > 0

    def _shortfall(self, index: int, color: Color) -> str:
        if self._is_computed(index):
            return "Computed in the file, so changed only as far as their ingredients are"
        if self.sources[index] != index:
            return ""
        if to_byte(color.alpha) != to_byte(self.palette.swatches[index].color.alpha):
            return "Alpha stays as the file has it"
        written = self.written(index, color)
        if color.is_wide and not written.is_wide:
            return "Written as the sRGB fallback, since their notation holds no more"
        if max(abs(a - b) for a, b in zip(written.srgb, color.srgb, strict=True)) > 0.02:
            return "" if color.is_wide else "Changed only in part, being grays or sharing a channel"
        return ""

    def _check_unchanged(self) -> None:
        if not self.path.exists() or read_file(self.path) != self.data:
            raise PragColorError(
                f"{self._title} changed on disk since it was opened. "
                "Open it again, or save under another name."
            )

    @cached_property
    def _exact(self) -> set[tuple[int, ...]]:
        """Colors that are somewhere in hex or the like, which their equals must go on matching."""
        return {
            swatch.color.rgba8[:3]
            for swatch, spots in zip(self.palette.swatches, self._found.spots, strict=True)
            if not all(spot.notation.wide for spot in spots) and not swatch.color.is_wide
        }

    @cached_property
    def _prefers_capitals(self) -> bool:
        notations = (spot.notation for spots in self._found.spots for spot in spots)
        cases = Counter(each.upper for each in notations if isinstance(each, Hex))
        return cases[True] > cases[False]

    def _notation(self, spot: Spot) -> Hex | Channels:
        """Hex with no letters, such as #333, takes the case of the rest of the file."""
        notation = spot.notation
        if isinstance(notation, Hex) and notation.upper is None and self._prefers_capitals:
            return notation._replace(upper=True)
        return notation

    def _spelling(self, index: int, color: Color) -> Spelling | None:
        """Remembered, since checking, listing and saving all ask for the same ones."""
        last = self._last_spellings.get(index)
        if last is None or last[0] != color:
            last = self._last_spellings[index] = color, self._spell(index, color)
        return last[1]

    def _spell(self, index: int, color: Color) -> Spelling | None:
        """For a swatch's first spot. None if that would stay the color that it is."""
        old = self.palette.swatches[index].color
        if _is_same(color, old) or _is_same(color, old.rounded()):
            return None
        notation = self._notation(self._found.spots[index][0])
        exact = notation.wide and not old.is_wide and old.rgba8[:3] in self._exact
        spelling = notation.spell(color, exact)
        if notation.wide:
            return None if _is_same(spelling.color, old) else spelling
        return None if spelling.color.rgba8[:3] == old.rgba8[:3] else spelling

    def _spellings(self, colors: Sequence[Color]) -> Iterator[tuple[int, Spelling]]:
        for index, (source, color) in enumerate(zip(self.sources, colors, strict=True)):
            if source == index and (spelling := self._spelling(index, color)):
                yield index, spelling

    def _edits(self, colors: Sequence[Color]) -> list[Edit]:
        edits: list[Edit] = []
        for index, spelling in self._spellings(colors):
            first, *twins = self._found.spots[index]
            edits += edits_at(first, spelling.pieces)
            for twin in twins:
                again = self._notation(twin).spell(spelling.color, exact=True)
                edits += edits_at(twin, again.pieces)
        return sorted(edits)


def _file_at(path: Path) -> Path:
    """Xcode's color sets are folders."""
    return path / "Contents.json" if path.suffix == ".colorset" and path.is_dir() else path


def _is_same(first: Color, second: Color) -> bool:
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) + abs(first[2] - second[2]) < 1e-5
