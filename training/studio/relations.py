"""Each word's near synonyms and its opposite."""

import itertools
from collections.abc import Mapping, Sequence

import numpy as np

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.inference.rows import Rows
from pragcolor_gui.inference.studio import StudioModel
from pragcolor_gui.language.vocabulary import Word
from training.studio.glossary import Entry, Law

_PROBES = np.array(list(itertools.product([0.3, 0.75], repeat=3)))
_SIMILAR_WORDS = 4
_LEAST_OPPOSITION = 0.4  # the negated cosine between two words' effects
_LEAST_LAWFUL_OPPOSITION = 0.85  # between their laws: for hues, within about 30° of opposite


def effects(model: StudioModel, meanings: Floats) -> Floats:
    """How each word moves the same few colors in OKLab, as one long vector."""
    count = len(meanings)
    plainly = meanings, np.ones(count), np.zeros(count, bool)
    results = [model.typical(np.tile(probe, (count, 1)), *plainly) for probe in _PROBES]
    # A step in a or b is easier to see than one in lightness.
    moves = (srgb_to_oklab(results) - srgb_to_oklab(_PROBES)[:, None]) * [1, 2, 2]
    return moves.transpose(1, 0, 2).reshape(count, -1)


def with_relations(
    words: Sequence[Word], vectors: Floats, moves: Floats, glossary: Mapping[str, Entry]
) -> list[Word]:
    """Draw both from the core words. `vectors` and `moves` have a row for each word.

    A synonym does much the same and means much the same. An opposite is the plainest word of the
    family with the reverse law; or else a plain word of related meaning that does the reverse.
    """
    core = np.array([row for row, word in enumerate(words) if word.family and word.offered])
    core_words = [words[row] for row in core]
    families = np.array([word.family for word in core_words])
    laws = np.array([_law_of(word, glossary) for word in core_words])
    rarity = np.log10(3 + np.arange(len(core)))
    likenesses, kinships = _cosines(moves, core), _cosines(vectors - vectors.mean(axis=0), core)
    related = []
    for word, likeness, kinship in zip(words, likenesses, kinships, strict=True):
        nearest = (core_words[at].text for at in np.argsort(0.05 * rarity - 2 * likeness - kinship))
        others = (text for text in nearest if text[:4] != word.text[:4])  # not its own forms
        similar = tuple(itertools.islice(others, _SIMILAR_WORDS))

        law = _law_of(word, glossary)
        in_family = families == word.family
        by_law = np.flatnonzero(in_family & (laws @ law < -_LEAST_LAWFUL_OPPOSITION))
        best = np.argmax(0.6 * kinship - likeness + 0.25 * (in_family - rarity))
        is_opposed = likeness[best] < -_LEAST_OPPOSITION and word.family != "material"
        opposites = (core_words[at].text for at in [*by_law, *([best] if is_opposed else [])])
        related.append(word._replace(similar=similar, opposite=next(opposites, "")))
    return related


def _law_of(word: Word, glossary: Mapping[str, Entry]) -> Law:
    return glossary[word.text].law if word.text in glossary else Law()


def _cosines(vectors: Floats, columns: Rows) -> Floats:
    units = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
    return units @ units[columns].T
