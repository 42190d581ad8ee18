"""Recoloring and reading files, as whole processes."""

import json
import os
import random
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.speed.commands import process_seconds
from tests.speed.measuring import PRAGCOLOR, Row, alternate

# Linux counts what a child inherits at fork in its peak, so the child reports its own.
PEAK = """import atexit, re, runpy, sys
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print(peak(), file=sys.stderr))
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")"""


def measure():
    with TemporaryDirectory() as name:
        folder = Path(name)
        bootstrap = Path(os.environ.get("PRAGCOLOR_SHARED", ""), "designs", "bootstrap.css")
        if bootstrap.is_file():
            ours, floor = alternate(
                lambda: recolor_seconds(bootstrap, folder),
                lambda: process_seconds(*PRAGCOLOR, "suggest", "#3a7d44", "warmer"),
                rounds=7,
            )
            detail = f"{ours * 1000:.0f} ms, against {floor * 1000:.0f} ms"
            yield Row("`recolor`, Bootstrap's CSS", ours / floor, 3, "× `suggest`", detail)

        small, large = (tokens(folder, count) for count in (10_000, 100_000))
        less, more = recolor_seconds(small, folder), recolor_seconds(large, folder)
        detail = f"{more:.1f} s, against {less:.1f} s"
        yield Row("`recolor`, 100,000 tokens", more / less, 12, "× 10,000", detail)

        command = [PRAGCOLOR[0], "-c", PEAK, PRAGCOLOR[1], "palette", large]
        result = subprocess.run(command, capture_output=True, check=True)
        megabytes = int(result.stderr.split()[-1]) * 1024 / 1e6
        what = f"`palette`, peak memory on {large.stat().st_size / 1e6:.1f} MB of JSON"
        yield Row(what, megabytes, 300, "MB")


def recolor_seconds(path, folder):
    out = folder / f"out{path.suffix}"
    out.unlink(missing_ok=True)
    return process_seconds(*PRAGCOLOR, "recolor", path, "warmer", "-o", out)


def tokens(folder, count):
    draw = random.Random(0).random

    def token():
        value = {"colorSpace": "srgb", "components": [draw(), draw(), draw()]}
        return {"$type": "color", "$value": value, "$description": "A color of the palette"}

    groups = {f"g{group}": {f"t{n}": token() for n in range(100)} for group in range(count // 100)}
    path = folder / f"{count}.tokens.json"
    path.write_text(json.dumps(groups), encoding="utf-8")
    return path
