"""Real themes and palettes from other programs."""

import csv

import pytest

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.palettes.documents import open_document
from pragcolor_gui.palettes.files import read_palette
from tests.palettes.test_documents import check_laws


@pytest.fixture(scope="module")
def samples(shared):
    paths = [*(shared / "designs").iterdir(), *(shared / "palettes").iterdir()]
    return sorted(path for path in paths if path.suffix not in (".tsv", ".png"))


def test_designs_read_with_their_true_colors(shared):
    lines = (shared / "designs" / "SOURCES.tsv").read_text(encoding="utf-8").splitlines()
    rows = [row for row in csv.DictReader(lines, delimiter="\t") if row["first_hex"]]
    assert rows
    for row in rows:
        palette, skipped, _ = read_palette(shared / "designs" / row["file"])
        assert (palette.swatches[0].color.hex, skipped) == (row["first_hex"], []), row["file"]
        if row["colours"].isdecimal():
            assert len(palette.swatches) == int(row["colours"]), row["file"]


def test_tailwinds_wide_colors_are_held(shared):
    swatches = read_palette(shared / "designs" / "tailwind-theme.css").palette.swatches
    assert sum(swatch.color.is_wide for swatch in swatches) == 82


def test_strength_zero_gives_each_file_back(samples, tmp_path):
    engine = Engine()
    for path in samples:
        engine.recolor(path, "warmer", tmp_path / path.name, strength=0)
        assert (tmp_path / path.name).read_bytes() == path.read_bytes(), path.name


def test_each_file_reads_back_as_promised(samples):
    for path in samples:
        check_laws(
            open_document(path),
            lambda old: Color(*[0.1 + 0.8 * old.fallback[at] for at in (1, 2, 0)]),
        )
