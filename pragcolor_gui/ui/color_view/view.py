"""The Color view: the phrase, on one color."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.spaces import lab_delta_e, srgb_to_lab
from pragcolor_gui.color.value import to_array
from pragcolor_gui.engine import Candidate
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.outcome import Outcome
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.color_view.bar import Bar
from pragcolor_gui.ui.color_view.trail import Trail
from pragcolor_gui.ui.kit.deferred import Deferred
from pragcolor_gui.ui.kit.layout import row
from pragcolor_gui.ui.view import Alternative, View

if TYPE_CHECKING:
    from pragcolor_gui.ui.color_view.sidebar import Sidebar

_ALIKE = 1.0  # a ΔE that can barely be seen, even side by side


class ColorView(View):
    shows_strip = True
    sidebar: "Deferred[Sidebar]"

    def __init__(self, document: Document, actions: Actions) -> None:
        super().__init__(document)
        self.sidebar = Deferred(lambda: self._build_sidebar(actions))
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

    def _build_sidebar(self, actions: Actions) -> "Sidebar":
        from pragcolor_gui.ui.color_view.sidebar import Sidebar

        return Sidebar(self.document, actions)

    def _type_color(self) -> None:
        self.document.show_view("Color")
        self.sidebar.content.color_field.take_focus()


def distinct_alternatives(outcome: Outcome) -> list[Alternative]:
    """Candidates that look alike are shown as the first of them, with their shares added up."""
    candidates = outcome.candidates
    labs = srgb_to_lab(to_array([each.color for each in candidates]))
    is_alike = (lab_delta_e(labs[:, None], labs) < _ALIKE).tolist()
    groups: dict[int, list[Candidate]] = {}
    for at, each in enumerate(candidates):
        first = next((x for x in groups if is_alike[x][at]), at)
        groups.setdefault(first, []).append(each)
    alternatives = []
    for group in groups.values():
        shown = next((each for each in group if each.slot == outcome.state.slot), group[0])
        share = None if shown.exact else sum(each.probability for each in group)
        alternatives.append(Alternative(shown.slot, share, shown.color))
    # The top one stays first, since it is the result that the commands give.
    return alternatives[:1] + sorted(alternatives[1:], key=lambda each: -(each.probability or 0))
