"""Train the whole recipe without some rated things and color names, and score it on those."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from pragcolor_gui.color.spaces import Floats, delta_e
from pragcolor_gui.inference.meanings import PARTS
from pragcolor_gui.inference.studio import StudioModel
from training.scoring import markdown_table
from training.studio.asking import ask, vectors_of
from training.studio.color_names import MinedPair, mine_pairs
from training.studio.descriptions import BASIC_TERMS, read_palettes, read_ratings
from training.studio.encoder import Encoder
from training.studio.evidence import Evidence, all_evidence, with_labels_of
from training.studio.namer import fit_namer
from training.studio.reader import fit_sense
from training.studio.recipe import sense_examples, train_into
from training.studio.words import choose_words

Row = list[str]


def is_held(text: str, one_in: int = 3) -> bool:
    return zlib.crc32(text.encode()) % one_in == 0


def without_held(evidence: Evidence) -> Evidence:
    """No held thing keeps its ratings, and half of them lose their model-labelled entries too."""
    unknown = {thing for thing in evidence.ratings if is_held(thing, 6)}
    return replace(
        with_labels_of(evidence, (evidence.glossary | evidence.associations).keys() - unknown),
        ratings={thing: each for thing, each in evidence.ratings.items() if not is_held(thing)},
        color_names={
            name: srgb
            for name, srgb in evidence.color_names.items()
            if not (_is_plain_pair(name, evidence) and is_held(" ".join(name)))
        },
    )


def score_held_out(data: Path, encoder: Encoder) -> str:
    whole = all_evidence(data)
    kept = without_held(whole)
    with TemporaryDirectory() as folder:
        namer = fit_namer(kept.descriptions, encoder, seed=0)
        model, _ = train_into(Path(folder), kept, choose_words(kept), namer, 0, any_text=True)
        *_, refused = fit_sense(*map(encoder, sense_examples(whole)))
        rows = [*measure(model, whole, data), ["Senseless text refused", f"{refused:.0%}"]]
    return markdown_table(["Kept out of training", "Result"], rows)


def measure(model: StudioModel, whole: Evidence, data: Path) -> Iterator[Row]:
    ratings = {thing: each for thing, each in read_ratings(data).items() if is_held(thing)}
    for label, has_entry in (("with", True), ("without", False)):
        some = {
            t: each
            for t, each in ratings.items()
            if has_entry == (model.vocabulary.find(t) is not None)
        }
        yield from _things(model, some, whole, f"{len(some)} CoDa things {label} an entry")
    yield _palettes(model, data, whole)
    names = {
        name: srgb
        for name, srgb in whole.color_names.items()
        if _is_plain_pair(name, whole) and is_held(" ".join(name))
    }
    yield _pairs(model, list(mine_pairs(names, whole.color_names)))


def _is_plain_pair(name: tuple[str, ...], evidence: Evidence) -> bool:
    """Such as "Pale Lichen": a word for lightness or chroma, and then another name."""
    entry = evidence.glossary.get(name[0]) if name else None
    is_plain = entry is not None and bool(entry.law.lightness or entry.law.chroma)
    return is_plain and name[1:] in evidence.color_names


def _things(
    model: StudioModel, ratings: dict[str, Floats], whole: Evidence, label: str
) -> list[Row]:
    """A color's rating is that of the basic terms, each by how likely people are to use it."""
    terms = vectors_of(model, BASIC_TERMS)
    typical = np.array([np.median(whole.answers[term], axis=0) for term in BASIC_TERMS])
    colors = np.random.default_rng(0).random((60, 3))

    def rate(srgb: Floats, shares: Floats) -> Floats:
        naming = np.exp(model.log_density(terms, srgb) - terms[:, PARTS["level"]])
        return shares @ naming / naming.sum(axis=0)

    correlations, raised = [], []
    for thing, shares in ratings.items():
        if meaning := model.meaning(thing):
            correlations.append(np.corrcoef(model.fit(meaning.vector[None], typical), shares)[0, 1])
            plainly = np.ones(len(colors)), np.zeros(len(colors), bool)
            moved = model.typical(colors, np.tile(meaning.vector, (len(colors), 1)), *plainly)
            before, after = rate(colors, shares), rate(moved, shares)
            raised += (after > before)[before < 0.8 * shares.max()].tolist()
    return [
        [f"{label}: understood", f"{len(correlations) / len(ratings):.0%}"],
        ["  `fit`'s mean r over the 11 basic colors", f"{np.mean(correlations):.3f}"],
        ['  "more X" raises the rating, where it has room', f"{np.mean(raised):.1%}"],
    ]


def _palettes(model: StudioModel, data: Path, whole: Evidence) -> Row:
    palettes = read_palettes(data, "val")
    known = [
        (m.vector, srgb)
        for text, srgb in palettes.items()
        if text not in whole.palettes and (m := model.meaning(text))
    ]
    vectors = np.array([vector for vector, _ in known])
    scores = np.array([model.log_density(vectors, srgb).mean(axis=1) for _, srgb in known])
    wins = (scores.diagonal()[:, None] > scores).sum() / (scores.size - len(scores))
    return [f"{len(known)} palettes: their own name beats another's", f"{wins:.1%}"]


def _pairs(model: StudioModel, pairs: list[MinedPair]) -> Row:
    references, words, targets = zip(*pairs, strict=True)
    misses = delta_e(ask(model, np.array(references), words).colors, np.array(targets)[:, None])
    results = f"{misses[:, 0].mean():.1f}; {misses.min(axis=1).mean():.1f}"
    return [f"{len(pairs)} pairs of color names: ΔE of the top; of the best of ten", results]
