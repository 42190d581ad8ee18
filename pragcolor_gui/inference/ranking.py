"""The pragmatic speaker S2R: one ranking for both models, for one color or for many."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.inference.model import Model, Proposals
from pragcolor_gui.language.phrases import Step

DEFAULT_LAMBDA = 0.33
MAX_STRENGTH = 2.0

# Queries in one run of a network: enough to hide the overhead, few enough to stay in the cache.
_CHUNK = 256

Phrase = Sequence[Step]


class Settings(NamedTuple):
    lam: float = DEFAULT_LAMBDA  # λ: 0 trusts the speaker alone, 1 the listener alone
    strength: float = 1.0  # from 0, no change, to MAX_STRENGTH


class Candidate(NamedTuple):
    color: Color
    probability: float  # S2R
    speaker_probability: float  # S0
    listener_probability: float  # L1R
    reconstruction: Color  # the reference, as the listener guesses it from this color
    slot: int  # its place before ranking, which identifies it while λ changes


def softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def pragmatic_scores(proposals: Proposals, lam: float) -> Floats:
    """The logarithm of the paper's Eq. 5: S2R ∝ L1R^λ · S0^(1−λ)."""
    return lam * proposals.listener_scores + (1 - lam) * proposals.speaker_scores


def top_colors(proposals: Proposals, lam: float) -> Floats:
    """Each query's top-ranked candidate."""
    best = pragmatic_scores(proposals, lam).argmax(axis=-1)
    return proposals.colors[np.arange(len(best)), best]


def propose(
    model: Model, references: Floats, phrases: Sequence[Phrase], settings: Settings
) -> Proposals:
    """The candidates of each phrase's last step. Earlier steps pass on their top candidate."""
    if len(phrases) > _CHUNK:
        chunks = [
            propose(model, references[at : at + _CHUNK], phrases[at : at + _CHUNK], settings)
            for at in range(0, len(phrases), _CHUNK)
        ]
        return Proposals(*map(np.concatenate, zip(*chunks, strict=True)))

    if chained := [row for row, phrase in enumerate(phrases) if len(phrase) > 1]:
        earlier = [phrases[row][:-1] for row in chained]
        passed_on = top_colors(propose(model, references[chained], earlier, settings), settings.lam)
        references = references.copy()
        references[chained] = passed_on
    words = np.array([phrase[-1].row for phrase in phrases], dtype=np.int64)
    strengths = np.array([phrase[-1].degree * settings.strength for phrase in phrases])
    return model.propose(references, words, strengths)


def suggest(model: Model, color: Color, phrase: Phrase, settings: Settings) -> list[Candidate]:
    """The candidates for one color, best first. They keep its alpha."""
    proposals = propose(model, np.array([color.srgb]), [phrase], settings)
    scores = pragmatic_scores(proposals, settings.lam)
    pragmatic, speaker, listener = softmax(
        np.concatenate([scores, proposals.speaker_scores, proposals.listener_scores], dtype=float)
    ).tolist()
    colors, guesses = np.clip([proposals.colors[0], proposals.reconstructions[0]], 0, 1).tolist()
    return [
        Candidate(
            Color.from_srgb(colors[slot], color.alpha),
            pragmatic[slot],
            speaker[slot],
            listener[slot],
            Color.from_srgb(guesses[slot], color.alpha),
            slot,
        )
        for slot in sorted(range(len(colors)), key=pragmatic.__getitem__, reverse=True)
    ]


def apply(
    model: Model, colors: Sequence[Color], phrases: Sequence[Phrase], settings: Settings
) -> list[Color]:
    """The top candidate of each color with its own phrase."""
    if not colors:
        return []
    results = top_colors(propose(model, to_array(colors), phrases, settings), settings.lam)
    return [
        Color.from_srgb(result, color.alpha)
        for result, color in zip(results.clip(0, 1).tolist(), colors, strict=True)
    ]
