"""What can be done to a palette's swatches, by key, by menu and by mouse."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog, QMenu

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.palettes import editing
from pragcolor_gui.palettes.value import Recipe, Swatch, clean_name, counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.state.values import Sliders
from pragcolor_gui.systems.editing import with_color, with_role
from pragcolor_gui.systems.harmonies import HARMONIES
from pragcolor_gui.systems.roles import ROLES
from pragcolor_gui.ui.actions import Handler, LocalActions
from pragcolor_gui.ui.controls.transfer import (
    add_color_actions,
    color_in,
    color_text,
    copy_color,
    drag_color,
)
from pragcolor_gui.ui.palettes.exchange import Exchange
from pragcolor_gui.ui.palettes.swatch_view import SwatchView

if TYPE_CHECKING:
    from pragcolor_gui.palettes.reading import Reading


class SwatchActions(QObject):
    """The strip and the Palette view's board share one model and one selection."""

    def __init__(
        self, strip: SwatchView, document: Document, library: PaletteLibrary, exchange: Exchange
    ) -> None:
        super().__init__(strip)
        self._views: list[SwatchView] = []
        self._document = document
        self._library = library
        self._exchange = exchange
        self._copied: tuple[str, Sequence[Swatch]] = "", ()  # the text, and what it stands for
        strip.chips.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.attach(strip)

    def attach(self, view: SwatchView) -> None:
        self._views.append(view)
        selected = view.selectionModel().hasSelection
        handlers = {
            "reopen_swatch": Handler(self._reopen, selected),
            "rename_swatch": Handler(lambda: view.edit(view.currentIndex()), selected),
            "change_swatch": Handler(self._ask_color, selected),
            "lock_swatches": Handler(lambda: self._toggle_lock(view.selected()), selected),
            "move_left": Handler(lambda: self._move_by(-1), selected),
            "move_right": Handler(lambda: self._move_by(1), selected),
            "cut_swatches": Handler(self._cut, selected),
            "copy_swatches": Handler(self._copy, selected),
            "paste_swatches": Handler(self._paste),
            "delete_swatches": Handler(self._delete, selected),
        }
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(
            partial(self._show_menu, LocalActions(view, handlers))
        )
        view.doubleClicked.connect(self._reopen)
        view.lock_clicked.connect(lambda at: self._toggle_lock({at}))
        view.drag_started.connect(lambda: drag_color(view, self._document, self._first().color))
        view.dragged_along.connect(self._drag_to)
        view.dropped.connect(self._take)

    def add(self, label: str, new: Sequence[Swatch]) -> None:
        self.insert(label, len(self._swatches), new)

    def insert(self, label: str, place: int, new: Sequence[Swatch]) -> None:
        before = self._swatches
        self._library.set_swatches(label, editing.inserted(before, place, new))
        if self._swatches is not before:
            self._view.select(min(place, len(before)), len(new))

    def result_swatch(self) -> Swatch:
        """The window's result, with the recipe that made it."""
        outcome, state = self._document.outcome, self._document.state
        recipe = Recipe(state.reference, clean_name(state.phrase), **state.sliders._asdict())
        return Swatch(outcome.result, recipe=recipe if outcome.chosen else None)

    @property
    def _swatches(self) -> tuple[Swatch, ...]:
        return self._library.palette.swatches

    @property
    def _view(self) -> SwatchView:
        return next((view for view in self._views if view.isVisible()), self._views[0])

    def _first(self) -> Swatch:
        return self._swatches[min(self._view.selected())]

    def _show_menu(self, actions: LocalActions, point: QPoint) -> None:
        menu = QMenu(self._view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        actions.add_to(menu)
        if len(self._view.selected()) == 1:
            menu.addSeparator()
            harmonies = menu.addMenu("Add Harmony")
            for kind in HARMONIES:
                harmonies.addAction(kind.title(), partial(self._add_harmony, kind))
            roles = menu.addMenu("Use on the Sample Page As")
            for role in ROLES:
                roles.addAction(role.title(), partial(self._give_role, role))
            menu.addSeparator()
            add_color_actions(menu, self._document, self._first().color)
        self._library.changed.connect(menu.close)  # An import may finish while it is open.
        menu.popup(self._view.viewport().mapToGlobal(point))

    def _reopen(self) -> None:
        if not self._view.selected():
            return
        color, recipe = self._first().color, self._first().recipe
        self._document.show_view("Color")
        if recipe is None:
            self._document.set_reference(color)
            return
        sliders = Sliders(recipe.lam, recipe.strength)
        self._document.restore(recipe.reference, recipe.phrase, sliders, color)
        if (result := self._document.outcome.result) != color:
            self._document.notify(f"This recipe now gives {result.hex}. Your swatch is unchanged.")

    def _add_harmony(self, kind: str) -> None:
        with self._document.reporting():
            added = self._document.engine.harmony(self._first().color, kind).swatches
            self.add("Add Harmony", added)

    def _give_role(self, role: str) -> None:
        palette = with_role(self._library.palette, role, min(self._view.selected()))
        self._library.set_palette("Change Role", palette)

    def _ask_color(self) -> None:
        at, palette = min(self._view.selected()), self._library.palette
        old = format_css(palette.swatches[at].color)
        text, is_given = QInputDialog.getText(self._view, "Change Color", "New color:", text=old)
        if is_given and text != old and palette is self._library.palette:
            with self._document.reporting():
                changed = with_color(palette, at, parse_color(text).rounded())
                self._library.set_palette("Change Color", changed)

    def _rename(self, at: int, name: str) -> None:
        renamed = editing.changed(self._swatches, {at}, name=clean_name(name))
        self._library.set_swatches("Rename Swatch", renamed)

    def _toggle_lock(self, chosen: set[int]) -> None:
        locked = not all(self._swatches[at].locked for at in chosen)
        label = "Lock Swatch" if locked else "Unlock Swatch"
        self._library.set_swatches(label, editing.changed(self._swatches, chosen, locked=locked))

    def _move_by(self, offset: int) -> None:
        self._move_to(min(self._view.selected()) + offset)

    def _drag_to(self, place: int) -> None:
        self._move_to(place - sum(at < place for at in self._view.selected()))

    def _move_to(self, place: int) -> None:
        chosen = self._view.selected()
        place = min(max(place, 0), len(self._swatches) - len(chosen))
        self._library.set_swatches("Move Swatch", editing.moved(self._swatches, chosen, place))
        self._view.select(place, len(chosen))

    def _delete(self) -> None:
        chosen = self._view.selected()
        self._view.clearSelection()
        self._library.set_swatches("Delete Swatch", editing.without(self._swatches, chosen))
        if self._swatches:
            self._view.select(min(*chosen, len(self._swatches) - 1))

    def _cut(self) -> None:
        self._copy()
        self._delete()

    def _copy(self) -> None:
        chosen = [self._swatches[at] for at in sorted(self._view.selected())]
        text = "\n".join(color_text(self._document, each.color) for each in chosen)
        self._copied = text, chosen
        if len(chosen) == 1:
            copy_color(self._document, chosen[0].color)
        else:
            QGuiApplication.clipboard().setText(text)
            self._document.notify(f"Copied {counted(len(chosen))}")

    def _paste(self) -> None:
        place = max(self._view.selected(), default=len(self._swatches) - 1) + 1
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
