"""Find the training data, and check it before any slow work begins."""

import os
from pathlib import Path

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.terminal import tell
from training.download import fetch_data
from training.paper.vectors import embed, read_vectors
from training.survey import labels_in, load_test_side, load_training_side, unpickle

DATA_VARIABLE = "PRAGCOLOR_DATA"

_PICKLES = ("triple_train.p", "triple_test.p", "glove_color.p")
_OPTIONAL = ("text2palette", "coda")
_REMEDY = f"Replace it, or leave out --data and {DATA_VARIABLE} to download the data."


def find_data(chosen: Path | None, for_studio: bool) -> Path:
    if chosen is None and not os.environ.get(DATA_VARIABLE):
        return fetch_data()
    data = chosen or Path(os.environ[DATA_VARIABLE])
    needed = [f"munroe/{name}" for name in ("words_to_labels.txt", "xkcd_colordata", *_PICKLES)]
    if for_studio:
        needed.append("colornames.csv")
    for name in needed:
        if not (data / name).exists():
            raise PragColorError(
                f"There is no {name} in {data}. Name the folder that holds munroe and "
                f"colornames.csv, or leave out --data and {DATA_VARIABLE} to download them."
            )
    _check_survey(data)
    for name in _OPTIONAL if for_studio else ():
        if not (data / name).exists():
            tell(f"There is no {name} in {data}, so the studio model learns without it.")
    return data


def _check_survey(data: Path) -> None:
    """A user's own copy has no checksum to meet, so try it out instead."""
    path = munroe = data / "munroe"
    try:
        colors = (munroe / "xkcd_colordata").iterdir()
        sides = [file for file in colors if file.suffix in (".train", ".dev", ".test")]
        # On macOS, a copy may leave a hidden "._blue.train" beside each file.
        for path in [*(munroe / name for name in _PICKLES), *sides]:
            if not path.name.startswith("."):
                unpickle(path)
        path = munroe
        for survey in (load_training_side(data), load_test_side(data)):
            embed((triple.modifier for triple in survey.triples), read_vectors(data))
            if missing := labels_in(survey.triples) - survey.colors.keys():
                raise ValueError(f"it lacks a file of colors for {min(missing)}")
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise PragColorError(f"{path} cannot be read ({error}). {_REMEDY}") from error
