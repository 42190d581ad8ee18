import json

import pytest

from pragcolor_gui.palettes.files import read_palette


def test_ramp_lists_its_steps_with_their_contrast(pragcolor):
    lines = pragcolor("ramp", "#0f766e", "--name", "brand").out.splitlines()
    assert lines[7].split()[:4] == ["#0f766e", "brand-700", "5.47", "on"]
    colors = json.loads(pragcolor("ramp", "#0f766e", "--name", "brand", "--json").out)["colors"]
    assert [each["name"] for each in colors][::10] == ["brand-50", "brand-950"]


def test_ramp_writes_a_tailwind_theme(pragcolor, tmp_path):
    out = tmp_path / "brand.css"
    assert pragcolor("ramp", "#0f766e", "--name", "brand", "--tailwind", "-o", out).status == 0
    assert "--color-brand-700: #0f766e;" in out.read_text(encoding="utf-8")


def test_generate_keeps_colors_and_offers_others(pragcolor, tmp_path):
    words = "generate", "desert at dusk", "--keep", "#0f766e", "--count", "4"
    first = [each["hex"] for each in json.loads(pragcolor(*words, "--json").out)["colors"]]
    pragcolor(*words, "--pick", "2", "-o", tmp_path / "out.ase")
    second = [each.color.hex for each in read_palette(tmp_path / "out.ase").palette.swatches]
    assert (len(first), len(second)) == (4, 4)
    assert "#0f766e" in set(first) & set(second)
    assert first != second
    assert pragcolor(*words, "--pick", "9").status == 2


@pytest.mark.parametrize(
    ("text", "status", "grade"), [("#767676", 0, "AA"), ("#777", 1, "AA large")]
)
def test_contrast_fails_below_aa(pragcolor, tmp_path, text, status, grade):
    path = tmp_path / "theme.css"
    path.write_bytes(f":root {{ --background: #fff; --foreground: {text} }}".encode())
    assert "foreground on background" in pragcolor("contrast", path).out
    run = pragcolor("contrast", path, "--json")
    assert (run.status, json.loads(run.out)["pairs"][0]["grade"]) == (status, grade)


def test_contrast_takes_further_pairs_by_name(pragcolor, tmp_path):
    path = tmp_path / "theme.css"
    path.write_bytes(b":root { --sand: #eed; --sea: #8bd }")
    assert "--pair" in pragcolor("contrast", path).errors[0]
    assert pragcolor("contrast", path, "--pair", "sea", "sand").status == 1
    assert "sky" in pragcolor("contrast", path, "--pair", "sky", "sand").errors[0]
