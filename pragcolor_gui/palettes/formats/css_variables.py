"""Custom properties, and the variables of Sass and Less: what each refers to, and its color."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from pragcolor_gui.color.notations import Found
from pragcolor_gui.color.parsing import SPACE_NAMES, find_color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.aliases import Aliases
from pragcolor_gui.palettes.formats.css_parts import ColorParts
from pragcolor_gui.palettes.formats.css_syntax import CALLS, Declaration, Scope
from pragcolor_gui.palettes.formats.css_values import NOT_A_COLOR_NAME, Literal, literals, tokens
from pragcolor_gui.palettes.reading import COLOR_SYNTAX

_NAME = r"(?:[-\w]++|[^\0-\x7f]|\\.)++"
VARIABLE = re.compile(rf"(?:--|\$|@(?!(?:{CALLS})$)).+")
REFERENCE = re.compile(rf"(?i:var)\(\s*+(--{_NAME})\s*+(,?)|_\(([$@]{_NAME})\)|([$@]{_NAME})")
_IN_FUNCTION = re.compile(rf"({SPACE_NAMES})\(\s*+var\(\s*+(--{_NAME})", re.IGNORECASE)
_SPACE_IN_NAME = re.compile(r"(?:ok)?l(?:ab|ch)$|hsl|hwb|rgb")
_MAY_BE_COLOR = re.compile(r"[-#a-zA-Z]|[\d.]+(?:%|deg)?[\s,]")  # which spares most sizes a parse
# No other space has three whole numbers of which the second or third is over 100.
_ONLY_RGB = re.compile(r"(?=.*\s(?!100\b)[12]\d\d\b)\d{1,3}(?:,?\s+\d{1,3}){2}")
_MAX_VALUE_LENGTH = 500  # far longer than any color; it stops variables that double at each step
_MAX_INGREDIENTS = 16
_MAX_ANCESTORS = 8


class _Value(NamedTuple):
    text: str  # with the references filled in
    origin: Declaration  # whose value it is, at the end of a chain of plain aliases
    ingredients: tuple[Found, ...]  # the written colors that went into it


class Variables:
    def __init__(self, declarations: list[Declaration]) -> None:
        self.literals = lru_cache(4096)(literals)
        self._aliases = Aliases(self._evaluate)
        # The cascade: in one rule, the last declaration wins, unless another is important.
        properties = [each for each in declarations if each.key.startswith("--")]
        by_weight = sorted(properties, key=lambda each: "important" in each.flags)
        self._winners = {(each.scope, each.key): each for each in by_weight}
        self._by_selector = {
            (each.scope.conditions, selector, each.key): each
            for each in by_weight
            for selector in each.scope.selectors
        }
        self._first = {each.key: self.winner(each) for each in reversed(properties)}
        self._by_mode = {
            (each.scope.mode, each.key): self.winner(each) for each in reversed(properties)
        }
        self._assignments: dict[tuple[str, str], list[Declaration]] = {}
        for each in declarations:
            if each.key[0] in "$@":
                earlier = self._assignments.setdefault((each.scope.path, each.key), [])
                earlier += [] if earlier and "default" in each.flags else [each]
        # A variable of bare channels is in the space of the function that it is used in.
        uses = (use for each in declarations for use in _IN_FUNCTION.findall(each.value))
        self._spaces = {key: space.lower().removesuffix("a") for space, key in uses}
        self._has_bytes = any(_ONLY_RGB.fullmatch(each.value) for each in properties)
        self._parts = ColorParts(self._winners, self._find)
        self.families = self._parts.families

    def winner(self, declaration: Declaration) -> Declaration:
        return self._winners.get((declaration.scope, declaration.key), declaration)

    def beside(self, declaration: Declaration, key: str) -> Declaration | None:
        """The property of that name in the same rule."""
        return self._winners.get((declaration.scope, key))

    def color(self, owner: Declaration, dark: bool = False) -> Found | None:
        """With the spots that it comes from. None if it is not meant as a color."""
        if not REFERENCE.search(owner.value) and (own := self._own_color(owner)):
            return own
        try:
            text, origin, ingredients = self._aliases.resolve(owner)
        except PragColorError:
            if own := self._own_color(owner):  # Only its alpha is unknown.
                return own
            if _may_be_color(owner):
                raise
            return None
        if not (text := self._color_text(text, origin)):
            return None
        color = find_color(text, dark).color
        for each in reversed(ingredients) if dark else ingredients:
            if max(abs(a - b) for a, b in zip(each.color.srgb, color.srgb, strict=True)) < 1e-4:
                return Found(color, each.spots)
        return Found(color)

    def has_dark_side(self, owner: Declaration) -> bool:
        try:
            return "light-dark(" in self._aliases.resolve(owner).text.lower()
        except PragColorError:
            return False

    def is_made_of_colors(self, owner: Declaration) -> bool:
        """Whether it is one function of colors, such as Sass's darken($red, 10%)."""
        if owner.value.startswith("color(~"):  # Less makes it of a string or a script.
            return True
        try:
            value = self._aliases.resolve(owner)
        except PragColorError:
            return False
        return bool(value.ingredients and re.fullmatch(r"(?!.*gradient)[-\w.]+\(.*\)", value.text))

    def _own_color(self, owner: Declaration) -> Found | None:
        """The color of a value that refers to nothing, if it is written out."""
        written: list[Literal] = self.literals(owner.key, owner.value)
        if written and written[0].whole and written[0].found:
            return written[0].found.shifted(owner.start)
        is_bare = not written and owner.value[:1] in "0123456789."
        if is_bare and (text := self._color_text(owner.value, owner)):
            return find_color(text).shifted(owner.start - text.index("(") - 1)
        return None

    def _color_text(self, text: str, origin: Declaration) -> str:
        """The value as a color would be typed, or nothing if it is not meant as one."""
        if not _MAY_BE_COLOR.match(text):
            return ""
        nodes = tokens(text)
        if len(nodes) == 1:
            named = nodes[0].type == "ident" and self.literals(origin.key, text)
            return text if named or COLOR_SYNTAX.match(text) else ""
        # Channels with no function around them, which Tailwind and shadcn keep so as to add alpha.
        channels = [
            node for node in (nodes[:-2] if nodes[-2:-1] == ["/"] else nodes) if node != ","
        ]
        if len(channels) != 3 or not all(map(_is_channel, channels)):
            return ""
        kinds = ["%" in node.serialize() for node in channels]
        named_space = _SPACE_IN_NAME.search(origin.key.lower())
        if space := self._spaces.get(origin.key) or (named_space and named_space[0]):
            return f"{space}({text})"
        if NOT_A_COLOR_NAME.match(origin.key):
            return ""
        if kinds == [False, True, True]:
            return f"hsl({text})"
        is_whole = not re.search("[.%]", text.partition("/")[0])
        if is_whole and (self._has_bytes or re.search("colou?r", origin.key, re.IGNORECASE)):
            return f"rgb({text})"
        raise PragColorError(f"{quoted(text)} needs rgb(), oklch() or the like around it.")

    def _evaluate(self, owner: Declaration) -> _Value:
        text, start = owner.value, 0
        ingredients: list[Found] = []
        while len(text) <= _MAX_VALUE_LENGTH:
            if not (use := REFERENCE.search(text, start)):
                ingredients += self._ingredients(owner, text.strip())
                return _Value(text.strip(), owner, tuple(ingredients[:_MAX_INGREDIENTS]))
            key = use[1] or use[3] or use[4]
            end = _closing_bracket(text, use.end()) + 1 if use[1] else use.end()
            if target := self._find(key, owner):
                value = self._aliases.look_up(target)
                if (use.start(), end) == (0, len(text)):
                    return value
                ingredients += value.ingredients
                filled, start = value.text, use.start() + len(value.text)
            elif use[2]:
                filled, start = text[use.end() : end - 1], use.start()
            else:
                raise PragColorError(f"It uses {quoted(key)}, which this file does not define.")
            text = text[: use.start()] + filled + text[end:]
        raise PragColorError("It is too long to be a color.")

    def _ingredients(self, owner: Declaration, text: str) -> list[Found]:
        """The colors that are written in its own value, or that it puts together from parts."""
        try:
            if text == owner.value and (own := self._own_color(owner)):
                return [own]
            if text != owner.value and (
                made := self._parts.color(owner, self._color_text(text, owner))
            ):
                return [made]
        except PragColorError:
            return []  # It is reported where it is read as a color.
        written = self.literals(owner.key, owner.value)
        return [each.found.shifted(owner.start) for each in written if each.found]

    def _find(self, key: str, owner: Declaration) -> Declaration | None:
        if not key.startswith("--"):
            return self._assignment(key, owner)
        if key not in self._first:
            return None
        scope = owner.scope
        candidates = (
            self._by_mode.get((scope.mode, key))
            if place is None
            else self._by_selector.get((*place, key))
            for place in _places(scope)
        )
        return self.beside(owner, key) or next(filter(None, candidates), self._first[key])

    def _assignment(self, key: str, owner: Declaration) -> Declaration | None:
        """From the nearest block that has one: in Sass the latest so far, and in Less the last."""
        path = owner.scope.path
        while True:
            assignments = self._assignments.get((path, key), [])
            count = bisect_left(assignments, (owner.start,)) if key[0] == "$" else len(assignments)
            if count:
                return assignments[count - 1]
            if not path:
                return None
            path = path.rpartition("/")[0]


def _places(scope: Scope) -> Iterator[tuple[tuple[str, ...], str] | None]:
    """Where an element inherits from, nearest first. None stands for any rule of its mode."""
    selector = scope.selectors[0]
    cuts = [cut.start() for cut in re.finditer(r"[\s>]+|(?<=[\w\])])[.:\[]", selector)]
    ancestors = [selector[:cut] for cut in [len(selector), *cuts[::-1][:_MAX_ANCESTORS]] if cut]
    conditions = [scope.conditions[:count] for count in range(len(scope.conditions), -1, -1)]
    yield from ((each, ancestor) for ancestor in ancestors for each in conditions)
    yield from ((each, "") for each in conditions[:-1])
    if scope.mode:
        yield None
    yield (), ""


def _may_be_color(owner: Declaration) -> bool:
    """For a value that refers to something unknown, and so may as well be a font or a border."""
    if not owner.key.startswith("--") or len(tokens(owner.value)) != 1:
        return False
    if COLOR_SYNTAX.match(owner.value):
        return True
    use = REFERENCE.match(owner.value)
    return use is not None and not any(
        NOT_A_COLOR_NAME.match(name) or re.search(r"(?:shadow|style|image|gradient|-[hsl])$", name)
        for name in (owner.key, use[1] or "")
    )


def _is_channel(node: Any) -> bool:
    if node.type == "function":
        return node.lower_name == "calc" and not re.search(r"\d(?:px|r?em)", node.serialize())
    return node.type in ("number", "percentage") or getattr(node, "lower_unit", "") == "deg"


def _closing_bracket(text: str, start: int) -> int:
    depth = 1
    for at in range(start, len(text)):
        depth += (text[at] == "(") - (text[at] == ")")
        if depth == 0:
            return at
    return len(text)
