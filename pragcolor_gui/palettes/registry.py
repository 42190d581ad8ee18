"""The file formats by extension, and what each can hold. Their code loads on first use."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from pragcolor_gui.errors import PragColorError, quoted


class Format(NamedTuple):
    title: str
    extensions: tuple[str, ...]  # the first is the one to suggest
    reader: str | None  # modules of `palettes.formats`
    writer: str | None = None
    lacks: tuple[str, ...] = ()


_WIDE = "wide colors"
# It takes Qt to draw, so the caller supplies the writer.
PNG_SHEET = Format("PNG sheet", (".png",), None, lacks=(_WIDE,))
CSS = Format("CSS", (".css",), "css", "css_writer")
SVG = Format("SVG", (".svg",), "svg", "svg_sheet", lacks=(_WIDE,))

# Those that a palette can be exported in.
FORMATS = (
    Format("Adobe Swatch Exchange", (".ase",), "ase", "ase", lacks=("alpha",)),
    Format("Photoshop swatches", (".aco",), "aco", "aco", lacks=("alpha",)),
    Format("GIMP palette", (".gpl",), "gpl", "gpl", lacks=("alpha", _WIDE)),
    Format("Procreate swatches", (".swatches",), "procreate", "procreate", lacks=("groups",)),
    Format(
        "Design tokens", (".tokens.json", ".tokens", ".json", ".jsonc"), "tokens", "tokens_writer"
    ),
    CSS,
    Format("Hex list", (".hex",), "hex_list", "hex_list", lacks=("names", "groups", _WIDE)),
    Format("Spreadsheet", (".csv",), "spreadsheet", "spreadsheet"),
    SVG,
    PNG_SHEET,
)
# Those that open, and that can be recolored.
READABLE = (
    *(each for each in FORMATS if each.reader),
    Format("Sass", (".scss",), "preprocessed"),
    Format("Less", (".less",), "preprocessed"),
    Format("Android resources", (".xml",), "android"),
    Format("Tab-separated values", (".tsv",), "spreadsheet"),
    Format("Text or Paint.NET palette", (".txt",), "plain_text"),
    Format("JASC palette", (".pal", ".psppalette"), "jasc"),
    Format("Sketch palette", (".sketchpalette",), "tokens"),
)


def format_of(path: Path, choices: Iterable[Format] = (*FORMATS, *READABLE)) -> Format | None:
    name = path.name.lower()
    return next((each for each in choices if name.endswith(each.extensions)), None)


def choose_format(path: Path, choices: Iterable[Format], verb: str) -> Format:
    if chosen := format_of(path, choices):
        return chosen
    extensions = ", ".join(each.extensions[0] for each in choices)
    raise PragColorError(
        f"{quoted(path.name, 200)} is not in a format that PragColor {verb}. "
        f"Use one of {extensions}."
    )


def format_module(name: str | None) -> ModuleType:
    return import_module(f"pragcolor_gui.palettes.formats.{name}")


def name_without_extension(path: Path) -> str:
    named = path.parent if path.parent.suffix == ".colorset" else path
    return named.stem.removesuffix(".tokens")
