"""The paper model's vocabulary, and the bigram that each word stands for."""

from collections import Counter
from collections.abc import Sequence

import lemminflect
import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.language.people import is_crude
from pragcolor_gui.language.phrases import is_grammar
from pragcolor_gui.language.vocabulary import Word, normalize
from training.paper.vectors import Modifier, Vectors
from training.survey import Triple

# Model-labelled. Plain, common words come first. A word after a slash is the comparative that the
# survey's triples use. The survey's other modifiers are things that have a color: materials.
_FAMILIES = [
    ("light", "light/lighter dark/darker pale/paler deep/deeper"),
    ("saturation", "bright/brighter dull/duller muted vivid/vivider dusty/dustier soft/softer"),
    ("temperature", "warm/warmer cool/cooler hot/hotter"),
    ("hue", "red/redder orange yellow/yellower green/greener blue/bluer purple/purpler"),
    ("hue", "pink/pinker brown/browner"),
    ("saturation", "gray/grayer dirty/dirtier faded pastel vibrant rich/richer muddy/muddier"),
    ("saturation", "neon electric fluorescent drab murky/murkier flat/flatter pure/purer grayish"),
    ("light", "dusky/duskier milky/milkier lightish darkish medium mid midnight night twilight"),
    ("temperature", "golden/goldener burnt rosy/rosier peachy/peachier minty/mintier ice"),
    ("hue", "reddish yellowish greenish bluish purplish pinkish brownish purpley tan/tanner"),
    ("hue", "teal turquoise aqua violet lavender periwinkle cerulean navy olive lime khaki"),
    ("material", "sandy/sandier rusty/rustier grassy/grassier"),
    ("mood", "stormy dusk royal baby spring easter sunshine military shocking acidic"),
    ("mood", "true/truer raw off sickly sick ugly/uglier weird/weirder gross/grosser icky/ickier"),
]
_MISSPELLINGS = {"flourescent", "fluro"}

_SIMILAR_WORDS = 4
_LEAST_LIKENESS = 0.5  # the cosine between two words' effects; negated, for opposites


def build_words(triples: Sequence[Triple], vectors: Vectors) -> dict[Word, Modifier]:
    """Every word that the networks can take, in the vocabulary's order."""
    trained = Counter(triple.modifier for triple in triples)
    families, comparatives = {}, {}
    for family, entries in _FAMILIES:
        for text, _, comparative in (entry.partition("/") for entry in entries.split()):
            families[text], comparatives[text] = family, comparative
    for text in [*families, *(modifier[-1] for modifier, _ in trained.most_common()), *vectors]:
        comparatives[text] = comparatives.get(text) or _comparative(text)

    words: dict[Word, Modifier] = {}
    # A comparative has no row of its own, or "dirtier" and "more dirty" would differ.
    taken = set(comparatives.values())
    for text, comparative in comparatives.items():
        forms = [form for form in [(comparative,), ("more", text)] if set(form) <= vectors.keys()]
        modifier = max([*forms, (text,)], key=lambda form: form in trained)
        spelling = normalize(text)
        if forms and spelling not in taken and not is_grammar(spelling):
            taken.add(spelling)
            offered = not is_crude(text) and text not in _MISSPELLINGS
            word = Word(spelling, normalize(comparative), "guess", offered=offered)
            if modifier in trained:
                word = word._replace(source="survey", family=families.get(text, "material"))
            words[word] = modifier
    return words


def with_neighbors(words: Sequence[Word], results: Floats) -> list[Word]:
    """Fill in similar and opposite words, given each word's results on the same probe colors."""
    core = [row for row, word in enumerate(words) if word.family and word.offered]
    core_words = [words[row] for row in core]
    # The network drifts the same way whatever the word, which would make all words look alike.
    effects = (results - results[core].mean(axis=0)).reshape(len(words), -1)
    effects /= np.linalg.norm(effects, axis=1, keepdims=True)
    filled = []
    for word, likeness in zip(words, effects @ effects[core].T, strict=True):
        nearest = np.argsort(-likeness, kind="stable")[: _SIMILAR_WORDS + 1]
        alike = [core_words[at] for at in nearest if likeness[at] > _LEAST_LIKENESS]
        similar = [other.text for other in alike if other != word][:_SIMILAR_WORDS]
        # The plainest of its family that goes the other way. No material has an opposite.
        unlike = (core_words[at] for at in np.flatnonzero(likeness < -_LEAST_LIKENESS))
        opposites = (other.text for other in unlike if other.family == word.family != "material")
        filled.append(word._replace(similar=tuple(similar), opposite=next(opposites, "")))
    return filled


def _comparative(text: str) -> str:
    """From a dictionary, and only if regular: "better" is a word in its own right."""
    forms = lemminflect.getAllInflections(text, upos="ADJ").get("JJR", ())
    return next((form for form in forms if form != text and form.startswith(text[:-1])), "")
