"""Text with the colors that people, or the model-labelled lists, gave for it."""

import ast
import csv
import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.language.people import people_word
from training.studio.color_names import spelling_key, words_of
from training.survey import Survey

Descriptions = dict[str, Floats]  # equally likely sRGB colors for each text

OFFERED_FILE, UNOFFERED_FILE = "associations.csv", "everyday.csv"
PALETTES_FILE = "text2palette/palette_and_text_{}.csv"
RATINGS_FILE = "coda/annotations.jsonl"
BASIC_TERMS = "black white gray red orange yellow green blue purple pink brown".split()  # noqa: SIM905

_DRAWS = 200  # survey answers that stand for a rated thing
_REPEATS = (6, 4, 3, 2, 2, 2)  # of an association's colors, which are listed strongest first


class Association(NamedTuple):
    """A row of either list, which a language model wrote; nobody was surveyed for it."""

    kind: str  # "name", "thing", "mood", or "tone" for a lightness and strength on any hue
    colors: Floats


def read_associations(file: str) -> dict[str, Association]:
    with Path(__file__).with_name(file).open(encoding="utf-8", newline="") as rows:
        return {text_of(row["phrase"]): _association(row) for row in csv.DictReader(rows)}


def read_senseless() -> list[str]:
    """Model-labelled text with no color sense."""
    lines = Path(__file__).with_name("senseless.txt").read_text(encoding="utf-8").splitlines()
    return sorted({text_of(line) for line in lines} - {""})


def read_palettes(data: Path, side: str, leave_out: Iterable[str] = ()) -> Descriptions:
    """Palette-and-Text. Palettes with one name are pooled."""
    banned = {spelling_key(name) for name in leave_out}
    colors: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    if not (path := data / PALETTES_FILE.format(side)).exists():
        return {}
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            text = text_of(" ".join(ast.literal_eval(row["text_input"])))
            if text and spelling_key(text) not in banned and not people_word(text):
                colors[text] += ast.literal_eval(row["palette"])
    return {text: np.array(rgb) / 255 for text, rgb in colors.items()}


def read_ratings(data: Path) -> dict[str, Floats]:
    """CoDa: how often each thing has each of BASIC_TERMS, as shares."""
    if not (data / RATINGS_FILE).exists():
        return {}
    things = {row["class_id"]: row["ngram"] for row in _rows(data / "coda/objects.jsonl")}
    ratings = defaultdict(list)
    for row in _rows(data / RATINGS_FILE):
        if row["included"] and (total := sum(row.get(term, 0) for term in BASIC_TERMS)):
            shares = [row.get(term, 0) / total for term in BASIC_TERMS]
            ratings[text_of(things.get(row["class_id"], row["display_name"]))].append(shares)
    return {thing: np.mean(shares, axis=0) for thing, shares in ratings.items()}


def rated_colors(ratings: dict[str, Floats], survey: Survey) -> Descriptions:
    """Each thing as a mixture of what the survey's people called by the basic terms."""
    random = np.random.default_rng(0)
    return {
        thing: np.concatenate(
            [
                random.choice(survey.colors[term], round(share * _DRAWS))
                for term, share in zip(BASIC_TERMS, shares, strict=True)
            ]
        )
        for thing, shares in ratings.items()
    }


def text_of(name: str) -> str:
    return " ".join(words_of(name))


def _association(row: dict[str, str]) -> Association:
    digits = [
        text if len(text) == 6 else "".join(2 * d for d in text) for text in row["colors"].split()
    ]
    colors = np.array([list(bytes.fromhex(text)) for text in digits]) / 255
    repeats = 1 if row["kind"] == "tone" else _REPEATS[: len(colors)]
    return Association(row["kind"], colors.repeat(repeats, axis=0))


def _rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
