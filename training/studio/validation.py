"""Judge a change to the studio recipe without the test triples.

python -m training.studio.validation [--data DIR] [--encoder NAME_OR_FOLDER]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from pragcolor_gui.color.spaces import Floats, delta_e, srgb_to_oklch
from pragcolor_gui.inference.model import DEFAULT_LAMBDA
from pragcolor_gui.inference.ranking import top_colors
from training.data import find_data
from training.scoring import Exam, markdown_table
from training.studio import DEFAULT_ENCODER
from training.studio.asking import ask
from training.studio.benchmark import train_trial
from training.studio.encoder import Encoder, load_encoder
from training.studio.evidence import benchmark_evidence, trial_evidence
from training.studio.fit import Trained
from training.studio.held_out import score_held_out
from training.studio.lexicon import read_modifier
from training.studio.namer import Namer, fit_namer
from training.studio.rules import Query, Rules
from training.studio.speaker import Traits
from training.survey import Survey, labels_in, load_training_side

_FOLDS = 4
# A held-out reference usually has a near neighbor in training. These do not: first hue, and width.
_HUE_RANGES = ((15, 105), (275, 60), (335, 40))
_LAMBDAS = (0, DEFAULT_LAMBDA, 0.5, 0.75, 1)
_REGIONS = {"50%": 2.366, "90%": 6.251}  # quantiles of χ² with three degrees of freedom


def folds(survey: Survey) -> Iterator[tuple[Survey, Survey]]:
    """What to train on and what to hold out: whole references, modifiers, and ranges of hue."""
    words = {triple: read_modifier(triple.modifier)[0] for triple in survey.triples}
    # Green, blue, light and dark are too much of the survey to do without.
    references = [name for name, _ in Counter(t.reference for t in words).most_common()][2:]
    modifiers = [word for word, _ in Counter(words.values()).most_common()][2:]
    hues = srgb_to_oklch(survey.means(triple.reference for triple in words))[:, 2]
    by_name = [
        [
            triple
            for triple, word in words.items()
            if triple.reference in references[fold::_FOLDS] or word in modifiers[fold::_FOLDS]
        ]
        for fold in range(_FOLDS)
    ]
    by_hue = [
        [triple for triple, hue in zip(words, hues, strict=True) if (hue - first) % 360 < width]
        for first, width in _HUE_RANGES
    ]
    for held in filter(None, by_name + by_hue):
        kept = [triple for triple in survey.triples if triple not in held]
        hidden = labels_in(held) - labels_in(kept)
        colors = {label: srgb for label, srgb in survey.colors.items() if label not in hidden}
        yield Survey(kept, colors, survey.names), Survey(held, survey.colors, survey.names)


def namer_for_folds(data: Path, encoder: Encoder) -> Namer:
    """One serves them all, since it sees no triple's target and nothing model-labelled."""
    evidence = benchmark_evidence(data)
    plain = {text: colors for text, colors in evidence.answers.items() if " " not in text}
    return fit_namer(replace(evidence, answers=plain, associations={}).descriptions, encoder, 0)


def cross_validate(data: Path, namer: Namer) -> str:
    scores, best_of_ten, densities = [], [], []
    for kept, held in folds(load_training_side(data)):
        exam = Exam.of(held, kept.triples)
        words, degrees = zip(*map(read_modifier, exam.modifiers), strict=True)
        model, trained = train_trial(trial_evidence(kept, data), namer, words, seed=0)
        proposals = ask(model, exam.references, words, degrees)
        scores.append([exam.score_each(top_colors(proposals, lam)) for lam in _LAMBDAS])
        best_of_ten += delta_e(proposals.colors, exam.golds[:, None]).min(axis=1).tolist()
        rows = [model.vocabulary.find(word) or 0 for word in words]
        densities.append(_under_s0(trained, rows, degrees, exam))

    cosines, delta_es = np.concatenate(scores, axis=-1).mean(axis=-1).T
    logs, squares, *misses = np.concatenate(densities).T
    # The fixed spread is the best there is for these very golds, around the same means.
    fixed = -0.5 * np.log(2 * np.pi * np.e * np.mean(np.square(misses), axis=1)).sum()
    table = markdown_table(
        ["Held-out triples, by λ", *(f"{lam:g}" for lam in _LAMBDAS)],
        [["Cosine", *(f"{x:.3f}" for x in cosines)], ["ΔE", *(f"{x:.2f}" for x in delta_es)]],
    )
    inside = (f"{name} region: {(squares < bound).mean():.0%}" for name, bound in _REGIONS.items())
    return (
        f"{table}\n\nThe best of the ten misses by ΔE {np.mean(best_of_ten):.2f}.\n"
        f"S0's log-likelihood: {logs.mean():.2f}; a fixed spread's: {fixed:.2f}.\n"
        f"Golds in S0's {', and in its '.join(inside)}."
    )


@torch.no_grad()
def _under_s0(trained: Trained, rows: list[int], degrees: Sequence[float], exam: Exam) -> Floats:
    """For each gold: its log density, its squared deviations, and its miss in OKLab."""
    word = Traits(*(part[rows] for part in trained.traits))
    start = Query.of(torch.tensor(exam.references).float(), torch.tensor(degrees)[:, None])
    density = trained.speaker(word, Rules.of(word.law), start)
    changes = start.place(torch.tensor(exam.golds).float()) - start.oklab
    misses = changes - density.move.step
    along, across, precision = density.measure(misses[:, :, None])
    columns = [density.log_density(changes[:, :, None]), along**2 * precision + across, misses]
    return torch.cat(columns, dim=1).numpy()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Cross-validate the studio recipe.")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    arguments = parser.parse_args()
    folder, sentences = find_data(arguments.data, for_studio=True), load_encoder(arguments.encoder)
    print(cross_validate(folder, namer_for_folds(folder, sentences)), end="\n\n", flush=True)
    print(score_held_out(folder, sentences))
