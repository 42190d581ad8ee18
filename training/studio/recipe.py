"""The studio model's recipe, from evidence to a folder that the app can run."""

from collections.abc import Sequence
from pathlib import Path

import torch

from pragcolor_gui.inference.studio import StudioModel
from pragcolor_gui.language.vocabulary import Word
from training.manifest import write_words
from training.studio import export
from training.studio.descriptions import read_senseless
from training.studio.evidence import Evidence
from training.studio.fit import Trained, fit
from training.studio.namer import Namer
from training.studio.priors import interpret
from training.studio.reader import fit_reader, fit_sense
from training.studio.words import is_color_name


def train_into(
    folder: Path,
    evidence: Evidence,
    words: Sequence[Word],
    namer: Namer,
    seed: int,
    *,
    any_text: bool,
) -> tuple[StudioModel, Trained]:
    """Without `any_text`, the model knows only `words`, which is all that a trial needs."""
    texts = [word.text for word in words]
    priors = interpret(evidence, texts, namer)
    trained = fit(evidence, texts, priors, seed)
    table = export.table_of(trained, priors, [is_color_name(text, evidence) for text in texts])
    write_words(words, table, folder)
    export.export_networks(trained, namer, table, folder)
    if any_text:
        reader = fit_reader(namer, texts, trained.traits, priors.loyalties)
        weights, bias, _ = fit_sense(*map(namer.encoder, sense_examples(evidence)))
        reader.sense.load_state_dict(
            {"weight": torch.tensor(weights)[None], "bias": torch.tensor([bias])}
        )
        export.export_text_networks(namer.encoder, reader, folder)
    return export.open_exported(folder), trained


def sense_examples(evidence: Evidence) -> tuple[list[str], list[str], list[str]]:
    """Text that has a color sense, text that mostly has, and text that has none."""
    sensible = {*evidence.glossary, *evidence.associations, *evidence.answers}
    return (
        sorted(sensible),
        sorted(evidence.palettes),
        [text for text in read_senseless() if text not in sensible],
    )
