"""The folder build on sway, with the real desktop portal. sway runs nested, in a window of Xvfb."""

import json
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests.desktop import running, wait_for, watched_desktop
from tests.release.users import IN_FOLDER, Stranger

pytestmark = pytest.mark.skipif(not shutil.which("sway"), reason="needs sway: see .ci/run")

SWAY = "xwayland disable\noutput X11-1 resolution 1440x900\n"
# Each program, and the name that it takes on the bus. Without gtk's there is no PickColor.
PORTALS = {
    "/usr/libexec/xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "/usr/libexec/xdg-desktop-portal-wlr": "org.freedesktop.impl.portal.desktop.wlr",
    "/usr/libexec/xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
# No service folders, so that only what the test starts is running.
BUS = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


class SwayUser(Stranger):
    def start_session(self, processes):
        def start(*command):
            return processes.enter_context(running(command, **self.options))

        environment, run = self.options["env"], self.home / "run"
        environment |= {
            "PATH": "/usr/bin:/bin",
            "XDG_RUNTIME_DIR": run,
            "XDG_CURRENT_DESKTOP": "sway",
            "XDG_SESSION_TYPE": "wayland",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={run / 'bus'}",
            "SWAYSOCK": run / "sway",
            "WLR_BACKENDS": "x11",
            "WLR_RENDERER": "pixman",
        }
        self.run("mkdir", "-m", "700", run)
        (self.home / "bus.conf").write_text(BUS.format(run / "bus"))
        (self.home / "sway.conf").write_text(SWAY)
        start("dbus-daemon", "--nofork", f"--config-file={self.home / 'bus.conf'}")
        start("pipewire")
        start("sway", "--config", self.home / "sway.conf")
        wait_for(lambda: all((run / name).exists() for name in ("bus", "pipewire-0")), "services")
        wait_for(lambda: "X11-1" in self.run("swaymsg", "-t", "get_outputs"), "sway")
        del environment["DISPLAY"]
        environment["WAYLAND_DISPLAY"] = "wayland-1"
        for program, name in PORTALS.items():
            self.portal = start(program)
            wait_for(lambda name=name: f'"{name}"' in self.names_on_the_bus(), name)
        self.desktop.run("xdotool", "mousemove", 700, 898)  # Keys go where the pointer is.

    def run(self, *command):
        options = {"capture_output": True, "text": True, "timeout": 60, **self.options}
        return subprocess.run(command, **options).stdout.strip()

    def names_on_the_bus(self):
        bus = "org.freedesktop.DBus"
        return self.run("dbus-send", "--print-reply", f"--dest={bus}", "/", f"{bus}.ListNames")

    def launcher(self):
        return []

    def focused(self):
        nodes = [json.loads(self.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node for node in nodes if node["focused"]), {})

    def title(self):
        return self.focused().get("name")

    def clipboard(self):
        return self.run("wl-paste")


@pytest.fixture
def user(open_folder):
    with watched_desktop() as desktop, ExitStack() as processes:
        user = SwayUser(open_folder, desktop, IN_FOLDER)
        user.start_session(processes)
        yield user


def test_the_window_and_the_eyedropper(user):
    with user.window():
        assert (user.focused()["app_id"], user.focused()["shell"]) == ("pragcolor", "xdg_shell")

        before = user.start_picking()
        user.press("Escape")
        wait_for(lambda: user.desktop.still_picture() == before, "no message for a cancel", 4)

        third = user.suggest("#c2643c", "much dustier")[2]
        user.click(third)
        wait_for(lambda: user.clipboard() == third, f"{third} on the clipboard")
        user.pick_from_the_screen(third)
        user.wait_to_see(*user.swatches(third, "much dustier"))
