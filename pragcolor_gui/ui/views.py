"""The three views, of which one is in front."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.deferred import Deferred
from pragcolor_gui.ui.kit.layout import column
from pragcolor_gui.ui.view import Alternative, View


class Views(QObject):
    """Each is built when it is first shown. The signals are those of the one in front."""

    subject_changed = Signal()
    results_changed = Signal()

    current: View

    def __init__(self, document: Document, builders: Mapping[str, Callable[[], View]]) -> None:
        super().__init__()
        self._document = document
        self._builders = builders
        self.built: dict[str, View] = {}
        self._places = {
            name: (
                Deferred(lambda name=name: self[name].sidebar),  # type: ignore[misc]
                Deferred(lambda name=name: self[name].stage),  # type: ignore[misc]
            )
            for name in builders
        }
        sidebars, stages = zip(*self._places.values(), strict=True)
        self.sidebars, self.stages = QWidget(), QWidget()
        self.sidebars.setLayout(column(*sidebars))
        self.stages.setLayout(column(*stages))
        document.view_changed.connect(self._bring_forward)
        document.shown_changed.connect(lambda: self.current.refresh())
        self._bring_forward()

    def __getitem__(self, name: str) -> View:
        if name not in self.built:
            self.built[name] = view = self._builders[name]()
            view.setParent(self)
            view.subject_changed.connect(partial(self._relay, name, "subject_changed"))
            view.results_changed.connect(partial(self._relay, name, "results_changed"))
        return self.built[name]

    def choose(self, alternative: Alternative) -> None:
        """Make it the result. The top one is not pinned: it follows the ranking."""
        is_top = any(top.slot == alternative.slot for top in self.current.alternatives[:1])
        self._document.keep_preview()
        self._document.edit("Choose Alternative", slot=None if is_top else alternative.slot)

    def choose_next(self, places: int) -> None:
        """Move the choice along the ranking."""
        alternatives, chosen = self.current.alternatives, self.current.chosen
        if chosen:
            at = [each.slot for each in alternatives].index(chosen.slot)
            self.choose(alternatives[(at + places) % len(alternatives)])

    def _relay(self, name: str, signal: str) -> None:
        if name == self._document.view:
            getattr(self, signal).emit()

    def _bring_forward(self) -> None:
        front = self._document.view
        self.current = self[front]
        for name, places in sorted(self._places.items(), key=lambda item: item[0] == front):
            for place in places:
                place.setVisible(name == front)
        for place in self._places[front]:
            place.content.show()
        self.current.refresh()
        self.subject_changed.emit()
        self.results_changed.emit()
