"""Open a model by name or from a folder, refusing one that is incomplete or damaged."""

import json
import zlib
from pathlib import Path

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.first_studio import FirstStudioModel
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.network import LISTENER_FILE, SPEAKER_FILE, Network
from pragcolor_gui.inference.paper import PaperModel
from pragcolor_gui.language.vocabulary import VOCABULARY_FILE, Vocabulary
from pragcolor_gui.paths import MODELS

DEFAULT_MODEL = "studio"
KINDS: dict[str, type[Model]] = {"studio": FirstStudioModel, "paper": PaperModel}

MANIFEST_FILE = "model.json"
MODEL_FORMAT = 1


def load_model(name: str = DEFAULT_MODEL) -> Model:
    """`name` is "studio", "paper", a model's folder, or the folder that training wrote to."""
    folder = MODELS / name if name in KINDS else _find_folder(name)
    try:
        manifest = json.loads((folder / MANIFEST_FILE).read_bytes())
        if manifest["format"] > MODEL_FORMAT:
            raise PragColorError(f"The model in {folder} needs a newer PragColor. Upgrade it.")
        for file, checksum in checksums(folder).items():
            if manifest["checksums"][file] != checksum:
                raise _unusable(folder, f"{file} is damaged")
        return KINDS[manifest["kind"]](
            Vocabulary.read(folder / VOCABULARY_FILE),
            Network(folder / SPEAKER_FILE),
            Network(folder / LISTENER_FILE),
            load_model,
        )
    except OSError as error:
        raise _unusable(folder, f"{Path(error.filename).name}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise _unusable(folder, f"{MANIFEST_FILE} is damaged") from error


def checksums(folder: Path) -> dict[str, int]:
    """Flipped bits in a network's weights would otherwise load, and give wrong colors."""
    files = (SPEAKER_FILE, LISTENER_FILE, VOCABULARY_FILE)
    return {file: _checksum(folder / file) for file in files}


def _checksum(path: Path) -> int:
    """In pieces, because fresh memory for a whole file costs a launch more than reading it."""
    checksum = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 16):
            checksum = zlib.crc32(piece, checksum)
    return checksum


def _find_folder(name: str) -> Path:
    root = Path(name)
    if not root.is_dir():
        raise PragColorError(
            f"There is no model {quoted(name, 200)}. Choose studio, paper, or a model's folder."
        )
    return next((root / kind for kind in KINDS if (root / kind).is_dir()), root)


def _unusable(folder: Path, cause: str) -> PragColorError:
    return PragColorError(
        f"The model in {folder} cannot be opened ({cause}). "
        "Reinstall PragColor, or rebuild the model with: python -m training"
    )
