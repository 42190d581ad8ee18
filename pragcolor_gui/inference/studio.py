"""The studio model: a meaning is a vector, and the networks are densities over colors."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.spaces import Floats, oklab_to_srgb, p3_to_srgb, srgb_to_oklab, srgb_to_p3
from pragcolor_gui.inference.meanings import MODES, PARTS, Profile, Support, sample_srgb
from pragcolor_gui.inference.model import DEFAULT_LAMBDA, Model, Proposals
from pragcolor_gui.inference.network import LISTENER_FILE, SPEAKER_FILE, Network
from pragcolor_gui.inference.text import TextReader
from pragcolor_gui.language.vocabulary import VOCABULARY_FILE, Meaning, Vocabulary

MEANINGS_FILE = "meanings.npy"
NAMER_FILE = "namer.onnx"

# The ten candidates. The first three are S2R's own best colors at three values of λ, so the top
# moves smoothly. The others cover S0: a shorter or a farther step; so many deviations aside in
# lightness, chroma and hue; and, for a word with colors of its own, toward one of those. No two go
# equally far, because a gray that must stay gray can vary in nothing else.
_CANDIDATES = np.array(
    [  # λ, shorter, farther, lightness, chroma, hue, mode
        [DEFAULT_LAMBDA, 0.00, 0.00, 0.0, 0.0, 0.0, -1],
        [0.0, 0.00, 0.00, 0.0, 0.0, 0.0, -1],
        [1.0, 0.00, 0.00, 0.0, 0.0, 0.0, -1],
        [0.0, 0.00, 1.00, 0.0, 0.0, 0.0, 0],
        [0.0, 0.90, 0.00, 1.7, -1.2, 1.3, -1],
        [0.0, 0.76, 0.00, -1.8, 0.8, -1.3, -1],
        [0.0, 0.58, 0.00, -1.1, -2.0, 0.3, -1],
        [0.0, 0.00, 0.72, 1.5, -1.6, -0.6, 1],
        [0.0, 0.14, 0.00, 1.7, 1.4, 0.3, 2],
        [0.0, 0.00, 0.40, -1.7, 1.1, 0.9, 3],
    ],
    np.float32,
)
PATTERN = np.vstack([_CANDIDATES.T[:-1], np.arange(MODES)[:, None] == _CANDIDATES[:, -1]])
_BEST_ALONE = PATTERN[:, :1].copy()

_WHOLE = PARTS["whole"].start
_WHOLE_PROFILE = Profile(lightness_pull=2.0, color_pull=1.5)
_COLOR_PULL = PARTS["profile"].start + Profile._fields.index("color_pull")
# People's ratings fall off more slowly than their naming does.
_FIT_EXPONENT, _FIT_MARGIN = 0.42, 0.2


class StudioModel(Model):
    def __init__(self, checked: Callable[[str], Path]) -> None:
        """`checked` gives the path of one of the model's files, once it is known to be whole."""
        self._checked = checked
        self.vocabulary = Vocabulary.read(checked(VOCABULARY_FILE))
        self.table: Floats = np.load(checked(MEANINGS_FILE))  # a meaning for each of its rows
        self._speaker = Network(checked(SPEAKER_FILE))
        self._listener = Network(checked(LISTENER_FILE))
        self._meanings = lru_cache(maxsize=8192)(self._find_meaning)

    def meaning(self, span: str, whole: bool = False) -> Meaning | None:
        return self._meanings(span, whole)

    def is_color_name(self, span: str) -> bool:
        row = self.vocabulary.find(span)
        return (
            row is not None and bool(self.table[row, _WHOLE]) and self.vocabulary[row].text == span
        )

    def propose(
        self, references: Floats, vectors: Floats, strengths: Floats, wide: NDArray[np.bool_]
    ) -> Proposals:
        return self._speak(references, vectors, strengths, wide, PATTERN)

    def typical(
        self, references: Floats, vectors: Floats, strengths: Floats, wide: NDArray[np.bool_]
    ) -> Floats:
        return self._speak(references, vectors, strengths, wide, _BEST_ALONE).colors[:, 0]

    def reconstruct(self, colors: Floats, vectors: Floats, strengths: Floats) -> Floats:
        """The mean of the references in sRGB, each weighed by how near its own result comes."""
        tried = np.indices((8, 8, 8)).reshape(3, -1).T / 7
        guesses = []
        for color, vector, strength in zip(srgb_to_oklab(colors), vectors, strengths, strict=True):
            alike = (np.repeat([each], len(tried), axis=0) for each in (vector, strength, False))
            misses = ((srgb_to_oklab(self.typical(tried, *alike)) - color) ** 2) @ [1, 4, 4]
            weights = np.exp((misses.min() - misses) / (2 * 0.035**2))
            guesses.append(weights @ tried / weights.sum())
        return np.array(guesses)

    def log_density(self, vectors: Floats, colors: Floats) -> Floats:
        return vectors[:, PARTS["density"]] @ self.features(colors).T + vectors[:, PARTS["offset"]]

    def fit(self, vectors: Floats, colors: Floats) -> Floats:
        shortfall = vectors[:, PARTS["level"]] - _FIT_MARGIN - self.log_density(vectors, colors)
        return np.exp(-_FIT_EXPONENT * np.logaddexp(0, shortfall))

    def features(self, colors: Floats) -> Floats:
        return self._namer(colors=np.asarray(colors, np.float32))[0]

    @cached_property
    def support(self) -> tuple[Floats, Support]:
        """Colors that stand for all of sRGB, after their features."""
        support = sample_srgb()
        return self.features(support.srgb), support

    @cached_property
    def _namer(self) -> Network:
        return Network(self._checked(NAMER_FILE))

    @cached_property
    def _text_reader(self) -> TextReader:
        return TextReader(self._checked, *self.support)

    def _find_meaning(self, span: str, whole: bool) -> Meaning | None:
        if (row := self.vocabulary.find(span)) is not None:
            word, vector = self.vocabulary[row], self.table[row].astype(np.float32)
            span, source = word.text, word.source
        elif (guess := self._text_reader.read(span)) is not None:
            vector, source = guess, "guess"
        else:
            return None
        if whole:
            vector[PARTS["profile"]], vector[PARTS["law"]] = _WHOLE_PROFILE, 0
        vector[_WHOLE] = whole
        return Meaning(span, vector, source, min(max(float(vector[_COLOR_PULL]), 0), 1), whole)

    def _speak(
        self,
        references: Floats,
        vectors: Floats,
        strengths: Floats,
        wide: NDArray[np.bool_],
        pattern: Floats,
    ) -> Proposals:
        starts, degrees = references.astype(np.float32), strengths.astype(np.float32)
        vectors = np.asarray(vectors, np.float32)
        whole = vectors[:, _WHOLE].nonzero()[0]
        if len(whole):
            whole = whole[strengths[whole] > 0]
            starts[whole], degrees[whole] = _nearest_versions(references[whole], vectors[whole]), 1
        (heard,) = self._listener(references=starts, meanings=vectors)
        colors, speaker_scores, listener_scores = self._speaker(
            references=starts,
            meanings=vectors,
            strengths=degrees[:, None],
            wide=wide[:, None],
            heard=heard,
            pattern=pattern,
        )
        if len(whole):
            origins = srgb_to_oklab(references[whole])[:, None]
            way = (srgb_to_oklab(colors[whole]) - origins) * strengths[whole, None, None].clip(0, 1)
            colors[whole] = oklab_to_srgb(origins + way)
            colors[~wide] = colors[~wide].clip(0, 1)
        if np.count_nonzero(wide):  # The graph's gamut reaches a hair outside.
            colors[wide] = p3_to_srgb(srgb_to_p3(colors[wide]).clip(0, 1))
        if np.count_nonzero(strengths) < len(strengths):  # exactly, and not to within rounding
            colors = np.where(strengths[:, None, None] == 0, references[:, None], colors)
        return Proposals(colors, speaker_scores, listener_scores)


def _nearest_versions(references: Floats, vectors: Floats) -> Floats:
    """For each name, a color at the edge of what it covers, on the side of the reference."""
    shares = np.exp(vectors[:, PARTS["preferences"]][:, None, -MODES:])
    modes = vectors[:, PARTS["modes"]].reshape(-1, 4, MODES)[:, :3]
    centers = (modes * shares).sum(axis=-1) / shares.sum(axis=-1)
    lightness, chroma, hue = vectors[:, PARTS["scatter"]].T
    across = np.sqrt(chroma * hue)
    away = srgb_to_oklab(references) - centers
    deviations = np.linalg.norm(away / np.column_stack([lightness, across, across]), axis=1)
    return oklab_to_srgb(centers + away / np.maximum(deviations / 1.5, 1)[:, None]).clip(0, 1)
