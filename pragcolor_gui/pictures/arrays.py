"""Pictures as scripts hand them over: NumPy arrays of any usual shape and type."""

import numpy as np

from pragcolor_gui.color.spaces import LINEAR_TO_XYZ, linear_to_srgb, srgb_to_linear
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.pictures.table import Table
from pragcolor_gui.pictures.value import Pixels, bands, check_size

_OVERSHOOT = 0.25  # Resizing leaves floats a little past 0 and 1.


def check_array(pixels: Pixels) -> None:
    if not isinstance(pixels, np.ndarray) or not (_is_color(pixels) or _is_gray(pixels)):
        raise PragColorError(
            "A picture is a NumPy array of (height, width), or of (height, width, channels) with "
            "gray, gray and alpha, RGB or RGBA."
        )
    if pixels.dtype.kind != "f" and pixels.dtype.str[1:] not in ("u1", "u2"):
        raise PragColorError(f"Pixels cannot be {pixels.dtype}. Give uint8, uint16 or floats.")
    check_size(pixels.shape[1] if pixels.ndim > 1 else 1, len(pixels))
    is_float = pixels.dtype.kind == "f" and pixels.size
    if is_float and np.isnan(pixels.min()):
        raise PragColorError("Some pixels are NaN. Replace them first, as np.nan_to_num does.")
    if is_float and not (pixels.min() >= -_OVERSHOOT and pixels.max() <= 1 + _OVERSHOOT):
        raise PragColorError(
            f"Float pixels run from 0 to 1, not from {pixels.min():g} to {pixels.max():g}."
        )


def transformed(pixels: Pixels, table: Table) -> Pixels:
    """A gray picture has no room for color, so it takes only the change of lightness."""
    if _is_color(pixels):
        return table.apply(pixels)
    luminance = srgb_to_linear(table.rows) @ LINEAR_TO_XYZ[1]
    grays = Table(np.repeat(linear_to_srgb(luminance)[:, None], 3, axis=1))
    result = pixels.copy()
    plane = result if result.ndim == 2 else result[..., 0]
    for rows in bands(plane.shape[1], len(plane)):
        plane[rows] = grays.apply(np.dstack([plane[rows]] * 3))[..., 0]
    return result


def _is_color(pixels: Pixels) -> bool:
    """A list of colors counts too, and so does a stack of frames."""
    return pixels.ndim > 0 and pixels.shape[-1] in (3, 4)


def _is_gray(pixels: Pixels) -> bool:
    return pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (1, 2))
