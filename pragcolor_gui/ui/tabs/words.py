"""What pointing at a word in Explore does, and clicking it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from pragcolor_gui.engine import Word
from pragcolor_gui.state.document import Document


def phrase_for(document: Document, word: Word) -> str:
    """The word alone, or with Shift held, added to the present phrase."""
    words = document.engine.phrase_for(word)
    if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier:
        return document.engine.add_words(document.state.phrase, words)
    return words


def preview_word(document: Document, word: Word | None) -> None:
    document.preview(None if word is None else phrase_for(document, word))


def apply_word(document: Document, word: Word) -> None:
    document.set_phrase(phrase_for(document, word))
