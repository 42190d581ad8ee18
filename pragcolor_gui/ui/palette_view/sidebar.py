"""Beside the palette: its name and file, what can be done with it, its mode, and its checks."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.state.library_preview import PalettePreview
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import STRETCH, Text, column, plain_tip, row
from pragcolor_gui.ui.kit.theme import GAP, PAD, TIGHT
from pragcolor_gui.ui.palette_view.checks import Checks, pair_lines, vision_lines
from pragcolor_gui.ui.palettes.switcher import Switcher


class Sidebar(QWidget):
    mode_chosen = Signal(str)

    def __init__(self, library: PaletteLibrary, actions: Actions) -> None:
        super().__init__()
        self.switcher = Switcher(library, actions)
        self.status = Text("", "caption")
        self.status.setContentsMargins(GAP, 0, 0, 0)
        self.modes = QComboBox()
        self.modes.setAccessibleName("Mode")
        self.modes.activated.connect(lambda: self.mode_chosen.emit(self.modes.currentData()))
        self.pairs, self.vision = Checks("Text pairs"), Checks("Color vision")

        def button(label: str, action: str, tip: str, icon: str = "") -> Button:
            return Button(label, partial(actions.run, action), icon, tip)

        self._save = button("Save…", "save", "Put these colors into the file that they came from")
        self._export = button("Export…", "export", "Write the colors for another program")
        inset = (TIGHT, 0, TIGHT, 0)
        files = row(
            button("Open…", "open", "Open a theme or a palette"),
            self._save,
            self._export,
            STRETCH,
            gap=TIGHT,
            margins=inset,
        )
        makers = row(
            button("Ramp", "make_ramp", "Make steps from 50 to 950 around one color", "plus"),
            button("From a phrase", "generate", "Generate a palette", "plus"),
            STRETCH,
            gap=TIGHT,
            margins=inset,
        )
        self.setLayout(
            column(
                column(row(self.switcher, STRETCH), self.status, gap=0),
                files,
                makers,
                row(self.modes, margins=(TIGHT, TIGHT, TIGHT, 0)),
                (self.pairs, 300),
                (self.vision, 100),
                STRETCH,
                gap=TIGHT + 2,
                margins=(PAD - TIGHT, GAP, PAD - TIGHT, TIGHT),
            )
        )

    def show_palette(self, palette: Palette, is_unsaved: bool = False) -> None:
        facts = [
            counted(len(palette.swatches)),
            "not saved" * is_unsaved,
            Path(palette.source).name,
        ]
        self.status.set_text(" · ".join(filter(None, facts)))
        self.status.setToolTip(plain_tip(palette.source) if palette.source else "")
        self._save.setVisible(bool(palette.source))
        self._export.setVisible(bool(palette.swatches))

    def show_preview(self, preview: PalettePreview | None) -> None:
        for checks, lines in ((self.pairs, pair_lines), (self.vision, vision_lines)):
            checks.setVisible(bool(preview and preview.colors))
            if preview:
                checks.show_lines(*lines(preview))
        modes = list(preview.system.themes) if preview else []
        if modes != [self.modes.itemData(at) for at in range(self.modes.count())]:
            self.modes.clear()
            unnamed = {"dark": "light", "light": "dark"}.get(max(modes, default=""), "base")
            for mode in modes:
                self.modes.addItem(f"{(mode or unnamed)[:40].capitalize()} mode", mode)
        self.modes.setVisible(len(modes) > 1)
        if preview:
            self.modes.setCurrentIndex(modes.index(preview.mode))
            self.show_palette(preview.request.palette, preview.is_unsaved)
