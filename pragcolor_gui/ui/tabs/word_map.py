"""Words placed where they take the color, on two planes of OKLab."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.engine import Word
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.keys import PRESS_KEYS, arrow
from pragcolor_gui.ui.kit.layout import line_height, row, text_size
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RING,
    fill,
    has_keyboard,
    ink,
    outline,
    paint_ring,
    paint_swatch,
    paint_text,
    painting,
    qcolor,
)
from pragcolor_gui.ui.kit.theme import GAP, RADIUS, TIGHT, tone
from pragcolor_gui.ui.tabs.words import apply_word, preview_word

_MOST_WORDS = 120
_MOST_LABELS = 36
_REACH = 20  # how near the pointer has to come to a dot
_MAGNIFIED = 0.025  # the distance in OKLab within which the scale is about even


class Axes(NamedTuple):
    ends: tuple[str, str, str, str]  # left, right, bottom, top
    place: Callable[[Floats], Floats]  # from OKLab to x and y


_PLANES = (
    Axes(
        ("duller", "more vivid", "darker", "lighter"),
        lambda lab: np.column_stack([np.hypot(lab[:, 1], lab[:, 2]), lab[:, 0]]),
    ),
    Axes(("greener", "redder", "bluer", "yellower"), lambda lab: lab[:, 1:]),
)


class WordMap(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.words: list[Word] = []
        self.colors: list[Color] = []  # each word's result
        self.landings: Floats = np.zeros((1, 3))  # their OKLab, and lastly the reference's
        self.plots = [Plot(self, axes) for axes in _PLANES]
        self.setLayout(row(*self.plots, margins=(RING, RING, RING, RING)))
        document.changed.connect(self._refresh)

    def show_words(self, words: list[Word]) -> None:
        self.words = words[:_MOST_WORDS]
        for plot in self.plots:
            plot.current = None
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            document = self.document
            phrases = list(map(document.engine.phrase_for, self.words))
            results = document.results(phrases)
            self.colors = [results.get(each, document.state.reference) for each in phrases]
            self.landings = srgb_to_oklab(to_array([*self.colors, document.state.reference]))
            self.update()


class Plot(QWidget):
    """Every word is a dot. The commonest get a label, as far as there is room."""

    def __init__(self, word_map: WordMap, axes: Axes) -> None:
        super().__init__(accessibleName="Map of words: {} to {}, {} to {}".format(*axes.ends))
        self._map = word_map
        self._document = word_map.document
        self._axes = axes
        self._labels: dict[int, QRect] = {}  # as last painted
        self.current: int | None = None  # an index into the map's words
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def points(self) -> Floats:
        """Where each word lies in this widget, and lastly the reference."""
        places = self._axes.place(self._map.landings) * [1, -1]
        # Most words stay near the reference, so the middle is magnified to give them room.
        places = np.arcsinh((places - places[-1]) / _MAGNIFIED)
        low, high = places.min(axis=0), places.max(axis=0)
        centered = (places - (low + high) / 2) / np.maximum(high - low, 1)
        size = np.array([self.width(), self.height()])
        margins = [text_size("terracotta").width() / 2 + GAP, line_height("caption")]
        return size / 2 + centered * np.maximum(size - 2 * np.array(margins), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._map.words:
            return
        *points, origin = (QPoint(x, y) for x, y in self.points().astype(int).tolist())
        colors = [qcolor(color) for color in self._map.colors]
        with painting(self) as painter:
            mark = QRect(origin - QPoint(6, 6), origin + QPoint(6, 6))
            ends = self._place_ends(mark)
            self._place_labels(points, [mark, *ends.values()])
            fill(painter, self.rect(), tone("panel"), RADIUS)
            painter.fillRect(0, origin.y(), self.width(), 1, tone("line"))
            painter.fillRect(origin.x(), 0, 1, self.height(), tone("line"))
            for at, point in enumerate(points):
                if at not in self._labels:
                    painter.setBrush(colors[at])
                    painter.drawEllipse(point, 3, 3)
            for name, rect in ends.items():
                paint_text(painter, rect, name, tone("muted"), "caption")
            for at, label in self._labels.items():
                self._paint_label(painter, at, label)
            fill(painter, mark, qcolor(self._document.state.reference), 6.5)
            paint_ring(painter, mark, False, 6.5)
            if self.current is not None:
                label = self._label(self.current, points[self.current])
                self._paint_label(painter, self.current, label)
                paint_ring(painter, label, has_keyboard(self), TIGHT)
            if has_keyboard(self):
                outline(painter, self.rect(), tone("focus"), RADIUS, 2)

    def _place_ends(self, mark: QRect) -> dict[str, QRect]:
        """The axes' names. One is left out if the reference lies there, as black does."""
        left, right, bottom, top = self._axes.ends
        line, origin = line_height("caption"), mark.center()
        across, along = max(origin.y() - line - 1, 0), origin.x() + TIGHT + 1
        along = min(along, self.width() - GAP - text_size(top, "caption").width())
        corners = {
            left: QPoint(GAP, across),
            right: QPoint(self.width() - GAP - text_size(right, "caption").width(), across),
            bottom: QPoint(along, self.height() - line - TIGHT),
            top: QPoint(along, TIGHT),
        }
        ends = {name: QRect(corner, text_size(name, "caption")) for name, corner in corners.items()}
        return {name: rect for name, rect in ends.items() if not rect.intersects(mark)}

    def _place_labels(self, points: list[QPoint], obstacles: list[QRect]) -> None:
        self._labels, taken = {}, QRegion()
        for obstacle in obstacles:
            taken += obstacle.adjusted(-2, -2, 2, 2)
        for at, point in enumerate(points):
            if not taken.intersects(label := self._label(at, point)):
                self._labels[at] = label
                taken += label.adjusted(-2, -2, 2, 2)
                if len(self._labels) == _MOST_LABELS:
                    break

    def _word(self, at: int) -> str:
        return self._map.words[at].text

    def _label(self, at: int, point: QPoint) -> QRect:
        size = text_size(self._word(at), "caption")
        width, height = size.width() + GAP, size.height() + TIGHT
        return QRect(point.x() - width // 2, point.y() - height // 2, width, height)

    def _paint_label(self, painter: QPainter, at: int, label: QRect) -> None:
        color = self._map.colors[at]
        paint_swatch(painter, label, color, TIGHT)
        paint_text(painter, label, self._word(at), ink(color), "caption", CENTER)

    def _point_at(self, at: int | None) -> None:
        self.current = at
        self.setAccessibleDescription("" if at is None else self._word(at))
        preview_word(self._document, None if at is None else self._map.words[at])
        self.update()

    def _word_near(self, position: QPoint) -> int | None:
        for at, label in self._labels.items():
            if label.contains(position) and at < len(self._map.words):
                return at
        distances = np.linalg.norm(self.points()[:-1] - [position.x(), position.y()], axis=1)
        return int(distances.argmin()) if distances.min() <= _REACH else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._word_near(event.position().toPoint()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self._word_near(event.position().toPoint())
        if at is not None and event.button() == Qt.MouseButton.LeftButton:
            apply_word(self._document, self._map.words[at])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, up = arrow(event)
        if across or up:
            points = self.points()
            offsets = points[:-1] - points[-1 if self.current is None else self.current]
            ahead, aside = offsets @ [across, -up], np.abs(offsets @ [up, across])
            if (ahead > 0).any():
                self._point_at(int(np.where(ahead > 0, ahead + 2 * aside, np.inf).argmin()))
        elif self.current is not None and event.key() in PRESS_KEYS:
            apply_word(self._document, self._map.words[self.current])
        else:
            super().keyPressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)
