"""The executables of `pyinstaller build.spec`, in dist/ or in the folder PRAGCOLOR_DIST."""

import os
import re
import sys
from pathlib import Path

import pytest

from pragcolor_gui.cli import COMMANDS
from tests.release import jobs
from tests.release.commands import QUESTIONS
from tests.release.tracing import STRACE, socket_families, touched_paths, written_paths
from tests.release.users import DIST, IN_FOLDER, ROOT, SINGLE_FILE, Stranger

MIB = 2**20

both_builds = pytest.mark.parametrize("build", [IN_FOLDER, SINGLE_FILE], ids=["folder", "file"])
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 and strace")


def test_sizes_and_contents():
    files = [path for path in (DIST / "pragcolor").rglob("*") if not path.is_symlink()]
    assert sum(path.stat().st_size for path in files) <= 270 * MIB
    assert (DIST / SINGLE_FILE).stat().st_size <= 115 * MIB
    assert [path for path in files if re.search("torch|gtk|Qt6?Network|opengl32", path.name)] == []

    notices = DIST / "pragcolor/_internal/resources/THIRD_PARTY_LICENSES.txt"
    text = notices.read_text(encoding="utf-8")
    for part in ("GNU LESSER GENERAL PUBLIC", "Python Software Foundation", "numpy", "onnxruntime"):
        assert part in text


@linux_only
def test_the_desktop_entry_names_the_program_and_its_icon():
    entry = (DIST / "pragcolor/pragcolor.desktop").read_text()
    program, icon = (re.search(rf"^{key}=(\S+)", entry, re.M)[1] for key in ("Exec", "Icon"))
    assert os.access(DIST / "pragcolor" / program, os.X_OK)
    assert (DIST / "pragcolor" / f"{icon}.png").is_file()


def test_every_command_is_asked():
    assert {words[0] for _, *words in QUESTIONS} >= set(COMMANDS)


def test_the_folder_answers_offline(answers_as_the_source_does, tmp_path):
    if sys.platform == "linux":
        trace = tmp_path / "trace"
        answers_as_the_source_does(*STRACE, "--output-append-mode", "-o", trace, DIST / IN_FOLDER)
        assert socket_families(trace.read_text()) <= {"AF_UNIX"}
    else:
        answers_as_the_source_does(DIST / IN_FOLDER)


def test_the_single_file_answers(answers_as_the_source_does):
    """It holds the same files, and unpacks them for each question."""
    answers_as_the_source_does(DIST / SINGLE_FILE, count=3)


@linux_only
@both_builds
def test_a_stranger_can_work_offline_and_come_back(open_folder, desktop, build):
    stranger = Stranger(open_folder, desktop, build)
    jobs.do_all(stranger)

    trace = stranger.trace()
    assert socket_families(trace) == {"AF_UNIX"}  # the X server's
    elsewhere = (ROOT, sys.prefix, sys.base_prefix + "/lib/python")
    assert [
        path for path in touched_paths(trace) if path.startswith(tuple(map(str, elsewhere)))
    ] == []

    own = [stranger.home / ".config/PragColor", stranger.home / ".local/share/PragColor"]
    made_on_the_way = {parent for folder in own for parent in folder.parents}
    # The single file unpacks itself, and Qt names a finished temporary file through /proc.
    allowed = [*own, stranger.files, stranger.temporary, Path("/proc/self/fd")]
    written = set(map(Path, written_paths(trace))) - made_on_the_way
    assert {path for path in written if not any(map(path.is_relative_to, allowed))} == set()
    assert all(any(path.is_relative_to(folder) for path in written) for folder in own)
    left = {path.suffix for path in stranger.files.iterdir()}
    assert left == {".ase", ".css", ".jpg", ".png", ".svg", ".txt"}  # and no temporary file
    assert list(stranger.temporary.iterdir()) == []
