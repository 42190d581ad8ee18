from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui.color.contrast import contrast_ratio
from pragcolor_gui.color.spaces import delta_e, srgb_to_oklch
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.engine import Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.documents import open_document
from pragcolor_gui.palettes.value import Palette, Swatch
from pragcolor_gui.systems.mending import Wanted, mend
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import hue_turn, lightness
from tests.systems.samples import DARK, LIGHT, by_name, colors, repainted, stylesheet, theme

PHRASES = ["playful", "much lighter", "very dark", "ocean", "grayscale", "inverted", "dark mode"]
BLUES = colors("f2f7ff dce9fd b4d0f8 7fadf0 4a86e3 2564c8 1a4b9b 11336b 081c3d")
GRAYS = colors("000 0a0a0a 222 555 888 bbb e4e4e4 f6f6f6 fff")
BRAND = colors("e4572e 17bebb ffc914 2e282a")

channels = st.integers(0, 255)
any_color = st.builds(Color.from_bytes, channels, channels, channels)


def assert_grades_kept(before, after):
    old, new = System(before), [swatch.color for swatch in after.swatches]
    assert old.pairs
    for pair in old.pairs:
        had = pair.ratio(old.colors)
        assert all(pair.ratio(new) >= least for least in (3, 4.5, 7) if had >= least), (
            old.pair_label(pair)
        )


def assert_still_a_ramp(before, after):
    old, new = (np.diff(lightness(to_array(each))) for each in (before, after))
    assert (new * np.sign(old) > np.minimum(np.abs(old), 3) - 0.6).all()
    assert (np.diff(srgb_to_oklch(to_array(after))[:, 0]) * old > 0).all()


def mended(palette, wanted):
    """What becomes of a palette whatever a model wants of it."""
    system = System(Engine.to_palette(palette))
    srgb = np.where(system.locked[:, None], system.srgb, to_array(wanted))
    return mend(system, Wanted(srgb, ~system.locked, np.zeros(len(srgb), bool), {})).colors


def locking(palette, *places):
    swatches = Engine.to_palette(palette).swatches
    return Palette(
        "", tuple(each._replace(locked=at in places) for at, each in enumerate(swatches))
    )


@settings(max_examples=60)
@given(st.lists(any_color, min_size=20, max_size=20), st.sets(st.integers(0, 19), max_size=4))
def test_grades_and_locks_survive_whatever_a_model_does(wanted, locked):
    palette = locking(theme(dark=DARK), *locked)
    after = mended(palette, wanted)
    assert_grades_kept(palette, repainted(palette, after))
    assert all(after[at] == palette.swatches[at].color for at in locked)


@settings(max_examples=60)
@given(
    ramp=st.sampled_from([BLUES, GRAYS, BLUES[:3], GRAYS[-3:]]),
    moved=st.lists(any_color, min_size=9, max_size=9),
    locked=st.sets(st.integers(0, 8), max_size=3),
)
def test_a_ramp_survives_whatever_a_model_does(ramp, moved, locked):
    assert_still_a_ramp(ramp, mended(locking(ramp, *locked), moved[: len(ramp)]))


@pytest.mark.parametrize("name", ["shadcn-hsl.css", "bootstrap.css", "vscode-nord.json"])
@pytest.mark.parametrize("phrase", PHRASES)
def test_real_themes_keep_their_grades_as_written(engine, shared, name, phrase):
    file = open_document(shared / "designs" / name)
    new = engine.recolor_palette(file.palette, phrase, written=file.written).colors
    assert_grades_kept(file.palette, repainted(file.palette, file.as_written(new)))


def test_a_pair_is_held_back_by_the_least_change_and_the_user_is_told(engine):
    result = engine.recolor_palette({"brand": "#2563eb", "on-brand": "#fff"}, "much lighter")
    assert 4.5 <= contrast_ratio(*result.colors) < 4.6
    assert srgb_to_oklch(result.colors[0].srgb)[1] > 0.1  # still blue, and not gray
    assert "on-brand on brand stays AA" in result.notes[0]


def test_a_pair_that_passes_is_left_as_the_model_gives_it(engine):
    result = engine.recolor_palette(
        {"brand": "#2563eb", "on-brand": "#fff"}, "a bit greener, same lightness"
    )
    alone = engine.recolor_palette(["#2563eb", "#fff"], "a bit greener, same lightness")
    assert (result.colors, result.notes) == (alone.colors, [])


def test_a_grade_holds_in_a_coarse_notation(engine):
    def written(_at, color):
        return Color(*(round(channel * 15) / 15 for channel in color.srgb))

    names = {"brand": "#26d", "on-brand": "#fff"}
    new = engine.recolor_palette(names, "lighter", written=written).colors
    assert new == [written(0, color) for color in new]
    assert contrast_ratio(*new) >= 4.5


@pytest.mark.parametrize("phrase", ["much lighter", "very dark"])
def test_a_grade_holds_for_a_color_that_the_file_computes(engine, phrase):
    file = stylesheet(":root { --tag: #9cf; --on-tag: color-mix(in srgb, var(--tag) 38%, black) }")
    result = engine.recolor_palette(
        file.palette, phrase, written=file.written, read_back=file.as_written
    )
    assert_grades_kept(file.palette, repainted(file.palette, file.as_written(result.colors)))


def test_a_computed_pair_holds_back_only_its_own_colors(engine):
    palette = "--tag: #9cf; --on-tag: color-mix(in srgb, var(--tag) 38%, black); --red: #e33"
    file = stylesheet(f":root {{ {palette} }}")
    result = engine.recolor_palette(file.palette, "very dark", read_back=file.as_written)
    assert lightness(to_array(result.colors))[2] < 45


def test_an_alias_holds_its_source_back(engine):
    palette = theme(
        "--blue: #2563eb; --white: #fff; --brand: var(--blue); --on-brand: var(--white)"
    )
    new = by_name(palette, engine.recolor_palette(palette, "much lighter").colors)
    assert new["brand"] == new["blue"]
    assert contrast_ratio(new["white"], new["blue"]) >= 4.5


@pytest.mark.parametrize(
    "phrase", ["ocean", "very pale", "very dark", "much lighter", "burnt orange"]
)
def test_equal_colors_stay_equal_and_distinct_ones_distinct(engine, phrase):
    palette = theme(dark=DARK)
    old, new = (
        [each.color for each in palette.swatches],
        engine.recolor_palette(palette, phrase).colors,
    )
    for (a, x), (b, y) in combinations(zip(old, new, strict=True), 2):
        assert (a == b) == (x == y)
        assert delta_e(x.srgb, y.srgb) > 1 or delta_e(a.srgb, b.srgb) < 8


def test_a_thing_leans_a_theme_its_way_and_keeps_its_structure(engine):
    palette = theme()
    new = by_name(palette, engine.recolor_palette(palette, "like the ocean").colors)
    oklch = {name: srgb_to_oklch(color.srgb) for name, color in new.items()}
    assert oklch["card"][0] > oklch["background"][0] > oklch["muted"][0] > oklch["border"][0] > 0.8
    assert oklch["background"][1] < 0.025
    assert abs(hue_turn(oklch["muted-foreground"][2], 225)) < 45
    for one, other in combinations(("primary", "warning", "danger", "success"), 2):
        assert abs(hue_turn(oklch[one][2], oklch[other][2])) > 25


@pytest.mark.parametrize("phrase", ["lighter", "very dark", "pale", "neon", "sunset"])
@pytest.mark.parametrize("strength", [0.5, 2])
def test_ramps_inside_an_ungrouped_palette_survive(engine, phrase, strength):
    after = engine.recolor_palette(BLUES + BRAND + GRAYS, phrase, strength=strength).colors
    assert_still_a_ramp(BLUES, after[:9])
    assert_still_a_ramp(GRAYS, after[13:])
    assert after[:9] != BLUES


def test_numbered_steps_stay_a_ramp_in_any_order(paper):
    names = {f"blue-{100 * at}": color for at, color in enumerate(BLUES, 1)}
    mixed = dict(sorted(names.items(), key=lambda item: int(item[0][5]) % 4))
    new = dict(
        zip(mixed, Engine(paper).recolor_palette(mixed, "lighter", strength=2).colors, strict=True)
    )
    assert_still_a_ramp(BLUES, [new[name] for name in names])


def test_a_repeated_step_does_not_cut_its_ramp():
    after = mended(BLUES[:2] + BLUES[1:], [Color(1, 1, 1)] * 10)
    assert after.pop(1) == after[1]
    assert_still_a_ramp(BLUES, after)


def test_every_gray_stays_distinct():
    grays = [Color.from_bytes(n, n, n) for n in range(256)]
    assert mended(grays, [Color(1, 1, 1)] * 256) == grays


def test_unrelated_colors_sorted_by_lightness_are_no_ramp():
    brand = colors("001a80 a01020 008060 c070ff ffa000 60ffff")
    assert mended(brand, brand[::-1]) == brand[::-1]


def test_one_color_gets_its_top_candidate_and_no_strength_changes_nothing(engine):
    assert engine.recolor_palette(BRAND[:1], "ocean").colors == engine.apply(BRAND[0], "ocean")
    assert engine.recolor_palette([], "darker").colors == []
    for phrase in ("darker", "dark mode", "AAA"):
        assert engine.recolor_palette(theme(), phrase, strength=0).colors == System(theme()).colors


def test_wide_colors_stay_wide_and_others_stay_in_srgb(engine):
    new = engine.recolor_palette(["oklch(0.7 0.3 150)", "#0f0", "#e4572e80"], "more vivid").colors
    assert [color.is_wide for color in new] == [True, False, False]
    assert new[2].alpha == pytest.approx(128 / 255)


def test_the_alternatives_are_whole_palettes(engine):
    top = engine.recolor_palette(theme(), "autumnal")
    assert sum(share for _, share in top.slots) == pytest.approx(1)
    first, *others = (
        engine.recolor_palette(theme(), "autumnal", slot=slot).colors for slot, _ in top.slots
    )
    assert first == top.colors
    assert len({tuple(each) for each in others}) > 6


@pytest.mark.parametrize(
    ("phrase", "changed"),
    [
        ("the background warmer", {"background"}),
        ("the primary darker", {"primary", "primary-hover"}),
        ("the greens dustier", {"success"}),
        ("the muted foreground darker", {"muted-foreground"}),
        ("the buttons greener", {"primary", "primary-hover"}),
        ("the primary button darker", {"primary", "primary-hover"}),
        ("the error color darker", {"danger"}),
        ("the status colors darker", {"danger", "warning", "success"}),
        ("the secondary text darker", {"muted-foreground"}),
        ("the danger darker and the greens bluer", {"danger", "success"}),
    ],
)
def test_a_scope_changes_only_what_it_selects(engine, phrase, changed):
    palette = theme()
    result = engine.recolor_palette(palette, phrase)
    old, new = by_name(palette, System(palette).colors), by_name(palette, result.colors)
    assert {name for name in old if old[name] != new[name]} == changed
    assert {palette.swatches[at].name[2:] for at in result.selected} == changed
    assert result.notes[0].startswith("Selected")


def test_a_scope_takes_a_ramp_whole_and_may_leave_some_out(engine):
    ramps = Engine.ramps("#16a34a", "leaf", "complementary", grays=True)
    palette = Palette("", tuple(each for ramp in ramps for each in ramp.swatches))
    assert engine.recolor_palette(palette, "the greens dustier").selected == list(range(11))
    assert engine.recolor_palette(palette, "warmer except the grays").selected == list(range(22))


@pytest.mark.parametrize("phrase", ["the sidebar darker", "darker except the border"])
def test_a_scope_that_selects_nothing_is_refused(engine, phrase):
    with pytest.raises(PragColorError, match="No color in this palette"):
        engine.recolor_palette(BRAND, phrase)


def test_a_part_that_the_theme_lacks_is_not_guessed_by_looks(engine):
    with pytest.raises(PragColorError, match="No color in this palette"):
        engine.recolor_palette(theme(), "the focus ring bluer")


def test_tints_are_no_grays_and_buttons_are_no_surfaces(engine):
    palette = {"bg": "#fff", "error-bg": "#ffdad6", "btn-bg": "#6f42c1", "btn-color": "#fafafa"}
    assert engine.recolor_palette(palette, "the grays cooler").selected == [0, 3]
    assert engine.recolor_palette(palette, "the surfaces cooler").selected == [0, 1]
    assert engine.recolor_palette(palette, "the buttons greener").selected == [2]


def test_an_amount_does_not_run_tints_together_in_white(engine):
    tints = colors("ffffff fde68a bbf7d0 bfdbfe fecaca 334155")
    new = to_array(engine.recolor_palette(tints, "30% lighter").colors)
    assert min(delta_e(*two) for two in combinations(new, 2)) > 3
    assert srgb_to_oklch(new[-1])[0] == pytest.approx(srgb_to_oklch(tints[-1].srgb)[0] + 0.3, 0.01)


def test_contrast_phrases_are_about_each_text_and_its_own_background(engine):
    palette = theme(LIGHT + "--tag: #f59e0b; --tag-foreground: #fff;")
    for phrase, least in (("more accessible", 4.5), ("AAA", 7)):
        after = repainted(palette, engine.recolor_palette(palette, phrase).colors)
        assert min(pair.ratio for pair in Engine.contrast(after)) >= least
    on_gray = locking({"tag": "#777", "on-tag": "#fff"}, 0)
    assert "No room for the contrast" in engine.recolor_palette(on_gray, "AAA").notes[-1]


@pytest.mark.parametrize(
    ("phrase", "behind", "ratio"),
    [("lighter, still AA on white", "fff", 4.5), ("AAA on black", "000", 7)],
)
@pytest.mark.parametrize("palette", [GRAYS, BLUES, BLUES + GRAYS + BRAND])
def test_a_contrast_asked_for_outlasts_ramps_and_parting(engine, palette, phrase, behind, ratio):
    new = engine.recolor_palette(palette, phrase).colors
    assert min(contrast_ratio(each, colors(behind)[0]) for each in new) >= ratio
    assert len(set(new)) == len(set(palette))


def test_a_contrast_that_a_pair_rules_out_is_told(engine):
    palette = {"primary": "#fd0", "on-primary": "#111"}
    result = engine.recolor_palette(palette, "the primary AA on white")
    assert contrast_ratio(*result.colors) >= 7
    assert any("miss the contrast asked for" in note for note in result.notes)


def test_readable_on_white_is_not_asked_of_what_never_stands_on_it(engine):
    palette = theme(LIGHT + "--star: #fc0")
    new = by_name(palette, engine.recolor_palette(palette, "AA on white").colors)
    old = by_name(palette, System(palette).colors)
    assert {name for name in old if old[name] != new[name]} == {"star"}


def test_surfaces_keep_their_order_where_a_text_needs_room(engine):
    dark = {"background": "#2b2b33", "card": "#34343d", "muted": "#383841", "border": "#45454f"}
    new = engine.recolor_palette(dark | {"muted-foreground": "#8e8e99"}, "light mode").colors
    assert (np.diff(lightness(to_array(new))) < 0).all()


def test_a_pastel_primary_stays_in_dark_mode(engine):
    palette = {"background": "#fff", "primary": "#a7d8f5", "on-primary": "#111"}
    assert engine.recolor_palette(palette, "dark mode").colors[1].hex == "#a7d8f5"


def test_a_keep_holds_for_every_color(engine):
    old = srgb_to_oklch(to_array(BLUES))
    new = srgb_to_oklch(to_array(engine.recolor_palette(BLUES, "sunset, same lightness").colors))
    assert np.abs(new[:, 0] - old[:, 0]).max() < 0.012


@pytest.mark.parametrize("page", ["#f8f8fa", "#fff", "#f6f0e4"])
def test_dark_mode_is_usable_and_light_mode_leads_back(engine, page):
    palette = theme(LIGHT.replace("#f8f8fa", page).replace("#eeeff3", "#e9e8e6"))
    dark = repainted(palette, engine.recolor_palette(palette, "dark mode").colors)
    old, new = (by_name(palette, System(each).oklch) for each in (palette, dark))
    assert 0.14 < new["background"][0] <= new["card"][0] < new["muted"][0] < new["border"][0] < 0.42
    assert min(pair.ratio for pair in Engine.contrast(dark)) >= 4.5
    for name in ("primary", "warning", "danger", "link", "success"):
        assert abs(hue_turn(old[name][2], new[name][2])) < 6
        assert new[name][1] > 0.6 * old[name][1]
    assert "dark already" in engine.recolor_palette(dark, "dark mode").notes[0]
    light = repainted(dark, engine.recolor_palette(dark, "light mode").colors)
    assert by_name(palette, System(light).oklch)["background"][0] > 0.96
    assert min(pair.ratio for pair in Engine.contrast(light)) >= 4.5


def test_shadows_stay_dark_in_dark_mode(engine):
    palette = theme(LIGHT + "--card-shadow: #0003; --scrim: #000")
    assert [each.hex for each in engine.recolor_palette(palette, "dark mode").colors[-2:]] == [
        "#00000033",
        "#000000",
    ]


@pytest.mark.parametrize(
    "stays",
    [
        "--star: #ffb300; --star-contrast-text: #1c1d24",
        "--tag: #f4a261; --tag-text: #1c1d24",
        "--btn-bg: #0b6bcb; --btn-hover-bg: #0958a8; --btn-color: #fff",
        "--footer-bg: #1d3557; --footer-text: #dfe7f2; --footer-border: #345",
        "--ring: #2563eb",
    ],
)
def test_dark_mode_keeps_what_suits_a_dark_page(engine, stays):
    palette, count = theme(LIGHT + stays), stays.count(":")
    new = engine.recolor_palette(palette, "dark mode").colors
    assert lightness(to_array(new))[0] < 10
    assert new[-count:] == System(palette).colors[-count:]


def test_two_modes_made_of_the_same_colors_are_not_turned(engine):
    light = "--paper: #fff; --night: #111; --bg: var(--paper); --text: var(--night);"
    palette = theme(light, "--bg: var(--night); --text: var(--paper);")
    result = engine.recolor_palette(palette, "dark mode")
    assert result.colors == System(palette).colors
    assert "has a dark mode already" in result.notes[0]


def test_dark_mode_reverses_a_ramp_and_spares_a_mode_that_is_dark(engine):
    ramp = Engine.ramp("#2563eb")
    assert (
        np.diff(lightness(to_array(engine.recolor_palette(ramp, "dark mode").colors))) > 0
    ).all()
    palette = theme(dark=DARK)
    new = engine.recolor_palette(palette, "dark mode").colors
    assert by_name(palette, new, "dark") == by_name(palette, System(palette).colors, "dark")


def test_ten_thousand_colors_report_progress_and_stay_distinct(engine):
    many = Palette(
        "", tuple(Swatch(Color.from_bytes(*(n * 1601).to_bytes(3))) for n in range(10_000))
    )
    shares = []
    new = engine.recolor_palette(many, "warmer", progress=shares.append).colors
    assert len(shares) > 5
    assert len(set(new)) == 10_000


MATERIAL = {
    "primary": "#4c662b",
    "on-primary": "#ffffff",
    "primary-container": "#cdeda3",
    "on-primary-container": "#354e16",
    "background": "#f9faef",
    "surface": "#f9faef",
    "on-surface": "#1a1c16",
    "surface-container-highest": "#e2e3d8",
    "inverse-surface": "#2f312a",
    "inverse-primary": "#b1d18a",
}


def browser_ratio(text, background):
    """WCAG's formula on colors that are clipped to sRGB, and blended without rounding."""
    behind = np.clip(background.srgb, 0, 1)
    front = np.clip(text.srgb, 0, 1) * text.alpha + behind * (1 - text.alpha)
    both = np.array([front, behind])
    linear = np.where(both <= 0.04045, both / 12.92, ((both + 0.055) / 1.055) ** 2.4)
    darker, lighter = sorted(linear @ (0.2126, 0.7152, 0.0722))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(
    ("text", "background"),
    [("rgb(255 255 255 / 45%)", "#121212"), ("white", "oklch(0.577 0.245 27.325)")],
)
@pytest.mark.parametrize("phrase", ["playful", "much lighter", "complementary", "less contrast"])
def test_grades_hold_where_a_browser_clips_and_blends(engine, text, background, phrase):
    palette = {"text": text, "background": background}
    assert browser_ratio(*colors_of(palette)) >= 4.5
    assert browser_ratio(*engine.recolor_palette(palette, phrase).colors) >= 4.4995


def colors_of(palette):
    return [swatch.color for swatch in Engine.to_palette(palette).swatches]


def test_grayscale_parts_close_surfaces_in_their_order(engine):
    palette = {"card": "#fff", "background": "#fdfcf9", "on-primary": "#f5f3ff", "muted": "#f4f4f5"}
    palette |= {"secondary": "#f1f1f8", "border": "#e4e4e7", "input": "#dddde0", "ink": "#222"}
    new = engine.recolor_palette(palette, "grayscale").colors
    assert len({color.hex for color in new}) == len(palette)
    before, after = (lightness(to_array(each)) for each in (colors_of(palette), new))
    assert (np.argsort(before) == np.argsort(after)).all()
    assert np.abs(after - before).max() < 5.5


def test_materials_containers_and_inverse_colors_follow_the_page_into_dark_mode(engine):
    labels = {pair.label for pair in Engine.contrast(MATERIAL)}
    assert labels > {
        "on-surface on surface-container-highest",
        "inverse-primary on inverse-surface",
    }
    new = engine.recolor_palette(MATERIAL, "dark mode").colors
    dark = dict(zip(MATERIAL, srgb_to_oklch(to_array(new)), strict=True))
    assert dark["primary-container"][0] < 0.45 < dark["on-primary-container"][0]
    assert dark["inverse-primary"][0] < 0.55 < dark["inverse-surface"][0]
    assert dark["background"][1] < 0.025


def test_the_surfaces_are_the_pages_own(engine):
    daisy = {"base-100": "#fff", "base-200": "#eee", "base-content": "#111", "primary": "#25e"}
    assert engine.recolor_palette(daisy, "the surfaces warmer").selected == [0, 1]
    assert engine.recolor_palette(MATERIAL, "the surfaces warmer").selected == [4, 5, 7, 8]


@pytest.mark.parametrize(
    ("phrase", "mode"),
    [
        ("the dark mode warmer", "dark"),
        ("bluer in dark mode", "dark"),
        ("the light theme cool", ""),
    ],
)
def test_a_mode_that_the_theme_has_is_a_scope(engine, phrase, mode):
    palette = theme(dark=DARK)
    result = engine.recolor_palette(palette, phrase)
    both = zip(palette.swatches, result.colors, strict=True)
    assert {swatch.mode for swatch, color in both if color != swatch.color} == {mode}
    assert {palette.swatches[at].mode for at in result.selected} == {mode}


def test_a_files_name_is_not_taken_for_a_list_of_colors():
    with pytest.raises(PragColorError, match=r"engine\.palette"):
        Engine.contrast("theme.css")


def test_short_labels_drop_only_a_start_that_all_share():
    def short(*names):
        system = System(Engine.to_palette(dict.fromkeys(names, "red")))
        return [system.short_label(at) for at in range(len(names))]

    assert short("--md-color-on-primary", "--md-color-outline") == ["on-primary", "outline"]
    assert short("blue-50", "blue-900") == ["blue-50", "blue-900"]
