"""A user's file comes back with only its colors changed, each in its own notation."""

import json
import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.documents import open_document, parse_document
from tests.palettes.test_readers import ase, procreate, utf16

CLAY = parse_color("#c85028")

# «old|new» stands for what changes when every color becomes CLAY. All else must stay.
CASES = {
    "hex.css": "a{color:#«3a7d44|c85028»;fill:#«3A7D44|C85028»80;stroke:#«f008|c8502888»}",
    "functions.css": """a { color: RGBA( «58,125 , 68|200,80 , 40», .5);
        border: 1px solid «teal|#c85028»;
        background: hsl(«0.25turn 37% 36|0.0417turn 66.7% 47.1»% / var(--o)) }""",
    "gradient.css": "a{background:linear-gradient(«red|#c85028»,transparent,#«00f|c85028» 5%)}",
    "lookalikes.css": """/* #123456 */ #add, #bad:not(#fee) { content: "#123456"; font-family: Navy;
        background: url(a.svg#abc), url("#def") #«111|c85028»; animation: red 1s; grid-area: tan;
        mask: linear-gradient(#000, #fff); --font-display: black; --text: "rgb(1 2 3)";
        --enter: tomato 1s }
        @supports (color: rgb(1 2 3)) { a[href="#abc"] { color: currentColor } }""",
    "theme.css": """@theme {\r\n  --color-a: «222 47% 31|15 66.7% 47.1»%; --b: var(--color-a);\r
        --red: #«dc3545|c85028»; --red-rgb: «220, 53, 69|200, 80, 40»; --gap: 1px 2px 3px;
        --veil: rgb(var(--red-rgb) / 50%); --c: light-dark(#«111|c85028», #«eee|c85028»);
        --d: var(--unset, #«123|c85028»); --e: color-mix(in srgb, #«123|c85028» 30%, var(--b)) }""",
    "fallback.css": ":root { --a: #«111|c85028»; --a: rgb(«1 2 3|200 80 40») }",
    "parts.css": """:root { --h: «129|15»; --s: «37|66.7»%; --l: «36|47.1»%;
        --a: hsl(var(--h) var(--s) var(--l)); --b: hsl(var(--h) var(--s) 90%) }""",
    "borrowed.css": """:root { --a-h: «129|15»; --a-s: «37|66.7»%; --a-l: «36|47.1»%; --pale: 90%;
        --tint: hsl(var(--a-h) var(--a-s) var(--pale));
        --a: hsl(var(--a-h) var(--a-s) var(--a-l))}""",
    "shared.css": """:root{--h:20;--a:hsl(var(--h) «9% 9|66.7% 47.1»%);
        --b:oklch(«9|58.4»% var(--c, 0) var(--h))}""",
    "families.css": """:root { --a: #«dc2626|c85028»; --a-h: «0|15»; --a-s: «72|66.7»%;
        --a-l: «51|47.1»%; --b-r: «22|200»; --b-g: «163|80»; --b-b: «74|40»;
        --pale: hsl(var(--a-h) var(--a-s) 90%); --pad-h: 1; --pad-s: 2; --pad-l: 3;
        --hue-red: 25; --hue-green: 145; --hue-blue: 240 }""",
    "capitals.css": "a{color:#«ABC|C85028»;fill:#«333|C85028»;stroke:«teal|#C85028»}",
    "lookups.scss": """@mixin a($bg: #«eee|c85028») { @if $bg == #«eee|c85028» { top: 0 } }
        a { color: lighten(color(red), 5%); fill: color(from «red|#c85028» srgb r g b) }""",
    "used.css": ":root{--p: «50% 0.1 200|58.4% 0.162 38.1»} a{color:oklch(var(--p))}",
    "variables.scss": """// it's #123456 {
        $red: #«f00|c85028» !default; $a: darken($red, 5%); $b: rgba(#«000|c85028», .5);
        $m: (red: «blue|#c85028», "x": #«111|c85028»); $c: map-get($m, red); $names: red, blue;
        .a-#{$n} { @extend #add; --#{$p}x: #{$red}; @include b(#«222|c85028»);
          b: url(//a.b/#fff) }""",
    "mixins.less": """@red: #«f00|c85028»; @b: @red; // #123456
        .@{n} { #add.m(#«111|c85028»; #«222|c85028»); color: fade(@red, 50%);
          &:extend(#add all) }""",
    "logo.svg": """<?xml version="1.0"?><!-- fill="red" --><svg id="add" fill='«teal|#c85028»'>
        <style><![CDATA[#bad{stroke:#«123|c85028»}]]></style>
        <text>#123456 fill="red"</text>
        <stop stop-color="rgb(«1,2,3|200,80,40»)"/>
        <use href="#add" fill="url(#fee)" stroke="none"/>
        <path style="font-family:&quot;A&quot;;fill:#«FFF|C85028»"/>
        <mask><g fill="#fff"/></mask>
        <animate attributeName="fill" values="#«f00|c85028»;«blue|#c85028»"
          fill="freeze"/></svg>""",
    "illustrator.svg": """<!DOCTYPE svg [<!ENTITY a "fill:#«123|C85028»"><!ENTITY b "fill:#fff">]>
        <svg><style>.a{fill:#«FFF|C85028»} .b{fill:#FFF} .c{fill:url(#g)}</style>
        <mask><path class="b"/><path class="c"/><path style="&b;"/><use href="#u" filter="url(#f)"/>
        </mask><filter id="f"><feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0"/></filter>
        <linearGradient id="g" xlink:href="#h"/><path id="u" fill="#eee"/>
        <linearGradient id="h"><stop stop-color="#fff"/><stop/></linearGradient>
        <path class="a"/><path style="&a;"/></svg>""",
    "figma.svg": """<svg><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0"/>
        <feColorMatrix values="0 0 0 0 «0.2 0 0 0 0 0.4 0 0 0 0 1|0.784 0 0 0 0 0.314 0 0 0 0 0.157»
          0 0 0 0.25 0"/></svg>""",
    "sketch.svg": """<svg><style>g > rect, #dot { fill: #«111|c85028» }</style>
        <sodipodi:namedview><inkscape:grid color="#3f3fff"/></sodipodi:namedview>
        <defs><path id="p"/><clipPath><rect fill="white"/></clipPath></defs>
        <use href="#p" fill="#«f00|c85028»"/><g><rect/></g><circle id="dot"/></svg>""",
    "named.css": """:root{--modal-mask-bg:#«123|c85028»;--selector-bg:#«123|c85028»;--selector:#add}
        a{background:-webkit-gradient(linear,0 0,0 1,from(«red|#c85028»),to(«blue|#c85028»))}""",
    "tailwind.json": '{"colors": {"a": "rgb(«20 83 45|200 80 40» / <alpha-value>)"}}',
    "guide.txt": "Fern #«3a7d44|c85028» # was #123456\nPMS 349\nRGB «58 125 68|200 80 40»",
    "x11.txt": "«255 250 250|200 80 40»\t\tsnow",
    "units.csv": "Hex (#),H,S,B,R (0-255),G (0-255),B (0-255),SKU\n"
    "#«0080ff,210,100,100,0,128,255|c85028,15,80,78.4,200,80,40»,AB1234",
    "site.json": """{"theme_color": "«white|#c85028»", "issue": "#123", "a": "#«111|c85028»",
        "b": "thin solid #«222|c85028»", "c": "#«333|c85028»", "selector": "#«d7ba7d|c85028»"}""",
    "dated.txt": "Fern #«3a7d44|c85028»\nUpdated 120324\n«102030|c85028»",
    "colors.xml": """<resources><color name="a">#80«000000|C85028»</color>
        <color name="b">@color/a</color><string name="c">#123456</string>
        <style><item name="colorAccent">#«F123|FFC85028»</item></style></resources>""",
    "a.tokens.json": """{"$type": "color", "b": {"$value": "{a}", "$description": "#123456"},
        "a": {"$value": {"colorSpace": "srgb", "components": [«0, 0.5, 1|0.784, 0.314, 0.157»],
          "hex": "#«0080ff|c85028»"}, "$extensions": {"mode": {"dark": "#«000|c85028»"}}},
        "c": {"$value": {"colorSpace": "hsl", "components": [«"none", 0, 50|15, 66.7, 47.1»]}},
        "s": {"$type": "shadow", "$value": [{"color": "#«000|c85028»", "blur": "1px"}]},
        "g": {"$type": "other", "$value": "linear-gradient(#«111|c85028», #«222|c85028»)"}}""",
    "records.json": """[{"name": "#add", "id": "#123", "hex": "#«0080ff|c85028»", // #123456
        "rgb": {"r": «0|200», "g": «128|80», "b": «255|40»}, "hsl": [«210, 100, 50|15, 66.7, 47.1»],
        "text": "rgb(«1 2 3|200 80 40» \\/ 50%)", "url": "#fee",},]""",
    "figma.json": """{"variables": [{"id": "1", "name": "a", "type": "COLOR", "valuesByMode":
        {"m": {"r": «0|0.784», "g": «1|0.314», "b": «0|0.157», "a": 0.5}}}, {"name": "b",
        "type": "COLOR", "valuesByMode": {"m": {"type": "VARIABLE_ALIAS", "id": "1"}}}]}""",
    "Contents.json": """{"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
        "components": {"blue": "«0x00|0x28»", "green": "«128|80»", "red": "«1.000|0.784»"}}}]}""",
    "list.hex": "; #123\r\n«3a7d44|c85028»\r\nFern #«3a7d44 rgb(58,125,68|c85028 rgb(200,80,40»)",
    "list.txt": "Sea 0x80«0000FF|C85028»\nSky R: «1 G: 2 B: 3|200 G: 80 B: 40»",
    "paint.txt": ";paint.net Palette File\n80«2040A0|C85028»",
    "a.gpl": "GIMP Palette\n# (c) 1 2 3\n« 58 125  68|200  80  40»\tFern 1\n«1 2 3|200 80 40»",
    "a.pal": "JASC-PAL\r\n0100\r\n1\r\n«255 255 255|200 80 40»\r\n",
    "twin.csv": 'Name,Hex,R,G,B,Note\n"A ""1"", #0080ff",#«0080ff,0,128,255|c85028,200,80,40»,0\n',
    "shares.csv": "Title\nname;r;g;b\n0;«0;0,5;1|0,784;0,314;0,157»\n",
    "modes.tsv": "Token\tLight\tDark\nInk\t#«111111|c85028»\t#«eeeeee|c85028»\n",
}


def side(text, number):
    return re.sub(r"«(.*?)\|(.*?)»", rf"\{number}", text)


def document(name, text=None):
    return parse_document((text or side(CASES[name], 1)).encode(), name)


def colors_of(file):
    return [swatch.color for swatch in file.palette.swatches]


def all_clay(file):
    return [CLAY._replace(alpha=color.alpha) for color in colors_of(file)]


def check_laws(file, color_for):
    """What holds for every file, whatever its colors become."""
    assert file.rewritten(colors_of(file)) == file.data
    colors = [color_for(old)._replace(alpha=old.alpha) for old in colors_of(file)]
    again = parse_document(file.rewritten(colors), file.path.name)
    assert again.sources == file.sources
    for read, promised in zip(colors_of(again), file.as_written(colors), strict=True):
        assert read == pytest.approx(promised, abs=1e-3)
    if not file.is_binary:
        assert again.without_colors().replace("#", "") == file.without_colors().replace("#", "")


@pytest.mark.parametrize("name", CASES)
def test_only_the_colors_change(name):
    file = document(name)
    assert file.rewritten(all_clay(file)).decode() == side(CASES[name], 2)


@pytest.mark.parametrize("name", CASES)
@settings(max_examples=5)
@given(shift=st.tuples(*[st.integers(0, 255)] * 3))
def test_a_file_reads_back_as_promised(name, shift):
    def shifted(color):
        return Color.from_bytes(*((a + b) % 256 for a, b in zip(color.rgba8, shift, strict=False)))

    check_laws(document(name), shifted)


@pytest.mark.parametrize("name", CASES)
@settings(max_examples=12)
@given(where=st.floats(0, 1), cut=st.integers(0, 3), noise=st.text("{}()[]<>\"'\\/*#$@;:,\r\né 0f"))
def test_a_damaged_file_is_refused_or_comes_back_whole(name, where, cut, noise):
    text = side(CASES[name], 1)
    at = int(where * len(text))
    try:
        file = document(name, text[:at] + noise[:4] + text[at + cut :])
    except PragColorError:
        return
    assert file.rewritten(colors_of(file)) == file.data
    assert len(file.changes(all_clay(file))) <= len(file.palette.swatches)


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("a.css", "a{color:red;background:url(data:image/svg+xml,x)}", "images inside"),
        ("a.svg", '<svg><mask><rect/></mask><path/><path fill="red"/></svg>', "stay black"),
        ("a.json", '[{"hex": "#264653", "lab": [28, 8, 11]}]', "second value"),
        ("a.csv", "hex,r,g,b\n#264653,1,2,3", "second value"),
    ],
)
def test_what_keeps_its_color_is_told(name, text, told):
    file = document(name, text)
    (caveat,) = file.caveats(all_clay(file))
    assert told in caveat


def test_a_used_shape_with_no_fill_is_black():
    file = document("a.svg", '<svg><use href="#a"/><symbol id="a"><path/></symbol></svg>')
    assert file.rewritten([CLAY]).startswith(b'<svg fill="#c85028">')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_the_encoding_stays(encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + "/* © Café */ a { color: #«123|c85028» }"
    file = parse_document(side(text, 1).encode(encoding), "a.css")
    assert file.rewritten([CLAY]) == side(text, 2).encode(encoding)


@pytest.mark.parametrize(
    "comment",
    ["Ђѓ привет".encode("cp1251"), "çè".encode("mac_roman"), "テスト、".encode() + b"\xa9"],
)
def test_bytes_of_any_other_encoding_come_back_as_they_were(comment):
    file = parse_document(b"/* %b */ a { color: #123 }" % comment, "a.css")
    assert file.rewritten([CLAY]) == b"/* %b */ a { color: #c85028 }" % comment


def test_wide_colors_stay_wide_and_keep_their_precision():
    file = document(
        "a.css", ":root{--a:oklch(63.7% 0.237 25.331);--b:color(display-p3 0 1 0);--c:red}"
    )
    green = parse_color("oklch(0.72345 0.21987 149.5678)")
    assert re.fullmatch(
        r":root\{--a:oklch\(72\.3% 0\.22 149\.568\);--b:color\(display-p3( 0\.\d{1,3}){3}\);"
        rf"--c:{green.hex}}}",
        file.rewritten([green] * 3).decode(),
    )
    assert [color.is_wide for color in file.as_written([green] * 3)] == [True, True, False]
    assert "sRGB fallback" in next(file.caveats([green] * 3))


@given(st.builds(Color.from_bytes, *[st.integers(0, 255)] * 3))
def test_equal_colors_stay_equal_across_notations(color):
    file = document(
        "a.css", ":root{--a:#fff;--b:0 0% 100%;--c:oklch(1 0 0);--d:rgb(100% 100% 100%)}"
    )
    again = parse_document(file.rewritten([color] * 4), "a.css")
    assert {each.hex for each in colors_of(again)} == {color.hex}


def test_shapes_that_are_black_by_default_change_too():
    file = document("a.svg", '<svg><path d="M0 0"/><g fill="none"><path/></g></svg>')
    assert file.rewritten([CLAY]) == file.data.replace(b"<svg>", b'<svg fill="#c85028">')
    assert len(colors_of(document("a.svg", '<svg><g fill="red"><path/></g></svg>'))) == 1


def test_adobe_swatches_keep_their_model_and_kind():
    def swatch(model, values, kind):
        return 1, utf16("c", "H") + model + struct.pack(f">{len(values)}fH", *values, kind)

    data = ase(
        swatch(b"CMYK", (1, 0, 0, 0), 0),
        swatch(b"LAB ", (0.5, -31, 28), 1),
        swatch(b"Gray", [0.5], 2),
    )
    file = parse_document(data, "a.ase")
    new = parse_document(file.rewritten([CLAY] * 3), "a.ase")
    assert new.without_colors() == file.without_colors()
    assert [color.hex for color in colors_of(new)] == [CLAY.hex, CLAY.hex, "#7b7b7b"]
    spot, gray = file.caveats([CLAY] * 3)
    assert ("spot colors" in spot, "being grays" in gray) == (True, True)


def test_both_lists_of_a_photoshop_file_change():
    def aco(*channels):
        color = struct.pack(">5H", 0, *(257 * channel for channel in channels), 0)
        return b"\0\1\0\1" + color + b"\0\2\0\1" + color + utf16("c", "I")

    assert parse_document(aco(1, 2, 3), "a.aco").rewritten([CLAY]) == aco(200, 80, 40)


def test_procreate_stays_in_display_p3():
    slot = {"hue": 0, "saturation": 1, "brightness": 1, "colorSpace": 1, "components": [1, 0, 0]}
    file = parse_document(procreate({"swatches": [None, slot]}), "a.swatches")
    new = parse_document(file.rewritten([parse_color("color(display-p3 0 0 1)")]), "a.swatches")
    assert new.without_colors() == file.without_colors()
    assert colors_of(new)[0] == pytest.approx(parse_color("color(display-p3 0 0 1)"), abs=0.01)


def test_changes_are_shown_as_the_file_spells_them():
    file = document("a.css", ":root {\n--a: rgb(1 2 3 / 50%);\n--b: var(--a);\n--c: #c85028 }")
    (change,) = file.changes(all_clay(file))
    assert (change.name, change.line) == ("--a", 2)
    assert (change.old, change.new) == ("rgb(1 2 3 / 50%)", "rgb(200 80 40 / 50%)")


def test_a_second_mode_in_css():
    light = "@layer base {\n  :root {\n    --a: 0 0% 100%;\n    --b: var(--a);\n    --r: 1px;\n  }"
    file = document("a.css", light + "\n}\n")
    dark = "\n\n  .dark {\n    --a: 15 66.7% 47.1%;\n    --b: var(--a);\n  }"
    both = parse_document(file.with_mode(all_clay(file), "dark"), "a.css")
    assert both.data.decode() == light + dark + "\n}\n"
    assert [each.mode for each in both.palette.swatches] == ["", "", "dark", "dark"]
    for other, cause in ((both, "already"), (document("a.gpl"), "no place")):
        with pytest.raises(PragColorError, match=cause):
            other.with_mode(all_clay(other), "dark")


def test_each_daisyui_theme_is_a_mode():
    theme = '@plugin "daisyui/theme" {{ name: "{}"; default: {}; --color-primary: #123 }}'
    file = document("a.css", theme.format("brand", "true") + theme.format("dark", "false"))
    assert ([each.mode for each in file.palette.swatches], file.skipped) == (["", "dark"], [])
    file = document("a.css", theme.format("light", "false"))
    assert b'[data-theme="dark"] {' in file.with_mode(all_clay(file), "dark")


def test_a_second_mode_in_tokens():
    tokens = {"c": {"$type": "color", "a": {"$value": "#fff"}, "b": {"$value": "{c.a}"}}}
    file = document("a.json", json.dumps(tokens, indent=2))
    both = json.loads(file.with_mode(all_clay(file), "dark"))
    dark = both.pop("dark")["c"]
    assert (both, dark["a"]["$value"]["hex"], dark["b"]["$value"]) == (
        tokens,
        CLAY.hex,
        "{dark.c.a}",
    )


def test_saving_refuses_a_file_that_changed_meanwhile(tmp_path):
    path = tmp_path / "a.css"
    path.write_bytes(b"a { color: red }")
    file = open_document(path)
    path.write_bytes(b"b { color: red }")
    with pytest.raises(PragColorError, match="changed on disk"):
        file.save([CLAY])
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"b { color: red }"]
    open_document(path).save([CLAY])
    assert path.read_bytes() == b"b { color: #c85028 }"


def test_a_class_that_sets_no_fill_leaves_a_shape_black():
    drawing = '<svg><style>.a{{{}:red}}</style><path class="a"/></svg>'
    assert len(colors_of(document("a.svg", drawing.format("fill")))) == 1
    assert colors_of(document("a.svg", drawing.format("stroke")))[1:] == [Color(0, 0, 0)]


def test_a_record_with_bare_hex_is_reported_and_a_guid_is_not():
    text = '{"a": "#123", "guid": "{0caa-35be}", "b": {"name": "Sea", "value": "006994"}}'
    (skipped,) = document("a.json", text).skipped
    assert "Sea" in skipped


def test_a_gradient_stop_with_no_color_is_black():
    file = document("a.svg", '<svg><stop offset="1"/><stop></stop></svg>')
    assert file.rewritten([CLAY]) == (
        b'<svg><stop offset="1" stop-color="#c85028"/><stop stop-color="#c85028"></stop></svg>'
    )


@pytest.mark.parametrize(
    ("name", "text", "caution"),
    [
        ("a.json", '[{"hex": "#3a7d44", "cmyk": [54, 0, 46, 51]}]', "CMYK"),
        ("a.txt", "Fern #3a7d44 / CMYK 54, 0, 46, 51", "CMYK"),
        ("a.svg", '<svg stroke="red"><mask class="a"/><path class="a"/></svg>', "mask"),
        ("a.svg", '<svg stroke="red"><image href="a.png"/></svg>', "photos"),
    ],
)
def test_what_falls_out_of_step_is_told(name, text, caution):
    file = document(name, text)
    (told,) = file.caveats(all_clay(file))
    assert caution in told


def test_an_icon_with_no_color_of_its_own_says_so():
    with pytest.raises(PragColorError, match="currentColor comes from the page"):
        document("a.svg", '<svg fill="currentColor"><path/></svg>')
