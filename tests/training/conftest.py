"""A tiny invented survey, in the real one's file formats."""

import pickle
import shutil
from importlib.util import find_spec

import numpy as np
import pytest

if find_spec("torch") is None:
    collect_ignore_glob = ["*"]

REFERENCES = {
    "green": (70, 170, 80),
    "blue": (60, 90, 200),
    "pink": (220, 110, 170),
    "teal": (50, 150, 150),
    "brown": (130, 90, 50),  # only on the test side
}
# A target's first word: the modifier, and what it adds to the reference.
MODIFIERS = {
    "light": (("lighter",), (35, 35, 35)),
    "dark": (("darker",), (-40, -40, -40)),
    "dirty": (("dirtier",), (10, -15, -30)),
    "reddish": (("more", "reddish"), (30, -25, -25)),
    "puke": (("more", "puke"), (25, 15, -40)),
    "pale": (("paler",), (30, 25, 30)),  # only on the test side
}


def write_pickle(path, value):
    # Protocol 2 would wrap bytes in a call; NumPy 1 wrote the real files, under its older name.
    path.write_bytes(pickle.dumps(value, protocol=3).replace(b"numpy._core", b"numpy.core"))


@pytest.fixture(scope="session")
def tiny_data(tmp_path_factory):
    """A data folder: 19 training triples and 30 test triples, some in each test set."""
    data = tmp_path_factory.mktemp("data")
    munroe = data / "munroe"
    (munroe / "xkcd_colordata").mkdir(parents=True)
    generator = np.random.default_rng(0)

    means, trained, triples = dict(REFERENCES), set(), {"train": [], "test": []}
    for reference, mean in REFERENCES.items():
        for word, (modifier, shift) in MODIFIERS.items():
            means[f"{word} {reference}"] = np.add(mean, shift)
            triple = (reference, modifier, (reference,), word + reference)
            triples["test"].append(triple)
            if reference != "brown" and word != "pale" and (word, reference) != ("dark", "teal"):
                triples["train"].append(triple)
                trained |= {reference, word + reference}
    for side, rows in triples.items():
        write_pickle(munroe / f"triple_{side}.p", rows)

    labels = {name: name.replace(" ", "") for name in means}
    lines = (f"{name},{label}\n" for name, label in labels.items())
    (munroe / "words_to_labels.txt").write_text("".join(lines))
    for name, label in labels.items():
        for side in ("train", "test") if label in trained else ("test",):
            colors = generator.normal(means[name], 15, (60, 3)).clip(0, 255).astype(int)
            write_pickle(munroe / "xkcd_colordata" / f"{label}.{side}", colors.tolist())

    words = ["more", *REFERENCES, *(modifier[-1] for modifier, _ in MODIFIERS.values())]
    write_pickle(munroe / "glove_color.p", {word: generator.normal(0, 0.3, 300) for word in words})
    rows = (f"{name.title()},#{bytes(map(int, rgb)).hex()},\n" for name, rgb in means.items())
    (data / "colornames.csv").write_text("name,hex,good name\n" + "".join(rows))
    return data


@pytest.fixture
def own_data(tiny_data, tmp_path):
    """A copy that a test may damage."""
    return shutil.copytree(tiny_data, tmp_path / "data")


@pytest.fixture(autouse=True)
def no_real_download(monkeypatch, tmp_path):
    monkeypatch.setattr("training.download.SOURCES", ())
    monkeypatch.setattr("training.download.cache_folder", lambda: tmp_path / "cache")


@pytest.fixture
def refusal(capsys):
    """Runs `python -m training`, expects a refusal before any training, and returns its line."""
    from training.__main__ import main

    def run(*words):
        status = main([str(word) for word in words])
        (line,) = (x for x in capsys.readouterr().err.splitlines() if "learns without" not in x)
        assert status == 2
        return line

    return run
