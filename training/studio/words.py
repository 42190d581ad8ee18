"""Choose the known words: which have a row of their own, which are offered, and in what order."""

from collections import Counter

from pragcolor_gui.language.people import is_crude, people_word
from pragcolor_gui.language.phrases import is_grammar
from pragcolor_gui.language.vocabulary import Word
from training.studio.batches import LEAST_MINED_PAIRS
from training.studio.descriptions import OFFERED_FILE, read_associations
from training.studio.evidence import Evidence
from training.studio.lexicon import comparative_form, frequency, parts_of_speech


def choose_words(evidence: Evidence) -> list[Word]:
    """The glossary in its own order, then by how common they are. Any other text is encoded."""
    mined = Counter(pair.word for pair in evidence.mined_pairs)
    labelled = evidence.glossary.keys() | evidence.associations.keys()
    chosen = evidence.glossary.keys() | read_associations(OFFERED_FILE).keys()
    taught = {example.word for example in evidence.examples}
    sources = (
        {word: "names" for word, count in mined.items() if count >= LEAST_MINED_PAIRS}
        | dict.fromkeys(labelled, "glossary")
        | dict.fromkeys(evidence.answers.keys() | taught, "survey")
    )
    # "Cooler" must mean "cool", whatever else it is.
    comparatives = {_comparative(word, evidence) for word in evidence.glossary}
    places = {word: place for place, word in enumerate(evidence.glossary)}

    def is_kept(text: str) -> bool:
        is_word = text not in comparatives and not is_grammar(text) and not people_word(text)
        return text in places or text in taught or (is_word and _has_sense(text, sources[text]))

    def order(text: str) -> tuple[object, ...]:
        return (
            places.get(text, len(places)),
            text not in chosen,
            " " in text,
            -frequency(text),
            text,
        )

    return [
        Word(
            text,
            _comparative(text, evidence),
            sources[text],
            evidence.glossary[text].family if text in places else "",
            offered=text in chosen and not is_crude(text),
        )
        for text in sorted(filter(is_kept, sources), key=order)
    ]


def is_color_name(text: str, evidence: Evidence) -> bool:
    association = evidence.associations.get(text)
    is_surveyed = text in evidence.answers and (" " in text or association is None)
    return is_surveyed or (association is not None and association.kind == "name")


def _has_sense(text: str, source: str) -> bool:
    """Color names also begin with "the", "in" and "mr"."""
    return source != "names" or (len(text) > 2 and frequency(text) < 5.3)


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
    return "" if " " in word else comparative_form(word, is_gradable)
