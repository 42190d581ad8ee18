import coloraide
import numpy as np
import pytest

from pragcolor_gui.color import spaces
from pragcolor_gui.color.gamut import fallbacks, into_gamut, is_wide, max_chroma
from pragcolor_gui.color.value import Color

RANDOM = np.random.default_rng(0)
P3 = spaces.p3_to_srgb(RANDOM.random((300, 3)) ** 2)
# Most of these lie beyond Display P3 too.
WILD = spaces.oklab_to_srgb(
    spaces.oklch_to_oklab(RANDOM.uniform([0.05, 0, 0], [0.98, 0.4, 360], (300, 3)))
)


def aide(srgb):
    return coloraide.Color("srgb", list(srgb))


def test_wide_means_outside_srgb_by_more_than_rounding():
    expected = [not aide(row).in_gamut(tolerance=0.5 / 255) for row in P3]
    assert is_wide(P3).tolist() == expected == [Color(*row).is_wide for row in P3]
    assert 50 < sum(expected) < 250


@pytest.mark.parametrize("count", [20, 300])  # few colors and many are searched differently
@pytest.mark.parametrize(("wide", "gamut"), [(False, "srgb"), (True, "display-p3")])
def test_into_gamut_gives_up_only_chroma_and_no_more_than_it_must(count, wide, gamut):
    colors = WILD[:count]
    fitted = into_gamut(colors, wide)
    before, after = spaces.srgb_to_oklch(colors), spaces.srgb_to_oklch(fitted)
    np.testing.assert_allclose(after[:, 0], before[:, 0], atol=2e-3)
    np.testing.assert_allclose(np.cos(np.radians(after[:, 2] - before[:, 2])), 1, atol=2e-3)
    for original, result, oklch in zip(colors, fitted, after, strict=True):
        assert aide(result).in_gamut(gamut, tolerance=1e-4)
        if aide(original).in_gamut(gamut, tolerance=0):
            np.testing.assert_array_equal(result, original)
        else:
            further = coloraide.Color("oklch", [oklch[0], oklch[1] + 0.002, oklch[2]])
            assert not further.in_gamut(gamut, tolerance=0)


def test_each_color_can_have_its_own_gamut():
    wide = np.arange(len(WILD)) % 2 == 0
    expected = np.where(wide[:, None], into_gamut(WILD, True), into_gamut(WILD, False))
    fitted = into_gamut(WILD.reshape(30, 10, 3), wide.reshape(30, 10))
    np.testing.assert_allclose(fitted.reshape(-1, 3), expected, atol=1e-9)


@pytest.mark.parametrize(("space", "wide"), [("srgb", False), ("display-p3", True)])
@pytest.mark.parametrize("corner", [(1, 0, 0), (0, 1, 0), (0, 1, 1), (1, 0, 1), (0, 0.5, 1)])
def test_max_chroma_reaches_the_gamuts_edge(space, wide, corner):
    lightness, chroma, hue = coloraide.Color(space, corner).convert("oklch").coords()
    assert max_chroma(lightness, hue, wide) == pytest.approx(chroma, abs=1e-3)


def test_white_and_black_have_no_room_for_chroma():
    assert max_chroma([[0.0], [1.0]], [0, 120, 240], True) == pytest.approx(0, abs=1e-4)


def test_the_fallback_is_the_one_of_css_color_4():
    expected = [aide(row).fit(method="oklch-chroma").coords() for row in P3]
    assert spaces.delta_e(fallbacks(P3), expected).max() < 0.5


def test_rounding_keeps_a_wide_color_and_hex_gives_its_fallback():
    green = Color(*spaces.p3_to_srgb([0, 1, 0]).tolist(), 0.5)
    assert green.rounded() == green
    assert green.hex == aide(green.srgb).fit(method="oklch-chroma").to_string(hex=True) + "80"
    assert not green.fallback.is_wide
    assert Color(0.2001, 1.001, -0.001).rounded() == Color.from_bytes(51, 255, 0)
