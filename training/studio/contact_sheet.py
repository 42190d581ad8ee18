"""Draw phrases against varied colors, to judge a model by eye.

python -m training.studio.contact_sheet OUT.png [--model NAME] [--ten] [PHRASE ...]
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from pragcolor_gui import Engine
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.engine import CANDIDATES, DEFAULT_MODEL

# Strong brand colors, pastels, skin tones, near-blacks and grays.
REFERENCES = """
e50914 ff7a00 ffd400 1db954 3a7d44 00a3a3 0a66c2 2040ff 7b2ff7 e6007e ffc9d6 fff1b8
c4ecd4 c3d9ff f3d0b4 c68863 6b4430 0b1f3a 2a0f14 000000 3c3c3c 808080 d0d0d0 ffffff
""".split()  # noqa: SIM905
PHRASES = """
lighter darker paler deeper brighter vivid muted dull dusty soft pastel faded rich neon warmer
cooler icy redder greener bluer golden earthy smoky creamy cozy moody calm playful elegant vintage
autumnal terracotta
""".split()  # noqa: SIM905


def draw_sheet(engine: Engine, phrases: Sequence[str], path: Path, ten: bool = False) -> None:
    """A row for each phrase, and a cell for each result, beside a sliver of its reference.

    With `ten`, the cells are all the candidates for three of the references.
    """
    colors = [engine.to_color(text) for text in REFERENCES]
    cells = np.ones((len(phrases), 9, 3 * CANDIDATES if ten else len(colors), 13, 3))
    for row, phrase in enumerate(phrases):
        if engine.can_read(phrase):
            some = colors[row % 8 :: 8]
            pairs = _all_ten(engine, some, phrase) if ten else _tops(engine, colors, phrase)
            before, after = (to_array(side)[:, None] for side in zip(*pairs, strict=True))
            cells[row, :8, : len(pairs), :3], cells[row, :8, : len(pairs), 3:12] = before, after

    figure = Figure(figsize=(13.5, 0.34 * len(phrases) + 0.1), layout="constrained")
    axes = figure.subplots()
    axes.imshow(cells.reshape(len(phrases) * 9, -1, 3), aspect="auto", interpolation="nearest")
    axes.set_yticks(np.arange(len(phrases)) * 9 + 3.5, phrases)
    axes.set_xticks([])
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.savefig(path, dpi=100)


def _tops(engine: Engine, colors: list[Color], phrase: str) -> list[tuple[Color, Color]]:
    return list(zip(colors, engine.apply(colors, phrase), strict=True))


def _all_ten(engine: Engine, colors: list[Color], phrase: str) -> list[tuple[Color, Color]]:
    return [(color, each.color) for color in colors for each in engine.suggest(color, phrase)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Draw phrases against varied colors.")
    parser.add_argument("out", type=Path)
    parser.add_argument("phrases", nargs="*", default=PHRASES)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--ten", action="store_true", help="show all the candidates")
    arguments = parser.parse_intermixed_args()
    draw_sheet(Engine(arguments.model), arguments.phrases, arguments.out, arguments.ten)
