"""`choose PHRASE COLOR...`: which of the colors the phrase means."""

import json
from argparse import Namespace

from pragcolor_gui.commands.inputs import chosen_engine, read_color
from pragcolor_gui.errors import quoted
from pragcolor_gui.terminal import block, tell


def run(arguments: Namespace) -> int:
    colors = list(map(read_color, arguments.colors))
    probabilities, skipped = chosen_engine(arguments).choice(arguments.phrase, colors)
    if skipped:
        tell(f"Passed over {', '.join(map(quoted, skipped))}, which this model cannot read.")
    shares = list(zip(colors, probabilities.tolist(), strict=True))
    if arguments.json:
        listed = [{"hex": color.hex, "probability": round(share, 6)} for color, share in shares]
        print(json.dumps({"phrase": arguments.phrase, "colors": listed, "skipped": skipped}))
        return 0
    for color, share in sorted(shares, key=lambda each: -each[1]):
        print(f"{block(color)}{color.hex}  {share:6.1%}")
    return 0
