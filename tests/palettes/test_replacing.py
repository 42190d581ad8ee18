"""A file that holds more than PragColor would write is never replaced."""

import struct

import pytest

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.documents import parse_document
from pragcolor_gui.palettes.files import read_palette, write_palette
from pragcolor_gui.palettes.value import Palette, Swatch
from tests.palettes.test_readers import ase, procreate, utf16

PALETTE = Palette("New", (Swatch(Color(0, 0, 1), "Sea"),))
SLOT = {"hue": 0, "saturation": 1, "brightness": 1}

HOLD_MORE = {
    "rules.css": ":root { --a: red } p { margin: 0 }",
    "sizes.css": ":root { --a: red; --gap: 8px }",
    "comment.css": "/* approved */ :root { --a: red }",
    "alias.css": ":root { --a: red; --b: var(--a) }",
    "theme.css": "@theme { --color-a: red }",
    "package.json": '{"name": "app"}',
    "alias.json": '{"a": {"$value": "#fff"}, "b": {"$value": "{a}"}}',
    "described.json": '{"a": {"$value": "#fff", "$description": "paper"}}',
    "notes.csv": "hex,notes\n#ff0000,keep me",
    "names.hex": "Fern #3a7d44",
    "typo.hex": "ff0000\nff00zz",
    "comment.gpl": "GIMP Palette\n# (c) Acme\n1 2 3 A",
    "logo.svg": '<svg><path d="M0 0" fill="red"/></svg>',
    "spot.ase": ase((1, utf16("c", "H") + b"RGB " + struct.pack(">3fH", 1, 0, 0, 1))),
    "print.ase": ase((1, utf16("c", "H") + b"CMYK" + struct.pack(">4fH", 1, 0, 0, 0, 2))),
    "slots.swatches": procreate({"swatches": [None, SLOT]}),
    "letter.aco": "Dear all",
}
HOLD_A_PALETTE = {
    "plain.css": ":root{--a:rgb(1 2 3 / 0.5)}\n.dark{--a:rgb(0 0 0)}",
    "earlier.css": '/* palette: "P" */\n:root {\n  --color-1: #123456; /* name: "" */\n}\n',
    "lospec.hex": "#5E315B\r\n8c3f5d\r\n",
    "plain.gpl": "GIMP Palette\nName: Old\n1 2 3 A",
    "plain.csv": "name,hex\nA,#ff0000",
    "empty.json": "",
}


def saved(tmp_path, name, contents):
    path = tmp_path / name
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return path


@pytest.mark.parametrize("name", HOLD_MORE)
def test_an_export_is_refused(tmp_path, name):
    path = saved(tmp_path, name, HOLD_MORE[name])
    before = path.read_bytes()
    with pytest.raises(PragColorError, match="holds more"):
        write_palette(PALETTE, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", HOLD_A_PALETTE)
def test_an_export_replaces_a_plain_palette(tmp_path, name):
    path = saved(tmp_path, name, HOLD_A_PALETTE[name])
    write_palette(PALETTE, path)
    assert [each.color.hex for each in read_palette(path).palette.swatches] == ["#0000ff"]


@pytest.mark.parametrize(("name", "style"), [("a.svg", {}), ("a.css", {"tailwind": True})])
def test_an_export_replaces_the_last_one(tmp_path, name, style):
    write_palette(
        Palette("Old", (Swatch(Color(1, 0, 0, 0.5), "A", "B"),)), tmp_path / name, **style
    )
    write_palette(PALETTE, tmp_path / name, **style)
    assert b"#0000ff" in (tmp_path / name).read_bytes()


def test_a_recolored_copy_replaces_only_an_earlier_copy(tmp_path):
    file = parse_document(b"a { color: red; margin: 0 } b { top: 0 }", "a.css")
    earlier = saved(tmp_path, "earlier.css", "a { color: #123456; margin: 0 }")
    other = saved(tmp_path, "other.css", "a { color: #123456; margin: 1px }")
    file.save([Color(0, 0, 1)], earlier)
    assert earlier.read_text() == "a { color: #0000ff; margin: 0 } b { top: 0 }"
    with pytest.raises(PragColorError, match="holds more"):
        file.save([Color(0, 0, 1)], other)
