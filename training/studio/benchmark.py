"""The studio model's runs for the benchmark: trained on the training side, ranked by the app."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.model import DEFAULT_LAMBDA, Proposals
from pragcolor_gui.inference.ranking import top_colors
from pragcolor_gui.inference.studio import StudioModel
from pragcolor_gui.language.vocabulary import Word
from training.studio.asking import ask
from training.studio.encoder import load_encoder
from training.studio.evidence import Evidence, benchmark_evidence
from training.studio.fit import Trained
from training.studio.lexicon import read_modifier
from training.studio.namer import Namer, fit_namer
from training.studio.recipe import train_into
from training.studio.words import choose_words


def studio_predictions(
    data: Path,
    modifiers: list[tuple[str, ...]],
    references: Floats,
    seed: int,
    encoder: str,
    ablations: bool,
) -> dict[str, Floats]:
    """Each system's top-ranked color for each query."""
    evidence = benchmark_evidence(data)
    systems = {"studio": evidence, "studio_survey_only": evidence.survey_only()}
    if ablations:
        systems |= {
            "studio_no_color_names": replace(evidence, color_names={}, palettes={}),
            "studio_no_glossary": replace(evidence, glossary={}, associations={}),
        }
    return {
        system: top_colors(answer(each, encoder, modifiers, references, seed), DEFAULT_LAMBDA)
        for system, each in systems.items()
    }


def answer(
    evidence: Evidence,
    encoder: str,
    modifiers: list[tuple[str, ...]],
    references: Floats,
    seed: int,
) -> Proposals:
    """Train, then propose for each query. Training learns no more of a query than its spelling."""
    words, degrees = zip(*map(read_modifier, modifiers), strict=True)
    namer = fit_namer(evidence.descriptions, load_encoder(encoder), seed)
    model, _ = train_trial(evidence, namer, words, seed)
    return ask(model, references, words, degrees)


def train_trial(
    evidence: Evidence, namer: Namer, wanted: Iterable[str], seed: int
) -> tuple[StudioModel, Trained]:
    """A model that has a row for each of the wanted words."""
    texts = sorted({*(word.text for word in choose_words(evidence)), *wanted})
    with TemporaryDirectory() as folder:
        return train_into(
            Path(folder), evidence, list(map(Word, texts)), namer, seed, any_text=False
        )
