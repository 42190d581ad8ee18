import pytest

from pragcolor_gui.engine import Engine
from pragcolor_gui.systems.editing import with_pair, with_role
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.vision import confusions
from tests.systems.samples import DARK, stylesheet, theme


def labels(palette):
    return [pair.label for pair in Engine.contrast(palette)]


@pytest.mark.parametrize(
    ("text", "background"),
    [
        ("primary-foreground", "primary"),
        ("md-sys-color-on-primary-container", "md-sys-color-primary-container"),
        ("colorOnError", "colorError"),
        ("color-accent-content", "color-accent"),
        ("base-content", "base-200"),
        ("color.brand.foreground", "color.brand.DEFAULT"),
        ("palette.primary.contrastText", "palette.primary.main"),
        ("ion-color-primary-contrast", "ion-color-primary"),
        ("error", "error-bg"),
        ("text.danger", "bg.danger.subtle"),
        ("text-caption", "background"),
        ("tab.activeForeground", "tab.activeBackground"),
        ("text-on-brand", "bg-brand"),
        ("btn-color", "btn-bg"),
        ("$body-color", "$body-bg"),
        ("fgColor-default", "bgColor-default"),
        ("text-color", "background-color"),
        ("Text Muted", "Background"),
    ],
)
def test_names_make_a_pair(text, background):
    assert labels({background: "#124", text: "#eee"}) == [f"{text} on {background}"]


@pytest.mark.parametrize("name", ["border", "primary", "shadow-color", "text-disabled", "online"])
def test_other_names_make_none(name):
    assert labels({"background": "#fff", name: "#123"}) == []


def test_an_ambiguous_name_goes_with_the_color_that_it_reads_on():
    names = {"background": "#fff", "primary": "#2563eb"}
    assert labels(names | {"primary-text": "#fff"}) == ["primary-text on primary"]
    assert labels(names | {"primary-text": "#334"}) == ["primary-text on background"]


def test_a_buttons_text_is_on_its_hover_and_not_on_the_page():
    names = {"bg": "#fff", "text": "#222", "button-bg": "#fb3", "button-hover-bg": "#ea2"}
    assert labels(names | {"button-text": "#111"})[1:] == [
        "button-text on button-bg",
        "button-text on button-hover-bg",
    ]


def test_muted_text_is_on_each_surface_where_it_can_be_read():
    names = {"bg": "#fff", "card": "#fafafa", "surface-2": "#ddd", "text-muted": "#6b6b6b"}
    assert labels(names) == ["text-muted on bg", "text-muted on card"]


def test_a_mode_inherits_names_and_fills_aliases_in_afresh():
    light = "--bg: #fff; --text: #111; --link: #00c; --card: #eee; --on-card: var(--text);"
    pairs = Engine.contrast(theme(light, "--bg: #111; --text: #eee;"))
    dark = {pair.label: pair.grade for pair in pairs if pair.mode == "dark"}
    assert dark == {
        "text on bg (dark)": "AAA",
        "link on bg (dark)": "Fails",
        "on-card on card (dark)": "Fails",
    }


def test_modes_may_be_in_the_names():
    names = {"light.bg": "#fff", "light.text": "#111", "dark.bg": "#111", "dark.text": "#eee"}
    assert [(pair.mode, pair.grade) for pair in Engine.contrast(names)] == [
        ("light", "AAA"),
        ("dark", "AAA"),
    ]


def test_a_rule_speaks_only_for_itself():
    css = """.tag { background: #036; color: #fff }
    .rule { background-color: #000 } p { color: #fff }
    body { color: #222; background: #fafafa } a { color: #05c }"""
    found = [
        (pair.text.color.hex, pair.background.color.hex)
        for pair in Engine.contrast(stylesheet(css).palette)
    ]
    assert found == [("#ffffff", "#003366"), ("#222222", "#fafafa"), ("#0055cc", "#fafafa")]


def test_translucent_colors_are_measured_over_the_page():
    names = {"background": "#000", "chip": "#ffffff20", "chip-foreground": "#fff"}
    [pair] = Engine.contrast(names)
    assert pair.ratio == Engine.contrast({"chip": "#202020", "chip-foreground": "#fff"})[0].ratio


def test_the_user_adds_pairs_and_roles_to_unnamed_colors():
    palette = Engine.to_palette(["#fff", "#000", "#fafafa"])
    paired = with_pair(palette, 1, 2)
    assert [pair.background.color.hex for pair in Engine.contrast(paired)] == ["#fafafa"]
    assert Engine.contrast(with_pair(paired, 1, 2)) == []
    [pair] = Engine.contrast(with_role(with_role(palette, "text", 0), "background", 1))
    assert (pair.text.color.hex, pair.ratio) == ("#ffffff", 21)


def test_a_page_takes_its_roles_from_names_or_else_from_looks():
    system = System(theme(dark=DARK))
    roles = {role: system.colors[at].hex for role, at in system.page_roles("dark").items()}
    assert (roles["background"], roles["primary"], roles["on primary"]) == (
        "#121318",
        "#2563eb",
        "#ffffff",
    )
    system = System(Engine.to_palette(["#e4572e", "#fbf8f1", "#22201f"]))
    roles = system.page_roles("")
    assert (roles["primary"], roles["background"], roles["text"]) == (0, 1, 2)


def test_a_red_and_a_green_merge_for_some_eyes():
    system = System(Engine.to_palette(["#c0533a", "#6f8430", "#1a4fd8", "#fff"]))
    [found] = confusions(system, "", system.colors)
    assert found[:3] == (0, 1, "Deuteranopia")
