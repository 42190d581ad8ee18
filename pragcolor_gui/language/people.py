"""No word for a group of people, and no slur, is ever given a color.

This is the first of two guards. The second is `english`: a word that is not on its list never
reaches the text encoder, and that covers the rare names and odd spellings that no blocklist has.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import people_words as lists

# These may choose which colors a phrase changes. They never say what the colors change to.
SKIN_SCOPES = frozenset({
    "skin", "skins", "skin tone", "skin tones", "skintone", "skintones", "skin color",
    "skin colors", "complexion", "complexions", "face", "faces", "people", "person",
})  # fmt: skip

_REFUSED = lists.PEOPLE | lists.ONE_SKIN
_PREFIXES = ("non", "un", "anti", "pro", "half", "pan", "neo", "ultra")
_SUFFIXES = (
    "s", "es", "ish", "er", "est", "y", "ey", "ie", "ier", "iest", "ed", "ly", "ness", "ism", "ize",
    "ized", "ise", "ised", "ify", "ified", "esque", "like", "looking", "style", "man", "men",
    "woman", "women",
)  # fmt: skip
_LINKS = frozenset({
    "and", "or", "but", "for", "with", "without", "except", "on", "in", "of", "to", "the", "a",
    "an", "not", "than", "so", "make", "keep", "leave",
})  # fmt: skip

_WHOSE_SKIN = re.compile(r"(.+ )?(skin|complexion) (tone |color )?of (an? |the )?(?!(an?|the)$)\w+")

_CRUDE = re.compile(
    r"""
    \w*(shit|fuck|piss|puke|vomit|poop|barf|booger|bitch|slut|whore|porn|nigg|diarrh|fetish)\w*
    | snot(ty)? | bile | poo | pee | turds? | crap(py)? | farts? | ass | arse | butts? | anal | anus
    | pus | mucus | phlegm | feces | fecal | urine | dung | excrement | sperm | semen | scum(my)?
    | cock | dick | penis | vagina | pussy | cunt | tits? | boobs? | booby | nipples? | horny
    | sex | sexual | erotic | orgasm | kinky | bastard | damn(ed)? | hooker | pimp | rape
    | colored | skin
    """,
    re.VERBOSE,
)


def refuse_people(phrase: str) -> None:
    """Raise if a whole phrase, as it was typed, speaks of a group of people."""
    if word := people_word(phrase):
        raise _refusal(word)


def refuse_as_meaning(span: str) -> None:
    """Raise if colors must not be moved toward `span`, which may still be a good scope."""
    if span in SKIN_SCOPES:
        raise _refusal(span)
    if word := people_word(span) or _skin_or_persons(free_words(span)):
        raise _refusal(word)


def people_word(text: str) -> str | None:
    """The first words of `text` that name a group of people, or one skin color as everyone's.

    >>> people_word("a bit more Asian-looking"), people_word("more Prussian blue")
    ('asian', None)
    """
    words = free_words(text)
    for at, word in enumerate(words):
        if _is_refused(word):
            return word
        if at and (found := _refused_ending(words[max(at - 4, 0) : at + 1])):
            return found
    return None


def is_crude(text: str) -> bool:
    """Whether `text` must never be offered, or shown as a color's name."""
    words = free_words(text)
    return bool(any(map(_CRUDE.fullmatch, words)) or people_word(text) or _skin_or_persons(words))


def resembles_people_word(typo: str, suggestions: Sequence[str]) -> bool:
    """Whether a people word is a likelier reading of `typo` than any of the suggested spellings."""
    from rapidfuzz import distance, process  # Only a typo pays for this import.

    slips = distance.OSA.distance
    nearest = process.extractOne(typo, _REFUSED, scorer=slips, score_cutoff=2)
    return nearest is not None and all(nearest[1] < slips(typo, other) for other in suggestions)


def free_words(text: str) -> list[str]:
    """Lowercase words without accents, and punctuation, less names such as "Indian red"."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    words = re.findall(r"[^\W_]+|[,;.!?]", re.sub(r"['’]s\b|['’]", "", text.casefold()))
    at = 0
    while at < len(words) - 1:
        for length in (3, 2):
            if " ".join(words[at : at + length]) in lists.ESTABLISHED:
                words[at : at + length] = [","]  # Its neighbors must not become a pair.
        at += 1
    return words


def _refusal(word: str) -> PragColorError:
    if word in SKIN_SCOPES - lists.PERSONS or _forms(word) & (lists.ONE_SKIN | lists.SKIN):
        return PragColorError(
            f"{quoted(word)} is no one color: people's skin comes in many. "
            "Name the color that you mean, such as peach, tan or deep brown."
        )
    return PragColorError(
        f"{quoted(word)} can refer to people, and PragColor gives no color to a group of people. "
        "Describe the color itself, or a thing that has it."
    )


def _is_refused(word: str) -> bool:
    forms = _forms(word)
    is_plural_of_style = word.endswith("s") and word[:-1] in lists.STYLES
    return is_plural_of_style or not forms.isdisjoint(_REFUSED)


def _refused_ending(words: list[str]) -> str | None:
    """The last few words, if they speak of people together: "first nations", "white old man"."""
    *before, last = words
    forms = _forms(last)
    pair = f"{before[-1]} {last}"
    if any(f"{before[-1]} {form}" in _REFUSED for form in forms):
        return pair
    if last in ("color", "colour") and before[-1] == "of" and any(map(_is_person, before[-2:])):
        return " ".join(words[-3:])
    if last in ("skinned", "complexioned", "complected"):
        return pair
    if last in lists.SKIN and before[-1] in lists.SKIN_KINDS | lists.STYLES:
        return pair
    if _WHOSE_SKIN.fullmatch(" ".join(words)) and not _singulars(last) & lists.PEELS:
        return "skin"
    if _is_person(last):
        marks = lists.SKIN_COLORS | lists.STYLES
    elif _singulars(last) & lists.KIN:
        return pair if before[-1] in lists.RACE_COLORS else None
    else:
        return None
    for at in reversed(range(len(before))):
        if before[at] in marks:
            return " ".join(words[at:])
        if before[at] in _LINKS or not before[at].isalnum():
            break
    return None


def _skin_or_persons(words: list[str]) -> str | None:
    """A word by which a span asks for the color of somebody's skin."""
    is_peel = "skin" in words[:1] + words[-1:] and not lists.PEELS.isdisjoint(words)
    has_mark = not (lists.RACE_COLORS | lists.STYLES).isdisjoint(words)
    for word in words:
        if _singulars(word) & lists.SKIN and not is_peel:
            return word
        if _is_person(word) and word != "folk" and (has_mark or len(words) == 1):
            return word
        if word in ("people", "peoples", "person", "persons", "folks"):
            return word
    return None


def _is_person(word: str) -> bool:
    return not _singulars(word).isdisjoint(lists.PERSONS)


def _singulars(word: str) -> set[str]:
    return {word, word.removesuffix("s"), word.removesuffix("ies") + "y"}


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    """The word, and whatever it could have been made from with a prefix and two suffixes."""
    if word in lists.LOOKALIKES:
        return frozenset()
    forms = {word, *map(word.removeprefix, _PREFIXES)}
    for _ in range(2):
        forms |= {stem for form in forms if form.endswith(_SUFFIXES) for stem in _stems(form)}
    return frozenset(forms)


def _stems(word: str) -> Iterator[str]:
    for suffix in filter(word.endswith, _SUFFIXES):
        if len(stem := word.removesuffix(suffix)) > 2:
            yield stem
            if stem[-1] == stem[-2]:
                yield stem[:-1]  # "jappy"
            if suffix[0] in "eiy":
                yield stem + "e"  # "nuder"
            if suffix in ("ier", "iest"):
                yield stem + "y"  # "gypsier"
            if stem[-1] == "i" and suffix == "es":
                yield stem[:-1] + "y"  # "gypsies"
