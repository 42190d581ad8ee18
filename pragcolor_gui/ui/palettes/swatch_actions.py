"""What can be done to the swatches of the strip, by key, by menu and by mouse."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from pragcolor_gui.palettes import editing
from pragcolor_gui.palettes.value import Recipe, Swatch, clean_name, counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.state.values import Sliders
from pragcolor_gui.ui.actions import Handler, LocalActions
from pragcolor_gui.ui.controls.transfer import (
    add_color_actions,
    color_in,
    color_text,
    copy_color,
    drag_color,
)
from pragcolor_gui.ui.palettes.exchange import Exchange
from pragcolor_gui.ui.palettes.strip import Strip

if TYPE_CHECKING:
    from pragcolor_gui.palettes.reading import Reading


class SwatchActions(QObject):
    def __init__(
        self, strip: Strip, document: Document, library: PaletteLibrary, exchange: Exchange
    ) -> None:
        super().__init__(strip)
        self._strip = strip
        self._document = document
        self._library = library
        self._exchange = exchange
        self._copied: tuple[str, Sequence[Swatch]] = "", ()  # the text, and what it stands for
        selected = lambda: strip.selectionModel().hasSelection()  # noqa: E731
        handlers = {
            "reopen_swatch": Handler(self._reopen, selected),
            "rename_swatch": Handler(lambda: strip.edit(strip.currentIndex()), selected),
            "lock_swatches": Handler(lambda: self._toggle_lock(strip.selected()), selected),
            "move_left": Handler(lambda: self._move_by(-1), selected),
            "move_right": Handler(lambda: self._move_by(1), selected),
            "cut_swatches": Handler(self._cut, selected),
            "copy_swatches": Handler(self._copy, selected),
            "paste_swatches": Handler(self._paste),
            "delete_swatches": Handler(self._delete, selected),
        }
        self._actions = LocalActions(strip, handlers)
        strip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        strip.customContextMenuRequested.connect(self._show_menu)
        strip.doubleClicked.connect(self._reopen)
        strip.chips.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        strip.lock_clicked.connect(lambda at: self._toggle_lock({at}))
        strip.drag_started.connect(lambda: drag_color(strip, document, self._first().color))
        strip.dragged_along.connect(self._drag_to)
        strip.dropped.connect(self._take)

    def insert(self, label: str, place: int, new: Sequence[Swatch]) -> None:
        before = self._swatches
        self._library.set_swatches(label, editing.inserted(before, place, new))
        if self._swatches is not before:
            self._strip.select(min(place, len(before)), len(new))

    def result_swatch(self) -> Swatch:
        """The window's result, with the recipe that made it."""
        outcome, state = self._document.outcome, self._document.state
        recipe = Recipe(state.reference, clean_name(state.phrase), **state.sliders._asdict())
        return Swatch(outcome.result, recipe=recipe if outcome.chosen else None)

    @property
    def _swatches(self) -> tuple[Swatch, ...]:
        return self._library.palette.swatches

    def _first(self) -> Swatch:
        return self._swatches[min(self._strip.selected())]

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self._strip)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._actions.add_to(menu)
        if len(self._strip.selected()) == 1:
            menu.addSeparator()
            add_color_actions(menu, self._document, self._first().color)
        self._library.changed.connect(menu.close)  # An import may finish while it is open.
        menu.popup(self._strip.viewport().mapToGlobal(point))

    def _reopen(self) -> None:
        if not self._strip.selected():
            return
        color, recipe = self._first().color, self._first().recipe
        if recipe is None:
            self._document.set_reference(color)
            return
        sliders = Sliders(recipe.lam, recipe.strength)
        self._document.restore(recipe.reference, recipe.phrase, sliders, color)
        if (result := self._document.outcome.result) != color:
            self._document.notify(f"This recipe now gives {result.hex}. Your swatch is unchanged.")

    def _rename(self, at: int, name: str) -> None:
        renamed = editing.changed(self._swatches, {at}, name=clean_name(name))
        self._library.set_swatches("Rename Swatch", renamed)

    def _toggle_lock(self, chosen: set[int]) -> None:
        locked = not all(self._swatches[at].locked for at in chosen)
        label = "Lock Swatch" if locked else "Unlock Swatch"
        self._library.set_swatches(label, editing.changed(self._swatches, chosen, locked=locked))

    def _move_by(self, offset: int) -> None:
        self._move_to(min(self._strip.selected()) + offset)

    def _drag_to(self, place: int) -> None:
        self._move_to(place - sum(at < place for at in self._strip.selected()))

    def _move_to(self, place: int) -> None:
        chosen = self._strip.selected()
        place = min(max(place, 0), len(self._swatches) - len(chosen))
        self._library.set_swatches("Move Swatch", editing.moved(self._swatches, chosen, place))
        self._strip.select(place, len(chosen))

    def _delete(self) -> None:
        chosen = self._strip.selected()
        self._strip.clearSelection()
        self._library.set_swatches("Delete Swatch", editing.without(self._swatches, chosen))
        if self._swatches:
            self._strip.select(min(*chosen, len(self._swatches) - 1))

    def _cut(self) -> None:
        self._copy()
        self._delete()

    def _copy(self) -> None:
        chosen = [self._swatches[at] for at in sorted(self._strip.selected())]
        text = "\n".join(color_text(self._document, each.color) for each in chosen)
        self._copied = text, chosen
        if len(chosen) == 1:
            copy_color(self._document, chosen[0].color)
        else:
            QGuiApplication.clipboard().setText(text)
            self._document.notify(f"Copied {counted(len(chosen))}")

    def _paste(self) -> None:
        place = max(self._strip.selected(), default=len(self._swatches) - 1) + 1
        text, swatches = self._copied
        if swatches and text == QGuiApplication.clipboard().text():
            self.insert("Paste Swatches", place, swatches)  # with their names and recipes
        else:
            self._take(QGuiApplication.clipboard().mimeData() or QMimeData(), place)

    def _take(self, mime: QMimeData, place: int) -> None:
        """Add the color or colors that were dropped or pasted."""

        def insert_list(reading: "Reading") -> None:
            self.insert("Add Colors", place, reading.palette.swatches)
            self._exchange.report(reading, "Added")

        if color := color_in(mime):
            result = self.result_swatch()
            self.insert("Add Color", place, [result if color == result.color else Swatch(color)])
        elif not self._exchange.read_text(mime.text(), insert_list, at_least=1):
            self._document.notify("That holds no colors. Try #3a7d44, or a color on each line.")
