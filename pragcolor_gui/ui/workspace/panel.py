"""The workspace, put together from the phrase, a view's stage, the sliders and the tabs."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from pragcolor_gui.engine import KINDS
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.intake import Intake
from pragcolor_gui.ui.kit.buttons import Choice
from pragcolor_gui.ui.kit.deferred import Deferred
from pragcolor_gui.ui.kit.layout import Text, column, line_height, plain_tip, row
from pragcolor_gui.ui.kit.notices import Notices
from pragcolor_gui.ui.kit.painting import RING
from pragcolor_gui.ui.kit.theme import GAP, PAD, TIGHT
from pragcolor_gui.ui.views import Views
from pragcolor_gui.ui.workspace.alternatives import Alternatives
from pragcolor_gui.ui.workspace.phrase_field import PhraseField
from pragcolor_gui.ui.workspace.progress import TaskProgress
from pragcolor_gui.ui.workspace.reading_line import ReadingLine
from pragcolor_gui.ui.workspace.tuning import Tuning

if TYPE_CHECKING:
    from pragcolor_gui.ui.tabs.panel import Tabs
    from pragcolor_gui.ui.workspace.completions import CompletionList

_OWN_MODEL = "own"
_MODEL_TIPS = {
    "studio": "The studio model: right on any color, and reads whole descriptions",
    "paper": "The model as the paper published it, with its few words and its faults",
}
# How the stage, the alternatives and the tabs share the height.
_COLOR_SHARES, _OTHER_SHARES = (6, 4, 11), (14, 3, 4)
_ROOMY_HEIGHT = 640


def _tabs_height() -> int:
    return max(144, 8 * line_height())


class Workspace(QWidget):
    def __init__(self, document: Document, views: Views, actions: Actions, intake: Intake) -> None:
        super().__init__()
        self._document = document
        self._own_model = ""
        self.phrase = PhraseField(document, partial(self._build_completions, views))
        self.models = Choice("Model", {name: name.title() for name in (*KINDS, _OWN_MODEL)})
        for name, tip in _MODEL_TIPS.items():
            self.models.buttons[name].setToolTip(tip)
        self.models.buttons[_OWN_MODEL].hide()
        self.models.chosen.connect(self._choose_model)
        self.reading = Deferred(lambda: ReadingLine(document))
        self.reading.setFixedHeight(line_height() + GAP)
        self.alternatives = Alternatives(document, views)
        self.tuning = Tuning(document)
        self.tabs = Deferred(partial(self._build_tabs, views, actions, intake))
        self.tabs.setMinimumHeight(_tabs_height())

        inset = (RING, 0, RING, 0)  # lines the rest up with the swatches inside their rings
        prompt = row(Text("Make it", "phrase"), (self.phrase, 1), GAP, self.models)
        self._stage = row(views.stages, margins=inset)
        self._column = column(
            column(prompt, self.reading, gap=TIGHT + 2, margins=inset),
            self._stage,
            self.alternatives,
            row(self.tuning, margins=inset),
            self.tabs,
            gap=TIGHT,
            margins=(PAD + TIGHT - RING, PAD - TIGHT - 2, PAD + TIGHT - RING, TIGHT),
        )
        self.setLayout(self._column)
        # Fixed here, or the wider gaps of a tall window would keep it from being made short.
        self.setMinimumHeight(self._column.minimumSize().height())
        self.progress = TaskProgress(document.jobs, self)
        self.notices = Notices(self, self.progress)
        self.progress.shown.connect(self.notices.place)

        actions.bind("type_phrase", self.phrase.take_focus)
        for name, places in (("next_alternative", 1), ("previous_alternative", -1)):
            actions.bind(name, partial(views.choose_next, places), lambda: views.current.chosen)
        for name in KINDS:
            is_used = partial(lambda name: document.state.model == name, name)
            actions.bind(f"model {name}", partial(document.set_model, name), checked=is_used)
        document.noticed.connect(self.notices.show)
        document.changed.connect(self._show_model)
        document.view_changed.connect(self._share_height)
        views.subject_changed.connect(lambda: self._show_controls(views.current.has_subject))
        self._show_model()
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notices.place()
        self._column.setSpacing(PAD - TIGHT if self.height() > _ROOMY_HEIGHT else TIGHT)

    def _build_completions(self, views: Views) -> "CompletionList":
        from pragcolor_gui.ui.workspace.completions import CompletionList

        return CompletionList(self._document, views, self.reading)

    def _build_tabs(self, views: Views, actions: Actions, intake: Intake) -> "Tabs":
        from pragcolor_gui.ui.tabs.panel import Tabs

        return Tabs(self._document, views, actions, intake, self._fold_tabs)

    def _show_controls(self, are_shown: bool) -> None:
        for part in (self.alternatives, self.tuning, self.tabs):
            part.setVisible(are_shown)

    def _fold_tabs(self, is_folded: bool) -> None:
        self.tabs.setMinimumHeight(0 if is_folded else _tabs_height())
        self._share_height()

    def _share_height(self) -> None:
        stage, alternatives, tabs = (
            _COLOR_SHARES if self._document.view == "Color" else _OTHER_SHARES
        )
        self._column.setStretchFactor(self._stage, stage)
        self._column.setStretchFactor(self.alternatives, alternatives)
        self._column.setStretchFactor(self.tabs, tabs if self.tabs.minimumHeight() else 0)

    def _choose_model(self, name: str) -> None:
        with self._document.reporting():
            self._document.set_model(self._own_model if name == _OWN_MODEL else name)
        self._show_model()

    def _show_model(self) -> None:
        model = self._document.state.model
        if model not in KINDS and model != self._own_model:
            self._own_model = model
            self.models.buttons[_OWN_MODEL].setToolTip(plain_tip(f"The model in {model}"))
            self.models.buttons[_OWN_MODEL].show()
        self.models.show_choice(model if model in KINDS else _OWN_MODEL)
