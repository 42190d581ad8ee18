"""What a view shows until it has a subject."""

from PySide6.QtWidgets import QWidget

from pragcolor_gui.ui.kit.layout import STRETCH, Text, column, row
from pragcolor_gui.ui.kit.painting import CENTER
from pragcolor_gui.ui.kit.theme import GAP


def welcome(title: str, invitation: str, *buttons: QWidget) -> QWidget:
    page = QWidget()
    texts = Text(title, "title", "text", CENTER), Text(invitation, align=CENTER)
    page.setLayout(column(STRETCH, *texts, GAP, row(STRETCH, *buttons, STRETCH), STRETCH))
    return page
