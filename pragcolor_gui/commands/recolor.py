"""`recolor FILE PHRASE [-o OUT]`: the same document or picture, with only its colors changed."""

import json
from argparse import Namespace

from pragcolor_gui.commands.inputs import chosen_engine, chosen_options
from pragcolor_gui.commands.palette import palette_fields, report
from pragcolor_gui.palettes.documents import Change
from pragcolor_gui.palettes.value import counted
from pragcolor_gui.terminal import block, tell


def run(arguments: Namespace) -> int:
    told: list[str] = []

    def warn(loss: str) -> None:
        told.append(loss)
        tell(loss)

    file, out = arguments.file, arguments.output
    palette, changes, skipped, notes = chosen_engine(arguments).recolor(
        file, arguments.phrase, out, warn=warn, **chosen_options(arguments)
    )
    report(skipped, [note for note in notes if note not in told])
    if arguments.json:
        fields = palette_fields(palette, skipped, notes)
        print(json.dumps(fields | {"changes": list(map(_fields, changes))}))
    elif not palette.swatches:
        print(f"Wrote {out}")
    elif out:
        print(f"Wrote {out}, with {counted(len(changes))} changed")
    else:
        for name, group, line, before, after, old, new in changes:
            place = " / ".join(filter(None, [f"line {line}" if line else "", group, name]))
            print(f"{block(before)}{block(after)}{old} → {new}  {place}".rstrip())
        print(f"{counted(len(changes))} would change. Give -o and a name to write them.")
    return 0


def _fields(change: Change) -> dict[str, object]:
    return change._asdict() | {"before": change.before.hex, "after": change.after.hex}
