"""JASC palettes, from Paint Shop Pro: a header, a version, a count, then "red green blue" lines."""

from itertools import islice

from pragcolor_gui.palettes.formats.gpl import row_entry
from pragcolor_gui.palettes.reading import Contents, RefusedError, damaged, lines


def read(text: str) -> Contents:
    rows = lines(text)
    header = [line for _, line in islice(rows, 3)]
    if len(header) < 3 or header[0] != "JASC-PAL" or not header[2].isdecimal():
        raise RefusedError('does not start with "JASC-PAL" and a count. Check that it is one.')
    # Aseprite adds alpha as a fourth number.
    entries = [row_entry(text, start, line, 4 if _has_alpha(line) else 3) for start, line in rows]
    if len(entries) < int(header[2][:9]):
        raise damaged("it has fewer colors than it says")
    return Contents(entries)


def _has_alpha(line: str) -> bool:
    fields = line.split(maxsplit=4)
    return len(fields) == 4 and fields[3].isdecimal()
