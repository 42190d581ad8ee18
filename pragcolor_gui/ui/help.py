"""The About box and the list of shortcuts."""

import html

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QStackedWidget,
    QTextBrowser,
    QWidget,
)

from pragcolor_gui import __version__
from pragcolor_gui.paths import RESOURCES
from pragcolor_gui.ui.action_table import CONTROL_KEYS, LOCAL_ACTIONS, MENUS, Action
from pragcolor_gui.ui.actions import keys_text
from pragcolor_gui.ui.kit.buttons import Choice, Tab
from pragcolor_gui.ui.kit.layout import STRETCH, Item, Text, column, row
from pragcolor_gui.ui.kit.theme import GAP, PAD, WIDE


def show_about(window: QWidget) -> None:
    logo = QLabel()
    logo.setPixmap(window.windowIcon().pixmap(QSize(64, 64), window.devicePixelRatioF()))
    name = column(
        STRETCH,
        Text("PragColor", "title", "text"),
        Text(f"Version {__version__}. Works offline, and sends nothing anywhere."),
        STRETCH,
        gap=2,
    )
    pages = {
        "Credits": _reader("Credits", _resource("credits.html")),
        "Licenses": _reader("Licenses", _resource("licenses.html")),
        "Apache 2.0": QPlainTextEdit(_resource("Apache-2.0.txt"), readOnly=True),
    }
    # Only the executable carries other people's libraries, and with them their licenses.
    if (bundled := RESOURCES / "THIRD_PARTY_LICENSES.txt").is_file():
        pages["Full texts"] = QPlainTextEdit(bundled.read_text(encoding="utf-8"), readOnly=True)
    stack = QStackedWidget()
    for page in pages.values():
        stack.addWidget(page)
    tabs = Choice("Pages", {title: title for title in pages}, Tab)
    tabs.chosen.connect(lambda title: stack.setCurrentWidget(pages[title]))
    tabs.show_choice("Credits")
    _show(window, "About PragColor", row(logo, name, STRETCH, gap=PAD), tabs, (stack, 1))


def show_shortcuts(window: QWidget) -> None:
    groups = {menu.label: menu.entries for menu in MENUS} | LOCAL_ACTIONS
    sections = {
        title: {
            each.label: keys_text(each)
            for each in entries
            if isinstance(each, Action) and each.keys
        }
        for title, entries in groups.items()
    } | {"In the controls": CONTROL_KEYS}
    rows = "".join(
        f"<tr><th align=left style='padding-top: {GAP}px'>{title.replace('&', '')}</th></tr>"
        + "".join(
            f"<tr><td>{html.escape(label.replace('&', ''))}</td><td align=right>{keys}</td></tr>"
            for label, keys in commands.items()
        )
        for title, commands in sections.items()
        if commands
    )
    table = f"<table width='100%' cellpadding=2>{rows}</table>"
    _show(window, "Keyboard Shortcuts", (_reader("Keyboard shortcuts", table), 1))


def _resource(name: str) -> str:
    return (RESOURCES / name).read_text(encoding="utf-8")


def _reader(name: str, markup: str) -> QWidget:
    reader = QTextBrowser()
    reader.setAccessibleName(name)
    reader.setFrameShape(QTextBrowser.Shape.NoFrame)
    reader.document().setDocumentMargin(PAD)
    reader.setHtml(markup)
    return reader


def _show(window: QWidget, title: str, *content: Item) -> None:
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    close = QPushButton("Close", default=True)
    close.clicked.connect(dialog.accept)
    dialog.setLayout(
        column(*content, row(STRETCH, close), gap=PAD, margins=(WIDE, WIDE, WIDE, PAD))
    )
    dialog.resize(580, 580)
    close.setFocus()
    dialog.open()
