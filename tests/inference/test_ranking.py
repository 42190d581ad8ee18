import numpy as np
import pytest

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.ranking import Settings, apply, suggest
from pragcolor_gui.language.phrases import parse_phrase

FERN = Color.from_bytes(58, 125, 68)


@pytest.fixture(params=["studio", "paper"])
def model(request):
    return request.getfixturevalue(request.param)


def ask(model, phrase, color=FERN, **settings):
    return suggest(model, color, parse_phrase(phrase, model.vocabulary), Settings(**settings))


@pytest.mark.parametrize("lam", [0, 0.33, 1])
def test_ten_candidates_are_ranked_by_equation_5(model, lam):
    candidates = ask(model, "dustier", lam=lam)
    weights = np.array(
        [one.listener_probability**lam * one.speaker_probability ** (1 - lam) for one in candidates]
    )
    probabilities = [one.probability for one in candidates]
    assert len(candidates) == 10
    assert probabilities == sorted(probabilities, reverse=True)
    np.testing.assert_allclose(probabilities, weights / weights.sum(), atol=1e-5)


def test_lambda_reorders_the_same_candidates(model):
    by_speaker, by_listener = ([one.color for one in ask(model, "dusty", lam=x)] for x in (0, 1))
    assert by_speaker != by_listener
    assert sorted(by_speaker) == sorted(by_listener)


def test_no_strength_is_no_change(model):
    assert {one.color for one in ask(model, "darker and warmer", strength=0)} == {FERN}


def test_alpha_is_carried_through(model):
    assert {one.color.alpha for one in ask(model, "paler", FERN._replace(alpha=0.2))} == {0.2}


def test_a_chain_is_its_steps_in_order(model):
    by_hand = ask(model, "a bit redder", ask(model, "darker")[0].color)[0].color
    assert delta_e(ask(model, "darker, a bit redder")[0].color.srgb, by_hand.srgb) < 1


def test_many_queries_give_what_each_gives_alone(model):
    colors = [
        Color.from_bytes(*rgb)
        for rgb in np.random.default_rng(0).integers(0, 256, (600, 3)).tolist()
    ]
    texts = ["dusty", "less dark", "pale and very warm"] * 200
    together = apply(model, colors, [parse_phrase(x, model.vocabulary) for x in texts], Settings())
    alone = [ask(model, text, color)[0].color for color, text in zip(colors, texts, strict=True)]
    assert np.abs(np.subtract(together, alone)).max() <= 1
