"""Measure every speed target in one run: `python -m tests.speed`. See docs/speed.md."""

import argparse
import sys
from pathlib import Path

from tests.desktop import watched_desktop
from tests.speed import choosing, commands, files, launch, palettes, pictures, queries, window
from tests.speed.measuring import ROOT, yardstick

parser = argparse.ArgumentParser("python -m tests.speed", description=__doc__)
parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the builds are")
parser.add_argument("parts", nargs="*", help="only these, such as queries or pictures")
arguments = parser.parse_args()


def rows(desktop):
    parts = {
        "queries": queries.measure(),
        "choosing": choosing.measure(),
        "commands": commands.measure(),
        "files": files.measure(),
        "launch": launch.measure(desktop, arguments.dist / "pragcolor" / "pragcolor"),
        "window": window.measure(desktop),
        "palettes": palettes.measure(desktop),
        "pictures": pictures.measure(desktop),
    }
    for name in arguments.parts or parts:
        yield from parts[name]


print(f"One yardstick: {yardstick() * 1000:.2f} ms\n")
print("| What | Measured | Target | Met | From |\n|---|---|---|---|---|")
all_met = True
with watched_desktop() as desktop:
    for row in rows(desktop):
        print(row, flush=True)
        all_met &= row.met
sys.exit(0 if all_met else 1)
