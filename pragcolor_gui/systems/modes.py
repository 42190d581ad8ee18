"""A theme's dark counterpart, or its light one."""

import numpy as np

from pragcolor_gui.color.contrast import AA, AA_LARGE, AAA
from pragcolor_gui.color.gamut import Flags, is_wide
from pragcolor_gui.color.spaces import LINEAR_TO_XYZ, Floats, srgb_to_linear, srgb_to_oklch
from pragcolor_gui.language.reading import Change, Exact
from pragcolor_gui.systems import names
from pragcolor_gui.systems.system import System
from pragcolor_gui.systems.tones import (
    Places,
    alike,
    chroma_room,
    colorfulness,
    from_channels,
    lightness,
    lightness_at,
    with_lightness,
)

# OKLab lightnesses that play the same part on a light page and on a dark one: the page, a quiet
# surface, a border, a faint mark, muted text, text, and the strongest text. Steps near black are
# the larger, since a screen in a lit room shows less there.
_LIGHT = np.array([1.0, 0.97, 0.92, 0.72, 0.55, 0.22, 0.0])
_DARK = np.array([0.18, 0.24, 0.31, 0.53, 0.72, 0.95, 0.995])
_MODES = {"dark mode": "dark", "light mode": "light"}
_SHADES = frozenset({"shadow", "scrim", "backdrop", "overlay", "mask"})  # dark on any page
# Parts of a page that may be dark in a light theme.
_REGIONS = frozenset({"sidebar", "navbar", "nav", "header", "footer", "hero", "code", "pre"})


def mode_asked(step: Change) -> str:
    """The mode that a step names, if any."""
    return _MODES.get(step.operation, "") if isinstance(step, Exact) else ""


def needs_turning(system: System, srgb: Floats, dark: bool) -> Flags:
    """The swatches of each mode that is not dark yet, or not light yet."""
    is_dark = {mode: _page(system, mode, srgb, dark)[0] < 0.55 for mode in system.themes}
    return np.array([is_dark[mode] != dark for mode in system.modes], dtype=bool)


def counterpart(system: System, srgb: Floats, dark: bool) -> Floats:
    """Every color as it would be on a dark page, or on a light one.

    Grays, tints, text and ramps trade light for dark. Brand colors stay if they still stand out.
    """
    result, is_brand = srgb.copy(), np.zeros(len(srgb), dtype=bool)
    for mode, theme in system.themes.items():
        own = np.array(sorted(theme.own), dtype=int)
        result[own], is_brand[own] = _counterpart(system, mode, own, srgb, dark)
        suited = _suited(system, own, srgb, dark)
        result[suited] = srgb[suited]
    for at in _fills(system):  # A button's hover moves with it, so that one text serves both.
        states = [each for each in system.themes[system.modes[at]].states(at) if is_brand[each]]
        if states and is_brand[at]:
            moved = lightness(srgb[states]) + np.diff(lightness(np.array([srgb[at], result[at]])))
            result[states] = with_lightness(srgb[states], moved.clip(5, 98), is_wide(srgb[states]))
    texts = _texts_that_stay(system, srgb, result, is_brand)
    result[texts] = srgb[texts]
    return result


def _fills(system: System) -> set[int]:
    """The colors that have text on them."""
    return {pair.sources[1] for pair in system.pairs}


def _suited(system: System, own: Places, srgb: Floats, dark: bool) -> list[int]:
    """Those that suit the new page already: shadows, a dark footer, Material's "fixed" colors."""
    is_dark = _luminance(srgb) < 0.05
    words = {at: {*system.keys[at], *names.words(system.swatches[at].group)} for at in own.tolist()}
    kept = {"fixed"}
    for at in _fills(system) & words.keys():
        # The footer itself, and no button in it.
        is_region = set(system.keys[at]) <= {*_REGIONS, *names.SURFACE_WORDS, names.RULE}
        if dark and is_dark[at] and is_region:
            kept |= words[at] & _REGIONS
    return [at for at, has in words.items() if has & kept or (is_dark[at] and has & _SHADES)]


def _texts_that_stay(system: System, old: Floats, new: Floats, is_brand: Flags) -> list[int]:
    """Those that are only on brand colors, as a button's text is, and can still be read there."""
    texts, fills = np.array([pair.sources for pair in system.pairs], dtype=int).reshape(-1, 2).T
    kept, turned = _ratio(old[texts], new[fills]), _ratio(new[texts], new[fills])
    stays = is_brand[fills] & (kept >= np.minimum(turned, AA_LARGE))
    return sorted(set(texts[stays].tolist()) - {*texts[~stays].tolist(), *fills.tolist()})


def _counterpart(
    system: System, mode: str, own: Places, srgb: Floats, dark: bool
) -> tuple[Floats, Flags]:
    """One mode's colors, and which of them are brand colors."""
    colors, keys = srgb[own], [system.keys[at] for at in own.tolist()]
    oklch, page = srgb_to_oklch(colors), _page(system, mode, srgb, dark)
    mirrored = _mirrored(oklch, page, system.page_levels[own], is_wide(colors), dark)

    from_page = np.abs(oklch[:, 0] - page[0])
    is_named_tint = [not {"container", *names.TINT_WORDS}.isdisjoint(key) for key in keys]
    is_tint = np.where(is_named_tint, from_page < 0.25, (from_page < 0.2) & (oklch[:, 1] < 0.1))
    is_tint &= ~system.flags(system.playing("primary", "danger"))[own]
    follows_page = system.in_long_ramp[own] | [names.is_text(key) for key in keys]
    is_brand = (colorfulness(oklch) > 0.5) & ~is_tint & ~follows_page

    # A color equal to a button's, as a focus ring's is, stays equal unless it is itself text.
    _, sets = alike(colors)
    is_fill = np.isin(sets, sets[np.isin(own, list(_fills(system)))])
    is_fill &= ~np.isin(own, [pair.sources[0] for pair in system.pairs])
    return np.where(is_brand[:, None], _seen(colors, page, is_fill, dark), mirrored), is_brand


def _seen(colors: Floats, page: Floats, is_fill: Flags, dark: bool) -> Floats:
    """Brand colors that stand out on the new page. A fill need only be seen; others may be text."""
    old_page, new_page = from_channels(np.array([page[0], _DARK[0] if dark else 1]), 0, 0, False)
    enough = np.where(is_fill, AA_LARGE if dark else 1.3, AA if dark else AA_LARGE)
    # The more that it stood out, the more it will, so that a link and its hover stay apart.
    goal = (AA + 0.4 if dark else AA_LARGE + 0.3) * (_ratio(colors, old_page) / AA).clip(1) ** 0.45
    if dark:  # A button that needs only a small lift keeps its light text.
        goal = np.where(is_fill & (_ratio(colors, old_page) < AAA + 1), AA_LARGE + 0.3, goal)
    luminances = (_luminance(new_page) + 0.05) * goal ** (1 if dark else -1) - 0.05
    levels = np.array([lightness_at(each) for each in luminances.tolist()])
    (_, chroma, hue), wide = srgb_to_oklch(colors).T, is_wide(colors)
    moved = with_lightness(from_channels((levels + 16) / 116, chroma, hue, wide), levels, wide)
    return np.where((_ratio(colors, new_page) >= enough)[:, None], colors, moved)


def _mirrored(oklch: Floats, page: Floats, is_plain: Flags, wide: Flags, dark: bool) -> Floats:
    """Light for dark. `is_plain` marks the levels of the page, whose tint stays faint."""
    light, chroma, hue = oklch.T
    depth = (page[0] - light) if dark else (light - page[0])  # from the page toward its text
    # A card that is lighter than a light page stays the lighter, but nearer than other surfaces.
    behind = float(np.clip(-depth.min(), 0, 0.03))
    depth = np.where(depth > 0.002, depth + behind, np.abs(depth).clip(0, behind) * 0.8)
    if dark:
        levels = np.interp(depth / (page[0] + behind), 1 - _LIGHT, _DARK)
    else:
        stops = (_DARK - _DARK[0]) / (_DARK[-1] - _DARK[0])
        levels = np.interp(depth / (1 - page[0] + behind), stops, _LIGHT.clip(0.14))
    chroma = chroma / chroma_room(light) * chroma_room(levels)
    quiet = np.interp(levels, (0.2, 0.5), (0.014, 0.04))
    # A cream page is as colorful as a tint, but must not turn into a strong olive or brown.
    is_page = (np.abs(light - page[0]) < 0.01) & (np.abs(oklch[:, 1] - page[1]) < 0.005)
    most = np.where(is_page | is_plain, np.maximum(quiet, 1.4 * oklch[:, 1]), oklch[:, 1] + 0.05)
    chroma = np.minimum(chroma, np.where(colorfulness(oklch) > 0.5, most, quiet))
    # White has no room for the tint that the theme's other grays share, but a dark page has.
    is_white, tint = (light > 0.995) & dark, _neutral_tint(oklch, page)
    return from_channels(
        levels, np.where(is_white, tint[0], chroma), np.where(is_white, tint[1], hue), wide
    )


def _neutral_tint(oklch: Floats, page: Floats) -> Floats:
    """The page's chroma and hue, or on a plain page, those that the grays have in common."""
    if page[1] > 0.003:
        return np.array([min(2 * page[1], 0.02), page[2]])
    grays = oklch[colorfulness(oklch) < 0.9]
    tint = (grays[:, 1] * np.exp(1j * np.radians(grays[:, 2]))).sum() / max(len(grays), 1)
    return np.array([min(abs(tint), 0.02), np.degrees(np.angle(tint))])


def _page(system: System, mode: str, srgb: Floats, dark: bool) -> Floats:
    """In OKLCH. With no background named, its name or its ramps tell, or it is yet to be turned."""
    if (at := system.roles[mode].get("background")) is not None:
        return srgb_to_oklch(srgb[at])
    ramps = [ramp for ramp in system.long_ramps if system.modes[ramp[0]] == mode]
    if "dark" in mode or "light" in mode or len(system.themes) > 1:
        is_dark = "dark" in mode
    elif ramps:  # A ramp's first step is the one nearest the page.
        is_dark = bool(_luminance(srgb[ramps[0][0]]) < _luminance(srgb[ramps[0][-1]]))
    else:
        is_dark = not dark
    return np.array([0.14 if is_dark else 1, 0, 0])


def _luminance(srgb: Floats) -> Floats:
    return (srgb_to_linear(srgb) @ LINEAR_TO_XYZ[1]).clip(0, 1)


def _ratio(colors: Floats, background: Floats) -> Floats:
    ratio = (_luminance(colors) + 0.05) / (_luminance(background) + 0.05)
    return np.maximum(ratio, 1 / ratio)
