"""Documents and palette files."""

from pragcolor_gui.engine.core import ColorEngine


class FileEngine(ColorEngine):
    pass
