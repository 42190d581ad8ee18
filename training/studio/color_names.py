"""What a list of color names says about the words in them."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.language.people import people_word
from pragcolor_gui.language.vocabulary import normalize

Names = dict[tuple[str, ...], Floats]  # a name's words, and its sRGB


class MinedPair(NamedTuple):
    """A name that is a word plus another name, as "Dusty Rose" is."""

    reference: Floats
    word: str
    target: Floats


def read_color_names(data: Path, leave_out: Iterable[str]) -> Names:
    """The list, less the given names in any spelling."""
    banned = {spelling_key(name) for name in leave_out}
    with (data / "colornames.csv").open(encoding="utf-8", newline="") as file:
        return {
            words_of(row["name"]): np.array(list(bytes.fromhex(row["hex"][1:]))) / 255
            for row in csv.DictReader(file)
            if spelling_key(row["name"]) not in banned and not people_word(row["name"])
        }


def words_of(name: str) -> tuple[str, ...]:
    unaccented = unicodedata.normalize("NFKD", normalize(name)).encode("ascii", "ignore").decode()
    return tuple(re.findall(r"[a-z0-9]+", re.sub(r"'s\b|'", "", unaccented)))


def mine_pairs(names: Names, references: Mapping[tuple[str, ...], Floats]) -> Iterator[MinedPair]:
    for words, target in names.items():
        if words[1:] in references:
            yield MinedPair(references[words[1:]], words[0], target)


def spelling_key(name: str) -> str:
    """The same for "Blueish-Grey" and "bluish gray", "orangey" and "orangy", or "ocher" and
    "ochre". It errs toward calling two names one, which only leaves out a few more."""
    letters = "".join(word.removesuffix("s") for word in words_of(name))
    return re.sub(r"(.)\1+", r"\1", letters.replace("e", "").replace("ou", "uo"))
