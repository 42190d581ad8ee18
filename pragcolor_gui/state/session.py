"""The settings file, by which the window reopens as it was left."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pragcolor_gui.color.formatting import NOTATIONS, format_css
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import CANDIDATES, FAMILIES, MAX_STRENGTH
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.atomic import write_atomically
from pragcolor_gui.state.values import (
    CHANNELS,
    EXPLORE_VIEWS,
    TABS,
    THEMES,
    Preferences,
    Sliders,
    State,
    Stop,
)

FORMAT = 1

_KEYS = {"sliders": "settings"}  # where the file's name for a field is not ours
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
_RECORDS = {"state": State, "preferences": Preferences, "settings": Sliders, "trail entry": Stop}
_COLORS = ("reference", "target", "background", "recent entry")


class Session(NamedTuple):
    state: State = State()
    preferences: Preferences = Preferences()


class SessionFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_newer = False

    def load(self) -> tuple[Session, str]:
        """Whatever can be read, with defaults for the rest, and what to tell the user if any."""
        faults: list[str] = []
        try:
            saved = json.loads(self.path.read_bytes())
            self._is_newer = saved["format"] > FORMAT
        except (FileNotFoundError, NotADirectoryError):
            return Session(), ""
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            return Session(), (
                f"The settings in {self.path} could not be read, so PragColor has started afresh. "
                "Your palettes are not affected."
            )
        if self._is_newer:
            return Session(), (
                f"The settings in {self.path} are from a newer PragColor and will be left as they "
                "are. Upgrade to use them."
            )
        session = _read_record(Session, saved, faults)
        names = ", ".join(dict.fromkeys(faults))
        return session, names and f"Reset in {self.path}, as it could not be read: {names}."

    def save(self, session: Session) -> None:
        if self._is_newer:
            return
        saved = {"format": FORMAT, **_plain(session)}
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
        return format_css(value)
    if hasattr(value, "_asdict"):
        return {_KEYS.get(name, name): _plain(field) for name, field in value._asdict().items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _read_record(kind: Any, saved: dict[str, Any], faults: list[str]) -> Any:
    """One of the named tuples. A field that is missing or bad keeps its default."""
    fields: dict[str, Any] = {}
    for name in kind._fields:
        if (key := _KEYS.get(name, name)) in saved:
            fields.update((name, value) for value in _read(key, saved[key], faults))
    return kind(**fields)


def _read(key: str, value: Any, faults: list[str]) -> list[Any]:
    """The value in a list, or nothing if it is bad, and then its key is added to `faults`."""
    with suppress(TypeError, PragColorError):
        if key in _RECORDS:
            if isinstance(value, dict):
                return [_read_record(_RECORDS[key], value, faults)]
        elif key in ("trail", "recent"):
            if isinstance(value, list):
                return [tuple(x for item in value for x in _read(f"{key} entry", item, faults))]
        elif key in _COLORS:
            return [parse_color(str(value)).rounded()]
        elif key in _MAXIMA:
            if 0 <= value <= _MAXIMA[key]:
                return [value]
        elif value in _CHOICES[key] if key in _CHOICES else isinstance(value, str):
            return [value]
    faults.append(key)
    return []
