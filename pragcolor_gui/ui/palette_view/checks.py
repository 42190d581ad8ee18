"""The text pairs with their grades, and the colors that merge for some eyes."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pragcolor_gui.color.contrast import AA, grade
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.value import counted
from pragcolor_gui.state.library_preview import PalettePreview
from pragcolor_gui.ui.kit.layout import line_height, plain_tip
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RIGHT,
    fill,
    outline,
    paint_pair,
    paint_swatch,
    paint_text,
    qcolor,
)
from pragcolor_gui.ui.kit.theme import GAP, RADIUS, TIGHT, tone
from pragcolor_gui.ui.palettes.chips import Index, Role

_ROOT = QModelIndex()
_FEW_PAIRS, _MOST_CONFUSIONS = 12, 12


class Line(NamedTuple):
    title: str
    detail: str
    colors: tuple[Color, Color] | None = None  # None for a heading
    places: tuple[int, int] | None = None
    is_text: bool = False  # the first color on the second, and not beside it
    is_problem: bool = False


def lines(preview: PalettePreview) -> list[Line]:
    """A long list of pairs must not hide a warning below it."""
    pairs, vision = list(_pair_lines(preview)), list(_vision_lines(preview))
    return vision + pairs if len(pairs) > _FEW_PAIRS and preview.confusions else pairs + vision


def _pair_lines(preview: PalettePreview) -> Iterator[Line]:
    """Pairs that fail or were held back come first."""
    system, colors = preview.system, preview.colors
    held = {each.pair for each in preview.result.held} if preview.result else set()
    ratios = {pair: pair.ratio(colors) for pair in system.pairs if pair.mode == preview.mode}
    passing = sum(ratio >= AA for ratio in ratios.values())
    yield Line(
        "Text pairs", f"{passing} of {len(ratios)} pass AA" if ratios else "Add some in Pairs"
    )
    for pair in sorted(ratios, key=lambda pair: (pair not in held, ratios[pair] >= AA)):
        ratio, was = ratios[pair], pair.ratio(system.colors)
        remark = " · held back" if pair in held else f" · was {was:.2f}" if was != ratio else ""
        title = f"{system.short_label(pair.text)} on {system.short_label(pair.background)}"
        detail = f"{ratio:.2f} {grade(ratio)}{remark}"
        yield Line(
            title, detail, pair.colors(colors), (pair.text, pair.background), True, ratio < AA
        )


def _vision_lines(preview: PalettePreview) -> Iterator[Line]:
    system, colors, count = preview.system, preview.colors, len(preview.confusions)
    yield Line("Color vision", f"{counted(count, 'pair')} alike" if count else "No colors merge")
    for first, second, deficiency, _ in preview.confusions[:_MOST_CONFUSIONS]:
        title = f"{system.short_label(first)} and {system.short_label(second)}"
        both = colors[first], colors[second]
        yield Line(title, f"Alike with {deficiency.lower()}", both, (first, second), False, True)


class _Lines(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        line = self.lines[index.row()]
        if role == Role.ToolTipRole and line.colors:
            return plain_tip(f"{line.title[:400]}\n{line.detail}")
        return f"{line.title}: {line.detail}" if role == Role.AccessibleTextRole else None


class _Row(QStyledItemDelegate):
    def __init__(self, parent: QListView, model: _Lines) -> None:
        super().__init__(parent)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 2 * line_height("caption") + GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = (
            self._model.lines[index.row()],
            option.rect.adjusted(TIGHT, TIGHT, -TIGHT, -TIGHT),
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if line.colors and option.state & QStyle.StateFlag.State_MouseOver:
            fill(painter, option.rect, tone("hover"), RADIUS)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, option.rect, tone("focus"), RADIUS, 2)
        upper, lower = QRect(area), QRect(area)
        upper.setHeight(area.height() // 2)
        lower.setTop(upper.bottom() + 1)
        if line.colors is None:
            paint_text(painter, lower, line.title, tone("text"), "heading")
            paint_text(painter, lower, line.detail, tone("muted"), "caption", RIGHT)
        else:
            chip = QRect(area.topLeft(), QSize(area.height() + GAP, area.height()))
            if line.is_text:
                paint_swatch(painter, chip, line.colors[1])
                paint_text(painter, chip, "Aa", qcolor(line.colors[0]), "strong", CENTER)
            else:
                paint_pair(painter, chip, *line.colors)
            for part in (upper, lower):
                part.setLeft(chip.right() + GAP)
            paint_text(painter, upper, line.title[:200], tone("text"), "caption")
            paint_text(
                painter,
                lower,
                line.detail,
                tone("problem" if line.is_problem else "muted"),
                "caption",
            )
        painter.restore()


class Checks(QListView):
    chosen = Signal(int, int)  # the places of a line's two colors

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName("Contrast and color vision")
        self._model = _Lines(self)
        self.setModel(self._model)
        self.setItemDelegate(_Row(self, self._model))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)
        self.activated.connect(self._choose)

    @property
    def lines(self) -> list[Line]:
        return self._model.lines

    def show_lines(self, shown: list[Line]) -> None:
        if len(shown) == len(self.lines):  # which keeps the scroll position
            self._model.lines = shown
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.lines = shown
            self._model.endResetModel()

    def _choose(self, index: Index) -> None:
        if places := self.lines[index.row()].places:
            self.chosen.emit(*places)
