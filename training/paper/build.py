"""Train the paper model that ships, and write its folder."""

import itertools
from pathlib import Path

import torch

from pragcolor_gui.color.spaces import srgb_to_oklab
from pragcolor_gui.inference.network import LISTENER_FILE, SPEAKER_FILE
from pragcolor_gui.language.vocabulary import VOCABULARY_FILE, Vocabulary
from training.card import write_card
from training.export import export_network
from training.manifest import write_manifest
from training.paper.benchmark import train_runs
from training.paper.fit import fold_pair, train_pairs
from training.paper.networks import Folded
from training.paper.vectors import Vectors, embed
from training.paper.words import build_words, with_neighbors
from training.scoring import load_exam, score_tables
from training.survey import load_everything, load_training_side

_PROBES = torch.tensor(list(itertools.product([0.25, 0.5, 0.75], repeat=3)))

_ABOUT = """
The published system: a speaker (S0) and a reconstructing listener (L1R) of 18,222 parameters each,
which take two GloVe vectors and a color through 30 sigmoid units to a color. The word vectors are
folded into the first layer, so the files hold a row of 30 numbers for each word and no vector.
"""
_DATA = """
The {triples} distinct training and test triples, with the colors of both sides, and GloVe 42B word
vectors (Pennington et al. 2014). The words' families are model-labelled.
"""


def build_paper(data: Path, folder: Path, seed: int, vectors: Vectors) -> None:
    """Fill an existing, empty folder."""
    survey = load_everything(data)
    words = build_words(survey.triples, vectors)
    stack = train_pairs(survey, vectors, [seed], "Paper model")
    speaker, listener = fold_pair(stack, 0, embed(words.values(), vectors))
    export(speaker, folder / SPEAKER_FILE)
    export(listener, folder / LISTENER_FILE)
    results = speaker(_PROBES.expand(len(words), -1, -1), torch.arange(len(words)))
    vocabulary = Vocabulary.of(with_neighbors(list(words), srgb_to_oklab(results.numpy())))
    vocabulary.write(folder / VOCABULARY_FILE)

    exam = load_exam(data)
    (run,) = train_runs(load_training_side(data), vectors, exam, [seed], "Scores for its card")
    write_card(
        folder,
        title="The paper model",
        about=_ABOUT,
        data=_DATA.format(triples=len(survey.triples)),
        seed=seed,
        scores=score_tables(exam, {name: [rows] for name, rows in run.table_systems().items()}),
    )
    write_manifest(folder, "paper")


def export(network: Folded, path: Path) -> None:
    examples = {"colors": torch.zeros(2, 10, 3), "words": torch.zeros(2, dtype=torch.int64)}
    axes = {"colors": {0: "queries", 1: "samples"}, "words": {0: "queries"}}
    export_network(network, examples, ["results"], path, axes)
