"""A sample page in a palette's colors, before and after."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.contrast import AA, WHITE, composite, contrast_ratio, readable_on
from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.kit.layout import line_height
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    LEFT,
    RIGHT,
    faded,
    fill,
    from_qcolor,
    outline,
    paint_swatch,
    paint_text,
    painting,
    qcolor,
)
from pragcolor_gui.ui.kit.theme import CORNER, GAP, TIGHT, font, tone
from pragcolor_gui.ui.palettes.tiles import cells

# The page is laid out in these units, and scaled to the room that it has.
_WIDTH, _HEIGHT, _SHORT_HEIGHT, _MARGIN = 440, 300, 178, 18
_BARS = (0.55, 0.8, 0.45, 1.0, 0.68)


def page_colors(roles: Mapping[str, int], colors: Sequence[Color]) -> dict[str, QColor]:
    """Every color that the page needs. Those that no swatch plays are mixed from the others."""
    own = {role: colors[at] for role, at in roles.items()}
    page = composite(own.get("background", WHITE), WHITE)
    text = own.get("text", readable_on(page))
    primary = own.get("primary", text)

    def wash(color: Color, share: float) -> Color:
        return composite(color._replace(alpha=share), page)

    found = {
        "text": text,
        "muted text": wash(text, 0.7),
        "card": wash(text, 0.03),
        "border": wash(text, 0.14),
        "primary": primary,
        "secondary": wash(primary, 0.14),
        "link": primary if contrast_ratio(primary, page) >= AA else text,
        "chart 1": primary,
    } | own
    found["background"] = page
    for role in ("card", "primary", "secondary", "danger"):
        if role in found:
            under = composite(found[role], page)
            readable = (each for each in (text, page) if contrast_ratio(each, under) >= AA)
            found.setdefault(f"on {role}", next(readable, readable_on(under)))
    return {role: qcolor(color) for role, color in found.items()}


class Pages(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Sample page")
        self.pages: dict[str, dict[str, QColor]] = {}  # the colors of each, by its caption

    def show_pages(self, pages: dict[str, dict[str, QColor]]) -> None:
        self.pages = pages
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        parts = cells(self.rect(), len(self.pages), GAP) if self.pages else []
        with painting(self) as painter:
            for part, (caption, colors) in zip(parts, self.pages.items(), strict=True):
                area = QRectF(part)
                if caption:
                    line = QRectF(area.x(), 0, area.width(), line_height("caption"))
                    paint_text(painter, line, caption, tone("muted"), "caption")
                    area.setTop(line.bottom() + TIGHT / 2)
                _Page(painter, colors).paint(area)


class _Page:
    def __init__(self, painter: QPainter, colors: Mapping[str, QColor]) -> None:
        self._painter, self._colors = painter, colors

    def paint(self, area: QRectF) -> None:
        painter = self._painter
        paint_swatch(painter, area, from_qcolor(self._colors["background"]), CORNER)
        is_short = area.height() < 0.8 * _HEIGHT
        height: float = _SHORT_HEIGHT if is_short else _HEIGHT
        scale = min(area.width() / _WIDTH, area.height() / height, 1.6)
        width = min(area.width() / scale, 1.6 * _WIDTH) - 2 * _MARGIN
        height = min(area.height() / scale, 1.45 * height) - 2 * _MARGIN
        painter.save()
        painter.translate(area.center() - QPointF(width, height) * scale / 2)
        painter.scale(scale, scale)
        if is_short:
            self._hero(QRectF(0, 0, width * 0.6, 96))
            self._field(QRectF(0, height - 30, width * 0.55, 30), "you@example.com")
            self._chart(QRectF(width * 0.6, 0, width * 0.4, height))
        else:
            self._bar(QRectF(0, -4, width, 28))
            self._hero(QRectF(0, 36, width, 96))
            top, half = 144, width / 2 - 6
            self._chart(QRectF(0, top, half, height - top))
            self._form(QRectF(width - half, top, half, height - top))
        painter.restore()

    def _bar(self, area: QRectF) -> None:
        self._box(QRectF(0, area.y() + 3, 16, 16), "primary", 5)
        line = area.adjusted(0, 0, 0, -6)
        self._text(line.adjusted(24, 0, 0, 0), "Fieldnotes", "text", 13, bold=True)
        self._text(line, "Sign in", "link", 12, RIGHT, bold=True)
        self._text(line.adjusted(0, 0, -58, 0), "Work      Pricing", "muted text", 12, RIGHT)
        self._box(QRectF(0, area.bottom(), area.width(), 1), "border", 0)

    def _hero(self, area: QRectF) -> None:
        x, y, width = area.x(), area.y(), area.width()
        self._text(QRectF(x, y, width, 30), "Plan the next season", "text", 22, bold=True)
        self._text(
            QRectF(x, y + 31, width, 20), "Notes, tasks and numbers in one place.", "muted text", 12
        )
        for role, label, size in (
            ("primary", "Get started", 88),
            ("secondary", "Tour", 56),
            ("danger", "Delete", 64),
        ):
            if role in self._colors:
                button = QRectF(x, y + 62, size, 30)
                self._box(button, role, 7)
                self._text(button, label, f"on {role}", 12, CENTER, bold=True)
                x += size + 8

    def _card(self, area: QRectF, title: str) -> QRectF:
        """Returns the room inside it, below its title."""
        self._box(area, "card", 9)
        outline(self._painter, area, self._colors["border"], 9)
        inside = area.adjusted(12, 9, -12, -12)
        self._text(
            QRectF(inside.x(), inside.y(), inside.width(), 18), title, "on card", 12, bold=True
        )
        return inside.adjusted(0, 25, 0, 0)

    def _chart(self, area: QRectF) -> None:
        inside = self._card(area, "Harvest")
        series = [role for role in self._colors if role.startswith("chart")]
        pitch = (inside.width() + 6) / len(_BARS)
        for at, share in enumerate(_BARS):
            height = inside.height() * share
            bar = QRectF(inside.x() + at * pitch, inside.bottom() - height, pitch - 6, height)
            # With too few colors for the bars, the later ones repeat them more faintly.
            color = self._colors[series[at % len(series)]]
            fill(self._painter, bar, faded(color, color.alphaF() * 0.6 ** (at // len(series))), 4)

    def _form(self, area: QRectF) -> None:
        inside = self._card(area, "Stay in touch")
        self._field(QRectF(inside.x(), inside.y(), inside.width(), 30), "you@example.com")
        line = QRectF(inside.x(), inside.y() + 42, inside.width(), 18)
        switch = QRectF(line.right() - 32, line.y(), 32, 18)
        self._text(line, "Weekly summary", "on card", 12)
        self._box(switch, "primary", 9)
        self._box(switch.adjusted(16, 2, -2, -2), "on primary", 7)
        if inside.bottom() - line.bottom() > 38:
            button = QRectF(inside.x(), inside.bottom() - 30, inside.width(), 30)
            self._box(button, "secondary", 7)
            self._text(button, "Subscribe", "on secondary", 12, CENTER, bold=True)

    def _field(self, area: QRectF, hint: str) -> None:
        self._box(area, "background", 7)
        outline(self._painter, area, self._colors["border"], 7)
        self._text(area.adjusted(10, 0, -10, 0), hint, "muted text", 12)

    def _box(self, area: QRectF, role: str, radius: float) -> None:
        fill(self._painter, area, self._colors[role], radius)

    def _text(
        self,
        area: QRectF,
        text: str,
        role: str,
        size: int,
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
    ) -> None:
        sized = QFont(font("strong" if bold else "body"))
        sized.setPixelSize(size)
        sized.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # It is scaled.
        self._painter.setFont(sized)
        self._painter.setPen(self._colors[role])
        self._painter.drawText(area, align, text)
