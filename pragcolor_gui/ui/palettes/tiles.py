"""Large swatches with their names and values on them, alone or joined into a ramp."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from pragcolor_gui.color.contrast import WHITE, composite, contrast_ratio, readable_on
from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.kit.layout import first_fitting, line_height
from pragcolor_gui.ui.kit.painting import checkerboard, faded, ink, outline, paint_text, qcolor
from pragcolor_gui.ui.kit.theme import GAP, RADIUS, TIGHT, tone

_BEFORE_SHARE = 0.3


def cells(row: QRect, count: int, gap: int = 0) -> list[QRect]:
    """A row cut into equal parts, on whole pixels so that no seam shows."""
    edges = [row.x() + round(at * (row.width() + gap) / count) for at in range(count + 1)]
    return [
        QRect(edges[at], row.y(), edges[at + 1] - edges[at] - gap, row.height())
        for at in range(count)
    ]


def paint_run(
    painter: QPainter, parts: Sequence[QRect], colors: Sequence[Color], before: Sequence[Color] = ()
) -> None:
    """Colors that touch, in one rounded shape. What they were before is a band along the top."""
    whole, shape = parts[0].united(parts[-1]), QPainterPath()
    shape.addRoundedRect(QRectF(whole), RADIUS, RADIUS)
    painter.save()
    painter.setClipPath(shape)
    for at, (part, color) in enumerate(zip(parts, colors, strict=True)):
        band = round(part.height() * _BEFORE_SHARE) if before else 0
        if color.alpha < 1:
            painter.fillRect(part, checkerboard())
        painter.fillRect(part.adjusted(0, band, 0, 0), qcolor(color))
        if before:
            painter.fillRect(part.x(), part.y(), part.width(), band, qcolor(before[at]))
    painter.restore()
    outline(painter, whole, faded(tone("text"), 0.16), RADIUS)


def paint_labels(
    painter: QPainter,
    cell: QRect,
    color: Color,
    name: str,
    was: Color | None = None,
    is_step: bool = False,
) -> None:
    """At the foot of a swatch, in black or white. A ramp's step also shows their contrast."""
    line = cell.adjusted(GAP - 2, cell.height() - line_height("caption") - TIGHT, 0, -TIGHT)
    values = [f"{was.hex} → {color.hex}"] if was and was != color else []
    # Steps are narrow, so they go without "#".
    value = first_fitting(values, line.width(), "caption") or color.hex[is_step:]
    paint_text(painter, line, value, ink(color), "caption")
    line.translate(0, 1 - line.height())
    paint_text(painter, line, name, ink(color), "heading")
    if is_step and was is None:
        solid = composite(color, WHITE)
        ratio = int(contrast_ratio(readable_on(solid), solid) * 10) / 10
        line.moveTop(cell.top() + TIGHT)
        paint_text(painter, line, f"Aa {ratio:.1f}", ink(color), "caption")
