"""Check that a window can open on Linux. Qt aborts when it cannot, and blames the wrong library.

The check loads only libraries that Qt is about to load, so it costs a good launch next to nothing.
"""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from pragcolor_gui.errors import PragColorError, quoted

# On Debian and Ubuntu, these bring in every system library that Qt links to.
PACKAGES = (
    "libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-cursor0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
_REMEDY = "Start PragColor from a desktop, or use a command: see pragcolor --help."


def check_display() -> None:
    """Raise unless one of the platforms that Qt will try can work."""
    if sys.platform != "linux":
        return
    # In Qt's own order of preference. QT_QPA_PLATFORM reads as in "wayland;xcb:option".
    chosen = os.getenv("QT_QPA_PLATFORM") or ("wayland;xcb" if on_wayland() else "xcb")
    platforms = [entry.partition(":")[0].lower() for entry in chosen.split(";")]
    if all(map(_problem, platforms)):
        raise PragColorError(_problem(platforms[0]))


def on_wayland() -> bool:
    """Whether the desktop is Wayland, even if this program reaches it through XWayland."""
    return bool(os.getenv("WAYLAND_DISPLAY")) or os.getenv("XDG_SESSION_TYPE") == "wayland"


def missing_library(platform: str) -> str:
    """The loader's complaint about Qt's plugin for this platform, or nothing if it loads."""
    try:
        ctypes.CDLL(str(_plugin(platform)))
    except OSError as error:
        return str(error)
    return ""


def _plugin(platform: str) -> Path:
    name = platform.removesuffix("-egl")  # an older name for Wayland's
    folder = find_spec("PySide6").submodule_search_locations[0]  # type: ignore[index, union-attr]
    return Path(folder, "Qt/plugins/platforms", f"libq{name}.so")


def _problem(platform: str) -> str:
    if not _plugin(platform).exists():
        return f"QT_QPA_PLATFORM is {quoted(platform)}. Unset it, or choose xcb or wayland."
    if platform == "xcb" and not os.getenv("DISPLAY"):
        return f"There is no display to open the window on (DISPLAY is not set). {_REMEDY}"
    if complaint := missing_library(platform):
        return (
            f"The window lacks a system library ({complaint}). "
            f"On Debian or Ubuntu, run: sudo apt install {PACKAGES}"
        )
    if platform == "xcb" and not _x11_answers():
        return f"The display {quoted(os.environ['DISPLAY'])} cannot be reached. {_REMEDY}"
    name = os.getenv("WAYLAND_DISPLAY", "wayland-0")
    if platform.startswith("wayland") and not _wayland_answers(name):
        return f"The Wayland display {quoted(name)} cannot be reached. {_REMEDY}"
    return ""


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    screen = ctypes.c_int()  # Asking for the screen makes xcb check that it exists.
    # Left open: a server resets when its last client leaves, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, ctypes.byref(screen)))
    return not xcb.xcb_connection_has_error(connection)


def _wayland_answers(name: str) -> bool:
    import socket

    with socket.socket(socket.AF_UNIX) as probe:
        path = Path(os.getenv("XDG_RUNTIME_DIR", ""), name)
        return "WAYLAND_SOCKET" in os.environ or probe.connect_ex(str(path)) == 0


if __name__ == "__main__":  # For the set-up scripts: what to install, if anything.
    print(PACKAGES if any(map(missing_library, sys.argv[1:])) else "")
