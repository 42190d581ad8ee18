"""A phrase and single colors."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, TypedDict, Unpack

import numpy as np

from pragcolor_gui.color.contrast import AA, WHITE, composite, contrast_ratio, readable_on
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.color.value import Color, to_array
from pragcolor_gui.engine.words import Phrase, WordEngine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.describe import Describer, Description
from pragcolor_gui.inference.fitting import fit, for_one_color
from pragcolor_gui.inference.legibility import as_written, in_bytes
from pragcolor_gui.inference.model import DEFAULT_LAMBDA, Proposals
from pragcolor_gui.inference.notes import notes_on, unmet
from pragcolor_gui.inference.options import MAX_STRENGTH, Options
from pragcolor_gui.inference.ranking import Ranking, propose, rank, top_colors
from pragcolor_gui.language.phrases import read_phrase
from pragcolor_gui.language.reading import Reading
from pragcolor_gui.language.wording import ADVERBS

if TYPE_CHECKING:
    from pragcolor_gui.inference.choosing import Choice

ColorLike = Color | str

_DEFAULTS = Options()


class Tuning(TypedDict, total=False):
    """The keywords that every query takes: the fields of `Options`."""

    lam: float
    strength: float
    background: ColorLike


class Candidate(NamedTuple):
    color: Color
    probability: float  # S2R
    speaker_probability: float  # S0
    listener_probability: float  # L1R
    slot: int  # its place before ranking, which identifies it while λ changes
    exact: bool = False  # computed without the model, and so the only candidate
    unmet: tuple[str, ...] = ()  # the constraints that it could not be made to meet


class Answer(NamedTuple):
    reading: Reading
    candidates: list[Candidate]
    notes: tuple[str, ...]  # for the user: a constraint that is not met, or no room to move


def to_rgba(colors: Sequence[Color]) -> Floats:
    """A row each. NumPy is several times slower at reading the named tuples itself."""
    return np.fromiter(chain.from_iterable(colors), float).reshape(-1, 4)


def _candidates(colors: Floats, alpha: float, ranking: Ranking) -> list[Candidate]:
    """Those of a ranking's only query, best first."""
    make = tuple.__new__  # The classes' own constructors would take a tenth of a query's time.
    by_slot = [make(Color, (red, green, blue, alpha)) for red, green, blue in colors.tolist()]
    [pragmatic], [speaker], [listener] = ranking.probabilities.tolist()
    [order] = ranking.order.tolist()
    return [
        make(Candidate, (by_slot[at], pragmatic[at], speaker[at], listener[at], at, False, ()))
        for at in order
    ]


class ColorEngine(WordEngine):
    @staticmethod
    def to_color(color: ColorLike) -> Color:
        return color if isinstance(color, Color) else parse_color(color)

    def options(
        self, lam: float = DEFAULT_LAMBDA, strength: float = 1.0, background: ColorLike = WHITE
    ) -> Options:
        if not 0 <= lam <= 1:
            raise PragColorError(f"λ is {lam}. Give a number from 0 to 1.")
        if not 0 <= strength <= MAX_STRENGTH:
            raise PragColorError(f"Strength is {strength}. Give one from 0 to {MAX_STRENGTH:g}.")
        return Options(lam, strength, self.to_color(background))

    def read_for(self, color: Color, phrase: Phrase) -> Reading:
        """Without scopes: only what a phrase asks of this color, when it stands alone.

        >>> engine.read_for(engine.to_color("red"), "the greens darker").steps
        ()
        """
        reading = phrase if isinstance(phrase, Reading) else self._read(phrase)
        return for_one_color(self.model, reading, color) if reading.is_scoped else reading

    def suggest(
        self, color: ColorLike, phrase: Phrase, **tuning: Unpack[Tuning]
    ) -> list[Candidate]:
        """Ten candidates, best first, with the color's alpha. A computed phrase has just one.

        >>> len(engine.suggest("#3a7d44", "a bit dustier", lam=0.5))
        10
        """
        color, options = self.to_color(color), self.options(**tuning) if tuning else _DEFAULTS
        reading, wide = self.read_for(color, phrase), color.is_wide
        references, alpha = np.array([color[:3]]), np.array([color.alpha])
        proposals = propose(self.model, references, reading, options, np.array([wide]), alpha)
        ranking = rank(proposals, options.lam)
        colors = as_written(ranking.colors[0]) if wide else in_bytes(ranking.colors[0])
        candidates = _candidates(colors, color.alpha, ranking)
        if reading.last_word is None:
            candidates = [Candidate(candidates[0].color, 1.0, 1.0, 1.0, slot=0, exact=True)]
        if reading.constraints:
            missed = unmet(self.model, reading, color, colors, options)
            return [each._replace(unmet=missed[each.slot]) for each in candidates]
        return candidates

    def answer(self, color: ColorLike, phrase: Phrase, **tuning: Unpack[Tuning]) -> Answer:
        """`suggest`, with the reading and with what the user should be told.

        >>> engine.answer("black", "darker").notes
        ('The color stays as it is: it has no room to go further that way.',)
        """
        candidates = self.suggest(color, phrase, **tuning)
        notes = self.notes(color, phrase, [each.color for each in candidates], **tuning)
        return Answer(self.read(phrase), candidates, notes)

    def notes(
        self, color: ColorLike, phrase: Phrase, results: Sequence[Color], **tuning: Unpack[Tuning]
    ) -> tuple[str, ...]:
        """What the user should be told about a phrase's results, which come best first.

        >>> engine.notes("black", "AA", engine.apply("black", "AA"))
        ('The color stays as it is: it has that contrast already.',)
        """
        color, options = self.to_color(color), self.options(**tuning)
        reading = self.read_for(color, phrase)
        return notes_on(self.model, reading, color, to_array(results), options)

    def apply(
        self,
        colors: ColorLike | Sequence[ColorLike],
        phrases: Phrase | Sequence[Phrase],
        **tuning: Unpack[Tuning],
    ) -> list[Color]:
        """Top candidates: of one color by many phrases, of many by one, or of each by its own.

        >>> len(engine.apply(["teal", "coral"], "paler"))
        2
        """
        options = self.options(**tuning)
        references, proposals = self._propose(colors, phrases, options)
        results = as_written(top_colors(proposals, options.lam))
        return list(map(Color._make, np.column_stack([results, references[:, 3]]).tolist()))

    def rank(
        self,
        colors: ColorLike | Sequence[ColorLike],
        phrases: Phrase | Sequence[Phrase],
        **tuning: Unpack[Tuning],
    ) -> Ranking:
        """`suggest` for many queries, paired as in `apply`, and in arrays.

        >>> engine.rank(["teal", "coral"], "paler").colors.shape
        (2, 10, 3)
        """
        options = self.options(**tuning)
        return rank(self._propose(colors, phrases, options)[1], options.lam)

    def fit(
        self, phrase: str, colors: Sequence[ColorLike], **tuning: Unpack[Tuning]
    ) -> list[float]:
        """How well each color suits the phrase, from 0 to 1, each by itself.

        >>> blue, red = engine.fit("ocean", ["#1a73e8", "#e63946"])
        >>> blue > red
        True
        """
        reading = read_phrase(phrase, self.model, describing=True)
        return fit(self.model, reading, self._array(colors), self.options(**tuning)).tolist()

    def choose(self, phrase: str, colors: Sequence[ColorLike]) -> list[float]:
        """For each color, the probability that it is the one meant.

        >>> light, dark = engine.choose("the darker one", ["#7fb389", "#2d5a35"])
        >>> dark > light
        True
        """
        return self.choice(phrase, colors).probabilities.tolist()

    def choice(self, phrase: str, colors: Sequence[ColorLike]) -> "Choice":
        """`choose`, with the words that it could not read and passed over.

        >>> engine.choice("the zxcv darker one", ["#7fb389", "#2d5a35"]).skipped
        ('zxcv',)
        """
        from pragcolor_gui.inference.choosing import choose  # A launch has no use for its reader.

        return choose(self.model, phrase, self._array(colors))

    def describe(
        self, start: ColorLike, target: ColorLike, **tuning: Unpack[Tuning]
    ) -> list[Description]:
        """Five phrases that take one color to the other, best first.

        >>> engine.describe("#3a7d44", "#2d5a35")[0].delta_e < 4
        True
        """
        start, target = self.to_color(start), self.to_color(target)
        return self._describer.describe(start, target, self.options(**tuning))

    def reconstruct(
        self, color: ColorLike, phrase: Phrase, candidate: Candidate, **tuning: Unpack[Tuning]
    ) -> tuple[Color, Color] | None:
        """The listener's guess at the color that the last word was said of, and that color.

        >>> guess, truth = engine.reconstruct("teal", "paler", engine.suggest("teal", "paler")[0])
        >>> truth.hex
        '#008080'
        """
        color, options = self.to_color(color), self.options(**tuning)
        reading = self.read_for(color, phrase)
        if not (word := reading.last_word):
            return None
        at = max(at for at, step in enumerate(reading.steps) if step is word)
        [truth] = self.apply(color, Reading.of(*reading.steps[:at]), **tuning)
        # The listener hears the word's own result, before any computed change or constraint.
        heard = propose(self.model, to_array([truth]), Reading.of(word), options).colors
        strengths = np.array([word.degree * options.strength])
        [guess] = self.model.reconstruct(
            heard[:, candidate.slot], word.meaning.vector[None], strengths
        )
        return Color.from_srgb(guess, color.alpha), truth

    def words_to_pass(self, color: ColorLike, phrase: str, **tuning: Unpack[Tuning]) -> str:
        """The least to add to a phrase for its result to pass AA. Empty if no color would.

        >>> engine.words_to_pass("#888888", "warmer", background="white")
        '...darker'
        """
        background = composite(self.options(**tuning).background, WHITE)
        word = "lighter" if readable_on(background) == WHITE else "darker"
        endings = [*(f"{adverb} {word}".lstrip() for adverb in ADVERBS if adverb != "barely"), "AA"]
        endings = [each for each in endings if self.can_read(self.add_words(phrase, each))]
        results = self.apply(color, [self.add_words(phrase, each) for each in endings], **tuning)
        ratios = (contrast_ratio(result, background) for result in results)
        return next((each for each, ratio in zip(endings, ratios, strict=True) if ratio >= AA), "")

    @cached_property
    def _describer(self) -> Describer:
        return Describer(self.model)

    def _array(self, colors: Sequence[ColorLike]) -> Floats:
        if isinstance(colors, ColorLike):
            raise PragColorError("Give a list of colors, even for one.")
        return to_array(list(map(self.to_color, colors)))

    def _propose(
        self,
        colors: ColorLike | Sequence[ColorLike],
        phrases: Phrase | Sequence[Phrase],
        options: Options,
    ) -> tuple[Floats, Proposals]:
        """The references, with their alpha, and their proposals."""
        if isinstance(colors, ColorLike):
            colors = [colors] * (1 if isinstance(phrases, Phrase) else len(phrases))
        if isinstance(phrases, Phrase):
            phrases = [self.read(phrases)] * len(colors)
        if len(colors) != len(phrases):
            raise PragColorError(f"{len(colors)} colors cannot pair with {len(phrases)} phrases.")
        parsed = list(map(self.to_color, colors))
        readings = list(map(self.read_for, parsed, phrases))
        rgba = to_rgba(parsed)
        return rgba, propose(self.model, rgba[:, :3], readings, options, alpha=rgba[:, 3])
