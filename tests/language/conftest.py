import pytest

from pragcolor_gui import Engine
from pragcolor_gui.language.vocabulary import Vocabulary, Word


@pytest.fixture(scope="session")
def engine(studio):
    return Engine(studio)


@pytest.fixture
def vocabulary():
    return Vocabulary.of(
        [
            Word("dark", "darker", family="light", similar=("dusky", "dusty"), opposite="pale"),
            Word("dusty", "dustier", family="saturation"),
            Word("dirty", "dirtier", family="saturation"),
            Word("warm", "warmer", family="temperature"),
            Word("gray", "grayer", family="saturation"),
            Word("pale", "paler", family="light"),
            Word("art deco", source="glossary", family="mood"),
            Word("dusky"),
            Word("dirt"),
            Word("downy"),
            Word("asian"),
            Word("puke", offered=False),
        ]
    )
