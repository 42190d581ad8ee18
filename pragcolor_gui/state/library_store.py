"""The folder that palettes are saved in: a file for each, and an index of their order.

Other copies of the app may use the folder too. So a file is only replaced or deleted, under a
lock, if it still holds what this copy last saw there. A deleted palette's file moves to a folder
inside, from where it can be restored.
"""

import errno
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QLockFile

from pragcolor_gui.errors import quoted
from pragcolor_gui.palettes import storage
from pragcolor_gui.palettes.atomic import TEMPORARY_FILES, write_atomically
from pragcolor_gui.palettes.storage import Index, UnusableError
from pragcolor_gui.palettes.value import Palette, UniqueNames

_INDEX = "index"
_DELETED = "deleted"
_LOCK_WAIT_MS = 5000
_STALE_LOCK_MS = 2000  # Qt frees a lock this old only if no living process holds it.

T = TypeVar("T")


class Shelf(NamedTuple):
    """Every palette by its key, in order, and the key of the one on show."""

    palettes: Mapping[str, Palette]
    current: str

    @classmethod
    def showing(cls, palettes: Mapping[str, Palette], wanted: str) -> "Shelf":
        """With the first palette on show, if the wanted one is not there."""
        return cls(palettes, wanted if wanted in palettes else next(iter(palettes), ""))


class _Saved(NamedTuple):
    stem: str  # of its file: at first the palette's key, and a new one after a conflict
    data: bytes
    palette: Palette


def new_key() -> str:
    return os.urandom(8).hex()


class Store:
    """Use it from one thread at a time. `tell` is given messages for the user."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder = folder
        self._tell = tell
        self._saved: dict[str, _Saved] = {}
        self._index = Index()
        self._reported: set[str] = set()

    def load(self) -> Shelf:
        """What the folder holds now. A palette that was loaded or saved before keeps its key."""
        known = {saved.stem: key for key, saved in self._saved.items()}
        try:
            stems = [path.stem for path in self._folder.iterdir() if path.suffix == ".json"]
        except FileNotFoundError:
            stems = list(known)
        except OSError as error:
            self._report(f"Your palettes in {self._folder} cannot be opened: {error.strerror}.")
            stems = list(known)
        index = Index()
        if _INDEX in stems and (found := self._load_file(_INDEX, storage.decode_index)):
            _, index = found
        listed = [stem for stem in (*index.order, *known) if stem in stems]
        loaded: dict[str, _Saved] = {}
        for stem in dict.fromkeys([*listed, *sorted(stems)]):
            # After a conflict, the key that is this stem stands for our version, in another file.
            key = known.get(stem) or (new_key() if stem in self._saved else stem)
            if stem != _INDEX and (saved := self._load_palette(stem, self._saved.get(key))):
                loaded[key] = saved
        self._saved = self._named_apart(loaded)
        palettes = {key: saved.palette for key, saved in self._saved.items()}
        shelf = Shelf.showing(palettes, index.current)
        self._index = self._index_of(shelf)
        return shelf

    def save(self, shelf: Shelf) -> None:
        """Write what has changed. After an OSError, calling again writes what is left."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._locked():
            for leftover in self._folder.glob(TEMPORARY_FILES):  # from a save that was killed
                leftover.unlink()
            for key in self._saved.keys() - shelf.palettes.keys():
                self._delete(key)
            for key, palette in shelf.palettes.items():
                if key not in self._saved or self._saved[key].palette != palette:
                    self._write(key, palette)
            self._write_index(shelf)

    def deleted(self, most: int) -> dict[str, Palette]:
        """The latest palettes to be deleted, by the keys to restore them under."""
        paths = (self._folder / _DELETED).glob("*.json")
        found: dict[str, Palette] = {}
        with suppress(OSError):
            for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)[:most]:
                with suppress(UnusableError):
                    found[path.stem] = storage.decode_palette(path.read_bytes())
        return found

    def _load_palette(self, stem: str, known: _Saved | None) -> _Saved | None:
        """The known one is not decoded again, and is kept if its file cannot be used."""

        def decode(data: bytes) -> Palette:
            return known.palette if known and known.data == data else storage.decode_palette(data)

        found = self._load_file(stem, decode)
        return _Saved(stem, *found) if found else known

    def _named_apart(self, loaded: dict[str, _Saved]) -> dict[str, _Saved]:
        """A conflict leaves two palettes of one name. The one that was here already keeps it."""
        names, named = UniqueNames(" "), dict(loaded)
        for key in sorted(loaded, key=lambda key: key not in self._saved):
            stem, data, palette = loaded[key]
            named[key] = _Saved(stem, data, palette._replace(name=names.take(palette.name)))
        return named

    def _report(self, problem: str) -> None:
        """Once, however often the folder is loaded."""
        if problem not in self._reported:
            self._reported.add(problem)
            self._tell(problem)

    def _load_file(self, stem: str, decode: Callable[[bytes], T]) -> tuple[bytes, T] | None:
        try:
            data = self._read(stem)
            return None if data is None else (data, decode(data))
        except UnusableError as error:
            cause = str(error)
        except OSError as error:
            cause = f"cannot be read ({error.strerror})"
        self._report(f"The palette file {self._path(stem)} {cause}. It has been left untouched.")
        return None

    def _write(self, key: str, palette: Palette) -> None:
        saved = self._saved.get(key)
        stem = saved.stem if saved else key
        conflict = self._read(stem) not in (None, saved and saved.data)
        stem = new_key() if conflict else stem
        data = storage.encode_palette(palette)
        write_atomically(self._path(stem), data)
        self._saved[key] = _Saved(stem, data, palette)
        if saved is None:  # It may have been restored, or brought back by undo.
            (self._folder / _DELETED / f"{key}.json").unlink(missing_ok=True)
        if conflict:
            self._tell(
                f"{quoted(palette.name)} was also changed in another window. "
                "Both versions are saved, and you will see both when you come back to this one."
            )

    def _delete(self, key: str) -> None:
        stem, data, palette = self._saved[key]
        if self._read(stem) in (None, data):
            if palette.swatches:
                (self._folder / _DELETED).mkdir(exist_ok=True)
                write_atomically(self._folder / _DELETED / f"{key}.json", data)
            self._path(stem).unlink(missing_ok=True)
        else:
            self._tell(f"{quoted(palette.name)} was changed in another window. That version stays.")
        del self._saved[key]

    def _index_of(self, shelf: Shelf) -> Index:
        stems = {key: self._saved[key].stem for key in shelf.palettes}
        return Index(tuple(stems.values()), stems.get(shelf.current, ""))

    def _write_index(self, shelf: Shelf) -> None:
        ours = self._index_of(shelf)
        if ours == self._index:
            return
        try:
            data = self._read(_INDEX)
            theirs = () if data is None else storage.decode_index(data).order
        except (UnusableError, OSError):
            return  # It stays untouched, as the user is told on opening.
        # Another window's order stands, unless the palettes were reordered in this one.
        remaining = tuple(stem for stem in self._index.order if stem in ours.order)
        reordered = ours.order[: len(remaining)] != remaining
        merged = dict.fromkeys(ours.order + theirs if reordered else theirs + ours.order)
        order = tuple(stem for stem in merged if self._path(stem).exists())
        write_atomically(self._path(_INDEX), storage.encode_index(ours._replace(order=order)))
        self._index = ours

    def _path(self, stem: str) -> Path:
        return self._folder / f"{stem}.json"

    def _read(self, stem: str) -> bytes | None:
        try:
            return self._path(stem).read_bytes()
        except FileNotFoundError:
            return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        lock = QLockFile(str(self._folder / ".lock"))
        lock.setStaleLockTime(_STALE_LOCK_MS)
        if not lock.tryLock(_LOCK_WAIT_MS):
            if lock.error() == QLockFile.LockError.LockFailedError:
                raise OSError(errno.EBUSY, "Another copy of PragColor is saving there")
            raise OSError(errno.EACCES, "The disk is full, or the folder is read-only")
        try:
            yield
        finally:
            lock.unlock()
