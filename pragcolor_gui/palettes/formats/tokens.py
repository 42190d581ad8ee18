"""Reading design tokens and other JSON. A token's name is its whole path: "color.blue.500"."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any

from pragcolor_gui.color.notations import Found
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.aliases import Aliases
from pragcolor_gui.palettes.formats import figma, tokens_writer, xcode
from pragcolor_gui.palettes.formats.css_values import literals
from pragcolor_gui.palettes.formats.json_colors import (
    check_object_hue,
    json_color,
    looks_like_color,
    may_be_color,
    twin,
)
from pragcolor_gui.palettes.formats.json_text import REPEAT_MARK, Text, parse_json
from pragcolor_gui.palettes.formats.token_tree import (
    ALIAS,
    DOUBTFUL,
    VENDOR,
    Node,
    Token,
    TokenTree,
    as_group,
    extension,
)
from pragcolor_gui.palettes.reading import (
    COLOR_SYNTAX,
    INKS_STAY,
    TWINS_STAY,
    Contents,
    Edited,
    Entry,
    RefusedError,
    check_range,
    mode_named,
    unreadable,
)
from pragcolor_gui.palettes.value import Swatch

Reference = tuple[str, str]  # the asker's set, then "{color.blue}" or the pointer "#/color/blue"
Follow = Callable[[Reference], Any]

_OLD_ALIAS = re.compile(r"\$([^\s{}]+\.[^\s{}]+)")  # Tokens Studio's "$colors.red"
_MAX_TEXT_LENGTH = 500  # far longer than any color; it stops aliases that double at each step
_IN_BYTES = re.compile(r'"(?:r|g|b|red|green|blue)"\s*+:\s*+(?:[2-9]|\d\d)')
# Such as a shadow, a border, or a color of Tailwind's.
_CSS_VALUE = re.compile(r"gradient\(|<alpha-value>|(?:\d(?:px|r?em)|\bsolid)\b.*[#(]")
_HAS_INKS = re.compile(r'"cmyk"\s*+:', re.IGNORECASE)
_DOUBT = "It may be a color. If so, write it as #rrggbb or rgb()."


def read(text: str) -> Contents:
    root = as_group(parse_json(text))
    if not isinstance(root, dict):
        raise RefusedError("is not a design tokens file. Check where it came from.")
    if entries := figma.entries(root) or xcode.entries(root):
        return Contents(entries)
    cautions = [INKS_STAY] if _HAS_INKS.search(text) else []
    tokens = _Tokens(root, _IN_BYTES.search(text) is not None, cautions)
    name = str(extension(root, VENDOR).get("name", ""))
    return Contents(tokens.entries(), name, cautions=cautions)


def add_mode(
    text: str, mode: str, swatches: Sequence[Swatch], edited: Edited
) -> tuple[int, str] | None:
    """A group of the mode's name, and the place for it: after the last of the file's own."""
    body = text.rstrip().removesuffix("}").rstrip()
    last_line = body.rpartition("\n")[2]
    if '"$value"' not in text or not body.endswith(("}", '"')) or "//" in last_line.split('"')[0]:
        return None
    own = [each for each in swatches if each.mode in ("", "light", "dark")]
    return len(body), "," + tokens_writer.mode_member(own, mode)


class _Tokens:
    def __init__(self, root: Node, in_bytes: bool, cautions: list[str]) -> None:
        self._in_bytes, self._cautions = in_bytes, cautions
        self._tree = TokenTree(root)
        self._tokens = self._tree.tokens()
        # Tokens Studio puts each set in a group, and leaves the set's name out of aliases.
        has_sets = "$themes" in root or "$metadata" in root or "global" in root
        in_sets = [each for each in self._tokens if each.path] if has_sets else []
        self._first_set = {".".join(each.path[1:]): each.path[0] for each in reversed(in_sets)}
        self._companions, self._modes = _themes(root)
        self._aliases = Aliases(self._evaluate)

    @cached_property
    def _by_name(self) -> dict[str, Token]:
        return {".".join(each.path): each for each in self._tokens if not each.loose}

    def entries(self) -> Iterator[Entry]:
        """The color tokens. Sizes, fonts and the like are no part of a palette."""
        tokens = self._tokens
        if all(isinstance(token.extension(VENDOR).get("order"), float) for token in tokens):
            tokens = sorted(tokens, key=lambda token: token.extension(VENDOR)["order"])
        for number, token in enumerate(tokens, 1):
            name, group, mode = self._labels(token)
            place = getattr(token.value, "start", None) or f"Token {number}"
            entry = partial(Entry, place, name=name, group=group, mode=mode, loose=token.loose)
            yield from self._entries_of(token, entry)
        # Without the tree, each token's memory is freed as soon as it is converted.
        vars(self).clear()

    def _entries_of(self, token: Token, entry: Callable[..., Entry]) -> Iterator[Entry]:
        written, is_color = token.value, token.kind in ("color", "Color", "COLOR")
        context = token, self._in_bytes, self._cautions
        try:
            value = self._value(token, self._aliases.resolve)
            is_meant = is_color or looks_like_color(value)
            whole = self._with_parts(value, token) if is_meant else value
        except PragColorError as error:
            if (is_color or token.kind is None) and not token.loose:
                yield entry(unreadable(str(error)))
            # What is written out in it still changes.
            if isinstance(written, Text) and "{" not in written and looks_like_color(written):
                yield entry(partial(_color, written, *context), loose=True)
            return

        if token.kind in ("string", "text", "STRING"):
            return
        is_record = token.kind is None and token.field("name")
        if token.kind == DOUBTFUL or (is_record and may_be_color(value)):
            if not token.loose:
                yield entry(unreadable(_DOUBT))
        elif isinstance(written, Text) and _CSS_VALUE.search(written[:2000]):
            for literal in literals("value", written):
                if literal.found:
                    yield entry(partial(literal.found.shifted, written.start), loose=True)
        elif is_meant:
            formula = str(written)[:80] if token.inherited or value is not written else ""
            yield entry(partial(_color, whole, *context), formula=formula)

    def _labels(self, token: Token) -> tuple[str, str, str]:
        """Its name, group and mode."""
        path = [key.partition(REPEAT_MARK)[0] for key in token.path if key != "$root"]
        parents = path[: len(token.path) - 1]
        mode = token.field("mode")
        if not isinstance(mode, str):
            themed = (key for key in (path if token.loose else parents) if mode_named(key, True))
            mode = self._modes.get(_set_name(token)) or next(themed, "")
        name, group = ".".join(path), "/".join(parents)
        is_listed = parents in ([], ["colors"], ["variables"])
        if isinstance(token.field("name"), str) and "$value" not in (token.node or {}):
            own_group = token.field("group") or token.field("collection")
            name, group = token.field("name"), "" if is_listed else group
            group = own_group if isinstance(own_group, str) else group
        elif (
            is_listed and path and path[-1].isdecimal() and isinstance(self._parent(parents), list)
        ):
            name = group = ""
        ours = token.extension(VENDOR)
        return (
            str(ours.get("name", name)),
            sys.intern(str(ours.get("group", group))),
            mode_named(mode),
        )

    def _parent(self, parents: list[str]) -> Any:
        return self._tree.find(f"#/{parents[0]}") if parents else []

    def _value(self, token: Token, follow: Follow) -> Any:
        if "modify" in token.extension("studio.tokens"):
            raise PragColorError(
                "It rests on a Tokens Studio modifier. Export the tokens with resolved values."
            )
        return self._filled(token.value, _set_name(token), follow)

    def _filled(self, value: Any, set_name: str, follow: Follow) -> Any:
        """What a reference stands for, or text such as "rgba({red}, 0.5)" with its aliases in."""
        if isinstance(value, dict) and isinstance(value.get("$ref"), str):
            return follow((set_name, value["$ref"]))
        if not isinstance(value, str) or len(value) > _MAX_TEXT_LENGTH:
            return value
        if alias := ALIAS.fullmatch(value) or _OLD_ALIAS.fullmatch(value):
            return follow((set_name, f"{{{alias[1]}}}"))
        if "{" in value and COLOR_SYNTAX.match(value):
            value = ALIAS.sub(lambda alias: str(follow((set_name, alias[0]))), value)
            if len(value) > _MAX_TEXT_LENGTH:
                raise PragColorError("It is too long to be a color.")
        return value

    def _evaluate(self, key: Reference) -> Any:
        set_name, reference = key
        if alias := ALIAS.fullmatch(reference):
            for name in (alias[1], alias[1].removesuffix(".value")):
                if token := self._named(name, set_name):
                    return self._value(token, self._aliases.look_up)
        elif (value := self._tree.find(reference)) is not None:
            value = value.get("$value", value) if isinstance(value, dict) else value
            return self._filled(value, set_name, self._aliases.look_up)
        raise PragColorError(f"It refers to {quoted(reference, 80)}, which is not in this file.")

    def _named(self, name: str, set_name: str) -> Token | None:
        """By its whole path, or else in the asker's own set, its theme's, or the first with it."""
        names = [name]
        if name in self._first_set:
            sets = (set_name, *self._companions.get(set_name, ()), self._first_set[name])
            names += [f"{each}.{name}" for each in sets]
        return next((self._by_name[each] for each in names if each in self._by_name), None)

    def _with_parts(self, value: Any, token: Token) -> Any:
        if not isinstance(value, dict):
            return value
        filled = {key: self._part(value[key], token) for key in islice(value, 32)}
        return value if filled == value else filled

    def _part(self, part: Any, token: Token) -> Any:
        """Each field and component of a color object may be a reference of its own."""
        if isinstance(part, list):
            return [
                each if isinstance(each, list) else self._part(each, token) for each in part[:4]
            ]
        filled = self._filled(part, _set_name(token), self._aliases.resolve)
        if filled is part or not isinstance(filled, float | str):
            return filled
        # A plain copy has no place in the file, since that place is another token's.
        return float(filled) if isinstance(filled, float) else str(filled)


def _color(value: Any, token: Token, in_bytes: bool, cautions: list[str]) -> Found:
    check_object_hue(value)
    found = json_color(value, in_bytes)
    for key, member in token.twins() if found.spots else ():
        if other := twin(found, key, member):
            found = found.with_twin(other)
        elif len(key) > 1:
            cautions.append(TWINS_STAY)
    if (alpha := token.field("alpha")) is not None:  # as in GitHub's Primer
        check_range(alpha)
        found = found.with_alpha(float(alpha))
    return found


def _set_name(token: Token) -> str:
    return token.path[0] if token.path else ""


def _themes(root: Node) -> tuple[dict[str, list[str]], dict[str, str]]:
    """For each set of Tokens Studio, those of its theme, strongest first, and the theme's name."""
    listed = root.get("$themes")
    order = extension({"$extensions": root}, "$metadata").get("tokenSetOrder")
    rank = {str(name): at for at, name in enumerate(order if isinstance(order, list) else root)}
    companions: dict[str, list[str]] = {}
    modes: dict[str, str] = {}
    for theme in listed if isinstance(listed, list) else []:
        sets = theme.get("selectedTokenSets") if isinstance(theme, dict) else None
        used = [name for name in sets if sets[name] != "disabled"] if isinstance(sets, dict) else []
        used = sorted(used, key=lambda name: -rank.get(name, 0))[:64]
        for name in used:
            companions.setdefault(name, used)
            is_own = name not in modes and sets and sets[name] == "enabled"
            modes[name] = str(theme.get("name", "")) if is_own else ""
    return companions, modes
