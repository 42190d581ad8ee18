"""A phrase on a photo: the engine against Pillow, the window's preview, and peak memory."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageFilter

from pragcolor_gui.engine import Engine
from tests.speed.measuring import ROOT, Row, alternate, home_at, mebibytes, seconds

PHRASES = ["warmer", "ocean", "the greens dustier", "like a faded postcard", "darker", "sunset"]
PHRASES += ["cooler except skin tones", "more contrast", "vivid, same lightness", "a stormy sea"]


def measure(desktop):
    engine, pixels = Engine(), photo(4000, 3000)
    yield against_pillow(engine, pixels, "a 12-megapixel photo")
    noise = np.random.default_rng(0).integers(0, 256, pixels.shape, np.uint8)
    yield against_pillow(engine, noise, "12 megapixels of pure noise")

    with TemporaryDirectory() as home:
        environment = {**home_at(home, desktop.environment), "OPENBLAS_NUM_THREADS": "1"}
        for job, size in (("preview", (4000, 3000)), ("memory", (15_000, 10_000))):
            Image.fromarray(photo(*size)).save(path := Path(home, "photo.jpg"), quality=90)
            command = [sys.executable, "-m", __name__, job, path]
            output = subprocess.check_output(command, env=environment, cwd=ROOT)
            yield from (Row(*json.loads(line)) for line in output.splitlines())


def photo(width, height):
    """Soft shapes in every color, with a camera's grain: more colors than most real photos."""
    random = np.random.default_rng(0)
    shapes = Image.fromarray(random.integers(20, 236, (6, 8, 3), np.uint8))
    pixels = np.array(shapes.resize((width, height), Image.Resampling.BILINEAR))
    for row in pixels:
        row += random.integers(0, 9, row.shape, np.uint8)
    return pixels


def against_pillow(engine, pixels, what):
    engine.look("warmer")  # so that the table is built afresh
    table = engine.look("sunset").table(engine.options())
    image, lut = Image.fromarray(pixels), ImageFilter.Color3DLUT(table.size, table.rows.ravel())
    first = seconds(engine.transform, pixels, "sunset")
    ours, pillows = alternate(
        lambda: seconds(engine.transform, pixels, "sunset"), lambda: seconds(image.filter, lut), 5
    )
    detail = f"{ours * 1000:.0f} ms; {first * 1000:.0f} ms with building the table"
    return Row(f"`transform`, {what}", pillows / ours, 2, "× Pillow", detail, more_is_better=True)


def preview(path):
    """From a change of the document until the canvas has painted it."""
    from PySide6.QtCore import QEventLoop
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from pragcolor_gui.app import open_window

    app, window = QApplication([]), open_window()
    window.show()
    QTest.qWaitForWindowExposed(window)
    window.intake.open_files([path])
    document, canvas = window.document, window.views["Picture"].canvas

    def settle():
        while document.jobs.busy:
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        app.processEvents()

    def shown_after(**change):
        frames, start = canvas.frames, time.perf_counter()
        document.edit("Change", **change)
        while canvas.frames is frames:
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        app.sync()
        return time.perf_counter() - start

    QTest.qWait(500)
    phrases, moves = [], []
    for phrase in PHRASES:
        settle()
        phrases.append(shown_after(phrase=phrase))
        settle()
        for step in range(1, 21):
            name = "strength" if step <= 10 else "lam"
            moves.append(shown_after(sliders=document.state.sliders._replace(**{name: step / 21})))
    window.hide()
    window.close()
    for what, times, target in (("a slider", moves, 33), ("a new phrase", phrases, 100)):
        detail = f"median {statistics.median(times) * 1000:.0f} ms"
        slow = np.percentile(times, 95) * 1000
        yield Row(f"Picture preview after {what}, 95th percentile", slow, target, "ms", detail)


def memory(path):
    engine = Engine()
    engine.lut("sunset")
    before = mebibytes(os.getpid(), "VmRSS")
    elapsed = seconds(engine.recolor_picture, path, "sunset", path.with_name("out.jpg"))
    growth = mebibytes(os.getpid(), "VmHWM") - before
    detail = f"{growth:.0f} MiB, {elapsed:.1f} s"
    yield Row("Peak memory, 150 megapixels", growth / (450e6 / 2**20), 3, "× the pixels", detail)


if __name__ == "__main__":
    for row in {"preview": preview, "memory": memory}[sys.argv[1]](Path(sys.argv[2])):
        print(json.dumps(row))
