"""A private X display, for what only a real window, pointer and keyboard can show."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

_DISPLAY_NUMBERS = range(73, 100)


@contextmanager
def running(command, **options):
    """A process that is ended, with its children, when the block is left."""
    with subprocess.Popen(command, text=True, process_group=0, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def virtual_display(size, *options):
    """Start Xvfb, and give the environment in which programs use it and no other desktop."""
    for number in _DISPLAY_NUMBERS:
        xvfb = f"Xvfb :{number} -displayfd 1 -screen 0 {size}x24 -noreset -nolisten tcp".split()
        with running(
            [*xvfb, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            if server.stdout.readline():  # It answers when ready, and exits if the number is taken.
                yield {**without_desktop(), "DISPLAY": f":{number}"}
                return
    raise RuntimeError("Xvfb did not start on any display number")


class Desktop:
    """A display whose pixels can be read at once, since Xvfb keeps them in a file."""

    WIDTH, HEIGHT = 1440, 900

    def __init__(self, environment, folder):
        self.environment = environment
        xwd = np.memmap(Path(folder, "Xvfb_screen0"), np.uint8, "r")
        self._pixels = xwd[-4 * self.WIDTH * self.HEIGHT :].view("<u4").reshape(self.HEIGHT, -1)

    def find(self, hex_color):
        """A point in the topmost patch of this color, or None while the screen shows none."""
        step, wanted = 8, int(hex_color[1:], 16)
        for row, column in np.argwhere(self._pixels[::step, ::step] & 0xFFFFFF == wanted) * step:
            patch = self._pixels[row : row + 2 * step, column : column + 2 * step]
            if (patch & 0xFFFFFF == wanted).all():  # so no text, and no gradient
                return column + step, row + step
        return None

    def shows(self, hex_color):
        return self.find(hex_color) is not None

    def still_picture(self):
        """The screen, once nothing on it has changed for a while."""
        pictures = [None]

        def is_still():
            pictures.append(self._pixels.tobytes())
            return pictures.pop(0) == pictures[0]

        wait_for(is_still, "a still screen", pause=1.5)
        return pictures[0]

    def save_picture(self, path):
        size = (self.WIDTH, self.HEIGHT)
        Image.frombytes("RGB", size, self._pixels.tobytes(), "raw", "BGRX").save(path)

    def run(self, *command):
        return output_of(self.environment, *command)


@contextmanager
def watched_desktop():
    size = f"{Desktop.WIDTH}x{Desktop.HEIGHT}"
    with TemporaryDirectory() as folder, virtual_display(size, "-fbdir", folder) as environment:
        yield Desktop(environment, folder)


def without_desktop():
    desktop = ("QT_", "XDG_", "WAYLAND_", "DISPLAY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(desktop)}
    return {**kept, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


def output_of(environment, *command):
    words = [str(word) for word in command]
    done = subprocess.run(words, env=environment, capture_output=True, text=True, timeout=60)
    return done.stdout.strip()


def wait_for(condition, what, seconds=60, pause=0.05):
    """Poll another process, which sends no signal to wait on. Gives the condition's value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
    return value
