"""`python -m training`, on the tiny survey."""

import csv
import shutil
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from pragcolor_gui import Engine
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.loading import load_model
from training.__main__ import main
from training.scoring import load_exam


def train(data, out, *more):
    return main(["--model", "paper", "--data", str(data), "--out", str(out), *map(str, more)])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def trained(tiny_data, tmp_path_factory):
    out = tmp_path_factory.mktemp("out") / "new folder"
    assert train(tiny_data, out) == 0
    return out


def test_the_app_opens_the_result_and_it_has_learned(trained):
    green = Color.from_bytes(70, 170, 80)
    darker, lighter = Engine(str(trained)).apply(green, ["darker", "lighter"])
    assert sum(darker) + 0.2 < sum(green) < sum(lighter) - 0.2
    assert (trained / "names.tsv").exists()


def test_the_card_has_data_seed_shapes_and_scores(trained):
    card = (trained / "paper" / "README.md").read_text(encoding="utf-8")
    for part in ("30 distinct", "--seed 0", "(queries × samples × 3)", "Overall (30)", "| s2r "):
        assert part in card


def test_the_same_seed_gives_the_same_bytes(trained, own_data, tmp_path):
    torch.manual_seed(99)
    train(own_data, tmp_path / "again")
    assert contents(tmp_path / "again") == contents(trained)


def test_glove_adds_words_and_changes_no_other(trained, tiny_data, tmp_path):
    glove = tmp_path / "glove.txt"
    glove.write_text("velvet" + " 0.1" * 300 + "\n")
    assert train(tiny_data, tmp_path / "wide", "--glove", glove) == 0
    wide, narrow = load_model(str(tmp_path / "wide")), load_model(str(trained))
    assert list(wide.vocabulary)[:-1] == list(narrow.vocabulary)
    assert wide.vocabulary[wide.vocabulary.find("velvet")].source == "guess"
    query = np.full((2, 3), 0.5), np.array([[0.0], [1.0]]), np.ones(2), np.zeros(2, bool)
    assert wide.typical(*query) == pytest.approx(narrow.typical(*query), abs=1e-6)
    assert Engine(wide).apply("#090909", "velvet")


def test_an_interrupted_run_leaves_the_previous_model(trained, tiny_data, tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    out = shutil.copytree(trained, tmp_path / "out")
    monkeypatch.setattr("training.paper.build.train_runs", interrupt)  # once the networks are out
    assert train(tiny_data, out, "--seed", 1) == 130
    assert contents(out) == contents(trained)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--model", "papr"], "papr"),
        (["--seed", "-1"], "whole number"),
        (["--seeds", "3"], "--seeds"),
        (["benchmark", "--seeds", "0"], "whole number"),
        (["--glove", "missing.txt"], "missing.txt"),
        (["--glove", "file"], "Line 1"),
        (["--model", "paper", "--extra", "file"], "--extra is for the studio model"),
        (["--out", "file"], "Cannot write"),
        (["--data", "nowhere"], "nowhere"),
        (["benchmark", "--figures", "file"], "Cannot write"),
        (["benchmark", "--predictions", "."], "is a folder"),
    ],
)
def test_bad_input_is_one_line(words, cause, refusal, tiny_data, tmp_path, monkeypatch):
    monkeypatch.setenv("PRAGCOLOR_DATA", str(tiny_data))
    monkeypatch.setattr("training.__main__.MODELS", tmp_path / "models")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("some text")
    assert cause in refusal(*words)


def test_names_the_missing_extra(tmp_path, pytestconfig):
    code = "import sys, runpy; sys.modules['torch'] = None\n"
    code += "runpy.run_module('training', run_name='__main__')"
    command = [sys.executable, "-c", code, "--data", tmp_path, "--out", tmp_path]
    process = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    (line,) = process.stderr.splitlines()
    assert process.returncode == 2
    assert "[train]" in line


def test_the_benchmark_s_table_is_of_its_predictions(tiny_data, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("training.paper.fit.EPOCHS", 100)
    monkeypatch.setattr("training.paper.fit.HSC19_EPOCHS", 100)
    monkeypatch.chdir(tmp_path)
    words = ["benchmark", "--model", "paper", "--seeds", "2", "--predictions", "all.csv"]
    assert main([*words, "--data", str(tiny_data)]) == 0
    with (tmp_path / "all.csv").open() as file:
        header, *rows = csv.reader(file)
    assert header == ["system", "seed", "target", "r", "g", "b"]
    counts = Counter(row[0] for row in rows)
    assert {counts[name] for name in ("wm18", "hsc19", "s0", "s2r", "s2r_cosine")} == {2 * 30}

    exam = load_exam(tiny_data)
    s2r = np.array([row[3:] for row in rows if row[0] == "s2r"], dtype=float).reshape(2, 30, 3)
    overall = np.mean([exam.score(run)[1, -1] for run in s2r])
    delta_e_row = [line for line in capsys.readouterr().out.splitlines() if "| s2r " in line][-1]
    assert delta_e_row.split("|")[-2].split()[0] == f"{overall:.2f}"
    assert len(list((tmp_path / "results").glob("figure-*.png"))) == 3


def test_the_studio_s_refusal_comes_before_any_training(tiny_data, tmp_path, refusal, monkeypatch):
    def build_studio(data, folder, seed, encoder):
        raise PragColorError(f"{folder.name} {list(folder.iterdir())} {seed} {encoder}")

    stand_in = SimpleNamespace(build_studio=build_studio)
    monkeypatch.setitem(sys.modules, "training.studio.build", stand_in)
    words = ["--seed", 7, "--encoder", "mine"]
    line = refusal("--data", tiny_data, "--out", tmp_path, *words)
    assert line.endswith("studio [] 7 mine")
    assert not contents(tmp_path)


def test_the_benchmark_scores_each_studio_seed(tiny_data, capsys, monkeypatch):
    golds = load_exam(tiny_data).golds

    def studio_predictions(data, modifiers, references, seed, encoder, ablations):
        return {"studio_ablated" if ablations else "studio": golds if seed else references}

    stand_in = SimpleNamespace(studio_predictions=studio_predictions)
    monkeypatch.setitem(sys.modules, "training.studio.benchmark", stand_in)
    assert main(["benchmark", "--data", str(tiny_data), "--model", "studio", "--ablations"]) == 0
    row = next(line for line in capsys.readouterr().out.splitlines() if "studio_ablated" in line)
    assert row.count("0.667 ± 0.577") == 6  # the cosines of three seeds: 0, 1 and 1
