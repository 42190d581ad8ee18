"""A first account of every word, before the speaker trains.

Its own colors come from the namer. Its profile comes from the glossary and from what kind of word
it is. For a word with no such labels, the profile is predicted from its sentence vector, from its
own colors, and from how it moved the color names that it was put to.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.inference.meanings import (
    MODES,
    Profile,
    density_parts,
    sample_srgb,
    with_loyalty,
)
from training.studio.color_names import MinedPair
from training.studio.compounds import Compounds, compound
from training.studio.evidence import Evidence
from training.studio.glossary import Entry, Law
from training.studio.lexicon import parts_of_speech
from training.studio.namer import Namer

# How many names a prediction from the sentence vector is worth, beside a word's real ones.
_PRIOR_NAMES = 4.0
# Chosen by cross-validation, on the glossary and on the training triples.
_KERNEL_SHARPNESS, _STATISTICS_WEIGHT, _RIDGE = 1.5, 0.15, 0.2


class Manner(NamedTuple):
    """How far a kind of word goes by its directions, and how far it pulls to its own colors."""

    directions: float
    lightness_pull: float = 0.0
    color_pull: float = 0.0
    chroma_pull: float = 0.0
    loyalty: float = 3.0  # to the reference's hue, in choosing among those colors


_DIRECTION = Manner(1.0)
_QUALITY = Manner(0.85, 0.2, 0.1, 0.2, 5.0)  # "misty"
_STRONG_QUALITY = Manner(1.0, 0.0, 0.0, 0.2, 5.0)  # "Bright" must not tint or darken a gray.
_TONE = Manner(0.0, 1.0, 0.0, 1.0, 7.0)
_WHOLE_TONE = Manner(0.0, 3.6, 0.0, 1.6, 7.0)  # "pastel"
_DEFINED_MOOD = Manner(0.6, 0.5, 0.45, 0.2, 4.0)  # "cozy"
_MOOD = Manner(0.25, 0.8, 0.62, 0.3, 3.5)
_THING = Manner(0.0, 1.0, 1.0, 0.0, 2.5)


class Priors(NamedTuple):
    """A row for each word. Where there are two tables, the second is as if it had no labels.

    That lets the speaker practice on words that are new to it.
    """

    parts: dict[str, Floats]  # of its meaning, from the namer
    loyalties: Floats
    statistics: Floats
    profiles: tuple[Floats, Floats]
    laws: tuple[Floats, Floats]
    compounds: Compounds


def interpret(evidence: Evidence, words: Sequence[str], namer: Namer) -> Priors:
    # What all the vectors share says nothing about any one word.
    vectors = namer.encoder(words)
    vectors = vectors - vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    parts = _own_colors(namer, words)
    statistics = np.column_stack(
        [
            _places(parts),
            _moves(words, vectors, evidence.mined_pairs),
            [word in evidence.answers for word in words],  # A color's whole name pulls harder.
        ]
    )
    statistics = (statistics - statistics.mean(axis=0)) / (statistics.std(axis=0) + 1e-9)

    entries = {row: evidence.glossary[w] for row, w in enumerate(words) if w in evidence.glossary}
    directions = {
        row: np.array(each.directions) for row, each in entries.items() if each.directions
    }
    manners = {row: np.array(m) for row, w in enumerate(words) if (m := _manner(w, evidence))}
    guessed_directions = _spread(directions, vectors, statistics, np.zeros(4))
    guessed_manners = _spread(manners, vectors, statistics, np.array(_MOOD)).clip(0)
    known_manners = _overlaid(guessed_manners, manners)
    no_laws = np.zeros((len(words), len(Law._fields)))
    return Priors(
        with_loyalty(parts, known_manners[:, -1]),
        known_manners[:, -1],
        statistics,
        (
            _profiles(_overlaid(guessed_directions, directions), known_manners),
            _profiles(guessed_directions, guessed_manners),
        ),
        (_overlaid(no_laws, {row: np.array(each.law) for row, each in entries.items()}), no_laws),
        compound(evidence, words, namer),
    )


def _manner(word: str, evidence: Evidence) -> Manner | None:
    entry: Entry | None = evidence.glossary.get(word)
    kind = evidence.associations[word].kind if word in evidence.associations else ""
    if entry is None:
        return {"": None, "tone": _TONE, "mood": _MOOD}.get(kind, _THING)
    if entry.color:
        return _THING
    if entry.is_whole_tone:
        return _WHOLE_TONE
    if any(entry.law) or not kind:
        return _DIRECTION
    is_noun = parts_of_speech(word).keys() & {"NOUN", "ADJ"} == {"NOUN"}
    if kind in ("thing", "name") and is_noun:
        return _THING
    if kind == "tone" and entry.directions and entry.directions[1] > 0:
        return _STRONG_QUALITY
    return _QUALITY if kind == "tone" or entry.family in ("light", "saturation") else _DEFINED_MOOD


def _own_colors(namer: Namer, words: Sequence[str]) -> dict[str, Floats]:
    support = sample_srgb()
    features, (densities, _) = namer.features_of(support.srgb), namer.read(words)
    chunks = [
        density_parts(chunk, features, support)
        for chunk in np.array_split(densities, len(words) // 100 + 1)
    ]
    return {name: np.concatenate([chunk[name] for chunk in chunks]) for name in chunks[0]}


def _places(parts: dict[str, Floats]) -> Floats:
    """Where each word's colors lie, and how widely."""
    shares = np.exp(parts["preferences"][:, 2:])
    shares /= shares.sum(axis=-1, keepdims=True)
    return np.hstack([(parts["modes"].reshape(-1, 4, MODES) * shares).sum(-1), parts["scatter"]])


def _moves(words: Sequence[str], vectors: Floats, pairs: Sequence[MinedPair]) -> Floats:
    """Each word's mean move, drawn toward what its vector predicts; and how sure that is."""
    moves = defaultdict(list)
    for reference, word, target in pairs:
        before, after = srgb_to_oklab([reference, target])
        moves[word].append([*(after - before), np.hypot(*after[1:]) - np.hypot(*before[1:])])
    rows = [row for row, word in enumerate(words) if word in moves]
    counts = np.array([[len(moves.get(word, ()))] for word in words])
    if not rows:
        return counts
    seen = np.array([np.mean(moves[words[row]], axis=0) for row in rows])
    trust = counts / (counts + _PRIOR_NAMES)

    inputs = np.column_stack([vectors, np.ones(len(words))])
    weighted = inputs[rows] * trust[rows] ** 2
    penalty = np.eye(inputs.shape[1])
    means = inputs @ np.linalg.solve(weighted.T @ inputs[rows] + penalty, weighted.T @ seen)
    means[rows] += trust[rows] * (seen - means[rows])
    return np.hstack([means, trust])


def _profiles(directions: Floats, manners: Floats) -> Floats:
    lightness, chroma, a, b = (directions * manners[:, :1]).T
    _, lightness_pull, color_pull, chroma_pull, _ = manners.T
    profile = Profile(lightness, chroma, 0.0, a, b, lightness_pull, color_pull, chroma_pull)
    return np.stack(np.broadcast_arrays(*profile), axis=1)


def _spread(
    known: Mapping[int, Floats], vectors: Floats, statistics: Floats, default: Floats
) -> Floats:
    """Spread some words' values to all words, by kernel ridge regression.

    A known word gets the value that the others predict for it.
    """
    if len(known) < 2:
        return np.tile(default, (len(vectors), 1))
    rows = list(known)
    values = np.array([known[row] for row in rows])
    mean = values.mean(axis=0)
    kernel = (
        np.exp(_KERNEL_SHARPNESS * (vectors @ vectors[rows].T - 1))
        + _STATISTICS_WEIGHT * statistics @ statistics[rows].T / statistics.shape[1]
    )
    inverse = np.linalg.inv(kernel[rows] + _RIDGE * np.eye(len(rows)))
    weights = inverse @ (values - mean)
    predictions = mean + kernel @ weights
    predictions[rows] = values - weights / np.diag(inverse)[:, None]  # leave-one-out, exactly
    return predictions


def _overlaid(base: Floats, known: Mapping[int, Floats]) -> Floats:
    result = base.copy()
    for row, value in known.items():
        result[row] = value
    return result
