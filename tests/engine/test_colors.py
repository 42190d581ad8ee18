import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui import Engine
from pragcolor_gui.color.contrast import BLACK, WHITE, contrast_ratio
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklab, srgb_to_oklch, srgb_to_p3
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.language.directions import DIRECTIONS, HUES

FERN = Color.from_bytes(58, 125, 68)
COLORS = st.builds(Color.from_bytes, *[st.integers(0, 255)] * 3)
few = settings(max_examples=40)


@pytest.fixture(scope="module", params=["studio", "paper"])
def either(request):
    return Engine(request.getfixturevalue(request.param))


@pytest.fixture(scope="module")
def engine(studio):
    return Engine(studio)


def colors_of(candidates):
    return [each.color for each in candidates]


def test_importing_the_package_loads_no_model():
    code = "import sys, pragcolor_gui; assert 'numpy' not in sys.modules; pragcolor_gui.Engine"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("lam", [0, 0.33, 1])
def test_ten_candidates_are_ranked_by_equation_5(either, lam):
    candidates = either.suggest(FERN, "dustier", lam=lam)
    weights = np.array(
        [one.listener_probability**lam * one.speaker_probability ** (1 - lam) for one in candidates]
    )
    probabilities = [one.probability for one in candidates]
    assert len(candidates) == 10
    assert probabilities == sorted(probabilities, reverse=True)
    np.testing.assert_allclose(probabilities, weights / weights.sum(), atol=1e-5)


def test_lambda_reorders_the_same_candidates(either):
    by_speaker, by_listener = (colors_of(either.suggest(FERN, "dusty", lam=x)) for x in (0, 1))
    assert by_speaker != by_listener
    assert sorted(by_speaker) == sorted(by_listener)


def test_a_computed_phrase_has_one_candidate_and_a_constraint_keeps_the_models_scores(engine):
    assert [each.exact for each in engine.suggest(FERN, "10% lighter")] == [True]
    free, held = (engine.suggest(FERN, phrase) for phrase in ("bluer", "bluer, same lightness"))
    assert [each[1:] for each in free] == [each[1:] for each in held]


@pytest.mark.parametrize("phrase", ["darker and warmer", "inverted", "AAA on white", "not green"])
def test_no_strength_is_no_change(either, phrase):
    assert set(colors_of(either.suggest(FERN, phrase, strength=0))) == {FERN}


def test_a_chain_is_its_steps_in_order(either):
    [by_hand] = either.apply(either.apply(FERN, "darker"), "a bit redder")
    [chained] = either.apply(FERN, "darker, a bit redder")
    assert chained.srgb == pytest.approx(by_hand.srgb, abs=1.01 / 255)  # By hand, it rounds twice.


def test_many_queries_give_what_each_gives_alone(either):
    rows = np.random.default_rng(0).integers(0, 256, (600, 4)).tolist()
    colors = [Color.from_bytes(*row) for row in rows]
    phrases = ["dusty", "less dark", "pale and very warm", "the reds darker", "5% darker"] * 120
    alone = [either.suggest(*query)[0].color for query in zip(colors, phrases, strict=True)]
    assert np.abs(np.subtract(either.apply(colors, phrases), alone)).max() < 1.5 / 255
    assert [each.alpha for each in alone] == [each.alpha for each in colors]


@few
@given(COLORS, COLORS, st.sampled_from([3, 4.5, 7]), st.sampled_from([1, 0.8]))
def test_contrast_is_met_as_written_or_said_to_be_out_of_reach(engine, color, ground, ratio, alpha):
    color = color._replace(alpha=alpha)
    _, candidates, notes = engine.answer(color, f"dustier, {ratio}:1 on {ground.hex}")
    best = max(contrast_ratio(end._replace(alpha=alpha), ground) for end in (BLACK, WHITE))
    ratios = [contrast_ratio(parse_color(each.color.hex), ground) for each in candidates]
    assert min(ratios) >= min(ratio, best)
    assert any("cannot be met" in note for note in notes) == (best < ratio)
    assert all(bool(each.unmet) == (best < ratio) for each in candidates)


@few
@given(COLORS)
def test_contrast_takes_the_least_change(engine, color):
    [result] = engine.apply(color, "AA on white")
    assert (
        result == color
        if contrast_ratio(color, WHITE) >= 4.5
        else contrast_ratio(result, WHITE) < 4.6
    )


@few
@given(COLORS, st.sampled_from(["bluer", "like a sunset", "neon", "much darker"]))
def test_keeps_hold_for_all_ten(engine, color, word):
    def results(keep):
        return srgb_to_oklch(to_array(colors_of(engine.suggest(color, f"{word}, same {keep}"))))

    lightness, chroma, hue = srgb_to_oklch(color.srgb)
    rounding = 0.004 if lightness > 0.2 else 0.07  # Near black, one 8-bit step is large in OKLab.
    assert np.abs(results("lightness")[:, 0] - lightness).max() < rounding
    kept = results("hue")
    turns = np.abs((kept[:, 2] - hue + 180) % 360 - 180)
    assert (
        chroma < 0.01 or (np.radians(turns) * kept[:, 1])[kept[:, 0] > 0.2].max(initial=0) < 0.005
    )


@pytest.mark.parametrize(
    ("color", "phrase", "note"),
    [
        ("#e9c46a", "AA on white, same lightness", '"same lightness" cannot be met'),
        ("#0000ff", "30% lighter, same saturation", "a screen shows no more saturation"),
        ("#777777", "AAA on #777", '"AAA on #777777" cannot be met'),
        ("#000000", "darker", "no room"),
        ("#000000", "AA on white", "already"),
        ("#e63946", "the greens dustier", "other colors"),
        ("#e63946", "same hue", "not what to change"),
    ],
)
def test_says_what_it_could_not_do(engine, color, phrase, note):
    [said] = engine.answer(color, phrase).notes
    assert note in said


def test_an_amount_is_twice_half_of_it(engine):
    five, ten = srgb_to_oklab(to_array(engine.apply(FERN, ["5% lighter", "10% lighter"])))[:, 0]
    start = srgb_to_oklab(FERN.srgb)[0]
    assert (five - start, ten - start) == pytest.approx((0.05, 0.1), abs=0.003)


def test_more_accessible_uses_the_chosen_background(engine):
    [result] = engine.apply("#2563eb", "more accessible", background="black")
    assert contrast_ratio(result, BLACK) > contrast_ratio(parse_color("#2563eb"), BLACK) + 1


def test_a_lone_color_takes_the_clause_that_is_about_it(engine):
    phrase = "the greens darker and the reds lighter"
    assert engine.apply([FERN, "red"], phrase) == engine.apply([FERN, "red"], ["darker", "lighter"])
    with pytest.raises(PragColorError, match="several parts"):
        engine.suggest(FERN, "the text darker and the background lighter")


@pytest.mark.parametrize("phrase", ["vivid", "5% darker", "hue +5°", "greener, same lightness"])
def test_a_wide_color_stays_wide_and_within_display_p3(engine, phrase):
    results = colors_of(engine.suggest("color(display-p3 0 0.8 0.2)", phrase))
    assert results[0].is_wide
    assert np.abs(srgb_to_p3(to_array(results)) - 0.5).max() < 0.503


@few
@given(COLORS, COLORS, st.sampled_from(["warmer", "very pale", "grayscale"]), st.floats(0.1, 2))
def test_the_contrast_hint_always_finds_words_that_pass(engine, color, ground, phrase, strength):
    tuning = {"background": ground, "strength": strength}
    words = engine.words_to_pass(color, phrase, **tuning)
    [result] = engine.apply(color, engine.add_words(phrase, words), **tuning)
    assert contrast_ratio(result, ground) >= 4.5


def test_fit_reads_negation_and_degree(engine):
    colors = ["#101018", "#555566", "#eeeeff"]
    dark, very, other = (engine.fit(each, colors) for each in ("dark", "very dark", "not dark"))
    assert dark == sorted(dark, reverse=True)
    assert very[1] < dark[1]
    assert other == pytest.approx([1 - each for each in dark])
    navy, maroon = engine.fit("dark but not blue", ["navy", "maroon"])
    assert maroon > navy
    assert engine.fit("AA on white", colors) == [1, 1, 0]
    with pytest.raises(PragColorError, match="describes no color"):
        engine.fit("inverted", colors)


@settings(max_examples=15)
@given(COLORS, COLORS)
def test_descriptions_give_their_colors_and_never_name_two_hues(engine, start, target):
    for phrase, color, _ in engine.describe(start, target):
        assert delta_e(engine.apply(start, phrase)[0].srgb, color.srgb) < 1
        words = [step.meaning.text for step in engine.read(phrase).steps]
        axes = [DIRECTIONS[word][0] for word in words if word in DIRECTIONS]
        assert sum(word in HUES for word in words) <= 1
        assert len(set(axes)) == len(axes)


def test_the_listener_undoes_only_the_last_word(engine):
    phrase = "darker and much bluer"
    top = engine.suggest(FERN, phrase)[0]
    guess, truth = engine.reconstruct(FERN, phrase, top)
    assert [truth] == engine.apply(FERN, "darker")
    assert delta_e(guess.srgb, truth.srgb) < delta_e(top.color.srgb, truth.srgb)


@pytest.mark.parametrize("tuning", [{"lam": 2}, {"strength": float("nan")}, {"background": "?"}])
def test_bad_options_are_refused(engine, tuning):
    with pytest.raises(PragColorError):
        engine.suggest(FERN, "darker", **tuning)


@pytest.mark.parametrize("target", ["black", "white", "gray"])
def test_a_model_describes_a_color_whose_name_it_lacks(either, target):
    found = either.describe(FERN, target)
    assert found and all(either.can_read(each.phrase) for each in found)
