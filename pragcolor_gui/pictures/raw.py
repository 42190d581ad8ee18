"""What Pillow does not tell of a picture, read from the bytes of its file."""

import io
import mmap
from pathlib import Path
from typing import BinaryIO


def is_lossy_webp(file: BinaryIO) -> bool:
    file.seek(12)  # A WebP file is a row of chunks, and the pixels' is named by its kind.
    while (header := file.read(8)) and not header.startswith((b"VP8 ", b"VP8L")):
        size = int.from_bytes(header[4:], "little")
        file.seek(size + size % 2, io.SEEK_CUR)
    return header.startswith(b"VP8 ")


def png_color_codes(file: BinaryIO) -> bytes:
    """The four bytes of its cICP chunk, if it has one."""
    file.seek(8)
    while (header := file.read(8)) and not header.endswith((b"cICP", b"IDAT")):
        file.seek(int.from_bytes(header[:4]) + 4, io.SEEK_CUR)  # past the checksum too
    return file.read(4) if header == b"\0\0\0\4cICP" else b""


def is_damaged_jpeg(file: BinaryIO) -> bool:
    """Pillow hides the decoder's warnings. JPEG has no checksum, so slight damage can pass."""
    import simplejpeg

    # Opened again, since on Windows mmap rewinds the file behind its reader's back.
    with (
        Path(file.name).open("rb") as again,
        mmap.mmap(again.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        try:
            stored_as = simplejpeg.decode_jpeg_header(data)[2]
        except ValueError:  # An odd header says nothing of the pixels.
            return False
        try:
            wanted = "CMYK" if stored_as in ("CMYK", "YCCK") else "GRAY"
            simplejpeg.decode_jpeg(data, wanted, min_height=1, min_width=1)  # an eighth the size
        except ValueError:
            return True
    return False
