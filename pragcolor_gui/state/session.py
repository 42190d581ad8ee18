"""The settings file, by which the window reopens as it was left."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from pragcolor_gui.color.formatting import NOTATIONS
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.model import CANDIDATES
from pragcolor_gui.inference.ranking import MAX_STRENGTH, Settings
from pragcolor_gui.language.vocabulary import FAMILIES
from pragcolor_gui.palettes.atomic import write_atomically
from pragcolor_gui.state.values import (
    CHANNELS,
    EXPLORE_VIEWS,
    TABS,
    THEMES,
    Preferences,
    State,
    Stop,
)

FORMAT = 1

# The values that a field may have, where its type alone does not say.
_CHOICES: dict[str, Collection[object]] = {
    "slot": (None, *range(CANDIDATES)),
    "contrast_on": tuple(State().backgrounds),
    "notation": tuple(NOTATIONS),
    "theme": THEMES,
    "channels": CHANNELS,
    "tab": TABS,
    "explore_view": EXPLORE_VIEWS,
    "family": ("", *FAMILIES),
}
_MAXIMA = {"lam": 1.0, "strength": MAX_STRENGTH}


class SessionFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_newer = False

    def load(self) -> tuple[State, Preferences]:
        """The defaults if there is no file yet. Raises PragColorError if it cannot be used."""
        try:
            saved = json.loads(self.path.read_bytes())
            self._is_newer = saved["format"] > FORMAT
            if not self._is_newer:
                return _read(State, saved["state"]), _read(Preferences, saved["preferences"])
        except (FileNotFoundError, NotADirectoryError):
            return State(), Preferences()
        except (OSError, ValueError, KeyError, TypeError, RecursionError, PragColorError) as error:
            raise PragColorError(
                f"The settings in {self.path} could not be read, so PragColor has started afresh. "
                "Your palettes are not affected."
            ) from error
        raise PragColorError(
            f"The settings in {self.path} are from a newer PragColor and will be left as they are. "
            "Upgrade to use them."
        )

    def save(self, state: State, preferences: Preferences) -> None:
        if self._is_newer:
            return
        saved = {"format": FORMAT, "state": _plain(state), "preferences": _plain(preferences)}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.dumps(saved, indent=2).encode())
        except OSError as error:
            raise PragColorError(
                f"The settings could not be saved in {self.path.parent} ({error.strerror}). "
                "Check that the folder can be written to."
            ) from error


def _plain(value: Any) -> Any:
    if isinstance(value, Color):
        return value.hex
    if hasattr(value, "_asdict"):
        return {name: _plain(field) for name, field in value._asdict().items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _read(kind: Any, saved: Any) -> Any:
    """One of the named tuples. A field that the file lacks keeps its default."""
    return kind(**{name: _read_field(name, saved[name]) for name in kind._fields if name in saved})


def _read_field(name: str, value: Any) -> Any:
    if name == "settings":
        return _read(Settings, value)
    if name == "trail":
        return tuple(_read(Stop, stop) for stop in value)
    if name == "recent":
        return tuple(parse_color(str(text)) for text in value)
    if name in ("reference", "target", "background"):
        return parse_color(str(value))
    if name in _MAXIMA:
        is_valid = 0 <= value <= _MAXIMA[name]
    else:
        is_valid = value in _CHOICES[name] if name in _CHOICES else isinstance(value, str)
    if not is_valid:
        raise ValueError(f"{name} cannot be {value!r}")
    return value
