import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from pragcolor_gui.inference.loading import load_model

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # Offscreen finds no fonts there by itself.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def outside_folder(variable, contents):
    """Other people's files are not in the project, so tests that need them may skip."""
    if not os.environ.get(variable):
        pytest.skip(f"set {variable} to the folder of {contents}")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def survey_data():
    return outside_folder("PRAGCOLOR_DATA", "the survey data")


@pytest.fixture(scope="session")
def shared():
    return outside_folder("PRAGCOLOR_SHARED", "sample files written by other programs")


@pytest.fixture(scope="session")
def sample_palettes(shared):
    return shared / "palettes"


@pytest.fixture(scope="session")
def studio():
    return load_model("studio")


@pytest.fixture(scope="session")
def paper():
    return load_model("paper")
