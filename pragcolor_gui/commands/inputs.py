"""From arguments to what the commands work with."""

from argparse import Namespace
from collections.abc import Callable

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import quoted
from pragcolor_gui.inference.loading import DEFAULT_MODEL, load_model
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.ranking import Settings
from pragcolor_gui.terminal import tell


def chosen_model(arguments: Namespace) -> Model:
    return load_model(arguments.model or DEFAULT_MODEL)


def chosen_settings(arguments: Namespace) -> Settings:
    given = {"lam": arguments.lam, "strength": arguments.strength}
    return Settings(**{name: value for name, value in given.items() if value is not None})


def read_color(text: str, place: str = "", parse: Callable[[str], Color] = parse_color) -> Color:
    """Parse a color, and say so if it had to be mapped into sRGB."""
    color = parse(text)
    if color.is_wide:
        tell(f"{place}{quoted(text)} lies outside sRGB, and was mapped to {color.hex}.")
    return color.fallback.rounded()
