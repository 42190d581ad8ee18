"""Beside the picture: what it is, how it is shown, its main colors, and the picked one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.controls.swatches import SwatchButton, show_first
from pragcolor_gui.ui.kit.buttons import Button, Choice, Link, MainButton
from pragcolor_gui.ui.kit.layout import STRETCH, Text, column, heading, paragraph, row
from pragcolor_gui.ui.kit.painting import (
    RIGHT,
    has_keyboard,
    paint_pair,
    paint_ring,
    paint_wide_mark,
)
from pragcolor_gui.ui.kit.theme import GAP, PAD, TIGHT

SPLITS = {"Before": 1.0, "Split": 0.5, "After": 0.0}
SHOWN_COLORS = 12

_AREAS = {"1": "1 px", "3": "3 × 3", "5": "5 × 5", "11": "11 × 11"}
_COLUMNS = 4
_SWATCH_HEIGHT = 36


class ColorPair(SwatchButton):
    """A color of the picture, beside what the look makes of it."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.after = self.color
        self.setFixedHeight(_SWATCH_HEIGHT)

    def show_pair(self, before: Color, after: Color) -> None:
        self.after = after
        text = before.hex if after == before else f"{before.hex} → {after.hex}"
        self.setToolTip(text)
        self.show_color(before, text)

    def paint(self, painter: QPainter) -> None:
        paint_pair(painter, self.face(), self.color, self.after)
        paint_wide_mark(painter, self.face(), self.color)
        if has_keyboard(self):
            paint_ring(painter, self.face(), True)


class Sidebar(QWidget):
    """`run` runs an action by its name."""

    color_chosen = Signal(object)  # a Color

    def __init__(self, document: Document, run: Callable[[str], None]) -> None:
        super().__init__()
        self.name, self.summary = Text("No picture yet", "strong", "text"), Text("", "caption")
        self.kept = paragraph()
        self.split = Choice("Show", {name: name for name in SPLITS})
        self.zoom = Text("3200%", "caption", align=RIGHT)
        self.area = Choice("Area to average", _AREAS)
        self.area.show_choice("3")
        self.area_side = 3
        self.area.chosen.connect(lambda side: setattr(self, "area_side", int(side)))
        self.picked, self.picked_text = ColorPair(document), Text()
        self.picked.setFixedWidth(2 * _SWATCH_HEIGHT)
        self.picked.clicked.connect(lambda: document.show_view("Color"))
        self.colors = [ColorPair(document) for _ in range(SHOWN_COLORS)]
        grid = QGridLayout()
        grid.setSpacing(0)
        for at, pair in enumerate(self.colors):
            pair.clicked.connect(lambda _=False, pair=pair: self.color_chosen.emit(pair.color))
            grid.addWidget(pair, *divmod(at, _COLUMNS))
            grid.setColumnStretch(at % _COLUMNS, 1)

        def button(label: str, action: str, tip: str = "", kind: type[Button] = Button) -> Button:
            made = kind(label, partial(run, action), tip=tip)
            made.setAccessibleName(tip or label)
            self.buttons[action] = made
            return made

        self.buttons: dict[str, Button] = {}
        opening = button("Open…", "open_picture", "Open a picture")
        zooming = row(
            button("Fit", "zoom_fit"),
            button("100%", "zoom_actual"),
            button(" − ", "zoom_out", "Zoom out"),
            button(" + ", "zoom_in", "Zoom in"),
            STRETCH,
            self.zoom,
            gap=TIGHT,
        )
        to_palette = button("Make a palette", "picture_palette", kind=Link)
        keep = button("Keep this one", "continue", "Keep this look, and add another", Link)
        saving = row(
            button("Save Picture…", "save", kind=MainButton),
            button("Export Look…", "export_look"),
            STRETCH,
            gap=TIGHT,
        )
        self._details = QWidget(visible=False)
        self._details.setLayout(
            column(
                row(self.split, STRETCH),
                zooming,
                GAP,
                row(heading("Main colors"), STRETCH, to_palette),
                grid,
                GAP,
                heading("Picked color"),
                row(self.picked, (self.picked_text, 1)),
                row(self.area, STRETCH),
                GAP,
                row(heading("Looks"), STRETCH, keep),
                self.kept,
                STRETCH,
                saving,
                gap=TIGHT,
            )
        )
        title = row((self.name, 1), opening)
        self.setLayout(
            column(
                title, self.summary, GAP, (self._details, 100), STRETCH, gap=0, margins=(PAD,) * 4
            )
        )
        self.show_split(0.5)
        self.show_picked(None)

    def show_subject(self, name: str, summary: str) -> None:
        self.name.set_text(name)
        self.summary.set_text(summary)
        self._details.show()
        self.show_picked(None)

    def show_looks(self, kept: str, has_phrase: bool) -> None:
        self.kept.setText(f"Kept so far: {kept}" if kept else "Keep a look to add another on top.")
        self.buttons["continue"].setVisible(has_phrase)
        self.buttons["export_look"].setEnabled(bool(kept) or has_phrase)

    def show_split(self, share: float) -> None:
        self.split.show_choice({1.0: "Before", 0.0: "After"}.get(share, "Split"))

    def show_colors(self, before: Sequence[Color], after: Sequence[Color]) -> None:
        for pair, *colors in zip(self.colors, before, after, strict=False):
            pair.show_pair(*colors)
        show_first(self.colors, len(before))

    def show_picked(self, pair: tuple[Color, Color] | None) -> None:
        self.picked.setVisible(pair is not None)
        if pair:
            self.picked.show_pair(*pair)
        hint = "Click the picture to pick one"
        self.picked_text.set_text(self.picked.accessibleName() if pair else hint)
