"""`generate PHRASE [--keep COLOR]... [--count N] [-o OUT]`: a palette for a phrase."""

from argparse import Namespace

from pragcolor_gui.commands.inputs import chosen_engine, read_color
from pragcolor_gui.commands.palette import deliver
from pragcolor_gui.errors import PragColorError


def run(arguments: Namespace) -> int:
    keep = list(map(read_color, arguments.keep))
    palettes = chosen_engine(arguments).generate(arguments.phrase, keep, arguments.count)
    if not 1 <= arguments.pick <= len(palettes):
        raise PragColorError(f"--pick takes 1 to {len(palettes)} for this phrase.")
    deliver(palettes[arguments.pick - 1], arguments)
    return 0
