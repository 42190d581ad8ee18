import numpy as np
import pytest
from PIL import Image, ImageDraw

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import to_array
from pragcolor_gui.pictures.main_colors import main_colors
from pragcolor_gui.pictures.profiles import DISPLAY_P3
from pragcolor_gui.pictures.value import Picture

BRAND = ["#f4efe6", "#1d3557", "#e63946", "#457b9d", "#ffb703"]


def hexes(pixels):
    return [each.color.hex for each in main_colors(Picture(np.asarray(pixels)))]


def logo(background):
    """Drawn large, to be shrunk so that its edges are smoothed."""
    image = Image.new("RGBA", (1600, 1200), background)
    draw = ImageDraw.Draw(image)
    draw.ellipse((100, 100, 900, 900), BRAND[1])
    draw.polygon([(600, 200), (1500, 500), (700, 1000)], BRAND[2])
    draw.line((50, 1150, 1550, 950), BRAND[3], 48)
    draw.ellipse((1400, 100, 1440, 140), BRAND[4])
    return image


@pytest.mark.parametrize("smoothing", ["BOX", "LANCZOS", "NEAREST"])
def test_flat_artwork_gives_its_exact_colors(smoothing):
    shrunk = {"size": (400, 300), "resample": Image.Resampling[smoothing]}
    assert hexes(logo(BRAND[0]).resize(**shrunk)) == BRAND
    assert hexes(logo((0, 0, 0, 0)).resize(**shrunk)) == BRAND[1:]


def test_a_sheet_of_many_swatches_and_a_hairline_gives_them_all():
    swatches = np.random.default_rng(0).integers(0, 256, (6, 10, 3), np.uint8)
    pixels = swatches.repeat(20, 0).repeat(20, 1)
    pixels[50] = 255, 0, 255
    expected = {"#ff00ff", *(f"#{bytes(each).hex()}" for each in swatches.reshape(-1, 3))}
    assert set(hexes(pixels)) == expected


def test_a_small_vivid_accent_in_a_photo_is_found():
    random = np.random.default_rng(0)
    hills = random.integers((40, 60, 30), (150, 160, 130), (8, 8, 3), np.uint8)
    pixels = np.array(Image.fromarray(hills).resize((500, 500), Image.Resampling.BICUBIC), float)
    pixels[100:116, 100:116] = 230, 30, 60  # a thousandth of it
    pixels = (pixels + random.normal(0, 3, pixels.shape)).clip(0, 255).astype(np.uint8)
    found = main_colors(Picture(pixels), 5)
    assert 2 < len(found) <= 5
    assert sum(each.share for each in found) == pytest.approx(1)
    assert delta_e(to_array([each.color for each in found]), (0.9, 0.12, 0.24)).min() < 2


@pytest.mark.parametrize("span", [30, 255])
def test_a_gradient_gives_a_few_colors(span):
    levels = np.linspace(0, span, 2000).astype(np.uint8)
    assert 1 <= len(hexes(np.tile(levels[:, None], (50, 1, 3)))) <= 8


def test_a_wide_color_stays_wide():
    green = np.full((4, 4, 3), (0, 255, 0), np.uint8)
    (found,) = main_colors(Picture(green, DISPLAY_P3))
    assert found.color.srgb == pytest.approx((-0.5116, 1.0183, -0.3107), abs=1e-3)


def test_a_clear_picture_has_no_colors():
    assert hexes(np.zeros((4, 4, 4), np.uint8)) == []
