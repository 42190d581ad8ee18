"""Score generated palettes against those that people named: python -m training.palette_scores.

A generated palette wins a comparison if it is nearer the palette that a person gave its name than
to another person's palette. Every name is compared with every other palette of the split.
"""

import argparse
import ast
import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats, lab_delta_e, srgb_to_lab
from pragcolor_gui.color.value import to_array
from pragcolor_gui.engine import DEFAULT_MODEL, Engine
from pragcolor_gui.errors import PragColorError
from training.data import find_data
from training.studio.descriptions import PALETTES_FILE


class Scores(NamedTuple):
    names: int
    refused: int
    wins: float  # the share of comparisons, over the names that were not refused
    least_delta_e: float  # between two colors of any one generated palette

    @property
    def wins_with_refusals(self) -> float:
        """A refusal counts as a guess, which wins half the time."""
        return (self.wins * (self.names - self.refused) + self.refused / 2) / self.names


def read_named(data: Path, side: str) -> tuple[list[str], Floats]:
    """The names, and their five colors each in CIELAB."""
    with (data / PALETTES_FILE.format(side)).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    named = [
        (ast.literal_eval(row["text_input"]), ast.literal_eval(row["palette"])) for row in rows
    ]
    named = [(words, colors) for words, colors in named if len(colors) == 5]
    lab = srgb_to_lab(np.array([colors for _, colors in named]) / 255)
    return [" ".join(words) for words, _ in named], lab


def score(engine: Engine, names: list[str], palettes: Floats) -> Scores:
    wins, least = [], np.inf
    for at, name in enumerate(names):
        try:
            swatches = engine.generate(name)[0].swatches
        except PragColorError:
            continue
        lab = srgb_to_lab(to_array([swatch.color for swatch in swatches]))
        least = min(least, lab_delta_e(lab[:, None], lab)[np.triu_indices(len(lab), 1)].min())
        # Each color's ΔE to the nearest in the other palette, averaged over both palettes.
        between = lab_delta_e(lab[None, :, None], palettes[:, None])
        distances = between.min(axis=1).mean(axis=1) + between.min(axis=2).mean(axis=1)
        wins.append((distances[at] < np.delete(distances, at)).mean())
    return Scores(len(names), len(names) - len(wins), float(np.mean(wins)), float(least))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    data = find_data(arguments.data, for_studio=False)
    scores = score(Engine(arguments.model), *read_named(data, "val"))
    print(f"{scores.names} names, of which {scores.refused} were refused")
    print(f"Nearer its own palette: {scores.wins:.1%}")
    print(f"With each refusal as a guess: {scores.wins_with_refusals:.1%}")
    print(f"Least ΔE within a palette: {scores.least_delta_e:.1f}")


if __name__ == "__main__":
    main()
