"""Whole palettes."""

from pragcolor_gui.engine.core import ColorEngine


class PaletteEngine(ColorEngine):
    pass
