"""A palette under the window's phrase, with all that the Palette view shows of it."""

from typing import NamedTuple

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine, Reading
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.editing import recolored
from pragcolor_gui.palettes.value import Palette, clean_name
from pragcolor_gui.state.jobs import Progress
from pragcolor_gui.state.library_files import named_swatches, source_if_any
from pragcolor_gui.state.values import State
from pragcolor_gui.systems.editing import with_mode
from pragcolor_gui.systems.modes import mode_asked
from pragcolor_gui.systems.recoloring import Recoloring
from pragcolor_gui.systems.sections import digest
from pragcolor_gui.systems.selection import NothingSelectedError
from pragcolor_gui.systems.system import System, system_of
from pragcolor_gui.systems.vision import Confusion, confusions


class Request(NamedTuple):
    engine: Engine
    palette: Palette
    state: State
    reading: Reading | None
    mode: str  # the one to show, if the palette has it


class PalettePreview(NamedTuple):
    request: Request
    system: System
    mode: str
    roles: dict[str, int]
    result: Recoloring | None  # None without a phrase, or if it cannot be followed
    problem: str
    confusions: list[Confusion]
    is_unsaved: bool  # whether the palette's file has other colors than it has

    @property
    def colors(self) -> list[Color]:
        return self.result.colors if self.result else self.system.colors

    @property
    def is_changed(self) -> bool:
        return self.colors != self.system.colors

    @property
    def new_mode(self) -> str:
        """The mode that the phrase makes, such as "dark", if the palette has only one so far."""
        steps = self.request.reading.steps if self.request.reading else ()
        modes = list(filter(None, map(mode_asked, steps)))
        is_new = modes and self.is_changed and len(self.system.themes) == 1
        return modes[-1] if is_new and all(each.name for each in self.system.swatches) else ""

    @property
    def selected(self) -> list[int]:
        """The places that the phrase's scope chose, if it has one."""
        return (self.result.selected or []) if self.result else []

    @property
    def selected_mode(self) -> str:
        """The mode on show, unless the phrase's scope chose only colors of another."""
        modes = [self.system.modes[at] for at in self.selected]
        return modes[0] if modes and self.mode not in modes else self.mode

    def applied(self) -> Palette:
        palette, state = self.request.palette, self.request.state
        lam, strength = state.sliders
        swatches = recolored(palette.swatches, self.colors, clean_name(state.phrase), strength, lam)
        return palette._replace(swatches=swatches)

    def finished(self) -> Palette:
        """With the phrase applied, or with the mode that it makes beside the first."""
        palette, applied = self.request.palette, self.applied()
        if not self.new_mode:
            return applied
        return with_mode(palette, named_swatches(palette, applied.swatches), self.new_mode)

    def stripes(self, phrase: str | Reading, slot: int | None = None) -> list[Color]:
        """A few of the palette's colors under a phrase: quick enough to make many of."""
        engine, _, state, _, _ = self.request
        some = self.selected[:: max(len(self.selected) // 3, 1)][:3]
        few, shown = digest(self.system, self.mode, tuple(some))
        try:
            return engine.recolor_palette(few, phrase, slot=slot, **state.options).colors[:shown]
        except NothingSelectedError:  # among these few
            return [swatch.color for swatch in few.swatches[:shown]]


def preview(request: Request, progress: Progress | None = None) -> PalettePreview:
    engine, palette, state, reading, mode = request
    system, result, problem = system_of(palette), None, ""
    mode = mode if mode in system.themes else next(iter(system.themes))
    source = source_if_any(palette)
    if reading:
        try:
            result = engine.recolor_palette(
                palette,
                reading,
                slot=state.slot,
                written=source.written if source else None,
                read_back=source.read_back if source else None,
                progress=progress,
                **state.options,
            )
        except PragColorError as error:
            problem = str(error)
    merging = confusions(system, mode, result.colors if result else system.colors)
    return PalettePreview(
        request,
        system,
        mode,
        system.page_roles(mode),
        result,
        problem,
        merging,
        bool(source and source.differs_from(palette)),
    )
