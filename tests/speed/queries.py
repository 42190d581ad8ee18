"""One ranked query, a phrase never seen before, and Describe."""

import random
import statistics

import numpy as np

from pragcolor_gui import Engine
from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color
from tests.speed.measuring import Row, seconds, yardstick

QUALITIES = ("wet", "frozen", "sunlit", "old", "polished", "distant", "wild", "weathered", "misty")
THINGS = ("harbor", "orchard", "bicycle", "canyon", "teapot", "meadow", "barn", "reef", "scarf")
TIMES = ("at dawn", "at dusk", "in winter", "after rain", "in spring")


def measure():
    yield ranked_query("studio", 0.5)
    yield ranked_query("paper", 2)
    yield unseen_phrase()

    engine, pairs = Engine(), nearby_pairs(200)
    found = []
    times = [seconds(lambda p=pair: found.append(engine.describe(*p))) for pair in pairs]
    detail = f"median {statistics.median(times) * 1000:.1f} ms"
    yield Row("Describe, 99th percentile", np.percentile(times, 99) * 1000, 50, "ms", detail)
    misses = [phrases[0].delta_e for phrases in found]
    detail = f"90th percentile {np.percentile(misses, 90):.2f}"
    yield Row("Describe, first phrase's median miss", statistics.median(misses), 2.5, "ΔE", detail)


def ranked_query(name, target):
    engine = Engine(name)
    times = [seconds(engine.suggest, *query) for query in random_queries(engine, 2000)]
    return in_yardsticks(f"One ranked query, {name}", times, target)


def unseen_phrase():
    """Each is asked once, so none is remembered."""
    engine, color = Engine(), Color.from_bytes(58, 125, 68)
    phrases = [f"more like {a} {b} {c}" for a in QUALITIES for b in THINGS for c in TIMES]
    readable = list(filter(Engine().can_read, phrases))
    times = [seconds(engine.suggest, color, phrase) for phrase in readable]
    return in_yardsticks("A phrase never seen before", times, 10)


def in_yardsticks(what, times, target):
    time = statistics.median(times)
    return Row(what, time / yardstick(), target, "yardsticks", f"{time * 1e6:.0f} µs")


def random_queries(engine, count):
    seeded, words = random.Random(0), engine.words()
    return [(Color.from_bytes(*seeded.randbytes(3)), seeded.choice(words)) for _ in range(count)]


def nearby_pairs(count):
    """Random colors, each with another 3 to 15 ΔE away in a random direction."""
    seeded, pairs = random.Random(0), []
    while len(pairs) < count:
        start = Color.from_bytes(*seeded.randbytes(3))
        target = Color.from_srgb(np.clip([seeded.gauss(each, 0.1) for each in start.srgb], 0, 1))
        if 3 <= delta_e(start.srgb, target.srgb) <= 15:
            pairs.append((start, target))
    return pairs
