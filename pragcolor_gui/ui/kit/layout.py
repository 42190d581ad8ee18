"""Rows, columns and labels, so that a widget's layout reads as it looks."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QLayout, QSizePolicy, QWidget

from pragcolor_gui.ui.kit.painting import LEFT, paint_text, painting
from pragcolor_gui.ui.kit.theme import GAP, ROLES, TIGHT, font, tone

# A widget or layout, alone or with its share of the spare room; a gap in pixels; or STRETCH.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
STRETCH = None


def row(*items: Item, gap: int = GAP, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def column(*items: Item, gap: int = GAP, margins: tuple[int, ...] = (0, 0, 0, 0)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: int, margins: tuple[int, ...]
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for item in items:
        content, share = item if isinstance(item, tuple) else (item, 0)
        if content is STRETCH:
            box.addStretch(1)
        elif isinstance(content, int):
            box.addSpacing(content)
        elif isinstance(content, QLayout):
            box.addLayout(content, share)
        else:
            box.addWidget(content, share)
    return box


@lru_cache(maxsize=2048)
def text_size(text: str, style: str = "body") -> QSize:
    metrics = QFontMetrics(font(style))
    return QSize(metrics.horizontalAdvance(text) + 2, metrics.height())


def first_fitting(texts: Iterable[str], width: int, style: str) -> str:
    """The first of several wordings that there is room for, or else nothing."""
    return next((text for text in texts if text_size(text, style).width() <= width), "")


@cache
def line_height(style: str = "body") -> int:
    return text_size("", style).height()


def plain_tip(text: str) -> str:
    """A tooltip that shows text as it is. Qt would read "<b>x" as markup."""
    return f"<p style='white-space: pre'>{escape(text)}</p>"


def rule(vertical: bool = False) -> QWidget:
    """A hairline between two areas."""
    line = _Rule()
    line.setFixedWidth(1) if vertical else line.setFixedHeight(1)
    return line


class _Rule(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), tone("line"))


class Panel(QWidget):
    """An area that stands a shade apart from the canvas."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # No canvas is painted beneath.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), tone("panel"))


class Text(QWidget):
    """A line of plain text. It keeps the width of its first text, so it can change in a drag."""

    def __init__(
        self,
        text: str = "",
        style: str = "body",
        shade: str = "muted",
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__(accessibleName=text)
        self._style, self._shade, self._align = style, shade, align
        self._size = text_size(text, style)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return self.accessibleName()

    def set_text(self, text: str) -> None:
        if text != self.text():
            self.setAccessibleName(text)
            self.update()

    def sizeHint(self) -> QSize:
        return self._size.grownBy(self.contentsMargins())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            shade = tone(self._shade)
            paint_text(painter, self.contentsRect(), self.text(), shade, self._style, self._align)


def heading(text: str) -> Text:
    return Text(text, "heading", "text")


def labeled(title: str, field: QWidget) -> QLayout:
    field.setAccessibleName(title)
    return column(heading(title), field, gap=TIGHT)


def paragraph(text: str = "", shade: str = "muted") -> QLabel:
    """Plain text that wraps."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setText(text)
    label.setForegroundRole(ROLES[shade][0])
    return label
