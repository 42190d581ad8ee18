"""English word forms, from LemmInflect's lexicon and wordfreq's word list."""

import re
from functools import cache

import lemminflect
import wordfreq

from pragcolor_gui.language.reading import PLAIN, VERY
from pragcolor_gui.language.vocabulary import normalize


def read_modifier(modifier: tuple[str, ...]) -> tuple[str, float]:
    """A triple's modifier as a word and a degree. ("more", "lighter") stands for "very light"."""
    form = normalize(modifier[-1])
    word = plain_form(form)
    return word, VERY if word != form and len(modifier) > 1 else PLAIN


def plain_form(form: str) -> str:
    """ "dusty" for "dustier". The survey's pairs also coin a few forms, such as "vivider"."""
    if not form.endswith("er"):
        return form
    lemmas = parts_of_speech(form)
    if "ADJ" in lemmas:
        return lemmas["ADJ"][0]
    if lemmas:
        return form
    if form.endswith("ier"):
        return form[:-3] + "y"
    return next((stem for stem in (form[:-2], form[:-1]) if "ADJ" in parts_of_speech(stem)), form)


def comparative_form(word: str, is_gradable: bool) -> str:
    """The word with -er, if the lexicon has that or the word is known to be gradable."""
    forms = lemminflect.getAllInflections(word, upos="ADJ").get("JJR", ())
    regular = re.sub("(?<=[^aiou])e?y$", "i", word).removesuffix("e") + "er"
    # Spelled by rule, because the lexicon has "blueer", and "better" is a word in its own right.
    spellings = [form for form in (regular, f"{word}{word[-1]}er") if form in forms]
    return spellings[0] if spellings else regular if is_gradable or f"{word}er" in forms else ""


@cache
def parts_of_speech(word: str) -> dict[str, tuple[str, ...]]:
    """The word's lemmas, by part of speech. Empty for names and for most function words."""
    return lemminflect.getAllLemmas(word)


def frequency(word: str) -> float:
    """On the Zipf scale: 3 is once in a million words, and "the" is over 7."""
    return wordfreq.zipf_frequency(word, "en")
