"""Apply to all: the palette under the window's phrase, kept up to date until it is accepted."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from pragcolor_gui.palettes.editing import recolored
from pragcolor_gui.palettes.value import Palette, Swatch, clean_name
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.jobs import Job, Jobs
from pragcolor_gui.state.library import PaletteLibrary

_SMALL_PALETTE = 256  # recolored within a frame, so that it follows a slider without a job


class Comparison(QObject):
    changed = Signal()

    def __init__(self, document: Document, library: PaletteLibrary, jobs: Jobs) -> None:
        super().__init__()
        self.active = False
        self.ready = False  # whether `after` is for the present palette and phrase
        self.after: tuple[Swatch, ...] = ()
        self._document = document
        self._library = library
        self._jobs = jobs
        self._job: Job | None = None
        self._key = ""
        self._inputs: object = None
        document.shown_changed.connect(self._update)  # so that pointing at a word previews it too
        library.changed.connect(self._update)

    @property
    def phrase(self) -> str:
        return clean_name(self._document.shown.state.phrase)

    def start(self) -> None:
        if not self._library.palette.swatches:
            self._document.notify("The palette is empty. Add or import some colors first.")
        elif not self._document.shown.reading:
            problem = self._document.shown.problem
            self._document.notify(problem or "Type a word first, such as muted or warmer.")
        else:
            self.active, self._key = True, self._library.current
            self._update()

    def stop(self) -> None:
        self.active, self._inputs = False, None
        self._discard()
        self.after = ()
        self.changed.emit()

    def accept(self) -> None:
        if self.ready:
            after = self.after
            self.stop()
            self._library.set_swatches("Apply to All", after)

    def accept_as_copy(self) -> None:
        if self.ready:
            copy = Palette(f"{self._library.palette.name}, {self.phrase}", self.after)
            self.stop()
            self._library.add(copy, "Apply to a Copy")

    def _update(self) -> None:
        if not self.active:
            return
        swatches = self._library.palette.swatches
        if self._library.current != self._key or not swatches:
            self.stop()
            return
        engine, phrase = self._document.engine, self.phrase
        steps, settings = self._document.shown.reading, self._document.shown.state.sliders
        if (inputs := (swatches, engine, phrase, settings)) == self._inputs:
            return
        self._inputs = inputs
        self._discard()

        def work(progress: Callable[[float], None] | None) -> tuple[Swatch, ...]:
            colors = engine.recolor_palette(
                Palette("", swatches), phrase, progress=progress, **settings._asdict()
            ).colors
            return recolored(swatches, colors, phrase, **settings._asdict())

        if steps and len(swatches) <= _SMALL_PALETTE:
            self._show(work(None))
            return
        if steps:
            self._job = self._jobs.start("Applying the phrase", work, self._show)
        if not steps or len(self.after) != len(swatches):
            self.after = ()  # Otherwise the last result stays up until the next, without a flicker.
        self.changed.emit()

    def _discard(self) -> None:
        self.ready = False
        if self._job:
            self._job.canceled = True
            self._job = None

    def _show(self, after: tuple[Swatch, ...]) -> None:
        self.after, self.ready = after, True
        self.changed.emit()
