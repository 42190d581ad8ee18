"""The palette strip, and the actions on palettes that every view shares."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QGridLayout, QInputDialog, QSizePolicy

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import quoted
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.kit.buttons import Button, Pressable
from pragcolor_gui.ui.kit.dialogs import ask
from pragcolor_gui.ui.kit.layout import Panel, Text, column, line_height, row
from pragcolor_gui.ui.kit.painting import RING, fill, outline, paint_ring
from pragcolor_gui.ui.kit.theme import ICON_SIZE, PAD, RADIUS, TIGHT, tinted_icon, tone
from pragcolor_gui.ui.palettes.chips import chip_rect
from pragcolor_gui.ui.palettes.exchange import Exchange
from pragcolor_gui.ui.palettes.generate_dialog import GenerateDialog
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
        self.switcher = Switcher(library, actions)
        self.status = Text()
        # With no owner, the garbage collector could end it on a worker thread, its timer running.
        library.setParent(self)
        self.exchange = Exchange(self, document, library)
        self.strip = Strip()
        self._group_bar = GroupBar(self.strip)
        self.swatch_actions = SwatchActions(self.strip, document, library, self.exchange)
        self._lay_out()
        for name, run in {
            "add_result": self.add_result,
            "apply_to_all": self._show_in_palette_view,
            "make_ramp": self.make_ramp,
            "generate": self.generate,
            "focus_swatches": self.strip.take_focus,
            "new_palette": self.switcher.new_palette,
            "rename_palette": self.switcher.start_renaming,
            "delete_palette": self._delete_palette,
            "restore_palette": self._restore_palette,
        }.items():
            actions.bind(name, run)
            actions.bind(name, partial(self._run_in_sight, actions, name), view="Picture")
        actions.bind("export", self._export)
        library.changed.connect(self._refresh)
        library.problem.connect(document.warn)
        self._refresh()

    def add_result(self) -> None:
        self._document.keep_preview()
        self.swatch_actions.add("Add to Palette", [self.swatch_actions.result_swatch()])

    def paste_colors(self, text: str) -> bool:
        """Open a list of colors as a new palette. False if the text is no such list."""
        return self.exchange.read_text(text, self.exchange.add_pasted, at_least=2)

    def make_ramp(self) -> None:
        colors = {"Color": self._document.state.reference, "Result": self._document.shown.result}
        if len(selected := self.strip.selected()) == 1:
            swatch = {"Swatch": self.library.palette.swatches[selected.pop()].color}
            is_meant = self.strip.hasFocus() or self._document.view == "Palette"
            colors = swatch | colors if is_meant else colors | swatch
        dialog = RampDialog(self.window(), self._document, colors)
        dialog.added.connect(partial(self._add, "Add Ramp"))
        dialog.started.connect(partial(self._start, "Make a Ramp"))
        dialog.open()

    def generate(self) -> None:
        locked: list[Color] = [each.color for each in self.library.palette.swatches if each.locked]
        dialog = GenerateDialog(self.window(), self._document, locked)
        dialog.chosen.connect(partial(self._start, "Generate Palette"))
        dialog.open()

    def can_close(self) -> bool:
        """Save. If that fails, the user decides whether to stay, or to lose the edits."""
        retry, export, discard = "Retry", "Export This Palette…", "Discard"
        while (failure := self.library.flush()) and self.window().isVisible():
            answer = ask(self.window(), failure, retry, export, discard)
            if answer == export:
                self._export()
            elif answer != retry:
                return answer == discard
        return True

    def _run_in_sight(self, actions: Actions, name: str) -> None:
        """The Picture view shows no palette, and none may be changed unseen."""
        self._document.show_view("Palette")
        actions.run(name)

    def _add(self, label: str, palette: Palette) -> None:
        if not self.library.palettes:
            self._start(label, palette)
            return
        with self._document.one_step(label):
            self._clear_phrase()
            self.swatch_actions.add(label, palette.swatches)

    def _start(self, label: str, palette: Palette) -> None:
        with self._document.one_step(label):
            self._clear_phrase()
            self.library.add(palette, label)

    def _clear_phrase(self) -> None:
        """So that the Palette view shows new colors as they were chosen."""
        if self._document.view == "Palette":
            self._document.set_phrase("")

    def _show_in_palette_view(self) -> None:
        self._document.keep_preview()
        self._document.show_view("Palette")

    def _export(self) -> None:
        self.exchange.ask_export(self.library.palette)

    def _delete_palette(self) -> None:
        if self.library.palettes:
            name = quoted(self.library.palette.name)
            undo = QKeySequence(QKeySequence.StandardKey.Undo)
            keys = undo.toString(QKeySequence.SequenceFormat.NativeText)
            self.library.delete()
            self._document.notify(
                f"Deleted {name}. {keys} brings it back, as does the Palette menu."
            )

    def _restore_palette(self) -> None:
        if not (deleted := list(self.library.deleted().items())):
            self._document.notify("No palette has been deleted.")
            return
        labels = [
            f"{number}. {palette.name[:60]} ({counted(len(palette.swatches))})"
            for number, (_, palette) in enumerate(deleted, 1)
        ]
        label, is_chosen = QInputDialog.getItem(
            self.window(), "Restore a Deleted Palette", "The latest is first:", labels, 0, False
        )
        if is_chosen:
            key, palette = deleted[labels.index(label)]
            self.library.add(palette, "Restore Palette", key)

    def _lay_out(self) -> None:
        self.setAccessibleName("Palette")
        buttons = (
            Button("Apply to all", self._show_in_palette_view, tip="See the phrase on every color"),
            Button("Make ramp", self.make_ramp, tip="Make steps from 50 to 950 around one color"),
            Button("Import", self.exchange.ask_import, tip="Open a palette file"),
            Button("Export", self._export, tip="Save for another program, or as a sheet"),
        )
        header = row(self.switcher, (self.status, 1), *buttons, gap=TIGHT)
        add_button = _AddButton(self.strip)
        add_button.clicked.connect(self.add_result)
        body = QGridLayout()
        body.setSpacing(0)
        body.addWidget(self._group_bar, 0, 1)
        body.addWidget(add_button, 1, 0)
        body.addWidget(self.strip, 1, 1)
        self.setLayout(column(header, body, gap=0, margins=(PAD - RING, TIGHT, PAD - RING, 2)))

    def _refresh(self) -> None:
        swatches = self.library.palette.swatches
        if self.library.current != self._shown_key:
            self._shown_key = self.library.current
            self.strip.selectionModel().clear()
            self.strip.horizontalScrollBar().setValue(0)
        self.strip.chips.show(swatches)
        self._group_bar.setVisible(any(each.group for each in swatches))
        self._group_bar.update()
        self.status.set_text(counted(len(swatches)) if swatches else "")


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
