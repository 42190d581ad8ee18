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

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.files import write_palette
from pragcolor_gui.palettes.registry import READABLE
from pragcolor_gui.palettes.value import Palette, Swatch, clean_name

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
swatches = st.builds(Swatch, colors, names, names, st.just(False), st.just(False), st.none())
palettes = st.builds(Palette, names.filter(bool), st.lists(swatches, min_size=1).map(tuple))


def as_held_by(file_format, swatch):
    lost = {
        "alpha": {"color": swatch.color._replace(alpha=1.0)},
        "names": {"name": ""},
        "groups": {"group": ""},
    }
    for feature in file_format.lacks:
        swatch = swatch._replace(**lost[feature])
    return swatch


@pytest.mark.parametrize("file_format", READABLE, ids=lambda each: each.extensions[0])
@settings(max_examples=60)
@given(palette=palettes)
def test_round_trip(read, written, file_format, palette):
    extension = file_format.extensions[0]
    reading = read(extension, written(extension, palette))
    assert reading.palette.swatches == tuple(as_held_by(file_format, s) for s in palette.swatches)
    assert reading.skipped == []
    if extension in (".gpl", ".swatches", ".tokens.json", ".css"):
        assert reading.palette.name == palette.name


@pytest.mark.parametrize("file_format", READABLE, ids=lambda each: each.extensions[0])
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
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PragColorError, match="No space left"):
        write_palette(HOSTILE_PALETTE, path, None)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [
        ("brand.gpl", "precious")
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
