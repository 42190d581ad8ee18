"""The work as it was left. What cannot be restored is replaced, and the user is told."""

from pathlib import Path
from typing import NamedTuple

from pragcolor_gui.color.names import survey_names
from pragcolor_gui.engine import KINDS, Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.session import Session, SessionFile
from pragcolor_gui.state.values import Sliders, State

_PLAIN_EXAMPLE = "a bit darker"  # for a model that lacks the words of the usual one


class Startup(NamedTuple):
    file: SessionFile
    session: Session
    engine: Engine
    problems: list[str]


def restore(folder: Path, model: str | None, lam: float | None, strength: float | None) -> Startup:
    """An option that is None stays as it was left."""
    survey_names()  # If these are damaged, say so now and not halfway through a paint.
    file = SessionFile(folder / "settings.json")
    (state, preferences), problem = file.load()
    problems = [problem] if problem else []

    if model is None:
        name, engine = _open_any_model(state.model, problems)
    else:
        engine = Engine(model)
        name = model if model in KINDS else str(Path(model).resolve())
    sliders = Sliders(
        state.sliders.lam if lam is None else lam,
        state.sliders.strength if strength is None else strength,
    )
    state = state._replace(model=name, sliders=sliders)
    if state.phrase == State().phrase and not engine.can_read(state.phrase):
        state = state._replace(phrase=_PLAIN_EXAMPLE)
    return Startup(file, Session(state, preferences), engine, problems)


def _open_any_model(wanted: str, problems: list[str]) -> tuple[str, Engine]:
    errors = []
    for name in dict.fromkeys([wanted, *KINDS]):
        try:
            engine = Engine(name)
        except PragColorError as error:
            errors.append(error)
        else:
            problems += [f"Using the {name} model instead. {error}" for error in errors]
            return name, engine
    raise errors[0]
