"""The main area: the colors, the sample page or the pairs, and the buttons that apply a phrase."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from pragcolor_gui.state.library_preview import PalettePreview
from pragcolor_gui.systems.roles import ROLES
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.kit.buttons import Button, Choice, MainButton, Tab
from pragcolor_gui.ui.kit.layout import Text, column, row
from pragcolor_gui.ui.kit.painting import swatch_icon
from pragcolor_gui.ui.kit.theme import PAD, TIGHT
from pragcolor_gui.ui.kit.welcome import welcome
from pragcolor_gui.ui.palette_view.board import Board
from pragcolor_gui.ui.palette_view.matrix import Matrix
from pragcolor_gui.ui.palette_view.page import Pages, page_colors
from pragcolor_gui.ui.palettes.swatch_view import SwatchView

_TABS = {"colors": "Colors", "page": "Sample page", "pairs": "Pairs"}
_MOST_IN_MENU = 60


class Stage(QWidget):
    role_chosen = Signal(str, object)  # a role, and a swatch's place or None

    def __init__(self, strip: SwatchView, actions: Actions) -> None:
        super().__init__()
        self._preview: PalettePreview | None = None
        self.board, self.pages, self.matrix = Board(strip), Pages(), Matrix()
        self.tabs = Choice("Show", _TABS, Tab)
        self._hint = Text("", "caption")
        self.roles = Button(
            "Roles", self._show_roles, "drop-down", "Choose which color plays which part"
        )

        def button(kind: type[Button], label: str, action: str, tip: str) -> Button:
            return kind(label, partial(actions.run, action), tip=tip)

        self._apply = button(MainButton, "Apply", "continue", "Replace the colors")
        self._copy = button(Button, "Apply to a copy", "apply_to_copy", "Keep both palettes")
        self._replace = button(
            Button, "Replace the colors", "apply_to_all", "Keep only the new mode"
        )
        self._add_mode = button(MainButton, "Add as a second mode", "add_mode", "Keep both modes")
        start = welcome(
            "Change a whole palette with a phrase",
            "Drop a file here, or start one. Text stays readable, and ramps stay ramps.",
            button(MainButton, "Open a theme or palette", "open", "CSS, tokens, ASE and more"),
            button(Button, "Make ramps from a color", "make_ramp", "Steps from 50 to 950"),
            button(Button, "Generate from a phrase", "generate", "Such as “foggy harbor at dawn”"),
        )
        self._areas = {"colors": self.board, "page": self.pages, "pairs": self.matrix, "": start}
        self._stack = QStackedWidget()
        for area in self._areas.values():
            self._stack.addWidget(area)
        self._bar = QWidget()
        self._buttons = self._copy, self._replace, self._apply, self._add_mode
        self._bar.setLayout(
            row(self.tabs, PAD, self.roles, (self._hint, 1), *self._buttons, gap=TIGHT)
        )
        self._bar.setFixedHeight(self.tabs.sizeHint().height())
        self.setLayout(column(self._bar, (self._stack, 1), gap=TIGHT))
        self.tabs.chosen.connect(self._draw)
        self.show_tab("colors")

    @property
    def tab(self) -> str:
        return next(key for key, button in self.tabs.buttons.items() if button.isChecked())

    def show_tab(self, key: str) -> None:
        self.tabs.show_choice(key)
        self._draw()

    def show_preview(self, preview: PalettePreview | None) -> None:
        """None while there is none yet for the palette on show."""
        self._preview = preview
        self._draw()

    def _draw(self) -> None:
        preview, has_colors = self._preview, bool(self.board.chips.swatches)
        is_changed = bool(preview and preview.is_changed)
        tab = self.tab if preview or self.tab == "page" else "colors"
        self._bar.setVisible(has_colors)
        self._stack.setCurrentWidget(self._areas[tab if has_colors else ""])
        self.roles.setVisible(tab == "page")
        shown = self._buttons[1::2] if preview and preview.new_mode else self._buttons[::2]
        if preview and preview.new_mode:
            self._add_mode.setText(f"Add as {preview.new_mode} mode")
        for button in self._buttons:
            button.setVisible(is_changed and button in shown)
        hints = {
            "colors": "The top band is the old color." if is_changed else "",
            "pairs": "Click a pair to have its contrast kept.",
        }
        self._hint.set_text(hints.get(tab, ""))
        if preview is None:
            self.pages.show_pages({})
        elif tab == "colors":
            scoped = preview.result.selected if preview.result else None
            is_current = preview.system.swatches == self.board.chips.swatches
            self.board.show_after(
                preview.colors if is_changed and is_current else (), scoped if is_current else None
            )
        elif tab == "pairs":
            self.matrix.show_preview(preview)
        else:
            before, after = (
                page_colors(preview.roles, each) for each in (preview.system.colors, preview.colors)
            )
            self.pages.show_pages(
                {"Before": before, "After": after} if is_changed else {"": before}
            )

    def _show_roles(self) -> None:
        if not (preview := self._preview):
            return
        system, menu = preview.system, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        places = sorted(entry.at for entry in system.themes[preview.mode].entries)

        def label(at: int) -> str:
            return system.label(at)[:40].replace("&", "&&")

        for role in ROLES:
            now = preview.roles.get(role)
            choices = menu.addMenu(
                f"{role.capitalize()}: {'automatic' if now is None else label(now)}"
            )
            choices.addAction("Automatic", partial(self.role_chosen.emit, role, None))
            for at in places[:_MOST_IN_MENU]:
                choose = partial(self.role_chosen.emit, role, at)
                choice = choices.addAction(swatch_icon(system.colors[at]), label(at), choose)
                choice.setIconVisibleInMenu(True)
            if len(places) > _MOST_IN_MENU:
                choices.addAction("For another, right-click it under Colors").setEnabled(False)
        menu.popup(self.roles.mapToGlobal(self.roles.rect().bottomLeft()))
