"""The sidebar, put together from the picker, the recent colors and the checks."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.vision import DEFICIENCIES
from pragcolor_gui.state.document import RECENT_LIMIT, Document
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.color_view.checks import ContrastTile, VisionTile
from pragcolor_gui.ui.color_view.picker import HueStrip, Numbers, Picker, Plane
from pragcolor_gui.ui.controls.color_field import ColorField
from pragcolor_gui.ui.controls.swatches import SwatchButton, show_first
from pragcolor_gui.ui.controls.transfer import ColorDrops
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import STRETCH, Text, column, heading, row, text_size
from pragcolor_gui.ui.kit.painting import RING
from pragcolor_gui.ui.kit.theme import GAP, PAD, TIGHT, font

_RECENT_SIZE = 26
_TALLEST_PLANE = 300


class Sidebar(QWidget):
    def __init__(self, document: Document, actions: Actions) -> None:
        super().__init__()
        self._document = document
        picker = Picker(document, self)
        self.plane = Plane(picker)
        self.plane.setMaximumHeight(_TALLEST_PLANE)
        ColorDrops(self.plane, document.set_reference)
        self.hue = HueStrip(picker)
        self.color_field = ColorField(document, "Your color")
        self.color_field.setFont(font("strong"))
        self.color_field.entered.connect(document.set_reference)
        self.numbers = Numbers(picker)
        self.recent = RecentColors(document)
        self.contrast = {key: ContrastTile(document, key) for key in document.state.backgrounds}
        ColorDrops(self.contrast["custom"], document.set_background)
        self.background_field = ColorField(document, "Your own background for contrast")
        self.background_field.setToolTip("Your own background")
        self.background_field.setFont(font("caption"))
        self.background_field.setFixedWidth(
            text_size("#dddddd", "caption").width() + 3 * GAP + TIGHT
        )
        self.background_field.entered.connect(document.set_background)
        self.vision = [VisionTile(document, deficiency) for deficiency in DEFICIENCIES]

        inset = (RING, 0, RING, 0)  # lines text and fields up with the swatches inside their rings
        entry = row(
            self.color_field,
            Button(
                "",
                partial(actions.run, "pick_screen"),
                "eyedropper",
                "Pick a color from the screen",
            ),
            Button(
                "", partial(actions.run, "open_picture"), "image", "Pick a color from a picture"
            ),
            gap=TIGHT,
        )
        self.setLayout(
            column(
                (self.plane, 100),
                self.hue,
                column(entry, self.numbers, gap=TIGHT + 2, margins=(RING, TIGHT, RING, TIGHT)),
                self.recent,
                GAP,
                row(heading("Contrast"), STRETCH, self.background_field, margins=inset),
                row(*self.contrast.values(), gap=2),
                GAP,
                row(heading("Color vision"), margins=inset),
                TIGHT,
                row(*self.vision, gap=2),
                STRETCH,
                gap=TIGHT,
                margins=(PAD - RING, GAP, PAD - RING, GAP),
            )
        )
        document.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.color_field.show_color(self._document.state.reference)
        self.background_field.show_color(self._document.state.background)


class RecentColors(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__(accessibleName="Recent colors")
        self._document = document
        self.swatches = [SwatchButton(document) for _ in range(RECENT_LIMIT)]
        for swatch in self.swatches:
            swatch.radius = TIGHT
            swatch.setFixedSize(_RECENT_SIZE, _RECENT_SIZE)
            swatch.clicked.connect(lambda _=False, swatch=swatch: self._reuse(swatch))
        self._hint = Text("Colors that you pick or copy gather here", "caption")
        self.setLayout(row(self._hint, *self.swatches, STRETCH, gap=0))
        self._hint.setContentsMargins(RING, 0, 0, 0)
        self.setFixedHeight(_RECENT_SIZE)
        document.preferences_changed.connect(self._refresh)
        self._refresh()

    def _reuse(self, swatch: SwatchButton) -> None:
        # Not `set_reference`, which would move the swatch from under the pointer.
        self._document.edit("Change Color", reference=swatch.color, slot=None, trail=())

    def _refresh(self) -> None:
        colors = self._document.preferences.recent
        for swatch, color in zip(self.swatches, colors, strict=False):
            swatch.show_color(color, f"Recent color {format_css(color)}")
            swatch.setToolTip(f"Recent: {format_css(color)}")
        show_first(self.swatches, len(colors))
        self._hint.setVisible(not colors)
