"""The shipped studio model, as a designer meets it. Its laws are in tests/training/studio."""

import numpy as np
import pytest

from pragcolor_gui import Engine
from pragcolor_gui.color.gamut import is_wide
from pragcolor_gui.color.spaces import delta_e, p3_to_srgb, srgb_to_oklch, srgb_to_p3
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.inference.meanings import sample_srgb
from pragcolor_gui.inference.word_pieces import word_pieces

MIDTONES = [
    Color.from_bytes(*rgb) for rgb in np.random.default_rng(0).integers(50, 206, (60, 3)).tolist()
]


@pytest.fixture(scope="module")
def engine(studio):
    return Engine(studio)


def top(engine, color, phrase):
    return srgb_to_oklch(engine.suggest(color, phrase)[0].color.srgb)


@pytest.mark.parametrize(("phrase", "color"), [("lighter", "#ffffff"), ("darker", "#000000")])
def test_a_color_with_no_room_stays_as_it_is(engine, phrase, color):
    assert engine.suggest(color, phrase)[0].color.hex == color


def test_white_can_grow_warmer_and_softer(engine):
    warmer = engine.suggest("white", "warmer")[0].color
    assert warmer.red > warmer.blue + 8 / 255
    assert len({each.color for each in engine.suggest("white", "softer")}) >= 9


@pytest.mark.parametrize(
    ("phrase", "channel", "sign"),
    [("moody", 0, -1), ("airy", 0, 1), ("calm", 1, -1), ("playful", 1, 1), ("less light", 0, -1)],
)
def test_design_words_go_the_expected_way(engine, phrase, channel, sign):
    before, after = (srgb_to_oklch(to_array(x)) for x in (MIDTONES, engine.apply(MIDTONES, phrase)))
    assert (sign * (after - before)[:, channel] > 0).mean() > 0.85


def test_a_tone_goes_all_the_way_on_any_hue(engine):
    lightness, chroma, _ = srgb_to_oklch(to_array(engine.apply(["red", "navy"], "pastel"))).T
    assert (lightness > 0.72).all() and (chroma < 0.13).all()
    lightness, chroma, hue = top(engine, "#3a7d44", "neon")
    assert lightness > 0.78 and chroma > 0.2 and 130 < hue < 160


def test_a_things_readings_run_from_a_cast_of_it_to_itself(engine):
    colors = [each.color for each in engine.suggest("#e50914", "ocean")]
    fits = engine.fit("ocean", colors)
    assert min(fits) < 0.15 and max(fits) > 0.6
    assert delta_e(to_array(colors), engine.to_color("#e50914").srgb).min() < 20


def test_probabilities_depend_on_the_word_and_the_color(engine):
    queries = [(color, word) for color in MIDTONES[:5] for word in ("darker", "ocean", "cozy")]
    best = np.array([engine.suggest(*query)[0][1:4] for query in queries])
    assert (np.ptp(best, axis=0) > 0.03).all()


def test_a_full_name_is_that_color_in_the_version_nearest_mine(engine):
    from_dark, from_pale = (top(engine, each, "burnt orange") for each in ("#301808", "#ffe0c0"))
    assert all(35 < hue < 65 and chroma > 0.1 for _, chroma, hue in (from_dark, from_pale))
    assert from_dark[0] < from_pale[0]


@pytest.mark.parametrize(
    ("text", "suits", "does_not"),
    [
        ("a rusty old gate", "#9c4a22", "#62b0e8"),
        ("damp fern leaves", "#3f6b3a", "#e85aa0"),
        ("shallow tropical bay", "#40c8c8", "#5a2a1a"),
    ],
)
def test_text_in_no_table_gets_a_meaning(studio, text, suits, does_not):
    meaning = studio.meaning(text)
    colors = to_array([Color.from_bytes(*bytes.fromhex(x[1:])) for x in (suits, does_not)])
    ((good, bad),) = studio.fit(meaning.vector[None], colors)
    assert meaning.source == "guess"
    assert good > 2 * bad


@pytest.mark.parametrize("text", ["send the invoice", "align the header", "..."])
def test_text_with_no_color_sense_gets_none(studio, text):
    assert studio.meaning(text) is None


@pytest.mark.parametrize("text", ["blue", "gray", "christmas", "a rusty old gate"])
def test_a_density_sums_to_one_over_srgb(studio, text):
    support = sample_srgb(60_000, start=123_456)
    logs = studio.log_density(studio.meaning(text).vector[None], support.srgb)
    assert np.exp(logs + support.log_shares).sum() == pytest.approx(1, abs=0.1)


def test_wide_colors_stay_within_p3_and_others_within_srgb(studio):
    random = np.random.default_rng(0)
    references = p3_to_srgb((random.random((600, 3)) * 1.4 - 0.2).clip(0, 1))
    wide = is_wide(references)
    vectors = studio.table[random.choice(studio.vocabulary.core, 600)]
    colors = studio.propose(references, vectors, np.ones(600), wide).colors
    assert np.abs(srgb_to_p3(colors[wide]) - 0.5).max() < 0.5001
    vivid = np.tile(studio.meaning("vivid").vector, (600, 1))
    assert is_wide(studio.typical(references, vivid, np.ones(600), wide)[wide]).mean() > 0.95
    assert np.abs(colors[~wide] - 0.5).max() <= 0.5


def test_the_listeners_guess_is_near_the_reference(studio):
    references, darker = to_array(MIDTONES[:8]), np.tile(studio.meaning("dark").vector, (8, 1))
    results = studio.typical(references, darker, np.ones(8), np.zeros(8, bool))
    guesses = studio.reconstruct(results, darker, np.ones(8))
    assert delta_e(guesses, references).mean() < delta_e(results, references).mean() / 2


def test_the_words_on_offer_are_a_designers(studio):
    offered = studio.vocabulary.offered
    assert 2000 <= len(set(offered.values())) <= 6000
    assert {"terracotta", "moody", "art deco"} <= offered.keys()
    assert not {"the", "invoice", "gibberish", "puke"} & offered.keys()
    assert studio.meaning("puke")


@pytest.mark.parametrize("word", ["bluer", "redder", "cozier", "cooler", "vivider", "grayer"])
def test_a_comparative_is_its_plain_word(studio, word):
    assert studio.vocabulary[studio.vocabulary.find(word)].comparative == word


@pytest.mark.parametrize(("word", "opposite"), [("dark", "light"), ("warm", "cool")])
def test_words_know_their_opposites(studio, word, opposite):
    assert studio.vocabulary[studio.vocabulary.find(word)].opposite == opposite


def test_a_word_is_cut_into_its_longest_pieces():
    known = ["[CLS]", "[SEP]", "c", "cafe", "##s", "sea", "seas", "##hell", "##h"]
    pieces = {piece: row for row, piece in enumerate(known)}
    found = [known[row] for row in word_pieces("Café's seashells!", pieces)]
    assert found == ["[CLS]", "cafe", "seas", "##hell", "##s", "[SEP]"]
