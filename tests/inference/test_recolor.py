import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e, srgb_to_lab, srgb_to_oklab
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.ramps import find_links, keep_ramps
from pragcolor_gui.inference.ranking import Settings, apply
from pragcolor_gui.inference.recolor import make_ramp, recolor
from pragcolor_gui.language.phrases import parse_phrase
from pragcolor_gui.palettes.value import Swatch


def colors(text):
    return [parse_color(each).rounded() for each in text.split()]


BLUES = colors("f2f7ff dce9fd b4d0f8 7fadf0 4a86e3 2564c8 1a4b9b 11336b 081c3d")
GRAYS = colors("000 0a0a0a 222 555 888 bbb e4e4e4 f6f6f6 fff")
BRAND = colors("e4572e 17bebb ffc914 2e282a")


def lightness(ramp):
    return srgb_to_lab(to_array(ramp))[:, 0]


def assert_still_a_ramp(before, after):
    old, new = np.diff(lightness(before)), np.diff(lightness(after))
    assert (new * np.sign(old) > np.minimum(np.abs(old), 3) - 0.5).all()
    assert (np.diff(srgb_to_oklab(to_array(after))[:, 0]) * old > 0).all()


def recolored(model, palette, phrase, strength=1.0, locked=()):
    swatches = [Swatch(color, locked=at in locked) for at, color in enumerate(palette)]
    steps = parse_phrase(phrase, model.vocabulary)
    return recolor(model, swatches, steps, Settings(strength=strength))


def kept(before, wanted, locked=None, groups=None):
    old = to_array(before)
    links = find_links(old, groups or [""] * len(before))
    result = keep_ramps(old, to_array(wanted), links, locked or [False] * len(before))
    return [Color.from_srgb(row) for row in result]


@pytest.fixture(params=["studio", "paper"])
def model(request):
    return request.getfixturevalue(request.param)


def test_colors_outside_ramps_get_their_top_candidate(model):
    steps = parse_phrase("darker", model.vocabulary)
    assert recolored(model, BRAND, "darker") == apply(model, BRAND, [steps] * 4, Settings())


@pytest.mark.parametrize("phrase", ["lighter", "very dark", "pale", "neon", "dull and yellowish"])
@pytest.mark.parametrize("strength", [0.5, 1, 2])
def test_ramps_inside_an_ungrouped_palette_survive(model, phrase, strength):
    after = recolored(model, BLUES + BRAND + GRAYS, phrase, strength)
    assert_still_a_ramp(BLUES, after[:9])
    assert_still_a_ramp(GRAYS, after[13:])
    assert after[:9] != BLUES


def test_a_repeated_step_does_not_cut_its_ramp(model):
    after = recolored(model, BLUES[:2] + BLUES[1:], "much lighter", strength=2)
    assert after.pop(1) == after[1]
    assert_still_a_ramp(BLUES, after)


def test_numbered_steps_stay_a_ramp_in_any_order(model):
    numbers = (50, 100, 200, 300, 400, 500, 600, 700, 800)
    swatches = [
        Swatch(color, f"{name}-{number}")
        for name, ramp in (("blue", BLUES), ("gray", GRAYS))
        for number, color in zip(numbers, ramp, strict=True)
    ]
    mixed = sorted(swatches, key=lambda swatch: swatch.name[5:])  # 100, 100, 200, …, 400, 50, 50
    steps = parse_phrase("much lighter", model.vocabulary)
    results = dict(zip(mixed, recolor(model, mixed, steps, Settings(strength=2)), strict=True))
    after = [results[swatch] for swatch in swatches]
    assert_still_a_ramp(BLUES, after[:9])
    assert_still_a_ramp(GRAYS, after[9:])


def test_a_locked_step_stays_and_the_ramp_makes_room_for_it(model):
    after = recolored(model, BLUES, "very dark", locked={4})
    assert after[4] == BLUES[4]
    assert_still_a_ramp(BLUES, after)


def test_a_single_color_and_no_colors(model):
    assert recolored(model, BLUES[:1], "darker") != BLUES[:1]
    assert recolored(model, [], "darker") == []


def test_no_strength_changes_nothing(model):
    palette = [*BLUES, Color.from_bytes(1, 2, 3, 4)]
    assert recolored(model, palette, "darker", strength=0) == palette


channels = st.integers(0, 255)
any_color = st.builds(Color.from_bytes, channels, channels, channels)


@given(
    ramp=st.sampled_from([BLUES, GRAYS, BLUES[:3], GRAYS[-3:]]),
    moved=st.lists(any_color, min_size=9, max_size=9),
    locked=st.lists(st.booleans(), min_size=9, max_size=9),
)
def test_a_ramp_survives_whatever_a_model_does(ramp, moved, locked):
    locked = locked[: len(ramp)]
    after = kept(ramp, moved[: len(ramp)], locked)
    assert_still_a_ramp(ramp, after)
    assert all(new == old for old, new, stays in zip(ramp, after, locked, strict=True) if stays)


def test_two_ramps_that_share_their_lightest_step():
    diverging = BLUES[::-1] + colors("fdd fa9 e64 a31 510")
    after = kept(diverging, [Color.from_bytes(20, 20, 20)] * 14)
    assert_still_a_ramp(diverging, after)


def test_every_gray_stays_distinct():
    grays = [Color.from_bytes(n, n, n) for n in range(256)]
    assert kept(grays, [Color.from_bytes(255, 255, 255)] * 256) == grays


def test_a_ramp_whose_hue_wanders():
    heat = colors("440154 3b528b 21918c 5ec962 fde725")
    assert_still_a_ramp(heat, kept(heat, heat[::-1]))


def test_unrelated_colors_sorted_by_lightness_are_no_ramp():
    sorted_brand = colors("001a80 a01020 008060 c070ff ffa000 60ffff")
    assert (np.diff(lightness(sorted_brand)) > 0).all()
    assert kept(sorted_brand, sorted_brand[::-1]) == sorted_brand[::-1]


def test_a_ramp_ends_with_its_group():
    wanted = [Color.from_bytes(9, 9, 9)] * 3
    assert kept(BLUES[:3], wanted, groups=["a", "b", "c"]) == wanted


@pytest.mark.parametrize("start", colors("3a7d44 0055ff f5e6c8 101828 808080 fff 000"))
def test_a_ramp_from_lighter_to_darker(studio, start):
    ramp = [step.color for step in make_ramp(studio, start, "lighter", "darker", 9, lam=0.33)]
    assert len(ramp) == 9
    assert start in ramp
    assert (np.diff(lightness(ramp)) < 0).all()
    assert delta_e(to_array(ramp[:-1]), to_array(ramp[1:])).min() > 1


def test_a_ramp_step_is_what_its_recipe_gives(studio):
    start = Color.from_bytes(58, 125, 68)
    color, reference, phrase, strength = make_ramp(studio, start, "warmer", "cooler", 5, lam=0.33)[
        1
    ]
    steps = parse_phrase(phrase, studio.vocabulary)
    assert apply(studio, [reference], [steps], Settings(0.33, strength)) == [color]


def test_words_with_no_room_make_no_ramp(studio):
    with pytest.raises(PragColorError, match="too little"):
        make_ramp(studio, Color.from_bytes(255, 255, 255), "lighter", "lighter", 9, lam=0.33)
