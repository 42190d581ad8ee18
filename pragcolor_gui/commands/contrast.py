"""`contrast FILE [--pair TEXT BACKGROUND]`: a theme's text pairs, with their ratios and grades."""

import json
from argparse import Namespace

from pragcolor_gui.color.contrast import AA
from pragcolor_gui.engine import Engine
from pragcolor_gui.engine.palettes import TextPair
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.documents import open_document
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.terminal import block, tell

_ONE_FAILS = 1  # the exit status


def run(arguments: Namespace) -> int:
    document = open_document(arguments.file)
    palette = document.palette
    added = tuple((_name(palette, text), _name(palette, under)) for text, under in arguments.pair)
    pairs = Engine.contrast(palette._replace(pairs=added))
    failing = sum(pair.ratio < AA for pair in pairs)
    for entry in document.skipped:
        tell(f"Skipped: {entry}")
    if not pairs:
        tell("No names in this file make a text pair. Name one with --pair TEXT BACKGROUND.")
    if arguments.json:
        print(json.dumps({"pairs": list(map(_fields, pairs)), "failing": failing}))
    elif pairs:
        for text, background, _, ratio, grade, label in pairs:
            blocks = block(text.color) + block(background.color)
            values = f"{text.color.hex} on {background.color.hex}"
            print(f"{blocks}{ratio:5.2f}  {grade:<8}  {values}  {label}")
        print(f"{counted(len(pairs), 'pair')}, {failing or 'none'} below AA")
    return _ONE_FAILS if failing else 0


def _name(palette: Palette, typed: str) -> str:
    """A custom property's dashes may be left off, since they would read as an option."""
    for swatch in palette.swatches:
        if typed in (swatch.name, swatch.name.lstrip("-$@")):
            return swatch.name
    raise PragColorError(f"No color is named {quoted(typed)}. The palette command lists the names.")


def _fields(pair: TextPair) -> dict[str, object]:
    text, background = (
        {"name": each.name, "hex": each.color.hex} for each in (pair.text, pair.background)
    )
    return {
        "text": text,
        "background": background,
        "mode": pair.mode,
        "ratio": pair.ratio,
        "grade": pair.grade,
    }
