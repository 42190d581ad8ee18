"""Palettes into and out of the window: the file dialogs, and the report of what happened."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.registry import FORMATS, READABLE, Format, format_of
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.jobs import Jobs
from pragcolor_gui.state.library import PaletteLibrary

if TYPE_CHECKING:
    from pragcolor_gui.palettes.reading import Progress, Reading

_SHORT_TEXT = 5_000  # characters that are read at once, without a job
_LISTED_ENTRIES = 1_000


class Exchange(QObject):
    """The formats' code is imported on first use, to keep it off the launch path."""

    def __init__(
        self, parent: QWidget, document: Document, library: PaletteLibrary, jobs: Jobs
    ) -> None:
        super().__init__(parent)
        self._widget = parent
        self._document = document
        self._library = library
        self._jobs = jobs
        self._folder = Path.home()
        self._format = FORMATS[0]

    def ask_import(self) -> None:
        extensions = tuple(extension for each in READABLE for extension in each.extensions)
        filters = map(_filter, [Format("Palettes", extensions, None, None), *READABLE])
        names, _ = QFileDialog.getOpenFileNames(
            self._widget, "Import Palettes", str(self._folder), ";;".join(filters)
        )
        self.open_files([Path(name) for name in names])

    def open_files(self, paths: list[Path]) -> None:
        for path in paths:
            self._folder = path.parent
            self._jobs.start("Opening a palette", partial(_read_file, path), self.add_palette)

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

    def add_palette(self, reading: "Reading") -> None:
        """One that is here already, unchanged, is shown and not added again."""
        library = self._library
        if twins := [key for key, each in library.palettes.items() if each == reading.palette]:
            library.show(twins[0])
        else:
            library.add(reading.palette, "Import Palette")
        self.report(reading, f"Opened {quoted(library.palette.name)}")

    def report(self, reading: "Reading", deed: str) -> None:
        palette, skipped, notes = reading
        message = " ".join([f"{deed}: {counted(len(palette.swatches))}.", *notes])
        if len(skipped) == 1:
            self._document.warn(f"{message} Skipped: {skipped[0]}")
        elif skipped:
            self._list_skipped(message, skipped)
        else:
            self._document.notify(message)

    def ask_export(self) -> None:
        palette = self._library.palette
        if not palette.swatches:
            self._document.notify("The palette is empty. Add a color before exporting it.")
        elif path := self._ask_path(palette.name):
            self._folder = path.parent
            self._jobs.start(
                "Exporting the palette",
                lambda _progress: _write_file(palette, path),
                partial(self._report_export, path),
            )

    def _ask_path(self, palette_name: str) -> Path | None:
        filters = {_filter(each): each for each in FORMATS}
        # With no extension, so that the format is whichever filter the user picks.
        stem = re.sub(r'[\\/:*?"<>|.]+', " ", palette_name)[:60].strip() or "Palette"
        name, chosen = QFileDialog.getSaveFileName(
            self._widget,
            "Export Palette",
            str(self._folder / stem),
            ";;".join(filters),
            _filter(self._format),
        )
        if not name:
            return None
        self._format = format_of(Path(name)) or filters.get(chosen, self._format)
        if format_of(Path(name)):
            return Path(name)
        path = Path(name + self._format.extensions[0])
        if path.exists():  # The dialog asked only about the name without its extension.
            buttons = QMessageBox.StandardButton
            box = self._message_box(f"{quoted(path.name, 200)} already exists. Replace it?")
            box.setStandardButtons(buttons.Yes | buttons.No)
            box.setDefaultButton(buttons.No)
            if box.exec() != buttons.Yes:
                return None
        return path

    def _report_export(self, path: Path, caveats: list[str]) -> None:
        tell = self._document.warn if caveats else self._document.notify
        tell(" ".join([f"Exported {quoted(path.name, 200)}.", *caveats]))

    def _list_skipped(self, message: str, skipped: list[str]) -> None:
        box = self._message_box(
            f"{message}\n\n{len(skipped):,} entries could not be read. The first:\n{skipped[0]}"
        )
        rest = len(skipped) - _LISTED_ENTRIES
        more = [f"And {rest:,} more, which the palette command lists."] if rest > 0 else []
        box.setDetailedText("\n".join(skipped[:_LISTED_ENTRIES] + more))
        box.open()

    def _message_box(self, text: str) -> QMessageBox:
        box = QMessageBox(QMessageBox.Icon.Warning, "PragColor", text, parent=self._widget)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.finished.connect(box.deleteLater)
        return box


def _filter(file_format: Format) -> str:
    return f"{file_format.title} ({' '.join(f'*{each}' for each in file_format.extensions)})"


def _read_file(path: Path, progress: "Progress") -> "Reading":
    from pragcolor_gui.palettes.files import read_palette

    return read_palette(path, progress)


def _write_file(palette: Palette, path: Path) -> list[str]:
    from pragcolor_gui.palettes.files import write_palette
    from pragcolor_gui.ui.palettes.png import draw_png

    return write_palette(palette, path, draw_png)
