"""`describe FROM TO`: the phrases that best take one color to the other."""

import json
from argparse import Namespace

from pragcolor_gui.commands.inputs import chosen_engine, chosen_options, read_color
from pragcolor_gui.terminal import block, tell


def run(arguments: Namespace) -> int:
    start, target = read_color(arguments.start), read_color(arguments.target)
    found = chosen_engine(arguments).describe(start, target, **chosen_options(arguments))
    if arguments.json:
        phrases = [
            {"phrase": phrase, "hex": color.hex, "delta_e": round(miss, 2)}
            for phrase, color, miss in found
        ]
        print(json.dumps({"from": start.hex, "to": target.hex, "phrases": phrases}))
    elif found:
        width = max(len(description.phrase) for description in found)
        for phrase, color, miss in found:
            print(f"{block(color)}{phrase:{width}}  {color.hex}  ΔE {miss:.1f}")
    else:
        tell("The two colors are the same, so there is no change to describe.")
    return 0
