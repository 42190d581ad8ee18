"""The JSON answer to a query, as `suggest` and `batch` both print it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec  # The standard library would take as long over a row as all the rest does.
import numpy as np

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.gamut import fallbacks, is_wide
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.color.value import Color, to_bytes
from pragcolor_gui.engine import Engine, Reading, Tuning
from pragcolor_gui.engine.core import to_rgba

_UNESCAPED_CONTROL = re.compile("[\x7f-\x9f\u2028\u2029]")


class Query(NamedTuple):
    color: Color
    modifier: str  # as typed
    reading: Reading  # as it applies to this color


class _Candidate(msgspec.Struct, omit_defaults=True, gc=False):
    hex: str
    probability: float
    speaker: float
    listener: float
    css: str = ""  # for a color outside sRGB
    exact: bool = False


def json_answer(engine: Engine, query: Query, tuning: Tuning) -> dict[str, Any]:
    """One answer, in plain lists and dictionaries."""
    [answer] = json_answers(engine, [query], tuning)
    return answer | {"candidates": msgspec.to_builtins(answer["candidates"])}


def json_answers(engine: Engine, queries: Sequence[Query], tuning: Tuning) -> list[dict[str, Any]]:
    given = [query.color for query in queries]
    ranking = engine.rank(given, [query.reading for query in queries], **tuning)
    rows = np.arange(len(given))[:, None]
    colors = ranking.colors[rows, ranking.order]
    references = to_rgba(given)
    alphas = np.broadcast_to(references[:, None, 3:], (*colors.shape[:2], 1))
    results = np.concatenate([colors, alphas], axis=-1)
    columns = ranking.probabilities[:, rows, ranking.order].reshape(3, -1).round(6).tolist()
    candidates = list(map(_Candidate, hex_codes(results), *columns))
    for at in np.flatnonzero(is_wide(colors)).tolist():
        candidates[at].css = format_css(Color(*results.reshape(-1, 4)[at].tolist()))

    answers, count = [], colors.shape[1]
    for at, (code, (color, modifier, reading)) in enumerate(
        zip(hex_codes(references), queries, strict=True)
    ):
        own = candidates[at * count : (at + 1) * count]
        if reading.last_word is None:
            own = [_Candidate(own[0].hex, 1.0, 1.0, 1.0, own[0].css, exact=True)]
        answer = {"color": code, "modifier": modifier, "reading": reading.labels, "candidates": own}
        if reading.clauses[0].constraints:
            shown = [Color.from_srgb(rgb, color.alpha) for rgb in colors[at, : len(own)]]
            if notes := engine.notes(color, reading, shown, **tuning):
                answer["notes"] = notes
        answers.append(answer)
    return answers


def json_lines(answers: Iterable[dict[str, Any]]) -> str:
    text = msgspec.json.Encoder().encode_lines(answers).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    return _UNESCAPED_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def hex_codes(rgba: Floats) -> list[str]:
    """`Color.hex` for a whole array."""
    rgba = rgba.reshape(-1, 4)
    if not len(rgba):
        return []
    if rgba.min() < 0 or rgba.max() > 1:
        rgba = np.column_stack([fallbacks(rgba[:, :3]), rgba[:, 3]])
    channels = to_bytes(rgba)
    is_opaque = (channels[:, 3] == 255).all()
    channels = channels[:, :3] if is_opaque else channels
    codes = f"#{channels.tobytes().hex(' ', channels.shape[1])}".replace(" ", " #").split()
    return codes if is_opaque else [code.removesuffix("ff") for code in codes]
