"""The Palette view: it keeps a preview of the palette under the phrase, and acts on it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pragcolor_gui.errors import quoted
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.jobs import Progress
from pragcolor_gui.state.library_preview import PalettePreview, Request, preview
from pragcolor_gui.systems.editing import with_pair, with_role
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.kit.dialogs import ask
from pragcolor_gui.ui.palette_view.saving import Saver
from pragcolor_gui.ui.palette_view.sidebar import Sidebar
from pragcolor_gui.ui.palette_view.stage import Stage
from pragcolor_gui.ui.palettes.panel import PalettePanel
from pragcolor_gui.ui.view import Alternative, Previewer, View

_PREVIEW, _ALTERNATIVES = "palette preview", "palette alternatives"


class PaletteView(View):
    sidebar: Sidebar
    stage: Stage

    def __init__(self, document: Document, actions: Actions, panel: PalettePanel) -> None:
        super().__init__(document)
        self.preview: PalettePreview | None = None
        self._panel, self._library = panel, panel.library
        self._request: Request | None = None
        self._key: str | None = None  # of the palette on show
        self._mode = ""
        self.sidebar = Sidebar(self._library, actions)
        self.stage = Stage(panel.strip, actions)
        self._saver = Saver(self.stage, document, self._library)
        self._saver.reopened.connect(self.open_files)
        panel.swatch_actions.attach(self.stage.board)

        def has_colors() -> bool:
            return self.has_subject

        def has_phrase() -> bool:
            return has_colors() and bool(document.shown.reading)

        for name, use, enabled in (
            ("continue", self._apply_or_add_mode, has_phrase),
            ("apply_to_all", self._apply, has_phrase),
            ("apply_to_copy", self._apply_to_copy, has_phrase),
            ("add_mode", self._apply_or_add_mode, lambda: self.preview and self.preview.new_mode),
            ("save", partial(self._save, False), has_colors),
            ("save_as", partial(self._save, True), has_colors),
            ("export", self._export, has_colors),
        ):
            actions.bind(name, partial(self._when_ready, use), enabled, view="Palette")
        actions.bind("focus_swatches", self._focus_swatches, has_colors, view="Palette")
        actions.bind("new_palette", self.sidebar.switcher.new_palette, view="Palette")
        actions.bind("rename_palette", self.sidebar.switcher.start_renaming, view="Palette")
        self.sidebar.mode_chosen.connect(self._show_mode)
        for checks in (self.sidebar.pairs, self.sidebar.vision):
            checks.chosen.connect(self._reveal)
        self.stage.role_chosen.connect(self._give_role)
        self.stage.matrix.pair_chosen.connect(self._toggle_pair)
        self._library.changed.connect(self.refresh)

    @property
    def has_subject(self) -> bool:
        return bool(self._library.palette.swatches)

    def refresh(self) -> None:
        if self.document.view != "Palette":
            return
        if self._library.current != self._key:
            self._key, self._mode, self.preview = self._library.current, "", None
            self.document.jobs.cancel(_PREVIEW)
            self._request = None
            self.sidebar.show_palette(self._library.palette)
            self.sidebar.show_preview(None)
            self.stage.show_preview(None)
            self.stage.board.scroll_to_top(0)
        if (request := self._wanted()) != self._request:
            self._request = request
            self.document.jobs.cancel(_ALTERNATIVES)
            self.document.jobs.latest(_PREVIEW, partial(preview, request), self._show, follow=True)

    def previewer(self) -> Previewer | None:
        if not (self.preview and self.preview.colors):
            return None
        request = self.preview.request._replace(
            engine=self.document.engine, state=self.document.state
        )
        return self.preview._replace(request=request, result=None).stripes

    def open_files(self, paths: Sequence[Path]) -> None:
        self._panel.exchange.open_files(paths)

    def escape(self) -> None:
        self.document.set_phrase("")

    def _wanted(self) -> Request:
        shown = self.document.shown
        return Request(
            self.document.engine, self._library.palette, shown.state, shown.reading, self._mode
        )

    def _show(self, shown: PalettePreview) -> None:
        previous, self.preview = self.preview, shown
        if previous is None:
            self.stage.show_tab("page" if shown.system.is_theme else "colors")
        self.sidebar.show_preview(shown)
        self.stage.show_preview(shown)
        if previous is None or (previous.system, previous.mode) != (shown.system, shown.mode):
            self.subject_changed.emit()
        if shown.selected and (previous is None or previous.selected != shown.selected):
            self.stage.board.scroll_to_top(shown.selected[0])
        elif previous and previous.mode != shown.mode:
            self.stage.board.scroll_to_top(min(shown.system.themes[shown.mode].own, default=0))
        notes = [shown.problem] if shown.problem else shown.result.notes if shown.result else []
        # The last alternatives stay up until the next are ready, so that the row does not flicker.
        self.show_results(self.alternatives if shown.result and shown.colors else (), notes)
        if shown.result and shown.colors and shown.request == self._request:
            self.paint_now()
            done = partial(self.show_results, notes=notes)
            self.document.jobs.latest(_ALTERNATIVES, partial(_alternatives, shown), done)
        is_new_phrase = previous is None or previous.request.reading is not shown.request.reading
        if is_new_phrase and shown.selected_mode != shown.mode:
            self._show_mode(shown.selected_mode)

    def _when_ready(self, use: Callable[[PalettePreview], None]) -> None:
        """Act on the preview of the palette and the phrase as they are now."""
        self.document.keep_preview()
        request = self._wanted()

        def use_if_current(ready: PalettePreview) -> None:
            if ready.request == self._wanted():
                use(ready)

        if self.preview and self.preview.request == request:
            use(self.preview)
        else:
            self.document.jobs.start(
                "Applying the phrase", partial(preview, request), use_if_current
            )

    def _apply(self, ready: PalettePreview) -> None:
        self._replace("Apply to All", ready, ready.applied())

    def _apply_or_add_mode(self, ready: PalettePreview) -> None:
        if ready.new_mode:
            self._mode = ready.new_mode
            self._replace("Add Mode", ready, ready.finished())
        else:
            self._apply(ready)

    def _apply_to_copy(self, ready: PalettePreview) -> None:
        library, palette = self._library, ready.applied()
        fingerprint = library.fingerprint(library.current)
        with self.document.one_step("Apply to a Copy"):
            self.document.set_phrase("")
            library.add(palette._replace(name=f"{palette.name}, {ready.request.state.phrase}"))
        if fingerprint:
            library.set_fingerprint(library.current, fingerprint)

    def _replace(self, label: str, ready: PalettePreview, palette: Palette) -> None:
        if not ready.is_changed:
            self.document.notify(ready.problem or "The phrase changes none of these colors.")
            return
        with self.document.one_step(label):
            self.document.set_phrase("")
            self._library.set_palette(label, palette)

    def _save(self, elsewhere: bool, ready: PalettePreview) -> None:
        if ready.request.palette.source:
            self._saver.ask(ready.finished(), elsewhere)
        else:
            self._export(ready)

    def _export(self, ready: PalettePreview) -> None:
        palette = ready.request.palette
        if ready.is_changed:
            question = f"{quoted(ready.request.state.phrase)} is not applied yet."
            with_it = "Export With It"
            if not (answer := ask(self.stage.window(), question, with_it, "Export Without It")):
                return
            palette = ready.finished() if answer == with_it else palette
        self._panel.exchange.ask_export(palette)

    def _focus_swatches(self) -> None:
        self.stage.show_tab("colors")
        self.stage.board.take_focus()

    def _show_mode(self, mode: str) -> None:
        self._mode = mode
        self.refresh()

    def _reveal(self, at: int) -> None:
        if at < len(self._library.palette.swatches):
            self._focus_swatches()
            self.stage.board.select(at)

    def _give_role(self, role: str, at: int | None) -> None:
        if self._is_up_to_date():
            self._library.set_palette("Change Role", with_role(self._library.palette, role, at))

    def _toggle_pair(self, text: int, background: int) -> None:
        if text == background or not self._is_up_to_date():
            return
        palette = with_pair(self._library.palette, text, background)
        is_added = len(palette.pairs) > len(self._library.palette.pairs)
        if is_added and (text, background) in self.stage.matrix.grid.kept:
            self.document.notify("The names make these two a pair, so it is always kept.")
        else:
            self._library.set_palette("Add Pair" if is_added else "Remove Pair", palette)

    def _is_up_to_date(self) -> bool:
        """Whether places in the preview are still places in the palette."""
        return bool(self.preview and self.preview.request.palette == self._library.palette)


def _alternatives(shown: PalettePreview, progress: Progress) -> list[Alternative]:
    assert shown.result and shown.request.reading
    slots: Sequence[tuple[int, float | None]] = shown.result.slots or [(0, None)]
    alternatives: list[Alternative] = []
    for slot, probability in slots:
        progress(len(alternatives) / len(slots))
        alternatives.append(
            Alternative(slot, probability, shown.stripes(shown.request.reading, slot))
        )
    return alternatives
