"""The file that a palette was opened from, and what saving the palette would make of it.

Nothing here touches a widget, so all of it can run on a worker.
"""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.documents import Change, ColorFile, open_document, parse_document
from pragcolor_gui.palettes.value import Palette, Swatch, counted


class Source(NamedTuple):
    file: ColorFile  # as it is on the disk now
    places: list[int | None]  # for each of the palette's swatches, its place in the file

    def written(self, at: int, color: Color) -> Color:
        place = self.places[at]
        return color if place is None else self.file.written(place, color)

    def read_back(self, colors: list[Color]) -> list[Color]:
        own = [swatch.color for swatch in self.file.palette.swatches]
        for place, color in zip(self.places, colors, strict=True):
            if place is not None:
                own[place] = color
        own = self.file.as_written(own)
        return [
            color if at is None else own[at] for at, color in zip(self.places, colors, strict=True)
        ]

    def differs_from(self, palette: Palette) -> bool:
        own = self.file.palette.swatches
        return any(
            bool(swatch.mode)
            if place is None
            else not swatch.alias and _differ(swatch.color, own[place].color)
            for swatch, place in zip(palette.swatches, self.places, strict=True)
        )

    def is_named(self, at: int) -> bool:
        """False for a color that the file only uses in passing, as in a rule's border."""
        return (self.places[at] or 0) < len(self.file.reading.palette.swatches)


class Plan(NamedTuple):
    """What saving will do."""

    file: ColorFile
    colors: list[Color]  # for the file's own swatches
    mode: str  # one to add, if any
    mode_colors: list[Color]
    changes: list[Change]
    additions: list[Change]
    caveats: list[str]

    def save(self, path: Path | None = None) -> ColorFile:
        """In place, or to another file. Returns the file as it then is."""
        saved = self.file
        if self.changes or not self.mode:
            saved.save(self.colors, path)
            saved, path = open_document(path or saved.path), None
        if self.mode:
            saved.save(self.mode_colors, path, self.mode)
            saved = open_document(path or saved.path)
        return saved


def fingerprint(file: ColorFile) -> str:
    return hashlib.sha256(file.data).hexdigest()


def palette_of(file: ColorFile) -> Palette:
    return file.palette._replace(source=str(file.path.resolve()))


def source_of(palette: Palette) -> Source:
    path = Path(palette.source)
    try:
        status = path.stat()
    except OSError as error:
        raise PragColorError(
            f"Cannot find {quoted(palette.source, 200)}, which this palette came from: "
            f"{error.strerror}. Export the palette instead."
        ) from error
    file = _opened(path, status.st_mtime_ns, status.st_size)
    return Source(file, _places(palette.swatches, file.palette.swatches))


def source_if_any(palette: Palette) -> Source | None:
    with suppress(PragColorError):
        return source_of(palette) if palette.source else None
    return None


def named_swatches(palette: Palette, swatches: Sequence[Swatch]) -> tuple[Swatch, ...]:
    """Of a palette's swatches, in any colors, those that are worth taking elsewhere."""
    source = source_if_any(palette)
    return tuple(each for at, each in enumerate(swatches) if not source or source.is_named(at))


def plan_save(palette: Palette) -> Plan:
    file, places = source_of(palette)
    own = file.palette.swatches
    colors, extra = [each.color for each in own], []
    for swatch, place in zip(palette.swatches, places, strict=True):
        if place is None:
            extra.append(swatch)
        else:
            colors[place] = swatch.color
    mode = next((each.mode for each in extra if each.mode not in {s.mode for s in own} | {""}), "")
    mode_colors, additions = list(colors), []
    if mode:
        added = {(each.name, each.group): each.color for each in extra if each.mode == mode}
        mode_colors = [
            added.get((s.name, s.group), now) for s, now in zip(own, colors, strict=True)
        ]
        recolored = parse_document(file.rewritten(colors), file.path.name)
        recolored.with_mode(mode_colors, mode)  # so that a format with no modes says so now
        additions = recolored.changes(mode_colors)
    caveats = list(file.caveats(colors))
    if left_out := sum(not mode or each.mode != mode for each in extra):
        caveats.append(
            f"Left out: {counted(left_out)} that you added or renamed. Export writes them all."
        )
    return Plan(file, colors, mode, mode_colors, file.changes(colors), additions, caveats)


def as_saved(palette: Palette, plan: Plan, saved: ColorFile) -> Palette:
    """The palette as it stands for the saved file, which has its own names for a new mode."""
    kept = (each for each in palette.swatches if not plan.mode or each.mode != plan.mode)
    added = (each for each in saved.palette.swatches if plan.mode and each.mode == plan.mode)
    return palette._replace(swatches=(*kept, *added), source=palette_of(saved).source)


def _differ(first: Color, second: Color) -> bool:
    return first != second and first.rgba8 != second.rgba8


@lru_cache(maxsize=2)
def _opened(path: Path, _modified: int, _size: int) -> ColorFile:
    return open_document(path)


def _by_name(
    swatches: Sequence[Swatch], groups: set[tuple[str, str]]
) -> dict[tuple[str, str, str], list[int]]:
    """A mode that was added in the window gets its group, such as `.dark`, only in the file."""
    places = defaultdict(list)
    for at, swatch in enumerate(swatches):
        counts = not swatch.mode or (swatch.group, swatch.mode) in groups
        places[swatch.name, swatch.group * counts, swatch.mode].append(at)
    return places


def _places(swatches: Sequence[Swatch], in_file: Sequence[Swatch]) -> list[int | None]:
    """By name. Those that share a name match in order, and only while none has come or gone."""
    shared = {(s.group, s.mode) for s in swatches} & {(s.group, s.mode) for s in in_file}
    ours, theirs = _by_name(swatches, shared), _by_name(in_file, shared)
    found: list[int | None] = [None] * len(swatches)
    for key, ats in ours.items():
        if len(ats) == len(theirs[key]):
            for at, place in zip(ats, theirs[key], strict=True):
                found[at] = place
    return found
