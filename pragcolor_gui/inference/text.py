"""Meanings for text that is in no table, from a sentence encoder and a small network after it."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.meanings import Support, assemble, density_parts, with_loyalty
from pragcolor_gui.inference.network import Network
from pragcolor_gui.inference.word_pieces import word_pieces

ENCODER_FILE = "encoder.onnx"
READER_FILE = "reader.onnx"
PIECES_FILE = "pieces.txt"


class TextReader:
    def __init__(self, checked: Callable[[str], Path], features: Floats, support: Support) -> None:
        pieces = checked(PIECES_FILE).read_text(encoding="ascii").split()
        self._pieces = dict(zip(pieces, range(len(pieces)), strict=True))
        self._encoder = Network(checked(ENCODER_FILE))
        self._reader = Network(checked(READER_FILE))
        self._features, self._support = features, support

    def read(self, text: str) -> Floats | None:
        """None if it has no color sense. One at a time, since a batch would sway each text."""
        pieces = np.array([word_pieces(text, self._pieces)], dtype=np.int64)
        if pieces.size <= 2:
            return None
        (sentences,) = self._encoder(pieces=pieces)
        density, profile, code, loyalty, sense = self._reader(sentences=sentences, pieces=pieces)
        if sense.item() < 0:
            return None
        parts = with_loyalty(density_parts(density, self._features, self._support), loyalty)
        return assemble({**parts, "profile": profile, "code": code})[0]
