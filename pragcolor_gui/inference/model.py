"""What every model offers: meanings for text, candidates for a change, and how colors fit."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.language.vocabulary import Meaning, Vocabulary

CANDIDATES = 10
DEFAULT_LAMBDA = 0.33


class Proposals(NamedTuple):
    """Each query's candidates. Scores are log probabilities, up to a constant for each query.

    A slot holds the same kind of reading for every reference, and moves smoothly with it.
    """

    colors: Floats  # (queries, candidates, 3) in extended sRGB
    speaker_scores: Floats  # (queries, candidates): S0
    listener_scores: Floats  # (queries, candidates): L1R


class Model(ABC):
    """A speaker and a listener. Safe to call from several threads.

    A query is a row of each argument: a reference in extended sRGB, a meaning's vector, a
    strength, where 0 is no change, 1 is the word as people use it, and less than 0 is "less";
    and whether results may use Display P3 rather than sRGB.
    """

    vocabulary: Vocabulary

    @abstractmethod
    def meaning(self, span: str, whole: bool = False) -> Meaning | None:
        """For normalized text. None if the model finds no color sense in it."""

    @abstractmethod
    def is_color_name(self, span: str) -> bool:
        """Whether the model knows normalized text as a color's own name, like "burnt orange"."""

    @abstractmethod
    def propose(
        self, references: Floats, vectors: Floats, strengths: Floats, wide: NDArray[np.bool_]
    ) -> Proposals:
        """The speaker's candidates, scored by the speaker and by the listener."""

    @abstractmethod
    def typical(
        self, references: Floats, vectors: Floats, strengths: Floats, wide: NDArray[np.bool_]
    ) -> Floats:
        """One unranked result for each query, near its top candidate: quick enough to search."""

    @abstractmethod
    def reconstruct(self, colors: Floats, vectors: Floats, strengths: Floats) -> Floats:
        """For each result, the reference that it most likely came from."""

    @abstractmethod
    def log_density(self, vectors: Floats, colors: Floats) -> Floats:
        """log p(color | meaning), relative to all sRGB being alike: (meanings, colors)."""

    @abstractmethod
    def fit(self, vectors: Floats, colors: Floats) -> Floats:
        """How well each color suits each meaning, from 0 to 1: (meanings, colors)."""
