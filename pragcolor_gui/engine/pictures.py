"""Pictures."""

from pragcolor_gui.engine.core import ColorEngine


class PictureEngine(ColorEngine):
    pass
