"""The color names of the xkcd survey, with the statistics that training computed for them."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import ArrayLike

from pragcolor_gui.color.spaces import Floats, lab_delta_e, srgb_to_lab, srgb_to_oklab
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.paths import MODELS

NAMES_FILE = "names.tsv"
NAME_COLUMNS = ("name", "offered", "r", "g", "b", "spread_r", "spread_g", "spread_b")
_SHORTLIST = 100


def name_key(name: str) -> str:
    """One key for every spelling of a name: case, spaces, hyphens and grey or gray."""
    return re.sub(r"[\W_]", "", name.casefold()).replace("grey", "gray").replace("colour", "color")


@dataclass(frozen=True)
class Names:
    names: list[str]
    offered: Floats  # 0 for a crude name, which is accepted but never shown
    means: Floats  # sRGB of the colors that people gave each name
    spreads: Floats  # their standard deviation in each channel

    def find(self, name: str) -> Color | None:
        row = self._rows.get(name_key(name))
        return None if row is None else Color.from_srgb(self.means[row])

    def nearest_name(self, color: Color) -> str:
        """By CIEDE2000, which is slow, and so is worked out only for those near it in OKLab."""
        rough = np.where(self.offered, self._remoteness(color.srgb), np.inf)
        near = rough.argsort()[:_SHORTLIST]
        return self.names[near[lab_delta_e(self._lab[near], srgb_to_lab(color.srgb)).argmin()]]

    def nearest_spreads(self, srgb: Floats) -> Floats:
        """For each color, the spread of the name nearest to it in OKLab."""
        return self.spreads[self._remoteness(srgb).argmin(axis=-1)]

    def _remoteness(self, srgb: ArrayLike) -> Floats:
        # |x - m|² less |x|², which is the same for every name: one product for a whole batch.
        return self._squared_lengths - 2 * srgb_to_oklab(srgb) @ self._oklab.T

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name_key(name): row for row, name in enumerate(self.names)}

    @cached_property
    def _lab(self) -> Floats:
        return srgb_to_lab(self.means)

    @cached_property
    def _oklab(self) -> Floats:
        return srgb_to_oklab(self.means)

    @cached_property
    def _squared_lengths(self) -> Floats:
        return (self._oklab**2).sum(axis=1)


@cache
def survey_names() -> Names:
    path = MODELS / NAMES_FILE
    try:
        rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
        numbers = np.array([row[1:] for row in rows], dtype=float)
        numbers = numbers.reshape(len(rows), len(NAME_COLUMNS) - 1)
        return Names([row[0] for row in rows], numbers[:, 0], numbers[:, 1:4], numbers[:, 4:])
    except (OSError, ValueError) as error:
        raise PragColorError(
            f"The color names in {path} are missing or damaged. "
            "Reinstall PragColor, or rebuild them with: python -m training"
        ) from error
