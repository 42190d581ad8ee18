"""`lut PHRASE -o OUT.cube`: the phrase as a 3D lookup table."""

import json
from argparse import Namespace

from pragcolor_gui.commands.inputs import chosen_engine, chosen_options
from pragcolor_gui.pictures.table import SIZE
from pragcolor_gui.pictures.writing import write_cube


def run(arguments: Namespace) -> int:
    engine = chosen_engine(arguments)
    write_cube(engine.lut(arguments.phrase, **chosen_options(arguments)), arguments.output)
    if arguments.json:
        labels = engine.read(arguments.phrase).labels
        answer = {"phrase": arguments.phrase, "reading": labels, "output": str(arguments.output)}
        print(json.dumps({**answer, "size": SIZE}))
    else:
        print(f"Wrote the look to {arguments.output}")
    return 0
