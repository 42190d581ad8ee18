"""The files of a model's folder that need no network to be trained or exported."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.loading import KINDS, MANIFEST_FILE, checksum
from pragcolor_gui.inference.studio import MEANINGS_FILE
from pragcolor_gui.language.vocabulary import VOCABULARY_FILE, Vocabulary, Word

CARD_FILE = "README.md"


def write_words(words: Sequence[Word], meanings: Floats, folder: Path) -> None:
    Vocabulary.of(words).write(folder / VOCABULARY_FILE)
    np.save(folder / MEANINGS_FILE, meanings.astype(np.float16))


def write_manifest(folder: Path, kind: str) -> None:
    """Written last, once the files that it vouches for are in place."""
    files = sorted(path for path in folder.iterdir() if path.name not in (CARD_FILE, MANIFEST_FILE))
    checksums = {path.name: checksum(path) for path in files}
    text = json.dumps({"format": KINDS[kind], "kind": kind, "checksums": checksums}, indent=2)
    (folder / MANIFEST_FILE).write_text(text + "\n", encoding="utf-8", newline="\n")
