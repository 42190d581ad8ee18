"""Fewer pixels from many: a smaller copy, or one color."""

import math

import numpy as np
from PIL import Image

from pragcolor_gui.color.value import Color
from pragcolor_gui.pictures.profiles import Space
from pragcolor_gui.pictures.value import Pixels, Progress, bands, to_eight_bits, unwatched


def reduced(pixels: Pixels, factor: int, progress: Progress = unwatched) -> Image.Image:
    """In 8 bits, each pixel the mean of a square with `factor` pixels a side."""
    height, width, channels = pixels.shape
    size = math.ceil(width / factor), math.ceil(height / factor)
    image = Image.new("RGBA"[:channels], size)
    for rows in bands(width * factor, size[1], progress):
        band = to_eight_bits(pixels[rows.start * factor : rows.stop * factor])
        image.paste(Image.fromarray(band).reduce(factor), (0, rows.start))
    return image


def average_color(pixels: Pixels, space: Space) -> Color | None:
    """Mixed as light is. None if no pixel shows: a clear one has no color, whatever it stores."""
    values = pixels.reshape(-1, pixels.shape[-1]) / np.iinfo(pixels.dtype).max
    alphas = values[:, 3] if values.shape[1] == 4 else np.ones(len(values))
    if not alphas.any():
        return None
    light = np.average(space.decode(values[:, :3]), axis=0, weights=alphas)
    return Color.from_srgb(space.to_srgb(space.encode(light)).tolist(), float(alphas.mean()))
