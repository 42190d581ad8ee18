"""One ranked query, and Describe."""

import random
import statistics

import numpy as np

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.describe import describe
from pragcolor_gui.inference.loading import load_model
from pragcolor_gui.inference.ranking import Settings, suggest
from pragcolor_gui.language.phrases import parse_phrase
from tests.speed.measuring import Row, seconds, yardstick


def measure():
    yield ranked_query("studio", 0.5)
    yield ranked_query("paper", 2)

    model, pairs = load_model(), nearby_pairs(200)
    found = []
    times = [
        seconds(lambda p=pair: found.append(describe(model, *p, Settings()))) for pair in pairs
    ]
    detail = f"median {statistics.median(times) * 1000:.1f} ms"
    yield Row("Describe, 99th percentile", np.percentile(times, 99) * 1000, 50, "ms", detail)
    misses = [phrases[0].delta_e for phrases in found]
    detail = f"90th percentile {np.percentile(misses, 90):.2f}"
    yield Row("Describe, first phrase's median miss", statistics.median(misses), 2.5, "ΔE", detail)


def ranked_query(name, target):
    model = load_model(name)

    def ask(color, phrase):
        suggest(model, color, parse_phrase(phrase, model.vocabulary), Settings())

    time = statistics.median(seconds(ask, *query) for query in random_queries(model, 2000))
    detail = f"{time * 1e6:.0f} µs"
    return Row(f"One ranked query, {name}", time / yardstick(), target, "yardsticks", detail)


def random_queries(model, count):
    seeded, words = random.Random(0), list(model.vocabulary.offered)
    return ((Color.from_bytes(*seeded.randbytes(3)), seeded.choice(words)) for _ in range(count))


def nearby_pairs(count):
    """Random colors, each with another 3 to 15 ΔE away in a random direction."""
    seeded, pairs = random.Random(0), []
    while len(pairs) < count:
        start = Color.from_bytes(*seeded.randbytes(3))
        target = Color.from_srgb(channel + seeded.gauss(0, 0.1) for channel in start.srgb)
        if 3 <= delta_e(start.srgb, target.srgb) <= 15:
            pairs.append((start, target))
    return pairs
