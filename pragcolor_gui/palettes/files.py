"""Importing and exporting palette files, in the format that the extension names."""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.atomic import write_atomically
from pragcolor_gui.palettes.reading import (
    MAX_BYTES,
    Progress,
    Reading,
    RefusedError,
    check_size,
    collect,
)
from pragcolor_gui.palettes.registry import (
    FORMATS,
    READABLE,
    Format,
    format_of,
    name_without_extension,
)
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.tables import not_utf8

Writer = Callable[[Palette], bytes]

_PROCREATE_SLOTS = 30


def read_palette(path: Path, progress: Progress | None = None) -> Reading:
    source = quoted(path.name, 200)
    reader = _choose_format(path, READABLE, "reads").reader
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PragColorError(
            f"Cannot open {quoted(str(path), 200)}: {error.strerror}. Check the path."
        ) from error
    if not data:
        raise PragColorError(f"{source} is empty. Choose another file.")
    return _read(reader, data, source, name_without_extension(path), progress)


def read_pasted(text: str, progress: Progress | None = None) -> Reading:
    """A list of colors, or the text of a stylesheet, a tokens file or a GIMP palette."""
    start = text.lstrip()
    if start.startswith("GIMP Palette"):
        reader = "gpl"
    elif start.startswith("{") and ('"$value"' in text or '"value"' in text):
        reader = "tokens"
    elif "{" in text and "--" in text:
        reader = "css"
    else:
        reader = "spreadsheet"  # Cells under a header, or failing that a plain list.
    return _read(reader, text.encode(errors="replace"), "The text", "Pasted colors", progress)


def export_format(path: Path) -> Format:
    return _choose_format(path, FORMATS, "writes")


def check_replaceable(path: Path, reading: Reading) -> None:
    """Refuse to write over the file that was read, if that may lose what was not taken from it."""
    chosen = export_format(path)
    if reading.skipped or (
        chosen.mixed and _module(chosen.writer).write(reading.palette) != path.read_bytes()
    ):
        raise PragColorError(
            f"{quoted(path.name, 200)} may hold more than the colors that were read, "
            "and writing over it would lose the rest. Write to another file."
        )


def write_palette(palette: Palette, path: Path, draw_png: Writer) -> list[str]:
    """Replace the file whole or not at all. Returns a line for each thing that it cannot hold."""
    chosen = export_format(path)
    if not palette.swatches:
        raise PragColorError("The palette is empty. Add a color before exporting it.")
    data = (_module(chosen.writer).write if chosen.writer else draw_png)(palette)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise PragColorError(
            f"Cannot write {quoted(str(path), 200)}: {error.strerror}. Choose another place."
        ) from error
    return list(_caveats(palette, chosen, len(data)))


def _read(
    reader: str | None, data: bytes, source: str, name: str, progress: Progress | None
) -> Reading:
    try:
        check_size(len(data))
        reading = collect(_module(reader).read(data), name, progress)
    except UnicodeDecodeError as error:
        raise not_utf8(source) from error
    except RefusedError as error:
        raise PragColorError(f"{source} {error}") from error
    if not reading.palette.swatches:
        cause = reading.skipped[0] if reading.skipped else "Check that it is a palette."
        raise PragColorError(f"{source} holds no color that can be read. {cause}")
    return reading


def _caveats(palette: Palette, chosen: Format, size: int) -> Iterator[str]:
    extension, swatches = chosen.extensions[0], palette.swatches
    having = {
        "names": sum(bool(swatch.name) for swatch in swatches),
        "groups": sum(bool(swatch.group) for swatch in swatches),
        "alpha": sum(swatch.color.alpha < 1 for swatch in swatches),
    }
    for feature in chosen.lacks:
        if count := having[feature]:
            yield f"{extension} files cannot hold {feature}: left out for {counted(count)}."
    if extension == ".gpl" and having["alpha"]:
        yield "Alpha needs the RGBA variant of .gpl, which is Aseprite's and not GIMP's own."
    if extension == ".swatches" and len(swatches) > _PROCREATE_SLOTS:
        yield f"The file has every color, but a palette in Procreate has {_PROCREATE_SLOTS} slots."
    if chosen.reader and size > MAX_BYTES:
        yield f"The file is over {MAX_BYTES // 10**6} MB, so PragColor cannot open it again."


def _choose_format(path: Path, choices: Iterable[Format], verb: str) -> Format:
    chosen = format_of(path)
    if chosen is None or chosen not in choices:
        extensions = ", ".join(each.extensions[0] for each in choices)
        raise PragColorError(
            f"{quoted(path.name, 200)} is not in a format that PragColor {verb}. "
            f"Use one of {extensions}."
        )
    return chosen


def _module(name: str | None) -> ModuleType:
    return import_module(f"pragcolor_gui.palettes.formats.{name}")
