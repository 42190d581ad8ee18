"""`suggest` and `batch`, as whole processes."""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pragcolor_gui import Engine
from tests.speed.measuring import PRAGCOLOR, Row, alternate, mebibytes, seconds, yardstick
from tests.speed.queries import random_queries

ROWS = 50_000
# As the app sets it, so that the floor is no slower than it need be.
ONE_THREAD = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}


def measure():
    ours, floor = alternate(
        lambda: process_seconds(*PRAGCOLOR, "suggest", "#3a7d44", "dusty"),
        lambda: process_seconds(sys.executable, "-c", "import numpy, onnxruntime"),
        rounds=15,
    )
    detail = f"{ours * 1000:.0f} ms, against {floor * 1000:.0f} ms"
    yield Row("`suggest`, whole process", ours / floor, 2, "× the imports", detail)

    short, long = table(ROWS), table(10 * ROWS)
    with TemporaryDirectory() as folder:
        path = Path(folder, "rows.csv")
        path.write_bytes(short)
        for command in (["batch"], ["batch", "--json"]):
            time = statistics.median(process_seconds(*PRAGCOLOR, *command, path) for _ in range(3))
            what, rate = f"`{' '.join(command)}`, {ROWS:,} rows", ROWS / time * yardstick()
            yield Row(what, rate, 16, "rows a yardstick", f"{time:.2f} s", more_is_better=True)
    less, more = peak_memory(short), peak_memory(long)
    detail = f"{more:.0f} MiB, against {less:.0f} MiB"
    yield Row("`batch`, peak memory at ten times the rows", more / less, 1.1, "×", detail)


def table(count):
    queries = random_queries(Engine(), count)
    return "\n".join(["color,modifier", *(f"{c.hex},{word}" for c, word in queries), ""]).encode()


def process_seconds(*command):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    return seconds(lambda: subprocess.run(command, env=ONE_THREAD, check=True, **quiet))


def peak_memory(content):
    """Read while the process waits for the end of its input, with all but a pipeful answered."""
    command = [*PRAGCOLOR, "batch", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as batch:
        batch.stdin.write(content)
        return mebibytes(batch.pid, "VmHWM")
