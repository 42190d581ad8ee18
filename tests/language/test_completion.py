import pytest

from pragcolor_gui.language.completion import _PATTERNS, complete


@pytest.mark.parametrize(
    ("typed", "phrases"),
    [
        ("dir", ["dirtier", "dirt"]),
        ("dirt", ["dirt", "dirtier"]),
        ("dirty", ["dirty"]),
        ("more dir", ["more dirty", "more dirt"]),
        ("Pale, a bit wa", ["Pale, a bit warmer"]),
        ("pale art d", ["pale art deco", "pale art darker"]),
        ("wamrer", ["warmer"]),
        ("tone it down", ["tone it down"]),
        ("too ", ["too dark", "too light"]),
        ("darker, same h", ["darker, same hue"]),
        ("darker but keep the l", ["darker but keep the lightness"]),
        ("15%", ["15% lighter", "15% darker"]),
    ],
)
def test_completes_words_and_grammar(vocabulary, typed, phrases):
    offered = [completion.phrase for completion in complete(typed, vocabulary)]
    assert offered[: len(phrases)] == phrases


@pytest.mark.parametrize("typed", ["puk", "asia", "asain", "dusty ", "warn", "more kee", "d" * 201])
def test_offers_nothing(vocabulary, typed):
    assert list(complete(typed, vocabulary)) == []


def test_every_pattern_on_offer_can_be_read(engine):
    assert [each for each in _PATTERNS if not engine.can_read(f"warmer, {each}")] == []


def test_a_finished_phrase_is_left_alone(engine):
    for phrase in ("darker please", "tone it down", "warm it up", "a bit darker"):
        assert [each.phrase for each in engine.complete(phrase)][:1] in ([], [phrase])


def test_related_words_keep_the_form_of_the_phrase(engine):
    assert engine.related("A bit warmer, please").opposite == ("cool", "A bit cooler, please")
    assert engine.related("too dark").similar == []
    assert engine.related("grayscale") is None


def test_every_word_on_offer_is_read_as_itself(engine):
    for word in map(engine.word, engine.words()):
        steps = engine.read(engine.phrase_for(word)).steps
        assert [step.meaning.text for step in steps] == [word.text]
