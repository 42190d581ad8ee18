"""Ask a model about single words, as the scores do, with no grammar in between."""

from collections.abc import Sequence

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.model import Model, Proposals


def vectors_of(model: Model, words: Sequence[str]) -> Floats:
    """For words that the model knows."""
    return np.array([meaning.vector for meaning in map(model.meaning, words) if meaning])


def ask(
    model: Model, references: Floats, words: Sequence[str], degrees: Sequence[float] | float = 1.0
) -> Proposals:
    """With a word for each reference, or one for all."""
    count, vectors = len(references), vectors_of(model, words)
    vectors = np.broadcast_to(vectors, (count, vectors.shape[1]))
    return model.propose(references, vectors, np.full(count, degrees), np.zeros(count, bool))
