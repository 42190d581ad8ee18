import pytest

from pragcolor_gui.engine import Engine


@pytest.fixture(scope="session")
def engine(studio):
    return Engine(studio)
