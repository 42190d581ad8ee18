"""Teach a finished model a team's own words. Only their meanings change, so it takes seconds."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.parsing import parse_listed_color
from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.meanings import PARTS, assemble, density_parts, with_loyalty
from pragcolor_gui.inference.studio import StudioModel
from pragcolor_gui.language.people import refuse_people
from pragcolor_gui.language.phrases import split_degree
from pragcolor_gui.language.vocabulary import Word
from pragcolor_gui.tables import Table, plain_cell
from training.studio.glossary import read_glossary
from training.studio.relations import effects, with_relations

_TO_DELTA_E = np.array([100.0, 200, 200])  # from OKLab, roughly
_FITTED = 7  # the first parts of a profile: its directions, and its two pulls
_RESTRAINT = 0.4  # what a unit of any of them costs, in ΔE
_NUDGE, _ROUNDS = 0.02, 20
_NAME_SPREAD = 8.0  # ΔE around each target that counts as the word's own color


class Example(NamedTuple):
    reference: tuple[float, float, float]
    degree: float
    target: tuple[float, float, float]


def read_examples(path: Path) -> dict[str, list[Example]]:
    examples = defaultdict(list)
    with path.open("rb") as stream:
        table = Table(stream, path.name, ["reference", "modifier", "target"])
        for row in table:
            try:
                reference, modifier, target = table.values(row)
                refuse_people(modifier)
                degree, word = split_degree(plain_cell(modifier))
                start, end = (parse_listed_color(text).srgb for text in (reference, target))
                examples[word].append(Example(start, degree, end))
            except PragColorError as error:
                raise PragColorError(f"{path.name}, line {row.line}: {error}") from error
    if not examples:
        raise PragColorError(f"{path.name} has no examples. Add a row under its header.")
    return examples


def teach(model: StudioModel, examples: dict[str, list[Example]]) -> tuple[list[Word], Floats]:
    """All the words and their meanings. The team's sense of a word replaces its own and its law."""
    by_word: dict[str, list[Example]] = defaultdict(list)
    for form, own in examples.items():
        row = model.vocabulary.find(form)  # "dustier" teaches "dusty"
        by_word[form if row is None else model.vocabulary[row].text] += own
    table = np.array([_meaning(model, own) for own in by_word.values()])
    taught = []
    for text in by_word:
        row = model.vocabulary.find(text)
        known = Word(text) if row is None else model.vocabulary[row]
        taught.append(known._replace(source="team", family=known.family or "mood", offered=True))

    rows = {
        word.text: (word, vector)
        for word, vector in zip(model.vocabulary, model.table, strict=True)
    }
    rows |= {word.text: (word, vector) for word, vector in zip(taught, table, strict=True)}
    words, table = (
        [word for word, _ in rows.values()],
        np.array([each for _, each in rows.values()]),
    )
    laws = {text: entry for text, entry in read_glossary().items() if text not in by_word}
    related = with_relations(words, np.zeros((len(words), 1)), effects(model, table), laws)
    return [
        new if new.text in by_word else old for old, new in zip(words, related, strict=True)
    ], table


def _meaning(model: StudioModel, examples: list[Example]) -> Floats:
    """Gauss-Newton on the profile, through the exported networks themselves."""
    references, degrees, targets = (np.array(column) for column in zip(*examples, strict=True))
    goals = srgb_to_oklab(targets)
    vector = _own_colors(model, goals)
    vector[PARTS["code"]] = model.table[:, PARTS["code"]].mean(axis=0, dtype=float)
    anywhere = np.full(
        len(examples), not (np.abs([references, targets] - np.array(0.5)) <= 0.5).all()
    )

    def misses(profile: Floats) -> Floats:
        vector[:_FITTED] = profile
        results = model.typical(references, np.tile(vector, (len(goals), 1)), degrees, anywhere)
        return np.append((srgb_to_oklab(results) - goals) * _TO_DELTA_E, _RESTRAINT * profile)

    profile = np.full(_FITTED, 0.1)
    for _ in range(_ROUNDS):
        here = misses(profile)
        slopes = [(misses(profile + nudge) - here) / _NUDGE for nudge in _NUDGE * np.eye(_FITTED)]
        step = np.linalg.lstsq(np.transpose(slopes), -here)[0]
        tried = (profile + share * step for share in (0, 0.1, 0.3, 1))
        profile = min(tried, key=lambda each: float(np.square(misses(each)).sum()))
    vector[:_FITTED] = profile
    return vector


def _own_colors(model: StudioModel, goals: Floats) -> Floats:
    """A meaning whose density gathers around the targets, as nearly as the features allow."""
    features, support = model.support
    nearest = np.full(len(features), np.inf)
    for goal in goals * _TO_DELTA_E:
        nearest = np.minimum(nearest, np.square(support.oklab * _TO_DELTA_E - goal).sum(axis=1))
    logs = -4 * np.log1p(nearest / (4 * _NAME_SPREAD**2))
    weights = np.exp(logs / 6)[:, None]
    inputs = np.column_stack([features, np.ones(len(features))]) * weights
    density = np.linalg.lstsq(inputs, logs * weights[:, 0], rcond=1e-3)[0][:-1]
    parts = density_parts(density[None], features, support)
    return assemble(with_loyalty(parts, np.array(3.0)))[0]
