"""The palette panel, and everything that the window's menus ask of it."""

from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QGridLayout, QMessageBox, QSizePolicy

from pragcolor_gui.errors import quoted
from pragcolor_gui.palettes.value import counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.kit.buttons import Button, Pressable
from pragcolor_gui.ui.kit.layout import Panel, Text, column, line_height, row
from pragcolor_gui.ui.kit.painting import RING, fill, outline, paint_ring
from pragcolor_gui.ui.kit.theme import ICON_SIZE, PAD, RADIUS, TIGHT, tinted_icon, tone
from pragcolor_gui.ui.palettes.chips import chip_rect
from pragcolor_gui.ui.palettes.comparison import Comparison
from pragcolor_gui.ui.palettes.exchange import Exchange
from pragcolor_gui.ui.palettes.group_bar import GroupBar
from pragcolor_gui.ui.palettes.ramp_dialog import RampDialog
from pragcolor_gui.ui.palettes.strip import Strip
from pragcolor_gui.ui.palettes.swatch_actions import SwatchActions
from pragcolor_gui.ui.palettes.switcher import Switcher


class PalettePanel(Panel):
    def __init__(self, document: Document, library: PaletteLibrary, actions: Actions) -> None:
        super().__init__()
        self._document = document
        self.library = library
        self._shown_key = library.current
        self.switcher = Switcher(library, self.delete_palette)
        self.status = Text()
        # With no owner, the garbage collector could end it on a worker thread, its timer running.
        library.setParent(self)
        self.jobs = document.jobs
        self.comparison = Comparison(document, library, self.jobs)
        self._exchange = Exchange(self, document, library, self.jobs)
        self.strip = Strip()
        self._group_bar = GroupBar(self.strip)
        self._swatch_actions = SwatchActions(self.strip, document, library, self._exchange)
        self._add_button = _AddButton(self.strip)
        self._add_button.clicked.connect(self.add_result)
        self._usual_buttons = [
            Button("Apply to all", self.apply_to_all, tip="Preview the phrase on every color"),
            Button("Make ramp", self.make_ramp, tip="Make even steps from one color"),
            Button("Import", self.import_palette, tip="Open a palette file"),
            Button("Export", self.export_palette, tip="Save for another program, or as a sheet"),
        ]
        self._comparing_buttons = [
            Button("Cancel", self.comparison.stop, tip="Keep the colors as they are"),
            Button("Apply to a copy", self.comparison.accept_as_copy, tip="Keep both palettes"),
            _MainButton("Apply", self.comparison.accept, icon="check", tip="Replace the colors"),
        ]
        self._lay_out()
        for name in (
            "add_result",
            "apply_to_all",
            "make_ramp",
            "focus_swatches",
            "new_palette",
            "rename_palette",
            "delete_palette",
        ):
            actions.bind(name, getattr(self, name))
        actions.bind("export", self.export_palette)
        library.changed.connect(self._refresh)
        library.problem.connect(document.warn)
        self.comparison.changed.connect(self._refresh)
        self._refresh()

    def add_result(self) -> None:
        self._document.keep_preview()
        swatch = self._swatch_actions.result_swatch()
        self._swatch_actions.insert("Add to Palette", len(self.library.palette.swatches), [swatch])

    def focus_swatches(self) -> None:
        self.strip.setFocus(Qt.FocusReason.ShortcutFocusReason)
        if self.library.palette.swatches and not self.strip.selected():
            self.strip.select(0)

    def new_palette(self) -> None:
        self.switcher.new_palette()

    def rename_palette(self) -> None:
        self.switcher.start_renaming()

    def delete_palette(self) -> None:
        if self.library.palettes:
            name = quoted(self.library.palette.name)
            undo = QKeySequence(QKeySequence.StandardKey.Undo)
            keys = undo.toString(QKeySequence.SequenceFormat.NativeText)
            self.library.delete()
            self._document.notify(f"Deleted {name}. {keys} brings it back.")

    def import_palette(self) -> None:
        self._exchange.ask_import()

    def export_palette(self) -> None:
        if self.comparison.active:  # The file would not hold the new colors that are on show.
            self._document.notify("Apply or cancel the preview, and then export.")
        else:
            self._exchange.ask_export()

    def open_files(self, paths: list[Path]) -> None:
        self._exchange.open_files(paths)

    def paste_colors(self, text: str) -> bool:
        """Open a list of colors as a new palette. False if the text is no such list."""
        return self._exchange.read_text(text, self._exchange.add_palette, at_least=2)

    def apply_to_all(self) -> None:
        """Show before and after. Asked a second time, accept it."""
        if self.comparison.active:
            self.comparison.accept()
        else:
            self.comparison.start()

    def make_ramp(self) -> None:
        colors = {"Color": self._document.state.reference, "Result": self._document.shown.result}
        if len(selected := self.strip.selected()) == 1:
            swatch = {"Swatch": self.library.palette.swatches[selected.pop()].color}
            colors = swatch | colors if self.strip.hasFocus() else colors | swatch
        dialog = RampDialog(self, self._document, colors)
        dialog.accepted.connect(
            lambda: self._swatch_actions.insert(
                "Add Ramp", len(self.library.palette.swatches), dialog.swatches
            )
        )
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def can_close(self) -> bool:
        """Save. If that fails, the user decides whether to stay, or to lose the edits."""
        buttons = QMessageBox.StandardButton
        while (failure := self.library.flush()) and self.window().isVisible():
            box = QMessageBox(QMessageBox.Icon.Warning, "PragColor", failure, parent=self)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setStandardButtons(buttons.Retry | buttons.Discard | buttons.Cancel)
            export = box.addButton("Export This Palette…", QMessageBox.ButtonRole.ActionRole)
            if (answer := box.exec()) in (buttons.Discard, buttons.Cancel):
                return answer == buttons.Discard
            if box.clickedButton() is export:
                self._exchange.ask_export()
        return True

    def _lay_out(self) -> None:
        self.setAccessibleName("Palette")
        buttons = *self._usual_buttons, *self._comparing_buttons
        header = row(self.switcher, (self.status, 1), *buttons, gap=TIGHT)
        body = QGridLayout()
        body.setSpacing(0)
        body.addWidget(self._group_bar, 0, 1)
        body.addWidget(self._add_button, 1, 0)
        body.addWidget(self.strip, 1, 1)
        self.setLayout(column(header, body, gap=0, margins=(PAD - RING, TIGHT, PAD - RING, 2)))

    def _refresh(self) -> None:
        swatches, comparison = self.library.palette.swatches, self.comparison
        if self.library.current != self._shown_key:
            self._shown_key = self.library.current
            self.strip.selectionModel().clear()
            self.strip.horizontalScrollBar().setValue(0)
        self.strip.show_swatches(swatches, comparison.after)
        self._group_bar.setVisible(any(each.group for each in swatches))
        self._group_bar.update()
        self.status.set_text(self._status_text())
        shown, hidden = self._usual_buttons, self._comparing_buttons
        if comparison.active:
            shown, hidden = hidden, shown
        if any(button.hasFocus() for button in hidden):
            self.strip.setFocus()
        for button in (*hidden, *shown):
            button.setVisible(button in shown)
        for button in self._comparing_buttons[1:]:
            button.setEnabled(comparison.ready)

    def _status_text(self) -> str:
        count = len(self.library.palette.swatches)
        if not self.comparison.active:
            return counted(count) if count else ""
        if not self._document.shown.reading:
            return "Type a word above to see it on every color."
        phrase = quoted(self.comparison.phrase, 24)
        return f"Top: before. Bottom: {phrase}. Lock a color to keep it."


class _MainButton(Button):
    def paint(self, painter: QPainter) -> None:
        self.ink = tone("panel") if self.isEnabled() else None
        fill(painter, self.rect(), tone("text" if self.isEnabled() else "hover"), RADIUS)
        super().paint(painter)


class _AddButton(Pressable):
    """An empty swatch with a plus in it, in line with the strip's own."""

    def __init__(self, strip: Strip) -> None:
        super().__init__()
        self.setToolTip("Add the result to the palette")
        self._strip = strip
        self.setAccessibleName(self.toolTip())
        self.setFixedWidth(3 * line_height())
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def paint(self, painter: QPainter) -> None:
        cell = QRect(0, 0, self.width(), self._strip.rowHeight(0))
        chip = chip_rect(cell)
        plus = QRect(0, 0, ICON_SIZE, ICON_SIZE)
        plus.moveCenter(chip.center())
        fill(painter, chip, tone("hover" if self.underMouse() else "field"), RADIUS)
        outline(painter, chip, tone("line"), RADIUS)
        painter.drawPixmap(plus, tinted_icon("plus", tone("text"), self.devicePixelRatioF()))
        if self.hasFocus():
            paint_ring(painter, chip, focused=True)
