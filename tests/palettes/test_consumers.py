"""The programs that read these files still accept them, and show the new colors."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.engine import Engine
from pragcolor_gui.palettes.documents import open_document


@pytest.fixture(scope="module")
def engine():
    return Engine()


@pytest.fixture(scope="module")
def node_modules():
    folder = Path(os.environ.get("PRAGCOLOR_NODE_MODULES", "/nonexistent"))
    if not (folder.is_dir() and shutil.which("node")):
        pytest.skip(
            "needs Node, and PRAGCOLOR_NODE_MODULES with Tailwind, Sass, Less and Bootstrap"
        )
    return folder


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stdout


def colors(path):
    swatches = open_document(path).reading.palette.swatches
    return {(each.mode, each.name): each.color for each in reversed(swatches)}


def tailwind(node_modules, theme):
    entry = theme.with_name("entry.css")
    entry.write_text(
        f'@import "./{theme.name}"; @tailwind utilities source(none);\n'
        '@source inline("bg-red-500 text-red-950/50");'
    )
    return run(
        "node", node_modules / "@tailwindcss/cli/dist/index.mjs", "-i", entry, cwd=theme.parent
    )


def test_tailwind_makes_utilities_from_its_recolored_theme(engine, node_modules, tmp_path):
    source, theme = node_modules / "tailwindcss/theme.css", tmp_path / "theme.css"
    engine.recolor(source, "dustier", theme)
    css = tailwind(node_modules, theme)
    assert re.search(r"\.bg-red-500 \{\s+background-color: var\(--color-red-500\)", css)
    red = parse_color(re.search(r"--color-red-500: (oklch.*);", css)[1])
    assert red == colors(theme)["", "--color-red-500"] != colors(source)["", "--color-red-500"]


def test_tailwind_makes_utilities_from_an_exported_ramp(node_modules, tmp_path):
    Engine.export(
        Engine.ramp("#0f766e", "red"), tmp_path / "ramp.css", notation="oklch", tailwind=True
    )
    css = tailwind(node_modules, tmp_path / "ramp.css")
    assert (".bg-red-500" in css, ".text-red-950" in css) == (True, True)


def test_sass_compiles_the_recolored_bootstrap(engine, node_modules, tmp_path):
    scss = shutil.copytree(node_modules / "bootstrap/scss", tmp_path / "scss")
    sass = ("node", node_modules / "sass/sass.js", "--quiet", scss / "bootstrap.scss")
    before = run(*sass)
    engine.recolor(scss / "_variables.scss", "warmer", scss / "_variables.scss")
    after = run(*sass)
    primary = colors(scss / "_variables.scss")["", "$primary"].hex
    assert f"--bs-primary: {primary};" in after
    assert f"--bs-primary: {primary};" not in before
    assert re.findall(r".*\{", after) == re.findall(r".*\{", before)


def test_less_compiles_a_recolored_file(engine, node_modules, tmp_path):
    path = tmp_path / "site.less"
    path.write_text("@red: #f00; #add { .m(@c) { fill: @c } } a { #add.m(#00f); color: @red }")
    engine.recolor(path, "inverted", path)
    css = run("node", node_modules / "less/bin/lessc", path)
    assert css.split() == ["a", "{", "fill:", "#ff0;", "color:", "#0ff;", "}"]


THEME = """
:root { --page: 40 30% 96%; --ink: oklch(0.3 0.05 260); --link: var(--ink) }
.dark { --page: 220 30% 10%; --ink: #d8dee9; --link: var(--ink) }
div { background: hsl(var(--page)); color: var(--link); border: 1px solid rgb(58 125 68) }
"""
PAGE = """<link rel=stylesheet href=theme.css><div></div><div class=dark></div><script>
const context = document.createElement("canvas").getContext("2d");
const painted = color => {
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
};
document.title = JSON.stringify([...document.querySelectorAll("div")].map(getComputedStyle).flatMap(
  style => [style.backgroundColor, style.color, style.borderTopColor].map(painted)));
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_chromium_renders_the_new_colors_in_both_modes(engine, tmp_path):
    theme, page = tmp_path / "theme.css", tmp_path / "page.html"
    theme.write_text(THEME)
    page.write_text(PAGE)
    changes = engine.recolor(theme, "much warmer", theme).changes
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync dump-dom"
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)  # or it will not start
    profile = f"--user-data-dir={tmp_path / 'profile'}"
    dom = run("chromium", *(f"--{flag}" for flag in flags.split()), profile, page.as_uri())
    painted = json.loads(re.search("<title>(.*)</title>", dom)[1])

    new = colors(theme)
    (border,) = (change.after for change in changes if change.name == "border")
    expected = [
        each for mode in ("", "dark") for each in (new[mode, "--page"], new[mode, "--ink"], border)
    ]
    for pixel, color in zip(painted, expected, strict=True):
        assert pixel == pytest.approx(color.rgba8, abs=1)
    assert sum(painted[3]) < sum(painted[0]) / 2  # Dark mode is still dark.
    assert border.hex != "#3a7d44"
