"""Train the studio model that ships, and write its folder."""

from pathlib import Path

from pragcolor_gui.inference.model import DEFAULT_LAMBDA
from pragcolor_gui.inference.ranking import top_colors
from pragcolor_gui.language.vocabulary import VOCABULARY_FILE, Vocabulary
from training.card import write_card
from training.manifest import write_manifest
from training.scoring import load_exam, score_tables
from training.studio import DEFAULT_ENCODER, DEFAULT_REVISION
from training.studio.benchmark import answer
from training.studio.encoder import load_encoder
from training.studio.evidence import all_evidence, benchmark_evidence
from training.studio.laws import laws_table, measure_laws
from training.studio.namer import fit_namer
from training.studio.recipe import train_into
from training.studio.relations import effects, with_relations
from training.studio.words import choose_words

_LAW_COLORS = 10_000

_ABOUT = """
The default model. A meaning is a vector: a row of `meanings.npy` for each row of the vocabulary, or
what `encoder.onnx` and `reader.onnx` make of any other text. The speaker (S0) is a Gaussian around
the end of a flow through OKLab, and the listener (L1R) is fitted to Bayes' rule on it. `namer.onnx`
gives the features of colors in which log p(color | meaning) is linear.
"""
_DATA = """
- The survey's answers for {answers} names, and {examples} examples of a word on a color: both sides' triples, and other names that are a word plus a name.
- {names:,} color names by meodai and contributors (MIT), and {pairs:,} pairs mined from them.
- Palettes under {palettes:,} names, from the training split of Palette-and-Text (Bahng et al. 2018, split by Qiu et al. 2023; MIT).
- Crowd workers' ratings of the colors of {ratings} things, from CoDa (Paik et al. 2021; Apache-2.0).
- Model-labelled: a glossary of {glossary} design words, the colors of {associations:,} words and phrases, and text with no color sense.
- The sentence encoder `{encoder}`, which ships with its weights shrunk to bytes.
- Word frequencies from wordfreq by Robyn Speer (data CC BY-SA 4.0), and word forms from LemmInflect (MIT).
"""  # noqa: E501
_LAWS = """

## Laws

Measured on the model in this folder, with {colors:,} random colors for each word.

{table}"""


def build_studio(data: Path, folder: Path, seed: int, encoder: str) -> None:
    """Fill an existing, empty folder."""
    sentences, evidence = load_encoder(encoder), all_evidence(data)
    words = choose_words(evidence)
    namer = fit_namer(evidence.descriptions, sentences, seed)
    model, _ = train_into(folder, evidence, words, namer, seed, any_text=True)
    vectors = sentences([word.text for word in words])
    words = with_relations(words, vectors, effects(model, model.table), evidence.glossary)
    Vocabulary.of(words).write(folder / VOCABULARY_FILE)

    exam = load_exam(data)
    proposals = answer(benchmark_evidence(data), encoder, exam.modifiers, exam.references, seed)
    scores = score_tables(exam, {"studio": [top_colors(proposals, DEFAULT_LAMBDA)]})
    laws = _LAWS.format(colors=_LAW_COLORS, table=laws_table(measure_laws(model, _LAW_COLORS)))
    pinned = f"{encoder}` (Apache-2.0) at `{DEFAULT_REVISION}"
    sources = _DATA.format(
        answers=len(evidence.answers),
        examples=len(evidence.examples),
        names=len(evidence.color_names),
        pairs=len(evidence.mined_pairs),
        palettes=len(evidence.palettes),
        ratings=len(evidence.ratings),
        glossary=len(evidence.glossary),
        associations=len(evidence.associations),
        encoder=pinned if encoder == DEFAULT_ENCODER else Path(encoder).name,
    )
    write_card(
        folder,
        title="The studio model",
        about=_ABOUT,
        data=sources,
        seed=seed,
        scores=scores + laws,
    )
    write_manifest(folder, "studio")
