"""People at a built executable's window, who have only a screen, a pointer and keys."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from coloraide import Color

from tests.desktop import running, wait_for
from tests.release.tracing import STRACE

ROOT = Path(__file__).parents[2]
DIST = Path(os.environ.get("PRAGCOLOR_DIST", ROOT / "dist")).absolute()
SUFFIX = ".exe" if sys.platform == "win32" else ""
SINGLE_FILE, IN_FOLDER = f"pragcolor-portable{SUFFIX}", f"pragcolor/pragcolor{SUFFIX}"
TITLE = "PragColor"


class User:
    """On an X11 desktop. `files` is the folder of the user's own work."""

    def __init__(self, desktop, command, files, **options):
        self.desktop, self.command, self.files, self.options = desktop, command, files, options

    @contextmanager
    def window(self, *files):
        """Launch, and quit from the keyboard when the block ends."""
        command = [*self.launcher(), *self.command, *map(self.spelled, files)]
        with running(command, **self.options) as process, self.picture_of_a_failure():
            self.wait_for_window(TITLE)
            yield
            self.press("ctrl+q")
            assert process.wait(timeout=60) == 0

    @contextmanager
    def picture_of_a_failure(self):
        try:
            yield
        except AssertionError as error:
            self.desktop.save_picture(picture := ROOT / "build" / "failure.png")
            error.add_note(f"The screen is in {picture}")
            raise

    def launcher(self):
        return []

    def spelled(self, path):
        return str(path)

    def ask(self, *words):
        """The same program's answer on the command line."""
        words = [self.spelled(word) if isinstance(word, Path) else word for word in words]
        command = [*self.command, *words, "--json"]
        done = subprocess.run(command, input=b"", capture_output=True, timeout=120, **self.options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def title(self):
        return self.desktop.run("xdotool", "getactivewindow", "getwindowname")

    def clipboard(self):
        return self.desktop.run("xclip", "-out", "-selection", "clipboard")

    def wait_for_window(self, title):
        wait_for(lambda: self.title() == title, f"the window {title}")

    def leave_dialog(self):
        self.wait_for_window(TITLE)

    def wait_to_see(self, *colors):
        wait_for(lambda: all(map(self.desktop.shows, colors)), f"patches of {colors}")

    def press(self, *keys):
        self.desktop.run("xdotool", "key", *keys)

    def enter(self, text):
        self.desktop.run("xdotool", "type", text)
        self.press("Return")

    def click(self, color):
        self.wait_to_see(color)
        self.desktop.run("xdotool", "mousemove", *self.desktop.find(color), "click", 1)

    def say(self, phrase):
        self.press("ctrl+k")
        self.enter(phrase)

    def suggest(self, color, phrase):
        """Type both into the window, and give the swatches that it should show."""
        self.press("ctrl+l")
        self.enter(color)
        self.say(phrase)
        return self.swatches(color, phrase)

    def swatches(self, color, phrase):
        """The command's candidates, less any that the window may hide as too like a better one."""
        found = [each["hex"] for each in self.ask("suggest", color, phrase)["candidates"]]
        return [
            each
            for place, each in enumerate(found)
            if all(Color(each).delta_e(better, method="2000") > 1.5 for better in found[:place])
        ]

    def start_picking(self):
        """Gives the screen as it was, before the eyedropper changed it."""
        before = self.desktop.still_picture()
        self.press("ctrl+i")
        wait_for(lambda: self.desktop.still_picture() != before, "the screen to change")
        return before

    def pick_from_the_screen(self, color):
        spot = self.desktop.find(color)
        self.start_picking()
        self.desktop.run("xdotool", "mousemove", *spot, "sleep", 0.5, "click", 1)

    def save_as(self, keys, dialog, name):
        self.press(keys)
        self.wait_for_window(dialog)
        self.press("End", "shift+Home")  # over the suggested name
        self.enter(self.spelled(self.files / name))
        wait_for((self.files / name).exists, name)
        self.leave_dialog()
        return self.files / name


class Stranger(User):
    """Has a new account and no Python, and runs a copy from a read-only folder, under strace."""

    def __init__(self, folder, desktop, build):
        writable = [folder / name for name in ("home", "tmp", "files", "traces")]
        self.home, self.temporary, files, self.traces = writable
        copy = folder / "Mes créations (lecture seule)"
        copy.mkdir()
        subprocess.run(["cp", "-a", DIST / Path(build).parts[0], copy], check=True)
        subprocess.run(["chmod", "-R", "a=rX", folder], check=True)
        folder.chmod(0o755)
        for place in writable:
            place.mkdir()
            place.chmod(0o777)
        # Nothing is read-only to root.
        account = {"user": 65534, "group": 65534, "extra_groups": []} if not os.getuid() else {}
        environment = {
            "DISPLAY": desktop.environment["DISPLAY"],
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "HOME": self.home,
            "TMPDIR": self.temporary,
            "PATH": folder / "nothing",
            "LANG": "C.UTF-8",
        }
        super().__init__(desktop, [copy / build], files, env=environment, cwd=copy, **account)

    def launcher(self):
        return [*STRACE, "-o", self.traces / str(len(list(self.traces.iterdir())))]

    def trace(self):
        return "".join(path.read_text() for path in self.traces.iterdir())
