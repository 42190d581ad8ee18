"""Checks of what users receive, run away from the checkout. See docs/building.md."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.desktop import running, wait_for, watched_desktop
from tests.release.users import ROOT


@pytest.fixture
def open_folder():
    """Not in pytest's own temporary folder, which no other account may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def desktop(tmp_path):
    with (
        watched_desktop() as desktop,
        running(["openbox"], env={**desktop.environment, "HOME": str(tmp_path)}),
    ):
        wait_for(lambda: desktop.run("xdotool", "get_num_desktops"), "the window manager")
        yield desktop


@pytest.fixture
def answers_as_the_source_does(tmp_path):
    """Ask a `pragcolor` things that need each model, each command and each late import."""

    def check(program, environment):
        def ask(command, *words):
            options = {"cwd": tmp_path, "env": environment, "capture_output": True}
            given = b"color,modifier\nred,darker\n"
            done = subprocess.run([*command, *words], input=given, timeout=120, **options)
            return done.returncode, done.stdout, done.stderr

        (tmp_path / "in.css").write_text(":root { --leaf: oklch(0.6 0.1 150); }")
        for status, *words in [
            (0, "--version"),
            (0, "suggest", "fern", "a bit dustier", "--json"),
            (0, "suggest", "oklch(0.7 0.4 150)", "darker", "--model", "paper"),
            (2, "suggest", "red", "darkr"),
            (0, "batch", "-"),
            (0, "describe", "#3a7d44", "#2d5a35"),
            (0, "words", "dus"),
            (0, "palette", "in.css", "--modifier", "warmer", "--json"),
            (0, "palette", "in.css", "-o", "sheet.png"),
        ]:
            answer = ask([program], *words)
            assert answer[0] == status, answer
            assert answer == ask([sys.executable, ROOT / "main.py"], *words)

    return check
