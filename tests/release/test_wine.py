"""The Windows executables under Wine, driven from Linux. scripts/windows runs this."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.desktop import wait_for
from tests.release import jobs
from tests.release.users import DIST, TITLE, User

pytestmark = pytest.mark.skipif("WINEPREFIX" not in os.environ, reason="run scripts/windows")


class WineUser(User):
    def launcher(self):
        """Wine logs each call to Windows' sockets. Python there can write only to a pipe."""
        logged = 'WINEDEBUG=-all,trace+winsock "$@" 2>&1 | cat >>"$0"'
        return ["bash", "-o", "pipefail", "-c", logged, self.files / "sockets.log"]

    def leave_dialog(self):
        """Wine may leave no window active."""
        activate = ["xdotool", "search", "--onlyvisible", "--name", f"^{TITLE}$", "windowactivate"]
        wait_for(lambda: self.title() == TITLE or self.desktop.run(*activate), "focus", pause=0.5)

    def spelled(self, path):
        return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(
    params=["pragcolor/pragcolor.exe", "pragcolor-portable.exe"], ids=["folder", "file"]
)
def user(request, desktop, tmp_path):
    """Wine starts anew on this desktop, with no Python on its path and no settings."""
    environment = {**desktop.environment, "WINEPATH": ""}
    settings = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local/PragColor")
    subprocess.run(["rm", "-rf", *settings], check=True)
    subprocess.run(["wineserver", "--kill"])
    subprocess.run(["wineserver", "--wait"], timeout=60)
    subprocess.run(["wineserver", "--persistent"], check=True)
    subprocess.run(["wine", "wineboot"], env=environment, check=True, timeout=120)
    command = ["wine", DIST / "windows" / request.param]
    yield WineUser(desktop, command, tmp_path, env=environment, cwd=tmp_path)
    subprocess.run(["wineserver", "--kill"])


def test_a_user_can_work_offline_and_come_back(user):
    jobs.do_all(user)
    assert not re.search("WSASocket|getaddrinfo", (user.files / "sockets.log").read_text(), re.I)
