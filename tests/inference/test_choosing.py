import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui import Engine
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import srgb_to_oklab
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.choosing import choose, gather_clues, listen
from pragcolor_gui.inference.describe import log_informativeness
from pragcolor_gui.inference.loading import load_model

PALETTES = st.lists(st.tuples(*[st.floats(0, 1)] * 3), min_size=1, max_size=12).map(np.array)


def colors(text):
    return np.array([parse_color(word.lstrip("*")).srgb for word in text.split()])


@pytest.mark.parametrize(
    ("text", "choices"),  # The one that is meant has a star.
    [
        ("the duller green", "#3a7d44 *#62866a #e63946"),
        ("the darker one", "#9ecbff #1a73e8 *#0b2a5b"),
        ("the darker blue", "#9ecbff *#1a73e8 #000"),
        ("the darkest green", "#9f9 #3c3 *#060 #000"),
        ("second darkest", "#000 *#555 #aaa #fff"),
        ("the least saturated", "#f00 #a55 *#877"),
        ("the warmer gray", "*#8a8580 #80858a #f60"),
        ("the bluer green", "#0c0 *#0b8 #f00"),
        ("neither red nor blue", "#f00 #00f *#fd0"),
        ("teal, not blue", "*#088 #f00 #fd0"),
        ("blue/green", "#00f #0f0 *#088"),
        ("blue-ish", "#888 *#789 #987"),
        ("the one between", "#f00 *#f80 #ff0"),
        ("between red and yellow", "#f00 *#f80 #ff0 #00f"),
        ("odd one out", "#f00 #e11 #d22 *#00f #f22"),
        ("the lighter of the two similar ones", "#a00 *#d33 #fff"),
        ("ok haha ~ pruple ~ not the bright one", "#b0f *#869 #0a0"),
        ("like a stormy sea", "*#4a6570 #0ff #f80"),
        ("Prussian blue", "*#003153 #39f #f00"),
        ("second darkest", "#000 *#222 #999 #bbb #ddd #fff"),
        ("the second darkest green", "#000 #060 *#2a2 #6e6 #afa"),
        ("not green", "#3a7d44 #2a2 #62866a *#555"),
        ("the one that's readable on white", "#fec *#246 #9cf"),
        ("the least contrast with #222", "#fec *#246 #9cf"),
        ("closest to rgb(250, 0, 0)", "#00f *#e33 #fec"),
        ("closest to #1a73e8", "#f00 *#27d #0f0"),
    ],
)
def test_the_color_that_is_meant_is_likeliest(studio, text, choices):
    choice = choose(studio, text, colors(choices))
    assert choices.split()[choice.probabilities.argmax()].startswith("*")
    assert choice.skipped == ()


def test_a_comparative_points_away_from_a_color_that_a_name_would_pick_out(studio):
    two_blues_and_red = colors("#3f7fe0 #2f68c0 #c02020")
    clues = gather_clues(studio, "darker", two_blues_and_red)
    assert listen(clues, two_blues_and_red, confusion=np.zeros(3)).argmax() == 2
    assert choose(studio, "darker", two_blues_and_red).probabilities.argmax() == 1


@given(palette=PALETTES)
def test_the_order_of_the_colors_has_no_effect(studio, palette):
    text = "the duller of two similar greens, not the darkest"
    forward = choose(studio, text, palette).probabilities
    assert forward.sum() == pytest.approx(1)
    assert choose(studio, text, palette[::-1]).probabilities[::-1] == pytest.approx(forward, 1e-3)


@given(palette=PALETTES)
def test_the_darkest_is_the_darkest(studio, palette):
    lightness = srgb_to_oklab(palette)[:, 0]
    picked = choose(studio, "the darkest", palette).probabilities.argmax()
    assert lightness[picked] == pytest.approx(lightness.min(), abs=0.02)


def test_words_that_cannot_be_read_are_passed_over_and_named(studio):
    choice = choose(studio, "the red one xqzt, très chaud", colors("#00f #f00"))
    assert choice.probabilities.argmax() == 1
    assert {"xqzt", "chaud"} <= set(choice.skipped)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Nothing in"),
        ("haha thanks", "Nothing in"),
        ("wampanoag", "Nothing in"),
        ("not the asian one", "group of people"),
        ("skin tone", "no one color"),
        ("red " * 51, "longer than"),
    ],
    ids=range(6),
)
def test_refusals(studio, text, cause):
    with pytest.raises(PragColorError, match=cause):
        choose(studio, text, colors("#d9a988 #00f"))


def test_describe_names_no_hue_between_grays(studio):
    phrases = [each.phrase for each in Engine(studio).describe("#fff", "#000")]
    assert phrases[0] == "change it to black"
    assert not any("brown" in phrase for phrase in phrases)


def test_the_paper_model_chooses_too():
    choice = choose(load_model("paper"), "the darker one", colors("#9f9 #060"))
    assert choice.probabilities.argmax() == 1


def test_a_word_is_informative_only_if_it_points_from_the_start_to_the_target(studio):
    vectors = np.array([studio.meaning(word).vector for word in ("teal", "green")])
    teal, green = log_informativeness(studio, vectors, *colors("#2a2 #299"))
    assert teal > np.log(0.5) > green
