"""Score `choose` on reference games: python -m training.games reference-games.csv [--held-out]

In each round a player described one of three colors to a partner (Monroe et al. 2017). Nothing
that ships is trained on them. Every third game is held out, even from setting constants.
"""

import argparse
import csv
import re
from pathlib import Path

import numpy as np

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.choosing import gather_clues, listen, log_confusion, name_scores
from pragcolor_gui.inference.clues import measure
from pragcolor_gui.inference.loading import load_model
from pragcolor_gui.inference.model import Model
from pragcolor_gui.language.pointing import Form, Mention, Term, read_mentions

LISTENERS = ("literal", "comparing", "choose")

_COMPARATIVE = re.compile(
    r"\b(more|less|closer|(bright|dark|light|dull|deep|pal|rich|soft|green|blu|red+|pink|purpl"
    r"|gr[ae]y|yellow|brown)er)\b"
)


def read_rounds(path: Path, held_out: bool) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if (int(row["game"]) % 3 == 0) == held_out]


def play(model: Model, rounds: list[dict[str, str]]) -> Floats:
    """(rounds, listeners): 1 where the target was picked. A tie or a refusal is a fair guess."""
    shuffler = np.random.default_rng(0)
    right = np.full((len(rounds), len(LISTENERS)), 1 / 3)
    for at, row in enumerate(rounds):
        order = shuffler.permutation(["target", "other1", "other2"]).tolist()
        colors = np.array([parse_color(row[column]).srgb for column in order])
        try:
            clues = gather_clues(model, row["text"], colors)
        except PragColorError:
            continue
        confusions = np.zeros(3), log_confusion(model, colors)
        scores = np.array(
            [
                _literal(model, row["text"], colors),
                *(listen(clues, colors, each) for each in confusions),
            ]
        )
        picks = scores == scores.max(axis=1, keepdims=True)
        right[at] = picks[:, order.index("target")] / picks.sum(axis=1)
    return right


def _literal(model: Model, text: str, colors: Floats) -> Floats:
    """Each color by itself: how well it suits what was said, less what was denied. To this
    listener, "darker" and "darkest" both mean "dark"."""
    clues = []
    for mention in read_mentions(text, model.vocabulary):
        runs = [[_uncompared(term) for term in run] for run in mention.runs]
        clues.append(measure(model, Mention(runs, set(), mention.is_denied), colors))
    said, denied = (
        name_scores([name for clue in clues if clue.is_denied == side for name in clue.names], 3)
        for side in (False, True)
    )
    return said - np.logaddexp(0, denied)


def _uncompared(term: Term) -> Term:
    return term if term.form is Form.TINT else term._replace(form=Form.PLAIN)


def report(rounds: list[dict[str, str]], right: Floats) -> str:
    others = [[row[f"{who}_right"] == "1" for who in ("published", "person")] for row in rounds]
    table = np.column_stack([right, others])
    published = np.array([row["published_right"] != "" for row in rounds])
    compares = np.array([bool(_COMPARATIVE.search(row["text"].lower())) for row in rounds])
    lines = ["\t".join(["rounds", "count", *LISTENERS, "published", "people"])]
    for name, kept in {
        "published": published,
        "published, comparatives": published & compares,
        "all": np.ones_like(published),
        "all, comparatives": compares,
    }.items():
        shares = [f"{share:.1%}" for share in table[kept].mean(axis=0)]
        if not published[kept].all():
            shares[len(LISTENERS)] = "-"
        lines.append("\t".join([name, str(kept.sum()), *shares]))
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--model", default="studio")
    parser.add_argument("--held-out", action="store_true", help="score the held-out games")
    arguments = parser.parse_args()
    rounds = read_rounds(arguments.games, arguments.held_out)
    print(report(rounds, play(load_model(arguments.model), rounds)))


if __name__ == "__main__":
    main()
