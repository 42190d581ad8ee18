"""The PNG sheet, as the command line draws it: in a process with no window and no Qt settings."""

import subprocess
import sys

from tests.desktop import without_desktop


def test_labels_are_letters_and_not_boxes(tmp_path, pytestconfig):
    def sheet(name):
        (tmp_path / "in.css").write_text(f":root {{ --{name}: #3a7d44; }}")
        command = [sys.executable, pytestconfig.rootpath / "main.py", "palette", "in.css"]
        options = {"cwd": tmp_path, "env": without_desktop(), "capture_output": True}
        subprocess.run([*command, "-o", f"{name}.png"], check=True, **options)
        return (tmp_path / f"{name}.png").read_bytes()

    assert sheet("fern") != sheet("moss")  # Four boxes would look the same.
