"""The Palette view."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.palettes.panel import PalettePanel
from pragcolor_gui.ui.view import View


class PaletteView(View):
    shows_strip = True

    def __init__(self, document: Document, actions: Actions, panel: PalettePanel) -> None:
        super().__init__(document)
        self._panel = panel
        self.sidebar, self.stage = QWidget(), QWidget()

    def open_files(self, paths: Sequence[Path]) -> None:
        self._panel.open_files(list(paths))
