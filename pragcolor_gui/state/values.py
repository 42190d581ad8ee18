"""The immutable values that the document holds."""

from typing import NamedTuple

from pragcolor_gui.color.contrast import BLACK, WHITE
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import DEFAULT_LAMBDA, DEFAULT_MODEL, Tuning

VIEWS = ("Color", "Palette", "Picture")
THEMES = ("system", "light", "dark")
CHANNELS = ("HSV", "OKLCH")
TABS = ("Explore", "Describe", "Why")
EXPLORE_VIEWS = ("Grid", "Map")


class Sliders(NamedTuple):
    lam: float = DEFAULT_LAMBDA
    strength: float = 1.0


class Stop(NamedTuple):
    """A place on the trail: all that it takes to go back there."""

    reference: Color
    phrase: str = ""
    sliders: Sliders = Sliders()
    slot: int | None = None


class State(NamedTuple):
    """The work in hand. Every change to it can be undone. The defaults are a worked example."""

    reference: Color = Color.from_bytes(0x2F, 0x6B, 0xFF)
    phrase: str = "too loud, more like the ocean"  # as typed, so it may mean nothing
    sliders: Sliders = Sliders()
    slot: int | None = None  # of the chosen alternative; None follows the top-ranked one
    trail: tuple[Stop, ...] = ()  # the steps that led to the reference, oldest first
    model: str = DEFAULT_MODEL  # "studio", "paper" or a folder
    target: Color = Color.from_bytes(0x6F, 0x8F, 0xD6)  # the color that Describe finds phrases for
    background: Color = Color.from_bytes(0xF4, 0xEF, 0xE6)  # the user's own, for checking contrast
    contrast_on: str = "white"  # a key of `backgrounds`: the one that swatches are graded on

    @property
    def backgrounds(self) -> dict[str, Color]:
        return {"white": WHITE, "black": BLACK, "custom": self.background}

    @property
    def options(self) -> Tuning:
        """The keywords for Engine's methods."""
        lam, strength = self.sliders
        return {"lam": lam, "strength": strength, "background": self.backgrounds[self.contrast_on]}


class Preferences(NamedTuple):
    """How the window is set up. These are remembered, but are no part of undo."""

    notation: str = "#hex"  # a key of NOTATIONS
    theme: str = "system"
    channels: str = "HSV"  # the numbers under the picker
    tab: str = "Explore"
    explore_view: str = "Grid"
    family: str = ""  # the one that Explore shows; empty for all
    recent: tuple[Color, ...] = ()  # newest first
    geometry: str = ""  # the window's, as Qt saves it, in base 64
