"""A palette read as a system: its modes, roles, text pairs and ramps."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from os.path import commonprefix

import numpy as np
from numpy.typing import NDArray

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab, srgb_to_oklch
from pragcolor_gui.color.value import to_array
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.systems.names import RULE, Key, is_plain_surface, is_surface, without
from pragcolor_gui.systems.pairing import find_pairs
from pragcolor_gui.systems.pairs import Pair
from pragcolor_gui.systems.roles import chart_colors, guessed_roles, named_roles
from pragcolor_gui.systems.runs import find_ramps
from pragcolor_gui.systems.theme import Theme, themes

_LONG_RAMP = 5
_QUIET = 0.07  # OKLab chroma
_LONGEST_START = 80  # characters


class System:
    """Colors are known by their places in the palette. Each fact is worked out when first used."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette
        self.swatches = palette.swatches
        self.colors = [swatch.color for swatch in palette.swatches]
        self.srgb = to_array(self.colors)
        self.themes: dict[str, Theme] = {theme.mode: theme for theme in themes(self.swatches)}
        self.keys: list[Key] = [()] * len(self.colors)
        self.modes = [""] * len(self.colors)
        for theme in self.themes.values():
            for at, key, mode in theme.entries:
                self.keys[at], self.modes[at] = key, mode

    @cached_property
    def oklch(self) -> Floats:
        return srgb_to_oklch(self.srgb)

    @cached_property
    def roles(self) -> dict[str, dict[str, int]]:
        """For each mode, the roles that names or the user give."""
        return {
            mode: {role: self.themes[mode].source(at) for role, at in named.items()}
            for mode, named in self._named_roles.items()
        }

    @cached_property
    def _named_roles(self) -> dict[str, dict[str, int]]:
        chosen = dict(self.palette.roles)
        return {mode: named_roles(theme, chosen) for mode, theme in self.themes.items()}

    @cached_property
    def pairs(self) -> list[Pair]:
        return [
            pair
            for mode, theme in self.themes.items()
            for pair in find_pairs(theme, self._named_roles[mode], self.palette.pairs)
        ]

    @cached_property
    def ramps(self) -> list[list[int]]:
        """With each color and its hover, which keep their order as a ramp's steps do."""
        ramps = find_ramps(self.swatches, self.srgb)
        for at, key in enumerate(self.keys):
            if "hover" in key and key[1:]:
                base = self.themes[self.modes[at]].beside(at, [without(key, "hover")])
                ramps += [] if base is None else [[base, at]]
        return ramps

    @cached_property
    def long_ramps(self) -> list[list[int]]:
        """Those that are surely meant as scales, and not three neighbors by chance."""
        return [
            ramp
            for ramp in self.ramps
            if len(ramp) >= _LONG_RAMP
            and (not self.is_theme or self.swatches[ramp[0]].name[-1:].isdecimal())
        ]

    @cached_property
    def in_long_ramp(self) -> NDArray[np.bool_]:
        return self.flags(at for ramp in self.long_ramps for at in ramp)

    @cached_property
    def sources(self) -> NDArray[np.int64]:
        """For each color, the one it follows: an alias's target, `--red` for `--red-rgb`."""
        sources = list(range(len(self.colors)))
        for at, key in enumerate(self.keys):
            theme = self.themes[self.modes[at]]
            twin = theme.first([key[:-1]]) if key[-1:] in (("rgb",), ("hsl",)) else None
            source = theme.source(at if twin is None else twin)
            if source != at and np.abs(self.srgb[source] - self.srgb[at]).max() < 1 / 255:
                sources[at] = source
        return np.array(sources, dtype=np.int64)

    @cached_property
    def computed(self) -> NDArray[np.bool_]:
        """Those that a formula in their file gives, such as color-mix()."""
        return np.array([bool(self.swatches[at].alias) for at in self.sources.tolist()], dtype=bool)

    @cached_property
    def locked(self) -> NDArray[np.bool_]:
        """A locked alias holds its source too."""
        return self.flags(self.sources[[swatch.locked for swatch in self.swatches]])[self.sources]

    @cached_property
    def surfaces(self) -> NDArray[np.bool_]:
        """Pages, cards and tints, but not a button's colorful background."""
        found = np.array([is_surface(key) for key in self.keys], dtype=bool)
        found[self.playing("background")] = True
        return found & (self.oklch[:, 1] < _QUIET)

    @cached_property
    def page_levels(self) -> NDArray[np.bool_]:
        """The page, its cards and quiet fills, and its borders."""
        levels = [is_plain_surface(key) or key == ("muted",) for key in self.keys]
        return self.flags(self.playing("background", "card", "border")) | np.array(levels, bool)

    @property
    def is_theme(self) -> bool:
        return bool(self.playing("background"))

    def flags(self, places: Iterable[int]) -> NDArray[np.bool_]:
        """For each color, whether it is among these."""
        found = np.zeros(len(self.colors), dtype=bool)
        found[list(places)] = True
        return found

    def playing(self, *roles: str) -> list[int]:
        """The colors that are named for these roles, in any mode."""
        return [each[role] for each in self.roles.values() for role in roles if role in each]

    def page_roles(self, mode: str) -> dict[str, int]:
        """What a sample page uses: the roles, with guesses for the missing ones, and "chart 1"…"""
        theme = self.themes[mode]
        roles = guessed_roles(theme, self.roles[mode], self.oklch)
        charts = chart_colors(theme, roles, srgb_to_oklab(self.srgb))
        # A role's own text, as `primary-foreground` is for "primary".
        texts = {}
        for pair in reversed(self.pairs):
            if pair.mode in ("", mode):
                texts[pair.sources[1]] = pair.sources[0]
        texts.pop(roles.get("background", -1), None)  # whose own is the role "text"
        return (
            roles
            | {f"chart {number}": at for number, at in enumerate(charts, 1)}
            | {f"on {role}": texts[at] for role, at in roles.items() if at in texts}
        )

    def label(self, at: int) -> str:
        return self.swatches[at].name.removeprefix("--") or self.colors[at].hex

    def short_label(self, at: int) -> str:
        """For narrow places: without a start that all names share, such as `md-sys-color-`."""
        rest = self.label(at).removeprefix(self._shared_start)
        return rest if rest[:1].isalpha() else self.label(at)

    @cached_property
    def _shared_start(self) -> str:
        named = [self.label(at) for at, key in enumerate(self.keys) if key[:1] != (RULE,)]
        start = commonprefix(named)[:_LONGEST_START]  # noqa: RUF071 (these are no paths)
        return re.sub(r"[^-._/ ]*$", "", start)

    def pair_label(self, pair: Pair) -> str:
        """With the rule and the mode, where the names alone would not tell two pairs apart."""
        group = self.swatches[pair.text].group[:40]
        is_rule = self.keys[pair.text][:1] == (RULE,) or group.startswith(".")
        says_mode = pair.mode and pair.mode in group and " " not in group
        where = ", ".join(filter(None, [group * (is_rule and not says_mode), pair.mode]))
        label = f"{self.label(pair.text)} on {self.label(pair.background)}"
        return f"{label} ({where})" if where else label


@lru_cache(maxsize=4)
def system_of(palette: Palette) -> System:
    """Kept, since a slider asks about one palette many times."""
    return System(palette)
