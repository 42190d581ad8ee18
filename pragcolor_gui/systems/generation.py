"""Palettes for a phrase: a few unlike colors that together cover what people mean by it."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from pragcolor_gui.color.spaces import Floats, lab_delta_e, srgb_to_lab, srgb_to_oklch
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.model import Model
from pragcolor_gui.language.meanings import meanings
from pragcolor_gui.language.people import refuse_people
from pragcolor_gui.language.phrases import MAX_LENGTH, read_phrase
from pragcolor_gui.language.reading import Step
from pragcolor_gui.language.vocabulary import normalize
from pragcolor_gui.systems.harmonies import HARMONIES, LEAST_CHROMA
from pragcolor_gui.systems.tones import hue_turn

MOST_COLORS = 24

_FILLER = ("palette", "scheme", "harmony")
_DEGREES = frozenset({"not", "no", "less", "without", "more", "very"})
_APART = 12.0  # the least ΔE between two colors of a palette
_VOTERS = 400  # the likeliest colors, which the palette is chosen to stand near
_HUE_SPREAD = 11.0  # degrees, around a harmony's hues
# For each palette on offer: how closely it keeps to the phrase's likeliest colors, and the band of
# L* and the chroma that it favors. The first favors none.
_TAKES = (
    (1.5, 50, 0.0),
    (0.9, 50, 0.0),
    (1.3, 85, 0.0),
    (1.3, 25, 0.0),
    (1.3, 50, 0.05),
    (1.3, 50, -0.08),
)


def generate(model: Model, phrase: str, keep: Sequence[Color], count: int) -> list[list[Color]]:
    """Several palettes, the most typical first. Each runs from dark to light."""
    if not max(len(keep), 1) <= count <= MOST_COLORS:
        raise PragColorError(
            f"A palette cannot have {count} colors and keep {len(keep)}. "
            f"Ask for 1 to {MOST_COLORS}, and for no fewer than you keep."
        )
    steps, harmony = _read(model, phrase, bool(keep))
    srgb, lab = _candidates()
    scores = np.zeros(len(srgb))
    if steps:
        densities = model.log_density(np.array([step.meaning.vector for step in steps]), srgb)
        for step, density in zip(steps, densities, strict=True):
            # "Not X" rules X's colors out, but does not favor the least X-like of all.
            scores += density / len(steps) ** 0.5 if step.degree > 0 else -2 * density.clip(0)
    hues = _harmony_hues(harmony, keep, scores)
    chroma = np.hypot(lab[:, 1], lab[:, 2])
    palettes: list[list[Color]] = []
    used = np.zeros(len(srgb))
    for focus, level, vividness in _TAKES:
        taste = (level - 50) / 35 * (lab[:, 0] - 50) / 14 + vividness * chroma
        chosen = _cover(focus * scores + taste, keep, count, hues, used)
        used += np.exp(-np.linalg.norm(lab[:, None] - lab[chosen], axis=-1) / 8).sum(axis=1)
        colors = [*keep, *map(Color.from_srgb, srgb[chosen])]
        colors.sort(key=lambda color: srgb_to_oklch(color.srgb)[0])
        if colors not in palettes:
            palettes.append(colors)
    return palettes


def _read(model: Model, phrase: str, has_base: bool) -> tuple[list[Step], str]:
    """The phrase describes a scene, so it is one meaning unless it also rules something out."""
    words = normalize(phrase).split()
    harmony = next((word for word in words if word in HARMONIES), "")
    rest = " ".join(word for word in words if word not in (*HARMONIES, *_FILLER))
    if harmony and rest in ("", "a", "an"):
        if not has_base:
            raise PragColorError(f"{quoted(harmony)} needs a color to keep, or more words.")
        return [], harmony
    if len(phrase) > MAX_LENGTH or not rest or not _DEGREES.isdisjoint(words):
        steps = read_phrase(rest if harmony else phrase, model, describing=True).steps
        if found := [step for step in steps if isinstance(step, Step)]:
            return found, harmony
    refuse_people(phrase)
    return [Step(meaning) for meaning in meanings(rest, model)], harmony


@cache
def _candidates() -> tuple[Floats, Floats]:
    """Colors spread evenly through sRGB, off any grid, and their CIELAB."""
    # The fractions of an irrational step's multiples fill a cube more evenly than chance does.
    spread = np.arange(1, 6001)[:, None] * 1.2207440846 ** -np.arange(1, 4) % 1
    srgb = np.rint(spread * 255) / 255
    return srgb, srgb_to_lab(srgb)


def _harmony_hues(harmony: str, keep: Sequence[Color], scores: Floats) -> list[Floats]:
    """For each hue of a harmony, the log of how near each candidate is. None without one."""
    if not harmony:
        return []
    _, chroma, hue = srgb_to_oklch(_candidates()[0]).T
    kept = [each for each in srgb_to_oklch(to_array(keep)) if each[1] >= LEAST_CHROMA]
    base = kept[0][2] if kept else hue[np.where(chroma > 0.07, scores, -np.inf).argmax()]
    grayness = np.interp(chroma, (0.03, 0.08), (30, 0))
    turns = (*HARMONIES[harmony], 0) if kept else (0, *HARMONIES[harmony])
    return [-((hue_turn(base + turn, hue) / _HUE_SPREAD) ** 2) * 4 - grayness for turn in turns]


def _cover(
    scores: Floats, keep: Sequence[Color], count: int, hues: list[Floats], used: Floats
) -> list[int]:
    """Candidates, one by one: each brings the palette nearest to the likely colors."""
    lab = _candidates()[1]
    palette = list(srgb_to_lab(to_array(keep)))
    room = np.full(len(lab), np.inf)
    for color in palette:
        room = np.minimum(room, lab_delta_e(lab, color))
    chosen: list[int] = []
    for number in range(count - len(keep)):
        wanted = scores + hues[number % len(hues)] if hues else scores
        # The same noise each time, so that the voters are a fair draw and the result repeats.
        voters = np.argsort(-(wanted + _noise()))[:_VOTERS]
        weights = np.exp(wanted[voters] - wanted[voters[_VOTERS // 8 :]].max()).clip(0, 1)
        free = np.flatnonzero(room >= min(_APART, room.max()))
        options = free[np.argsort(-(wanted + _noise())[free])[: _VOTERS // 2]]
        distances = np.linalg.norm(lab[options, None] - lab[voters], axis=-1)
        reached = np.full(len(voters), 200.0)
        for color in palette:
            reached = np.minimum(reached, np.linalg.norm(lab[voters] - color, axis=-1))
        gains = (reached - distances).clip(0) @ weights / (1 + used[options])
        chosen.append(int(options[gains.argmax()]))
        palette.append(lab[chosen[-1]])
        room = np.minimum(room, lab_delta_e(lab, palette[-1]))
    return chosen


@cache
def _noise() -> Floats:
    """Gumbel's, added to log probabilities, makes the top ones a sample."""
    return -np.log(-np.log(np.arange(1, len(_candidates()[0]) + 1) * np.sqrt(2) % 1))
