"""Picking on Wayland: the desktop shows its own eyedropper, through its portal's PickColor.

jeepney speaks D-Bus here, since PySide cannot unpack the structure that holds the color.
"""

import time
from typing import Any

from jeepney import DBusAddress, HeaderFields, MatchRule, MessageType, new_method_call
from jeepney.io.blocking import DBusConnection, open_dbus_connection
from PySide6.QtCore import QSocketNotifier

from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.eyedropper.attempt import Attempt

_NAME, _PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
_SCREENSHOT = DBusAddress(_PATH, _NAME, "org.freedesktop.portal.Screenshot")
_TOKEN = "pragcolor"
_SUCCEEDED, _CANCELED, _ENDED = 0, 1, 2
# On sway, Escape and a picker that cannot start both give _ENDED. Only the time tells them apart.
_QUICKEST_CANCEL_SECONDS = 0.25

_RESPONSE = MatchRule(type="signal", interface="org.freedesktop.portal.Request", member="Response")
_PORTAL_CHANGED = MatchRule(type="signal", sender="org.freedesktop.DBus", member="NameOwnerChanged")
_PORTAL_CHANGED.add_arg_condition(0, _NAME)

_NO_BUS = "The desktop's eyedropper cannot be reached, since there is no D-Bus session."
_NO_PORTAL = "This desktop offers no eyedropper. Install xdg-desktop-portal and its backend."
_NO_BACKEND = (
    "The desktop's portal is running, but offers no eyedropper. "
    "On sway it needs both its wlr and its gtk backend running, and slurp and grim."
)
_REFUSED = "The desktop's portal would not start its eyedropper ({})."
_ERRORS = {
    "org.freedesktop.DBus.Error.ServiceUnknown": _NO_PORTAL,
    "org.freedesktop.DBus.Error.UnknownInterface": _NO_BACKEND,
    "org.freedesktop.DBus.Error.UnknownMethod": _NO_BACKEND,
}
_NO_COLOR = "The desktop's eyedropper ended without a color. Try again."


class PortalAttempt(Attempt):
    _bus: DBusConnection | None = None
    _notifier: QSocketNotifier | None = None

    def start(self) -> None:
        options = {"handle_token": ("s", _TOKEN)}
        try:
            self._bus = bus = open_dbus_connection("SESSION")
            for rule in (_RESPONSE, _PORTAL_CHANGED):
                bus.bus_proxy.AddMatch(rule)
            bus.send(new_method_call(_SCREENSHOT, "PickColor", "sa{sv}", ("", options)))
        except (OSError, KeyError, ValueError, RuntimeError):  # no session bus, or a bad address
            self.fail(_NO_BUS)
            return
        self._asked_at = time.monotonic()
        # The response may come before the call returns, so the portal makes its path predictable.
        sender = bus.unique_name.removeprefix(":").replace(".", "_")
        self._request = f"{_PATH}/request/{sender}/{_TOKEN}"
        self._notifier = QSocketNotifier(bus.sock.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._read)

    def stop(self) -> None:
        if self._notifier:
            self._notifier.setEnabled(False)
        if self._bus:
            self._bus.close()  # The portal ends the requests of a client that leaves.
        self._bus = self._notifier = None

    def _read(self) -> None:
        try:
            while self._bus:
                self._handle(self._bus.receive(timeout=0))
        except TimeoutError:
            pass  # nothing more for now
        except OSError:
            self.fail(_NO_COLOR)

    def _handle(self, message: Any) -> None:
        header = message.header
        if header.message_type is MessageType.error:
            name = header.fields[HeaderFields.error_name]
            self.fail(_ERRORS.get(name) or _REFUSED.format(name))
        elif header.message_type is MessageType.method_return:
            self._request = message.body[0]  # An old portal chooses its own path.
            self._asked_at = time.monotonic()  # The portal may have had to start first.
        elif _PORTAL_CHANGED.matches(message) and not message.body[2]:  # It has no owner now.
            self.fail(_NO_COLOR)
        elif _RESPONSE.matches(message) and header.fields[HeaderFields.path] == self._request:
            self._finish(*message.body)

    def _finish(self, response: int, results: dict[str, tuple[str, Any]]) -> None:
        signature, srgb = results.get("color", ("", ()))
        was_shown = time.monotonic() - self._asked_at >= _QUICKEST_CANCEL_SECONDS
        if response == _CANCELED or (response == _ENDED and was_shown):
            self.stop()
        elif response == _ENDED:
            self.fail(_NO_BACKEND)
        elif response == _SUCCEEDED and signature == "(ddd)" and all(0 <= x <= 1 for x in srgb):
            self.succeed(Color.from_srgb(srgb))
        else:
            self.fail(_NO_COLOR)
