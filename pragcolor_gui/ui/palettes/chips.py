"""The swatches of the strip: what Qt's item view is told about them, and how they are painted."""

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.palettes.value import MAX_NAME_LENGTH, Swatch
from pragcolor_gui.ui.kit.items import ROOT, Index, Role
from pragcolor_gui.ui.kit.layout import line_height, plain_tip
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RING,
    faded,
    ink,
    paint_ring,
    paint_swatch,
    paint_text,
    paint_wide_mark,
)
from pragcolor_gui.ui.kit.theme import ICON_SIZE, TIGHT, font, tinted_icon, tone

_FLAGS = (
    Qt.ItemFlag.ItemIsEnabled
    | Qt.ItemFlag.ItemIsSelectable
    | Qt.ItemFlag.ItemIsEditable
    | Qt.ItemFlag.ItemIsDragEnabled
)


class ChipModel(QAbstractTableModel):
    """One row, a column for each swatch. A table, unlike a list, never visits every item."""

    renamed = Signal(int, str)
    changing = Signal()
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.swatches: tuple[Swatch, ...] = ()

    def show(self, swatches: tuple[Swatch, ...]) -> None:
        """Columns come and go at the end, which keeps the scroll position and the selection."""
        if swatches is self.swatches:
            return
        self.changing.emit()
        old, new = len(self.swatches), len(swatches)
        if new > old:
            self.beginInsertColumns(ROOT, old, new - 1)
        elif new < old:
            self.beginRemoveColumns(ROOT, new, old - 1)
        self.swatches = swatches
        if new > old:
            self.endInsertColumns()
        elif new < old:
            self.endRemoveColumns()
        self.changed.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.swatches)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role == Role.EditRole:
            return self.swatches[index.column()].name
        if role == Role.AccessibleTextRole:
            return ", ".join(self._facts(index.column()))
        if role == Role.ToolTipRole:
            return plain_tip("\n".join(fact[:200] for fact in self._facts(index.column())))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self.renamed.emit(index.column(), value)
        return True

    def _facts(self, at: int) -> list[str]:
        color, name, group, approximate, locked, recipe, mode, alias = self.swatches[at]
        facts = [
            name,
            format_css(color),
            alias and f"Follows {alias}",
            group and f"In {group}",
            mode and f"In {mode} mode",
            recipe and f"{recipe.reference.hex} made “{recipe.phrase}”",
            recipe and f"Strength {recipe.strength:.2g}, λ {recipe.lam:.2g}",
            approximate and "Approximate: converted without a color profile",
            locked and "Locked",
        ]
        return [fact for fact in facts if fact]


def chip_rect(cell: QRect) -> QRect:
    """Where the color goes in a cell, leaving room for a ring around it and a caption below."""
    return cell.adjusted(RING, RING, -RING, -RING - line_height("caption"))


def lock_rect(chip: QRect) -> QRect:
    side = ICON_SIZE + TIGHT
    return QRect(chip.right() - side, chip.top() + 1, side, side)


def paint_lock(painter: QPainter, chip: QRect, swatch: Swatch, is_hovered: bool) -> None:
    """A padlock if it is locked, and a faint one to click under the mouse. Else its P3 tag."""
    if swatch.locked or is_hovered:
        color = ink(swatch.color) if swatch.locked else faded(ink(swatch.color), 0.4)
        padlock = tinted_icon("lock", color, painter.device().devicePixelRatioF())
        painter.drawPixmap(lock_rect(chip).translated(2, 2).topLeft(), padlock)
    else:
        paint_wide_mark(painter, chip, swatch.color)


def _caption(swatch: Swatch, width: int) -> str:
    """Shortened in the middle, since names in a palette tend to differ at the end."""
    name = swatch.short_name.removeprefix("--") or swatch.color.hex
    text = f"≈ {name}" if swatch.approximate else name
    return QFontMetrics(font("caption")).elidedText(text, Qt.TextElideMode.ElideMiddle, width)


class ChipDelegate(QStyledItemDelegate):
    def __init__(self, view: QWidget, model: ChipModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        at, cell, state = index.column(), option.rect, option.state
        swatch = self._model.swatches[at]
        chip = chip_rect(cell)
        painter.save()
        paint_swatch(painter, chip, swatch.color)
        selected = bool(state & QStyle.StateFlag.State_Selected)
        focused = bool(state & QStyle.StateFlag.State_HasFocus)
        if selected or focused:
            paint_ring(painter, chip, focused)
        paint_lock(painter, chip, swatch, bool(state & QStyle.StateFlag.State_MouseOver))
        below = QRect(chip.left(), chip.bottom() + RING + 1, chip.width(), 0)
        below.setBottom(cell.bottom())
        color = tone("text" if selected else "muted")
        paint_text(painter, below, _caption(swatch, chip.width()), color, "caption", CENTER)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, placeholderText="Name", maxLength=MAX_NAME_LENGTH)
        editor.setAccessibleName("Swatch name")
        return editor

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        """Over the caption, and wide enough to type in."""
        area = QRect(0, 0, 2 * option.rect.width(), editor.sizeHint().height())
        area.moveBottomLeft(option.rect.bottomLeft())
        area.moveRight(min(area.right(), self._view.width() - 1))
        editor.setGeometry(area)
