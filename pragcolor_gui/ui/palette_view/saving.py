"""Saving a palette back into the file that it came from."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pragcolor_gui.errors import quoted
from pragcolor_gui.palettes.documents import ColorFile
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.state.library_files import Plan, as_saved, fingerprint, plan_save
from pragcolor_gui.ui.kit.dialogs import ask_save_path
from pragcolor_gui.ui.palette_view.save_dialog import SaveDialog


class _Save(NamedTuple):
    key: str
    before: Palette  # as the library has it
    after: Palette
    phrase: str


class Saver(QObject):
    reopened = Signal(list)  # the paths that the user wants opened again

    def __init__(self, parent: QWidget, document: Document, library: PaletteLibrary) -> None:
        super().__init__(parent)
        self._widget = parent
        self._document = document
        self._library = library

    def ask(self, palette: Palette, elsewhere: bool) -> None:
        """`palette` is the one on show with the phrase applied, which only saving makes final."""
        job = _Save(
            self._library.current, self._library.palette, palette, self._document.state.phrase
        )
        show = partial(self._show, job, elsewhere)
        self._document.jobs.start("Comparing with the file", lambda _: plan_save(palette), show)

    def _show(self, job: _Save, elsewhere: bool, plan: Plan) -> None:
        name, problem = quoted(plan.file.path.name, 200), ""
        if fingerprint(plan.file) != self._library.fingerprint(job.key):
            problem = (
                f"{name} changed on disk since it was opened. "
                "Open it again, or save under another name."
            )
        if not (plan.changes or plan.mode or elsewhere):
            self._document.notify(" ".join([f"{name} has these colors already.", *plan.caveats]))
            return
        dialog = SaveDialog(self._widget.window(), plan, problem, elsewhere)
        dialog.confirmed.connect(partial(self._write, job, plan, problem))
        dialog.reopened.connect(lambda: self.reopened.emit([plan.file.path]))
        dialog.open()

    def _write(self, job: _Save, plan: Plan, problem: str, elsewhere: bool) -> None:
        source, path = plan.file.path, None
        if elsewhere:
            stem, dot, extension = source.name.partition(".")
            proposed = source.with_name(f"{stem} recolored{dot}{extension}")
            kinds = {plan.file.format.title: [source.suffix.lower()]}
            if not (path := ask_save_path(self._widget.window(), "Save As", proposed, kinds)):
                return
            if problem and path.resolve() == source.resolve():
                self._document.warn(problem)
                return
        self._document.jobs.start(
            "Saving", lambda _: plan.save(path), partial(self._finish, job, plan)
        )

    def _finish(self, job: _Save, plan: Plan, saved: ColorFile) -> None:
        library, palette = self._library, as_saved(job.after, plan, saved)
        is_new = palette.source != job.before.source
        is_untouched = (library.current, library.palette) == (job.key, job.before)
        if is_new or (is_untouched and palette != job.before):
            with self._document.one_step("Save Palette"):
                if is_untouched and self._document.state.phrase == job.phrase:
                    self._document.set_phrase("")
                if is_new:  # The old palette still stands for the old file.
                    library.add(palette._replace(name=saved.palette.name))
                else:
                    library.set_palette("Save Palette", palette)
        library.set_fingerprint(library.current if is_new else job.key, fingerprint(saved))
        self._document.notify(f"Saved {quoted(saved.path.name, 200)}.")
