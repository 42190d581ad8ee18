"""From the phrase on show to the images for the canvas. It runs on a worker, one job at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QImage

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.pictures.layers import Layer, colors_under
from pragcolor_gui.state.outcome import Outcome
from pragcolor_gui.ui.picture_view.canvas import Frame
from pragcolor_gui.ui.picture_view.subjects import Crop, Subject

Layers = tuple[Layer, ...]


class Rendering(NamedTuple):
    subject: Subject
    frames: list[Frame]
    before: list[Color]  # the colors that were asked about
    after: list[Color]
    layer: Layer | None  # the phrase's own
    problem: str  # why the phrase gives no look


def layer_of(engine: Engine, shown: Outcome, last: Layer | None = None) -> Layer | None:
    """The look of the `last` layer is used again while only the sliders move."""
    if shown.reading is None:
        return None
    look = last.look if last and last.look.reading is shown.reading else engine.look(shown.reading)
    state = shown.state
    return Layer(state.phrase, look, engine.options(**state.options), state.slot)


class Renderer:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self._layer: Layer | None = None
        self._before: tuple[object, QImage] | None = None  # A slider leaves that side as it is.

    def render(
        self, engine: Engine, shown: Outcome, kept: Layers, crop: Crop, colors: Sequence[Color]
    ) -> Rendering:
        try:
            self._layer = layer_of(engine, shown, self._layer)
            return self._render(self._layer, kept, crop, colors)
        except PragColorError as error:
            return self._render(None, kept, crop, colors)._replace(problem=str(error))

    def _render(
        self, layer: Layer | None, kept: Layers, crop: Crop, colors: Sequence[Color]
    ) -> Rendering:
        subject, own = self.subject, (layer,) if layer else ()
        if self._before is None or self._before[0] != (crop, kept):
            self._before = (crop, kept), subject.draw(crop, kept)
        frames = [Frame(crop, self._before[1], subject.draw(crop, kept + own) if own else None)]
        if crop.region.size() != subject.size:
            small = subject.thumbnail(kept + own) if own else None
            frames.insert(0, Frame(subject.thumbnail_crop, subject.thumbnail(kept), small))
        before = colors_under(kept, colors)
        return Rendering(subject, frames, before, colors_under(own, before), layer, "")
