"""`ramp COLOR [--name NAME] [--step N] [-o OUT]`: eleven steps, one of them the color."""

from argparse import Namespace

from pragcolor_gui.commands.inputs import read_color
from pragcolor_gui.commands.palette import deliver
from pragcolor_gui.engine import Engine


def run(arguments: Namespace) -> int:
    ramp = Engine.ramp(read_color(arguments.color), arguments.name or "", arguments.step)
    deliver(ramp, arguments)
    return 0
