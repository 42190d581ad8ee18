"""What each word of a description says of each color by itself, before any are compared."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import Floats, oklab_to_srgb, oklch_to_oklab, srgb_to_oklab
from pragcolor_gui.inference.legibility import contrasts
from pragcolor_gui.inference.model import Model
from pragcolor_gui.language.english import foreign_words
from pragcolor_gui.language.people import people_word
from pragcolor_gui.language.pointing import Form, Mention, Place, Term
from pragcolor_gui.language.vocabulary import Meaning

_LEAST_PULL_OF_A_THING = 0.3
_CHROMA_WEIGHT = 3.0  # To people, "brighter" and "duller" are mostly about chroma.
_TAIL, _COST_OF_DISTANCE = -10.0, 5.0
_CONTRAST_WEIGHT = 0.3  # so that white to black is about 1, as it is in lightness
_GRID = np.indices((9, 9, 9)).reshape(3, -1).T / 8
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
    if Place.BETWEEN in mention.places:
        return _between(model, mention, colors)
    names, scales, skipped = [], [], []
    length = int(mention.is_denied)
    for run in mention.runs:
        found = {term: _scale(model, term, colors) for term in run}
        # "Lightest" alone names no color: it may be said of three dark ones.
        only_compares = all(
            scale and scale.is_direction and scale.form is not Form.PLAIN
            for scale in found.values()
        )
        # And "the second darkest green" need be no dark green.
        naming = [term for term in run if term.sign > 0 and term.form is not Form.SECOND]
        affirmed = [] if only_compares else naming
        name, named = _name(model, affirmed, colors)
        names += [] if name is None else [name]
        scales += [scale for scale in found.values() if scale]
        skipped += [term.word for term in run if not found[term] and term not in named]
        directions = sum(scale.is_direction for scale in found.values() if scale)
        length += directions + (directions < len(run) and name is not None)
    return Clue(names, scales, mention.places, mention.is_denied, length, skipped)


def _between(model: Model, mention: Mention, colors: Floats) -> Clue:
    ends = [_typical_color(model, " ".join(term.word for term in run)) for run in mention.runs]
    if ends[0] is None or ends[1] is None:
        return measure(model, mention._replace(places={Place.MIDDLE}), colors)
    nearness = -_distances(colors, (ends[0] + ends[1]) / 2)
    return Clue([], [Scale(Form.MOST, nearness, True)], set(), mention.is_denied, 1, [])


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
    if term.word.startswith("on#"):
        ratios = contrasts(colors, parse_color(term.word.removeprefix("on")))
        return Scale(Form.MOST, term.sign * _CONTRAST_WEIGHT * np.log(ratios), is_direction=True)
    if (typical := _typical_color(model, term.word)) is None:
        return None
    meaning = _meaning(model, term.word)
    if meaning is None:
        return Scale(Form.MOST, -term.sign * _distances(colors, typical), is_direction=True)
    if _is_direction(model, meaning):
        values = _coordinates(srgb_to_oklab(colors)) @ _direction(model, meaning)
        return Scale(term.form, term.sign * values, is_direction=True)
    # A density says little far from its colors, where one color may still be the reddest.
    fits = np.logaddexp(model.log_density(meaning.vector[None], colors)[0], _TAIL)
    values = fits - _COST_OF_DISTANCE * _distances(colors, typical)
    return Scale(term.form, term.sign * values, is_direction=False)


@lru_cache(maxsize=512)
def _typical_color(model: Model, span: str) -> Floats | None:
    """In OKLab: a hex color itself, or the middle of what people most call `span`."""
    if re.fullmatch(r"#\w+", span):
        return srgb_to_oklab(parse_color(span).srgb)
    if not (meaning := _meaning(model, span)):
        return None
    fits = model.log_density(meaning.vector[None], _GRID)[0]
    return np.average(srgb_to_oklab(_GRID), axis=0, weights=np.exp(2 * (fits - fits.max())))


def _distances(colors: Floats, oklab: Floats) -> Floats:
    return np.linalg.norm((srgb_to_oklab(colors) - oklab) * [1, 2, 2], axis=1)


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
    move[np.abs(move) < 0.15 * np.linalg.norm(move)] = 0  # "Darker" is not about its side effects.
    return move / (np.linalg.norm(move) + 1e-9) * [1, *[_CHROMA_WEIGHT] * 3]


def _coordinates(oklab: Floats) -> Floats:
    """L, a, b and chroma."""
    return np.column_stack([oklab, np.hypot(oklab[:, 1], oklab[:, 2])])
