"""The heart of the Color view: the reference and the result, edge to edge, over their blend."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QBrush, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.names import survey_names
from pragcolor_gui.color.spaces import oklab_to_srgb, srgb_to_oklab
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.controls.swatches import SwatchButton
from pragcolor_gui.ui.controls.transfer import ColorDrops, copy_color, show_color_menu
from pragcolor_gui.ui.kit.buttons import Button
from pragcolor_gui.ui.kit.layout import STRETCH, column, line_height, row, text_size
from pragcolor_gui.ui.kit.painting import (
    has_keyboard,
    ink,
    outline,
    paint_pair,
    paint_swatch,
    paint_text,
    painting,
    qcolor,
)
from pragcolor_gui.ui.kit.theme import CORNER, GAP, PAD, RADIUS, TIGHT

_BLEND_HEIGHT = 12
_STOPS = np.linspace(0, 1, 9)


class Half(SwatchButton):
    """The words on one half of the bar, which paints the color beneath."""

    def __init__(self, document: Document, title: str, *tools: QWidget) -> None:
        super().__init__(document)
        self._title = title
        self._name = ""
        self.is_blank = False
        self.setToolTip("Click to copy, or drag it out")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: copy_color(document, self.color))
        line = row(text_size(title, "heading").width(), STRETCH, *tools, gap=2)
        self.setLayout(column(line, STRETCH, margins=(PAD, GAP, GAP, GAP)))
        self.setMinimumWidth(self.layout().sizeHint().width())  # type: ignore[union-attr]

    def show_half(self, color: Color) -> None:
        if color != self.color or not self._name:
            name = f"near {survey_names().nearest_name(color)}"
            self._name = f"Beyond sRGB. Shown as {color.hex}" if color.is_wide else name
            self.show_color(color, f"{self._title} {format_css(color)}, {self._name}")

    def paint(self, painter: QPainter) -> None:
        color, inside = ink(self.color), self.rect().adjusted(PAD, PAD - TIGHT, -GAP, -GAP)
        if has_keyboard(self):
            outline(painter, self.rect().adjusted(TIGHT, TIGHT, -TIGHT, -TIGHT), color, RADIUS, 2)
        if self.is_blank:
            return
        line = QRect(inside.topLeft(), QSize(inside.width(), line_height()))
        paint_text(painter, line, self._title, color, "heading")
        line.moveBottom(inside.bottom())
        paint_text(painter, line, self._name, color)
        value = format_css(self.color)
        style = "title" if text_size(value, "title").width() <= line.width() else "strong"
        line = QRect(line.left(), line.top() - line_height(style), line.width(), line_height(style))
        paint_text(painter, line, value, color, style)


class Bar(QWidget):
    def __init__(self, document: Document, actions: Actions) -> None:
        super().__init__()
        self._document = document
        self.use_fallback = Button(
            "Use sRGB", self._use_fallback, tip="Replace your color with its sRGB fallback"
        )
        self.use_fallback.hide()
        self.reference = Half(document, "Your color", self.use_fallback)
        self.reference.setMinimumWidth(text_size("near dark yellowish green").width())
        ColorDrops(self.reference, document.set_reference)
        self.go_on = Button(
            "Continue", document.continue_from_result, "continue", "Make the result your next color"
        )
        self.buttons = [
            Button("Copy", lambda: self.result.click(), tip="Copy the result"),
            Button("", self._show_menu, "drop-down", "Copy in another notation"),
            self.go_on,
            Button("", partial(actions.run, "add_result"), "plus", "Add the result to the palette"),
        ]
        self.result: Half = Half(document, "Result", *self.buttons)
        below = _BLEND_HEIGHT + TIGHT
        self.setLayout(row((self.reference, 1), (self.result, 1), gap=0, margins=(0, 0, 0, below)))
        self.setMinimumHeight(line_height("title") + 2 * line_height() + PAD + GAP + below)

    def refresh(self) -> None:
        shown = self._document.shown
        reference, result = shown.state.reference, shown.result
        self.reference.show_half(reference)
        self.result.show_half(result)
        self.result.is_blank = not shown.candidates
        self.go_on.setEnabled(bool(shown.candidates))
        self.use_fallback.setVisible(reference.is_wide)
        self.use_fallback.ink = ink(reference)
        for button in self.buttons:
            button.ink = ink(result)
        self.update()

    def _use_fallback(self) -> None:
        fallback = self._document.state.reference.fallback.rounded()
        self._document.edit("Use sRGB", reference=fallback)

    def _show_menu(self) -> None:
        below = self.buttons[0].mapToGlobal(QPoint(0, self.buttons[0].height() + TIGHT))
        show_color_menu(self, self._document, self.result.color, below)

    def paintEvent(self, event: QPaintEvent) -> None:
        start, end = self.reference.color, self.result.color
        pair = self.reference.geometry().united(self.result.geometry())
        blend = QRect(0, self.height() - _BLEND_HEIGHT, self.width(), _BLEND_HEIGHT)
        gradient = QLinearGradient(0, 0, self.width(), 0)
        gradient.setStops(list(zip(_STOPS.tolist(), map(qcolor, _blend(start, end)), strict=True)))
        with painting(self) as painter:
            paint_pair(painter, pair, start, end, CORNER, self.result.x())
            paint_swatch(painter, blend, end, _BLEND_HEIGHT / 2, QBrush(gradient))


def _blend(start: Color, end: Color) -> list[Color]:
    """In OKLab, which does not go muddy in the middle."""
    first, last = srgb_to_oklab(to_array([start.fallback, end.fallback]))
    steps = oklab_to_srgb(first + _STOPS[:, None] * (last - first)).clip(0, 1)
    return [Color(red, green, blue, start.alpha) for red, green, blue in steps.tolist()]
