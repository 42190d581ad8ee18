"""The Picture view."""

from PySide6.QtWidgets import QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.view import View


class PictureView(View):
    def __init__(self, document: Document, actions: Actions, library: PaletteLibrary) -> None:
        super().__init__(document)
        self.sidebar, self.stage = QWidget(), QWidget()
