"""Phrases previewed on the subject of the view in front."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.jobs import Progress
from pragcolor_gui.ui.kit.painting import Preview
from pragcolor_gui.ui.views import Views

# Thumbnails share the processor with the result itself, so they wait for a drag to pause.
_PAUSE_MS = 120
_AT_ONCE = 3
_MOST_KEPT = 300


class Previews(QObject):
    """One color's are made at once. Others come from a worker, and the old stay until then."""

    changed = Signal()

    def __init__(self, document: Document, views: Views, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._views = document, views
        self._key = f"previews {id(self)}"
        self._wanted: Sequence[str] = ()
        self._made: dict[str, Preview | None] = {}
        self._outdated: dict[str, Preview | None] = {}
        self._basis = self._present_basis()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._make_some)
        document.changed.connect(self._follow_state)
        views.subject_changed.connect(self._renew)

    def get(self, phrase: str) -> Preview | None:
        return self._made.get(phrase, self._outdated.get(phrase))

    def want(self, phrases: Sequence[str]) -> None:
        """Those that are in sight."""
        self._wanted = phrases
        if len(self._made) > _MOST_KEPT:
            self._made = {each: self._made[each] for each in phrases if each in self._made}
        if not (missing := self._missing()):
            return
        if self._document.view == "Color":
            results = self._document.results(missing)
            is_new = any(results.get(each) != self.get(each) for each in missing)
            self._made |= dict.fromkeys(missing) | results
            if is_new:
                self.changed.emit()
        else:
            self._pause.start()

    def _present_basis(self) -> tuple[object, ...]:
        state, view = self._document.state, self._document.view
        return view, state.model, state.options, view == "Color" and state.reference

    def _follow_state(self) -> None:
        """Most keystrokes in the phrase change nothing here."""
        if self._basis != self._present_basis():
            self._renew()

    def _renew(self) -> None:
        is_same_view = self._basis[0] == self._document.view
        self._basis = self._present_basis()
        self._outdated = {each: self.get(each) for each in self._wanted} if is_same_view else {}
        self._made = {}
        self._document.jobs.cancel(self._key)
        self.want(self._wanted)
        if not is_same_view:
            self.changed.emit()

    def _missing(self) -> list[str]:
        return [each for each in self._wanted if each not in self._made]

    def _make_some(self) -> None:
        if not (phrases := self._missing()[:_AT_ONCE]):
            return
        previewer = self._views.current.previewer()

        def make(progress: Progress) -> dict[str, Preview | None]:
            made: dict[str, Preview | None] = dict.fromkeys(phrases)
            for phrase in phrases:
                progress(0)
                with suppress(PragColorError):  # Choosing the phrase will explain.
                    made[phrase] = previewer(phrase) if previewer else None
            return made

        self._document.jobs.latest(self._key, make, self._show)

    def _show(self, made: dict[str, Preview | None]) -> None:
        self._made.update(made)
        self.changed.emit()
        self._make_some()
