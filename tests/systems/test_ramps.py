from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklch
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.engine import Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.files import read_palette
from pragcolor_gui.systems.ramps import STEPS, ramp
from pragcolor_gui.systems.tones import hue_turn

channels = st.integers(0, 255)


def oklch(colors):
    return srgb_to_oklch(to_array(colors))


@given(st.builds(Color.from_bytes, channels, channels, channels))
def test_a_ramp_holds_its_color_and_darkens_step_by_step(color):
    steps = ramp(color)
    assert color in steps
    assert len(set(steps)) == 11
    assert (np.diff(oklch(steps)[:, 0]) < 0).all()
    assert not any(step.is_wide for step in steps)
    if steps[0] != color:
        assert oklch(steps)[0, 0] > 0.95
        assert oklch(steps)[0, 1] < 0.026


def test_lightness_lines_up_across_hues():
    starts = [parse_color(f"oklch(0.56 0.09 {hue})").rounded() for hue in range(0, 360, 20)]
    levels = np.array([oklch(ramp(start))[:, 0] for start in starts])
    assert np.ptp(levels, axis=0).max() < 0.02


def test_the_step_can_be_chosen_and_a_wide_color_stays_wide():
    assert Engine.ramp("#0f766e", "sea", 500).swatches[5][:2] == (parse_color("#0f766e"), "sea-500")
    wide = parse_color("oklch(0.7 0.27 150)")
    assert wide in ramp(wide)
    with pytest.raises(PragColorError, match="no step 550"):
        Engine.ramp("red", step=550)
    with pytest.raises(PragColorError, match="too light"):
        Engine.ramp("white", step=500)


def test_ramps_from_tailwinds_500s_are_near_its_own(shared):
    theirs = defaultdict(list)
    for swatch in read_palette(shared / "designs" / "tailwind-theme.css").palette.swatches:
        family, _, step = swatch.name.rpartition("-")
        if step.isdecimal() and int(step) in STEPS:
            theirs[family].append(swatch.color)
    errors = [delta_e(to_array(ramp(each[5])), to_array(each)).mean() for each in theirs.values()]
    print(f"All: {np.mean(errors):.2f}. Not tuned on: {np.mean(errors[1::2]):.2f}.")
    assert len(errors) == 26
    assert np.mean(errors) < 3


def test_harmonies_turn_the_hue_and_keep_the_lightness():
    color = parse_color("#b0605a")
    for kind, turns in {
        "complementary": [180],
        "analogous": [30, 30],
        "triadic": [120, 120],
    }.items():
        added = oklch([swatch.color for swatch in Engine.harmony(color, kind).swatches])
        assert np.abs(hue_turn(oklch([color])[0, 2], added[:, 2])) == pytest.approx(turns, abs=2)
        assert added[:, 0] == pytest.approx(oklch([color])[0, 0], abs=0.005)
    with pytest.raises(PragColorError, match="gray"):
        Engine.harmony("#888", "triadic")


@pytest.mark.parametrize("start", ["#3a7d44", "#f5e6c8", "#101828", "#fff"])
def test_a_ramp_between_two_words(engine, start):
    steps = [each.color for each in engine.word_ramp(start, "lighter", "darker", 9).swatches]
    assert len(steps) == 9
    assert parse_color(start) in steps
    assert (np.diff(oklch(steps)[:, 0]) < 0).all()


def test_a_word_ramps_step_is_what_its_recipe_gives(engine):
    swatch = engine.word_ramp("#3a7d44", "warmer", "cooler", 5).swatches[0]
    reference, phrase, strength, lam = swatch.recipe
    assert engine.apply(reference, phrase, strength=strength, lam=lam) == [swatch.color]
    with pytest.raises(PragColorError, match="too little"):
        engine.word_ramp("#fff", "lighter", "lighter", 9)
