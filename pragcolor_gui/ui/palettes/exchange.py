"""Palettes into and out of the window: the file dialogs, and the report of what happened."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.registry import (
    CSS,
    FORMATS,
    READABLE,
    Format,
    format_of,
    name_without_extension,
)
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.ui.kit.dialogs import with_extension

if TYPE_CHECKING:
    from pragcolor_gui.palettes.reading import Progress, Reading

_SHORT_TEXT = 5_000  # characters that are read at once, without a job
_LISTED_ENTRIES = 1_000
_NOTATIONS = {"hex": "hex", "oklch": "OKLCH", "rgb": "RGB", "hsl": "HSL"}


class _Kind(NamedTuple):
    """A choice of file type in the export dialog."""

    format: Format
    notation: str = "hex"
    tailwind: bool = False


def _filter(file_format: Format) -> str:
    return f"{file_format.title} ({' '.join(f'*{each}' for each in file_format.extensions)})"


_KINDS = {
    **{_filter(each): _Kind(each) for each in FORMATS if each is not CSS},
    **{f"CSS in {title} (*.css)": _Kind(CSS, name) for name, title in _NOTATIONS.items()},
    **{
        f"Tailwind theme in {_NOTATIONS[name]} (*.css)": _Kind(CSS, name, True)
        for name in ("oklch", "hex")
    },
}


class Exchange(QObject):
    """The formats' code is imported on first use, to keep it off the launch path."""

    def __init__(self, parent: QWidget, document: Document, library: PaletteLibrary) -> None:
        super().__init__(parent)
        self._widget = parent
        self._document = document
        self._library = library
        self._jobs = document.jobs
        self._folder = Path.home()
        self._kind = next(iter(_KINDS))

    def ask_import(self) -> None:
        extensions = tuple(extension for each in READABLE for extension in each.extensions)
        filters = map(_filter, [Format("Palettes", extensions, None, None), *READABLE])
        names, _ = QFileDialog.getOpenFileNames(
            self._widget.window(), "Import Palettes", str(self._folder), ";;".join(filters)
        )
        self.open_files([Path(name) for name in names])

    def open_files(self, paths: Sequence[Path]) -> None:
        for path in paths:
            self._folder = path.parent
            self._jobs.start("Opening a palette", partial(_read_file, path), self._add_opened)

    def read_text(self, text: str, use: "Callable[[Reading], None]", at_least: int) -> bool:
        """Pass the colors in some text to `use`. False if it is not a list of so many colors."""
        from pragcolor_gui.palettes.files import read_pasted

        if len(text) > _SHORT_TEXT:
            self._jobs.start("Reading colors", partial(read_pasted, text), use)
            return True
        try:
            reading = read_pasted(text)
        except PragColorError:
            return False
        if len(reading.palette.swatches) < max(at_least, len(reading.skipped)):  # prose, then
            return False
        use(reading)
        return True

    def add_pasted(self, reading: "Reading") -> None:
        self._add_opened((reading, ""))

    def report(self, reading: "Reading", deed: str) -> None:
        palette, skipped, notes = reading
        message = " ".join([f"{deed}: {counted(len(palette.swatches))}.", *notes])
        if len(skipped) == 1:
            self._document.warn(f"{message} Skipped: {skipped[0]}")
        elif skipped:
            self._list_skipped(message, skipped)
        else:
            self._document.notify(message)

    def ask_export(self, palette: Palette) -> None:
        if not palette.swatches:
            self._document.notify("The palette is empty. Add a color before exporting it.")
        elif path := self._ask_path(palette):
            self._folder, kind = path.parent, _KINDS[self._kind]
            self._jobs.start(
                "Exporting the palette",
                lambda _progress: _write_file(palette, path, kind),
                partial(self._report_export, path),
            )

    def _add_opened(self, opened: "tuple[Reading, str]") -> None:
        """One that is here already, unchanged, is shown and not added again."""
        (reading, fingerprint), library = opened, self._library
        twins = (key for key, each in library.palettes.items() if _is_twin(each, reading.palette))
        if twin := next(twins, None):
            library.show(twin)
        else:
            library.add(reading.palette, "Import Palette")
        if fingerprint:
            library.set_fingerprint(library.current, fingerprint)
        self.report(reading, f"Opened {quoted(library.palette.name)}")

    def _ask_path(self, palette: Palette) -> Path | None:
        # With no extension, so that the format is whichever filter the user picks.
        stem = re.sub(r'[\\/:*?"<>|.]+', " ", palette.name)[:60].strip() or "Palette"
        if (
            palette.source
            and name_without_extension(Path(palette.source)).casefold() == stem.casefold()
        ):
            stem += " colors"  # An export holds only the colors, so it must not replace its source.
        name, chosen = QFileDialog.getSaveFileName(
            self._widget.window(),
            "Export Palette",
            str(self._folder / stem),
            ";;".join(_KINDS),
            self._kind,
        )
        if not name:
            return None
        self._kind = chosen if chosen in _KINDS else self._kind
        if format_of(Path(name)):
            return Path(name)
        return with_extension(self._widget.window(), name, _KINDS[self._kind].format.extensions[0])

    def _report_export(self, path: Path, caveats: list[str]) -> None:
        tell = self._document.warn if caveats else self._document.notify
        tell(" ".join([f"Exported {quoted(path.name, 200)}.", *caveats]))

    def _list_skipped(self, message: str, skipped: list[str]) -> None:
        text = f"{message}\n\n{len(skipped):,} entries could not be read. The first:\n{skipped[0]}"
        box = QMessageBox(QMessageBox.Icon.Warning, "PragColor", text, parent=self._widget.window())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.finished.connect(box.deleteLater)
        rest = len(skipped) - _LISTED_ENTRIES
        more = [f"And {rest:,} more, which the palette command lists."] if rest > 0 else []
        box.setDetailedText("\n".join(skipped[:_LISTED_ENTRIES] + more))
        box.open()


def _is_twin(ours: Palette, opened: Palette) -> bool:
    """Locks and recipes do not count, nor what a file's notation rounds away."""
    return (
        ours.source == opened.source
        and len(ours.swatches) == len(opened.swatches)
        and all(
            (one.name, one.group, one.color.rgba8) == (other.name, other.group, other.color.rgba8)
            for one, other in zip(ours.swatches, opened.swatches, strict=True)
        )
    )


def _read_file(path: Path, progress: "Progress") -> "tuple[Reading, str]":
    from pragcolor_gui.palettes.documents import open_document
    from pragcolor_gui.state.library_files import fingerprint, palette_of

    file = open_document(path, progress)
    return file.reading._replace(palette=palette_of(file)), fingerprint(file)


def _write_file(palette: Palette, path: Path, kind: _Kind) -> list[str]:
    from pragcolor_gui.palettes.files import write_palette
    from pragcolor_gui.state.library_files import named_swatches
    from pragcolor_gui.ui.palettes.png import draw_png

    named = palette._replace(swatches=named_swatches(palette, palette.swatches))
    return write_palette(named, path, draw_png, notation=kind.notation, tailwind=kind.tailwind)
