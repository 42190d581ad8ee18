"""The shipped studio model, as a designer meets it. Its laws are in tests/training/studio."""

import numpy as np
import pytest

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklch
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.inference.describe import describe
from pragcolor_gui.inference.ranking import Settings, apply
from pragcolor_gui.language.completion import complete
from pragcolor_gui.language.phrases import parse_phrase

MIDTONES = [
    Color.from_bytes(*rgb) for rgb in np.random.default_rng(0).integers(50, 206, (60, 3)).tolist()
]


def results(model, phrase, colors):
    return apply(model, colors, [parse_phrase(phrase, model.vocabulary)] * len(colors), Settings())


@pytest.mark.parametrize(("phrase", "name"), [("lighter", "white"), ("darker", "black")])
def test_a_color_with_no_room_stays_as_it_is(studio, phrase, name):
    color = parse_color(name).rounded()
    assert results(studio, phrase, [color]) == [color]


def test_white_can_grow_warmer(studio):
    (warmer,) = results(studio, "warmer", [Color.from_bytes(255, 255, 255)])
    assert warmer.red > warmer.blue + 10 / 255


@pytest.mark.parametrize(
    ("phrase", "channel", "sign"),
    [("moody", 0, -1), ("airy", 0, 1), ("calm", 1, -1), ("playful", 1, 1), ("less light", 0, -1)],
)
def test_design_words_go_the_expected_way(studio, phrase, channel, sign):
    before, after = (
        srgb_to_oklch(to_array(x)) for x in (MIDTONES, results(studio, phrase, MIDTONES))
    )
    assert (sign * (after - before)[:, channel] > 0).mean() > 0.9


def test_the_vocabulary_is_wide_but_has_color_sense(studio):
    offered = studio.vocabulary.offered
    assert len(set(offered.values())) >= 10_000
    assert {"terrazzo", "corduroy", "melancholic", "art deco"} <= offered.keys()
    assert not {"the", "invoice", "fiscal", "puke"} & offered.keys()
    assert parse_phrase("puke", studio.vocabulary)


@pytest.mark.parametrize("word", ["bluer", "redder", "cozier", "cooler", "vivider", "greyer"])
def test_a_comparative_is_its_plain_word(studio, word):
    (step,) = parse_phrase(word, studio.vocabulary)
    assert studio.vocabulary[step.row].comparative == word.replace("grey", "gray")


def test_completion_puts_common_words_first(studio):
    assert complete("dir", studio.vocabulary)[0].phrase == "dirtier"


@pytest.mark.parametrize(("word", "opposite"), [("dark", "light"), ("warm", "cool")])
def test_words_know_their_opposites(studio, word, opposite):
    assert studio.vocabulary[studio.vocabulary.find(word)].opposite == opposite


@pytest.mark.parametrize("phrase", ["darker", "a bit warmer", "more muted"])
def test_describe_finds_the_phrase_that_made_a_color(studio, phrase):
    start = Color.from_bytes(90, 140, 190)
    assert (
        describe(studio, start, *results(studio, phrase, [start]), Settings())[0].phrase == phrase
    )


def test_describe_lands_near_ordinary_targets_with_phrases_that_can_be_typed(studio):
    shifts = np.random.default_rng(1).integers(-30, 31, (len(MIDTONES), 3))
    misses = []
    for start, shift in zip(MIDTONES, shifts, strict=True):
        target = Color.from_bytes(*(shift + start.rgba8[:3]).tolist())
        best = describe(studio, start, target, Settings())[0]
        (typed,) = results(studio, best.phrase, [start])
        assert delta_e(typed.srgb, target.srgb) == pytest.approx(best.delta_e, abs=0.5)
        misses.append(best.delta_e)
    assert np.median(misses) < 2.5
