"""The user's palettes. Every edit can be undone, and saves itself in the background."""

from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QUndoStack

from pragcolor_gui.palettes.value import MAX_COLORS, Palette, Swatch, UniqueNames, clean_name
from pragcolor_gui.state.edit import Edit
from pragcolor_gui.state.library_store import Shelf, Store, new_key

_RETRY_MS = 5000
_MOST_RESTORABLE = 30
_FINGERPRINTS = "sources"
_FIRST_PALETTE = Palette("My palette")  # stands in until there is a palette


class PaletteLibrary(QObject):
    changed = Signal()
    problem = Signal(str)  # a message for the user
    # From the saving thread, or from before anyone is listening.
    _told = Signal(str)
    _save_failed = Signal()

    def __init__(self, undo_stack: QUndoStack, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._undo_stack = undo_stack
        self._told.connect(self.problem, Qt.ConnectionType.QueuedConnection)
        self._store = Store(folder, self._told.emit)
        self._shelf = self._saved = self._store.load()
        self._failure = ""
        self._saver: ThreadPoolExecutor | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._save_soon)
        self._save_failed.connect(self._retry.start, Qt.ConnectionType.QueuedConnection)

    @property
    def palettes(self) -> Mapping[str, Palette]:
        return self._shelf.palettes

    @property
    def current(self) -> str:
        """The key of the palette on show. Empty while there are none."""
        return self._shelf.current

    @property
    def palette(self) -> Palette:
        return self.palettes.get(self.current, _FIRST_PALETTE)

    def show(self, key: str) -> None:
        """Looking at another palette is no step of undo."""
        self._set(self._shelf._replace(current=key))

    def add(self, palette: Palette, label: str = "New Palette", key: str = "") -> None:
        key = key or new_key()
        self._edit(label, {**self.palettes, key: self._named(palette, palette.name, key)}, key)

    def rename(self, name: str) -> None:
        if clean_name(name):
            self._replace("Rename Palette", self._named(self.palette, name, self.current))

    def move(self, offset: int) -> None:
        keys = list(self.palettes)
        if keys:
            place = keys.index(self.current)
            keys.insert(max(place + offset, 0), keys.pop(place))
            self._edit("Move Palette", {key: self.palettes[key] for key in keys}, self.current)

    def delete(self) -> None:
        if self.palettes:
            place = list(self.palettes).index(self.current)
            others = {key: each for key, each in self.palettes.items() if key != self.current}
            neighbor = list(others)[min(place, len(others) - 1)] if others else ""
            self._edit("Delete Palette", others, neighbor)

    def deleted(self) -> dict[str, Palette]:
        """Those that `add` can restore under their keys, the latest first."""
        self.flush()
        found = self._store.deleted(_MOST_RESTORABLE)
        return {key: palette for key, palette in found.items() if key not in self.palettes}

    def set_swatches(self, label: str, swatches: Iterable[Swatch]) -> None:
        self.set_palette(label, self.palette._replace(swatches=tuple(swatches)))

    def set_palette(self, label: str, palette: Palette) -> None:
        if len(palette.swatches) > MAX_COLORS:
            self.problem.emit(f"A palette holds at most {MAX_COLORS:,} colors. Start another.")
        else:
            self._replace(label, palette)

    def fingerprint(self, key: str) -> str:
        """Of a palette's source file, as that was when the palette last opened or saved it.

        It is kept apart from the palette, since undo cannot take back what is on the disk.
        """
        with suppress(OSError):
            return (self.folder / _FINGERPRINTS / key).read_bytes().decode(errors="replace")
        return ""

    def set_fingerprint(self, key: str, fingerprint: str) -> None:
        with suppress(OSError):  # Saving the palette fails too, and that is reported.
            (self.folder / _FINGERPRINTS).mkdir(parents=True, exist_ok=True)
            (self.folder / _FINGERPRINTS / key).write_bytes(fingerprint.encode())

    def reload(self) -> None:
        """Take in what another copy of the app has saved, unless our own edits are unsaved."""
        if not self._failure and not self.flush():
            shelf = Shelf.showing(self._store.load().palettes, self.current)
            if list(shelf.palettes.items()) != list(self.palettes.items()):
                self._shelf = self._saved = shelf
                self.changed.emit()

    def flush(self) -> str:
        """Finish saving, and end the saving thread. Returns why that failed, or else nothing."""
        if self._saver:
            self._saver.shutdown()
            self._saver = None
        self._retry.stop()
        self._save()
        return self._failure

    def _named(self, palette: Palette, name: str, key: str) -> Palette:
        names = UniqueNames(" ")
        for other_key, other in self.palettes.items():
            if other_key != key:
                names.take(other.name)
        return palette._replace(name=names.take(clean_name(name) or "Palette"))

    def _replace(self, label: str, palette: Palette) -> None:
        if palette != self.palette:
            key = self.current or new_key()
            self._edit(label, {**self.palettes, key: palette}, key)

    def _edit(self, label: str, palettes: dict[str, Palette], current: str) -> None:
        if list(palettes.items()) != list(self.palettes.items()):
            self._undo_stack.push(Edit(label, self._go, self._shelf, Shelf(palettes, current)))

    def _go(self, start: Shelf, end: Shelf) -> None:
        """Change only the palettes that an edit did. The rest may have been reloaded since."""
        old, new, now = start.palettes, end.palettes, self.palettes
        edited = {key for key in (*old, *new) if old.get(key) != new.get(key)}
        if any(now.get(key) != old.get(key) for key in edited):
            self.problem.emit("That palette has since changed in another window, so it stays.")
            return
        sources = {key: new if key in edited else now for key in (*new, *now)}
        palettes = {key: source[key] for key, source in sources.items() if key in source}
        self._set(Shelf.showing(palettes, end.current))

    def _set(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._save_soon()
        self.changed.emit()

    def _save_soon(self) -> None:
        self._saver = self._saver or ThreadPoolExecutor(1, "palette-saver")
        self._saver.submit(self._save)

    def _save(self) -> None:
        """Save the latest shelf, so that edits made during a slow save share the next one."""
        shelf = self._shelf
        if shelf is self._saved:
            return
        try:
            self._store.save(shelf)
        except OSError as error:
            failure = f"Your palettes cannot be saved in {self.folder}: {error.strerror}."
            if not self._failure:
                self._told.emit(f"{failure} PragColor keeps trying; Export saves one elsewhere.")
            self._failure = failure
            self._save_failed.emit()
        else:
            self._saved, self._failure = shelf, ""
