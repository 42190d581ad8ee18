import pytest
from coloraide import Color as Reference
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.color.contrast import BLACK, WHITE, contrast_ratio, grade, readable_on
from pragcolor_gui.color.value import Color

colors = st.builds(Color.from_bytes, *[st.integers(0, 255)] * 3, st.just(255))


@pytest.mark.parametrize(
    ("color", "ratio", "level"),
    [
        (BLACK, 21, "AAA"),
        (Color.from_bytes(0x59, 0x59, 0x59), 7.0, "AAA"),
        (Color.from_bytes(0x76, 0x76, 0x76), 4.54, "AA"),
        (Color.from_bytes(0x77, 0x77, 0x77), 4.47, "AA large"),
        (Color.from_bytes(0x00, 0x78, 0xD7), 4.49, "AA large"),  # 4.499, which rounding would pass
        (Color.from_bytes(0x95, 0x95, 0x95), 2.99, "Fails"),
        (WHITE, 1, "Fails"),
    ],
)
def test_known_ratios_on_white(color, ratio, level):
    assert contrast_ratio(color, WHITE) == ratio
    assert grade(ratio) == level


@given(colors, colors)
def test_agrees_with_coloraide_either_way_round(first, second):
    expected = Reference(first.hex).contrast(second.hex)
    assert contrast_ratio(first, second) == pytest.approx(expected, abs=0.015)
    assert contrast_ratio(first, second) == contrast_ratio(second, first)


def test_translucent_text_is_measured_as_it_shows():
    assert contrast_ratio(Color.from_bytes(0, 0, 0, 0), WHITE) == 1
    assert contrast_ratio(Color.from_bytes(0, 0, 0, 128), WHITE) == contrast_ratio(
        Color.from_bytes(127, 127, 127), WHITE
    )


@given(colors)
def test_the_readable_color_meets_aa(background):
    assert contrast_ratio(readable_on(background), background) >= 4.5
