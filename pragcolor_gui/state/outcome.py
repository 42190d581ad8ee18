"""What the engine makes of a state."""

from typing import NamedTuple

from pragcolor_gui.color.contrast import contrast_ratio
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Candidate, Engine, Reading, UnknownWordError
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.language.reading import Contrast
from pragcolor_gui.state.values import State


class Outcome(NamedTuple):
    """There is no reading, and no candidate, when the phrase is empty or has a problem."""

    state: State
    reading: Reading | None = None
    candidates: tuple[Candidate, ...] = ()  # for the reference, best first
    notes: tuple[str, ...] = ()  # such as a constraint that cannot be met
    problem: str = ""  # why the phrase cannot be read
    lacks_word: bool = False  # whether that is because of an unknown word
    corrections: tuple[str, ...] = ()  # the phrase with an unknown word respelled

    @property
    def chosen(self) -> Candidate | None:
        matches = (each for each in self.candidates if each.slot == self.state.slot)
        return next(matches, self.candidates[0] if self.candidates else None)

    @property
    def result(self) -> Color:
        """The chosen candidate's color. Without one, the reference is unchanged."""
        chosen = self.chosen
        return chosen.color if chosen else self.state.reference

    @property
    def background(self) -> Color:
        """What swatches are graded on: the one that the phrase names, or else the chosen one."""
        for each in self.reading.constraints if self.reading else ():
            if isinstance(each, Contrast) and each.background:
                return each.background
        return self.state.backgrounds[self.state.contrast_on]

    def contrast(self, color: Color) -> float:
        return contrast_ratio(color, self.background)


def evaluate(state: State, engine: Engine) -> Outcome:
    if not state.phrase.strip():
        return Outcome(state)
    try:
        answer = engine.answer(state.reference, state.phrase, **state.options)
    except UnknownWordError as error:
        corrections = tuple(error.corrections)
        return Outcome(state, problem=str(error), lacks_word=True, corrections=corrections)
    except PragColorError as error:
        return Outcome(state, problem=str(error))
    return Outcome(state, answer.reading, tuple(answer.candidates), answer.notes)
