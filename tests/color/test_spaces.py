import coloraide
import numpy as np
import pytest

from pragcolor_gui.color import spaces

COLORS = np.vstack(
    [np.random.default_rng(0).random((2000, 3)), np.linspace(0, 1, 20)[:, None].repeat(3, axis=1)]
)
EXTENDED = np.random.default_rng(1).uniform(-0.5, 1.2, (300, 3))


@pytest.fixture(scope="module")
def colour():
    from training.scoring import colour

    return colour


@pytest.mark.parametrize(
    ("first", "second", "published"),
    [  # From Table I of Sharma, Wu and Dalal (2005), chosen to cross the hue's seams.
        ((50, 2.6772, -79.7751), (50, 0, -82.7485), 2.0425),
        ((50, 0, 0), (50, -1, 2), 2.3669),
        ((50, 2.49, -0.001), (50, -2.49, 0.0009), 7.1792),
        ((50, 2.49, -0.001), (50, -2.49, 0.0011), 7.2195),
        ((50, 2.5, 0), (73, 25, -18), 27.1492),
        ((60.2574, -34.0099, 36.2677), (60.4626, -34.1751, 39.4387), 1.2644),
    ],
)
def test_ciede2000_gives_published_values(first, second, published):
    difference = spaces.lab_delta_e(np.array(first, float), np.array(second, float))
    assert difference == pytest.approx(published, abs=1e-4)


def test_ciede2000_agrees_with_colour_science(colour):
    first, second = spaces.srgb_to_lab(COLORS), spaces.srgb_to_lab(COLORS[::-1])
    expected = colour.difference.delta_E_CIE2000(first, second)
    np.testing.assert_allclose(spaces.delta_e(COLORS, COLORS[::-1]), expected, atol=1e-5)


def test_conversions_agree_with_colour_science(colour):
    xyz = colour.sRGB_to_XYZ(COLORS)
    np.testing.assert_allclose(spaces.srgb_to_lab(COLORS), colour.XYZ_to_Lab(xyz), atol=0.02)
    np.testing.assert_allclose(spaces.srgb_to_oklab(COLORS), colour.XYZ_to_Oklab(xyz), atol=3e-4)


def test_oklch_round_trips():
    restored = spaces.oklab_to_srgb(spaces.oklch_to_oklab(spaces.srgb_to_oklch(COLORS)))
    np.testing.assert_allclose(restored, COLORS, atol=1e-9)


@pytest.mark.parametrize(
    ("space", "convert", "tolerance"),
    [
        ("srgb-linear", spaces.srgb_to_linear, 1e-9),
        ("display-p3", spaces.srgb_to_p3, 1e-6),
        ("oklab", spaces.srgb_to_oklab, 1e-5),
        ("lab-d65", spaces.srgb_to_lab, 0.1),
    ],
)
def test_conversions_agree_with_coloraide_beyond_srgb(space, convert, tolerance):
    expected = [coloraide.Color("srgb", list(row)).convert(space).coords() for row in EXTENDED]
    np.testing.assert_allclose(convert(EXTENDED), expected, atol=tolerance)


def test_display_p3_agrees_with_colour_science(colour):
    xyz = colour.RGB_to_XYZ(COLORS, "Display P3", apply_cctf_decoding=True)
    oklab = spaces.srgb_to_oklab(spaces.p3_to_srgb(COLORS))
    np.testing.assert_allclose(oklab, colour.XYZ_to_Oklab(xyz), atol=3e-4)


def test_colors_beyond_srgb_round_trip():
    np.testing.assert_allclose(spaces.p3_to_srgb(spaces.srgb_to_p3(EXTENDED)), EXTENDED, atol=1e-9)
    restored = spaces.oklab_to_srgb(spaces.srgb_to_oklab(EXTENDED))
    np.testing.assert_allclose(restored, EXTENDED, atol=1e-9)
