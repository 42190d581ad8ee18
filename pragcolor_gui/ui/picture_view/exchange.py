"""Pictures and looks into and out of the window: the dialogs, and the report of what happened."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from pragcolor_gui.errors import quoted
from pragcolor_gui.pictures.formats import OPENED, SAVED
from pragcolor_gui.pictures.layers import Layer, table_of, title_of
from pragcolor_gui.pictures.writing import write_cube
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.dialogs import ask_save_path, confirm
from pragcolor_gui.ui.picture_view.subjects import Subject

_PHOTO_KINDS = {
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg"),
    "WebP": (".webp",),
    "TIFF": (".tif", ".tiff"),
}


class Exchange:
    def __init__(self, parent: QWidget, document: Document) -> None:
        self._parent = parent
        self._document = document
        self.folder = Path.home()

    def ask_open(self) -> Path | None:
        patterns = " ".join(f"*{suffix}" for suffix in (*OPENED, ".svg"))
        name, _ = QFileDialog.getOpenFileName(
            self._parent,
            "Open a Picture",
            str(self.folder),
            f"Pictures ({patterns});;All files (*)",
        )
        return Path(name) if name else None

    def ask_save(
        self, subject: Subject, layers: Sequence[Layer], saved: Callable[[], None]
    ) -> None:
        """Always asks where, and suggests a new name, so the source is never replaced unasked."""
        kinds = {"SVG": (".svg",)} if subject.is_vector else _PHOTO_KINDS
        suffix = subject.source.suffix.lower() if subject.source else ""
        suffix = ".svg" if subject.is_vector else suffix if suffix in SAVED else ".png"
        stem = f"{Path(subject.name).stem} {_as_name(layers) or 'copy'}"
        path = ask_save_path(self._parent, "Save Picture", self.folder / (stem + suffix), kinds)
        if path is None:
            return
        losses = subject.check_save(path)
        if losses and not confirm(self._parent, "\n".join(losses), "Save Anyway"):
            return

        def report(caveats: list[str]) -> None:
            saved()
            tell = self._document.warn if caveats else self._document.notify
            tell(" ".join([f"Saved {quoted(path.name, 200)}.", *caveats]))

        self.folder = path.parent
        self._document.jobs.start(
            "Saving the picture", lambda progress: subject.save(path, layers, progress), report
        )

    def ask_export(self, subject: Subject, layers: Sequence[Layer]) -> None:
        """In the picture's own space, since editors apply a table to the numbers as they stand."""
        suggested = self.folder / f"{_as_name(layers) or 'Look'}.cube"
        path = ask_save_path(self._parent, "Export the Look", suggested, {"3D LUT": (".cube",)})
        if path is None:
            return
        self.folder = path.parent
        space = "sRGB" if subject.space.is_srgb else "this picture's color space"
        self._document.jobs.start(
            "Exporting the look",
            lambda _: write_cube(table_of(layers, subject.space).cube(title_of(layers)), path),
            lambda _: self._document.notify(f"Exported {quoted(path.name, 200)}, for {space}."),
        )


def _as_name(layers: Sequence[Layer]) -> str:
    return " ".join(re.findall(r"\w+", title_of(layers)))[:60].strip()
