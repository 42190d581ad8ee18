"""Checks of what users receive, run away from the checkout. See docs/building.md."""

import sys
import tempfile
from pathlib import Path

import pytest

from tests.desktop import running, wait_for, watched_desktop, without_desktop
from tests.release.commands import answers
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


@pytest.fixture(scope="session")
def answers_as_the_source_does(tmp_path_factory):
    def ask(program, count=None):
        folder = tmp_path_factory.mktemp("questions")
        environment = {**without_desktop(), "HOME": str(folder)}
        environment.pop("CI", None)  # It would silence onnxruntime, with or without our doing.
        return answers(program, environment, folder / "files", count)

    expected = ask([sys.executable, ROOT / "main.py"])

    def check(*program, count=None):
        for question, answer in ask(program, count).items():
            assert answer == expected[question], question

    return check
