"""A phrase on a palette: a theme's preview, and how long 10,000 colors hold the window up."""

import json
import statistics
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.palettes.value import Palette, Swatch
from tests.speed.measuring import ROOT, Row, home_at, seconds

PHRASES = ["playful", "more autumnal", "much lighter", "like the ocean", "the greens dustier"]
PHRASES += ["very dark", "dark mode", "warmer, same lightness", "more accessible", "muted"]


def measure(desktop):
    engine = Engine()
    took = statistics.median(seconds(engine.generate, phrase) for phrase in PHRASES[:4])
    yield Row("`generate`, six palettes", took * 1000, 200, "ms")
    with TemporaryDirectory() as home:
        environment = {**home_at(home, desktop.environment), "OPENBLAS_NUM_THREADS": "1"}
        output = subprocess.check_output(
            [sys.executable, "-m", __name__], env=environment, cwd=ROOT
        )
        yield from (Row(*json.loads(line)) for line in output.splitlines())


def theme():
    """300 colors: 22 ramps, and 29 fills with their texts."""
    swatches = []
    for number in range(22):
        swatches += Engine.ramp(f"oklch(0.62 0.1 {number * 360 / 22})", f"hue{number}").swatches
    parts = {"background": Color(1, 1, 1), "foreground": swatches[10].color}
    for number in range(28):
        ramp = swatches[number % 22 * 11 :]
        fill, text = (7, 0) if number < 22 else (1, 8)
        parts |= {f"fill{number}": ramp[fill].color, f"fill{number}-foreground": ramp[text].color}
    return Palette("Theme", (*swatches, *Engine.to_palette(parts).swatches))


def in_the_window():
    from pragcolor_gui.app import open_window
    from pragcolor_gui.ui.application import Application

    app = Application([])
    window = open_window()
    window.show()
    document = window.document
    document.show_view("Palette")
    view, pauses = window.views["Palette"], []

    def wait_until(is_done):
        while not is_done():
            start = time.perf_counter()
            app.processEvents()
            time.sleep(0.001)
            pauses.append(time.perf_counter() - start)

    def preview(phrase):
        pauses.append(seconds(document.set_phrase, phrase))
        wait_until(lambda: view.preview and view.preview.request.state.phrase == phrase)
        app.sync()

    def settled_preview(phrase):
        wait_until(lambda: not document.jobs.busy)
        document.engine.read(phrase)  # An unknown span's first reading has a row of its own.
        return seconds(preview, phrase) * 1000

    window.palettes.library.add(theme())
    times = [settled_preview(phrase) for phrase in PHRASES * 3][len(PHRASES) :]
    what = "A phrase on 300 colors with their pairs, until painted"
    yield Row(what, statistics.median(times), 50, "ms", f"median; the slowest {max(times):.0f} ms")

    many = (Swatch(Color.from_bytes(*(n * 1601).to_bytes(3))) for n in range(10_000))
    pauses[:] = [seconds(window.palettes.library.add, Palette("Many", tuple(many)))]
    times = [settled_preview(phrase) for phrase in PHRASES[:4]]
    detail = f"a preview takes {statistics.median(times):.0f} ms"
    yield Row(
        "The window's longest pause with 10,000 colors", max(pauses) * 1000, 200, "ms", detail
    )
    window.hide()
    window.close()


if __name__ == "__main__":
    for row in in_the_window():
        print(json.dumps(row))
