"""From starting the process to swatches on the screen, and what it does when left alone."""

import math
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pragcolor_gui.engine import Engine
from pragcolor_gui.state.outcome import evaluate
from pragcolor_gui.state.values import State
from pragcolor_gui.ui.color_view.view import distinct_alternatives
from tests.desktop import running, wait_for
from tests.speed.measuring import PRAGCOLOR, Row, alternate, home_at

BARE_COLOR = "#123456"
BARE_WINDOW = f"""
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Hello")
window.setPalette(QPalette(QColor("{BARE_COLOR}"), QColor("{BARE_COLOR}")))
window.resize(400, 300)
window.show()
app.exec()
"""
IDLE_SECONDS = 10


def measure(desktop, folder_build):
    state = State()
    last_swatch = distinct_alternatives(evaluate(state, Engine()))[-1].preview.hex

    with TemporaryDirectory() as home:

        @contextmanager
        def launched(command, color):
            wait_for(lambda: not desktop.shows(color), "the last window to go")
            start = time.perf_counter()
            with running(command, env=home_at(home, desktop.environment)) as process:
                wait_for(lambda: desktop.shows(color), "the window", pause=0.002)
                yield process, time.perf_counter() - start

        def launch_seconds(command, color):
            with launched(command, color) as (_, elapsed):
                return elapsed

        for name, command in {"source": PRAGCOLOR, "the folder build": [folder_build]}.items():
            what, unit = f"Launch from {name}", "× a bare window"
            if not Path(command[0]).exists():
                yield Row(what, math.nan, 2.5, unit, "not built: run pyinstaller build.spec")
                continue
            ours, bare = alternate(
                lambda command=command: launch_seconds(command, last_swatch),
                lambda: launch_seconds([sys.executable, "-c", BARE_WINDOW], BARE_COLOR),
                rounds=9,
            )
            yield Row(
                what, ours / bare, 2.5, unit, f"{ours * 1000:.0f} ms, against {bare * 1000:.0f} ms"
            )

        with launched(PRAGCOLOR, last_swatch) as (process, _):
            time.sleep(3)  # What was put off until after the first paint is no part of idling.
            before = cpu_seconds(process.pid)
            time.sleep(IDLE_SECONDS)
            used = cpu_seconds(process.pid) - before
    detail = f"{used * 1000:.1f} ms in {IDLE_SECONDS} s"
    yield Row("Idle CPU", 100 * used / IDLE_SECONDS, 0.1, "% of a core", detail)


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
