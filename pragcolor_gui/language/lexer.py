"""From a phrase's text to terms: the longest known runs of words, each with its kind."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.language import idioms, terms
from pragcolor_gui.language.directions import DIRECTIONS
from pragcolor_gui.language.english import english_words
from pragcolor_gui.language.people import SKIN_SCOPES
from pragcolor_gui.language.reading import VERY
from pragcolor_gui.language.terms import Kind
from pragcolor_gui.language.vocabulary import Vocabulary, normalize

_LONGEST_TERM = 6  # words
_NUMBER = r"(?:(?<![\w%])[+-])?\d*\.?\d+"
_TOKEN = re.compile(
    r"(?P<COLOR>#\w+|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)"
    r"|\b(?=[a-f]*\d)[\da-f]{6}\b)"
    r"|(?P<GRADE>\d*\.?\d+) ?(?::|to) ?1\b"
    rf"|(?P<PERCENT>{_NUMBER}) ?(?:%|per ?cent\b|pct\b)"
    rf"|(?P<ANGLE>{_NUMBER}) ?(?:°|deg(?:rees?)?\b)"
    r"|\d+\.\d+|[^\W_]+(?:'[^\W_]+)*|[&/+]|(?P<JOIN>[,;.!?:()—–…]|(?<= )-+ |--)"
)
_NUMBER_WORDS = {
    "five": 5, "ten": 10, "fifteen": 15, "twenty": 20, "twenty five": 25, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "seventy five": 75, "ninety": 90, "two": 2, "three": 3,
}  # fmt: skip
_SPELLED_OUT = re.compile(
    rf"\b({'|'.join(_NUMBER_WORDS).replace(' ', '.')})(?= per ?cent| degrees)"
)
_VERB_KINDS = (Kind.VERB, Kind.ADD, Kind.REMOVE, Kind.RAISE, Kind.LOWER, Kind.ASK)
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_MEASURES = r"sat(uration)?|chroma|contrast|\w+ness|warmth|red|yellow|green|blue|cyan|magenta"
_SHORTHAND = {
    r"\b(can'?t|cannot)\b": "can not",
    r"\b(won'?t|ain'?t)\b": "is not",
    r"\b(do|does|did|is|are|was|should|could|would|has|must|need)n'?t\b": r"\1 not",
    r"\b(it(?=')|one(?=')|that|there|what)'?s\b": r"\1 is",
    r"\blet'?s\b": "let us",
    r"'s(?= (too|not|a|so|good|fine|great|ok|kinda|way|very|really|just|getting)\b)": " is",
    r"(^| )\d[.)](?= )": ",",  # a numbered list
    r"\bany (\w+er|more \w+) and (it|we|you|they)\b[^,.!;]*": r"no \1",  # a warning
    r"\bnot the (?=\w+est\b|most )": "is not ",
    r"\btho(ugh)?(?=[.!?]|$)": "anyway",
    r"\bi'?m\b": "i am",
    r"'re\b": " are",
    r"'d\b": " would",
    r"'(ll|ve)\b": "",
    r"\bw/o(ut)?\b": "without",
    r"\bw/": "with ",
    r"\bb/c\b": "because",
    r"^(morning|afternoon|evening)(?=( \w+)?!| all\b)": r"good \1",
    rf"(^| )-(?=({_MEASURES})\b)": " less ",  # "-saturation", where "-darker" is a list's bullet
    "[↑⬆]": " up ",
    "[↓⬇]": " down ",
}


class Term(NamedTuple):
    kind: Kind
    text: str  # as typed, but normalized
    value: Any = None  # a word's plain form, a degree, a share, a ratio, an operation or a color


class _Saying(str):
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


COLOR_WORDS = frozenset(entries(idioms.COLOR_WORDS))
FAULTS = frozenset(entries(idioms.FAULTS))
INSULTS = frozenset(entries(idioms.INSULTS))
THINGS = frozenset(entries(idioms.THINGS))


@cache
def grammar() -> dict[str, tuple[Kind, Any] | _Saying]:
    """What each listed entry is. Where lists overlap, the later one here wins."""
    table: dict[str, tuple[Kind, Any] | _Saying] = {}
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
        table |= dict.fromkeys(entries(listing), _Saying(plainer))
    return table


@cache
def _phrasal_verbs() -> dict[str, dict[str, str]]:
    verbs: dict[str, dict[str, str]] = {}
    for plainer, listing in idioms.PHRASAL_VERBS.items():
        for verb, _, particle in map(str.split, entries(listing)):
            verbs.setdefault(verb, {})[particle] = plainer
    return verbs


def lex(phrase: str, vocabulary: Vocabulary) -> list[Term]:
    found: list[Term] = []
    words: list[str] = []
    for match in _TOKEN.finditer(_written_out(phrase)):
        if not match.lastgroup:
            words.append(normalize(match[0]))
            continue
        found += _terms(words, vocabulary)
        words = []
        kind = Kind[match.lastgroup]
        if kind is Kind.JOIN:
            found.append(Term(kind, ","))
        else:
            read = parse_color if kind is Kind.COLOR else float
            found.append(Term(kind, match[0], read(match[match.lastgroup])))
    return found + _terms(words, vocabulary)


def find_word(text: str, vocabulary: Vocabulary) -> list[Term]:
    """A known word in any regular form: "dusty", "dustier", "dustiest", "dustiness"."""
    if (row := vocabulary.find(text)) is not None:
        plain = vocabulary[row].text
        return [Term(Kind.WORD if plain == text else Kind.COMPARATIVE, text, plain)]
    if text.endswith("est") and (found := find_word(text[:-3] + "er", vocabulary)):
        is_superlative = found[0].kind is Kind.COMPARATIVE
        return [Term(Kind.DEGREE, "", VERY), Term(Kind.WORD, text, found[0].value)] * is_superlative
    # People put -ier on any adjective in -y, whatever the dictionary says.
    for ending, plain_ending, kind in (
        ("ier", "y", Kind.COMPARATIVE), ("iness", "y", Kind.NOUN), ("ness", "", Kind.NOUN),
    ):  # fmt: skip
        plain = text.removesuffix(ending) + plain_ending
        if text.endswith(ending) and vocabulary.find(plain) is not None:
            return [Term(kind, text, plain)]
    return []


def _written_out(phrase: str) -> str:
    text = unicodedata.normalize("NFKC", phrase).casefold().replace("’", "'").replace("−", "-")
    text = " ".join(text.split())
    for pattern, written_out in _SHORTHAND.items():
        text = re.sub(pattern, written_out, text)
    return _SPELLED_OUT.sub(lambda match: str(_NUMBER_WORDS.get(normalize(match[1]), "")), text)


def _terms(words: list[str], vocabulary: Vocabulary) -> list[Term]:
    found: list[Term] = []
    particles: set[int] = set()  # the places of those that a verb has claimed
    at = 0
    while at < len(words):
        length, here = _longest(words[at : at + _LONGEST_TERM], vocabulary)
        if at in particles:
            length, here = 1, [Term(Kind.FILLER, words[at])]
        elif words[at] in THINGS and found and found[-1].kind is Kind.THE:
            length, here = 1, [Term(Kind.WORD, words[at], words[at])]  # "make the *sky* blue"
        elif (phrasal := _phrasal(words, at)) and (length == 1 or at + length <= phrasal[0]):
            particles.add(phrasal[0])
            length, here = 1, _said_as(words[at], phrasal[1], vocabulary)
        found += here
        at += length
    return found


def _longest(words: list[str], vocabulary: Vocabulary) -> tuple[int, list[Term]]:
    for length in range(len(words), 0, -1):
        text = " ".join(words[:length])
        entry, known = grammar().get(text), find_word(text, vocabulary)
        if known and is_team_word(known[-1].value, vocabulary):
            return length, known
        if isinstance(entry, _Saying):
            return length, _said_as(text, entry, vocabulary)
        if entry:
            return length, [Term(entry[0], text, entry[1])]
        # "darker blue" is also a name in the survey, but it asks for a change.
        first = find_word(words[0], vocabulary) if known and length > 1 else []
        if known and not (first and first[0].kind is Kind.COMPARATIVE):
            return length, known
    for stem in _stems(text):
        entry = grammar().get(stem)
        if isinstance(entry, tuple) and entry[0] in _VERB_KINDS:
            return 1, [Term(entry[0], text, entry[1])]
    for shortened in (_DRAWN_OUT.sub(r"\1\1", text), _DRAWN_OUT.sub(r"\1", text)):  # "sooo"
        if shortened != text and (shortened in grammar() or shortened in DIRECTIONS):
            return _longest([shortened], vocabulary)
    if text.startswith("un") and text[2:] in DIRECTIONS:  # "unmuddy it"
        return 1, [Term(Kind.LESS, ""), Term(Kind.WORD, text, text[2:])]
    if text.endswith("ier") and (plain := f"{text[:-3]}y") in english_words():
        return 1, [Term(Kind.COMPARATIVE, text, plain)]
    if text.replace(".", "").isdecimal():
        return 1, [Term(Kind.NUMBER, text, float(text))]
    return 1, [Term(Kind.WORD, text, text)]


def is_team_word(text: str, vocabulary: Vocabulary) -> bool:
    """A team's own term is never taken for grammar."""
    return (row := vocabulary.find(text)) is not None and vocabulary[row].source == "team"


def _said_as(text: str, plainer: str, vocabulary: Vocabulary) -> list[Term]:
    """The plainer words' terms, which between them keep the text that was typed."""
    first, *others = lex(plainer, vocabulary)
    silent = (term if term.kind is Kind.PREPOSITION else term._replace(text="") for term in others)
    return [first._replace(text=text), *silent]


def _phrasal(words: list[str], at: int) -> tuple[int, str] | None:
    """If a phrasal verb begins here, the place of its particle, and what the two say."""
    for stem in (words[at], *_stems(words[at])):
        if endings := _phrasal_verbs().get(stem):
            for later in range(at + 1, len(words)):
                if words[later] in endings:
                    return later, endings[words[later]]
                # In "get washed out", the particle is another verb's.
                is_verb = any(each in _phrasal_verbs() for each in _stems(words[later]))
                if is_verb or words[later] in ("and", "but", "then", "so", "like", "with"):
                    break
    return None


def _stems(word: str) -> Iterator[str]:
    """What a form in -ing or -ed may have been made from."""
    if (stem := re.sub(r"(?<=\w\w)(ing|ed)$", "", word)) != word:
        yield from (stem, stem + "e", stem[:-1])
