"""What the namer makes of a word put before a color's name.

The survey has few pairings of a word and a color, but the namer has a guess for any: "dusty" and
"coral" make "dusty coral". That guess is about as good as the speaker's own, and errs differently,
so the speaker does better for learning from both.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats, oklab_to_srgb, srgb_to_oklab
from pragcolor_gui.inference.meanings import sample_srgb
from training.studio.color_names import MinedPair, spelling_key
from training.studio.evidence import Evidence
from training.studio.namer import Namer

_COMMON_NAMES = 8
_SHARPNESS = 1.5  # A density's mean lies nearer its peak for this power.
_AXIS_WEIGHTS = np.array([1, 2, 2])  # which make L, a and b about equally visible


class Compounds(NamedTuple):
    features: Floats  # a row for each word: its moves on the commonest names, or else zeros
    on_common_names: list[MinedPair]
    on_all_names: list[MinedPair]  # only of the words that have examples


def compound(evidence: Evidence, words: Sequence[str], namer: Namer) -> Compounds:
    """A labelled thing is left out: "more like the ocean" asks for more than "ocean pink" does."""
    plain = (name for name in evidence.answers if " " not in name)
    names = sorted(plain, key=lambda name: (-len(evidence.answers[name]), name))
    labelled = evidence.glossary.keys() | evidence.associations.keys()
    qualities = {word for word, entry in evidence.glossary.items() if entry.directions}
    taught = {example.word for example in evidence.examples}
    rows = [row for row, word in enumerate(words) if word not in labelled - (qualities & taught)]
    chosen = [words[row] for row in rows]

    moves = _moves(chosen, names[:_COMMON_NAMES], evidence, namer)
    own = [word for word in chosen if word in taught]
    features = np.zeros((len(words), moves[0].size))
    features[rows] = _as_features(moves)
    return Compounds(
        features,
        _pairs(chosen, names[:_COMMON_NAMES], moves, evidence),
        _pairs(own, names, _moves(own, names, evidence, namer), evidence),
    )


def _moves(words: Sequence[str], names: Sequence[str], evidence: Evidence, namer: Namer) -> Floats:
    """In OKLab, by word and name. Where the two spell a name of the survey's, there is none (NaN).

    Those have people's own answers, or else belong to the test.
    """
    texts = [f"{word} {name}" for word, name in product(words, names)]
    free = [text for text in texts if spelling_key(text) not in evidence.survey_spellings]
    centers = dict(zip([*names, *free], _centers(namer, [*names, *free]), strict=True))
    results = np.array([centers.get(text, np.full(3, np.nan)) for text in texts])
    return results.reshape(len(words), len(names), 3) - [centers[name] for name in names]


def _pairs(
    words: Sequence[str], names: Sequence[str], moves: Floats, evidence: Evidence
) -> list[MinedPair]:
    references = np.array([evidence.answers[name].mean(axis=0) for name in names])
    targets = oklab_to_srgb(srgb_to_oklab(references) + moves).clip(0, 1)
    return [
        MinedPair(references[column], words[row], targets[row, column])
        for row, column in np.argwhere(~np.isnan(moves[..., 0]))
    ]


def _as_features(moves: Floats) -> Floats:
    """How each word differs from the rest. A gap takes the word's mean over the other names."""
    moves = np.ma.masked_invalid(moves * _AXIS_WEIGHTS)
    moves -= moves.mean(axis=0)
    means = moves.mean(axis=1, keepdims=True).filled(0)
    filled = np.where(moves.mask, means, moves.data)
    return filled.reshape(len(filled), -1) / (filled.std() + 1e-9)


def _centers(namer: Namer, texts: Sequence[str]) -> Floats:
    """The mean of each text's colors, in OKLab."""
    support = sample_srgb()
    features, centers = namer.features_of(support.srgb), []
    for densities in np.array_split(namer.read(texts)[0], len(texts) // 500 + 1):
        logs = _SHARPNESS * densities @ features.T + support.log_shares
        weights = np.exp(logs - logs.max(axis=1, keepdims=True))
        centers.append(weights @ srgb_to_oklab(support.srgb) / weights.sum(axis=1, keepdims=True))
    return np.concatenate(centers)
