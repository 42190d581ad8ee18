"""Open a model by name or from a folder, refusing one that is incomplete or damaged."""

import json
import zlib
from functools import partial
from pathlib import Path

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.first_studio import FirstStudioModel
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.network import LISTENER_FILE, SPEAKER_FILE, Network
from pragcolor_gui.inference.paper import PaperModel
from pragcolor_gui.inference.studio import StudioModel
from pragcolor_gui.language.vocabulary import VOCABULARY_FILE, Vocabulary
from pragcolor_gui.paths import MODELS

DEFAULT_MODEL = "studio"
KINDS = {"studio": 2, "paper": 1}  # and the format that training writes each in
MANIFEST_FILE = "model.json"


def load_model(name: str = DEFAULT_MODEL) -> Model:
    """`name` is "studio", "paper", a model's folder, or the folder that training wrote to."""
    folder = MODELS / name if name in KINDS else _find_folder(name)
    try:
        manifest = json.loads((folder / MANIFEST_FILE).read_bytes())
        kind, version = manifest.get("kind"), manifest["format"]
        if version > KINDS.get(kind, max(KINDS.values())):
            raise PragColorError(f"The model in {folder} needs a newer PragColor. Upgrade it.")
        checked = partial(_checked, folder, manifest["checksums"])
        if (kind, version) == ("studio", 2):
            return StudioModel(checked)
        return {"paper": PaperModel, "studio": FirstStudioModel}[kind](
            Vocabulary.read(checked(VOCABULARY_FILE)),
            Network(checked(SPEAKER_FILE)),
            Network(checked(LISTENER_FILE)),
            load_model,
        )
    except OSError as error:
        raise _unusable(folder, f"{MANIFEST_FILE}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise _unusable(folder, f"{MANIFEST_FILE} is damaged") from error


def checksum(path: Path) -> int:
    """In pieces, because fresh memory for a whole file costs a launch more than reading it."""
    total = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 16):
            total = zlib.crc32(piece, total)
    return total


def _checked(folder: Path, checksums: dict[str, int], file: str) -> Path:
    """Flipped bits in a network's weights would otherwise load, and give wrong colors."""
    try:
        if checksum(folder / file) != checksums.get(file):
            raise _unusable(folder, f"{file} is damaged")
    except OSError as error:
        raise _unusable(folder, f"{file}: {error.strerror}") from error
    return folder / file


def _find_folder(name: str) -> Path:
    root = Path(name)
    if not root.is_dir():
        raise PragColorError(
            f"There is no model {quoted(name, 200)}. Choose studio, paper, or a model's folder."
        )
    return next((root / kind for kind in KINDS if (root / kind).is_dir()), root).resolve()


def _unusable(folder: Path, cause: str) -> PragColorError:
    return PragColorError(
        f"The model in {folder} cannot be opened ({cause}). "
        "Reinstall PragColor, or rebuild the model with: python -m training"
    )
