"""A map of color as a 3D lookup table: applying it to pixels, and writing it as a `.cube` file."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.pictures.value import Pixels

SIZE = 33  # the steps along each edge; every editor reads this many

_CHUNK = 1 << 16  # pixels at a time: few enough to stay in the processor's cache
_THREADS = 2
_WORTH_SPELLING_OUT = 6_000_000  # pixels
_COLOR_BITS = 0x00FF_FFFF

Work = Callable[[Pixels, Pixels], None]  # fills the second array from the first


def lattice(size: int = SIZE) -> Floats:
    """The colors that a table has a row for. Red changes fastest, as in a `.cube` file."""
    return np.indices((size,) * 3).reshape(3, -1)[::-1].T / (size - 1)


class Table:
    """`rows` holds what each color of the lattice becomes. Colors between are interpolated."""

    def __init__(self, rows: Floats) -> None:
        self.rows = np.ascontiguousarray(rows, np.float32)
        self.size = round(len(rows) ** (1 / 3))
        self._filter = ImageFilter.Color3DLUT(self.size, self.rows.ravel())

    def apply(self, pixels: Pixels) -> Pixels:
        """New pixels of the same shape and type: RGB or RGBA, as 8 or 16 bits or floats to 1."""
        flat = np.ascontiguousarray(pixels).reshape(-1, pixels.shape[-1])
        result = np.empty_like(flat)
        if pixels.dtype != np.uint8:
            _in_chunks(self._apply_finely, flat, result)
        elif len(flat) < _WORTH_SPELLING_OUT:
            _in_chunks(self._apply_bytes, flat, result)
        else:
            _in_chunks(partial(_look_up, self._spelled_out), flat, result)
        return result.reshape(pixels.shape)

    def cube(self, title: str) -> str:
        """With no domain lines, since programs disagree on those, and all assume 0 to 1."""
        words = "".join(c if c.isascii() and c.isprintable() and c != '"' else " " for c in title)
        rows = (f"{red:.6f} {green:.6f} {blue:.6f}" for red, green, blue in self.rows.tolist())
        return "\n".join([f'TITLE "{words.strip()}"', f"LUT_3D_SIZE {self.size}", *rows, ""])

    def _apply_bytes(self, pixels: Pixels, result: Pixels) -> None:
        result[:] = np.asarray(Image.fromarray(pixels[None]).filter(self._filter))[0]

    @cached_property
    def _spelled_out(self) -> NDArray[np.uint32]:
        """What every 8-bit color becomes, as opaque RGBA. Looking up beats interpolating."""
        colors = np.arange(0xFF00_0000, 0x1_0000_0000, dtype="<u4")
        pixels = colors.view(np.uint8).reshape(-1, 4)
        _in_chunks(self._apply_bytes, pixels, pixels)
        return colors

    def _apply_finely(self, pixels: Pixels, result: Pixels) -> None:
        is_whole = pixels.dtype.kind == "u"
        top = np.iinfo(pixels.dtype).max if is_whole else 1
        at = np.nan_to_num(pixels[:, :3].T.astype(np.float32, order="C"), copy=False)
        at = (at * np.float32((self.size - 1) / top)).clip(0, self.size - 1)
        cell = np.minimum(np.floor(at), self.size - 2)
        red, green, blue = at - cell
        corner = (cell[0] + self.size * (cell[1] + self.size * cell[2])).astype(np.intp)

        def between(start: Floats, end: Floats, share: Floats) -> Floats:
            return start + share * (end - start)

        for channel, values in enumerate(self.rows.T.copy() * np.float32(top)):
            edges = [
                between(values[offset:].take(corner), values[offset + 1 :].take(corner), red)
                for offset in (0, self.size, self.size**2, self.size**2 + self.size)
            ]
            near, far = between(edges[0], edges[1], green), between(edges[2], edges[3], green)
            found = between(near, far, blue)
            result[:, channel] = np.rint(found) if is_whole else found
        result[:, 3:] = pixels[:, 3:]


def _in_chunks(work: Work, pixels: Pixels, result: Pixels) -> None:
    def run(starts: range) -> None:
        for start in starts:
            work(pixels[start : start + _CHUNK], result[start : start + _CHUNK])

    starts = range(0, len(pixels), _CHUNK)
    if len(starts) <= 1:
        run(starts)
    else:
        with ThreadPoolExecutor(_THREADS) as pool:
            list(pool.map(run, (starts[first::_THREADS] for first in range(_THREADS))))


def _look_up(spelled_out: NDArray[np.uint32], pixels: Pixels, result: Pixels) -> None:
    """Pixels move as 32-bit words, which NumPy handles far faster than three bytes.

    An RGB pixel's fourth byte is the next one's red. Writing runs forward, so the next mends it.
    The last pixel has no next, and goes by itself.
    """
    count, channels = pixels.shape
    words, out = (np.ndarray(count - 1, "<u4", each, 0, (channels,)) for each in (pixels, result))
    colors = np.bitwise_and(words, _COLOR_BITS, dtype=np.intp)
    found = spelled_out.take(colors, mode="wrap")  # "wrap" skips the check of bounds.
    out[:] = found if channels == 3 else found & (words | _COLOR_BITS)  # the pixel's own alpha
    last = int.from_bytes(pixels[-1, :3].tobytes(), "little")
    result[-1] = *spelled_out[last : last + 1].view(np.uint8)[:3], *pixels[-1, 3:]
