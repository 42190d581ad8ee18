"""The questions that every view asks in the same way."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from pragcolor_gui.errors import quoted


def confirm(parent: QWidget, text: str, deed: str) -> bool:
    """`deed` labels the button that goes ahead. Enter and Esc both cancel."""
    box = QMessageBox(QMessageBox.Icon.Warning, "PragColor", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    go_ahead = box.addButton(deed, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is go_ahead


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
    path = Path(name + filters.get(chosen, [suggested.suffix])[0])
    # The dialog asked only about the name without its extension.
    question = f"{quoted(path.name, 200)} already exists."
    return path if not path.exists() or confirm(parent, question, "Replace It") else None
