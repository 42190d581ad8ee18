"""Measure how well a model keeps the six laws, on colors from all over sRGB.

Everything goes through the app's own ranking and is rounded to 8 bits, as users see it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.gamut import Flags
from pragcolor_gui.color.spaces import (
    Floats,
    delta_e,
    oklab_to_srgb,
    oklch_to_oklab,
    srgb_to_oklab,
    srgb_to_oklch,
)
from pragcolor_gui.color.value import to_bytes
from pragcolor_gui.inference.model import DEFAULT_LAMBDA, Model, Proposals
from pragcolor_gui.inference.ranking import top_colors
from pragcolor_gui.language.reading import LESS, SLIGHTLY, VERY
from training.scoring import markdown_table
from training.studio.asking import ask
from training.studio.glossary import HUES

LIGHTNESS_WORDS = {"light": 1, "pale": 1, "dark": -1}
CHROMA_WORDS = {
    **dict.fromkeys(("vivid", "vibrant", "saturated"), 1),
    **dict.fromkeys(("dull", "muted", "dusty", "gray"), -1),
}
HUE_WORDS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")
LAWFUL_WORDS = (*LIGHTNESS_WORDS, *CHROMA_WORDS, *HUE_WORDS)

VISIBLE = 2.0  # ΔE
_ROOM = 6.0  # ΔE to as far as the word could go
_ROUNDING, _ROUNDING_DELTA_E = 0.003, 0.3  # about one 8-bit step, in OKLab and in ΔE
_GRAY = 0.015  # chroma


class Laws(NamedTuple):
    top_goes_right_way: float  # 1: shares of queries, then of candidates
    candidates_go_right_way: float
    most_chroma_of_grays: float  # 2
    hue_turn: float
    plain_degrees_in_order: float  # 3: shares of queries, for words with a law and for any
    plain_less_goes_back: float
    degrees_in_order: float
    less_goes_back: float
    largest_step: float  # 4
    median_gap: float  # 6
    lambda_moves_top: float
    listener_stays_nearer: float


def measure_laws(
    model: Model, count: int, seed: int = 0, words: Sequence[str] = LAWFUL_WORDS
) -> Laws:
    """On `count` random colors for each word with a law, and as many with random core words."""
    random = np.random.default_rng(seed)
    colors = random.integers(0, 256, (count, 3)) / 255
    core = [model.vocabulary[row].text for row in random.choice(model.vocabulary.core, count)]
    plain = _ask(model, colors, core)
    typical, top, truest = (top_colors(plain, lam) for lam in (0, DEFAULT_LAMBDA, 1))

    slightly, very, less = (_top(model, colors, core, each) for each in (SLIGHTLY, VERY, LESS))
    reach = [delta_e(colors, result) for result in (slightly, top, very)]
    moves = [srgb_to_oklab(result) - srgb_to_oklab(colors) for result in (top, less)]
    along = (moves[0] * moves[1]).sum(axis=-1)
    moved = reach[1] >= VISIBLE

    nudged = (colors + np.eye(3)[random.integers(0, 3, count)] / 255).clip(0, 1)
    gaps = np.sort(delta_e(plain.colors[:, :, None], plain.colors[:, None]), axis=-1)[..., 1]
    is_nearer = delta_e(colors, truest) < delta_e(colors, typical)
    top_keeps, all_keep, in_order, goes_back = np.mean(
        [_keeps_direction(model, word, colors) for word in words], axis=0
    )
    return Laws(
        top_keeps,
        all_keep,
        *_hue_keeping(model, colors),
        in_order,
        goes_back,
        (np.diff(reach, axis=0).min(axis=0) > -_ROUNDING_DELTA_E)[moved].mean(),
        (along < _ROUNDING * np.linalg.norm(moves[0], axis=-1))[moved].mean(),
        delta_e(top, _top(model, nudged, core)).max(),
        np.median(gaps).item(),
        (delta_e(typical, top) > 1).mean(),
        is_nearer[(typical != truest).any(axis=-1)].mean(),
    )


def laws_table(laws: Laws) -> str:
    rows = [
        ("1", "Top swatches that go the word's way, visibly", f"{laws.top_goes_right_way:.2%}"),
        ("1", "All candidates that do", f"{laws.candidates_go_right_way:.2%}"),
        ("2", "Most chroma in a lighter or darker gray", f"{laws.most_chroma_of_grays:.4f}"),
        ("2", "Their hue's turn, 95th percentile", f"{laws.hue_turn:.1f}°"),
        (
            "3",
            "Slightly ≤ plain ≤ very, along a plain word's axis",
            f"{laws.plain_degrees_in_order:.2%}",
        ),
        ("3", "Less does not go its way, along that axis", f"{laws.plain_less_goes_back:.2%}"),
        ("3", "Slightly ≤ plain ≤ very, in ΔE, for any core word", f"{laws.degrees_in_order:.2%}"),
        ("3", "Less does not go its way, in OKLab", f"{laws.less_goes_back:.2%}"),
        ("4", "Largest jump for one 8-bit step of the picker", f"ΔE {laws.largest_step:.1f}"),
        ("6", "Median gap to the nearest other candidate", f"ΔE {laws.median_gap:.1f}"),
        ("λ", "From 0 to 0.33, the top moves by over ΔE 1", f"{laws.lambda_moves_top:.1%}"),
        (
            "λ",
            "1 is nearer the reference than 0, where they differ",
            f"{laws.listener_stays_nearer:.1%}",
        ),
    ]
    return markdown_table(["Law", "Measure", "Result"], rows)


def _ask(model: Model, colors: Floats, words: Sequence[str], degree: float = 1.0) -> Proposals:
    proposals = ask(model, colors, words, degree)
    return proposals._replace(colors=to_bytes(proposals.colors) / 255)


def _top(model: Model, colors: Floats, words: Sequence[str], degree: float = 1.0) -> Floats:
    return top_colors(_ask(model, colors, words, degree), DEFAULT_LAMBDA)


def _keeps_direction(model: Model, word: str, colors: Floats) -> list[float]:
    """The shares of top swatches and of candidates that go the word's way and far enough; then of
    queries whose degrees are in order, and whose "less" does not go that way."""
    proposals = _ask(model, colors, [word])
    results = np.concatenate([top_colors(proposals, DEFAULT_LAMBDA)[:, None], proposals.colors], 1)
    progress = _progress(word, colors, results)
    far_enough = ~_has_room(word, colors) | (delta_e(colors[:, None], results) >= VISIBLE)
    keeps = (progress > -_ROUNDING) & far_enough
    by_degree = [_top(model, colors, [word], degree) for degree in (LESS, SLIGHTLY, 1, VERY)]
    progress = _progress(word, colors, np.stack(by_degree, axis=1))
    in_order = np.diff(progress[:, 1:]).min(axis=1) > -_ROUNDING
    return [
        each.mean() for each in (keeps[:, 0], keeps[:, 1:], in_order, progress[:, 0] < _ROUNDING)
    ]


def _progress(word: str, colors: Floats, results: Floats) -> Floats:
    """How far each of a color's results has gone the word's way, in OKLab."""
    before, after = srgb_to_oklch(colors)[:, None], srgb_to_oklch(results)
    if word in LIGHTNESS_WORDS:
        return LIGHTNESS_WORDS[word] * (after - before)[..., 0]
    if word in CHROMA_WORDS:
        return CHROMA_WORDS[word] * (after - before)[..., 1]
    off_before, off_after = (_turn(lch[..., 2], HUES[word]) for lch in (before, after))
    return np.radians(off_before - off_after) * before[..., 1] * (after[..., 1] > _ROUNDING)


def _has_room(word: str, colors: Floats) -> Flags:
    before = srgb_to_oklch(colors)[:, None]
    if word in LIGHTNESS_WORDS:
        return delta_e(colors, np.full(3, max(LIGHTNESS_WORDS[word], 0)))[:, None] > _ROOM
    if word in CHROMA_WORDS:
        # There is room if a quarter more chroma fits. A gray has no hue to strengthen or to lose.
        farthest = before * [1, 1.25 if CHROMA_WORDS[word] > 0 else 1, 1]
        fits = np.abs(oklab_to_srgb(oklch_to_oklab(farthest)) - 0.5).max(axis=-1) <= 0.5001
        return fits & (before[..., 1] > _GRAY)
    return _turn(before[..., 2], HUES[word]) > 30


def _hue_keeping(model: Model, colors: Floats) -> tuple[float, float]:
    grays = np.linspace(0, 1, 256)[:, None].repeat(3, axis=1)
    chromas, turns = [], []
    for word in ("lighter", "darker"):
        chromas.append(srgb_to_oklch(_ask(model, grays, [word]).colors)[..., 1].max())
        before, after = srgb_to_oklch(colors), srgb_to_oklch(_top(model, colors, [word]))
        turns.append(_turn(before[:, 2], after[:, 2])[np.minimum(before, after)[:, 1] > _GRAY])
    return max(chromas), max(np.quantile(degrees, 0.95).item() for degrees in turns)


def _turn(first: Floats, second: Floats | float) -> Floats:
    return np.abs((first - second + 180) % 360 - 180)
