"""A map of color as a 3D lookup table: applying it to pixels, and writing it as a `.cube` file."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.pictures.value import Pixels

SIZE = 33  # the steps along each edge; every editor reads this many

_CHUNK = 1 << 16  # pixels at a time: few enough to stay in the processor's cache
_THREADS = 2
_WORTH_REMEMBERING = 2_000_000  # pixels
_COLOR_BITS = 0x00FF_FFFF
_KNOWN = 0xFF00_0000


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
            work = self._apply_finely
        else:
            work = self._apply_remembering if len(flat) > _WORTH_REMEMBERING else self._apply_bytes

        def run(starts: range) -> None:
            for start in starts:
                work(flat[start : start + _CHUNK], result[start : start + _CHUNK])

        starts = range(0, len(flat), _CHUNK)
        if len(starts) <= 1:
            run(starts)
        else:
            with ThreadPoolExecutor(_THREADS) as pool:
                list(pool.map(run, (starts[first::_THREADS] for first in range(_THREADS))))
        return result.reshape(pixels.shape)

    def cube(self, title: str) -> str:
        """With no domain lines, since programs disagree on those, and all assume 0 to 1."""
        words = "".join(c if c.isascii() and c.isprintable() and c != '"' else " " for c in title)
        rows = (f"{red:.6f} {green:.6f} {blue:.6f}" for red, green, blue in self.rows.tolist())
        return "\n".join([f'TITLE "{words.strip()}"', f"LUT_3D_SIZE {self.size}", *rows, ""])

    def _apply_bytes(self, pixels: Pixels, result: Pixels) -> None:
        result[:] = np.asarray(Image.fromarray(pixels[None]).filter(self._filter))[0]

    @cached_property
    def _memory(self) -> NDArray[np.uint32]:
        """What each 8-bit color becomes, with `_KNOWN` set, or 0 until it is first met."""
        return np.zeros(1 << 24, "<u4")

    def _apply_remembering(self, pixels: Pixels, result: Pixels) -> None:
        """A large picture repeats its colors, and looking one up beats interpolating it again."""
        self._apply_bytes(pixels[-1:], result[-1:])  # It may have no byte after it; see `_words`.
        if len(pixels) == 1:
            return
        last = result[-1].copy()
        words = _words(pixels)
        colors = np.bitwise_and(words, _COLOR_BITS, dtype=np.intp)
        found = self._memory.take(colors, mode="wrap")  # "wrap" skips the check of bounds.
        if found.min() == 0:
            (new,) = (found == 0).nonzero()
            opaque = (colors[new] | _KNOWN).astype("<u4")
            self._apply_bytes(*[opaque.view(np.uint8).reshape(-1, 4)] * 2)
            self._memory[colors[new]] = found[new] = opaque
        if pixels.shape[1] == 4:
            found &= words | _COLOR_BITS  # the pixel's own alpha
        _words(result)[:] = found
        result[-1] = last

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
            found = between(between(*edges[:2], green), between(*edges[2:], green), blue)
            result[:, channel] = np.rint(found) if is_whole else found
        result[:, 3:] = pixels[:, 3:]


def _words(pixels: Pixels) -> NDArray[np.uint32]:
    """Each pixel but the last as one 32-bit number, which NumPy moves far faster than three bytes.

    An RGB pixel's fourth byte is the next one's red. Writing runs forward, so the next mends it.
    """
    return np.ndarray(len(pixels) - 1, "<u4", pixels, strides=pixels.shape[1:])
