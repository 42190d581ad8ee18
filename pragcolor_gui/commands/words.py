"""`words [PREFIX]`: the vocabulary, best attested first."""

import json
from argparse import Namespace

from pragcolor_gui.commands.inputs import chosen_engine


def run(arguments: Namespace) -> int:
    engine = chosen_engine(arguments)
    spellings = engine.words(arguments.prefix)
    if arguments.json:
        found = ((spelling, engine.word(spelling)) for spelling in spellings)
        words = [{"word": spelling, "source": word.source} for spelling, word in found if word]
        print(json.dumps({"words": words}))
    elif spellings:
        print("\n".join(spellings))
    return 0
