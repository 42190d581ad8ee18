import numpy as np
import pytest

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklch
from pragcolor_gui.color.value import to_array
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.systems.tones import hue_turn


def srgb(palette):
    return to_array([swatch.color for swatch in palette.swatches])


@pytest.mark.parametrize(("phrase", "count"), [("foggy harbor at dawn", 5), ("red", 12)])
def test_several_palettes_keep_colors_exactly_and_have_no_two_alike(engine, phrase, count):
    kept = [parse_color("#0f766e"), parse_color("oklch(0.7 0.3 340)")]
    palettes = engine.generate(phrase, kept, count)
    assert len(set(palettes)) == len(palettes) > 3
    for palette in palettes:
        assert {each.color for each in palette.swatches if each.locked} == set(kept)
        assert len({each.name for each in palette.swatches}) == count
        differences = delta_e(srgb(palette)[:, None], srgb(palette))
        assert differences[np.triu_indices(count, 1)].min() > 10
    assert engine.generate(phrase, kept, count) == palettes


def test_a_palette_suits_its_own_phrase_best(engine):
    phrases = ["autumn leaves", "deep sea", "cotton candy", "pine forest"]
    palettes = [[each.color for each in engine.generate(p)[0].swatches] for p in phrases]
    fits = [[np.mean(engine.fit(phrase, colors)) for colors in palettes] for phrase in phrases]
    assert np.argmax(fits, axis=1).tolist() == [0, 1, 2, 3]


def test_a_phrase_can_rule_colors_out(engine):
    def blues(phrase):
        _, chroma, hue = srgb_to_oklch(srgb(engine.generate(phrase)[0])).T
        return ((np.abs(hue_turn(hue, 250)) < 25) & (chroma > 0.04)).sum()

    assert blues("ocean") > blues("ocean but not blue") == 0


@pytest.mark.parametrize(
    ("phrase", "turns"), [("complementary", [180]), ("triadic spring", [120, 240])]
)
def test_a_harmony_is_built_on_the_kept_color(engine, phrase, turns):
    own = srgb_to_oklch(parse_color("#2563eb").srgb)[2]
    hues = srgb_to_oklch(srgb(engine.generate(phrase, ["#2563eb"])[0]))[:, 2]
    misses = np.abs(hue_turn(hues[:, None], own + np.array([0, *turns])))
    assert misses.min(axis=0).max() < 15
    assert misses.min(axis=1).max() < 20


@pytest.mark.parametrize(
    ("phrase", "keep", "count", "cause"),
    [
        ("asian sunset", [], 5, "people"),
        ("sunset but not asian", [], 5, "people"),
        ("foggy harbr", [], 5, "harbr"),
        ("triadic", [], 5, "color to keep"),
        ("sea " * 60, [], 5, "200 characters"),
        ("sea", ["red", "blue"], 1, "cannot have"),
        ("sea", [], 10**9, "cannot have"),
    ],
)
def test_refusals(engine, phrase, keep, count, cause):
    with pytest.raises(PragColorError, match=cause):
        engine.generate(phrase, keep, count)


@pytest.mark.parametrize("phrase", ["black and white", "Grayscale"])
def test_a_colorless_phrase_gives_grays(engine, phrase):
    for palette in engine.generate(phrase):
        assert all(len(set(swatch.color.srgb)) == 1 for swatch in palette.swatches)
