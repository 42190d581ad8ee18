"""The one place that holds the work in hand, and the only way to change it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.edit import Edit
from pragcolor_gui.state.jobs import Jobs
from pragcolor_gui.state.outcome import Outcome, evaluate
from pragcolor_gui.state.values import VIEWS, Preferences, Sliders, State, Stop

UNDO_LIMIT = 1000
TRAIL_LIMIT = 12
RECENT_LIMIT = 10


class Document(QObject):
    """`outcome` is what the engine makes of `state`. `shown` is the same, or else a preview."""

    changed = Signal()  # the state
    shown_changed = Signal()  # the state or the preview
    preferences_changed = Signal()
    view_changed = Signal()
    continued = Signal()  # a step was taken along the trail, so a new word is due
    noticed = Signal(str, bool)  # a message for the user, and whether it reports a problem

    def __init__(self, state: State, preferences: Preferences, engine: Engine) -> None:
        super().__init__()
        self.undo_stack = QUndoStack(self, undoLimit=UNDO_LIMIT)
        self.preferences = preferences
        self.view = VIEWS[0]
        self.jobs = Jobs(self)
        self.jobs.failed.connect(self.warn)
        # Every model stays open, so that undo never depends on a folder still being there.
        self._engines = {state.model: engine}
        self._gesture: Edit[State] | None = None  # the latest edit, while more may join it
        self.undo_stack.indexChanged.connect(self._forget_gesture)
        self._preview_after_edit: str | None = None
        self.outcome = self.shown = evaluate(state, engine)

    @property
    def state(self) -> State:
        return self.outcome.state

    @property
    def engine(self) -> Engine:
        return self._engines[self.state.model]

    def edit(self, label: str, *, gesture: bool = False, **changes: Any) -> None:
        """Change fields of the state, as one step of undo.

        The edits of a gesture, such as a drag, join into one step until `end_gesture`.
        """
        after = self.state._replace(**changes)
        if after == self.state:
            return
        # Joined here and not by QUndoStack, whose merging leaks each merged command in PySide.
        if gesture and self._gesture and self._gesture.text() == label:
            self._gesture.after = after
            self._set_state(after)
        else:
            edit = Edit(label, lambda _, state: self._set_state(state), self.state, after)
            self.undo_stack.push(edit)
            self._gesture = edit if gesture else None

    def end_gesture(self) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture and gesture.after == gesture.before:
            gesture.setObsolete(True)  # so that this undo only takes it off the stack
            self.undo_stack.undo()

    @contextmanager
    def one_step(self, label: str) -> Iterator[None]:
        """Edits inside it, to the state, a palette or a picture, are undone together."""
        self.undo_stack.beginMacro(label)
        try:
            yield
        finally:
            self.undo_stack.endMacro()

    def set_reference(self, color: Color) -> None:
        """Start afresh from a color."""
        self.edit("Change Color", reference=color, slot=None, trail=())
        self.remember(color)

    def set_phrase(self, phrase: str) -> None:
        self.edit("Change Phrase", phrase=phrase, slot=None)

    def type_phrase(self, text: str, preview: str | None = None) -> None:
        """One keystroke of a gesture. Half-typed text is never shown if there is a preview."""
        self._preview_after_edit = preview
        self.edit("Type Phrase", gesture=True, phrase=text, slot=None)
        self._preview_after_edit = None

    def set_background(self, color: Color) -> None:
        self.edit("Change Background", background=color, contrast_on="custom")

    def describe(self, target: Color) -> None:
        self.edit("Change Target", target=target)
        self.prefer(tab="Describe")
        self.show_view("Color")

    def set_model(self, name: str) -> None:
        """Raises PragColorError, and changes nothing, if the model cannot be opened."""
        if name not in self._engines:
            self._engines[name] = Engine(name)
        self.edit("Change Model", model=name, slot=None)

    def results(self, phrases: Iterable[str]) -> dict[str, Color]:
        """What each phrase would make of the reference, but for those that cannot be read."""
        state, readable = self.state, list(filter(self.engine.can_read, phrases))
        colors = self.engine.apply(state.reference, readable, **state.options) if readable else []
        return dict(zip(readable, colors, strict=True))

    def continue_from(self, color: Color) -> None:
        """Make a color the next reference, and leave the present one on the trail."""
        if color == self.shown.result:
            self.keep_preview()
        state = self.state
        if color != state.reference:
            stop = Stop(state.reference, state.phrase, state.sliders, self._slot_of(color, state))
            trail = (*state.trail, stop)[-TRAIL_LIMIT:]
            self.edit("Continue from Color", reference=color, phrase="", slot=None, trail=trail)
            self.remember(color)
            self.show_view("Color")
            self.continued.emit()

    def continue_from_result(self) -> None:
        self.continue_from(self.shown.result)

    def go_back(self, index: int = -1) -> None:
        """Return to a stop on the trail."""
        if trail := self.state.trail:
            self.edit("Go Back", trail=trail[:index], **trail[index]._asdict())

    def restore(self, reference: Color, phrase: str, sliders: Sliders, result: Color) -> None:
        """Reopen a recipe, with `result` chosen if it is still among the candidates."""
        state = self.state._replace(reference=reference, phrase=phrase, sliders=sliders, trail=())
        self.edit("Reopen Recipe", **state._replace(slot=self._slot_of(result, state))._asdict())

    def preview(self, phrase: str | None) -> None:
        """Show what a phrase would give, until None or the next edit. The state is untouched."""
        if (shown := self._outcome_of(phrase)) != self.shown:
            self.shown = shown
            self.shown_changed.emit()

    def keep_preview(self) -> None:
        """Adopt the phrase being previewed, so that a command acts on what the user sees."""
        if self.shown.state.phrase != self.state.phrase:
            self.type_phrase(self.shown.state.phrase)
        self.end_gesture()

    def show_view(self, name: str) -> None:
        if name != self.view:
            self.preview(None)
            self.view = name
            self.view_changed.emit()

    def prefers(self, field: str, value: object) -> bool:
        return bool(getattr(self.preferences, field) == value)

    def prefer(self, **changes: Any) -> None:
        preferences = self.preferences._replace(**changes)
        if preferences != self.preferences:
            self.preferences = preferences
            self.preferences_changed.emit()

    def remember(self, color: Color) -> None:
        """Put a color first among the recent ones."""
        others = (each for each in self.preferences.recent if each != color)
        self.prefer(recent=(color, *others)[:RECENT_LIMIT])

    def notify(self, message: str) -> None:
        """Tell the user something in passing."""
        self.noticed.emit(message, False)

    def warn(self, message: str) -> None:
        """Tell the user of a problem. The message stays until it is dismissed."""
        self.noticed.emit(message, True)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn a PragColorError into a warning."""
        try:
            yield
        except PragColorError as error:
            self.warn(str(error))

    def _forget_gesture(self) -> None:
        self._gesture = None

    def _outcome_of(self, phrase: str | None) -> Outcome:
        if phrase is None or phrase == self.state.phrase:
            return self.outcome
        return evaluate(self.state._replace(phrase=phrase, slot=None), self.engine)

    def _slot_of(self, color: Color, state: State) -> int | None:
        candidates = evaluate(state, self.engine).candidates
        if candidates and candidates[0].color == color:
            return None
        return next((each.slot for each in candidates if each.color == color), None)

    def _set_state(self, state: State) -> None:
        self.outcome = evaluate(state, self._engines[state.model])
        self.shown = self._outcome_of(self._preview_after_edit)
        self.changed.emit()
        self.shown_changed.emit()
