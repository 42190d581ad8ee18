"""A file that reports each read and write, so that a long call can be followed and canceled."""

import io
from collections.abc import Callable
from typing import BinaryIO


class Watched(io.RawIOBase):
    """`report` is told the position in the file. Having no `fileno` keeps Pillow from going round
    it; `direct` gives it one, for libtiff, which would otherwise hold the whole file in memory."""

    def __init__(self, file: BinaryIO, report: Callable[[int], None], direct: bool = False) -> None:
        self._file = file
        self._report = report
        self._direct = direct

    def read(self, size: int = -1) -> bytes:
        self._report(self.tell())
        return self._file.read(size)

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._report(self.tell())
        return self._file.write(data)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self._file.seek(offset, whence)

    def tell(self) -> int:
        return self._file.tell()

    def fileno(self) -> int:
        return self._file.fileno() if self._direct else super().fileno()
