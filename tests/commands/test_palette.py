import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtGui import QImage


@pytest.fixture
def palette(tmp_path):
    """Run the command on a small file, in a process of its own with no display."""
    (tmp_path / "brand.gpl").write_text(
        "GIMP Palette\nName: Brand\n58 125 68 Fern\n200 80 40 陶土\n1 2 Broken\n", encoding="utf-8"
    )
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")

    def run(*words, python=()):
        return subprocess.run(
            [sys.executable, *python, Path(__file__).parents[2] / "main.py", "palette", *words],
            cwd=tmp_path,
            env={name: value for name, value in os.environ.items() if name not in hidden},
            capture_output=True,
            encoding="utf-8",
        )

    return run


def test_lists_the_colors_and_reports_what_it_skipped(palette):
    result = palette("brand.gpl")
    assert (result.returncode, result.stdout) == (0, "#3a7d44  Fern\n#c85028  陶土\n")
    assert "Line 5" in result.stderr


def test_applies_a_phrase_and_writes_another_format(palette):
    answer = json.loads(
        palette("brand.gpl", "--modifier", "darker", "-o", "o.css", "--json").stdout
    )
    fern = answer["colors"][0]
    assert (answer["name"], fern["name"], fern["recipe"]["reference"]) == (
        "Brand",
        "Fern",
        "#3a7d44",
    )
    assert int(fern["hex"][3:5], 16) < 0x7D
    reread = json.loads(palette("o.css", "--json").stdout)
    assert reread["colors"][0] == {"name": "Fern", "hex": fern["hex"]}


def test_converting_loads_neither_qt_nor_a_model(palette):
    imports = palette("brand.gpl", "-o", "o.svg", python=["-X", "importtime"]).stderr
    assert "pragcolor_gui.palettes.sheet" in imports
    assert "PySide6" not in imports
    assert "onnxruntime" not in imports


def test_draws_a_png_without_a_display(palette, tmp_path):
    assert palette("brand.gpl", "-o", "sheet.png").returncode == 0
    image = QImage(str(tmp_path / "sheet.png"))
    grid = [(x, y) for x in range(0, image.width(), 20) for y in range(0, image.height(), 20)]
    assert {image.pixelColor(x, y).name() for x, y in grid} >= {"#3a7d44", "#c85028", "#ffffff"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.ase"], "missing.ase"),
        (["brand.gpl", "-o", "o.docx"], "o.docx"),
        (["brand.gpl", "-o", "nowhere/o.ase"], "nowhere"),
        (["brand.gpl", "--modifier", "zzyzx", "-o", "o.ase"], "zzyzx"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(palette, tmp_path, words, cause):
    result = palette(*words)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, cause in line) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["brand.gpl"]


def test_one_format_on_both_sides_keeps_the_file(pragcolor, tmp_path):
    path, copy = tmp_path / "site.css", tmp_path / "copy.css"
    path.write_text(":root { --a: red } p { margin: 0 }")
    assert pragcolor("palette", path, "-o", copy).status == 0
    assert copy.read_bytes() == path.read_bytes()
    assert pragcolor("palette", path, "--modifier", "inverted", "-o", path).status == 0
    assert path.read_text() == ":root { --a: #00ffff } p { margin: 0 }"


def test_an_export_does_not_replace_its_own_source(pragcolor, tmp_path):
    path = tmp_path / "site.css"
    path.write_text(text := ":root { --a: red } p { margin: 0 }")
    status, _, (line,) = pragcolor("palette", path, "--tailwind", "-o", path)
    assert (status, "another file" in line, path.read_text()) == (2, True, text)


def test_a_sheet_replaces_a_sheet_but_not_a_photo(palette, tmp_path):
    Image.new("RGB", (4, 4), "#3a7d44").save(tmp_path / "photo.png")
    assert palette("photo.png").stdout == "#3a7d44\n"
    assert palette("photo.png", "-o", "photo.png").returncode == 2
    assert [palette("brand.gpl", "-o", "sheet.png").returncode for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("name", ["own.css", "own.gpl"])
def test_a_file_that_holds_only_a_palette_is_changed_in_place(pragcolor, tmp_path, name):
    (tmp_path / "in.hex").write_text("3a7d44")
    path = tmp_path / name
    pragcolor("palette", tmp_path / "in.hex", "-o", path)
    assert pragcolor("palette", path, "--modifier", "darker", "-o", path).status == 0
    assert int(pragcolor("palette", path).out[3:5], 16) < 0x7D
