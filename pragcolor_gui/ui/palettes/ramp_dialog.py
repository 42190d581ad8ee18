"""Making a ramp from one color, along two words."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Swatch, clean_name
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.layout import heading, paragraph
from pragcolor_gui.ui.kit.painting import CENTER, ink, paint_swatch, paint_text, painting, qcolor
from pragcolor_gui.ui.kit.theme import GAP, ICON_SIZE, PAD, TIGHT


class RampDialog(QDialog):
    """`swatches` is the ramp as it stands. `colors` are those it can start from, by title."""

    def __init__(self, parent: QWidget, document: Document, colors: dict[str, Color]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a Ramp")
        self.swatches: list[Swatch] = []
        self._document = document
        self._colors = list(colors.values())
        self.first, self.last = QLineEdit("lighter"), QLineEdit("darker")
        self.color = QComboBox()
        for title, color in colors.items():
            square = QPixmap(ICON_SIZE, ICON_SIZE)
            square.fill(qcolor(color))
            self.color.addItem(QIcon(square), f"{title} {color.hex}")
        self.steps = QSpinBox(minimum=3, maximum=21, value=9)
        self.steps.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.message = paragraph(shade="problem")
        self._preview = _Preview()
        buttons = QDialogButtonBox()
        buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        self._add = buttons.addButton("Add to Palette", QDialogButtonBox.ButtonRole.AcceptRole)
        self._add.setDefault(True)

        grid = QGridLayout(self)
        grid.setContentsMargins(PAD, PAD, PAD, PAD)
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(TIGHT)
        fields = {"From": self.first, "Through": self.color, "To": self.last, "Steps": self.steps}
        for column, (title, field) in enumerate(fields.items()):
            field.setAccessibleName(title)
            grid.addWidget(heading(title), 0, column)
            grid.addWidget(field, 1, column)
        for row, widget in enumerate((self._preview, self.message, buttons), 2):
            grid.addWidget(widget, row, 0, 1, len(fields))

        for edited in (self.first.textChanged, self.last.textChanged, self.steps.valueChanged):
            edited.connect(self._update)
        self.color.currentIndexChanged.connect(self._update)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._update()

    def _update(self) -> None:
        try:
            self.swatches = self._ramp()
            self.message.clear()
        except PragColorError as error:
            self.swatches = []
            self.message.setText(str(error))
        self._add.setEnabled(bool(self.swatches))
        self._preview.show_swatches(self.swatches)

    def _ramp(self) -> list[Swatch]:
        """Named as design systems name theirs: "fern 100" to "fern 900"."""
        start, lam = self._colors[self.color.currentIndex()], self._document.state.sliders.lam
        words = clean_name(self.first.text()), clean_name(self.last.text())
        return list(
            self._document.engine.word_ramp(start, *words, self.steps.value(), lam=lam).swatches
        )


class _Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(600, 96)
        self._swatches: list[Swatch] = []

    def show_swatches(self, swatches: list[Swatch]) -> None:
        self._swatches = swatches
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = (self.width() + TIGHT) / max(len(self._swatches), 1)
        with painting(self) as painter:
            for at, swatch in enumerate(self._swatches):
                chip = QRectF(round(at * pitch), GAP, round(pitch) - TIGHT, self.height() - GAP)
                paint_swatch(painter, chip, swatch.color)
                if swatch.recipe is None:  # the color that the ramp is made from
                    paint_text(painter, chip, "•", ink(swatch.color), "title", CENTER)
