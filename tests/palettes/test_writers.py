"""What we write reads back whole, stays text, and never harms an existing file."""

import csv
import errno
import json
import os
import re
from xml.etree import ElementTree

import pytest
import tinycss2
from hypothesis import given, settings
from hypothesis import strategies as st

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.files import write_palette
from pragcolor_gui.palettes.registry import FORMATS
from pragcolor_gui.palettes.storage import decode_palette, encode_palette
from pragcolor_gui.palettes.value import Palette, Recipe, Swatch, clean_name

PALETTE_FORMATS = [each for each in FORMATS if each.writer and each.extensions != (".svg",)]
HOSTILE = ["<b>x", "=1+1", "a;}b", "*/ x", "</style>", "$value", "{a.b}", '"', "\\", "🌊 海", "--a"]
HOSTILE += [".a{}", ".a(", "[a='", ".a/*", "@import a/.b"]  # not quite selectors
THEMES = [".dark", ":root", "@media (color)/[data-theme='dark']"]
HOSTILE_PALETTE = Palette(
    "</title>*/",
    tuple(Swatch(Color.from_bytes(n, 2, 3), name, name) for n, name in enumerate(HOSTILE)),
)

names = st.sampled_from(
    ["", "a", "a", "a-2", "a.a", "a/a", "/", "12", *THEMES, *HOSTILE]
) | st.text(max_size=6).map(clean_name)
channels = st.integers(0, 255)
colors = st.builds(Color.from_bytes, channels, channels, channels, st.just(255) | channels)
swatches = st.builds(lambda *fields: Swatch(*fields), colors, names, names)
palettes = st.builds(
    lambda *fields: Palette(*fields), names.filter(bool), st.lists(swatches, min_size=1).map(tuple)
)


def as_held_by(file_format, swatch):
    lacks = file_format.lacks
    return (
        swatch.color.hex[:7] if "alpha" in lacks else swatch.color.hex,
        "" if "names" in lacks else swatch.name,
        "" if "groups" in lacks else swatch.group,
    )


@pytest.mark.parametrize("file_format", PALETTE_FORMATS, ids=lambda each: each.extensions[0])
@settings(max_examples=60)
@given(palette=palettes)
def test_round_trip(read, written, folder, file_format, palette):
    extension = file_format.extensions[0]
    reading = read(extension, written(extension, palette))
    assert reading.skipped == []
    for old, new in zip(palette.swatches, reading.palette.swatches, strict=True):
        # A property's own name stands for a name that it spells, or for none.
        is_key = extension == ".css" and re.fullmatch(r"[\w.-]*", old.name) and "--" in new.name
        name = old.name if is_key else new.name
        assert (new.color.hex, name, new.group) == as_held_by(file_format, old)
    if extension in (".gpl", ".swatches", ".tokens.json", ".css"):
        assert reading.palette.name == palette.name
    write_palette(HOSTILE_PALETTE, folder / f"out{extension}")  # An export may replace an export.


@pytest.mark.parametrize("file_format", PALETTE_FORMATS, ids=lambda each: each.extensions[0])
def test_a_wide_color_is_kept_or_the_user_is_told(read, tmp_path, file_format):
    green = parse_color("color(display-p3 0.2 0.8 0.3)")
    path = tmp_path / f"out{file_format.extensions[0]}"
    caveats = write_palette(Palette("P", (Swatch(green),)), path)
    (swatch,) = read(file_format.extensions[0], path.read_bytes()).palette.swatches
    if path.suffix in (".gpl", ".hex"):
        assert (swatch.color.hex, "sRGB fallback" in caveats[0]) == (green.hex, True)
    else:
        assert (swatch.color, caveats) == (pytest.approx(green, abs=0.002), [])


@given(st.builds(Color, *[st.floats(-0.5, 1.5)] * 3, st.floats(0, 1)))
def test_the_library_stores_any_color_exactly(color):
    swatch = Swatch(color, recipe=Recipe(color, "pale", 1, 0), mode="dark", alias="ink")
    palette = Palette("P", (swatch,), "site.css", (("a", "b"),), (("text", "a"),))
    assert decode_palette(encode_palette(palette)) == palette


def test_a_palette_stored_before_wide_colors_opens_whole():
    stored = b"""{"format": "pragcolor-palette", "version": 1, "name": "P", "colors": [
        {"name": "A", "hex": "#ff000080", "group": "G", "locked": true,
         "recipe": {"reference": "#0000ff", "phrase": "red", "strength": 1.0, "lambda": 0.5}}]}"""
    recipe = Recipe(Color(0, 0, 1), "red", 1, 0.5)
    palette = Palette("P", (Swatch(Color(1, 0, 0, 128 / 255), "A", "G", False, True, recipe),))
    assert decode_palette(stored) == palette
    assert json.loads(encode_palette(palette)) == json.loads(stored)


BRAND = Palette(
    "Brand",
    (
        Swatch(parse_color("#3a7d44"), "moss-500"),
        Swatch(parse_color("#ff000080")),
        Swatch(parse_color("oklch(0.7 0.25 150)"), "glow"),
        Swatch(parse_color("#000"), "moss-500", mode="dark"),
    ),
)


@pytest.mark.parametrize(
    ("notation", "moss", "red", "black"),
    [
        ("hex", "#3a7d44", "#ff000080", "#000000"),
        ("rgb", "rgb(58 125 68)", "rgb(255 0 0 / 0.5)", "rgb(0 0 0)"),
        ("hsl", "hsl(129 36.6% 35.9%)", "hsl(0 100% 50% / 0.5)", "hsl(0 0% 0%)"),
    ],
)
def test_css_in_the_chosen_notation_with_no_clutter(written, notation, moss, red, black):
    css = written(".css", BRAND, notation=notation).decode()
    assert " ".join(css.split()) == (
        f'/* palette: "Brand" */ :root {{ --moss-500: {moss}; --color-2: {red}; '
        f"--glow: oklch(0.7 0.25 150); }} .dark {{ --moss-500: {black}; }}"
    )


def test_tailwind_theme(written):
    css = written(".css", BRAND, notation="oklch", tailwind=True).decode()
    assert css.startswith("@theme {\n  --color-moss-500: oklch(0.53")
    assert ".dark {\n  --color-moss-500: oklch(0 0 0);" in css
    assert "/*" not in css


def test_gpl_is_what_gimp_loads(written):
    rows = written(".gpl", BRAND).decode().splitlines()
    assert "Channels: RGBA" not in rows
    assert rows[4:6] == [" 58 125  68\tmoss-500", "255   0   0\tUntitled"]


@pytest.mark.parametrize("file_format", PALETTE_FORMATS, ids=lambda each: each.extensions[0])
def test_the_user_is_told_what_a_format_cannot_hold(tmp_path, file_format):
    path = tmp_path / f"out{file_format.extensions[0]}"
    rich = Palette("P", (Swatch(Color.from_bytes(1, 2, 3, 4), "name", "group"),))
    caveats = " ".join(write_palette(rich, path, None))
    for feature in ("names", "groups", "alpha"):
        assert (f"cannot hold {feature}" in caveats) == (feature in file_format.lacks)
    assert write_palette(Palette("P", (Swatch(Color.from_bytes(1, 2, 3)),)), path, None) == []


def test_names_stay_text_in_css(written):
    (rule,) = tinycss2.parse_stylesheet(written(".css", HOSTILE_PALETTE).decode(), True, True)
    declarations = tinycss2.parse_blocks_contents(rule.content, True, True)
    values = [tinycss2.serialize(each.value).strip() for each in declarations]
    assert values == [swatch.color.hex for swatch in HOSTILE_PALETTE.swatches]
    assert len({each.name for each in declarations}) == len(HOSTILE)
    assert b"<" not in written(".css", HOSTILE_PALETTE)


def test_a_stylesheet_keeps_its_themes(read, written):
    css = ":root { --a: #111111; } @media (min-width: 1px) { .dark, [x=y] { --a: #222222; } }"
    exported = written(".css", read(".css", css).palette).decode()
    assert re.sub(r"/\*.*\*/", "", exported).split() == css.split()


def test_names_stay_text_in_csv(written):
    rows = list(csv.reader(written(".csv", HOSTILE_PALETTE).decode("utf-8-sig").splitlines()))
    assert rows[2][0] == "'=1+1"
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)


def test_names_stay_text_in_svg(written):
    root = ElementTree.fromstring(written(".svg", HOSTILE_PALETTE))
    texts = {element.text for element in root.findall("{*}text")}
    assert texts >= {*HOSTILE, *(swatch.color.hex for swatch in HOSTILE_PALETTE.swatches)}
    assert not root.findall(".//{*}b")


def test_token_names_obey_the_format(written):
    document = json.loads(written(".tokens.json", HOSTILE_PALETTE))
    del document["$extensions"]
    keys = [*document, *(key for group in document.values() for key in group)]
    assert not any(key.startswith("$") or set(key) & set("{}.") for key in keys)


def test_a_failed_export_leaves_the_existing_file(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "brand.gpl"
    path.write_text("GIMP Palette\n1 2 3 precious")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PragColorError, match="No space left"):
        write_palette(HOSTILE_PALETTE, path, None)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [
        ("brand.gpl", "GIMP Palette\n1 2 3 precious")
    ]


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_export_keeps_a_link_and_the_permissions(tmp_path):
    target, link = tmp_path / "real.hex", tmp_path / "link.hex"
    target.touch(0o600)
    link.symlink_to(target)
    write_palette(HOSTILE_PALETTE, link, None)
    assert link.is_symlink()
    assert target.read_text().startswith("000203\n")
    assert target.stat().st_mode & 0o777 == 0o600


def test_more_colors_than_aco_can_count_are_refused(tmp_path):
    with pytest.raises(PragColorError, match="65,535"):
        write_palette(
            Palette("P", (Swatch(Color.from_bytes(0, 0, 0)),) * 65_536), tmp_path / "a.aco", None
        )
