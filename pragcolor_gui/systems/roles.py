"""Which color plays which part on a page: by the user's choice, by name, or else by its looks."""

from collections.abc import Mapping

import numpy as np

from pragcolor_gui.color.spaces import Floats
from pragcolor_gui.systems import names
from pragcolor_gui.systems.theme import Theme
from pragcolor_gui.systems.tones import hue_turn

# Each role, with the names that themes give it, the likeliest first.
ROLES = {
    "background": "background, body background, page background, background page, base 100, "
    "background base, canvas, page, editor background, window background, surface, "
    "background primary, primary background, background 1",
    "text": "foreground, text, body color, body text, text body, on background, base content, "
    "text primary, text base, foreground primary, editor foreground, on surface, ink, "
    "text 1, color",
    "muted text": "muted foreground, text muted, foreground muted, muted text, text secondary, "
    "on surface variant, text subtle, description foreground, text 2",
    "card": "card, card background, surface container, surface, background paper, base 200, "
    "background secondary, tertiary background, panel, background muted, side bar background",
    "border": "border, outline variant, divider, outline, base 300, panel border, input border",
    "primary": "primary, brand, primary color, brand color, brand primary, button background, "
    "accent, accent color",
    "secondary": "secondary, secondary container, button secondary background",
    "danger": "destructive, danger, error, negative, critical, error color, danger color",
    "link": "link, link color, text link, foreground link, text link foreground",
}
_KEYS = {role: [tuple(name.split()) for name in each.split(",")] for role, each in ROLES.items()}
_BRAND = frozenset({"brand", "primary"})
_CHART_COLORS = 5
_COLORFUL = 0.05  # OKLab chroma


def named_roles(theme: Theme, chosen: Mapping[str, str]) -> dict[str, int]:
    """Each role's place, which may be an alias's. `chosen` has the user's own, by name."""
    roles = {}
    for role, keys in _KEYS.items():
        at = theme.named(chosen[role]) if role in chosen else None
        at = theme.first(keys) if at is None else at
        if at is not None:
            roles[role] = at
    return roles


def guessed_roles(theme: Theme, named: Mapping[str, int], oklch: Floats) -> dict[str, int]:
    """The named roles, and the best fit for those that a page cannot do without."""
    places = np.array([entry.at for entry in theme.opaque], dtype=int)
    roles = dict(named)
    lightness, chroma, hue = oklch[places].T

    def guess(role: str, suitable: Floats, misfit: Floats) -> None:
        if role not in roles and suitable.any():
            roles[role] = int(places[np.where(suitable, misfit, np.inf).argmin()])

    dark = "dark" in theme.mode
    if "text" in roles:
        dark = oklch[roles["text"], 0] > 0.6
    # How far each color is from the page's end of the scale, which is 0.
    depth = (lightness - 0.15) / 0.85 if dark else 1 - lightness
    guess("background", (depth < 0.12) & (chroma < 0.06), np.abs(depth - 0.015) + chroma)
    if "background" in roles and oklch[roles["background"], 0] < 0.5:
        depth = (lightness - 0.15) / 0.85
    guess("text", depth > 0.6, np.abs(depth - 0.78) + chroma)
    is_brand = [not _BRAND.isdisjoint(entry.key) for entry in theme.opaque]
    # A button's color: strong, and deep enough to carry the page's own color as its text.
    misfit = np.abs(depth - 0.48) + (0.44 - depth).clip(0) - chroma - 0.2 * np.array(is_brand)
    guess("primary", chroma > _COLORFUL, misfit)
    guess("primary", depth > 0.2, -chroma)
    if "primary" in roles:
        turn = np.abs(hue_turn(oklch[roles["primary"], 2], hue)) / 180
        is_tint = (chroma > 0.015) & (chroma < 0.1) & (depth > 0.04) & (depth < 0.25)
        guess("secondary", is_tint & (places != roles["primary"]), np.abs(depth - 0.08) + turn / 4)
    return roles


def chart_colors(theme: Theme, roles: Mapping[str, int], oklab: Floats) -> list[int]:
    """Those named for charts, or else the primary color and others as unlike as can be."""
    named = [theme.source(at) for at, key, _ in theme.entries if "chart" in key]
    if len(named) > 1:
        return named[:_CHART_COLORS]
    places = np.array([at for at, key, _ in theme.opaque if not names.is_text(key)])
    if "primary" not in roles or not len(places):
        return []
    colors = oklab[places]
    page = oklab[roles["background"]] if "background" in roles else np.array([1, 0, 0])
    appeal = np.hypot(colors[:, 1], colors[:, 2]) / 2 - np.abs(colors[:, 0] - 0.68)
    chosen = [roles["primary"]]
    room = np.linalg.norm(colors - page, axis=1)
    while len(chosen) < _CHART_COLORS:
        room = np.minimum(room, np.linalg.norm(colors - oklab[chosen[-1]], axis=1))
        if room.max() < 0.05:
            break
        chosen.append(int(places[np.where(room < 0.05, -np.inf, room + appeal).argmax()]))
    return chosen
