"""What the engine makes of a state."""

from typing import NamedTuple

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Candidate, Engine, Reading, UnknownWordError
from pragcolor_gui.errors import PragColorError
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
