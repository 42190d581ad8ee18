"""The JSON answer to a query, as `suggest` and `batch` both print it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec  # Unlike the standard library, it takes pieces that are JSON already.
import numpy as np

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.gamut import fallbacks, is_wide
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.color.value import Color, to_bytes
from pragcolor_gui.engine import Engine, Reading, Tuning
from pragcolor_gui.engine.core import to_rgba

_UNESCAPED_CONTROL = re.compile("[\x7f-\x9f\u2028\u2029]")
_PROBABILITIES = ("probability", "speaker", "listener")
_THOUSANDTHS = np.array([f"{number / 1000:.3f}" for number in range(1001)], "S")
_THREE_DIGITS = np.array([f"{number:03}" for number in range(1000)], "S")


class Query(NamedTuple):
    color: Color
    modifier: str  # as typed
    reading: Reading  # as it applies to this color


def json_answer(engine: Engine, query: Query, tuning: Tuning) -> dict[str, Any]:
    """One answer, in plain lists and dictionaries."""
    return msgspec.json.decode(json_lines(json_answers(engine, [query], tuning)))


def json_answers(engine: Engine, queries: Sequence[Query], tuning: Tuning) -> list[dict[str, Any]]:
    if not queries:
        return []
    given, _, readings = zip(*queries, strict=True)
    ranking = engine.rank(given, readings, **tuning)
    rows = np.arange(len(queries))[:, None]
    colors = ranking.colors[rows, ranking.order]
    probabilities = ranking.probabilities[:, rows, ranking.order]
    references = to_rgba(given)
    codes, lists = hex_codes(references), _usual_candidates(colors, probabilities)
    answers: list[dict[str, Any]] = [
        {"color": code, "modifier": modifier, "reading": reading.labels, "candidates": candidates}
        for (_, modifier, reading), code, candidates in zip(queries, codes, lists, strict=True)
    ]

    beyond_hex = (is_wide(colors).any(axis=1) | (references[:, 3] < 1)).tolist()
    for at, (color, _, reading) in enumerate(queries):
        is_exact, is_constrained = reading.last_word is None, bool(reading.clauses[0].constraints)
        if not (beyond_hex[at] or is_exact or is_constrained):
            continue
        results = [Color._make([*rgb, color.alpha]) for rgb in colors[at].tolist()]
        if is_exact:
            results = results[:1]
            candidates = [_candidate(results[0], [1.0] * 3) | {"exact": True}]
        else:
            candidates = list(map(_candidate, results, probabilities[:, at].T.round(6).tolist()))
        answers[at]["candidates"] = candidates
        if is_constrained and (
            notes := engine.notes(color, reading, [each.rounded() for each in results], **tuning)
        ):
            answers[at]["notes"] = notes
    return answers


def json_lines(answers: Iterable[dict[str, Any]]) -> str:
    text = msgspec.json.Encoder().encode_lines(answers).decode()
    if text.isascii() and "\x7f" not in text:
        return text
    return _UNESCAPED_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _candidate(color: Color, probabilities: list[float]) -> dict[str, object]:
    fields = {"hex": color.hex, **dict(zip(_PROBABILITIES, probabilities, strict=True))}
    return {**fields, "css": format_css(color)} if color.is_wide else fields


def _usual_candidates(colors: Floats, probabilities: Floats) -> list[msgspec.Raw]:
    """Each row's `_candidate`s as JSON, for opaque colors inside sRGB.

    Their text is all of one width, so NumPy can join it from columns. Making and encoding fifty
    objects for each row would slow a batch by an eighth.
    """
    digits = np.frombuffer(to_bytes(colors).tobytes().hex().encode(), "S6")
    columns: list[Any] = [b'{"hex":"#', digits.reshape(colors.shape[:2]), b'"']
    for key, values in zip(_PROBABILITIES, probabilities, strict=True):
        thousandths, rest = np.divmod((values * 1e6).round().astype(np.int32), 1000)
        columns += [f',"{key}":'.encode(), _THOUSANDTHS[thousandths], _THREE_DIGITS[rest]]
    text = np.rec.fromarrays(np.broadcast_arrays(*columns, b"},"))
    rows = np.frombuffer(text, f"S{text.strides[0]}").tolist()
    return [msgspec.Raw(b"[%b]" % row[:-1]) for row in rows]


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
