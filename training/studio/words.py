"""Choose the vocabulary: which words the model accepts, which it offers, and in what order."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.language.people import is_crude
from pragcolor_gui.language.phrases import is_grammar
from pragcolor_gui.language.vocabulary import SOURCES, Word
from training.studio.evidence import Evidence
from training.studio.lexicon import common_words, comparative_form, frequency, parts_of_speech

OFFERED_WORDS = 10_500

_WORD_LIST = 70_000
_NAMES_TO_ATTEST = 3  # With fewer, a word's meaning owes more to its embedding than to its names.


def candidate_words(evidence: Evidence, from_word_list: bool) -> list[str]:
    """Words that could modify a color by their grammar, whether or not they do by their sense."""
    counts = _name_counts(evidence)
    least = 1 if from_word_list else _NAMES_TO_ATTEST
    found = {word for word, count in counts.items() if count >= least and _can_modify(word, count)}
    if from_word_list:
        found |= {word for word in common_words(_WORD_LIST) if _can_modify(word, counts[word])}
    taught = evidence.glossary.keys() | {example.word for example in evidence.examples}
    # "Cooler" must mean "cool", whatever else it is.
    comparatives = {_comparative(word, evidence) for word in evidence.glossary}
    return sorted(taught | {word for word in found - comparatives if not is_grammar(word)})


def choose_vocabulary(evidence: Evidence, candidates: Sequence[str], vectors: Floats) -> list[Word]:
    """The best-attested first. Adjectives that miss the cut still work when they are typed."""
    counts = _name_counts(evidence)
    sources = (
        {word: "names" for word in candidates if counts[word] >= _NAMES_TO_ATTEST}
        | dict.fromkeys(evidence.glossary, "glossary")
        | {name[0]: "survey" for name in evidence.survey_names if len(name) == 1}
        | {example.word: "survey" for example in evidence.examples}
        | dict.fromkeys(evidence.team_words, "team")
    )
    sense = dict(zip(candidates, _color_sense(candidates, vectors, counts, sources), strict=True))
    plainness = {word: place for place, word in enumerate(evidence.glossary)}

    by_sense = sorted(candidates, key=lambda word: (word not in plainness, -sense[word]))
    offered = set([word for word in by_sense if not is_crude(word)][:OFFERED_WORDS])
    offered.update(evidence.team_words)
    kept = [
        word
        for word in candidates
        if word in offered or word in sources or counts[word] or "ADJ" in parts_of_speech(word)
    ]

    def order(word: str) -> tuple[float, ...]:
        source = list(SOURCES).index(sources.get(word, "guess"))
        return plainness.get(word, len(plainness)), source, -sense[word] - 0.1 * frequency(word)

    return [
        _word(word, sources.get(word, "guess"), word in offered, evidence)
        for word in sorted(kept, key=order)
    ]


def _word(text: str, source: str, offered: bool, evidence: Evidence) -> Word:
    family = evidence.glossary[text].family if text in evidence.glossary else ""
    return Word(text, _comparative(text, evidence), source, family, offered)


def _comparative(word: str, evidence: Evidence) -> str:
    """Beyond the lexicon's: those that the survey uses, and those of color terms and -y words."""
    entry = evidence.glossary.get(word)
    is_hue = entry is not None and entry.law.seeks_hue
    is_quality = entry is not None and entry.directions is not None
    is_gradable = (
        word in evidence.gradable_words
        or (is_hue and word.endswith(("e", "l", "y")))
        or (is_quality and word.endswith("y") and "ADJ" in parts_of_speech(word))
    )
    return comparative_form(word, is_gradable)


def _name_counts(evidence: Evidence) -> Counter[str]:
    return Counter(word for name in evidence.color_names | evidence.survey_names for word in name)


def _can_modify(word: str, name_count: int) -> bool:
    """Adjectives, singular nouns and participles; and what color names use beyond the lexicon."""
    if len(word) < 3 or not word.isalpha():
        return False
    lemmas = parts_of_speech(word)
    if not lemmas:
        # The lexicon lacks both rare nouns and the commonest words of all, such as "the".
        return frequency(word) < 5 and name_count >= (1 if frequency(word) > 1.5 else 2)
    if "AUX" in lemmas or frequency(word) > 5.7:
        return False
    if "ADJ" in lemmas:
        return word in lemmas["ADJ"]
    is_participle = "VERB" in lemmas and word.endswith(("ed", "ing") if name_count else "ed")
    return word in lemmas.get("NOUN", ()) or is_participle


def _color_sense(
    words: Sequence[str], vectors: Floats, counts: Counter[str], sources: dict[str, str]
) -> Floats:
    """How readily each word names a color.

    The sign of it is being commoner in color names than in English. A regression on the
    embeddings carries that over to words that no name happens to use.
    """
    in_names = np.log1p([counts[word] for word in words])
    in_english = np.array([frequency(word) for word in words])
    taught = np.array([sources.get(word, "names") != "names" for word in words])
    signs = np.where(taught, 2.5, np.minimum(in_names, 2.5) - 0.3 * (in_english - 3).clip(0))
    inputs = np.column_stack([vectors, np.ones(len(words), dtype=vectors.dtype)])
    weights = np.linalg.solve(inputs.T @ inputs + 0.3 * np.eye(inputs.shape[1]), inputs.T @ signs)
    is_adjective = np.array(["ADJ" in parts_of_speech(word) for word in words])
    # Outside the lexicon, a word that few names use is mostly a person or a town.
    is_doubtful = np.array([not parts_of_speech(word) and word not in sources for word in words])
    return inputs @ weights + 0.3 * signs + 0.12 * is_adjective - 0.4 * is_doubtful
