"""Files whose colors are easily misread, or missed. Each gives the right value or says why not."""

import json

import pytest

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.documents import open_document
from pragcolor_gui.palettes.files import read_palette, read_pasted
from tests.palettes.test_readers import groups, named


def token(value, **fields):
    return {"$type": "color", "$value": value, **fields}


def rgb(red, green, blue):
    return {"r": red, "g": green, "b": blue}


SEA, SAND = ("Sea", "#001133"), ("Sand", "#ccbb99")
RIGHT = {
    "paint.txt": (";paint.net\nFF001133\n80CCBB99", [("", "#001133"), ("", "#ccbb9980")]),
    "headless.txt": ("FF001133\nFFCCBB99", [("", "#001133"), ("", "#ccbb99")]),
    "alpha last.txt": ("001133FF\nFFBB99FF", [("", "#001133"), ("", "#ffbb99")]),
    "android.xml": (
        '<color name="a">#8013</color><item type="color" name="b">@color/a</item>',
        [("a", "#00113388"), ("b", "#00113388")],
    ),
    "jasc.pal": ("JASC-PAL\n0100\n2\n0 17 51\n0 0 0 128", [("", "#001133"), ("", "#00000080")]),
    "twins.hex": ("Sea #001133 rgb(0,17,51)\nSand #ccbb99 204, 187, 153", [SEA, SAND]),
    "labels.hex": ("Sea HEX #001133 RGB 0, 17, 51\nSand R: 204 G: 187 B: 153", [SEA, SAND]),
    "one line.hex": ("Sea #001133, Sand #ccbb99", [SEA, SAND]),
    "names after.hex": ("#001133 Sea, #ccbb99 Sand", [SEA, SAND]),
    "stacked.hex": ("Sea\n#001133\nrgb(0 17 51)\n\nSand\n#ccbb99", [SEA, SAND]),
    "stacked below.hex": ("#001133\nSea\n#ccbb99\nSand", [SEA, SAND]),
    "headings.hex": (
        "Red\n#f00\n#a00\nBlue\n#00f",
        [("", "#ff0000"), ("", "#aa0000"), ("", "#0000ff")],
    ),
    "mixed.hex": ("#f00\nblue\n#0f0", [("", "#ff0000"), ("", "#0000ff"), ("", "#00ff00")]),
    "opacity.hex": ("Sea #001133 50%", [("Sea", "#00113380")]),
    "code.csv": ("Color,Code\nSea,001133\nSand,CCBB99", [SEA, SAND]),
    "digits.csv": ("Colour;Code\nSea;001133", [SEA]),
    "batch.csv": ("Color,Hex,Modifier\nSea,#001133,lighter", [SEA]),
    "modes.csv": ("Role,Day,Night\nSea,#001133,#ccbb99", [SEA, ("Sea", "#ccbb99")]),
    "web.csv": ("Color,Web\nSea,001133", [SEA]),
    "exponent.csv": ("Name,R,G,B\nSea,0,1.7E+01,51", [SEA]),
    "bytes.css": (":root{--a:204 187 153;--b:0 17 51}", [("--a", "#ccbb99"), ("--b", "#001133")]),
    "quoted.json": ({"Sea": rgb("0", "17", "51")}, [SEA]),
    "syntax.json": ({"name": "#013", "id": "#cb9"}, [("name", "#001133"), ("id", "#ccbb99")]),
    "headless.csv": ("Title,#001133\nSand,#ccbb99", [("Title", "#001133"), SAND]),
    "labeled.csv": ('Name,HSL\nSea,"220, 100, 10"', [SEA]),
    "argb.csv": ("Name,ARGB\nSea,#FF001133\nSand,FFCCBB99", [SEA, SAND]),
    "argb.txt": ("Sea ARGB: #FF001133", [SEA]),
    "sku.csv": ("SKU,Name,Color\nAB1234,Sea,navy", [("Sea", "#000080")]),
    "units.csv": ("Name,Red (0-255),Green (0-255),Blue (0-255)\nSea,0,17,51", [SEA]),
    "markdown.txt": ("| Name | Hex |\n|:--|---|\n| Sea | `#001133` |", [SEA]),
    "site.json": ({"Sea": "001133", "Sand": "0xFFCCBB99"}, [SEA, SAND]),
    "wordpress.json": ([{"name": "Sea", "color": "navy"}], [("Sea", "#000080")]),
    "unity.json": ({"Sea": rgb(0, 17, 51) | {"a": 255}}, [SEA]),
    "twins.css": (":root{--a:#013;--a--rgb:0,17,51;--rgb-a:0,17,51}", [("--a", "#001133")]),
    "clamp.css": (":root{--a:rgb(0 max(17, 2) clamp(0, 99, 51))}", [("--a", "#001133")]),
    "table.tsv": ("Name\tHex\nSea\t#001133", [SEA]),
    "nested.css": (
        ":root{--a:#111} .dark{--a:#222} .dark>.x{--b:var(--a)} .y{--b:var(--a)}",
        [("--a", "#111111"), ("--a", "#222222"), ("--b", "#222222"), ("--b", "#111111")],
    ),
    "media.css": (
        ":root{--a:#111} @media print{html{--a:#222} .x{--b:var(--a)}}",
        [("--a", "#111111"), ("--a", "#222222"), ("--b", "#222222")],
    ),
    "calc.css": (":root{--l:10%;--a:220 100% calc(var(--l) + 0%)}", [("--a", "#001133")]),
    "tailwind.css": (
        "@theme{--a:--alpha(#013 / 20%);--b:contrast-color(#013)}",
        [("--a", "#00113333"), ("--b", "#ffffff")],
    ),
    "not colors.css": (
        ":root{--a:#013;--font:var(--geist),serif;--font-mono:var(--mono);"
        "--line:var(--w) solid;--shadow:#000 0 1px;--ratio:1 1 0}",
        [("--a", "#001133")],
    ),
    "sass.scss": (
        "$a: #013; $a: #fff !default; $b: $a; .x { $a: #cb9; $c: rgba($a, .2) } $m: (k: #013);",
        [
            ("$a", "#001133"),
            ("$a", "#ffffff"),
            ("$b", "#001133"),
            ("$a", "#ccbb99"),
            ("$c", "#ccbb9933"),
            ("$m.k", "#001133"),
        ],
    ),
    "lazy.less": (
        "@b: @a; @a: #013; @media print { a { top: 0 } }",
        [("@b", "#001133"), ("@a", "#001133")],
    ),
    "comments.jsonc": ('/* a */ {"a//b": "#013", // c\n}', [("a//b", "#001133")]),
    "bytes.json": ({"a": rgb(1, 1, 1), "b": rgb(0, 17, 51)}, [("a", "#010101"), ("b", "#001133")]),
    "palette.json": (
        {"colors": {"a": "navy", "b": "ccbb99"}},
        [("colors.a", "#000080"), ("colors.b", "#ccbb99")],
    ),
    "records.json": (
        [{"name": "Sea", "value": rgb(0, 17, 51)}, {"name": "Sand", "color": "#cb9"}],
        [SEA, SAND],
    ),
    "group.json": (
        {"a": {"x": token("#013"), "y": token("#fff")}, "b": {"$ref": "#/a", "y": token("#cb9")}},
        [("a.x", "#001133"), ("a.y", "#ffffff"), ("b.x", "#001133"), ("b.y", "#ccbb99")],
    ),
    "alpha.json": (
        {"a": token("#013"), "b": token("{a}", alpha=0.2)},
        [("a", "#001133"), ("b", "#00113333")],
    ),
    "named.sketchpalette": (
        {"colors": [{"name": "Sea", "red": 0, "green": 0.0667, "blue": 0.2, "alpha": 1}]},
        [SEA],
    ),
}

REPORTED = {
    "blank.csv": ("Color,Code\nNavy,\nSea,#001133", "missing"),
    "alpha.csv": ("name,hex,alpha\nSea,#001133,1\nB,#ccbb99,50", '"50"'),
    "cmyk.csv": ('Name,Value\nSea,#001133\nB,"0, 50, 100, 0"', "CMYK"),
    "total.csv": ("name,r,g,b\nSea,0,0.0667,0.2\nTotal,0.5,1.2,0.9", '"1.2"'),
    "heading.hex": ("Blue\nSea #001133", "heading"),
    "title.txt": ("Sea #001133\nHex", "heading"),
    "bgr.txt": ("Sea #001133\nBGR 51, 17, 0", "not red"),
    "sheet.txt": ("Sea\nHEX #001133\nRGB 0 17 51\nCMYK 100 67 0 80", "CMYK"),
    "turns.json": ({"Sea": "#013", "b": {"h": 0.36, "s": 0.37, "l": 0.36}}, "write #3a7e45"),
    "null.json": ({"Sea": "#013", "b": rgb(1, None, 0)}, "three numbers"),
    "shader.css": ("a { --Sea: #013; color: rgb(0.2 0.4 0.1) }", "black in CSS"),
    "parts.css": ("a { --Sea: #013; color: hsl(var(--h) 50% 40%) }", "from parts"),
    "name.json": ({"Sea": "#013", "b": "skyblue"}, "may be a color"),
    "numbers.json": ({"Sea": "#013", "b": [10, 20, 30]}, "may be a color"),
    "system.xml": (
        '<color name="Sea">#013</color><color name="b">@android:color/white</color>',
        "not in",
    ),
}


def read_case(read, name, contents):
    return read(
        name[name.index(".") :], contents if isinstance(contents, str) else json.dumps(contents)
    )


@pytest.mark.parametrize("name", RIGHT)
def test_the_files_own_colors_and_names(read, name):
    reading = read_case(read, name, RIGHT[name][0])
    assert (named(reading), reading.skipped) == (RIGHT[name][1], [])


@pytest.mark.parametrize("name", REPORTED)
def test_what_cannot_be_read_is_reported(read, name):
    reading = read_case(read, name, REPORTED[name][0])
    (swatch,), (entry,) = reading.palette.swatches, reading.skipped
    assert (swatch.color.hex, REPORTED[name][1] in entry) == ("#001133", True)


@pytest.mark.parametrize(
    ("rule", "mode"),
    [
        (":root, [data-theme=light] {", ""),
        ("html.dark .card {", "dark"),
        ('[data-bs-theme="dark"] {', "dark"),
        (".theme-ocean {", "ocean"),
        (".btn-dark {", ""),
        (".darkmode {", "dark"),
        (".sl-theme-dark {", "dark"),
        ("html[dark] {", "dark"),
        ("@media not (prefers-color-scheme: dark) { :root {", ""),
        (":root:not(.dark) {", ""),
        ("@media (prefers-color-scheme: dark) { :root:not([data-theme=light]) {", "dark"),
    ],
)
def test_a_rule_gives_the_mode(read, rule, mode):
    (swatch,) = read(".css", f"{rule} --a: red {'}' * rule.count('{')}").palette.swatches
    assert swatch.mode == mode


@pytest.mark.parametrize("titles", ["Hue (°),Sat (%),Light (%)", "LAB_L,LAB_A,LAB_B", "X,Y,Z"])
def test_the_numbers_of_another_space_are_not_taken_for_rgb(read, titles):
    with pytest.raises(PragColorError, match="Add a hex column"):
        read(".csv", f"Name,{titles}\nSea,47,31,24")


def test_numbers_under_unknown_titles_are_read_as_rgb_with_a_note(read):
    reading = read(".csv", "Farbe;Rot;Grün;Blau\nSea;0;17;51")
    assert (named(reading), "red, green and blue" in reading.notes[0]) == ([SEA], True)


@pytest.mark.parametrize(
    "text", ["$a: #013;\n$b: $a;", "@a: #013;\n@b: @a;", "--a: #013;\n--b: var(--a);"]
)
def test_pasted_variables_need_no_rule_around_them(text):
    assert [hex_code for _, hex_code in named(read_pasted(text))] == ["#001133"] * 2


def test_a_tokens_studio_alias_looks_in_its_theme(read):
    sets = {"a": {"ink": token("#111")}, "b": {"ink": token("#eee")}, "c": {"text": token("{ink}")}}
    theme = {"name": "Dark", "selectedTokenSets": {"a": "disabled", "b": "source", "c": "enabled"}}
    text = read(".json", json.dumps(sets | {"$themes": [theme]})).palette.swatches[2]
    assert (text.color.hex, text.alias, text.mode) == ("#eeeeee", "b.ink", "dark")


def test_figmas_rest_api(read):
    modes = [{"modeId": "1", "name": "Light"}, {"modeId": "2", "name": "Dark mode"}]
    alias = {"type": "VARIABLE_ALIAS", "id": "a"}
    variables = {
        "a": {
            "id": "a",
            "name": "sea",
            "resolvedType": "COLOR",
            "valuesByMode": {"0": rgb(0, 0, 1)},
        },
        "b": {
            "name": "bg",
            "resolvedType": "COLOR",
            "valuesByMode": {"1": rgb(1, 1, 1), "2": alias},
        },
        "c": {"name": "gap", "resolvedType": "FLOAT", "valuesByMode": {"0": 4}},
    }
    meta = {"variables": variables, "variableCollections": {"x": {"modes": modes}}}
    reading = read(".json", json.dumps({"meta": meta}))
    assert named(reading) == [("sea", "#0000ff"), ("bg", "#ffffff"), ("bg", "#0000ff")]
    assert groups(reading) == ["", "Light", "Dark mode"]
    assert [each.mode for each in reading.palette.swatches] == ["", "light", "dark"]


def test_an_xcode_color_set_is_named_by_its_folder(tmp_path):
    color = {
        "color-space": "display-p3",
        "components": {"red": "1.000", "green": "0", "blue": "0x00"},
    }
    dark = {"idiom": "universal", "color": color, "appearances": [{"value": "dark"}]}
    (folder := tmp_path / "Accent.colorset").mkdir()
    (folder / "Contents.json").write_text(json.dumps({"colors": [dark]}))
    (swatch,) = read_palette(folder).palette.swatches
    assert (swatch.name, swatch.mode, swatch.color.is_wide) == ("Accent", "dark", True)
    open_document(folder).save([swatch.color._replace(red=0.5, green=0.5, blue=0.5)], folder)
    assert read_palette(folder).palette.swatches[0].color.srgb == pytest.approx([0.5] * 3, abs=0.01)
