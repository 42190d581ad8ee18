"""The one way in, for the window, the commands and users' scripts."""

from pragcolor_gui.engine.core import Answer, Candidate, Tuning
from pragcolor_gui.engine.files import FileEngine
from pragcolor_gui.engine.palettes import PaletteEngine
from pragcolor_gui.engine.pictures import PictureEngine
from pragcolor_gui.engine.words import Related
from pragcolor_gui.inference.describe import Description
from pragcolor_gui.inference.loading import DEFAULT_MODEL, KINDS
from pragcolor_gui.inference.model import CANDIDATES, DEFAULT_LAMBDA
from pragcolor_gui.inference.options import MAX_STRENGTH, Options
from pragcolor_gui.language.completion import Completion
from pragcolor_gui.language.meanings import UnknownWordError
from pragcolor_gui.language.reading import Reading, Step
from pragcolor_gui.language.vocabulary import FAMILIES, SOURCES, Word

__all__ = [
    "CANDIDATES", "DEFAULT_LAMBDA", "DEFAULT_MODEL", "FAMILIES", "KINDS", "MAX_STRENGTH", "SOURCES",
    "Answer", "Candidate", "Completion", "Description", "Engine", "Options", "Reading", "Related",
    "Step", "Tuning", "UnknownWordError", "Word",
]  # fmt: skip


class Engine(FileEngine, PaletteEngine, PictureEngine):
    """Say how a color, a palette or a picture should change.

    >>> engine = Engine()  # or Engine("paper"), or Engine(folder)
    >>> engine.suggest("#2563eb", "inverted")[0].color.hex
    '#da9c14'
    """
