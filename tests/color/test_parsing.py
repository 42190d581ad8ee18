import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pragcolor_gui.color.formatting import NOTATIONS
from pragcolor_gui.color.names import survey_names
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import delta_e
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError

channel = st.integers(0, 255)


@pytest.mark.parametrize(
    "text",
    [
        "3a7d44", "#3A7D44;", "0x3a7d44", "  '#3a7d44' ", "“#3a7d44”", "58, 125, 68", "58 125 68",
        "(58, 125, 68)", "color: #3a7d44", "--brand: #3a7d44 !important;", '"fern": "#3a7d44",',
        "RGB(58,125,68)", "rgb (58 125 68)", "rgba(58, 125, 68, 1)", "0.227 0.49 0.267",
        "hsl(129deg 36.6% 35.9%)", "oklch(53.09% 0.1112 146.93)", "color(srgb 0.227 0.49 0.267)",
        "129 36.6% 35.9%", "HSL: 129, 36.6, 35.9", "hsl(129, 36.6, 35.9)", "hsl(129° 36.6% 35.9%)",
        "hsb(129, 53.6%, 49%)", "--fern-hsl: 129 36.6 35.9", "RGB 58 125 68", "＃３ａ７ｄ４４",
        "--fern: #3a7d44; /* leaf */", "oklab: 0.5309, −0.0932, 0.0607", "rgb(58 /**/ 125 68)",
        "0xFF3A7D44", "Color(0xFF3A7D44)", "HEX #3A7D44", "hex 3a7d44", "R: 58 G: 125 B: 68",
        "R58 G125 B68", "H: 129° S: 53.6% B: 49%", "Color(red: 0.227, green: 0.49, blue: 0.267)",
        '{"r": 58, "g": 125, "b": 68}', "#3A7D44 100%", "$fern: #3a7d44 !default;",
    ],
)  # fmt: skip
def test_reads_a_color_as_people_type_it(text):
    assert parse_color(text).rounded() == Color.from_bytes(58, 125, 68)


@pytest.mark.parametrize(
    "text",
    [
        "#ff000080",
        "rgb(255 0 0 / 50%)",
        "255, 0, 0, 0.5",
        "255, 0, 0, 128",
        "0x80FF0000",
        "#F00 50%",
        "FF0000 50%",
        "rgba(255,0,0, .5)",
        "rgba(red, 0.5)",
        "--alpha(red / 50%)",
        "alpha(from red / 0.5)",
    ],
)
def test_alpha_is_read_where_each_notation_has_it(text):
    assert parse_color(text).rounded() == Color.from_bytes(255, 0, 0, 128)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("hsl(120 -20% 50%)", "gray"),
        ("oklch(0.6 -0.1 20)", "oklch(0.6 0 20)"),
        ("rgb(calc(2 + 3 * (20 - 4) / 2) 0 0 / calc(2 * 25%))", "rgb(26 0 0 / 50%)"),
        ("hsl(calc(0.5turn - 60deg) 100% 50%)", "lime"),
        ("color-mix(in srgb, red 20%, blue)", "rgb(51 0 204)"),
        ("color-mix(in srgb, red, 20% blue)", "rgb(204 0 51)"),
        ("color-mix(in srgb, red 10%, blue 40%)", "rgb(51 0 204 / 50%)"),
        ("color-mix(in oklab, #3a7d44 50%, transparent)", "#3a7d4480"),
        ("color-mix(in hsl longer hue, red, blue)", "lime"),
        ("color-mix(white, black)", "oklab(0.5 0 0)"),
        ("light-dark(red, blue)", "red"),
        ("hsl(from #ff000080 calc(h + 120) s l)", "#00ff0080"),
        ("rgb(from rgb(1 2 3) b g r / 50%)", "#03020180"),
    ],
)
def test_works_out_what_a_browser_would(text, same):
    assert parse_color(text).hex == parse_color(same).hex


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0, 50, 100, 0", "CMYK"),
        ("10% 50% 100% 5%", "CMYK"),
        ("C: 0 M: 50 Y: 100 K: 0", "CMYK"),
        ("hsl(200, 100%, 50,5%)", "point"),
        ("hsl(200,100%,50,5%)", "point"),
        ("oklch(0,5 0,1 200)", "point"),
        ("58, 125,5, 168", "point"),
        ("rgba(255, 0, 0, 128)", "alpha"),
        ("rgb(0.23, 0.49, 0.27)", "black in CSS.*#3b7d45"),
        ("hsl(120 0.5 0.5)", "black in CSS.*#40bf40"),
        ("rgb(1.0, 0.0, 0.0)", "write #ff0000"),
        ("oklch(62 0.19 260)", "write 62%"),
        ("Color(hue: 0.5, saturation: 1.0, brightness: 1.0)", "write #00ffff"),
        ("HSL 85, 240, 120", "from 0 to 100"),
        ("bgr: 68, 125, 58", "as rgb"),
        ("xyz: 11, 16, 8", "as rgb"),
    ],
)
def test_where_two_readings_are_possible_it_says_so(text, cause):
    with pytest.raises(PragColorError, match=cause):
        parse_color(text)


def test_css_wins_a_name_that_the_survey_shares():
    assert survey_names().find("green") != Color.from_bytes(0, 128, 0)
    assert parse_color("Green").rounded() == Color.from_bytes(0, 128, 0)


def test_survey_names_work_in_any_spelling():
    assert parse_color("Battleship-Grey").rounded() == survey_names().find("battleship gray")


@given(channel, channel, channel)
def test_the_nearest_name_is_the_nearest_of_all(red, green, blue):
    names, color = survey_names(), Color.from_bytes(red, green, blue)
    distances = delta_e(names.means, color.srgb)
    found = names.names.index(names.nearest_name(color))
    assert distances[found] == pytest.approx(distances[names.offered > 0].min())


def test_a_crude_name_is_read_but_never_shown():
    assert survey_names().nearest_name(parse_color("puke green").rounded()) != "puke green"
    assert survey_names().nearest_name(parse_color("fern").rounded()) == "fern"


@pytest.mark.parametrize("text", ["color(display-p3 0 1 0)", "oklch(0.7 0.4 150)"])
def test_a_color_outside_srgb_is_kept(text):
    color = parse_color(text)
    assert color.is_wide
    assert color.green > 2 * max(color.red, color.blue)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "#12345",
        "300, 0, 0",
        "rgb(1 2)",
        "color()",
        "currentcolor",
        "a" * 10_000,
        "CMYK: 0, 100, 100, 0",
        "rgb(58, 125, 6",
        "50% 0.1 200",
        "rgb(calc(1 / 0) 0 0)",
    ],
)
def test_refuses_what_is_not_a_color(text):
    with pytest.raises(PragColorError, match="is not a color"):
        parse_color(text)


@given(
    st.sampled_from(
        [
            "{}",
            "rgb({})",
            "oklch({})",
            "lab({})",
            "hsl({})",
            "color(rec2020 {})",
            "hsb {}",
            "rgb(calc({}) 0 0)",
            "lch(from red {})",
            "color-mix(in {}, red, tan)",
            "color-mix(red, {})",
        ]
    ),
    st.lists(
        st.sampled_from(
            ["1", "-5", "1e400", "1e30", "none", "50%", "/", ",", "é", "l", "red", ")", "{", "'"]
        ),
        max_size=5,
    ),
)
def test_any_text_gives_a_color_or_one_line(frame, parts):
    try:
        assert all(0 <= value <= 255 for value in parse_color(frame.format(" ".join(parts))).rgba8)
    except PragColorError as error:
        assert "\n" not in str(error)


@given(st.builds(Color.from_bytes, channel, channel, channel, channel))
@example(Color.from_bytes(0, 0, 255))
@example(Color.from_bytes(0, 255, 254))
@example(Color.from_bytes(0, 0, 1, 1))
def test_every_copied_string_pastes_back(color):
    for write in NOTATIONS.values():
        assert parse_color(write(color)).rounded() == color
