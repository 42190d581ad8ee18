"""Models whose networks know a word only by its row in the vocabulary, and colors only in sRGB."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.gamut import into_gamut
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.model import Model, Proposals
from pragcolor_gui.inference.network import Network
from pragcolor_gui.language.vocabulary import Meaning, Vocabulary

Rows = NDArray[np.int64]


class RowModel(Model):
    """It has no account of what colors are called, and asks the model that `namer` opens."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        speaker: Network,
        listener: Network,
        namer: Callable[[], Model],
    ) -> None:
        self.vocabulary = vocabulary
        self._speaker = speaker
        self._listener = listener
        self._open_namer = namer
        self._meanings: dict[int, Meaning] = {}

    def meaning(self, span: str, whole: bool = False) -> Meaning | None:
        if (row := self.vocabulary.find(span)) is None:
            return None
        if row not in self._meanings:
            word = self.vocabulary[row]
            pull = float(word.family == "material")
            self._meanings[row] = Meaning(word.text, np.array([row], float), word.source, pull)
        return self._meanings[row]

    def is_color_name(self, span: str) -> bool:
        return False

    def propose(
        self, references: Floats, vectors: Floats, strengths: Floats, wide: NDArray[np.bool_]
    ) -> Proposals:
        if not wide.any():
            return self._propose(references, _rows(vectors), strengths)
        inside = references.clip(0, 1)
        proposals = self._propose(inside, _rows(vectors), strengths)
        moved = proposals.colors + (references - inside)[:, None]
        return proposals._replace(colors=into_gamut(moved, wide[:, None]))

    def typical(
        self, references: Floats, vectors: Floats, strengths: Floats, wide: NDArray[np.bool_]
    ) -> Floats:
        inside = references.clip(0, 1)
        results = self._typical(inside, _rows(vectors), strengths)
        return into_gamut(results + references - inside, wide) if wide.any() else results

    def reconstruct(self, colors: Floats, vectors: Floats, strengths: Floats) -> Floats:
        guesses = self._reconstruct(colors.clip(0, 1), _rows(vectors))
        return (colors + strengths[:, None] * (guesses - colors)).clip(0, 1)

    def log_density(self, vectors: Floats, colors: Floats) -> Floats:
        return self._namer.log_density(self._as_named(vectors), colors)

    def fit(self, vectors: Floats, colors: Floats) -> Floats:
        return self._namer.fit(self._as_named(vectors), colors)

    def _as_named(self, vectors: Floats) -> Floats:
        named = []
        for row in _rows(vectors).tolist():
            text = self.vocabulary[row].text
            if (meaning := self._namer.meaning(text)) is None:
                raise PragColorError(f"This model cannot say which colors are {quoted(text)}.")
            named.append(meaning.vector)
        return np.array(named)

    @cached_property
    def _namer(self) -> Model:
        return self._open_namer()

    @abstractmethod
    def _propose(self, references: Floats, words: Rows, strengths: Floats) -> Proposals: ...

    @abstractmethod
    def _typical(self, references: Floats, words: Rows, strengths: Floats) -> Floats: ...

    @abstractmethod
    def _reconstruct(self, colors: Floats, words: Rows) -> Floats: ...


def _rows(vectors: Floats) -> Rows:
    return vectors[:, 0].astype(np.int64)
