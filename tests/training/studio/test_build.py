"""The whole recipe, on the tiny survey, with a tiny untrained encoder and few steps."""

import string

import numpy as np
import pytest
import torch
import transformers

from pragcolor_gui.inference.loading import load_model
from pragcolor_gui.inference.studio import PATTERN
from pragcolor_gui.inference.word_pieces import word_pieces
from training.__main__ import main
from training.studio.benchmark import train_trial
from training.studio.candidates import Candidates
from training.studio.compounds import compound
from training.studio.encoder import load_encoder
from training.studio.evidence import benchmark_evidence
from training.studio.namer import Namer, fit_namer


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    letters = string.ascii_lowercase + string.digits
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{x}" for x in letters)]
    vocabulary = {piece: row for row, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=len(pieces), num_hidden_layers=1, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(autouse=True)
def short_recipe(monkeypatch):
    for module in ("fit", "namer", "listener", "reader"):
        monkeypatch.setattr(f"training.studio.{module}.STEPS", 48)
    monkeypatch.setattr("training.studio.listener.WORDS", 4)
    monkeypatch.setattr("training.studio.build._LAW_COLORS", 100)
    monkeypatch.setattr("training.studio.evidence.read_associations", lambda _: {})


def test_the_app_opens_a_rebuilt_model(tiny_data, encoder, tmp_path, capsys):
    words = ["--model", "studio", "--data", tiny_data, "--encoder", encoder, "--out", tmp_path]
    assert main(list(map(str, words))) == 0
    assert "no coda" in capsys.readouterr().err

    model = load_model(str(tmp_path))
    green, darker = np.array([[0.3, 0.65, 0.3]]), model.meaning("darker").vector[None]
    assert (model.typical(green, darker, np.ones(1), np.zeros(1, bool)) < green).all()
    card = (tmp_path / "studio" / "README.md").read_text(encoding="utf-8")
    assert "Overall (30)" in card and "encoder.onnx" in card
    assert str(tmp_path.parent) not in card

    # Shrunk to bytes, the encoder still says what it said in torch.
    sentences = load_encoder(encoder)
    pieces = np.array([word_pieces("rusty gate", sentences.pieces)])
    (shipped,) = model._text_reader._encoder(pieces=pieces)
    assert (shipped @ sentences(["rusty gate"]).T).item() > 0.999


def test_a_folder_without_an_encoder_is_refused(tiny_data, tmp_path, capsys):
    words = ["--data", tiny_data, "--encoder", tmp_path, "--out", tmp_path / "out"]
    assert main(list(map(str, words))) == 2
    assert "could not be loaded" in capsys.readouterr().err


def test_a_seed_gives_one_model_and_onnx_agrees_with_it(tiny_data, encoder, monkeypatch):
    def train():
        evidence = benchmark_evidence(tiny_data)
        namer = fit_namer(evidence.descriptions, load_encoder(encoder), 3)
        return train_trial(evidence, namer, ["pale"], 3)

    model, _ = train()
    monkeypatch.setattr("training.studio.export.export_networks", lambda *_: None)
    monkeypatch.setattr("training.studio.export.open_exported", lambda _: None)
    _, again = train()

    random, candidates = np.random.default_rng(0), Candidates(again.speaker)
    for count in (1, 7, 300):
        colors, strengths = random.random((count, 3)), random.uniform(-1, 2, count)
        vectors = model.table[random.integers(len(model.table), size=count)]
        inputs = [torch.tensor(each).float() for each in (colors, vectors, strengths[:, None])]
        with torch.no_grad():
            heard = again.listener(*inputs[:2])
            expected = candidates(
                *inputs, torch.zeros(count, 1, dtype=bool), heard, torch.tensor(PATTERN)
            )
        vectors[:, -1] = 0  # as a move toward a name, and not the name itself
        proposals = model.propose(colors, vectors, strengths, np.zeros(count, bool))
        for part, wanted in zip(proposals, expected, strict=True):
            np.testing.assert_allclose(part, wanted, atol=5e-3, rtol=1e-2)


def test_no_compound_spells_a_name_of_the_surveys(tiny_data, encoder, monkeypatch):
    evidence = benchmark_evidence(tiny_data)
    namer = fit_namer(evidence.descriptions, load_encoder(encoder), 0)
    asked, read = set(), Namer.read
    monkeypatch.setattr(Namer, "read", lambda self, texts: asked.update(texts) or read(self, texts))

    compounds = compound(evidence, ["dark", "pale", "stormy"], namer)
    assert {text for text in asked if " " in text} == {
        f"stormy {name}" for name in ("blue", "green", "pink", "teal")
    }
    assert [pair.word for pair in compounds.on_common_names] == ["stormy"] * 4
    assert np.isfinite(compounds.features).all()
