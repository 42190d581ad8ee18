"""The JSON answer to a query, as `suggest` and `batch` both print it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pragcolor_gui.color.gamut import fallbacks
from pragcolor_gui.color.value import Color, to_bytes
from pragcolor_gui.engine import Engine, Reading, Tuning


class Query(NamedTuple):
    color: Color
    modifier: str  # as typed
    reading: Reading


def json_answers(engine: Engine, queries: Sequence[Query], tuning: Tuning) -> list[dict[str, Any]]:
    colors, readings = [each.color for each in queries], [each.reading for each in queries]
    ranking = engine.rank(colors, readings, **tuning)
    digits = iter(to_bytes(fallbacks(ranking.colors)).tobytes().hex(" ", 3).split())
    answers = []
    for query, shares in zip(queries, ranking.probabilities.round(6).tolist(), strict=True):
        given = query.color.hex
        alpha = given[7:]
        candidates = [
            {"hex": f"#{next(digits)}{alpha}", "probability": s2r, "speaker": s0, "listener": l1r}
            for s2r, s0, l1r in shares
        ]
        if query.reading.last_word is None:
            certain = {"probability": 1.0, "speaker": 1.0, "listener": 1.0, "exact": True}
            candidates = [candidates[0] | certain]
        answers.append(
            {
                "color": given,
                "modifier": query.modifier,
                "reading": query.reading.labels,
                "candidates": candidates,
            }
        )
    return answers
