"""Making ramps from one color: steps from 50 to 950, or from one word to another."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.state.document import Document
from pragcolor_gui.systems.harmonies import HARMONIES
from pragcolor_gui.ui.kit.buttons import Button, Choice, Tab
from pragcolor_gui.ui.kit.layout import STRETCH, Text, column, labeled, line_height, paragraph, row
from pragcolor_gui.ui.kit.painting import ink, outline, painting
from pragcolor_gui.ui.kit.theme import PAD, RADIUS, TIGHT
from pragcolor_gui.ui.palettes.tiles import cells, paint_labels, paint_run


class RampDialog(QDialog):
    """`colors` are those that it can start from, by title. `ramps` is the result as it stands."""

    added = Signal(object)  # a Palette, for the one on show
    started = Signal(object)  # a Palette, as a new one

    def __init__(self, parent: QWidget, document: Document, colors: dict[str, Color]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a Ramp")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ramps: list[Palette] = []
        self._document = document
        self.color = QLineEdit(format_css(next(iter(colors.values()))))
        self.name = QLineEdit(placeholderText="Named after the color")
        self.kind = Choice("Kind", {"steps": "50 to 950", "words": "Between two words"}, Tab)
        self.kind.show_choice("steps")
        self.grays = QCheckBox("Matching grays")
        self.harmony = QComboBox()
        self.harmony.setAccessibleName("Harmony")
        self.harmony.addItem("No other hues", "")
        for kind in HARMONIES:
            self.harmony.addItem(f"With {kind} hues", kind)
        self.first, self.last = QLineEdit("lighter"), QLineEdit("darker")
        self.steps = QSpinBox(minimum=3, maximum=21, value=9)
        self.steps.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.message = paragraph(shade="problem")
        self._preview = _Preview()
        self._lay_out(colors)
        for field in (self.color, self.name, self.first, self.last):
            field.textChanged.connect(self._update)
        for changed in (
            self.steps.valueChanged,
            self.grays.toggled,
            self.harmony.currentIndexChanged,
            self.kind.chosen,
        ):
            changed.connect(self._update)
        self.color.setFocus()
        self.color.selectAll()
        self._update()

    def _lay_out(self, colors: dict[str, Color]) -> None:
        box, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        box.addButton("Cancel", roles.RejectRole)
        self._buttons = [
            box.addButton(each, roles.AcceptRole) for each in ("New Palette", "Add to Palette")
        ]
        for button, signal in zip(self._buttons, (self.started, self.added), strict=True):
            button.clicked.connect(lambda _=False, signal=signal: signal.emit(self._joined()))
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        titles = {color: title for title, color in reversed(colors.items())}  # each color once
        starts = [
            Button(f"{title.lower()} {color.hex}", partial(self.color.setText, format_css(color)))
            for color, title in reversed(titles.items())
        ]
        self._for_steps, self._for_words = QWidget(), QWidget()
        self._for_steps.setLayout(row(self.grays, self.harmony, STRETCH, gap=PAD))
        fields = {"From": self.first, "To": self.last, "Steps": self.steps}
        self._for_words.setLayout(row(*(labeled(*each) for each in fields.items())))
        self.setLayout(
            column(
                row(labeled("Color", self.color), labeled("Name", self.name)),
                row(Text("Or start from the"), *starts, STRETCH, gap=TIGHT),
                self.kind,
                self._for_steps,
                self._for_words,
                (self._preview, 1),
                self.message,
                box,
                margins=(PAD, PAD, PAD, PAD),
            )
        )
        self._buttons[1].setDefault(True)

    def _update(self) -> None:
        engine, by_words = self._document.engine, self.kind.buttons["words"].isChecked()
        self._for_steps.setVisible(not by_words)
        self._for_words.setVisible(by_words)
        self.ramps, color, name = [], None, self.name.text()
        try:
            color = engine.to_color(self.color.text()).rounded()
            if by_words:
                words, lam = (self.first.text(), self.last.text()), self._document.state.sliders.lam
                self.ramps = [
                    engine.word_ramp(color, *words, self.steps.value(), name=name, lam=lam)
                ]
            else:
                self.ramps = engine.ramps(
                    color, name, self.harmony.currentData(), self.grays.isChecked()
                )
            self.message.clear()
        except PragColorError as error:
            self.message.setText(str(error))
        for button in self._buttons:
            button.setEnabled(bool(self.ramps))
        self._preview.show_ramps(self.ramps, color)

    def _joined(self) -> Palette:
        swatches = tuple(swatch for ramp in self.ramps for swatch in ramp.swatches)
        return Palette(self.ramps[0].name, swatches)


class _Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(44 * line_height(), 15 * line_height())
        self._ramps: list[Palette] = []
        self._own: Color | None = None

    def show_ramps(self, ramps: list[Palette], own: Color | None) -> None:
        self._ramps, self._own = ramps, own
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = (self.height() + TIGHT) // max(len(self._ramps), 1)
        with painting(self) as painter:
            for number, ramp in enumerate(self._ramps):
                parts = cells(
                    QRect(0, number * pitch, self.width(), pitch - TIGHT), len(ramp.swatches)
                )
                paint_run(painter, parts, [swatch.color for swatch in ramp.swatches])
                for part, (color, name, *_) in zip(parts, ramp.swatches, strict=True):
                    paint_labels(painter, part, color, name.rpartition("-")[2], is_step=True)
                    if color == self._own:
                        outline(painter, part.adjusted(2, 2, -2, -2), ink(color), RADIUS - 2, 1.5)
