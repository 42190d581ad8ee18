"""Every color as text on every other. A click adds the pair to those that keep their contrast."""

from PySide6.QtCore import QAbstractTableModel, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from pragcolor_gui.color.contrast import AA_LARGE, WHITE, composite, contrast_ratio, grade
from pragcolor_gui.color.value import Color
from pragcolor_gui.state.library_preview import PalettePreview
from pragcolor_gui.systems import names
from pragcolor_gui.ui.kit.items import ROOT, Index, Role
from pragcolor_gui.ui.kit.keys import ENTER_KEYS
from pragcolor_gui.ui.kit.layout import line_height, plain_tip
from pragcolor_gui.ui.kit.painting import CENTER, RING, paint_ring, paint_swatch, paint_text, qcolor
from pragcolor_gui.ui.kit.theme import GAP, ICON_SIZE, TIGHT, font, tinted_icon, tone


class _Grid(QAbstractTableModel):
    """Rows are texts and columns are backgrounds, each a place in the palette."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.preview: PalettePreview | None = None
        self.texts: list[int] = []
        self.backgrounds: list[int] = []
        self.kept: set[tuple[int, int]] = set()

    def show(self, preview: PalettePreview) -> None:
        system, theme = preview.system, preview.system.themes[preview.mode]
        pairs = [pair for pair in system.pairs if pair.mode == preview.mode]
        self.kept = {(pair.text, pair.background) for pair in pairs}
        places = sorted(entry.at for entry in theme.entries)
        texts = [at for at in places if not names.is_surface(system.keys[at])] or places
        backgrounds = [at for at in places if not names.is_text(system.keys[at])] or places
        texts.sort(key=lambda at: not names.is_text(system.keys[at]))
        backgrounds.sort(key=lambda at: not names.is_surface(system.keys[at]))
        self.preview = preview
        if (texts, backgrounds) != (self.texts, self.backgrounds):
            self.beginResetModel()
            self.texts, self.backgrounds = texts, backgrounds
            self.endResetModel()

    def places(self, index: Index) -> tuple[int, int]:
        return self.texts[index.row()], self.backgrounds[index.column()]

    def colors(self, index: Index) -> tuple[Color, Color]:
        assert self.preview
        colors, theme = self.preview.colors, self.preview.system.themes[self.preview.mode]
        text, background = (colors[theme.source(at)] for at in self.places(index))
        page = self.preview.roles.get("background")
        return text, composite(
            background, WHITE if page is None else composite(colors[page], WHITE)
        )

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.texts)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.backgrounds)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if not self.preview or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        places = self.texts if orientation == Qt.Orientation.Vertical else self.backgrounds
        label = self.preview.system.short_label(places[section])[:200]
        return label if role == Role.DisplayRole else plain_tip(label)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not self.preview or role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        ratio = contrast_ratio(*self.colors(index))
        text, background = map(self.preview.system.label, self.places(index))
        state = (
            "Its grade is kept" if self.places(index) in self.kept else "Click to keep its grade"
        )
        facts = f"{text[:200]} on {background[:200]}: {ratio:.2f}, {grade(ratio)}\n{state}"
        return plain_tip(facts) if role == Role.ToolTipRole else facts


class _Cell(QStyledItemDelegate):
    def __init__(self, matrix: "Matrix") -> None:
        super().__init__(matrix)
        self._matrix = matrix

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, cell = self._matrix.grid, option.rect.adjusted(RING, RING, -RING, -RING)
        text, background = grid.colors(index)
        ratio, is_kept = contrast_ratio(text, background), grid.places(index) in grid.kept
        painter.save()
        if ratio >= AA_LARGE or is_kept:
            paint_swatch(painter, cell, background)
            label = cell.adjusted(0, 0, -GAP * is_kept, 0)
            paint_text(
                painter, label, f"{ratio:.2f} {grade(ratio)}", qcolor(text), "heading", CENTER
            )
        else:
            paint_text(painter, cell, f"{ratio:.2f}", tone("muted"), "caption", CENTER)
        if is_kept:
            mark = QRect(0, 0, ICON_SIZE - TIGHT, ICON_SIZE - TIGHT)
            mark.moveTopRight(cell.adjusted(0, 2, -2, 0).topRight())
            painter.drawPixmap(
                mark, tinted_icon("check", qcolor(text), self._matrix.devicePixelRatioF())
            )
        is_focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        if is_kept or is_focused:
            paint_ring(painter, cell, is_focused)
        painter.restore()


class Matrix(QTableView):
    pair_chosen = Signal(int, int)  # a text and a background

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName("Contrast of every pair")
        self.grid = _Grid(self)
        self.setModel(self.grid)
        self.setItemDelegate(_Cell(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(
            "QTableView, QHeaderView, QHeaderView::section, QTableCornerButton::section "
            "{ background: transparent; border: none; }"
        )
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        for header, size in ((self.horizontalHeader(), 6.5), (self.verticalHeader(), 2.3)):
            header.setFont(font("caption"))
            header.setDefaultSectionSize(round(size * line_height()))
            header.setSectionResizeMode(header.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.verticalHeader().setMaximumWidth(12 * line_height())
        self.clicked.connect(self._choose)

    def show_preview(self, preview: PalettePreview) -> None:
        self.grid.show(preview)
        for area in (self, self.horizontalHeader(), self.verticalHeader()):
            area.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _choose(self, index: Index) -> None:
        self.pair_chosen.emit(*self.grid.places(index))
