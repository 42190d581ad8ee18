import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pragcolor_gui.display import missing_library
from tests.desktop import virtual_display, without_desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")
CHECK = "from pragcolor_gui.display import check_display; check_display()"


def refusal(environment):
    main = Path(__file__).parents[1] / "main.py"
    done = subprocess.run(
        [sys.executable, main], env=environment, capture_output=True, text=True, timeout=30
    )
    assert done.returncode == 2
    [message] = done.stderr.splitlines()
    return message


@pytest.fixture
def display():
    if not shutil.which("Xvfb") or missing_library("xcb"):
        pytest.skip("install xvfb and the libraries that scripts/run installs")
    with virtual_display("64x64") as environment:
        yield environment


def test_no_display():
    assert "DISPLAY is not set" in refusal(without_desktop())


def test_an_unknown_platform():
    assert 'QT_QPA_PLATFORM is "x11"' in refusal({**without_desktop(), "QT_QPA_PLATFORM": "x11"})


def test_an_unreachable_display(display, tmp_path):
    no_such_screen = display["DISPLAY"] + ".5"
    assert f'"{no_such_screen}" cannot be reached' in refusal(
        {**display, "DISPLAY": no_such_screen}
    )
    for socket in (str(tmp_path / "gone"), "wayland-0"):
        message = refusal({**without_desktop(), "WAYLAND_DISPLAY": socket})
        assert "Wayland display" in message and "cannot be reached" in message


def test_the_library_that_is_really_missing_is_named(display, tmp_path):
    # The loader stops at this empty file. Qt would blame the cursor library.
    (tmp_path / "libxcb-icccm.so.4").touch()
    message = refusal({**display, "LD_LIBRARY_PATH": str(tmp_path)})
    cause, packages = message.split("sudo apt install ")
    assert "libxcb-icccm.so.4" in cause and "cursor" not in cause
    assert "libxcb-icccm4" in packages.split()


def test_x11_serves_when_wayland_is_gone(display, tmp_path):
    environment = {**display, "WAYLAND_DISPLAY": str(tmp_path / "gone")}
    assert subprocess.run([sys.executable, "-c", CHECK], env=environment).returncode == 0
