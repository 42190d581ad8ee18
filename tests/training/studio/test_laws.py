import itertools

import numpy as np
import pytest
import torch

from pragcolor_gui.color.spaces import (
    oklab_to_srgb,
    p3_to_srgb,
    srgb_to_oklab,
    srgb_to_oklch,
    srgb_to_p3,
)
from pragcolor_gui.color.value import to_bytes
from pragcolor_gui.inference.model import DEFAULT_LAMBDA
from pragcolor_gui.inference.ranking import pragmatic_scores
from training.studio import oklab
from training.studio.asking import ask
from training.studio.gamut import Gamut
from training.studio.glossary import read_glossary
from training.studio.laws import measure_laws
from training.studio.motion import Move, move
from training.studio.rules import Query, Rules
from training.studio.speaker import PROFILE_SIZE, Density

COLORS = np.random.default_rng(0).random((4000, 3))


def test_the_shipped_model_keeps_the_laws(studio):
    laws = measure_laws(studio, 2000, seed=1)
    assert laws.top_goes_right_way >= 0.999
    assert laws.candidates_go_right_way >= 0.99
    assert laws.most_chroma_of_grays < 0.015
    assert laws.hue_turn < 18
    assert min(laws.plain_degrees_in_order, laws.plain_less_goes_back) >= 0.998
    assert laws.degrees_in_order >= 0.99
    assert laws.less_goes_back >= 0.97
    assert laws.largest_step < 3
    assert laws.median_gap >= 3
    assert laws.lambda_moves_top >= 0.25
    assert laws.listener_stays_nearer >= 0.9


def test_the_measure_can_tell_a_model_that_breaks_them(paper):
    laws = measure_laws(paper, 200, words=("light", "vibrant", "gray"))
    assert laws.top_goes_right_way < 0.9
    assert laws.most_chroma_of_grays > 0.015


@pytest.mark.parametrize(("word", "strength"), [("dusty", 1e-4), ("vivid", 1e-4), ("saturated", 1)])
def test_the_purest_colors_lose_nothing_to_the_gamut_tables(studio, word, strength):
    corners = np.array(list(itertools.product([0.0, 1.0], repeat=3)))[1:-1]
    results = to_bytes(ask(studio, corners, [word], strength).colors[:, 0]) / 255
    assert (srgb_to_oklch(results) - srgb_to_oklch(corners))[:, 1].min() > -0.003
    assert strength == 1 or (results == corners).all()


@pytest.mark.parametrize(("word", "way"), [("bright", 1), ("rich", -1), ("bold", -1)])
def test_a_word_for_a_tone_moves_a_gray_its_own_way_and_leaves_it_gray(studio, word, way):
    grays = np.linspace(0.2, 0.9, 8)[:, None].repeat(3, axis=1)
    before, after = srgb_to_oklch(grays), srgb_to_oklch(ask(studio, grays, [word]).colors[:, 0])
    assert (way * (after - before)[:, 0] > 0.005).all()
    assert after[:, 1].max() < 0.008


@pytest.mark.parametrize("word", ["vivid", "saturated", "neon"])
def test_a_word_for_more_chroma_leaves_every_gray_as_it_is(studio, word):
    grays = np.linspace(0, 1, 18)[:, None].repeat(3, axis=1)
    assert (to_bytes(ask(studio, grays, [word]).colors[:, 0]) == to_bytes(grays)).all()


def test_every_word_gives_a_color_at_any_strength(studio):
    random, count = np.random.default_rng(2), len(studio.table)
    colors = random.choice([0, 1 / 255, 0.5, 1], (count, 3))
    for strengths in (random.uniform(-6, 6, count), np.zeros(count)):
        proposals = studio.propose(colors, studio.table, strengths, random.random(count) < 0.5)
        assert all(np.isfinite(part).all() for part in proposals)


@pytest.mark.parametrize(("lam", "slot"), [(DEFAULT_LAMBDA, 0), (0, 1)])
def test_s2rs_own_best_color_comes_first(studio, lam, slot):
    words = [studio.vocabulary[row % len(studio.table)].text for row in range(len(COLORS))]
    scores = pragmatic_scores(ask(studio, COLORS, words), lam)
    assert (scores[:, slot] > scores.max(axis=1) - 0.01).mean() > 0.999


@pytest.mark.parametrize(
    ("word", "channel", "sign"),
    [("light", 0, 1), ("dark", 0, -1), ("vivid", 1, 1), ("dull", 1, -1)],
)
def test_no_profile_can_break_a_law(word, channel, sign):
    torch.manual_seed(0)
    start = Query.of(torch.rand(4000, 3), torch.ones(4000, 1))
    law = torch.tensor(read_glossary()[word].law).float().expand(4000, -1)
    moved = move(3 * torch.randn(4000, PROFILE_SIZE), torch.rand(4000, 4), Rules.of(law), start)
    change = moved.step[:, 0], moved.ab.norm(dim=-1) - start.ab.norm(dim=-1)
    assert (sign * change[channel] >= 0).all()


def test_s0_is_the_gaussian_that_it_says_it_is():
    torch.manual_seed(0)
    step, changes = 0.1 * torch.randn(50, 3), 0.1 * torch.randn(50, 3, 4)
    doubt, deviations = 0.1 + 0.3 * torch.rand(50, 1), 0.02 + 0.03 * torch.rand(50, 3)
    frame = torch.linalg.qr(torch.randn(50, 3, 3))[0]
    density = Density(Move(step, *[None] * 6), doubt, frame, deviations, None, None)
    along = (doubt * step)[:, :, None]
    covariance = along @ along.mT + frame.mT @ torch.diag_embed(deviations**2) @ frame
    gaussian = torch.distributions.MultivariateNormal(step, covariance, validate_args=False)
    expected = gaussian.log_prob(changes.permute(2, 0, 1)).T
    np.testing.assert_allclose(density.log_density(changes), expected, rtol=1e-3, atol=1e-3)


def test_the_graphs_conversions_agree_with_the_apps():
    colors = COLORS * 1.2 - 0.05
    lab = oklab.linear_to_oklab(oklab.to_linear(torch.tensor(colors).float()))
    is_light = colors.max(axis=1) > 0.3  # Some darker ones are no color at all.
    np.testing.assert_allclose(lab[is_light], srgb_to_oklab(colors[is_light]), atol=1e-5)
    back = oklab.to_srgb(oklab.oklab_to_linear(lab))
    np.testing.assert_allclose(back[is_light], colors[is_light], atol=1e-4)


@pytest.mark.parametrize("wide", [0.0, 1.0])
def test_gamut_mapping_changes_no_hue_visibly(wide):
    torch.manual_seed(0)
    lightness, hue = torch.rand(4000, 1) * 0.75 + 0.2, (torch.rand(4000, 1) * 2 - 1) * torch.pi
    wanted = torch.stack([lightness, 0.4 * hue.cos(), 0.4 * hue.sin()])
    lab = Gamut()(wanted, 0 * hue, 0 * hue, 0 * hue + wide > 0)[:, 0].numpy()
    if wide:
        shown = p3_to_srgb(srgb_to_p3(oklab_to_srgb(lab)).clip(0, 1))
    else:
        shown = oklab_to_srgb(lab).clip(0, 1)
    _, shown_chroma, shown_hue = srgb_to_oklch(shown).T
    sideways = shown_chroma * np.abs(np.sin(np.radians(shown_hue) - hue.numpy()[:, 0]))
    assert sideways.max() < 0.01  # half the just noticeable difference that CSS uses
    assert np.quantile(sideways, 0.95) < 0.006
