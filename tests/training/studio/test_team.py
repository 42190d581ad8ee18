"""`--extra`, which teaches the shipped model without retraining it."""

import numpy as np
import pytest

from pragcolor_gui import Engine
from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color
from training.__main__ import main

SHIFT = np.array([-45, -30, 10])  # The team's word makes a color darker and bluer.


def taught(tmp_path, rows):
    extra = tmp_path / "ours.csv"
    extra.write_text("\n".join(["Our words", "", "Reference;Modifier;Target;Notes", *rows]))
    assert main(["--model", "studio", "--extra", str(extra), "--out", str(tmp_path / "out")]) == 0
    return Engine(str(tmp_path / "out"))


def test_a_teams_word_carries_over_to_new_colors(tmp_path, studio):
    references = np.random.default_rng(0).integers(70, 220, (6, 3)).tolist()
    pairs = [(Color.from_bytes(*rgb).hex, Color.from_bytes(*rgb + SHIFT).hex) for rgb in references]
    engine = taught(tmp_path, [f"{before};Acme-Night;{after};" for before, after in pairs])

    new = Color.from_bytes(150, 160, 110)
    result = engine.suggest(new, "acme night")[0].color
    assert delta_e(result.srgb, (new.rgba8[:3] + SHIFT) / 255) < 4
    assert engine.word("acme night").source == "team"
    assert engine.suggest(new, "dusty") == Engine(studio).suggest(new, "dusty")
    card = (tmp_path / "out" / "studio" / "README.md").read_text(encoding="utf-8")
    assert "6 examples of your own" in card


def test_names_are_new_terms_and_leave_their_words_alone(tmp_path, studio):
    engine = taught(tmp_path, ["red;Ultra Violet;#5f4b8b;", "red;Acme Co.;blue;"])
    for phrase, target in (("Ultra Violet", "#5f4b8b"), ("Acme Co.", "blue")):
        assert (
            delta_e(engine.suggest("red", phrase)[0].color.srgb, engine.to_color(target).srgb) < 6
        )
    assert engine.suggest("red", "violet") == Engine(studio).suggest("red", "violet")
    suits, does_not = engine.fit("ultra violet", ["#5f4b8b", "#ffd400"])
    assert suits > 0.5 > 0.2 > does_not


def test_examples_replace_a_known_word_and_its_law(tmp_path):
    engine = taught(tmp_path, ["#808080;darker;#a0a0a0;", "#406080;darker;#6080a0;"])
    assert engine.suggest("#707070", "dark")[0].color.red > 0x80 / 255


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "has no examples"),
        ("#fff,acme,nonsense", 'line 2: "nonsense" is not a color'),
        ("#fff,acme and pale,#eee", 'line 2: "acme and pale" is not one modifier'),
        ("#fff,more asian,#eee", "line 2: "),
    ],
)
def test_bad_examples_are_refused_before_training(tiny_data, tmp_path, refusal, rows, message):
    extra = tmp_path / "ours.csv"
    extra.write_text(f"reference,modifier,target\n{rows}")
    assert message in refusal("--data", tiny_data, "--extra", extra, "--out", tmp_path / "out")
