"""Importing and exporting palettes, in the format that a file's extension names."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.atomic import write_file
from pragcolor_gui.palettes.documents import open_document, parse_document
from pragcolor_gui.palettes.formats import css_writer
from pragcolor_gui.palettes.reading import MAX_BYTES, Progress, Reading
from pragcolor_gui.palettes.registry import CSS, FORMATS, Format, choose_format, format_module
from pragcolor_gui.palettes.replacing import check_replaceable, stamp_png
from pragcolor_gui.palettes.value import Palette, Swatch, counted

Writer = Callable[[Palette], bytes]

_PROCREATE_SLOTS = 30


def read_palette(path: Path, progress: Progress | None = None) -> Reading:
    return open_document(path, progress).reading


def read_pasted(text: str, progress: Progress | None = None) -> Reading:
    """A list of colors, or the text of a stylesheet, a tokens file, an SVG or a palette file."""
    start = text.lstrip()
    if start.startswith("<"):
        extension = ".svg" if "<svg" in text else ".xml"
    elif re.match(r'\[?\s*\{\s*"', start):
        extension = ".json"
    elif re.search(r"(?m)^[ \t]*+[$@][-\w]++:[^;\n]*+;", text):
        extension = ".scss"  # whose reader takes Less too
    elif "--" in text and ("{" in text or re.match(r"--[-\w]++:[^;\n]*+;", start)):
        extension = ".css"
    else:
        extension = ".txt"
    name = f"Pasted colors{extension}"
    return parse_document(text.encode(errors="replace"), name, progress).reading


def export_format(path: Path) -> Format:
    return choose_format(path, FORMATS, "writes")


def write_palette(
    palette: Palette,
    path: Path,
    draw_png: Writer | None = None,
    *,
    notation: str = "hex",
    tailwind: bool = False,
) -> list[str]:
    """Write the file whole or not at all. Returns a line for each thing that it cannot hold.

    `notation` and `tailwind` are for CSS. A file that holds more than a palette is not replaced.
    """
    chosen = export_format(path)
    if not palette.swatches:
        raise PragColorError("The palette is empty. Add a color before exporting it.")
    if chosen is CSS:
        data = css_writer.write(palette, notation, tailwind)
    else:
        palette = palette._replace(swatches=tuple(map(_with_mode_as_group, palette.swatches)))
        if chosen.writer:
            data = format_module(chosen.writer).write(palette)
        elif draw_png:
            data = stamp_png(draw_png(palette))
        else:
            raise PragColorError(f"Only the window and the commands can draw {quoted(path.name)}.")
    check_replaceable(path, data, tailwind=tailwind)
    write_file(path, data)
    return list(_caveats(palette, chosen, len(data)))


def _with_mode_as_group(swatch: Swatch) -> Swatch:
    if swatch.mode.casefold() in swatch.group.casefold():
        return swatch
    return swatch._replace(group=f"{swatch.mode}/{swatch.group}".rstrip("/"))


def _caveats(palette: Palette, chosen: Format, size: int) -> Iterator[str]:
    extension, swatches = chosen.extensions[0], palette.swatches
    having = {
        "names": sum(bool(swatch.name) for swatch in swatches),
        "groups": sum(bool(swatch.group) for swatch in swatches),
        "alpha": sum(swatch.color.alpha < 1 for swatch in swatches),
        "wide colors": sum(swatch.color.is_wide for swatch in swatches),
    }
    for feature in chosen.lacks:
        if count := having[feature]:
            instead = "the sRGB fallback is written" if feature == "wide colors" else "left out"
            yield f"{extension} files cannot hold {feature}: {instead} for {counted(count)}."
    if extension == ".swatches" and len(swatches) > _PROCREATE_SLOTS:
        yield f"The file has every color, but a palette in Procreate has {_PROCREATE_SLOTS} slots."
    if chosen.reader and size > MAX_BYTES:
        yield f"The file is over {MAX_BYTES // 10**6} MB, so PragColor cannot open it again."
