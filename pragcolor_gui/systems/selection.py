"""Which of a palette's colors a scope means: by their names, or else by how they look."""

import numpy as np

from pragcolor_gui.color.gamut import Flags
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.scopes import built_in, part_weights
from pragcolor_gui.language.reading import Part, Scope
from pragcolor_gui.systems import names
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import colorfulness

# What themes call the things that people ask for, where no swatch has the name itself.
_ALSO_CALLED = {
    **dict.fromkeys(("button", "primary button", "cta", "brand", "accent", "main"), ("primary",)),
    **dict.fromkeys(("type", "font", "copy", "body text", "heading"), ("text",)),
    **dict.fromkeys(("error", "danger"), ("error", "danger", "destructive")),
    **dict.fromkeys(("line", "border"), ("border", "outline", "divider")),
    **dict.fromkeys(("status", "semantic"), (*names.STATUS_WORDS, "info")),
    "page": ("background",),
    "primary": ("brand",),
    "secondary button": ("secondary",),
    "secondary text": ("muted text",),
    "focus ring": ("focus", "ring"),
}
_NOT_LOOKS = names.PART_WORDS | {"link", "chart", *filter(str.isalpha, _ALSO_CALLED)}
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
        if not (found.any() or _is_about_looks(part)):
            raise NothingSelectedError(
                f"No color in this palette is named {quoted(part.typed)}. "
                "Use a swatch's name, or lock the colors to keep."
            )
        chosen &= ~found
    return chosen


def _select_part(model: Model, system: System, part: Part) -> Flags:
    found = _by_name(system, part)
    # "the green" is the swatch of that name, and "the greens" are all that look it too.
    if _is_about_looks(part) and (part.typed != part.text or not found.any()):
        found |= _by_looks(model, system, part)
    return system.flags(system.sources[found])[system.sources]


def _is_about_looks(part: Part) -> bool:
    is_a_part = not _NOT_LOOKS.isdisjoint(names.words(part.text))
    return built_in(part.text) or (part.meaning is not None and not is_a_part)


def _by_name(system: System, part: Part) -> Flags:
    """By the name itself, or else by what themes call it, or else by the role on a sample page."""
    text = " ".join(word for word in names.words(part.text) if word not in ("color", "mode"))
    if text == "background" and part.typed != part.text:
        text = "surface"
    texts = (text, *_ALSO_CALLED.get(text, ()))
    found = _called(system, text)
    if not found.any():
        found = np.any([_called(system, each) for each in texts], axis=0)
    if not found.any():
        pages = [system.page_roles(mode) for mode in system.themes]
        found[[page[role] for page in pages for role in texts if role in page]] = True
    return found


def _called(system: System, text: str) -> Flags:
    if text == "background" and system.playing(text):
        return system.flags(system.playing(text))
    if text in ("background", "surface"):
        # A `primary-container` is a shade of the primary color, and no part of the page.
        named = [names.is_surface(names.without(key, "container")) for key in system.keys]
        return _narrowed(np.array(named, dtype=bool), system.surfaces)
    if text in ("text", "foreground") and system.playing("text", "muted text"):
        return _page_texts(system)
    wanted = names.key(text)
    found = system.flags([])
    for at, (swatch, key) in enumerate(zip(system.swatches, system.keys, strict=True)):
        has = {*key, *names.words(swatch.name), *names.words(swatch.group), system.modes[at]}
        found[at] = bool(wanted) and all(word in has or f"{word}s" in has for word in wanted)
    if names.is_text(wanted) or text in system.themes:
        return found
    return _narrowed(found, ~_texts_on(system, found, wanted))


def _texts_on(system: System, found: Flags, name: names.Key) -> Flags:
    """The texts that a name does not mean: `on-danger`, but not `text-danger`, which is red."""
    is_text = system.flags([pair.text for pair in system.pairs if found[pair.background]])
    is_colorful = colorfulness(system.oklch) > 0.5
    for at in np.flatnonzero(found).tolist():
        key = system.keys[at]
        has_its_color = key == name or (key[1:] == name and key[0] != "on" and is_colorful[at])
        is_text[at] = (is_text[at] or names.is_text(key)) and not has_its_color
    return is_text


def _page_texts(system: System) -> Flags:
    """With the page's other gray texts, and those that repeat its own, as a card's does."""
    texts, pages = system.playing("text", "muted text"), system.playing("background")
    same = {(system.modes[at], system.colors[at]) for at in texts}
    is_gray = colorfulness(system.oklch) < 0.5
    for at, behind in (pair.sources for pair in system.pairs):
        repeats = (system.modes[at], system.colors[at]) in same
        if (repeats and is_gray[behind]) or (is_gray[at] and behind in pages):
            texts.append(at)
    return system.flags(texts)


def _narrowed(found: Flags, wanted: Flags) -> Flags:
    """Unless that would leave none."""
    return found & wanted if (found & wanted).any() else found


def _by_looks(model: Model, system: System, part: Part) -> Flags:
    each = part_weights(model, part, system.srgb) > 0.5
    words = names.words(part.text)
    if not _TONES.isdisjoint(words):
        return each
    if words[:1] in (("gray",), ("neutral",)):  # A pale tint has little chroma, but is no gray.
        each &= colorfulness(system.oklch) < 1
    whole = each.copy()
    for ramp in system.long_ramps:
        whole[ramp] = each[ramp].mean() > 0.5
    return whole if whole.any() else each
