"""From arguments to what the commands work with."""

from argparse import Namespace

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import DEFAULT_MODEL, Engine, Tuning


def chosen_engine(arguments: Namespace) -> Engine:
    return Engine(arguments.model or DEFAULT_MODEL)


def chosen_options(arguments: Namespace) -> Tuning:
    """Keywords for the engine. What was not given is left to its defaults."""
    tuning = Tuning()
    if arguments.lam is not None:
        tuning["lam"] = arguments.lam
    if arguments.strength is not None:
        tuning["strength"] = arguments.strength
    if arguments.background is not None:
        tuning["background"] = read_color(arguments.background)
    return tuning


def read_color(text: str) -> Color:
    """As the window holds it: in 8 bits, unless it lies beyond sRGB."""
    return parse_color(text).rounded()
