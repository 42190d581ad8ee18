"""Choosing among palettes made for a phrase."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.state.document import Document
from pragcolor_gui.systems.harmonies import HARMONIES
from pragcolor_gui.ui.kit.buttons import Pressable
from pragcolor_gui.ui.kit.keys import ENTER_KEYS
from pragcolor_gui.ui.kit.layout import column, labeled, line_height, paragraph, row
from pragcolor_gui.ui.kit.painting import RING, paint_ring
from pragcolor_gui.ui.kit.theme import PAD
from pragcolor_gui.ui.palettes.chips import paint_lock
from pragcolor_gui.ui.palettes.tiles import cells, paint_labels, paint_run

_EXAMPLE = "foggy harbor at dawn"
_ROWS, _MOST_COLORS = 6, 12
_JOB = "generate"


class GenerateDialog(QDialog):
    chosen = Signal(object)  # a Palette

    def __init__(self, parent: QWidget, document: Document, locked: Sequence[Color]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Generate a Palette")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._document = document
        self._locked = list(dict.fromkeys(locked))
        self._is_ready = self._is_waiting = False
        self.phrase = QLineEdit(_EXAMPLE, placeholderText="A scene, a mood or a style")
        self.count = QSpinBox(minimum=2, maximum=_MOST_COLORS, value=max(5, len(self._locked) + 2))
        self.count.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.harmony = QComboBox()
        self.harmony.addItem("None", "")
        for kind in HARMONIES:
            self.harmony.addItem(kind.title(), kind)
        hint = "To build around colors of your own, lock them first"
        self.keep = QCheckBox(
            f"Keep {counted(len(self._locked), 'locked color')}" if locked else hint
        )
        self.keep.setChecked(bool(locked))
        self.keep.setEnabled(bool(locked))
        self.message = paragraph(shade="problem")
        self.offers = [_Offer() for _ in range(_ROWS)]
        self.offers[0].setChecked(True)
        box = QDialogButtonBox()
        box.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        use = box.addButton("Use This Palette", QDialogButtonBox.ButtonRole.AcceptRole)
        fields = row(
            (labeled("Phrase", self.phrase), 1),
            labeled("Colors", self.count),
            labeled("Harmony", self.harmony),
        )
        offers = column(*self.offers, gap=0)
        self.setLayout(
            column(fields, self.keep, (offers, 1), self.message, box, margins=(PAD, PAD, PAD, PAD))
        )
        use.setDefault(True)

        for changed in (
            self.phrase.textChanged,
            self.count.valueChanged,
            self.keep.toggled,
            self.harmony.currentIndexChanged,
        ):
            changed.connect(self._update)
        box.accepted.connect(self._use)
        box.rejected.connect(self.reject)
        self.finished.connect(lambda: document.jobs.cancel(_JOB))
        self.phrase.setFocus()
        self.phrase.selectAll()
        self._update()

    def _update(self) -> None:
        engine, count = self._document.engine, self.count.value()
        phrase = f"{self.harmony.currentData()} {self.phrase.text()}".strip()
        keep = self._locked if self.keep.isChecked() else []

        def work(_progress: object) -> list[Palette] | str:
            try:
                return engine.generate(phrase, keep, count)
            except PragColorError as error:
                return str(error)

        self._is_ready = self._is_waiting = False
        self._document.jobs.latest(_JOB, work, self._show)

    def _show(self, found: list[Palette] | str) -> None:
        """The last palettes stay, dimmed, while a half-typed word cannot be read."""
        self._is_ready = True
        self.message.setText(found if isinstance(found, str) else "")
        for at, offer in enumerate(self.offers):
            offer.setEnabled(not isinstance(found, str) and at < len(found))
            if not isinstance(found, str):
                offer.palette_shown = found[at] if at < len(found) else None
            offer.update()
        if not any(offer.isChecked() and offer.palette_shown for offer in self.offers):
            self.offers[0].setChecked(True)
        if self._is_waiting:
            self._use()

    def _use(self) -> None:
        """Enter may come before the palettes for the last keystroke do."""
        self._is_waiting = not self._is_ready
        offer = next(offer for offer in self.offers if offer.isChecked())
        if self._is_ready and offer.isEnabled():
            self.chosen.emit(offer.palette_shown)
            self.accept()


class _Offer(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.palette_shown: Palette | None = None
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName("Palette on offer")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(40 * line_height(), 4 * line_height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.setChecked(True)
            event.ignore()  # on to the dialog's own button
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        if self.palette_shown:
            swatches = self.palette_shown.swatches
            area = self.rect().adjusted(RING, RING, -RING, -RING)
            parts = cells(area, len(swatches))
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            paint_run(painter, parts, [swatch.color for swatch in swatches])
            for part, swatch in zip(parts, swatches, strict=True):
                paint_labels(painter, part, swatch.color, swatch.name)
                paint_lock(painter, part, swatch, is_hovered=False)
            if self.isChecked():
                paint_ring(painter, area, self.hasFocus())
