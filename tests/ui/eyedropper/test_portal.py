"""The Wayland path, against a mock of the desktop portal on a bus of the test's own."""

import math
import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.eyedropper import Eyedropper
from tests.desktop import running

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs Linux's dbus-daemon"
)
if sys.platform == "linux":
    import jeepney
    from jeepney.io.blocking import open_dbus_connection

# No service folders, so that the bus cannot start the machine's real portal.
CONFIGURATION = """<busconfig><type>session</type><listen>unix:dir={}</listen>
<policy context="default"><allow own="*"/><allow user="*"/>
<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
QUICKEST_CANCEL = "pragcolor_gui.ui.eyedropper.portal._QUICKEST_CANCEL_SECONDS"
GREEN = {"color": ("(ddd)", (58 / 255, 125 / 255, 68 / 255))}


class Portal:
    """Answers as the portal's documentation says, a step at a time."""

    def __init__(self, connection):
        self.connection = connection
        connection.bus_proxy.RequestName("org.freedesktop.portal.Desktop")

    def take_call(self):
        fields = jeepney.HeaderFields
        call = self.connection.receive(timeout=10)
        while call.header.message_type is not jeepney.MessageType.method_call:
            call = self.connection.receive(timeout=10)
        header = call.header.fields
        assert header[fields.path] == "/org/freedesktop/portal/desktop"
        assert header[fields.interface] == "org.freedesktop.portal.Screenshot"
        assert (header[fields.member], header[fields.signature]) == ("PickColor", "sa{sv}")
        self.call, self.client = call, header[fields.sender]
        sender, token = self.client[1:].replace(".", "_"), call.body[1]["handle_token"][1]
        self.request = f"/org/freedesktop/portal/desktop/request/{sender}/{token}"

    def reply(self):
        self.connection.send(jeepney.new_method_return(self.call, "o", (self.request,)))

    def respond(self, code, results, path=None):
        source = jeepney.DBusAddress(path or self.request, None, "org.freedesktop.portal.Request")
        signal = jeepney.new_signal(source, "Response", "ua{sv}", (code, results))
        signal.header.fields[jeepney.HeaderFields.destination] = self.client
        self.connection.send(signal)


@pytest.fixture
def bus(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("bus")
    (folder / "conf").write_text(CONFIGURATION.format(folder))
    command = ["dbus-daemon", f"--config-file={folder / 'conf'}", "--nofork", "--print-address"]
    with running(command, stdout=subprocess.PIPE) as daemon:
        daemon.address = daemon.stdout.readline().strip()
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.address)
        yield daemon


@pytest.fixture
def portal(bus):
    with open_dbus_connection(bus.address) as connection:
        yield Portal(connection)


@pytest.fixture
def eyedropper(qtbot, bus, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "not-connected-to")
    window = QWidget()
    qtbot.addWidget(window)
    eyedropper = Eyedropper(window)
    eyedropper.outcomes = []
    eyedropper.picked.connect(eyedropper.outcomes.append)
    eyedropper.failed.connect(eyedropper.outcomes.append)
    yield eyedropper


def outcome(qtbot, eyedropper):
    qtbot.waitUntil(lambda: bool(eyedropper.outcomes))
    [only] = eyedropper.outcomes
    return only


@pytest.mark.parametrize("order", ["reply first", "response first", "a path of its own"])
def test_the_portals_color_is_picked(qtbot, eyedropper, portal, order):
    eyedropper.pick()
    portal.take_call()
    if order == "a path of its own":
        portal.request = "/org/freedesktop/portal/desktop/request/1"
    if order != "response first":
        portal.reply()
    portal.respond(0, {"color": ("(ddd)", (1.0, 0.0, 0.0))}, path="/some/other/request")
    portal.respond(0, GREEN)
    assert outcome(qtbot, eyedropper) == Color.from_bytes(58, 125, 68)


@pytest.mark.parametrize("code", [1, 2], ids=["as documented", "as on sway"])
def test_canceling_says_nothing_and_leaves_the_bus(qtbot, eyedropper, portal, monkeypatch, code):
    monkeypatch.setattr(QUICKEST_CANCEL, 0)
    eyedropper.pick()
    portal.take_call()
    portal.reply()
    portal.respond(code, {"color": ("(ddd)", (0.0, 0.0, 0.0))})
    qtbot.waitUntil(lambda: portal.connection.bus_proxy.NameHasOwner(portal.client) == (False,))
    assert eyedropper.outcomes == []


@pytest.mark.parametrize(
    ("code", "results"),
    [
        (3, {"color": ("(ddd)", (0.0, 0.0, 0.0))}),
        (0, {}),
        (0, {"color": ("s", "black")}),
        (0, {"color": ("(ddd)", (float("nan"), 0.0, 0.0))}),
    ],
)
def test_a_failure_is_never_black(qtbot, eyedropper, portal, code, results):
    eyedropper.pick()
    portal.take_call()
    portal.reply()
    portal.respond(code, results)
    assert "ended without a color" in outcome(qtbot, eyedropper)


@pytest.mark.parametrize("what", ["portal", "bus"])
def test_a_desktop_that_dies_in_mid_pick_is_reported(qtbot, eyedropper, portal, bus, what):
    eyedropper.pick()
    portal.take_call()
    portal.reply()
    portal.connection.close() if what == "portal" else bus.kill()
    assert "ended without a color" in outcome(qtbot, eyedropper)


def test_a_second_pick_replaces_one_that_was_never_answered(qtbot, eyedropper, portal):
    for _ in range(2):
        eyedropper.pick()
        portal.take_call()
        portal.reply()
    portal.respond(0, GREEN)
    assert outcome(qtbot, eyedropper) == Color.from_bytes(58, 125, 68)


def test_an_end_too_quick_for_a_cancel_is_reported(qtbot, eyedropper, portal, monkeypatch):
    monkeypatch.setattr(QUICKEST_CANCEL, math.inf)
    eyedropper.pick()
    portal.take_call()
    portal.reply()
    portal.respond(2, {})
    assert "slurp" in outcome(qtbot, eyedropper)


def test_without_a_portal_the_message_names_it(qtbot, eyedropper):
    eyedropper.pick()
    assert "Install xdg-desktop-portal" in outcome(qtbot, eyedropper)


def test_without_a_bus_the_message_names_it(qtbot, eyedropper, monkeypatch):
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    eyedropper.pick()
    assert "no D-Bus session" in outcome(qtbot, eyedropper)


@pytest.mark.parametrize(
    ("error", "cause"), [("UnknownMethod", "gtk backend"), ("AccessDenied", "AccessDenied")]
)
def test_a_running_portal_is_not_said_to_be_missing(qtbot, eyedropper, portal, error, cause):
    eyedropper.pick()
    portal.take_call()
    portal.connection.send(jeepney.new_error(portal.call, f"org.freedesktop.DBus.Error.{error}"))
    message = outcome(qtbot, eyedropper)
    assert cause in message and "Install" not in message
