"""`palette FILE [--modifier PHRASE] [-o OUT]`: read a palette, apply a phrase, and write it."""

import json
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.documents import open_document
from pragcolor_gui.palettes.editing import recolored
from pragcolor_gui.palettes.reading import Reading
from pragcolor_gui.palettes.registry import CSS, READABLE, format_of
from pragcolor_gui.palettes.storage import swatch_fields
from pragcolor_gui.palettes.value import Palette, counted
from pragcolor_gui.pictures.formats import SAVED, is_picture
from pragcolor_gui.terminal import block, tell

# Converting a file needs no model, so the engine is imported only where it is used.


def run(arguments: Namespace) -> int:
    file, out = arguments.file, arguments.output
    if out and not (arguments.notation or arguments.tailwind) and _is_same_format(file, out):
        if arguments.modifier is not None:
            from pragcolor_gui.commands import recolor

            return recolor.run(Namespace(**vars(arguments), phrase=arguments.modifier))
        if not is_picture(file):
            document = open_document(file)
            document.save([swatch.color for swatch in document.palette.swatches], out)
            _print(document.reading, arguments)
            return 0
    _check_output(arguments)  # before any slow work
    if is_picture(file):
        from pragcolor_gui.commands.inputs import chosen_engine

        palette, skipped, notes = Reading(chosen_engine(arguments).palette(file), [], [])
    else:
        palette, skipped, notes = open_document(file).reading
    if arguments.modifier is not None:
        palette, remarks = _apply_modifier(palette, arguments)
        notes = notes + remarks
    deliver(palette, arguments, skipped, notes)
    return 0


def deliver(
    palette: Palette, arguments: Namespace, skipped: Sequence[str] = (), notes: Sequence[str] = ()
) -> None:
    """Export the palette if there is an output, and print it."""
    if arguments.output:
        from pragcolor_gui.palettes.files import write_palette

        _check_output(arguments)
        style = {"notation": arguments.notation or "hex", "tailwind": arguments.tailwind}
        notes = [*notes, *write_palette(palette, arguments.output, _draw_png, **style)]
    elif arguments.tailwind:
        raise PragColorError("--tailwind writes a file. Give -o and a name that ends in .css.")
    _print(Reading(palette, list(skipped), list(notes)), arguments)


def report(skipped: Sequence[str], notes: Sequence[str]) -> None:
    for line in (*(f"Skipped: {entry}" for entry in skipped), *notes):
        tell(line)


def palette_fields(palette: Palette, skipped: list[str], notes: list[str]) -> dict[str, object]:
    colors = list(map(swatch_fields, palette.swatches))
    return {"name": palette.name, "colors": colors, "skipped": skipped, "notes": notes}


def _print(reading: Reading, arguments: Namespace) -> None:
    report(reading.skipped, reading.notes)
    if arguments.json:
        print(json.dumps(palette_fields(*reading)))
    elif arguments.output:
        print(f"Wrote {counted(len(reading.palette.swatches))} to {arguments.output}")
    else:
        notation = f"{arguments.notation}()" if arguments.notation not in (None, "hex") else ""
        for swatch in reading.palette.swatches:
            color = swatch.color
            value = format_css(color, notation) if notation else color.hex
            name = " / ".join(filter(None, [swatch.group, swatch.short_name]))
            remark = "  (approximate)" if swatch.approximate else ""
            remark += f"  (for {format_css(color)})" if color.is_wide and not notation else ""
            print(f"{block(color)}{value}  {name}".rstrip() + remark)


def _is_same_format(file: Path, out: Path) -> bool:
    if is_picture(file):
        return SAVED.get(file.suffix.lower(), "") == SAVED.get(out.suffix.lower())
    # Other JSON, such as an editor's theme, can still be turned into design tokens.
    if ".tokens" in out.name.lower() and ".tokens" not in file.name.lower():
        return format_of(file) == format_of(out) and b'value"' in open_document(file).data
    return format_of(file, READABLE) is not None and format_of(file) == format_of(out)


def _check_output(arguments: Namespace) -> None:
    from pragcolor_gui.palettes.files import export_format

    is_styled = arguments.notation or arguments.tailwind
    if arguments.output and export_format(arguments.output) is not CSS and is_styled:
        raise PragColorError("--notation and --tailwind are for CSS. End the name in .css.")


def _apply_modifier(palette: Palette, arguments: Namespace) -> tuple[Palette, list[str]]:
    from pragcolor_gui.commands.inputs import chosen_engine, chosen_options

    engine, tuning = chosen_engine(arguments), chosen_options(arguments)
    result = engine.recolor_palette(palette, arguments.modifier, **tuning)
    lam, strength, _ = engine.options(**tuning)
    swatches = recolored(palette.swatches, result.colors, arguments.modifier, strength, lam)
    return palette._replace(swatches=swatches), result.notes


def _draw_png(palette: Palette) -> bytes:
    """The one part of any command that needs Qt, for its fonts. It needs no display."""
    from pragcolor_gui.ui.palettes.png import draw_png

    return draw_png(palette)
