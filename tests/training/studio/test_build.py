"""The whole recipe, on the tiny survey, with a tiny untrained encoder and few steps."""

import string

import numpy as np
import pytest
import torch
import transformers

from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.loading import load_model
from pragcolor_gui.inference.ranking import Settings, suggest
from pragcolor_gui.inference.studio import OFFSETS
from pragcolor_gui.language.phrases import parse_phrase
from pragcolor_gui.language.vocabulary import Word
from training.__main__ import main
from training.studio.encoder import load_encoder
from training.studio.evidence import all_evidence
from training.studio.export import export_studio
from training.studio.fit import fit
from training.studio.words import candidate_words

# The team's word makes a color darker and bluer.
SHIFT = np.array([-45, -30, 10])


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
    monkeypatch.setattr("training.studio.fit.RUNS", 2)
    monkeypatch.setattr("training.studio.fit.STEPS", 60)
    monkeypatch.setattr("training.studio.words._WORD_LIST", 500)
    monkeypatch.setattr("training.studio.build._LAW_COLORS", 100)


def test_a_team_teaches_its_own_word(tiny_data, encoder, tmp_path):
    references = np.random.default_rng(0).integers(70, 220, (6, 3))
    rows = [
        f"{Color.from_bytes(*rgb).hex};Acme-Night;{Color.from_bytes(*rgb + SHIFT).hex};"
        for rgb in references.tolist()
    ]
    extra = tmp_path / "ours.csv"
    extra.write_text("\n".join(["Our words", "", "Reference;Modifier;Target;Notes", *rows]))

    options = {
        "--data": tiny_data,
        "--encoder": encoder,
        "--extra": extra,
        "--out": tmp_path / "out",
    }
    assert (
        main(["--model", "studio", *(str(part) for pair in options.items() for part in pair)]) == 0
    )

    model = load_model(str(tmp_path / "out"))
    (step,) = parse_phrase("acme night", model.vocabulary)
    new = Color.from_bytes(150, 160, 110)
    result = suggest(model, new, [step], Settings())[0].color
    assert model.vocabulary[step.row].source == "team"
    assert delta_e(result.srgb, (new.rgba8[:3] + SHIFT) / 255) < 4
    card = (tmp_path / "out" / "studio" / "README.md").read_text(encoding="utf-8")
    assert "6 examples of your own" in card
    assert str(tmp_path.parent) not in card


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "has no examples"),
        ("#fff,acme,nonsense", 'line 2: "nonsense" is not a color'),
        ("#fff,acme and pale,#eee", 'line 2: "acme and pale" is not one modifier'),
    ],
)
def test_bad_examples_are_refused_before_training(tiny_data, tmp_path, refusal, rows, message):
    extra = tmp_path / "ours.csv"
    extra.write_text(f"reference,modifier,target\n{rows}")
    assert message in refusal("--data", tiny_data, "--extra", extra, "--out", tmp_path / "out")


def test_a_folder_without_an_encoder_is_refused(tiny_data, tmp_path, refusal):
    line = refusal("--data", tiny_data, "--encoder", tmp_path, "--out", tmp_path / "out")
    assert "could not be loaded" in line


def test_a_seed_gives_one_model_and_onnx_agrees_with_it(tiny_data, encoder, tmp_path):
    evidence = all_evidence(tiny_data)
    words = candidate_words(evidence, from_word_list=False)
    vectors = load_encoder(encoder)(words)
    model = export_studio(*fit(evidence, words, vectors, 3), list(map(Word, words)), tmp_path)
    speaker, listener = fit(evidence, words, vectors, 3)

    random = np.random.default_rng(0)
    for count in (1, 7, 300):
        colors, rows = random.random((count, 3)), random.integers(len(words), size=count)
        strengths = random.uniform(-1, 2, count)
        references, offsets = torch.tensor(colors).float(), torch.tensor(OFFSETS.T)
        with torch.no_grad():
            shown, heard = (
                speaker(references, torch.tensor(rows), torch.tensor(x[:, None]).float(), offsets)
                for x in (strengths, np.ones(count))
            )
            guesses, scores = listener(heard, torch.tensor(rows), references)
        proposals = model.propose(colors, rows, strengths)
        np.testing.assert_allclose(proposals.colors, shown, atol=1e-3)
        np.testing.assert_allclose(proposals.reconstructions, guesses, atol=1e-3)
        np.testing.assert_allclose(proposals.listener_scores, scores, atol=2e-2)
