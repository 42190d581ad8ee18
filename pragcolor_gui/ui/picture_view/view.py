"""Holds the picture and the looks on it, and keeps the canvas and the sidebar up to date."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QStackedWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Palette, Swatch, counted
from pragcolor_gui.pictures.layers import Layer, colors_under, title_of
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.edit import Edit
from pragcolor_gui.state.jobs import Progress
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.ui.actions import Actions, Handler, LocalActions
from pragcolor_gui.ui.kit.buttons import MainButton
from pragcolor_gui.ui.kit.dialogs import ask
from pragcolor_gui.ui.kit.welcome import welcome
from pragcolor_gui.ui.picture_view import subjects
from pragcolor_gui.ui.picture_view.canvas import ZOOM_STEP, Canvas
from pragcolor_gui.ui.picture_view.exchange import Exchange
from pragcolor_gui.ui.picture_view.rendering import Layers, Renderer, Rendering, layer_of
from pragcolor_gui.ui.picture_view.sidebar import SHOWN_COLORS, SPLITS, Sidebar
from pragcolor_gui.ui.picture_view.subjects import Subject
from pragcolor_gui.ui.view import Alternative, Previewer, View

_FRAME, _ALTERNATIVES = "picture", "picture alternatives"  # the keys of its jobs


class PictureView(View):
    sidebar: Sidebar
    stage: QStackedWidget

    def __init__(self, document: Document, actions: Actions, library: PaletteLibrary) -> None:
        super().__init__(document)
        self._library = library
        self._renderer: Renderer | None = None
        self._kept: Layers = ()  # the looks that the user has continued from
        self._saved: Layers = ()
        self._edits: list[Edit[Layers]] = []
        self._picked: list[Color] = []  # none, or one
        self._ranked_for: object = None  # what the alternatives on show were made from
        self.canvas, self.sidebar = Canvas(), Sidebar(document, actions.run)
        start = welcome(
            "Change a picture with a phrase",
            "Drop or paste a photo or an SVG here. Your original stays as it is.",
            MainButton("Open a picture", self.choose_file),
        )
        self.stage = QStackedWidget()
        self.stage.addWidget(start)
        self.stage.addWidget(self.canvas)
        self._exchange = Exchange(self.canvas, document)

        self.canvas.moved.connect(self.refresh)
        self.canvas.picked.connect(self._pick_at)
        self.canvas.split_changed.connect(self.sidebar.show_split)
        self.sidebar.split.chosen.connect(lambda name: self.canvas.set_split(SPLITS[name]))
        self.sidebar.color_chosen.connect(self._pick)
        self._bind(actions)

    @property
    def subject(self) -> Subject | None:
        return self._renderer.subject if self._renderer else None

    @property
    def has_subject(self) -> bool:
        return self.subject is not None

    def choose_file(self) -> None:
        if path := self._exchange.ask_open():
            self.open_files([path])

    def open_files(self, paths: Sequence[Path]) -> None:
        if len(paths) > 1:
            self.document.notify("Pictures open one at a time. This is the first.")
        self._exchange.folder = paths[0].parent
        self._open(partial(subjects.open_file, paths[0]))

    def open_image(self, image: QImage) -> None:
        self._open(lambda progress: subjects.Photo(subjects.from_image(image), progress))

    def open_svg(self, data: bytes) -> None:
        self._open(lambda _progress: subjects.open_svg(data))

    def refresh(self) -> None:
        renderer, viewport = self._renderer, self.canvas.viewport
        if not (renderer and viewport):
            self.show_results([])
            return
        ratio = self.canvas.devicePixelRatioF()
        self.sidebar.zoom.set_text(f"{viewport.zoom * ratio:.0%}")
        crop = viewport.crop(ratio, renderer.subject.is_vector)
        colors = [*self._picked, *renderer.subject.colors[:SHOWN_COLORS]]
        asked = self.document.engine, self.document.shown, self._kept
        self.document.jobs.cancel(_ALTERNATIVES)  # The picture comes first.
        self.document.jobs.latest(
            _FRAME, lambda _: renderer.render(*asked, crop, colors), self._show, follow=True
        )

    def previewer(self) -> Previewer | None:
        subject, engine, kept = self.subject, self.document.engine, self._kept
        if subject is None:
            return None
        options = engine.options(**self.document.state.options)
        return lambda phrase: subject.thumbnail(
            (*kept, Layer(phrase, engine.look(phrase), options))
        )

    def can_close(self) -> bool:
        """A phrase comes back at the next launch, but looks that were continued from do not."""
        if self._is_saved() or self.canvas.window().isHidden():
            return True
        save, discard = "Save Picture…", "Discard Them"
        answer = ask(self.canvas, "The looks on this picture are not saved.", save, discard)
        if answer == save:
            with self.document.reporting():
                self._save()
            self.document.jobs.finish_tasks()
        return answer == discard or self._is_saved()

    def _is_saved(self) -> bool:
        return self._saved[: len(self._kept)] == self._kept

    def _bind(self, actions: Actions) -> None:
        def has_subject() -> bool:
            return self.has_subject

        def has_phrase() -> bool:
            return has_subject() and self.document.shown.reading is not None

        def has_look() -> bool:
            return has_phrase() or bool(self._kept)

        bind = partial(actions.bind, view="Picture")
        bind("save", self._save, has_subject, label=lambda: "&Save Picture…")
        bind("save_as", self._save, has_subject)
        bind("export", self._export, has_look, label=lambda: "&Export the Look…")
        bind("export_look", self._export, has_look)
        bind("continue", self._continue, has_phrase)
        bind("picture_palette", self._make_palette, has_subject)
        canvas = self.canvas
        shown: dict[str, Callable[[], object]] = {
            "zoom_in": lambda: canvas.zoom_by(ZOOM_STEP),
            "zoom_out": lambda: canvas.zoom_by(1 / ZOOM_STEP),
            "zoom_fit": lambda: canvas.zoom_to(None),
            "zoom_actual": lambda: canvas.zoom_to(1 / canvas.devicePixelRatioF()),
            "compare": lambda: canvas.set_split(0 if canvas.split == 1 else 1),
        }
        for name, run in shown.items():
            bind(name, run, has_subject)
        moves = {
            "split_left": Handler(lambda: canvas.set_split(canvas.split - 0.1)),
            "split_right": Handler(lambda: canvas.set_split(canvas.split + 0.1)),
        }
        LocalActions(canvas, moves)

    def _open(self, read: Callable[[Progress], Subject]) -> None:
        if self.can_close():
            self.document.jobs.start("Opening the picture", read, self._set_subject)

    def _set_subject(self, subject: Subject) -> None:
        self.document.jobs.cancel(_FRAME)
        for edit in self._edits:  # They belong to the last picture, so undo drops them.
            edit.after = edit.before = ()
        self._renderer, self._kept, self._saved = Renderer(subject), (), ()
        self._edits, self._picked = [], []
        self.sidebar.show_subject(subject.name, subject.summary)
        self.stage.setCurrentWidget(self.canvas)
        self.canvas.show_subject(subject.size)
        self.subject_changed.emit()

    def _show(self, rendering: Rendering) -> None:
        self.canvas.show_frames(rendering.frames)
        self.sidebar.show_looks(title_of(self._kept), rendering.layer is not None)
        before, after = rendering.before, rendering.after
        picked = len(before) - len(rendering.subject.colors[:SHOWN_COLORS])
        self.sidebar.show_picked((before[0], after[0]) if picked else None)
        self.sidebar.show_colors(before[picked:], after[picked:])

        subject, layer, kept = rendering.subject, rendering.layer, self._kept
        source = subject, kept, layer and layer._replace(slot=None), rendering.problem
        if source == self._ranked_for:
            return
        notes = [each for each in (rendering.problem, *subject.losses) if each]

        def show(alternatives: list[Alternative]) -> None:
            self._ranked_for = source
            self.show_results(alternatives, notes)

        self.document.jobs.latest(_ALTERNATIVES, partial(_alternatives, subject, kept, layer), show)

    def _pick_at(self, point: QPointF) -> None:
        if self.subject and (color := self.subject.color_at(point, self.sidebar.area_side)):
            self._picked = [color]
            self.document.set_reference(colors_under(self._kept, [color])[0])
            self.refresh()

    def _pick(self, color: Color) -> None:
        self.document.set_reference(color)
        self.document.notify(f"Picked {color.hex}. It is the color of the Color view now.")

    def _layers(self) -> Layers:
        """All that is on show. Raises if the phrase has a problem, rather than leave it out."""
        self.document.keep_preview()
        if problem := self.document.shown.problem:
            raise PragColorError(problem)
        layer = layer_of(self.document.engine, self.document.shown)
        return (*self._kept, layer) if layer else self._kept

    def _continue(self) -> None:
        edit = Edit("Keep the Look", self._go, self._kept, self._layers())
        self._edits.append(edit)
        with self.document.one_step(edit.text()):
            self.document.set_phrase("")
            self.document.undo_stack.push(edit)
        self.document.continued.emit()

    def _go(self, start: Layers, end: Layers) -> None:
        if start != end:
            self._kept = end
            self.subject_changed.emit()
            self.refresh()

    def _save(self) -> None:
        if self.subject:
            layers = self._layers()
            self._exchange.ask_save(self.subject, layers, partial(setattr, self, "_saved", layers))

    def _export(self) -> None:
        if self.subject:
            self._exchange.ask_export(self.subject, self._layers())

    def _make_palette(self) -> None:
        if self.subject and self.subject.colors:
            swatches = tuple(map(Swatch, colors_under(self._kept, self.subject.colors)))
            self._library.add(Palette(Path(self.subject.name).stem, swatches), "Make a Palette")
            self.document.show_view("Palette")
            self.document.notify(f"Made a palette of the picture's {counted(len(swatches))}.")


def _alternatives(
    subject: Subject, kept: Layers, layer: Layer | None, progress: Progress
) -> list[Alternative]:
    if layer is None:
        return []
    slots: Sequence[tuple[int, float | None]] = layer.look.alternatives(layer.options.lam)
    alternatives = []
    for slot, probability in slots or [(0, None)]:
        progress(0)  # ends a job that is no longer wanted
        thumbnail = subject.thumbnail((*kept, layer._replace(slot=slot)))
        alternatives.append(Alternative(slot, probability, thumbnail))
    return alternatives
