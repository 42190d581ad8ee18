from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui import Engine
from pragcolor_gui.engine import UnknownWordError
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.language.lexer import grammar
from pragcolor_gui.language.phrases import split_degree
from pragcolor_gui.language.reading import LESS, SLIGHTLY, VERY
from pragcolor_gui.language.vocabulary import Vocabulary
from tests.language.expectations import cases, verdict


@pytest.mark.parametrize(
    ("phrase", "steps"),
    [
        ("dusty", [("dusty", 1)]),
        ("dustier", [("dusty", 1)]),
        (" More  DUSTY! ", [("dusty", 1)]),
        ("dustiest", [("dusty", VERY)]),
        ("greyer", [("gray", 1)]),
        ("a little bit warmer", [("warm", SLIGHTLY)]),
        ("slightly less warm", [("warm", SLIGHTLY * LESS)]),
        ("darker and a bit warmer", [("dark", 1), ("warm", SLIGHTLY)]),
        ("less dark and warm", [("dark", LESS), ("warm", 1)]),
        ("pale, dusty", [("pale", 1), ("dusty", 1)]),
        ("much more Art-Deco but pale", [("art deco", VERY), ("pale", 1)]),
        ("a stormy sea", [("stormy sea", 1)]),
        ("like salt and pepper and darker", [("salt and pepper", 1), ("dark", 1)]),
    ],
)
def test_reads_degrees_and_chains(engine, phrase, steps):
    assert [(step.meaning.text, step.degree) for step in engine.read(phrase).steps] == steps


@pytest.mark.parametrize(
    ("phrase", "labels"),
    [
        ("the greens dustier, but keep the lightness", "only greens|dustier|same lightness"),
        ("too dark, still AA on #222", "lighter|AA on #222222"),
        ("the reds darker and the rest paler", "only reds|darker|paler|except reds"),
        ("warmer except skin tones", "warmer|except skin tones"),
        ("more burnt orange", "50% of the way to burnt orange"),
        ("10% darker but not bluer", "10% darker|no bluer"),
    ],
)
def test_says_how_it_read_the_phrase(engine, phrase, labels):
    assert engine.read(phrase).labels == tuple(labels.split("|"))


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        ("dutsy", "Did you mean dusty"),
        ("slighty darker", "Did you mean slightly"),
        ("plus chaud", "English only"),
        ("darker, wrmer", "does not know the word"),
        ("looks great, ship it", "does not say how"),
        ("darker was a mistake", "does not say how"),
        ("the green isn't doing it for me", "does not say how"),
        ("  ", "empty"),
        ("dusty and very", '"very" needs a word'),
        ("dark, " * 9, "more than 8 modifiers"),
        ("d" * 201, "longer than 200"),
        ("more asian", "people"),
        ("more like skin", "skin"),
        ("closer to #12", "not a color"),
        ("30:1 on white", "from 1 to 21"),
    ],
)
def test_names_what_is_wrong(engine, phrase, message):
    with pytest.raises(PragColorError, match=message):
        engine.read(phrase)


def test_a_typo_is_corrected_in_place(engine):
    with pytest.raises(UnknownWordError) as refusal:
        engine.read("A bit dakrer, AA on #FFF")
    assert refusal.value.corrections[0] == "A bit darker, AA on #FFF"


@pytest.mark.parametrize("phrase", ["spreadsheet", "invoice", "more asain", "too"])
def test_english_and_words_for_people_get_no_spellings(engine, phrase):
    with pytest.raises(PragColorError) as refusal:
        engine.read(phrase)
    assert "Did you mean" not in str(refusal.value)


def test_a_model_without_an_encoder_reads_the_grammar_and_its_own_words(paper):
    engine = Engine(paper)
    assert engine.read("it's too dark, keep the hue").labels == ("lighter", "same hue")
    assert engine.read("burnt orange").labels == ("more burnt", "more orange")
    assert not engine.can_read("like a 70s diner")


@pytest.mark.parametrize(
    ("phrase", "labels"),
    [
        ("Hi Maria, darker please", "darker"),
        ("Thanks Amber, a bit cooler", "a bit cooler"),
        ("Dave says it's too damn dark. Kind regards, Priya", "lighter"),
        ("Sorry to be a pain, but a bit dark, isn't it?", "a bit lighter"),
        ("the printer is out of paper, darker", 'darker|passed over "paper"'),
        ("take 25% off the saturation", "25% less saturated"),
        ("good grammar, darker", 'darker|passed over "grammar"'),
        ("way to dark", "much lighter"),
        ("-saturation, darker w/o changing the hue", "less saturated|darker|same hue"),
        ("make it lighter, then ship it", 'lighter|passed over "ship"'),
        ("tone it down before the launch", 'more muted|passed over "launch"'),
        ("it feels like a hospital, warm it up", 'warmer|passed over "hospital"'),
        ("for the love of god don't touch the hue, darker", 'darker|same hue|passed over "god"'),
        ("Dull. Make it vivid.", "more vivid"),
        ("Love it, but a bit dark", "a bit lighter"),
        ("go back lighter", "lighter"),
        ("darker and masculine", "darker|more masculine"),
        ("thanks, ocean", "more ocean"),
        ("stormy sea, darker", "more like stormy sea|darker"),
    ],
)
def test_small_talk_and_shorthand_move_no_color(engine, phrase, labels):
    assert engine.read(phrase).labels == tuple(labels.split("|"))


@pytest.mark.parametrize("file", sorted(each.name for each in Path(__file__).parent.glob("*.txt")))
def test_client_phrases(engine, file):
    verdicts = {case[:2]: verdict(engine, *case) for case in cases(file)}
    failed = {case: found for case, found in verdicts.items() if found != "right"}
    assert len(verdicts) > 100
    # A retrained model may move a few, and the chatty set keeps its misses.
    assert len(failed) <= (0.1 if "chatty" in file else 0.03) * len(verdicts), failed


PIECES = st.sampled_from(sorted(grammar())) | st.sampled_from(
    [
        "dusty",
        "darker",
        "blue",
        "sky blue",
        "wet sand",
        ",",
        "and",
        "but",
        "not",
        "too",
        "the",
        "on",
        "#222",
        "10%",
        "-5°",
        "7:1",
        "0",
        "like",
    ]
)


@settings(max_examples=400)
@given(st.lists(PIECES | st.text(max_size=2), max_size=7))
def test_any_text_gives_colors_or_one_line(engine, pieces):
    try:
        answer = engine.answer("#3a7d44", " ".join(pieces))
    except PragColorError as error:
        assert str(error).isprintable()
    else:
        assert answer.reading.labels
        assert not any(
            each.color.is_wide or each.color != each.color.rounded() for each in answer.candidates
        )


@pytest.mark.parametrize(
    ("modifier", "split"),
    [
        ("A bit Acme-Blue", (SLIGHTLY, "acme blue")),
        ("very acme", (VERY, "acme")),
        ("less acme", (LESS, "acme")),
        ("Ultra Violet", (1, "ultra violet")),
        ("Acme Co.", (1, "acme co")),
    ],
)
def test_splits_the_degree_from_a_term_that_no_model_knows(modifier, split):
    assert split_degree(modifier) == split


def test_two_terms_are_not_one_modifier():
    with pytest.raises(PragColorError, match="not one modifier"):
        split_degree("acme and dusty")


def test_a_vocabulary_reads_back_from_its_file(vocabulary, tmp_path):
    vocabulary.write(tmp_path / "words.tsv")
    assert list(Vocabulary.read(tmp_path / "words.tsv")) == list(vocabulary)
