"""`choose`, on a few colors and on very many."""

import statistics

import numpy as np

from pragcolor_gui.inference.choosing import choose
from pragcolor_gui.inference.loading import load_model
from tests.speed.measuring import Row, seconds


def measure():
    model, random = load_model(), np.random.default_rng(0)
    for count, target in ((3, 2), (10_000, 100)):
        palettes = random.random((20, count, 3))
        times = [seconds(choose, model, "the duller green, not teal", each) for each in palettes]
        yield Row(f"choose among {count:,} colors", statistics.median(times) * 1000, target, "ms")
