import numpy as np
import pytest
from PIL import Image, ImageFilter

from pragcolor_gui.pictures.table import SIZE, Table, lattice


def bent(colors):
    return colors[..., [1, 2, 0]] * 0.5 + colors**2 * 0.5


@pytest.mark.parametrize("channels", [3, 4])
def test_a_large_picture_gets_what_pillow_would_give(channels):
    # One pixel more than whole chunks.
    pixels = np.random.default_rng(0).integers(0, 256, (1, (3 << 21) + 1, channels), np.uint8)
    table = Table(bent(lattice()))
    pillows = Image.fromarray(pixels).filter(ImageFilter.Color3DLUT(SIZE, table.rows.ravel()))
    assert np.array_equal(table.apply(pixels), pillows)


@pytest.mark.parametrize(
    ("dtype", "top", "error"),
    [(np.uint8, 255, 0.6), (np.uint16, 65535, 9), (np.float32, 1, 2e-4), (float, 1, 2e-4)],
)
def test_every_depth_is_interpolated_and_keeps_its_alpha(dtype, top, error):
    pixels = (np.random.default_rng(0).random((300, 300, 4)) * top).astype(dtype)[::-1]
    result = Table(bent(lattice())).apply(pixels)
    assert (result.shape, result.dtype) == (pixels.shape, pixels.dtype)
    assert np.abs(result[..., :3] - bent(pixels[..., :3] / top) * top).max() < error
    assert np.array_equal(result[..., 3], pixels[..., 3])


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_a_table_that_changes_nothing_changes_no_level(dtype):
    levels = np.arange(np.iinfo(dtype).max + 1, dtype=dtype)
    pixels = np.stack([levels, levels[::-1], np.roll(levels, 77)], axis=-1)
    assert np.array_equal(Table(lattice()).apply(pixels), pixels)
    assert np.array_equal(Table(1 - lattice()).apply(pixels), ~pixels)


def test_a_title_cannot_break_a_cube_file():
    lines = Table(lattice(2)).cube('a "b"\nLUT_3D_SIZE 9 é').splitlines()
    assert lines[:2] == ['TITLE "a  b  LUT_3D_SIZE 9"', "LUT_3D_SIZE 2"]
    assert lines[3] == "1.000000 0.000000 0.000000"
