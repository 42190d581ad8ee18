"""Which colors are text on which, going by their names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pragcolor_gui.color.contrast import AA, AA_LARGE
from pragcolor_gui.systems import names
from pragcolor_gui.systems.names import Key
from pragcolor_gui.systems.pairs import Pair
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


def find_pairs(
    theme: Theme, roles: Mapping[str, int], added: Sequence[tuple[str, str]]
) -> list[Pair]:
    """A mode's pairs, but for those that it only inherits. `added` has the user's, by name."""
    finder = _Finder(theme, roles)
    found = list(finder.all())
    for text, background in (map(theme.named, ends) for ends in added):
        if text is not None and background is not None:
            found.append(finder.pair(text, background))
    distinct: dict[tuple[int, int], Pair] = {}
    for each in found:
        visible = all(finder.colors[at].alpha > 0 for at in each.sources)
        if visible and not theme.own.isdisjoint({each.text, each.background, *each.sources}):
            distinct.setdefault(each.sources, each)
    return sorted(distinct.values(), key=lambda each: (each.text, each.background))


class _Finder:
    """A name that leaves no doubt makes a pair. A mere hint does only if the text can be read."""

    def __init__(self, theme: Theme, roles: Mapping[str, int]) -> None:
        self.colors = [swatch.color for swatch in theme.swatches]
        self._theme, self._roles, self._page = theme, roles, roles.get("background")

    def all(self) -> Iterator[Pair]:
        theme = self._theme
        sure = {
            at: [self.pair(at, each) for each in _sure_backgrounds(theme, at, key)]
            for at, key in theme.keys.items()
            if _may_be_text(key)
        }
        found = [each for pairs in sure.values() for each in pairs]
        surely_taken = {each.background for each in found} - {self._page}
        for at, pairs in sure.items():
            if not pairs or "muted" in theme.keys[at]:
                found += self._hinted(at)
        yield from found
        taken = {each.background for each in found}
        for text, background, *_ in found:  # A button's text stays on it under the mouse.
            yield from self._readable(text, set(theme.states(background)) - taken, AA_LARGE)
        for at, key in theme.keys.items():  # An alert: `error` on `error-bg`.
            if key and at not in sure and _NOT_TEXT.isdisjoint(key):
                fill = theme.beside(at, _fills_of(key))
                yield from self._readable(at, {fill} - taken, AA_LARGE)
        yield from self._on_the_page(surely_taken)

    def pair(self, text: int, background: int) -> Pair:
        source = self._theme.source
        behind = None if self._page is None else source(self._page)
        return Pair(text, background, self._theme.mode, (source(text), source(background)), behind)

    def _readable(self, text: int, places: Iterable[int | None], least: float) -> list[Pair]:
        pairs = (self.pair(text, at) for at in places if at is not None)
        return [each for each in pairs if each.ratio(self.colors) >= least]

    def _is_like_page(self, at: int) -> bool:
        return self._page is not None and not self._readable(at, [self._page], _SAME_SURFACE)

    def _hinted(self, at: int) -> list[Pair]:
        """`primary-text` may be the text on `primary`, or the page's main text: see which reads."""
        theme, key = self._theme, self._theme.keys[at]
        own = theme.beside(at, _likely_backgrounds(key))
        on_own = self._readable(at, [own], AA_LARGE)
        # A page with a text of its own does not also take a button's.
        if on_own and "text" in self._roles and not self._is_like_page(on_own[0].background):
            return on_own
        places = [own, self._page if _is_page_text(key) else None]
        found = self._readable(at, places, AA_LARGE) or self._readable(at, places, _SAME_SURFACE)
        if not found and key[0] in names.TEXT_WORDS and {"on", "disabled"}.isdisjoint(key):
            found = self._readable(at, [self._page], AA_LARGE)  # such as `text-caption`
        return found + self._readable(at, [theme.beside(at, _tints_of(key))], AA)

    def _on_the_page(self, taken: set[int]) -> Iterator[Pair]:
        """`taken` has the surfaces with a text of their own."""
        if self._page is None:
            return
        keys, roles = self._theme.keys, self._roles
        surfaces = [
            at
            for at, key in keys.items()
            if at not in taken and _is_page_surface(key) and self._is_like_page(at)
        ][:_MOST_SURFACES]
        if "text" in roles:
            yield from (self.pair(roles["text"], at) for at in (self._page, *surfaces))
        plain = [roles.get("card"), *(at for at in surfaces if names.is_plain_surface(keys[at]))]
        for text in (roles[role] for role in ("muted text", "link") if role in roles):
            yield self.pair(text, self._page)
            yield from self._readable(text, plain, AA)


def _may_be_text(key: Key) -> bool:
    is_named = names.is_text(key) or key[-1:] in (("color",), ("link",), ("heading",))
    return is_named and _NOT_TEXT.isdisjoint(key)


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
    if subject := _subject(key):
        yield from _fills_of(subject)
        if names.is_text(key):
            yield tuple("background" if word in names.TEXT_WORDS else word for word in key)
        if key[-1] == "text" and _TEXTS_BY_THEMSELVES.isdisjoint(subject):
            yield from (subject, (*subject, "color"))


def _tints_of(key: Key) -> list[Key]:
    """Such as `danger-bg-subtle`, for `text-danger` or Bootstrap's `danger-text-emphasis`."""
    subject = names.without(_subject(key), "emphasis")
    return [(*fill, word) for fill in _fills_of(subject) for word in names.TINT_WORDS if subject]


def _subject(key: Key) -> Key:
    return tuple(word for word in key if word not in names.TEXT_WORDS and word != "color")


def _fills_of(subject: Key) -> list[Key]:
    return [(*subject, "background"), ("background", *subject)]


def _is_page_text(key: Key) -> bool:
    rest = set(_subject(key))
    return rest <= _RANKS and (names.is_text(key) or not _TEXTS_BY_THEMSELVES.isdisjoint(rest))


def _is_page_surface(key: Key) -> bool:
    """Such as `surface` or `bg-subtle`."""
    return names.is_surface(key) and set(key) - names.SURFACE_WORDS <= _RANKS
