"""Which of a palette's colors a scope means: by their names, or else by how they look."""

import numpy as np

from pragcolor_gui.color.gamut import Flags
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.scopes import built_in, part_weights
from pragcolor_gui.language.reading import Part, Scope
from pragcolor_gui.systems import names
from pragcolor_gui.systems.system import System

# What people call the roles, where no swatch has the name.
_ROLES = {
    "page": ("background",),
    "text": ("text", "muted text"),
    "type": ("text", "muted text"),
    "button": ("primary",),
    "brand": ("primary",),
    "accent": ("primary",),
    "error": ("danger",),
    "line": ("border",),
}
# These pick some steps of a ramp. Any other word for colors takes a ramp whole or not at all.
_TONES = {"shadow", "dark", "highlight", "light", "midtone", "mid", "black", "white", "pastel"}


class NothingSelectedError(PragColorError):
    pass


def select(model: Model, system: System, scope: Scope | None) -> Flags:
    """An alias selects the color that it stands for."""
    chosen = np.full(len(system.colors), scope is None or not scope.include)
    if scope is None:
        return chosen
    for part in scope.include:
        found = _select_part(model, system, part)
        if not found.any():
            raise NothingSelectedError(
                f"No color in this palette is named or looks like {quoted(part.typed)}. "
                "Use a swatch's name, or leave that part out."
            )
        chosen |= found
    for part in scope.exclude:
        found = _select_part(model, system, part)
        if not (found.any() or _is_about_looks(model, part)):
            raise NothingSelectedError(
                f"No color in this palette is named {quoted(part.typed)}. "
                "Use a swatch's name, or lock the colors to keep."
            )
        chosen &= ~found
    return chosen


def _select_part(model: Model, system: System, part: Part) -> Flags:
    found = _by_name(system, part)
    # "the green" is the swatch of that name, and "the greens" are all that look it too.
    if _is_about_looks(model, part) and (part.typed != part.text or not found.any()):
        found |= _by_looks(model, system, part)
    sources = np.zeros_like(found)
    sources[system.sources[found]] = True
    return sources[system.sources]


def _is_about_looks(model: Model, part: Part) -> bool:
    is_a_part = names.key(part.text)[:1] in [(word,) for word in (*_ROLES, *names.PART_WORDS)]
    return built_in(part.text) or (part.meaning is not None and not is_a_part)


def _by_name(system: System, part: Part) -> Flags:
    wanted = tuple(word for word in names.key(part.text) if word not in ("color", "mode"))
    text = " ".join(wanted)
    found = np.zeros(len(system.colors), dtype=bool)

    if text == "background" and part.typed == part.text and system.playing(text):
        found[system.playing(text)] = True
    elif text in ("background", "surface"):
        # A `primary-container` is a shade of the primary color, and no part of the page.
        found[:] = [names.is_surface(names.without(key, "container")) for key in system.keys]
    elif text in ("text", "foreground") and (texts := system.playing(*_ROLES["text"])):
        # With the texts that repeat the page's, as a card's does, but not those on buttons.
        same = {(system.modes[at], system.colors[at]) for at in texts}
        found[:] = [
            names.is_text(key) and (mode, color) in same
            for key, mode, color in zip(system.keys, system.modes, system.colors, strict=True)
        ]
        found[texts] = True
    elif wanted:
        for at, (swatch, key) in enumerate(zip(system.swatches, system.keys, strict=True)):
            has = {*key, *names.words(swatch.name), *names.words(swatch.group), system.modes[at]}
            # "the primary" is not the text on it.
            found[at] = all(word in has or f"{word}s" in has for word in wanted) and (
                names.is_text(wanted) or not names.is_text(key) or text == system.modes[at]
            )
    if not found.any():
        roles = _ROLES.get(text, (text,))
        pages = [system.page_roles(mode) for mode in system.themes]
        found[[page[role] for page in pages for role in roles if role in page]] = True
    return found


def _by_looks(model: Model, system: System, part: Part) -> Flags:
    each = part_weights(model, part, system.srgb) > 0.5
    if not _TONES.isdisjoint(part.text.split()):
        return each
    whole = each.copy()
    for ramp in system.long_ramps:
        whole[ramp] = each[ramp].mean() > 0.5
    return whole if whole.any() else each
