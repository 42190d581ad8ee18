"""What comes from outside, by a dialog, a drop or a paste, is taken to the view that it is for."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.pictures.formats import is_picture
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.controls.transfer import color_in
from pragcolor_gui.ui.eyedropper import Eyedropper
from pragcolor_gui.ui.views import Views

if TYPE_CHECKING:
    from pragcolor_gui.ui.palettes.panel import PalettePanel
    from pragcolor_gui.ui.picture_view.view import PictureView


class Intake(QObject):
    opened = Signal()

    def __init__(
        self,
        document: Document,
        views: Views,
        actions: Actions,
        window: QWidget,
        palettes: "Callable[[], PalettePanel]",
    ) -> None:
        super().__init__(window)
        self._document, self._views, self._window = document, views, window
        self._palettes = palettes
        self._folder = Path.home()
        self._receive: Callable[[Color], None] = self._take_color
        self.eyedropper = Eyedropper(window)
        self.eyedropper.picked.connect(lambda color: self._receive(color))
        self.eyedropper.failed.connect(document.warn)
        actions.bind("open", self._choose_files)
        actions.bind("open_picture", lambda: self._show_pictures().choose_file())
        actions.bind("open_model", self._choose_model)
        actions.bind("pick_screen", self.pick_from_screen)
        actions.bind("paste", self._paste)

    def pick_from_screen(self, receive: Callable[[Color], None] | None = None) -> None:
        self._receive = receive or self._take_color
        self.eyedropper.pick()

    def take(self, mime: QMimeData) -> None:
        """Whatever was dropped or pasted: files, a color, a list of colors, or a picture."""
        if paths := [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]:
            self.open_files(paths)
        elif color := color_in(mime):
            self._take_color(color)
        elif svg := _svg_in(mime):
            self._show_pictures().open_svg(svg)
        elif mime.hasText() and not mime.hasUrls() and self._palettes().paste_colors(mime.text()):
            self._document.show_view("Palette")
        elif mime.hasImage() and not (image := QImage(mime.imageData())).isNull():
            self._show_pictures().open_image(image)
        else:
            self._document.notify("That is not a color, a list of colors, a picture or a palette.")

    def open_files(self, paths: Sequence[Path]) -> None:
        pictures = [path for path in paths if is_picture(path) or path.suffix.lower() == ".svg"]
        palettes = [path for path in paths if path not in pictures]
        for name, own in (("Palette", palettes), ("Picture", pictures)):
            if own:
                self._folder = own[0].parent
                self._document.show_view(name)
                self._views[name].open_files(own)
                self.opened.emit()

    def _take_color(self, color: Color) -> None:
        self._document.show_view("Color")
        self._document.set_reference(color)

    def _show_pictures(self) -> "PictureView":
        self._document.show_view("Picture")
        return cast("PictureView", self._views.current)

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _choose_files(self) -> None:
        title = "Open a Palette, Theme or Picture"
        names, _ = QFileDialog.getOpenFileNames(self._window, title, str(self._folder))
        self.open_files([Path(name) for name in names])

    def _choose_model(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._window, "Open a Trained Model"):
            self._document.set_model(folder)


def _svg_in(mime: QMimeData) -> bytes:
    """Drawing programs copy SVG under its own type, or as text."""
    text = mime.text().lstrip()
    is_svg = text.startswith(("<svg", "<?xml")) and "<svg" in text
    return bytes(mime.data("image/svg+xml").data()) or (text.encode() if is_svg else b"")
