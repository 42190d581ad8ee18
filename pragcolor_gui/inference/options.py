"""What a query takes besides its colors and its phrase."""

from typing import NamedTuple

from pragcolor_gui.color.contrast import WHITE
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.model import DEFAULT_LAMBDA

MAX_STRENGTH = 2.0


class Options(NamedTuple):
    lam: float = DEFAULT_LAMBDA  # λ: 0 trusts the speaker alone, 1 the listener alone
    strength: float = 1.0  # from 0, no change, to MAX_STRENGTH
    background: Color = WHITE  # for a phrase about contrast that names none
