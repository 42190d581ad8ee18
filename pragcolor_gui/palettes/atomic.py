"""Writing a file so that it holds either its old contents or its new ones, whatever happens."""

import errno
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pragcolor_gui.errors import PragColorError, quoted

TEMPORARY_FILES = ".pragcolor-*.tmp"


def write_file(path: Path, data: bytes, check: Callable[[], None] | None = None) -> None:
    """`check` may refuse, just before the file is replaced."""
    with writing(path) as file:
        file.write(data)
        if check:
            check()


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """`replacing`, for a file that the user chose, and so with a message if it fails."""
    try:
        with replacing(path) as file:
            yield file
    except OSError as error:
        cause = error.strerror or error
        raise PragColorError(
            f"Cannot write {quoted(str(path), 200)}: {cause}. Choose another place."
        ) from error


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write to, which takes the place of `path` only if the block ends without error."""
    path = Path(os.path.realpath(path))  # Write through a link, and leave the link in place.
    # Replacing needs only the folder's permission, so honor the file's own here.
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "It is read-only, or not a file")
    temporary = path.with_name(TEMPORARY_FILES.replace("*", os.urandom(8).hex()))
    try:
        with temporary.open("x+b") as file:
            if path.exists():
                shutil.copymode(path, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        if temporary.exists():
            temporary.unlink()
