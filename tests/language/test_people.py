import pytest

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.language import people, people_words
from pragcolor_gui.language.english import english_words, foreign_words, is_english

REFUSED = [
    "more asian", "ASIANS", "asianish", "asianer", "a bit Asian-looking", "asianlooking", "āsián",
    "as\u200bian", "ａｓｉａｎ", "an Arab's tent", "jew-ish", "un-american", "nonwhite", "frenchy",
    "warmer, but not too Mexican", "native american", "middle-eastern", "first nations", "gypsies",
    "ghettoer", "more like Africa", "dalit", "muslim green", "black people", "like a white girl",
    "a brown old man", "black culture", "people of color", "dark-skinned", "scandinavian women",
    "moroccans", "nude", "nuder", "flesh-toned", "skin colored", "indian, red", "indian brown",
    "indian red but more indian", "skin of a farmer", "brown skin", "nordic complexion", "thuggish",
]  # fmt: skip
ALLOWED = [
    "Indian red", "more prussian-blue", "French grey", "persian blue but darker", "navajo white",
    "british racing green", "scandinavian", "more Nordic", "a tuscan villa", "moroccan", "bohemian",
    "warmer except skin tones", "darker except the people", "pink for a baby girl", "baby blue",
    "black and white", "the whites warmer", "spicier", "polished", "sunnier", "chilly", "darkish",
    "jewel toned", "romantic", "raccoon", "germanium", "the red family", "nail polish",
    "the skin of a peach", "warmer skin",
]  # fmt: skip


@pytest.mark.parametrize("phrase", REFUSED, ids=ascii)
def test_a_word_for_people_is_refused_in_any_form(phrase):
    with pytest.raises(PragColorError, match=r"group of people|no one color"):
        people.refuse_people(phrase)
    assert people.is_crude(phrase)


@pytest.mark.parametrize("phrase", ALLOWED)
def test_pigments_styles_and_lookalikes_pass(phrase):
    assert people.people_word(phrase) is None
    assert foreign_words(phrase) == []


@pytest.mark.parametrize("ending", ["", "s", "ish", "er", "y", "'s", "-looking", "ishness"])
def test_no_form_of_a_listed_word_passes_both_guards(ending):
    forms = {word + ending for word in people_words.PEOPLE} - people_words.LOOKALIKES
    assert [form for form in forms if not people.people_word(form) and is_english(form)] == []


@pytest.mark.parametrize(
    "span",
    ["skin", "skin tone", "skin of a farmer", "poor people", "women", "a girl who is black",
     "peach skin tone", "face"],
)  # fmt: skip
def test_skin_and_persons_are_no_color_to_move_toward(span):
    with pytest.raises(PragColorError):
        people.refuse_as_meaning(span)


@pytest.mark.parametrize("span", ["plum skin", "skin of a peach", "folk art", "a girl's bedroom"])
def test_things_near_to_those_still_are(span):
    assert people.refuse_as_meaning(span) is None


def test_a_crude_word_works_but_is_not_offered():
    assert people.is_crude("puke green")
    assert people.people_word("puke green") is None


def test_a_misspelled_people_word_gets_no_suggestions():
    assert people.resembles_people_word("asain", ["satin"])
    assert not people.resembles_people_word("darkr", ["darker"])
    assert not people.resembles_people_word("purpel", ["purple"])


@pytest.mark.parametrize(
    "word", ["too", "enough", "don't", "colourful", "café", "70s", "matcha", "Paris", "sunsetty"]
)
def test_ordinary_english(word):
    assert is_english(word)


@pytest.mark.parametrize(
    "word",
    ["darkr", "purpel", "lavendar", "fuschia", "chaud", "rojo", "dunkel", "as1an", "аsian",
     "暖かい", "wampanoag", "chuvash", "tigrayan", "oromoish"],
    ids=ascii,
)  # fmt: skip
def test_typos_other_languages_and_unlisted_peoples_are_not(word):
    assert not is_english(word)


def test_the_english_list_is_in_step_with_the_blocklist():
    assert [word for word in english_words() if people.people_word(word)] == []
