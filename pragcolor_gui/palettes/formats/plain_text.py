"""Text that may be a palette of any plain format, a table or a list. Its first line tells."""

import re

from pragcolor_gui.palettes.formats import gpl, jasc, paint_net, spreadsheet
from pragcolor_gui.palettes.reading import Contents

# Paint.NET needs no header, and its opaque colors start with FF.
_OPAQUE_FIRST = re.compile(r"(?:\s*+(?:;[^\r\n]*+|ff[0-9a-f]{6}\b)){2,}+\s*+", re.IGNORECASE)
_OPAQUE_LAST = re.compile(r"(?:\s*+(?:;[^\r\n]*+|[0-9a-f]{6}ff\b))*+\s*+", re.IGNORECASE)
_EIGHT_DIGITS = re.compile(r"(?:\s*+(?:;[^\r\n]*+|[0-9a-f]{8}\b))*+\s*+", re.IGNORECASE)


def read(text: str) -> Contents:
    if re.match(r"\s*+GIMP Palette", text):
        return gpl.read(text)
    if re.match(r"\s*+JASC-PAL", text):
        return jasc.read(text)
    if paint_net.has_header(text):
        return paint_net.read(text)
    if not _EIGHT_DIGITS.fullmatch(text) or _OPAQUE_LAST.fullmatch(text):
        return spreadsheet.read(text)
    if _OPAQUE_FIRST.fullmatch(text):
        return paint_net.read(text)._replace(notes=["Alpha was read first, as Paint.NET has it."])
    doubt = 'Alpha was read last. If it comes first, add the line ";paint.net" at the top.'
    return spreadsheet.read(text)._replace(notes=[doubt])
