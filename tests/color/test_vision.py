import numpy as np
import pytest

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.color.vision import DEFICIENCIES, simulate


@pytest.mark.parametrize("deficiency", DEFICIENCIES)
def test_agrees_with_colour_science(deficiency):
    from training.scoring import colour

    colors = [
        Color.from_bytes(*rgb)
        for rgb in np.random.default_rng(0).integers(0, 256, (200, 3)).tolist()
    ]
    matrix = colour.CVD_MATRICES_MACHADO2010[deficiency.replace("opia", "omaly")][1.0]
    linear = colour.cctf_decoding(to_array(colors)) @ matrix.T
    expected = colour.cctf_encoding(linear.clip(0, 1))
    assert np.abs(to_array(simulate(colors, deficiency)) - expected).max() <= 0.51 / 255


@pytest.mark.parametrize("deficiency", DEFICIENCIES)
def test_grays_and_alpha_are_unchanged(deficiency):
    grays = [Color.from_bytes(level, level, level, 77) for level in range(0, 256, 15)]
    assert simulate(grays, deficiency) == grays


def test_red_and_green_are_confused_without_green_cones_but_not_without_blue():
    pair = [Color.from_bytes(200, 80, 60), Color.from_bytes(110, 140, 50)]
    assert delta_e(*to_array(simulate(pair, "Deuteranopia"))) < 6
    assert delta_e(*to_array(simulate(pair, "Tritanopia"))) > 30
