"""Editing a phrase by word, leaving the rest of it as the user wrote it."""

import re

from pragcolor_gui.language.vocabulary import Word
from pragcolor_gui.language.wording import comparative


def replace_word(phrase: str, old: Word, new: Word) -> str | None:
    """In the same form: "very dusty" becomes "very pale", and "a bit dustier", "a bit paler".

    None if the phrase does not have the word itself, as "too dark" does not have "light".
    """
    plain = re.escape(old.text).replace(r"\ ", r"[\s-]+").replace("gray", "gr[ae]y")
    comparatives = "|".join(filter(None, [rf"more\s+{plain}", re.escape(old.comparative)]))
    matches = list(re.finditer(rf"\b(?:({comparatives})|{plain})\b", phrase, re.IGNORECASE))
    if not matches:
        return None
    last = matches[-1]
    return (
        phrase[: last.start()] + (comparative(new) if last[1] else new.text) + phrase[last.end() :]
    )


def add_words(phrase: str, words: str) -> str:
    phrase = phrase.strip().rstrip(".!?,;")
    # An "and" may be part of a term ("black and white"), so the earlier ones stay.
    return f"{phrase}{',' if ' and ' in phrase else ' and'} {words}" if phrase else words
