import datetime
import pickle

import pytest

from pragcolor_gui.errors import PragColorError
from training.data import find_data


def test_the_option_wins_over_the_variable(tiny_data, own_data, monkeypatch):
    monkeypatch.setenv("PRAGCOLOR_DATA", str(tiny_data))
    assert find_data(None, for_studio=True) == tiny_data
    assert find_data(own_data, for_studio=True) == own_data


def test_only_the_studio_model_needs_color_names(own_data):
    (own_data / "colornames.csv").unlink()
    assert find_data(own_data, for_studio=False) == own_data
    with pytest.raises(PragColorError, match=r"no colornames\.csv"):
        find_data(own_data, for_studio=True)


def test_files_that_a_desktop_leaves_are_ignored(own_data):
    for name in (".DS_Store", "._green.train", "Thumbs.db"):
        (own_data / "munroe" / "xkcd_colordata" / name).write_bytes(b"\0\5\26\7")
    assert find_data(own_data, for_studio=True) == own_data


@pytest.mark.parametrize(
    ("file", "contents", "message"),
    [
        ("triple_test.p", None, r"no munroe/triple_test\.p"),
        ("xkcd_colordata/darkgreen.train", None, "colors for darkgreen"),
        ("xkcd_colordata/green.test", b"", r"green\.test cannot be read"),
        ("glove_color.p", b"<!DOCTYPE html>", r"glove_color\.p cannot be read"),
        ("glove_color.p", pickle.dumps({}), "munroe cannot be read"),
        ("triple_train.p", pickle.dumps(datetime.date.min), "datetime.date, which is not plain"),
    ],
)
def test_a_damaged_folder_is_refused(own_data, file, contents, message):
    path = own_data / "munroe" / file
    path.unlink()
    if contents is not None:
        path.write_bytes(contents)
    with pytest.raises(PragColorError, match=message):
        find_data(own_data, for_studio=True)
