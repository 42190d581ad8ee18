"""What each word of a description says of each color by itself, before any are compared."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import Floats, oklab_to_srgb, oklch_to_oklab, srgb_to_oklab
from pragcolor_gui.inference.model import Model
from pragcolor_gui.language.english import foreign_words
from pragcolor_gui.language.people import people_word
from pragcolor_gui.language.pointing import Form, Mention, Place, Term
from pragcolor_gui.language.vocabulary import Meaning

_LEAST_PULL_OF_A_THING = 0.3
_CHROMA_WEIGHT = 3.0  # To people, "brighter" and "duller" are mostly about chroma.
_ISH = {"blue": "bluish", "purple": "purplish", "red": "reddish", "orange": "orangish"}
_HUE_CIRCLE = oklch_to_oklab([[0.65, 0.08, hue] for hue in range(0, 360, 30)])


class Scale(NamedTuple):
    """How far each color goes in the way of one word."""

    form: Form
    values: Floats  # an OKLab distance for a direction such as "dark", else a log density
    is_direction: bool


class Clue(NamedTuple):
    """A mention, in numbers."""

    names: list[Floats]  # for each run of words, log p(color | run)
    scales: list[Scale]
    places: set[Place]
    is_denied: bool
    length: int  # how many things were said
    skipped: list[str]


def measure(model: Model, mention: Mention, colors: Floats) -> Clue:
    names, scales, skipped = [], [], []
    length = int(mention.is_denied)
    for run in mention.runs:
        name, named = _name(model, [term for term in run if term.sign > 0], colors)
        found = {term: _scale(model, term, colors) for term in run}
        names += [] if name is None else [name]
        scales += [scale for scale in found.values() if scale]
        skipped += [term.word for term in run if not found[term] and term not in named]
        directions = sum(scale.is_direction for scale in found.values() if scale)
        length += directions + (directions < len(run) and name is not None)
    return Clue(names, scales, mention.places, mention.is_denied, length, skipped)


def _name(model: Model, run: list[Term], colors: Floats) -> tuple[Floats | None, list[Term]]:
    """The density of as much of the run as can be read as one name, and the terms in it."""
    for terms in (run, [term for term in run if _meaning(model, term.word)]):
        words = [_as_in_a_name(term) for term in terms[:-1]] + [term.word for term in terms[-1:]]
        if words and (meaning := _meaning(model, " ".join(words))):
            return model.log_density(meaning.vector[None], colors)[0], terms
    # A model without an encoder knows "dull" and "green", but not "dull green".
    meanings = [meaning for term in run if (meaning := _meaning(model, term.word))]
    vectors = np.array(
        [meaning.vector for meaning in meanings if not _is_direction(model, meaning)]
    )
    return (model.log_density(vectors, colors).mean(axis=0) if len(vectors) else None), []


def _as_in_a_name(term: Term) -> str:
    return _ISH.get(term.word, term.word + "ish") if term.form is Form.TINT else term.word


def _scale(model: Model, term: Term, colors: Floats) -> Scale | None:
    if term.word.startswith("#"):
        gaps = srgb_to_oklab(colors) - srgb_to_oklab(parse_color(term.word).srgb)
        return Scale(term.form, -term.sign * np.linalg.norm(gaps, axis=1), is_direction=True)
    if not (meaning := _meaning(model, term.word)):
        return None
    if _is_direction(model, meaning):
        values = _coordinates(srgb_to_oklab(colors)) @ _direction(model, meaning)
    else:
        values = model.log_density(meaning.vector[None], colors)[0]
    return Scale(term.form, term.sign * values, _is_direction(model, meaning))


def _meaning(model: Model, span: str) -> Meaning | None:
    is_listed = model.vocabulary.find(span) is not None or model.is_color_name(span)
    if "#" in span or people_word(span) or (not is_listed and foreign_words(span)):
        return None
    return model.meaning(span)


def _is_direction(model: Model, meaning: Meaning) -> bool:
    """True of "dark" and "warm"; false of "green" and "ocean", which are places among colors."""
    row = model.vocabulary.find(meaning.text)
    is_hue = row is not None and model.vocabulary[row].family == "hue"
    return not (
        meaning.pull >= _LEAST_PULL_OF_A_THING or is_hue or model.is_color_name(meaning.text)
    )


@lru_cache(maxsize=512)
def _direction(model: Model, meaning: Meaning) -> Floats:
    """Which way the speaker S0 moves colors for this word, on average over all hues."""
    count = len(_HUE_CIRCLE)
    vectors = np.tile(meaning.vector, (count, 1))
    moved = model.typical(
        oklab_to_srgb(_HUE_CIRCLE), vectors, np.ones(count), np.zeros(count, bool)
    )
    move = (_coordinates(srgb_to_oklab(moved)) - _coordinates(_HUE_CIRCLE)).mean(axis=0)
    return move / (np.linalg.norm(move) + 1e-9) * [1, *[_CHROMA_WEIGHT] * 3]


def _coordinates(oklab: Floats) -> Floats:
    """L, a, b and chroma."""
    return np.column_stack([oklab, np.hypot(oklab[:, 1], oklab[:, 2])])
