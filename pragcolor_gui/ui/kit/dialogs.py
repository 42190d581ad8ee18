"""The questions that every view asks in the same way."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from pragcolor_gui.errors import quoted

CANCEL = "Cancel"

_Role = QMessageBox.ButtonRole


def ask(parent: QWidget, text: str, *deeds: str) -> str:
    """The deed that the user chose, or nothing for Cancel. Enter chooses the first."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "PragColor", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [
        box.addButton(deed, _Role.RejectRole if deed == CANCEL else _Role.AcceptRole)
        for deed in dict.fromkeys([*deeds, CANCEL])
    ]
    box.setDefaultButton(buttons[0])
    box.exec()
    box.deleteLater()
    clicked = box.clickedButton()
    return clicked.text() if clicked and clicked.text() != CANCEL else ""


def confirm(parent: QWidget, text: str, deed: str) -> bool:
    """For a deed that loses something, so Enter cancels."""
    return bool(ask(parent, text, CANCEL, deed))


def ask_save_path(
    parent: QWidget, title: str, suggested: Path, kinds: Mapping[str, Sequence[str]]
) -> Path | None:
    """`kinds` gives each format's extensions. A name without one of them gets the chosen kind's."""
    filters = {
        f"{name} ({' '.join(f'*{each}' for each in suffixes)})": suffixes
        for name, suffixes in kinds.items()
    }
    first = next((text for text in filters if suggested.suffix in filters[text]), "")
    name, chosen = QFileDialog.getSaveFileName(
        parent, title, str(suggested), ";;".join(filters), first
    )
    if not name:
        return None
    if any(Path(name).suffix.lower() in suffixes for suffixes in kinds.values()):
        return Path(name)
    return with_extension(parent, name, filters.get(chosen, [suggested.suffix])[0])


def with_extension(parent: QWidget, name: str, extension: str) -> Path | None:
    """None if that is a file to keep: the dialog asked only about the name without it."""
    path = Path(name + extension)
    question = f"{quoted(path.name, 200)} already exists."
    return path if not path.exists() or confirm(parent, question, "Replace It") else None
