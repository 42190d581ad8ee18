"""Light and dark themes, the spacing scale, type and icons."""

import json
from functools import cache
from string import Template
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QPainter,
    QPalette,
    QPixmap,
)
from PySide6.QtWidgets import QApplication

from pragcolor_gui.paths import RESOURCES

# The one spacing scale, in logical pixels.
TIGHT, GAP, PAD, WIDE = 4, 8, 16, 24
RADIUS, CORNER = 6, 10  # of a control, and of a large surface
ICON_SIZE = 16

_Role = QPalette.ColorRole
# Where each color of a theme goes in Qt's palette. It is read back from the first of its roles.
ROLES = {
    "canvas": (_Role.Window,),
    "panel": (_Role.AlternateBase,),
    "field": (_Role.Base, _Role.Button, _Role.ToolTipBase),
    "hover": (_Role.Midlight,),
    "line": (_Role.Mid,),
    "text": (
        _Role.WindowText,
        _Role.Text,
        _Role.ButtonText,
        _Role.ToolTipText,
        _Role.HighlightedText,
    ),
    "muted": (_Role.PlaceholderText,),
    "disabled": (_Role.Dark,),
    "focus": (_Role.Accent, _Role.Link),
    "selection": (_Role.Highlight,),
    "problem": (_Role.BrightText,),
}


@cache
def themes() -> dict[str, dict[str, str]]:
    return json.loads((RESOURCES / "themes.json").read_bytes())


def set_up_style(app: QApplication) -> None:
    """The desktop's own font. A bare X session names none, and Qt's stand-in is small and wide."""
    if app.font().family() == "Sans Serif":
        family = next(filter(QFontDatabase.hasFamily, ("Inter", "Noto Sans")), None)
        if family:
            app.setFont(QFont(family, 10))


def apply_theme(name: str) -> None:
    """`name` is "light", "dark" or "system"."""
    app = cast(QApplication, QApplication.instance())
    if name == "system":
        name = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    colors = themes()[name]
    template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    style_sheet = template.substitute(colors, icons=(RESOURCES / "icons").as_posix())
    if style_sheet == app.styleSheet():
        return
    palette = QPalette(QColor(colors["field"]), QColor(colors["canvas"]))
    for key, roles in ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(colors[key]))
    for role in ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colors["disabled"]))
    tone.cache_clear()
    app.setPalette(palette)
    app.setStyleSheet(style_sheet)


@cache
def tone(name: str) -> QColor:
    """A color of the present theme, by its name in ROLES. Ask each time you paint."""
    return QGuiApplication.palette().color(QPalette.ColorGroup.Active, ROLES[name][0])


@cache
def font(style: str = "body") -> QFont:
    """The type scale, relative to the system's font."""
    scale, bold = {
        "tag": (0.7, True),
        "caption": (0.9, False),
        "heading": (0.9, True),
        "body": (1.0, False),
        "strong": (1.0, True),
        "title": (1.5, True),
        "phrase": (1.7, False),
    }[style]
    result = QGuiApplication.font()
    result.setPointSizeF(result.pointSizeF() * scale)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


def icon(name: str) -> QIcon:
    """An icon of resources/icons for a stock control, in a gray that suits both themes."""
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))


def tinted_icon(name: str, color: QColor, pixel_ratio: float) -> QPixmap:
    return _tinted_icon(name, color.rgba(), pixel_ratio)


@cache
def _tinted_icon(name: str, rgba: int, pixel_ratio: float) -> QPixmap:
    pixmap = icon(name).pixmap(QSize(ICON_SIZE, ICON_SIZE), pixel_ratio)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor.fromRgba(rgba))
    return pixmap
