"""The whole palette at large: ramps as rows, and other colors as tiles."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import QCursor, QPainter, QPaintEvent, QRegion, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView

from pragcolor_gui.color.value import Color
from pragcolor_gui.systems.sections import Section, sections
from pragcolor_gui.ui.kit.items import Index
from pragcolor_gui.ui.kit.layout import line_height, text_size
from pragcolor_gui.ui.kit.painting import (
    RING,
    faded,
    fill,
    paint_ring,
    paint_text,
    painting,
)
from pragcolor_gui.ui.kit.theme import GAP, PAD, tone
from pragcolor_gui.ui.palettes.chips import ChipDelegate, paint_lock
from pragcolor_gui.ui.palettes.swatch_view import SwatchView
from pragcolor_gui.ui.palettes.tiles import cells, paint_labels, paint_run

_TILE_GAP = 6
_Move = QAbstractItemView.CursorAction


class _Row(NamedTuple):
    top: int
    places: range
    columns: int
    section: Section


def _title() -> int:
    """The height of a section's title."""
    return line_height("heading") + 2


def _titled(found: list[Section]) -> list[Section]:
    """A section with no title would seem to belong to the one above it."""
    return found[:1] + [each._replace(title=each.title or "Other colors") for each in found[1:]]


class Board(SwatchView, QAbstractItemView):
    """It shares the strip's model and selection. Only the rows in sight are ever painted."""

    def __init__(self, strip: SwatchView) -> None:
        QAbstractItemView.__init__(self)
        self.after: Sequence[Color] = ()  # while a phrase changes the colors
        self._scoped: set[int] | None = None
        self._sections: list[Section] | None = None
        self._rows: list[_Row] | None = None
        self._height = 0  # of a row
        self._awaited: int | None = None  # the place to scroll to, once the board is shown
        self.set_up(strip.chips)
        self.setSelectionModel(strip.selectionModel())
        self.setItemDelegate(ChipDelegate(self, self.chips))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, so that rows keep their width.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(2 * line_height())
        self.chips.changed.connect(self._forget_layout)

    def show_after(self, colors: Sequence[Color], scoped: Sequence[int] | None) -> None:
        """Colors outside a phrase's scope are shown faintly."""
        self.after, self._scoped = colors, None if scoped is None else set(scoped)
        self.viewport().update()

    def scroll_to_top(self, at: int) -> None:
        """Bring the row of a swatch to the top."""
        self._awaited = None if self.isVisible() else at
        if self.isVisible() and at < len(self.chips.swatches):
            self.verticalScrollBar().setValue(self.rows[self._row_of(at)].top - _title() - RING)

    @property
    def rows(self) -> list[_Row]:
        if self._rows is None:
            self._rows = self._lay_out()
            bottom = self._rows[-1].top + self._height + RING if self._rows else 0
            bar, height = self.verticalScrollBar(), self.viewport().height()
            bar.setPageStep(height)
            bar.setRange(0, max(bottom - height, 0))
            bar.setEnabled(bottom > height)
        return self._rows

    def chip(self, at: int) -> QRect:
        row = self.rows[self._row_of(at)]
        return self._cells(row)[at - row.places.start]

    def place_at(self, point: QPoint) -> int:
        if not self.rows:
            return 0
        row = self.rows[self._row_at(point.y())]
        return row.places.start + sum(cell.center().x() < point.x() for cell in self._cells(row))

    def scroll_toward(self, point: QPoint) -> None:
        bar, edge = self.verticalScrollBar(), self._height // 2
        bar.setValue(bar.value() + GAP * ((point.y() > self.height() - edge) - (point.y() < edge)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        hovered = self.indexAt(self.viewport().mapFromGlobal(QCursor.pos())).column()
        with painting(self.viewport()) as painter:
            for row in self.rows[self._row_at(0) : self._row_at(self.height()) + 2]:
                self._paint_row(painter, row, hovered if self.viewport().underMouse() else -1)
            if self.drop_place is not None:
                last = min(self.drop_place, len(self.chips.swatches) - 1)
                cell = self.chip(last)
                x = cell.left() - 2 if last == self.drop_place else cell.right() + 1
                fill(painter, QRect(x, cell.top(), 2, cell.height()), tone("focus"), 1)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._awaited is not None:
            self.scroll_to_top(self._awaited)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rows = None
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.HoverMove, QEvent.Type.HoverLeave):
            self.viewport().update()
        return super().viewportEvent(event)

    # What Qt asks of an item view.

    def visualRect(self, index: Index) -> QRect:
        is_there = self.isVisible() and 0 <= index.column() < len(self.chips.swatches)
        return self.chip(index.column()) if is_there else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        for row in self.rows[self._row_at(point.y()) :][:1]:
            for at, cell in zip(row.places, self._cells(row), strict=True):
                if cell.contains(point):
                    return self.chips.index(0, at)
        return QModelIndex()

    def scrollTo(self, index: Index, hint: object = None) -> None:
        if (cell := self.visualRect(index)).isValid():
            bar, title = self.verticalScrollBar(), line_height() + GAP
            below = max(cell.bottom() + RING + 1 - self.viewport().height(), 0)
            bar.setValue(bar.value() + min(below, cell.top() - title))

    def moveCursor(self, action: QAbstractItemView.CursorAction, modifiers: object) -> QModelIndex:
        if not self.rows:
            return QModelIndex()
        at, last = max(self.currentIndex().column(), 0), len(self.chips.swatches) - 1
        page = max(self.height() // self._height, 1)
        if down := {
            _Move.MoveUp: -1,
            _Move.MoveDown: 1,
            _Move.MovePageUp: -page,
            _Move.MovePageDown: page,
        }.get(action):
            row = self.rows[min(max(self._row_of(at) + down, 0), len(self.rows) - 1)]
            x = self.chip(at).center().x()
            at = min(
                row.places.start + sum(cell.right() < x for cell in self._cells(row)),
                row.places[-1],
            )
        at = {
            _Move.MoveLeft: at - 1,
            _Move.MoveRight: at + 1,
            _Move.MoveHome: 0,
            _Move.MoveEnd: last,
        }.get(action, at)
        return self.chips.index(0, min(max(at, 0), last))

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        """From one swatch to another in reading order, as text is selected."""
        ends = [self.indexAt(corner) for corner in (rect.topLeft(), rect.bottomRight())]
        ends = sorted((end for end in ends if end.isValid()), key=QModelIndex.column)
        self.selectionModel().select(
            QItemSelection(ends[0], ends[-1]) if ends else QItemSelection(), command
        )

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion(self.viewport().rect())

    def horizontalOffset(self) -> int:
        return 0

    def verticalOffset(self) -> int:
        return self.verticalScrollBar().value()

    def isIndexHidden(self, index: Index) -> bool:
        return False

    def _forget_layout(self) -> None:
        self._sections = self._rows = None
        self.after, self._scoped = (), None
        self.viewport().update()

    def _lay_out(self) -> list[_Row]:
        self._sections = self._sections or _titled(sections(self.chips.swatches))
        width, title = self.viewport().width() - 2 * RING, _title()
        columns = [self._columns(section, width) for section in self._sections]
        count = sum(
            -(-len(each.places) // n) for each, n in zip(self._sections, columns, strict=True)
        )
        # A small palette's swatches grow to fill the room.
        spare = (
            self.viewport().height()
            - 2 * RING
            - title * sum(bool(each.title) for each in self._sections)
        )
        self._height = max(spare // max(count, 1) - _TILE_GAP, round(3.8 * line_height("caption")))
        self._height = min(self._height, 14 * line_height())
        rows, top = [], RING
        for section, across in zip(self._sections, columns, strict=True):
            top += title if section.title else 0
            for start in range(0, len(section.places), across):
                rows.append(_Row(top, section.places[start : start + across], across, section))
                top += self._height + _TILE_GAP
        return rows

    def _columns(self, section: Section, width: int) -> int:
        """As many as leave room for whole names, spread evenly over their rows."""
        if section.stem is None:
            longest = max((self._name(at, section) for at in section.places), key=len)
            least = max(text_size(longest, "heading").width() + PAD + _TILE_GAP, 6 * line_height())
        else:
            least = 3 * line_height()
        most, count = max(width // least, 1), len(section.places)
        if section.stem is None and len(self._sections or ()) > 1:
            return min(most, max(width // (9 * line_height()), 1))  # so that sections line up
        return -(-count // -(-count // most))

    def _name(self, at: int, section: Section) -> str:
        swatch = self.chips.swatches[at]
        name = swatch.name.removeprefix(section.stem) if section.stem else swatch.short_name
        return ("≈ " if swatch.approximate else "") + name.removeprefix("--")[:200]

    def _row_of(self, at: int) -> int:
        return bisect_right(self.rows, at, key=lambda row: row.places.start) - 1

    def _row_at(self, y: int) -> int:
        return max(
            bisect_right(self.rows, y + self.verticalOffset(), key=lambda row: row.top) - 1, 0
        )

    def _cells(self, row: _Row) -> list[QRect]:
        area = QRect(
            RING, row.top - self.verticalOffset(), self.viewport().width() - 2 * RING, self._height
        )
        return cells(area, row.columns, _TILE_GAP * (row.section.stem is None))[: len(row.places)]

    def _paint_row(self, painter: QPainter, row: _Row, hovered: int) -> None:
        parts, is_ramp = self._cells(row), row.section.stem is not None
        swatches = self.chips.swatches[row.places.start : row.places.stop]
        own = [swatch.color for swatch in swatches]
        colors = list(self.after[row.places.start : row.places.stop]) or own
        before = own if self.after else []
        if row.section.title and row.places.start == row.section.places.start:
            line = QRect(RING, 0, self.viewport().width(), _title())
            line.moveBottom(parts[0].top() - 2)
            paint_text(painter, line, row.section.title[:200], tone("muted"), "heading")
        for run in [slice(None)] if is_ramp else [slice(n, n + 1) for n in range(len(parts))]:
            paint_run(painter, parts[run], colors[run], before[run])
        for at, part, swatch, color in zip(row.places, parts, swatches, colors, strict=True):
            name = self._name(at, row.section)
            paint_labels(painter, part, color, name, swatch.color if before else None, is_ramp)
            paint_lock(painter, part, swatch, at == hovered)
            if self._scoped is not None and at not in self._scoped:
                painter.fillRect(part, faded(tone("canvas"), 0.72))
        for at, part in zip(row.places, parts, strict=True):
            is_focused = self.hasFocus() and at == self.currentIndex().column()
            if is_focused or (
                self.hasFocus() and self.selectionModel().isSelected(self.chips.index(0, at))
            ):
                paint_ring(painter, part, is_focused)
