"""Which colors are text on which, going by their names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pragcolor_gui.color.contrast import AA_LARGE, WHITE, composite, contrast_ratio
from pragcolor_gui.color.value import Color
from pragcolor_gui.systems import names
from pragcolor_gui.systems.names import Key
from pragcolor_gui.systems.theme import Theme

# Words that say which of a page's texts or surfaces a color is, as in `text-muted`.
_RANKS = frozenset(
    {"primary", "secondary", "tertiary", "muted", "subtle", "body", "base", "strong", "emphasis"}
    | {"heading", "title", "link", "hover", "visited", "code", "alt", "raised", "elevated"}
    | {"danger", "error", "success", "warning", "info", "accent", "brand", "1", "2", "3"}
)
_TEXTS_BY_THEMSELVES = frozenset({"heading", "link", "body", "title", "code", "emphasis"})
_NOT_TEXT = names.LINE_WORDS | {"shadow", "rgb", "decoration"}
# Material's further surfaces, which all take `on-surface`.
_LEVELS = [("dim",), ("bright",), ("container",)] + [
    ("container", level) for level in ("lowest", "low", "high", "highest")
]
_SAME_SURFACE = 1.4  # a contrast ratio: within it, a surface takes the page's own text
_MOST_SURFACES = 8


class Pair(NamedTuple):
    """Places in a palette. An alias is named by its own place, and measured at its source's."""

    text: int
    background: int
    mode: str
    sources: tuple[int, int]
    page: int | None  # what shows through a translucent background

    def colors(self, colors: Sequence[Color]) -> tuple[Color, Color]:
        """The text, and the opaque color behind it."""
        text, background = self.sources
        page = WHITE if self.page is None else composite(colors[self.page], WHITE)
        return colors[text], composite(colors[background], page)

    def ratio(self, colors: Sequence[Color]) -> float:
        return contrast_ratio(*self.colors(colors))

    def ratios(self, colors: Sequence[Color]) -> tuple[float, float, float]:
        """Tools measure wide and translucent colors in three ways, and a grade must hold in all.

        As the values say; as their 8-bit fallbacks do; and clipped to sRGB and blended unrounded.
        """
        text, background = self.colors(colors)
        plain = contrast_ratio(text, background)
        layers = [colors[at] for at in self.sources]
        if all(each.alpha == 1 and each == Color.from_bytes(*each.rgba8) for each in layers):
            return plain, plain, plain
        fallbacks = (Color.from_bytes(*color.rgba8) for color in (text, background))
        page = WHITE if self.page is None else _clipped_over(colors[self.page], WHITE)
        behind = _clipped_over(layers[1], page)
        clipped = contrast_ratio(_clipped_over(layers[0], behind), behind)
        return plain, contrast_ratio(*fallbacks), clipped


def _clipped_over(color: Color, behind: Color) -> Color:
    red, green, blue = (
        min(max(top, 0), 1) * color.alpha + bottom * (1 - color.alpha)
        for top, bottom in zip(color.srgb, behind.srgb, strict=True)
    )
    return Color(red, green, blue)


def find_pairs(
    theme: Theme, roles: Mapping[str, int], added: Sequence[tuple[str, str]]
) -> list[Pair]:
    """A mode's pairs, but for those that it only inherits. `added` has the user's, by name."""
    colors = [swatch.color for swatch in theme.swatches]
    page = roles.get("background")
    behind = None if page is None else theme.source(page)

    def pair(text: int, background: int) -> Pair:
        sources = theme.source(text), theme.source(background)
        return Pair(text, background, theme.mode, sources, behind)

    found: list[Pair] = []
    unsure: list[tuple[int, Key, int | None]] = []
    for at, key, _ in theme.entries:
        if not (names.is_text(key) or key[-1:] in (("color",), ("link",), ("heading",))):
            continue
        if not _NOT_TEXT.isdisjoint(key):
            continue
        sure = list(_sure_backgrounds(theme, at, key))
        found += [pair(at, background) for background in sure]
        if not sure or "muted" in key:
            unsure.append((at, key, theme.beside(at, _likely_backgrounds(key))))

    taken = {each.background for each in found}
    keys = {at: key for at, key, _ in theme.entries}
    for text, background, *_ in list(found):  # A button's text stays on it under the mouse.
        states = (
            pair(text, at) for at in theme.states(background, keys[background]) if at not in taken
        )
        found += [each for each in states if each.ratio(colors) >= AA_LARGE]
    taken -= {page}
    surfaces = [
        at
        for at, key, _ in theme.entries
        if page is not None
        and at not in taken
        and _is_page_surface(key)
        and pair(at, page).ratio(colors) < _SAME_SURFACE
    ][:_MOST_SURFACES]
    for at, key, own in unsure:
        # `primary-text` may be the text on `primary`, or the page's main text: see which reads.
        places = [own, page if _is_page_text(key) else None]
        options = [pair(at, place) for place in places if place is not None]
        readable = [each for each in options if each.ratio(colors) >= AA_LARGE]
        best = sorted(options, key=lambda each: each.ratio(colors))[-1:]
        found += readable or [each for each in best if each.ratio(colors) >= _SAME_SURFACE]
    if page is not None:
        for role in ("text", "muted text", "link"):
            if role in roles:
                under = [page, *surfaces] if role == "text" else [page]
                found += [pair(roles[role], surface) for surface in under]
    for ends in added:
        first, second = map(theme.named, ends)
        if first is not None and second is not None:
            found.append(pair(first, second))

    distinct: dict[tuple[int, int], Pair] = {}
    for each in found:
        visible = all(colors[at].alpha > 0 for at in each.sources)
        if visible and not theme.own.isdisjoint({each.text, each.background, *each.sources}):
            distinct.setdefault(each.sources, each)
    return sorted(distinct.values(), key=lambda each: (each.text, each.background))


def _sure_backgrounds(theme: Theme, at: int, key: Key) -> Iterator[int]:
    """For `on-X`, `X-foreground`, `X-content`, and `color` beside `background`."""
    options: list[list[Key]] = []
    if key == ("base", "content"):
        options = [[base] for base in (*names.BASES, ("base",))]
    elif "on" in key:
        subject = tuple(word for word in names.without(key, "on") if word not in names.TEXT_WORDS)
        options = [
            [subject, *_fills_of(subject), (*subject, "color"), names.without(subject, "variant")]
        ]
        if subject == ("surface",):
            options += [[("surface", *level)] for level in _LEVELS]
    elif key == names.INVERSE_PRIMARY:
        options = [[("inverse", "surface")]]
    elif key[-1] in ("foreground", "content"):
        options = [[(*key[:-1], "background"), key[:-1], (*key[:-1], "color")]]
    elif key in ((names.RULE, "color"), ("color",), ("text",)):
        options = [[(*key[:-1], "background"), (*key[:-1], "base")]]
    for keys in options:
        if (found := theme.beside(at, filter(None, keys))) is not None:
            yield found


def _likely_backgrounds(key: Key) -> Iterator[Key]:
    subject = tuple(word for word in key if word not in names.TEXT_WORDS and word != "color")
    if subject:
        yield from _fills_of(subject)
        if names.is_text(key):
            yield tuple("background" if word in names.TEXT_WORDS else word for word in key)
        if subject[-1] == "emphasis":  # Bootstrap's `danger-text-emphasis` on `danger-bg-subtle`
            yield (*subject[:-1], "background", "subtle")
        if key[-1] == "text" and _TEXTS_BY_THEMSELVES.isdisjoint(subject):
            yield from (subject, (*subject, "color"))


def _fills_of(subject: Key) -> list[Key]:
    return [(*subject, "background"), ("background", *subject)]


def _is_page_text(key: Key) -> bool:
    rest = set(key) - names.TEXT_WORDS - {"color"}
    return rest <= _RANKS and (names.is_text(key) or not _TEXTS_BY_THEMSELVES.isdisjoint(rest))


def _is_page_surface(key: Key) -> bool:
    """Such as `surface` or `bg-subtle`."""
    return names.is_surface(key) and set(key) - names.SURFACE_WORDS <= _RANKS
