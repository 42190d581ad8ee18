"""The reverse question: which phrases take one color to another?"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.names import survey_names
from pragcolor_gui.color.spaces import Floats, delta_e, srgb_to_oklab
from pragcolor_gui.color.value import Color
from pragcolor_gui.inference.legibility import as_written
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.options import Options
from pragcolor_gui.inference.ranking import propose, top_colors
from pragcolor_gui.language.directions import DIRECTIONS, HUES, PLAIN_WORDS
from pragcolor_gui.language.grammar import COLOR_WORDS
from pragcolor_gui.language.meanings import is_full_name, is_offerable
from pragcolor_gui.language.phrases import read_phrase
from pragcolor_gui.language.reading import LESS, PLAIN, SLIGHTLY, VERY, Step
from pragcolor_gui.language.vocabulary import normalize
from pragcolor_gui.language.wording import step_wording

# A phrase's cost is the ΔE that it misses by, plus these, so that plain and short ones win ties.
_STEP_COST = 0.8
_ADVERB_COST = 0.15
_LESS_COST = 0.5  # "a bit lighter" is plainer than "less dark"
_RARITY_COST = 0.8  # for each tenfold drop down the order of the words
_FANCY_COST = 1.0  # for any word past the plain ones
_NAME_COST = 4.0  # for simply naming the target, which says nothing of the change
# And this times a listener's surprise that a word means the target rather than the start.
_VAGUENESS_COST = 0.7

_BEAM = 12
_MAX_STEPS = 3
_DEGREES = np.array([SLIGHTLY, PLAIN, VERY, LESS])
# Cosines between moves in OKLab: a word must go the way of the change, and not against another.
_TRUE, _CONTRARY = 0.15, -0.25
_UNTINTED = 0.03  # A change with a smaller share than this in a and b is one of lightness alone.


class Description(NamedTuple):
    phrase: str
    color: Color  # the top candidate when the phrase is typed
    delta_e: float  # from there to the target


class _Chain(NamedTuple):
    choices: tuple[int, ...]  # of the describer's steps
    color: Floats
    wordiness: float


class Describer:
    """A beam search over the core words, each at a few degrees."""

    def __init__(self, model: Model) -> None:
        self._model = model
        vocabulary = model.vocabulary
        plain = [word for word in PLAIN_WORDS if vocabulary.find(word) is not None]
        core = (vocabulary[row].text for row in vocabulary.core)
        fancy = (
            word
            for word in core
            if word not in plain and is_offerable(word) and not is_full_name(word, model)
        )
        words = [*plain, *fancy]
        meanings = [meaning for word in words if (meaning := model.meaning(word))]
        self._steps = [Step(each, degree) for each in meanings for degree in _DEGREES.tolist()]
        self._vectors = np.array([step.meaning.vector for step in self._steps])
        self._degrees = np.tile(_DEGREES, len(meanings))
        self._words = np.arange(len(meanings)).repeat(len(_DEGREES))
        self._is_plain = self._words < len(plain)
        # A chain speaks of lightness, of chroma and of hue once each.
        self._topics = np.array([_topic(step.meaning.text) for step in self._steps])
        oddness = _ADVERB_COST * (self._degrees != PLAIN)
        oddness += _RARITY_COST * np.log10(1 + self._words / 10)
        riddles = (self._degrees == LESS) * (_LESS_COST + oddness)  # "less cavernous"
        self._wordiness = _STEP_COST + _FANCY_COST * ~self._is_plain + oddness + riddles

    def describe(
        self, start: Color, target: Color, options: Options, limit: int = 5
    ) -> list[Description]:
        """The best phrases. Equal colors have none."""
        if start.srgb == target.srgb:
            return []
        found = self._search(start, target, options.strength)
        # The search used the model's quick estimate; users get what typing the phrase gives.
        # Reading a phrase is slow, so only the likeliest are read.
        estimates = delta_e([chain.color for chain in found], target.srgb)
        likeliest = np.argsort(estimates + [chain.wordiness for chain in found], kind="stable")
        found = [found[at] for at in likeliest[: 3 * limit]]
        phrases = [self._wording(chain) for chain in found]
        wordiness = [chain.wordiness for chain in found]
        name = normalize(survey_names().nearest_name(target))
        if self._model.is_color_name(name) or (name in COLOR_WORDS and self._model.meaning(name)):
            phrases.append(name if " " in name else f"change it to {name}")
            wordiness.append(_NAME_COST)
        readings = [read_phrase(phrase, self._model) for phrase in phrases]
        starts = np.tile(start.srgb, (len(phrases), 1))
        colors = top_colors(propose(self._model, starts, readings, options), options.lam)
        misses = delta_e(as_written(colors), target.srgb)
        order = np.argsort(misses + wordiness, kind="stable")
        return [
            Description(phrases[at], Color.from_srgb(colors[at], start.alpha), float(misses[at]))
            for at in order[:limit]
        ]

    def _search(self, start: Color, target: Color, strength: float) -> list[_Chain]:
        origin, goal = np.array(start.srgb), np.array(target.srgb)

        def move(starts: Floats, choices: NDArray[np.intp]) -> Floats:
            wide = np.full(len(choices), start.is_wide)
            strengths = self._degrees[choices] * strength
            return self._model.typical(starts, self._vectors[choices], strengths, wide)

        # Each word's way from the start says whether it is true of the change, at every degree.
        (words,) = np.nonzero(self._degrees == PLAIN)
        ways = _unit(srgb_to_oklab(move(np.tile(origin, (len(words), 1)), words)), origin)
        ways = ways[self._words] * np.sign(self._degrees)[:, None]
        change = _unit(srgb_to_oklab(goal), origin)
        truth = ways @ change
        if np.hypot(*change[1:]) < _UNTINTED:  # Black is no "browner" than white.
            truth[self._is_plain & (self._topics == "hue")] = -1
        is_true = truth >= min(_TRUE, truth[self._is_plain].max(initial=-1))
        more, less = (
            log_informativeness(self._model, self._vectors[words], *ends)[self._words]
            for ends in ((origin, goal), (goal, origin))
        )
        wordiness = self._wordiness - _VAGUENESS_COST * np.where(self._degrees > 0, more, less)

        def extend(beam: list[_Chain], allowed: NDArray[np.bool_]) -> list[_Chain]:
            """The best chains that are one step longer than those in the beam."""
            can_follow = np.tile(allowed, (len(beam), 1))
            for row, chain in zip(can_follow, beam, strict=True):
                for at in chain.choices:
                    row &= (self._topics != self._topics[at]) & (ways @ ways[at] > _CONTRARY)
            parents, choices = can_follow.nonzero()
            if not len(choices):
                return []
            colors = move(np.array([chain.color for chain in beam])[parents], choices)
            costs = np.array([chain.wordiness for chain in beam])[parents] + wordiness[choices]
            chains: dict[frozenset[int], _Chain] = {}  # one for each set of words, for variety
            for at in np.argsort(delta_e(colors, goal) + costs, kind="stable"):
                chain = _Chain((*beam[parents[at]].choices, choices[at]), colors[at], costs[at])
                chains.setdefault(frozenset(self._words[list(chain.choices)]), chain)
                if len(chains) == _BEAM:
                    break
            return list(chains.values())

        beam = [_Chain((), origin, 0.0)]
        found = extend(beam, is_true & ~self._is_plain)
        for _ in range(_MAX_STEPS):
            beam = extend(beam, is_true & self._is_plain)
            found += beam
        return found

    def _wording(self, chain: _Chain) -> str:
        vocabulary = self._model.vocabulary
        *earlier, last = (step_wording(self._steps[at], vocabulary) for at in chain.choices)
        return f"{', '.join(earlier)} and {last}" if earlier else last


def _topic(word: str) -> str:
    return DIRECTIONS[word][0] if word in DIRECTIONS and word not in HUES else "hue"


def _unit(oklab: Floats, origin: Floats) -> Floats:
    move = oklab - srgb_to_oklab(origin)
    return move / (np.linalg.norm(move, axis=-1, keepdims=True) + 1e-9)


def log_informativeness(model: Model, vectors: Floats, start: Floats, target: Floats) -> Floats:
    """For each meaning, the log chance that a listener who hears "more of it" picks `target`
    rather than `start`. Below log(0.5), the word points the wrong way."""
    fits = model.log_density(vectors, np.array([start, target]))
    return -np.logaddexp(0, fits[:, 0] - fits[:, 1])
