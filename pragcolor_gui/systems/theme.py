"""One mode of a palette, in which colors are looked up by name, as a browser would."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from pragcolor_gui.palettes.value import Swatch
from pragcolor_gui.systems import names
from pragcolor_gui.systems.names import Key

_STATES = ("hover", "active", "pressed", "dim", "dark", "shade", "variant")
_MAX_MODES = 32  # each looks at every base color, so more would not be linear


class Entry(NamedTuple):
    at: int  # its place in the palette
    key: Key
    mode: str


class Theme:
    """A mode's own colors, and those of the base mode that it does not define again."""

    def __init__(self, mode: str, swatches: Sequence[Swatch], entries: Sequence[Entry]) -> None:
        self.mode = mode
        self.swatches = swatches
        own = [entry for entry in entries if entry.mode == mode]
        redefined = {entry.key for entry in own}
        self.own = {entry.at for entry in own}
        self.entries = own + [
            entry for entry in entries if mode and not entry.mode and entry.key not in redefined
        ]
        self.keys = {at: key for at, key, _ in self.entries}
        self._by_key: dict[Key, list[int]] = defaultdict(list)
        self._in_group: dict[tuple[str, Key], int] = {}
        self._by_name: dict[str, int] = {}
        for at, key, _ in self.entries:
            self._by_key[key].append(at)
            self._in_group.setdefault((swatches[at].group, key), at)
            self._by_name.setdefault(swatches[at].name, at)

    @cached_property
    def opaque(self) -> list[Entry]:
        return [entry for entry in self.entries if self.swatches[entry.at].color.alpha == 1]

    def named(self, name: str) -> int | None:
        return self._by_name.get(name)

    def first(self, keys: Iterable[Key]) -> int | None:
        return next((self._by_key[key][0] for key in keys if key in self._by_key), None)

    def beside(self, at: int, keys: Iterable[Key]) -> int | None:
        """The first key's color in the same group, or elsewhere if only one color has it."""
        for key in keys:
            found = self._in_group.get((self.swatches[at].group, key))
            if found is None and key[0] != names.RULE and len(self._by_key.get(key, ())) == 1:
                found = self._by_key[key][0]
            if found is not None and found != at:
                return found
        return None

    def states(self, at: int) -> list[int]:
        """`button-bg-hover`, `button-hover-bg` and the like, for `button-bg`."""
        key = self.keys[at]
        spellings = ([(*key, state), (*key[:-1], state, *key[-1:])] for state in _STATES)
        found = (self.beside(at, keys if key[1:] else keys[:1]) for keys in spellings)
        return [each for each in found if each is not None]

    def source(self, at: int) -> int:
        """The color that an alias stands for in this mode. Any other color is its own source."""
        seen = {at}
        while self.swatches[at].alias:
            target = self.named(self.swatches[at].alias)
            if target is None or target in seen:
                break
            seen.add(at := target)
        return at


def themes(swatches: Sequence[Swatch]) -> list[Theme]:
    """One for each mode, in the palette's order."""
    entries = _entries(swatches)
    modes = list(dict.fromkeys(entry.mode for entry in entries)) or [""]
    if len(modes) <= _MAX_MODES:
        return [Theme(mode, swatches, entries) for mode in modes]
    by_mode = defaultdict(list)
    for entry in entries:
        by_mode[entry.mode].append(entry)
    return [Theme(mode, swatches, by_mode[mode]) for mode in modes]


def _entries(swatches: Sequence[Swatch]) -> list[Entry]:
    keys = names.keys([swatch.name for swatch in swatches])
    entries = [
        Entry(at, names.property_key(swatch.name, swatch.group) or key, swatch.mode)
        for at, (key, swatch) in enumerate(zip(keys, swatches, strict=True))
    ]
    # Some files have their modes in the names: `light.background`, `on-primary-dark`.
    light, dark = (
        {names.without(key, mode) for key in keys if mode in key} for mode in ("light", "dark")
    )
    if ("background",) in light & dark and any(map(names.is_text, light & dark)):
        for at, key, mode in entries:
            if word := next((word for word in key if word in ("light", "dark")), None):
                entries[at] = Entry(at, names.without(key, word), mode or word)
    return entries
