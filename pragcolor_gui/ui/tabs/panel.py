"""Explore, Describe and Why. The last two are about one color, so only its view has them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.state.values import TABS
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.intake import Intake
from pragcolor_gui.ui.kit.buttons import Button, Choice, Tab
from pragcolor_gui.ui.kit.deferred import Deferred
from pragcolor_gui.ui.kit.layout import Text, column, row
from pragcolor_gui.ui.kit.painting import RIGHT, RING
from pragcolor_gui.ui.kit.theme import TIGHT
from pragcolor_gui.ui.tabs.describe import DescribePage
from pragcolor_gui.ui.tabs.explore import ExplorePage
from pragcolor_gui.ui.tabs.why import WhyPage
from pragcolor_gui.ui.views import Views

_HINTS = {
    "Explore": "Point to preview, click to apply, Shift-click to add to the phrase.",
    "Describe": "Give two colors, and get the words for the change.",
    "Why": "Drag λ, and the middle bar moves between the other two.",
}


class Tabs(QWidget):
    def __init__(
        self,
        document: Document,
        views: Views,
        actions: Actions,
        intake: Intake,
        on_fold: Callable[[bool], None],
    ) -> None:
        super().__init__()
        self._document, self._on_fold = document, on_fold
        self.is_folded = False
        self.explore = Deferred(lambda: ExplorePage(document, views))
        self.describe = Deferred(lambda: DescribePage(document, intake.pick_from_screen))
        self.why = Deferred(lambda: WhyPage(document))
        self.bar = Choice("Tabs", {name: name for name in TABS}, Tab)
        self.bar.chosen.connect(self.show_tab)
        self._hint = Text("", "caption", align=RIGHT)
        self.fold = Button("", self._toggle_fold, "drop-down", "Hide or show the tabs")
        self._stack = QStackedWidget()
        for page in (self.explore, self.describe, self.why):
            self._stack.addWidget(page)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        top = row(self.bar, (self._hint, 1), self.fold, margins=(0, 0, RING, 0))
        self.setLayout(column(top, (self._stack, 1), gap=TIGHT))

        actions.bind("find_word", self._search_words, lambda: views.current.has_subject)
        actions.bind("fold_tabs", self._toggle_fold, checked=lambda: self.is_folded)
        for name in TABS:
            is_shown = partial(lambda name: self._current() == name, name)
            actions.bind(f"tab {name}", partial(self.show_tab, name), checked=is_shown)
        for button in self.bar.buttons.values():
            button.clicked.connect(lambda: self._set_folded(False))
        document.preferences_changed.connect(self._refresh)
        document.view_changed.connect(self._refresh)
        self._refresh()

    def show_tab(self, name: str) -> None:
        self._document.prefer(tab=name)
        if name != "Explore":
            self._document.show_view("Color")
        self._set_folded(False)

    def _current(self) -> str:
        return self._document.preferences.tab if self._document.view == "Color" else "Explore"

    def _toggle_fold(self) -> None:
        self._set_folded(not self.is_folded)

    def _set_folded(self, is_folded: bool) -> None:
        self.is_folded = is_folded
        self._stack.setVisible(not is_folded)
        self.fold.set_icon("up" if is_folded else "drop-down")
        self._refresh()
        self._on_fold(is_folded)

    def _search_words(self) -> None:
        self.show_tab("Explore")
        self.explore.content.search.take_focus()

    def _refresh(self) -> None:
        name = self._current()
        self._stack.setCurrentIndex(TABS.index(name))
        self.bar.show_choice(name)
        self._hint.set_text("" if self.is_folded else _HINTS[name])
        for other in TABS[1:]:
            self.bar.buttons[other].setVisible(self._document.view == "Color")
