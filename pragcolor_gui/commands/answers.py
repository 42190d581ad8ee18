"""The JSON answer to a query, as `suggest` and `batch` both print it."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.value import Color, to_array, to_bytes
from pragcolor_gui.inference.model import CANDIDATES, Model
from pragcolor_gui.inference.ranking import Phrase, Settings, pragmatic_scores, propose, softmax


class Query(NamedTuple):
    color: Color
    modifier: str  # as typed
    steps: Phrase


def json_answers(model: Model, queries: Sequence[Query], settings: Settings) -> list[str]:
    """A line for each query. Filling in a template is several times faster than json.dumps."""
    if not queries:
        return []
    colors, _, phrases = zip(*queries, strict=True)
    proposals = propose(model, to_array(colors), phrases, settings)
    scores = pragmatic_scores(proposals, settings.lam)
    ranked = np.arange(len(queries))[:, None], np.argsort(-scores, kind="stable")

    values = np.empty((len(queries), CANDIDATES, 4), dtype=object)
    values[..., 0] = to_bytes(proposals.colors[ranked]) @ [0x10000, 0x100, 1]
    each_speaker = np.array([scores, proposals.speaker_scores, proposals.listener_scores], float)
    values[..., 1:] = np.moveaxis(softmax(each_speaker), 0, -1)[ranked]
    return [
        _template(color.alpha) % (color.hex, json.dumps(modifier), *row)
        for (color, modifier, _), row in zip(
            queries, values.reshape(len(queries), -1).tolist(), strict=True
        )
    ]


@cache
def _template(alpha: float) -> str:
    alpha_digits = Color(0, 0, 0, alpha).hex[7:]
    candidate = (
        f'{{"hex": "#%06x{alpha_digits}", "probability": %.6f, "speaker": %.6f, "listener": %.6f}}'
    )
    candidates = ", ".join([candidate] * CANDIDATES)
    return f'{{"color": "%s", "modifier": %s, "candidates": [{candidates}]}}'
