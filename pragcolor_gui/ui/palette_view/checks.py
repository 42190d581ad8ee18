"""The text pairs with their grades, and the colors that merge for some eyes."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from pragcolor_gui.color.contrast import AA, grade
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.value import counted
from pragcolor_gui.state.library_preview import PalettePreview
from pragcolor_gui.ui.kit.items import ROOT, Index, Role
from pragcolor_gui.ui.kit.layout import Text, column, heading, line_height, plain_tip, row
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

_MOST_CONFUSIONS = 12
_ONE_LINE = 32  # the characters that fit across the sidebar


class Line(NamedTuple):
    first: str
    second: str  # with the word that joins it to the first
    detail: str
    colors: tuple[Color, Color]
    place: int  # of the first color, in the palette
    is_text: bool  # the first color on the second, and not beside it
    is_problem: bool

    @property
    def title(self) -> str:
        return f"{self.first} {self.second}"


def pair_lines(preview: PalettePreview) -> tuple[str, list[Line]]:
    """A summary, and the pairs. Those that fail or were held back come first."""
    system, colors, lines = preview.system, preview.colors, []
    held = {each.pair for each in preview.result.held} if preview.result else set()
    ratios = {pair: pair.ratio(colors) for pair in system.pairs if pair.mode == preview.mode}
    for pair in sorted(ratios, key=lambda pair: (pair not in held, ratios[pair] >= AA)):
        ratio, was = ratios[pair], pair.ratio(system.colors)
        remark = " · held back" if pair in held else f" · was {was:.2f}" if was != ratio else ""
        names = system.short_label(pair.text), f"on {system.short_label(pair.background)}"
        detail = f"{ratio:.2f} {grade(ratio)}{remark}"
        lines.append(Line(*names, detail, pair.colors(colors), pair.text, True, ratio < AA))
    passing = sum(not line.is_problem for line in lines)
    return f"{passing} of {len(lines)} pass AA" if lines else "Choose some under Pairs", lines


def vision_lines(preview: PalettePreview) -> tuple[str, list[Line]]:
    system, colors, lines = preview.system, preview.colors, []
    for first, second, deficiency, _ in preview.confusions[:_MOST_CONFUSIONS]:
        names = system.short_label(first), f"and {system.short_label(second)}"
        detail, both = f"Alike with {deficiency.lower()}", (colors[first], colors[second])
        lines.append(Line(*names, detail, both, first, False, True))
    count = len(preview.confusions)
    return f"{counted(count, 'pair')} alike" if count else "No colors merge", lines


class _Lines(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []
        self.has_long_names = False  # and then each name has a line to itself

    @property
    def row_height(self) -> int:
        return (2 + self.has_long_names) * line_height("caption") + GAP

    def show(self, lines: list[Line]) -> None:
        has_long_names = any(len(line.title) > _ONE_LINE for line in lines)
        if (len(lines), has_long_names) == (len(self.lines), self.has_long_names):
            self.lines = lines  # A reset would lose the scroll position.
        else:
            self.beginResetModel()
            self.lines, self.has_long_names = lines, has_long_names
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        line = self.lines[index.row()]
        if role == Role.ToolTipRole:
            return plain_tip(f"{line.title[:400]}\n{line.detail}")
        return f"{line.title}: {line.detail}" if role == Role.AccessibleTextRole else None


class _Row(QStyledItemDelegate):
    def __init__(self, model: _Lines) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._model.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, height = self._model.lines[index.row()], line_height("caption")
        area = option.rect.adjusted(TIGHT, TIGHT, -TIGHT, -TIGHT)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_MouseOver:
            fill(painter, option.rect, tone("hover"), RADIUS)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, option.rect, tone("focus"), RADIUS, 2)
        chip = QRect(area.topLeft(), QSize(2 * height + GAP, area.height()))
        if line.is_text:
            paint_swatch(painter, chip, line.colors[1])
            paint_text(painter, chip, "Aa", qcolor(line.colors[0]), "strong", CENTER)
        else:
            paint_pair(painter, chip, *line.colors)
        area.setLeft(chip.right() + GAP)
        area.setHeight(height)
        for name in (line.first, line.second) if self._model.has_long_names else (line.title,):
            paint_text(painter, area, name[:200], tone("text"), "caption")
            area.translate(0, height)
        shade = tone("problem" if line.is_problem else "muted")
        paint_text(painter, area, line.detail, shade, "caption")
        painter.restore()


class Checks(QWidget):
    """A list under a heading, which stays in sight with its summary."""

    chosen = Signal(int)  # a place in the palette

    def __init__(self, title: str) -> None:
        super().__init__()
        self.summary = Text("", "caption", align=RIGHT)
        self._model = _Lines(self)
        self._list = view = QListView(uniformItemSizes=True)
        view.setAccessibleName(title)
        view.setModel(self._model)
        view.setItemDelegate(_Row(self._model))
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setStyleSheet("QListView { background: transparent; border: none; }")
        view.setSelectionMode(view.SelectionMode.NoSelection)
        view.setVerticalScrollMode(view.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        for used in (view.clicked, view.activated):
            used.connect(lambda index: self.chosen.emit(self.lines[index.row()].place))
        top = row(heading(title), (self.summary, 1), margins=(TIGHT, GAP, TIGHT, 0))
        self.setLayout(column(top, view, gap=TIGHT))

    @property
    def lines(self) -> list[Line]:
        return self._model.lines

    def show_lines(self, summary: str, lines: list[Line]) -> None:
        self.summary.set_text(summary)
        self._model.show(lines)
        self._list.setVisible(bool(lines))
        top = GAP + line_height("heading") + TIGHT
        self.setMaximumHeight(top + len(lines) * self._model.row_height)
        self._list.viewport().update()
