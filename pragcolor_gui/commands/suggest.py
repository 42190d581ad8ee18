"""`suggest COLOR PHRASE`: the ranked candidates."""

import json
import sys
from argparse import Namespace

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.commands.inputs import chosen_engine, chosen_options, read_color
from pragcolor_gui.engine import SOURCES, Step
from pragcolor_gui.terminal import block, tell


def run(arguments: Namespace) -> int:
    color, tuning = read_color(arguments.color), chosen_options(arguments)
    engine = chosen_engine(arguments)
    reading, candidates, notes = engine.answer(color, arguments.phrase, **tuning)
    for note in notes:
        tell(note)
    if arguments.json:
        from pragcolor_gui.commands.answers import Query, json_answer  # Its encoder loads slowly.

        query = Query(color, arguments.phrase, engine.read_for(color, reading))
        answer = json_answer(engine, query, tuning)
        print(json.dumps(answer | {"notes": notes} if notes else answer))
        return 0
    if sys.stdout.isatty():  # In a pipe, the first line is the best candidate.
        print(f"{block(color)}{color.hex}  read as", *(f"({label})" for label in reading.labels))
        words = (step.meaning for step in reading.steps if isinstance(step, Step))
        print(*(f"{word.text}: {SOURCES[word.source]}\n" for word in words), sep="")
    for candidate in candidates:
        share = "exact" if candidate.exact else f"{candidate.probability:.1%}"
        wide = f"  {format_css(candidate.color)}" if candidate.color.is_wide else ""
        print(f"{block(candidate.color)}{candidate.color.hex}  {share:>6}{wide}")
    return 0
