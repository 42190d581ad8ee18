"""Editing a phrase by word, leaving the rest of it as the user wrote it."""

import re

from pragcolor_gui.language.phrases import find_word
from pragcolor_gui.language.vocabulary import Vocabulary, Word, normalize
from pragcolor_gui.language.wording import comparative


def replace_last_word(phrase: str, word: Word, vocabulary: Vocabulary) -> str:
    """In the same form: "very dusty" becomes "very pale", and "a bit dustier", "a bit paler"."""
    # From the left, so that all of "more muted" or "art deco" is found.
    for start in re.finditer(r"\b\w", phrase):
        head, tail = phrase[: start.start()], normalize(phrase[start.start() :]).strip(" ,;.!")
        if step := find_word(tail.removeprefix("more "), vocabulary):
            return head + (word.text if tail == vocabulary[step.row].text else comparative(word))
    return comparative(word)


def add_words(phrase: str, words: str) -> str:
    return f"{phrase.strip().replace(' and ', ', ')} and {words}" if phrase.strip() else words
