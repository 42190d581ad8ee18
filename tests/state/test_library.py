import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QUndoStack

from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.value import Palette, Recipe, Swatch
from pragcolor_gui.state.library import PaletteLibrary

RED, BLUE = Swatch(Color.from_bytes(255, 0, 0), "Red"), Swatch(Color.from_bytes(0, 0, 255), "Blue")
RICH = Swatch(
    Color.from_bytes(1, 2, 3, 4),
    "海",
    "a/b",
    True,
    True,
    Recipe(Color.from_bytes(5, 6, 7), "dusty", 1.5, 0.25),
)

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "palettes"


@pytest.fixture
def launch(qapp, folder):
    """Open the folder as another copy of the app would."""
    libraries = []

    def launch():
        stack = QUndoStack()
        library = PaletteLibrary(stack, folder)
        library.stack, library.messages = stack, []
        library.problem.connect(library.messages.append)
        libraries.append(library)
        qapp.processEvents()
        return library

    yield launch
    for library in libraries:
        library.flush()
        # Left to the garbage collector, it could die on another thread with its timer running.
        library.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def brand(launch, folder):
    """The file of a saved palette, "Brand", which holds RED."""
    library = launch()
    library.add(Palette("Brand", (RED,)))
    library.flush()
    return folder / f"{library.current}.json"


def contents(library):
    return list(library.palettes.values())


def another_process(folder, code):
    prelude = f"""
import os, pathlib, signal
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QUndoStack
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.value import Palette, Swatch
from pragcolor_gui.state.library import PaletteLibrary
app = QCoreApplication()
stack = QUndoStack()
library = PaletteLibrary(stack, pathlib.Path({str(folder)!r}))
"""
    return subprocess.Popen([sys.executable, "-c", prelude + code], cwd=Path(__file__).parents[2])


def test_every_edit_undoes_and_redoes(launch):
    library = launch()
    history = [contents(library)]
    for edit in (
        lambda: library.set_swatches("Add", [RED]),
        lambda: library.add(Palette("Second", (BLUE,))),
        lambda: library.rename("Sea"),
        lambda: library.move(-1),
        library.delete,
        library.delete,
    ):
        edit()
        assert contents(library) != history[-1]
        history.append(contents(library))
    for expected in reversed(history[:-1]):
        library.stack.undo()
        assert contents(library) == expected
    for expected in history[1:]:
        library.stack.redo()
        assert contents(library) == expected


def test_palettes_reopen_as_they_were_left(launch):
    library = launch()
    for name in "ABCD":
        library.add(Palette(name, (RICH, RED)))
    library.move(-2)
    library.flush()
    library.delete()
    library.flush()
    library.stack.undo()
    library.flush()
    reopened = launch()
    assert [palette.name for palette in contents(reopened)] == list("ADBC")
    assert reopened.palette == Palette("D", (RICH, RED))


def test_edits_save_without_being_asked(qtbot, launch):
    launch().set_swatches("Add", [RED])
    qtbot.waitUntil(lambda: launch().palette.swatches == (RED,))


def test_looking_writes_nothing(launch, folder):
    launch().flush()
    assert not folder.exists()


def test_names_stay_distinct(launch):
    library = launch()
    for _ in range(3):
        library.add(Palette("Sea"))
    assert [palette.name for palette in contents(library)] == ["Sea", "Sea 2", "Sea 3"]


@posix_only
def test_a_kill_in_mid_save(launch, brand, folder):
    killed = another_process(
        folder,
        "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)\n"
        "library.set_swatches('Clear', []); library.flush()",
    )
    assert killed.wait() == -signal.SIGKILL
    assert len(list(folder.glob(".*"))) == 2  # its lock, and its unfinished file
    library = launch()
    assert (contents(library), library.messages) == ([Palette("Brand", (RED,))], [])
    library.set_swatches("Add", [RED, BLUE])
    assert library.flush() == ""
    assert launch().palette.swatches == (RED, BLUE)
    assert not list(folder.glob(".*"))


@posix_only
@pytest.mark.parametrize("room", [0, 1000])
def test_a_full_disk(qtbot, launch, brand, room):
    import resource

    library, saved = launch(), brand.read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))  # Writes past this really fail.
    try:
        library.set_swatches("Add", [BLUE] * 500)
        failure = library.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "cannot be saved" in failure
    assert brand.read_bytes() == saved
    qtbot.waitUntil(lambda: len(library.messages) == 1)
    assert library.flush() == ""
    assert launch().palette.swatches == (BLUE,) * 500


def test_a_read_only_disk(qtbot, launch, brand, monkeypatch):
    real_open = Path.open

    def read_only_open(path, mode="r", *arguments, **options):
        if "r" not in mode:
            raise OSError(30, "Read-only file system")
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr("pragcolor_gui.state.library._RETRY_MS", 10)
    library = launch()
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", read_only_open)
        library.set_swatches("Add", [RED, BLUE])
        qtbot.waitUntil(lambda: any("Read-only" in each for each in library.messages))
        assert launch().palette.swatches == (RED,)
    qtbot.waitUntil(lambda: launch().palette.swatches == (RED, BLUE))  # It kept trying.
    assert len(library.messages) == 1


def test_two_copies_editing_one_palette_keep_both_versions(qtbot, launch, brand):
    first, second = launch(), launch()
    first.set_swatches("Add", [RED, BLUE])
    first.flush()
    for swatches in ([RICH], [RICH, RICH]):
        second.set_swatches("Add", swatches)
        second.flush()
    assert contents(launch()) == [Palette("Brand", (RED, BLUE)), Palette("Brand 2", (RICH, RICH))]
    qtbot.waitUntil(lambda: "another window" in "".join(second.messages))


@pytest.mark.parametrize("order", [1, -1])
def test_an_edit_outlives_a_deletion_in_another_copy(launch, brand, order):
    editor, deleter = launch(), launch()
    steps = [(editor, lambda: editor.set_swatches("Add", [BLUE])), (deleter, deleter.delete)]
    for library, edit in steps[::order]:
        edit()
        library.flush()
    assert contents(launch()) == [Palette("Brand", (BLUE,))]


def test_reloading_takes_in_another_copys_work_and_undo_spares_it(launch, brand):
    ours, theirs = launch(), launch()
    ours.add(Palette("Ours"))
    ours.flush()
    theirs.set_swatches("Add", [BLUE])
    theirs.add(Palette("Theirs"))
    theirs.flush()
    ours.reload()
    assert ours.palette.name == "Ours"
    assert contents(ours) == [Palette("Brand", (BLUE,)), Palette("Ours"), Palette("Theirs")]
    ours.stack.undo()
    ours.flush()
    assert contents(launch()) == [Palette("Brand", (BLUE,)), Palette("Theirs")]
    assert ours.messages == []


def test_undo_does_not_overwrite_a_later_edit_from_another_copy(launch, brand):
    ours, theirs = launch(), launch()
    for library, swatch in ((ours, BLUE), (theirs, RICH)):
        library.reload()
        library.set_swatches("Add", [*library.palette.swatches, swatch])
        library.flush()
    ours.reload()
    ours.stack.undo()
    ours.flush()
    assert contents(launch()) == [Palette("Brand", (RED, BLUE, RICH))]
    assert "another window" in ours.messages[0]


def test_reloading_after_a_conflict_shows_both_versions(launch, brand):
    first, second = launch(), launch()
    for library, swatch in ((first, BLUE), (second, RICH)):
        library.set_swatches("Add", [swatch])
        library.flush()
    second.reload()
    assert second.palette == Palette("Brand", (RICH,))
    second.stack.undo()
    second.flush()
    assert {each.swatches for each in contents(launch())} == {(RED,), (BLUE,)}


def test_reloading_keeps_a_palette_whose_file_was_damaged_and_says_so_once(qapp, launch, brand):
    library = launch()
    brand.write_text("{")
    library.reload()
    library.reload()
    qapp.processEvents()
    assert contents(library) == [Palette("Brand", (RED,))]
    assert len(library.messages) == 1


def test_reloading_keeps_edits_that_could_not_be_saved(launch, folder):
    folder.write_text("a file where the folder should be")
    library = launch()
    library.add(Palette("Unsaved"))
    library.reload()
    assert contents(library) == [Palette("Unsaved")]


def test_a_reordering_outlives_another_copys_save(launch, brand):
    setup = launch()
    setup.add(Palette("Second"))
    setup.flush()
    first, second = launch(), launch()
    first.move(-1)
    first.flush()
    second.add(Palette("Third"))
    second.flush()
    assert [palette.name for palette in contents(launch())] == ["Second", "Brand", "Third"]


def test_two_processes_saving_at_once_lose_nothing(launch, brand, folder):
    code = """
for n in range(30):
    library.set_swatches("Add", [*library.palette.swatches, Swatch(Color.from_bytes({}, n, 0))])
    assert library.flush() == ""
"""
    processes = [another_process(folder, code.format(number)) for number in (1, 2)]
    assert [process.wait() for process in processes] == [0, 0]
    saved = {swatch.color for palette in contents(launch()) for swatch in palette.swatches}
    assert saved == {RED.color} | {
        Color.from_bytes(number, n, 0) for number in (1, 2) for n in range(30)
    }


@pytest.mark.parametrize("name", ["other.json", "index.json"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "pragcolor-palette", "ver', "damaged"),
        ("", "damaged"),
        (json.dumps({"format": "pragcolor-palette", "version": 2}), "newer version"),
    ],
)
def test_a_damaged_or_newer_file_is_kept_untouched(launch, brand, folder, name, text, cause):
    (folder / name).write_text(text)
    library = launch()
    (message,) = library.messages
    assert cause in message
    assert name in message
    library.add(Palette("New", (BLUE,)))
    assert library.flush() == ""
    assert (folder / name).read_text() == text
    assert {palette.name for palette in contents(launch())} == {"Brand", "New"}
