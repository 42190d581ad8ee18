"""The Color view: the phrase, on one color."""

from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.outcome import Outcome
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.color_view.bar import Bar
from pragcolor_gui.ui.color_view.sidebar import Sidebar
from pragcolor_gui.ui.color_view.trail import Trail
from pragcolor_gui.ui.kit.deferred import Deferred
from pragcolor_gui.ui.kit.layout import row
from pragcolor_gui.ui.view import Alternative, View


class ColorView(View):
    shows_strip = True
    sidebar: Deferred[Sidebar]

    def __init__(self, document: Document, actions: Actions) -> None:
        super().__init__(document)
        self.sidebar = Deferred(lambda: Sidebar(document, actions))
        self.trail, self.bar = Trail(document), Bar(document, actions)
        self.stage = QWidget()
        self.stage.setLayout(row(self.trail, (self.bar, 1), gap=0))
        actions.bind("type_color", self._type_color)
        actions.bind("go_back", document.go_back, lambda: document.state.trail, view="Color")
        actions.bind(
            "continue", document.continue_from_result, lambda: self.alternatives, view="Color"
        )

    def refresh(self) -> None:
        shown = self.document.shown
        self.bar.refresh()
        self.show_results(distinct_alternatives(shown), shown.notes)

    def _type_color(self) -> None:
        self.document.show_view("Color")
        self.sidebar.content.color_field.take_focus()


def distinct_alternatives(outcome: Outcome) -> list[Alternative]:
    """Candidates that come to the same color are shown as one, with their shares added up."""
    merged: dict[Color, Alternative] = {}
    for each in outcome.candidates:
        # Wide colors are not rounded, so those that no eye could tell apart are made equal here.
        key = Color(*(round(x, 2) for x in each.color)) if each.color.is_wide else each.color
        first = merged.get(key, Alternative(each.slot, 0.0, each.color))
        if each.slot == outcome.state.slot:
            first = first._replace(slot=each.slot, preview=each.color)
        share = None if each.exact else (first.probability or 0) + each.probability
        merged[key] = first._replace(probability=share)
    return list(merged.values())
