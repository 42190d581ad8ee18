"""What the window asks of each of its views: Color, Palette and Picture."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.painting import Preview

# From a phrase to the subject under it. It may run on a worker, and may raise PragColorError.
Previewer = Callable[[str], Preview]


class Alternative(NamedTuple):
    slot: int  # what `State.slot` holds while this one is chosen
    probability: float | None  # None for a result that is computed, not guessed
    preview: Preview


class View(QObject):
    """A view has a subject, and draws it under the phrase of `document.shown`.

    The window supplies the phrase, the sliders, the row of alternatives and Explore.
    """

    subject_changed = Signal()  # Emit it when `previewer` would give other previews.
    results_changed = Signal()

    sidebar: QWidget  # on the left
    stage: QWidget  # before and after
    shows_strip = False  # whether the palette strip lies along the foot of the window

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.alternatives: Sequence[Alternative] = ()
        self.notes: Sequence[str] = ()

    @property
    def has_subject(self) -> bool:
        """Without one, the window leaves the stage all of its room."""
        return True

    @property
    def chosen(self) -> Alternative | None:
        """The alternative that the user chose, or else the first."""
        slot = self.document.shown.state.slot
        chosen = (each for each in self.alternatives if each.slot == slot)
        return next(chosen, self.alternatives[0] if self.alternatives else None)

    def show_results(self, alternatives: Sequence[Alternative], notes: Sequence[str] = ()) -> None:
        """Up to ten alternatives, best first, and what the user should know about the result."""
        self.alternatives, self.notes = alternatives, notes
        self.results_changed.emit()

    def paint_now(self) -> None:
        """For before a worker starts, beside which painting takes three times as long."""
        QCoreApplication.sendPostedEvents(self.stage.window(), QEvent.Type.UpdateRequest)

    def refresh(self) -> None:
        """Called when the view comes to the front, and while it is there, as `shown` changes."""

    def previewer(self) -> Previewer | None:
        """It holds the subject and the sliders as they are now. None while there is no subject."""
        return None

    def open_files(self, paths: Sequence[Path]) -> None:
        """Those that were dropped or opened, and are this view's kind."""

    def escape(self) -> None:
        """The user pressed Esc, and nothing else took it."""

    def can_close(self) -> bool:
        """False keeps the window open. It may ask the user."""
        return True
