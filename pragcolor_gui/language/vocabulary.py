"""The words that a model knows, as training wrote them beside its networks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pragcolor_gui.color.spaces import Floats

VOCABULARY_FILE = "vocabulary.tsv"
_COMMON_WORDS = 1000

# Where a word's meaning comes from, best attested first, and how to say so.
SOURCES = {
    "team": "from your team's examples",
    "survey": "from the survey",
    "glossary": "from the model-labelled glossary",
    "names": "from color names",
    "guess": "a guess from similar words",
}
FAMILIES = ("light", "saturation", "temperature", "hue", "material", "mood")


class Word(NamedTuple):
    text: str  # "dusty", as `normalize` spells it; may be several words, as in "art deco"
    comparative: str = ""  # "dustier"; empty for a word that takes "more"
    source: str = "survey"  # a key of SOURCES
    family: str = ""  # one of FAMILIES; empty for a word outside the core that Explore opens with
    offered: bool = True  # False for a word that works when typed but is never suggested
    similar: tuple[str, ...] = ()
    opposite: str = ""


class Meaning(NamedTuple):
    """What a model makes of a span of text. Within one model, the text decides the rest."""

    text: str  # "dusty" for "dustier"
    vector: Floats  # read only by the model that made it
    source: str  # a key of vocabulary.SOURCES
    pull: float  # from 0, a direction such as "darker", to 1, a thing that draws every color to it
    whole: bool = False  # that color itself, and not a move toward it

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Meaning) and self._key == other._key)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.text, self.whole))

    @property
    def _key(self) -> tuple[str, bytes]:
        return self.text, self.vector.tobytes()


_VARIANTS = {
    "grey": "gray", "colour": "color", "cosy": "cozy", "cosier": "cozier", "mould": "mold",
    "smokey": "smoky", "blueish": "bluish", "purpleish": "purplish", "orangeish": "orangish",
    "aluminium": "aluminum", "sombre": "somber", "sombrero": "sombrero",
}  # fmt: skip
_VARIANT = re.compile(rf"\b({'|'.join(sorted(_VARIANTS, reverse=True))})|colour|grey")


def normalize(text: str) -> str:
    """One spelling for case, spacing, hyphens, and variants such as grey and gray."""
    spaced = re.sub(r"[-‐‑–—_\s]+", " ", text.casefold().replace("’", "'")).strip()
    return _VARIANT.sub(lambda match: _VARIANTS[match[0]], spaced)


class Vocabulary(Sequence[Word]):
    """Words in the order of the networks' rows: common and well-attested ones first.

    A row is parsed, and the rarer ones indexed, only when asked for:
    a launch needs a handful of many thousands.
    """

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._words: dict[int, Word] = {}
        self._common_rows = _index(lines[:_COMMON_WORDS])

    @classmethod
    def of(cls, words: Iterable[Word]) -> "Vocabulary":
        return cls([_to_line(word) for word in words])

    @classmethod
    def read(cls, path: Path) -> "Vocabulary":
        header, *lines = path.read_text(encoding="utf-8").splitlines()
        if header != "\t".join(Word._fields):
            raise ValueError("its columns are not a vocabulary's")
        return cls(lines)

    def write(self, path: Path) -> None:
        lines = ["\t".join(Word._fields), *self._lines]
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, row: int) -> Word:  # type: ignore[override]
        if row not in self._words:
            self._words[row] = _from_line(self._lines[row])
        return self._words[row]

    def __iter__(self) -> Iterator[Word]:
        return map(self.__getitem__, range(len(self)))

    def find(self, spelling: str) -> int | None:
        """The row of a normalized word or its comparative."""
        row = self._common_rows.get(spelling)
        return self._rows.get(spelling) if row is None else row

    def is_team_word(self, spelling: str) -> bool:
        """A team's own term is never taken for grammar, or for talk."""
        return (row := self.find(spelling)) is not None and self[row].source == "team"

    @cached_property
    def _rows(self) -> dict[str, int]:
        return _index(self._lines)

    @cached_property
    def offered(self) -> dict[str, int]:
        """Every spelling that may be suggested, with its row, best first."""
        spellings: dict[str, int] = {}
        for row, line in enumerate(self._lines):
            text, comparative, _, _, offered, _ = line.split("\t", 5)
            if offered == "1":
                spellings[text] = row
                if comparative:
                    spellings.setdefault(comparative, row)
        return spellings

    @cached_property
    def core(self) -> list[int]:
        """The rows of the offered words that belong to a family."""
        fields = (line.split("\t", 5) for line in self._lines)
        return [row for row, field in enumerate(fields) if field[3] and field[4] == "1"]


def _index(lines: list[str]) -> dict[str, int]:
    spellings = [line.split("\t", 2) for line in lines]
    rows = {fields[1]: row for row, fields in enumerate(spellings) if fields[1]}
    return rows | {fields[0]: row for row, fields in enumerate(spellings)}


def _to_line(word: Word) -> str:
    return "\t".join([*word[:4], str(int(word.offered)), ",".join(word.similar), word.opposite])


def _from_line(line: str) -> Word:
    text, comparative, source, family, offered, similar, opposite = line.split("\t")
    neighbors = tuple(similar.split(",")) if similar else ()
    return Word(text, comparative, source, family, offered == "1", neighbors, opposite)
