import numpy as np
import pytest

from pragcolor_gui import Engine
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklab
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.paper import samples_around

GREEN = Color.from_bytes(58, 125, 68)


def ranked(model, phrase, **settings):
    return Engine(model).suggest(GREEN, phrase, **settings)


@pytest.fixture(scope="module")
def queries(paper):
    generator = np.random.default_rng(0)
    references = generator.random((300, 3))
    references[:100] = references[:100].round()  # the corners of sRGB
    words = generator.integers(len(paper.vocabulary), size=(300, 1))
    return references, words, generator.uniform(-3, 6, 300), np.zeros(300, bool)


def test_dir_completes_to_dirtier_whose_forms_agree(paper):
    assert Engine(paper).complete("dir")[0].phrase == "dirtier"
    assert ranked(paper, "dirty") == ranked(paper, "dirtier") == ranked(paper, "more dirty")
    assert len({candidate.color for candidate in ranked(paper, "dirty")}) == 10


def test_lighter_and_darker_go_their_ways_and_less_goes_back(paper):
    def change(phrase):
        return (srgb_to_oklab(ranked(paper, phrase)[0].color.srgb) - srgb_to_oklab(GREEN.srgb))[0]

    assert change("very dark") < change("darker") < 0 < change("lighter")
    assert change("less light") < 0 < change("less dark")


def test_the_ranking_is_the_paper_s_equations(paper):
    def softmax(scores):
        return np.exp(scores) / np.exp(scores).sum()

    references = np.array([GREEN.srgb])
    dirty = paper.meaning("dirty").vector[None]
    proposals = paper.propose(references, dirty, np.ones(1), np.zeros(1, bool))
    guesses = paper.reconstruct(proposals.colors[0], dirty.repeat(10, axis=0), np.ones(10))
    speaker = softmax(delta_e(proposals.colors[0], references))
    listener = softmax(-delta_e(guesses, references))
    pragmatic = listener**0.33 * speaker**0.67
    probabilities = [candidate.probability for candidate in ranked(paper, "dirty", lam=0.33)]
    assert probabilities == pytest.approx(
        sorted(pragmatic / pragmatic.sum(), reverse=True), rel=1e-4
    )


def test_strength_scales_the_move_and_keeps_the_ranking(paper):
    none, half, full = (ranked(paper, "lighter", strength=strength) for strength in (0, 0.5, 1))
    assert {candidate.color for candidate in none} == {GREEN}
    for small, large in zip(half, full, strict=True):
        assert small[1:] == large[1:]
        assert small.color == pytest.approx(np.add(GREEN, large.color) / 2, abs=1 / 255)


def test_results_lie_in_srgb(paper, queries):
    for colors in (paper.propose(*queries).colors, paper.typical(*queries)):
        assert ((colors >= 0) & (colors <= 1)).all()


def test_a_result_does_not_depend_on_the_rest_of_the_batch(paper, queries):
    together = paper.propose(*queries)
    for row in range(0, 300, 7):
        alone = paper.propose(*(column[row : row + 1] for column in queries))
        for one, many in zip(alone, together, strict=True):
            np.testing.assert_allclose(one[0], many[row], atol=1e-9)


def test_it_asks_the_studio_model_which_colors_fit(paper, studio):
    colors = ["#1a73e8", "#e63946"]
    assert Engine(paper).fit("ocean", colors) == Engine(studio).fit("ocean", colors)


def test_samples_have_the_spread_of_30_color_means():
    spreads = np.array([0.05, 0.1, 0.2])
    (samples,) = samples_around(np.full((1, 3), 0.5), spreads[None])
    assert samples.mean(axis=0) == pytest.approx([0.5] * 3)
    assert samples.std(axis=0) == pytest.approx(spreads / 30**0.5)


def test_neighbors_are_offered_words(paper):
    vocabulary = paper.vocabulary
    for word in vocabulary:
        assert {*word.similar, word.opposite} - {""} <= vocabulary.offered.keys() - {word.text}
    dark = vocabulary[vocabulary.find("dark")]
    assert dark.opposite == "light" and "deep" in dark.similar
    assert vocabulary.find("puke") is not None and "puke" not in vocabulary.offered
