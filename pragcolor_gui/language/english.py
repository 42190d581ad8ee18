"""Ordinary English: the words that may reach the text encoder, and that are nobody's typo."""

import re
from functools import cache

from pragcolor_gui.language.people import free_words, people_word
from pragcolor_gui.paths import MODELS

ENGLISH_FILE = "english.txt"

_NUMBER = re.compile(r"\d+(s|st|nd|rd|th|am|pm|mm|k|d)?|y2k")
# Endings with which anyone may coin a word: "oceany", "sunsetty", "lagoonish".
_COINAGE = re.compile(r"(.{4,}?)(ish|y|ier|iest|esque|like|core)")


@cache
def english_words() -> frozenset[str]:
    """Lowercase, without accents or apostrophes. None of them is a word for people."""
    return frozenset((MODELS / ENGLISH_FILE).read_text(encoding="utf-8").split())


def is_english(word: str) -> bool:
    """
    >>> is_english("café"), is_english("oceany"), is_english("purpel"), is_english("chaud")
    (True, True, False, False)
    """
    return not foreign_words(word)


def foreign_words(span: str) -> list[str]:
    """The words that bar `span` from the encoder: typos, other languages, and rare names."""
    return [word for word in free_words(span) if word.isalnum() and not _is_known(word)]


def _is_known(word: str) -> bool:
    words = english_words()
    if word in words or _NUMBER.fullmatch(word):
        return True
    if not (coinage := _COINAGE.fullmatch(word)) or people_word(word):
        return False
    stem = coinage[1]
    undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
    return not words.isdisjoint((stem, stem + "e", undoubled))
