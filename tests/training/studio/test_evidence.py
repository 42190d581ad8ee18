import numpy as np
import pytest

from training.studio.color_names import read_color_names, words_of
from training.studio.evidence import all_evidence, benchmark_evidence
from training.studio.lexicon import read_modifier
from training.studio.validation import folds
from training.survey import labels_only_in_test, load_training_side, read_names, read_triples


@pytest.mark.parametrize("data_fixture", ["tiny_data", "survey_data"])
def test_the_benchmark_sees_nothing_of_the_test_side(request, data_fixture):
    data = request.getfixturevalue(data_fixture)
    evidence = benchmark_evidence(data)
    hidden = {words_of(read_names(data)[label]) for label in labels_only_in_test(data)}
    trained = {read_modifier(triple.modifier)[0] for triple in read_triples(data, "train")}
    assert ("brown",) in hidden
    for source in evidence.descriptions.values():
        assert not hidden & set(map(words_of, source))
    assert evidence.glossary.keys() | evidence.associations.keys() <= trained
    assert "pale" in all_evidence(data).glossary.keys() - evidence.glossary.keys()

    means = {tuple(colors.mean(axis=0)) for colors in load_training_side(data).colors.values()}
    assert {tuple(example.target) for example in evidence.examples} <= means


def test_a_hidden_name_is_left_out_in_any_spelling(tmp_path):
    names = ["Blueish-Grey", "BLUISH GRAY", "Bluishgrey", "Terra Cotta", "Ochré", "Bluish Green"]
    rows = "".join(f"{name},#808080,\n" for name in names)
    (tmp_path / "colornames.csv").write_text(f"name,hex,good name\n{rows}", encoding="utf-8")
    kept = read_color_names(tmp_path, leave_out=["bluish gray", "terracotta", "ocher"])
    assert list(kept) == [("bluish", "green")]
    np.testing.assert_allclose(kept["bluish", "green"], 128 / 255)


@pytest.mark.parametrize(
    ("modifier", "word"),
    [
        (("redder",), "red"),
        (("ickier",), "icky"),
        (("vivider",), "vivid"),
        (("more", "butter"), "butter"),
    ],
)
def test_a_modifier_is_read_as_its_plain_word(modifier, word):
    assert read_modifier(modifier) == (word, 1)


def test_a_fold_hides_the_colors_of_what_it_holds_out(tiny_data):
    held_out = [
        (kept, triple)
        for kept, held in folds(load_training_side(tiny_data))
        for triple in held.triples
    ]
    assert held_out
    assert not any(triple.target in kept.colors for kept, triple in held_out)
