"""Palettes for a phrase: a few unlike colors that together cover what people mean by it."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from pragcolor_gui.color.spaces import (
    Floats,
    lab_delta_e,
    linear_to_srgb,
    srgb_to_lab,
    srgb_to_oklch,
)
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.scopes import part_weights
from pragcolor_gui.language.english import foreign_words
from pragcolor_gui.language.meanings import UnknownWordError, meanings
from pragcolor_gui.language.people import refuse_people
from pragcolor_gui.language.phrases import MAX_LENGTH, is_grammar, read_phrase
from pragcolor_gui.language.reading import Part
from pragcolor_gui.language.vocabulary import normalize
from pragcolor_gui.systems.harmonies import HARMONIES, LEAST_CHROMA
from pragcolor_gui.systems.tones import hue_turn, luminance_at

MOST_COLORS = 24

_FILLER = ("palette", "scheme", "harmony")
_COLORLESS = ("black and white", "black & white", "grayscale", "greyscale")
_GRAY_RANGES = ((0, 100), (10, 96), (4, 85))  # L*
_RULING_OUT = re.compile(r",? (?:but |and |with )?(?:not|no|without|less|except) (?:too |so )?")
_WORDS_SHARE = 0.3  # of the say that each word has beside the whole phrase
_APART = 12.0  # the least ΔE between two colors of a palette
_TONES_APART, _UNRELATED = 11.0, 35.0  # in L*, for any two within that ΔE
_VOTERS = 400  # the likeliest colors, which the palette is chosen to stand near
_HUE_SPREAD = 11.0  # degrees, around a harmony's hues
# For each palette on offer: how closely it keeps to the phrase's likeliest colors, and the band of
# L* and the chroma that it favors. The first favors none.
_TAKES = (
    (1.0, 50, 0.0),
    (0.9, 50, -0.02),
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
    if normalize(phrase) in _COLORLESS and not keep:
        return [_grays(np.linspace(*ends, count)) for ends in _GRAY_RANGES]
    srgb, lab = _candidates()
    scores, harmony = _read(model, phrase, bool(keep))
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


def _grays(levels: Floats) -> list[Color]:
    """These are computed, since a gray's likely neighbors all have a tint."""
    linear = np.array([[luminance_at(level)] * 3 for level in levels.tolist()])
    return [Color.from_srgb(row) for row in linear_to_srgb(linear)]


def _read(model: Model, phrase: str, has_base: bool) -> tuple[Floats, str]:
    """How well each candidate suits the phrase, as a log, and the harmony that it names."""
    if len(phrase) > MAX_LENGTH:
        read_phrase(phrase, model)  # which refuses it
    refuse_people(phrase)
    words = normalize(phrase).split()
    harmony = next((word for word in words if word in HARMONIES), "")
    rest = " ".join(word for word in words if word not in (*HARMONIES, *_FILLER))
    if rest in ("", "a", "an"):
        if not (harmony and has_base):
            raise PragColorError("Describe the palette, or give a harmony and a color to keep.")
        return np.zeros(len(_candidates()[0])), harmony
    wanted, *unwanted = _RULING_OUT.split(f" {rest} ")
    scores = _scores(model, wanted.strip()) if wanted.strip() else np.zeros(len(_candidates()[0]))
    for span in filter(None, map(str.strip, unwanted)):
        for meaning in meanings(span, model):
            share = part_weights(model, Part(span, meaning, span), _candidates()[0])
            scores = scores - 12 * share
    return scores, harmony


def _scores(model: Model, span: str) -> Floats:
    """The scene's colors as a whole, and those of each thing in it: "black and gold" has both."""
    words = [word for word in span.replace(",", " ").split() if not is_grammar(word)]
    each = [found for word in words if not foreign_words(word) and (found := model.meaning(word))]
    try:
        whole = meanings(span, model)
    except UnknownWordError as error:
        if error.word != span or not each:
            raise
        whole = []
    densities = model.log_density(np.array([m.vector for m in whole + each]), _candidates()[0])
    together = densities[: len(whole)].sum(axis=0) / max(len(whole), 1) ** 0.5
    if len(each) < 2 and whole:
        return together
    apart = np.log(np.exp(densities[len(whole) :]).mean(axis=0))
    is_list = not whole or " and " in span or "," in span
    return together + (0.8 if is_list else _WORDS_SHARE) * (apart - together)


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
        room = np.minimum(room, _room(lab, color))
    chosen: list[int] = []
    for number in range(count - len(keep)):
        wanted = scores + hues[number % len(hues)] if hues else scores
        # The same noise each time, so that the voters are a fair draw and the result repeats.
        voters = np.argsort(-(wanted + _noise()))[:_VOTERS]
        weights = np.exp(wanted[voters] - wanted[voters[_VOTERS // 8 :]].max()).clip(0, 1)
        free = np.flatnonzero(room >= min(1, room.max()))
        options = free[np.argsort(-(wanted + _noise())[free])[: _VOTERS // 2]]
        distances = np.linalg.norm(lab[options, None] - lab[voters], axis=-1)
        reached = np.full(len(voters), 200.0)
        for color in palette:
            reached = np.minimum(reached, np.linalg.norm(lab[voters] - color, axis=-1))
        gains = (reached - distances).clip(0) @ weights / (1 + used[options])
        gains *= np.exp(0.25 * (wanted[options] - wanted[options].max()))
        chosen.append(int(options[gains.argmax()]))
        palette.append(lab[chosen[-1]])
        room = np.minimum(room, _room(lab, palette[-1]))
    return chosen


def _room(lab: Floats, color: Floats) -> Floats:
    """1 or more for colors far enough from one. Kindred hues must differ in tone as well."""
    difference = lab_delta_e(lab, color)
    return np.minimum(
        difference / _APART,
        np.maximum(np.abs(lab[:, 0] - color[0]) / _TONES_APART, difference / _UNRELATED),
    )


@cache
def _noise() -> Floats:
    """Gumbel's, added to log probabilities, makes the top ones a sample."""
    return -np.log(-np.log(np.arange(1, len(_candidates()[0]) + 1) * np.sqrt(2) % 1))
