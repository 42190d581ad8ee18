import pytest
from hypothesis import given
from hypothesis import strategies as st

from pragcolor_gui.language.pointing import Form, read_mentions


def outline(text, model):
    def spell(term):
        form = "" if term.form is Form.PLAIN else f":{'-' * (term.sign < 0)}{term.form.name}"
        return term.word + form

    return "; ".join(
        " ".join([
            *["NOT"] * mention.is_denied,
            *(spell(term) for run in mention.runs for term in run),
            *(place.name for place in mention.places),
        ])
        for mention in read_mentions(text, model.vocabulary)
    )  # fmt: skip


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The duller green", "dull:MORE green"),
        ("muddiest of the blues", "muddy:MOST blue"),
        ("closest to forest", "forest:MOST"),
        ("least pink", "pink:-MOST"),
        ("not as bright", "bright:-MORE"),
        ("2nd darkest", "dark:SECOND"),
        ("Blue/Green", "blue green"),
        ("red-ish grey", "red:TINT gray"),
        ("gray with a hint of green", "gray green:TINT"),
        ("a purple tinge", "purple:TINT"),
        ("isn't red or pink, it's brown", "NOT red; NOT pink; brown"),
        ("more blue than gray", "blue:MORE; NOT gray"),
        ("no the copper one", "copper"),
        ("haha sorry ~ not teal ~ brighest pruple :)", "NOT teal; bright:MOST purple"),
        ("drk grn", "dark green"),
        ("the one in between", "MIDDLE"),
        ("odd one out", "ODD"),
        ("closer to #1A73E8", "#1a73e8:MORE"),
    ],
)
def test_what_is_said_of_which_color(studio, text, expected):
    assert outline(text, studio) == expected


@given(text=st.text(max_size=40))
def test_any_text_can_be_read(studio, text):
    assert all(each.runs or each.places for each in read_mentions(text, studio.vocabulary))
