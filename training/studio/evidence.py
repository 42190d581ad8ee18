"""Everything that one training run may learn from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.language.people import people_word
from pragcolor_gui.language.people_words import ESTABLISHED
from pragcolor_gui.language.phrases import is_grammar
from pragcolor_gui.language.reading import PLAIN
from training import survey as survey_files
from training.studio import descriptions
from training.studio.color_names import (
    MinedPair,
    Names,
    mine_pairs,
    read_color_names,
    spelling_key,
    words_of,
)
from training.studio.descriptions import (
    OFFERED_FILE,
    UNOFFERED_FILE,
    Association,
    Descriptions,
    read_associations,
    text_of,
)
from training.studio.glossary import Entry, read_glossary
from training.studio.lexicon import read_modifier
from training.survey import Survey

# Those who saw a true pastel of red called it pink, which leaves only salmon under this name.
_UNLIKE_THEIR_WORD = {"pastelred"}
_USUAL_SPREAD = np.full(3, 0.11)  # of a survey name's colors, for a target with none of its own


class Example(NamedTuple):
    """People's own use of a word. Colors are sRGB."""

    reference: Floats
    word: str
    degree: float
    target: Floats
    target_spread: Floats  # the deviation of the colors that people gave for the target


@dataclass(frozen=True)
class Evidence:
    examples: list[Example]
    answers: Descriptions  # the survey's
    color_names: Names
    palettes: Descriptions
    ratings: Descriptions
    glossary: dict[str, Entry]
    associations: dict[str, Association]
    gradable_words: set[str]  # that the survey's triples give in -er
    survey_spellings: set[str]  # of both sides' names, only to keep them out of other sources

    @cached_property
    def mined_pairs(self) -> list[MinedPair]:
        return list(mine_pairs(self.color_names, self.color_names | _means(self.answers)))

    @property
    def descriptions(self) -> dict[str, Descriptions]:
        """By the namer's sources."""
        return {
            "survey": self.answers,
            "associations": {text: each.colors for text, each in self.associations.items()},
            "ratings": self.ratings,
            "names": {" ".join(name): srgb[None] for name, srgb in self.color_names.items()},
            "palettes": self.palettes,
        }

    def survey_only(self) -> "Evidence":
        return replace(self, color_names={}, palettes={}, ratings={}, glossary={}, associations={})


def all_evidence(data: Path) -> Evidence:
    """For the model that ships."""
    survey = survey_files.load_everything(data)
    evidence = gather(survey, data)
    pigments = {
        text: Association("name", evidence.color_names[name][None])
        for text in sorted(ESTABLISHED)
        if (name := words_of(text)) in evidence.color_names
    }
    return replace(
        evidence,
        palettes=descriptions.read_palettes(data, "train"),
        ratings=descriptions.rated_colors(descriptions.read_ratings(data), survey),
        associations=pigments | evidence.associations,
    )


def benchmark_evidence(data: Path) -> Evidence:
    return trial_evidence(survey_files.load_training_side(data), data)


def gather(survey: Survey, data: Path) -> Evidence:
    """Without CoDa, whose ratings need the survey's brown, orange and gray to become colors."""
    means = {label: colors.mean(axis=0) for label, colors in survey.colors.items()}
    triples = [each for each in survey.triples if each.target not in _UNLIKE_THEIR_WORD]
    examples = [
        Example(
            means[reference],
            *read_modifier(modifier),
            means[target],
            survey.colors[target].std(axis=0),
        )
        for reference, modifier, target in triples
    ]
    gradable = {
        example.word
        for example, triple in zip(examples, triples, strict=True)
        if len(triple.modifier) == 1
    }
    answers = {
        text_of(survey.names[label]): colors
        for label, colors in survey.colors.items()
        if not people_word(survey.names[label])
    }
    # The triples leave out some names that are a word plus a name, such as "blue-green".
    survey_names = _means(answers)
    targets = {words_of(survey.names[triple.target]) for triple in survey.triples}
    asked = {(example.word, *example.reference) for example in examples}
    unpaired = {name: mean for name, mean in survey_names.items() if name not in targets}
    examples += [
        Example(reference, word, PLAIN, target, _USUAL_SPREAD)
        for reference, word, target in mine_pairs(unpaired, survey_names)
        if (word, *reference) not in asked and not is_grammar(word) and not people_word(word)
    ]
    # The list copies many survey names, with colors worked out from every answer, test answers
    # included. So none of them is taken from another source, whichever side they belong to.
    labels = survey_files.read_names(data).values()
    glossary = read_glossary()
    things = {
        word: Association("thing", np.array([entry.color.srgb]))
        for word, entry in glossary.items()
        if entry.color
    }
    associations = read_associations(UNOFFERED_FILE) | things | read_associations(OFFERED_FILE)
    return Evidence(
        examples,
        answers,
        read_color_names(data, leave_out=labels),
        descriptions.read_palettes(data, "train", leave_out=labels),
        {},
        glossary,
        {text: each for text, each in associations.items() if not people_word(text)},
        gradable,
        set(map(spelling_key, labels)),
    )


def trial_evidence(survey: Survey, data: Path) -> Evidence:
    """With model-labelled entries, and so laws, only for modifiers that the triples have."""
    modifiers = (read_modifier(triple.modifier)[0] for triple in survey.triples)
    evidence = with_labels_of(gather(survey, data), modifiers)
    unseen = set(map(text_of, survey_files.read_names(data).values())) - evidence.answers.keys()
    kept = {text: each for text, each in evidence.associations.items() if text not in unseen}
    return replace(evidence, associations=kept)


def with_labels_of(evidence: Evidence, words: Iterable[str]) -> Evidence:
    kept = set(words)
    return replace(
        evidence,
        glossary={word: each for word, each in evidence.glossary.items() if word in kept},
        associations={word: each for word, each in evidence.associations.items() if word in kept},
    )


def _means(answers: Descriptions) -> Names:
    return {tuple(text.split()): colors.mean(axis=0) for text, colors in answers.items()}
