"""The predictions of Table 1's systems, ranked by the app's own code."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import torch

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.inference.model import CANDIDATES, DEFAULT_LAMBDA, Proposals
from pragcolor_gui.inference.paper import samples_around, score_candidates
from pragcolor_gui.inference.ranking import top_colors
from training.paper.fit import draw_samples, fold_pair, train_hsc19, train_pairs
from training.paper.networks import Folded
from training.paper.vectors import Vectors, embed
from training.scoring import Exam, cosine
from training.survey import Survey

LAMBDAS = (0.0, 0.1, 0.2, DEFAULT_LAMBDA, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
# The paper's 100 of 396.
_VALIDATION_SHARE = 100 / 396


class Run:
    """One seed's speaker and listener, facing an exam. Each triple is a row of their words."""

    def __init__(self, speaker: Folded, listener: Folded, exam: Exam, seed: int) -> None:
        self._speak = partial(_run, speaker)
        self._listen = partial(_run, listener)
        self._references = exam.references
        labels = [triple.reference for triple in exam.survey.triples]
        self._spreads = np.array([exam.survey.colors[label].std(axis=0) for label in labels])
        self._samples = draw_samples(exam.survey, labels, CANDIDATES, np.random.default_rng(seed))

    def proposals(self, samples: Floats | None = None, by_cosine: bool = False) -> Proposals:
        candidates = self._speak(self._samples if samples is None else samples)
        scored = partial(score_candidates, self._references, candidates, self._listen(candidates))
        return scored(lambda first, second: 1 - cosine(first, second)) if by_cosine else scored()

    def table_systems(self) -> dict[str, Floats]:
        proposals = self.proposals()
        return {
            "wm18": self._speak(self._references[:, None])[:, 0],
            "s0": top_colors(proposals, 0),
            "s2r": top_colors(proposals, DEFAULT_LAMBDA),
        }

    def variants(self, tuned_lambda: float) -> dict[str, Floats]:
        by_cosine = self.proposals(by_cosine=True)
        as_in_app = self.proposals(samples_around(self._references, self._spreads))
        return {
            "s2r_tuned": top_colors(self.proposals(), tuned_lambda),
            "s2r_app": top_colors(as_in_app, DEFAULT_LAMBDA),
            "s0_cosine": top_colors(by_cosine, 0),
            "s2r_cosine": top_colors(by_cosine, DEFAULT_LAMBDA),
        }


def train_runs(
    survey: Survey, vectors: Vectors, exam: Exam, seeds: Sequence[int], title: str
) -> list[Run]:
    stack = train_pairs(survey, vectors, seeds, title)
    modifiers = embed(exam.modifiers, vectors)
    return [Run(*fold_pair(stack, at, modifiers), exam, seed) for at, seed in enumerate(seeds)]


def search_lambda(survey: Survey, vectors: Vectors, seeds: Sequence[int]) -> Floats:
    """(λ, metrics): the mean scores of each of LAMBDAS, on triples held out of `survey`."""
    fitting, validation = split_for_validation(survey)
    exam = Exam.of(validation, fitting.triples)
    runs = [run.proposals() for run in train_runs(fitting, vectors, exam, seeds, "λ search")]
    scores = [[exam.score_each(top_colors(run, lam)) for run in runs] for lam in LAMBDAS]
    return np.mean(scores, axis=(1, 3))


def split_for_validation(survey: Survey) -> tuple[Survey, Survey]:
    """As in the paper, the two parts share neither a triple nor an answer to the survey."""
    generator = np.random.default_rng(0)
    triples = [survey.triples[at] for at in generator.permutation(len(survey.triples))]
    held_out = round(len(triples) * _VALIDATION_SHARE)
    colors = {label: generator.permutation(values) for label, values in survey.colors.items()}
    fitting = {label: values[0::2] for label, values in colors.items()}
    validation = {label: values[1::2] for label, values in colors.items()}
    return (
        replace(survey, triples=triples[held_out:], colors=fitting),
        replace(survey, triples=triples[:held_out], colors=validation),
    )


def hsc19_predictions(
    survey: Survey, vectors: Vectors, exam: Exam, seeds: Sequence[int]
) -> list[Floats]:
    stack = train_hsc19(survey, vectors, seeds)
    references = stack.encode(exam.references)[:, None].expand(len(seeds), -1, -1, -1)
    return list(stack.decode(stack(references, embed(exam.modifiers, vectors)))[:, :, 0])


def _run(network: Folded, colors: Floats) -> Floats:
    return network(torch.from_numpy(colors).float(), torch.arange(len(colors))).numpy()
