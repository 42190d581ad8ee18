from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui import Engine
from pragcolor_gui.engine import UnknownWordError
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.language.grammar import grammar, phrasal_verbs
from pragcolor_gui.language.phrases import split_degree
from pragcolor_gui.language.reading import LESS, SLIGHTLY, VERY
from pragcolor_gui.language.vocabulary import Vocabulary
from tests.language.expectations import cases, understood, verdict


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
        ("our brand color is #ff5500", "does not say how"),
        ("good luck", "does not say how"),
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


def test_every_idiom_is_read_or_refused_by_a_model_that_lacks_its_words(paper):
    engine = Engine(paper)
    verbs = [f"{verb} it {end}" for verb, ends in phrasal_verbs().items() for end in ends]
    readable = {phrase for phrase in [*grammar(), *verbs, "washed out"] if engine.can_read(phrase)}
    assert "light it up" in readable
    assert not readable & {"wash it out", "washed out"}


@pytest.mark.parametrize(
    ("phrase", "labels"),
    [
        ("Hi Maria, darker please", "darker"),
        ("Thanks Amber, a bit cooler", "a bit cooler"),
        ("Dave says it's too damn dark. Kind regards, Priya", "lighter"),
        ("Sorry to be a pain, but a bit dark, isn't it?", "a bit lighter"),
        ("the printer is out of paper, darker", 'darker|passed over "the printer is out of paper"'),
        ("take 25% off the saturation", "25% less saturated"),
        ("good grammar, darker", 'darker|passed over "good grammar"'),
        ("way to dark", "much lighter"),
        ("-saturation, darker w/o changing the hue", "less saturated|darker|same hue"),
        ("make it lighter, then ship it", 'lighter|passed over "ship it"'),
        ("tone it down before the launch", 'more muted|passed over "launch"'),
        ("it feels like a hospital, warm it up", 'warmer|passed over "it feels like a hospital"'),
        ("for the love of god don't touch the hue, darker", 'darker|same hue|passed over "god"'),
        ("Dull. Make it vivid.", "more vivid"),
        ("Love it, but a bit dark", "a bit lighter"),
        ("go back lighter", "lighter"),
        ("darker and masculine", "darker|more masculine"),
        ("thanks, ocean", "more ocean"),
        ("Dear Ms Green, lighter please. Yours, Tom xx", "lighter"),
        ("Thanks, Ruby. Darker", "darker"),
        ("one more round, darker", 'darker|passed over "one more round"'),
        ("business is strong. Darker", 'darker|passed over "business is strong"'),
        ("I need more coffee. Darker", 'darker|passed over "i need more coffee"'),
        ("Darker. Much better", "darker"),
        ("A bit of a snooze, liven it up", 'more vivid|passed over "a bit of a snooze"'),
        ("our readers find it dull", "more vivid"),
        ("visitors think it looks cold", "warmer"),
        ("Tacky. Tone it down", 'more muted|passed over "tacky"'),
        (
            "Thanks for making it darker. Now warmer",
            'warmer|passed over "thanks for making it darker"',
        ),
        (
            "since the walls are cream it must be darker",
            'darker|passed over "since the walls are cream"',
        ),
        ("the supplier rang so go darker", 'darker|passed over "the supplier rang"'),
        ("The logo looks amazing. Darker", "darker"),
        ("the consensus is that it's too dark", 'lighter|passed over "consensus"'),
        ("stormy sea, darker", "more like stormy sea|darker"),
    ],
)
def test_small_talk_and_shorthand_move_no_color(engine, phrase, labels):
    assert engine.read(phrase).labels == tuple(labels.split("|"))


@pytest.mark.parametrize(
    ("phrase", "labels"),
    [
        ("lighter, no wait, darker", "darker"),
        ("last time it was too dark, now it's too light", "darker"),
        ("replace the blue with teal", "only blue|teal"),
        ("turn the greens into blues", "only greens|blue"),
        ("from lime to olive", "olive"),
        ("can we try coral instead?", "coral"),
        ("sky bluer", "only sky|bluer"),
        ("brand color 10% darker", "only brand|10% darker"),
        ("the comments lighter", "only comments|lighter"),
        ("the blues need to come down a bit", "only blues|a bit more muted"),
        ("good hue, too dark", "lighter|same hue"),
        ("lightness ok, but warmer", "warmer|same lightness"),
        ("I love that it's warm but it's too light", "darker|no less warm"),
        ("it's not too dark, just dull", "more vivid"),
        ("it doesn't need to be so dark", "less dark"),
        ("stop it being so yellow", "much less yellow"),
        ("the opposite of warm", "much less warm"),
        ("Too cold. Honey, maybe?", "warmer|more honey"),
        ("saturation: down a bit", "a bit less saturated"),
        ("5-10% darker", "7.5% darker"),
        ("sun going down over the sea", "more like sun going down over the sea"),
        ("like white paper", "more like white paper"),
        ("I need more ocean", "more ocean"),
        ("toward teal", "more teal"),
    ],
)
def test_reads_corrections_swaps_and_praise(engine, phrase, labels):
    assert engine.read(phrase).labels == tuple(labels.split("|"))


@pytest.mark.parametrize("color", ["#ffffff", "#e0e0e0", "#2563eb"])
def test_too_bright_dims_even_a_color_without_chroma(engine, color):
    assert verdict(engine, color, "too bright", ["L-"]) == "right"


def test_a_gray_is_told_why_it_cannot_be_more_vivid(engine):
    assert "no hue" in engine.answer("#808080", "too dull").notes[0]


def test_a_choice_describes_no_color(engine):
    with pytest.raises(PragColorError, match="choice"):
        engine.fit("navy or red", ["#000080"])


# A retrained model may move a few, and the chatty set keeps its misses.
@pytest.mark.parametrize(
    ("name", "misses"), [("everyday", 0.02), ("mixed", 0.03), ("chatty", 0.09)]
)
def test_client_phrases(engine, name, misses):
    verdicts = {case[:2]: verdict(engine, *case) for case in cases(f"seen/{name}.txt")}
    failed = {case: found for case, found in verdicts.items() if found != "right"}
    assert len(verdicts) > 200
    assert len(failed) <= misses * len(verdicts), failed


@pytest.mark.parametrize("message", ["{talk}. {request}", "{request}, {talk}"])
@pytest.mark.parametrize("asked", ["darker please", "it's too cold", "more like wet sand"])
def test_small_talk_seldom_changes_a_request(engine, message, asked):
    """The lines are model-labelled, and many hold a word for color on purpose."""
    asides = (Path(__file__).parent / "small_talk.txt").read_text(encoding="utf-8").splitlines()
    messages = [message.format(talk=talk, request=asked) for talk in asides]
    readings = {each: engine.read(each) for each in messages if engine.can_read(each)}
    wanted = understood(engine.read(asked))
    misread = [each for each, reading in readings.items() if understood(reading) != wanted]
    assert len(readings) > 0.97 * len(messages)
    assert len(misread) < 0.07 * len(messages), misread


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
