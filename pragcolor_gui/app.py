"""Starts the window.

`run` holds the launch's tuning. Its imports come late, so that the garbage collector is paused for
them, and so that the model loads while Qt is imported.
"""

import builtins
import gc
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

if TYPE_CHECKING:
    from pragcolor_gui.ui.window import Window

_LAUNCH_MS = 500


def run(files: list[Path], model: str | None, lam: float | None, strength: float | None) -> int:
    """Show the window until it is closed. An option that is None stays as it was left."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler cannot run inside Qt's loop.
    gc.disable()  # A launch makes many objects and next to no garbage.
    from pragcolor_gui.state.startup import restore

    loader = ThreadPoolExecutor(1)
    startup = loader.submit(restore, config_folder(), model, lam, strength)
    loader.shutdown(wait=False)

    from PySide6.QtCore import QTimer

    # PySide reads the source of each later import, to look for a `__feature__` that we never use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from pragcolor_gui.ui.application import Application

    application = Application(files)
    QTimer.singleShot(_LAUNCH_MS, _resume_collecting)
    return application.run(startup.result, data_folder())


def open_window(
    model: str | None = None, lam: float | None = None, strength: float | None = None
) -> "Window":
    """The window as `run` would show it, in a Qt application that exists already."""
    from pragcolor_gui.state.startup import restore
    from pragcolor_gui.ui.application import build_window

    return build_window(restore(config_folder(), model, lam, strength), data_folder())


def config_folder() -> Path:
    return platformdirs.user_config_path("PragColor", appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path("PragColor", appauthor=False)


def _resume_collecting() -> None:
    gc.freeze()  # What the launch made lives until the end; scanning it would stall a drag.
    gc.enable()
