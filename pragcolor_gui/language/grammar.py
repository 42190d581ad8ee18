"""The word lists as tables: what each entry of `terms`, `idioms` and `small_talk` is."""

from functools import cache
from itertools import product
from typing import Any

from pragcolor_gui.language import idioms, small_talk, terms
from pragcolor_gui.language.directions import DIRECTIONS
from pragcolor_gui.language.people import SKIN_SCOPES
from pragcolor_gui.language.terms import Kind

COLOR_FUNCTION = r"\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)"


class Saying(str):
    """The plainer words that an entry stands for."""


def entries(listing: str) -> list[str]:
    """Every entry of a list in `terms` or `idioms`.

    >>> entries("|a bit, go easy|easier")
    ['bit', 'a bit', 'go easy', 'go easier']
    """
    found = []
    for entry in " ".join(listing.split()).split(", "):
        if "|" not in entry:
            found.append(entry)
            continue
        choices = ([f"{word} ".lstrip() for word in each.split("|")] for each in entry.split())
        found += map(str.rstrip, map("".join, product(*choices)))
    return found


def listed(listing: str) -> frozenset[str]:
    return frozenset(entries(listing))


COLOR_WORDS = listed(idioms.COLOR_WORDS)
COMPLIMENTS = listed(small_talk.COMPLIMENTS)
FAULTS = listed(idioms.FAULTS)
INSULTS = listed(idioms.INSULTS)
THINGS = listed(idioms.THINGS)
_TOPICS = listed(small_talk.TOPICS)
REMEDIES = {word: cure for cure, words in idioms.REMEDIES.items() for word in entries(words)}


def is_topic(span: str) -> bool:
    singular = span.removesuffix("s")
    return any(each in _TOPICS or each.rpartition(" ")[2] in _TOPICS for each in (span, singular))


@cache
def grammar() -> dict[str, tuple[Kind, Any] | Saying]:
    """What each listed entry is. Where lists overlap, the later one here wins."""
    table: dict[str, tuple[Kind, Any] | Saying] = {}
    for kind, listing in reversed(terms.KINDS.items()):
        table |= {entry: (kind, entry) for entry in entries(listing)}
    valued: dict[Kind, dict[Any, str]] = {
        Kind.DEGREE: terms.DEGREES, Kind.SHARE: terms.SHARES, Kind.GRADE: terms.GRADES,
        Kind.VERB: idioms.VERBS, Kind.NOUN: idioms.NOUNS, Kind.EXACT: terms.OPERATIONS,
    }  # fmt: skip
    for kind, listings in valued.items():
        for value, listing in listings.items():
            table |= dict.fromkeys(entries(listing), (kind, value))
    table |= {f"{word}ness": (Kind.NOUN, word) for word in DIRECTIONS if " " not in word}
    parts = [*entries(idioms.PARTS), *SKIN_SCOPES, *(f"{word}s" for word in COLOR_WORDS)]
    table |= dict.fromkeys(parts, (Kind.PART, None))
    table |= dict.fromkeys("&/+", (Kind.JOIN, None))
    for plainer, listing in idioms.SAYINGS.items():
        table |= dict.fromkeys(entries(listing), Saying(plainer))
    return table


@cache
def phrasal_verbs() -> dict[str, dict[str, str]]:
    verbs: dict[str, dict[str, str]] = {}
    for plainer, listing in idioms.PHRASAL_VERBS.items():
        for verb, _, particle in map(str.split, entries(listing)):
            verbs.setdefault(verb, {})[particle] = plainer
    return verbs
