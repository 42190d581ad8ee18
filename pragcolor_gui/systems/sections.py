"""A palette cut into the rows and groups that it is shown in, and a few colors to stand for it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pragcolor_gui.palettes.value import Palette, Swatch
from pragcolor_gui.systems.runs import NUMBERED
from pragcolor_gui.systems.system import System

_LEAST_STEPS = 4
_STRIPES = 9
_STRIPE_ROLES = (
    "background",
    "card",
    "secondary",
    "border",
    "primary",
    "chart 2",
    "danger",
    "text",
)


class Section(NamedTuple):
    title: str
    places: range
    stem: str | None  # for numbered steps, what their names begin with


def sections(swatches: Sequence[Swatch]) -> list[Section]:
    """Neighbors of one group and mode, with each run of numbered steps by itself."""

    def family(swatch: Swatch) -> tuple[str, str, str | None]:
        numbered = NUMBERED.fullmatch(swatch.name)
        return swatch.mode, swatch.group, numbered[1] if numbered else None

    has_modes = any(swatch.mode for swatch in swatches)
    found: list[Section] = []
    start = 0
    for (mode, group, stem), run in groupby(swatches, family):
        places = range(start, start := start + len(list(run)))
        stem = stem if len(places) >= _LEAST_STEPS else None
        name = (stem or "").strip("-_ .$@/") or group.replace("/", " / ")
        shown_mode = f"{mode} mode" if has_modes and mode else ""
        title = " · ".join(filter(None, [shown_mode.capitalize(), name]))
        if stem is None and found and found[-1].stem is None and found[-1].title == title:
            places = range(found.pop().places.start, places.stop)
        found.append(Section(title, places, stem))
    return found


@lru_cache(maxsize=4)
def digest(system: System, mode: str, also: tuple[int, ...] = ()) -> tuple[Palette, int]:
    """A few swatches that answer a phrase much as the whole does, and how many of them to show.

    The rest are the texts that hold those back.
    """
    places = sorted(system.themes[mode].own)
    if system.is_theme:
        roles = system.page_roles(mode)
        shown = [*also, *(roles[role] for role in _STRIPE_ROLES if role in roles)]
    else:
        ramps = [ramp for ramp in system.long_ramps if system.modes[ramp[0]] == mode]
        if len(ramps) > 1:  # Each stands for itself with its middle steps.
            steps = max(_STRIPES // len(ramps), 1)
            places = [at for ramp in ramps for at in _spread(ramp, steps)]
        roles, shown = {}, sorted({*also, *_spread(places, _STRIPES)})
    colors = [system.colors[at] for at in shown]
    shown = [at for nth, at in enumerate(shown) if colors[nth] not in colors[:nth]]
    everything = dict.fromkeys([*shown, *roles.values()])
    swatches = tuple(system.swatches[at]._replace(mode="", alias="") for at in everything)
    return system.palette._replace(swatches=swatches), len(shown)


def _spread(places: Sequence[int], most: int) -> list[int]:
    count = min(len(places), most)
    return [places[(2 * nth + 1) * len(places) // (2 * count)] for nth in range(count)]
