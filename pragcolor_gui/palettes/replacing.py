"""Which existing files may be written over: only those of which nothing but colors is lost."""

import re
import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.documents import ColorFile, parse_document, read_file
from pragcolor_gui.palettes.formats import css_writer, svg_sheet
from pragcolor_gui.palettes.formats.css_syntax import LABELS
from pragcolor_gui.palettes.registry import CSS, PNG_SHEET, SVG, format_module, format_of

_STATEMENT, _WORD = r"[^\r\n;{}]+", r"[^\W_]+"
_PNG_HEADER_LENGTH = 33  # the signature, and the chunk that must come first


def check_replaceable(
    path: Path, new: bytes, like: ColorFile | None = None, tailwind: bool = False
) -> None:
    """Refuse unless the file is an export of a palette, or an earlier copy of `like`."""
    if not path.is_file() or not (data := read_file(path)).strip() or data == new:
        return
    file_format = format_of(path)
    if (file_format is PNG_SHEET and _is_stamped(data)) or (
        file_format is SVG and svg_sheet.is_sheet(data)
    ):
        return
    with suppress(PragColorError):
        existing = parse_document(data, path.name)
        if like and (
            _is_covered(existing, like, _STATEMENT)
            or _is_covered(existing, parse_document(new, path.name), _STATEMENT)
        ):
            return
        # Words alone are compared, since each program lays out a format in its own way.
        if not existing.skipped and any(
            _is_covered(existing, parse_document(export, path.name), _WORD)
            for export in _exports(existing, tailwind)
        ):
            return
    raise PragColorError(
        f"{quoted(path.name, 200)} holds more than PragColor would write, and replacing it would "
        "lose the rest. Write to another file, or delete this one first."
    )


def stamp_png(png: bytes) -> bytes:
    """Mark a sheet as ours, with a checksum that no longer holds once it has been edited."""
    head, rest = png[:_PNG_HEADER_LENGTH], png[_PNG_HEADER_LENGTH:]
    chunk = b"tEXtSoftware\0PragColor sheet %08x" % zlib.crc32(rest)
    checksum = struct.pack(">I", zlib.crc32(chunk))
    return head + struct.pack(">I", len(chunk) - 4) + chunk + checksum + rest


def _is_stamped(png: bytes) -> bool:
    stamp_end = _PNG_HEADER_LENGTH + len(stamp_png(b""))
    return png == stamp_png(png[:_PNG_HEADER_LENGTH] + png[stamp_end:])


def _exports(document: ColorFile, tailwind: bool) -> Iterator[bytes]:
    """Each way in which we might have written the file's palette."""
    palette = document.reading.palette
    if document.format is CSS:
        for notation in css_writer.NOTATIONS:
            yield css_writer.write(palette, notation, tailwind)
        yield css_writer.write(palette)
    elif document.format.writer and document.format is not SVG:
        yield format_module(document.format.writer).write(palette)


def _is_covered(existing: ColorFile, new: ColorFile, part: str) -> bool:
    """Whether each `part` of the existing file, but for its colors, is in the new one too."""
    if existing.is_binary:
        return existing.without_colors() == new.without_colors()

    def parts(document: ColorFile) -> Counter[str]:
        text = LABELS.sub("", document.without_colors())
        # Without "#" and spaces, since hex takes the place of a name and rows are padded.
        return Counter(filter(None, (re.sub(r"[#\s]", "", p) for p in re.findall(part, text))))

    return parts(existing) <= parts(new)
