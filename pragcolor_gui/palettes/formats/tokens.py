"""Reading design tokens, in the Design Tokens Community Group's format and its forerunners.

A token's name is its whole path, as in an alias: "color.blue.500".
"""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import unquote

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.aliases import Aliases
from pragcolor_gui.palettes.formats.token_values import FIELDS, looks_like_color, token_color
from pragcolor_gui.palettes.reading import (
    COLOR_SYNTAX,
    Contents,
    Entry,
    RefusedError,
    check_depth,
    check_parts,
    load_json,
    unreadable,
)
from pragcolor_gui.palettes.value import MAX_NAME_LENGTH

Node = dict[str, Any]
Reference = tuple[str, str]  # the asker's set, then "{color.blue}" or the pointer "#/color/blue"
Follow = Callable[[Reference], Any]

VENDOR = "org.pragcolor"
_ALIAS = re.compile(r"\{([^{}]+)\}")
_OLD_ALIAS = re.compile(r"\$([^\s{}]+\.[^\s{}]+)")  # Tokens Studio's "$colors.red"
_MAX_TEXT_LENGTH = 500  # far longer than any color; it stops aliases that double at each step
_REPEAT_MARK = "\0"  # follows a key that its object already has, which JSON would overwrite


class _Token(NamedTuple):
    path: tuple[str, ...]
    value: Any
    kind: Any  # its own $type, or its group's
    extras: Node  # what we wrote under $extensions
    modified: bool = False  # Tokens Studio lightens, darkens or mixes the value

    @property
    def set_name(self) -> str:
        return self.path[0] if self.path else ""


def read(data: bytes) -> Contents:
    root = _as_group(load_json(data, object_pairs_hook=_keep_repeats))
    if not isinstance(root, dict):
        raise RefusedError("is not a design tokens file. Check where it came from.")
    return Contents(_Tokens(root).entries(), str(_extension(root, VENDOR).get("name", "")))


class _Tokens:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._visited = 0
        self._tokens = list(self._walk((), [root], None))
        self._by_name = {".".join(token.path): token for token in self._tokens}
        # Tokens Studio puts each set in a group, and leaves the set's name out of aliases.
        has_sets = "$themes" in root or "$metadata" in root or "global" in root
        in_sets = reversed(self._tokens) if has_sets else []
        self._first_set = {".".join(token.path[1:]): token.set_name for token in in_sets}
        self._aliases = Aliases(self._evaluate)

    def entries(self) -> Iterator[Entry]:
        """The color tokens. Sizes, fonts and the like are no part of a palette."""
        tokens = self._tokens
        if all(isinstance(token.extras.get("order"), int) for token in tokens):
            tokens = sorted(tokens, key=lambda token: token.extras["order"])
        for number, token in enumerate(tokens, 1):
            is_color = token.kind in ("color", "Color", "COLOR")
            path = [key.partition(_REPEAT_MARK)[0] for key in token.path if key != "$root"]
            name = str(token.extras.get("name", ".".join(path)))
            group = str(token.extras.get("group", "/".join(path[: len(token.path) - 1])))
            try:
                value = self._value(token, self._aliases.resolve)
            except PragColorError as error:
                if is_color or token.kind is None:
                    yield Entry(f"Token {number}", unreadable(str(error)), name, group)
                continue
            if is_color or (token.kind not in ("string", "text") and looks_like_color(value)):
                yield Entry(f"Token {number}", partial(self._color, value, token), name, group)

    def _walk(self, path: tuple[str, ...], layers: list[Node], kind: Any) -> Iterator[_Token]:
        """The tokens of a group. Its layers are its own node, then those that it extends."""
        check_depth(len(path))
        if sum(map(len, path)) > MAX_NAME_LENGTH:
            raise RefusedError(f"has a name of over {MAX_NAME_LENGTH:,} characters. Shorten it.")
        for layer in layers:  # grows as it is read
            check_depth(len(layers))
            if "$extends" in layer:
                base = self._extended_by(layer)
                if base is None:
                    yield _Token(path, {"$ref": str(layer["$extends"])}, None, {})
                elif all(base is not each for each in layers):
                    layers.append(base)
        kind = next((layer["$type"] for layer in layers if "$type" in layer), kind)
        # A few lines of $extends can stand for billions of tokens.
        self._visited += sum(map(len, layers))
        check_parts(self._visited)
        for key in dict.fromkeys(key for layer in reversed(layers) for key in layer):
            if key.startswith("$") and key != "$root":
                continue
            nodes = [_as_group(layer[key]) for layer in layers if key in layer]
            if token := _as_token((*path, key), nodes[0], kind):
                yield token
            else:
                groups = [node for node in nodes if isinstance(node, dict)]
                yield from self._walk((*path, key), groups, kind)

    def _extended_by(self, group: Node) -> Node | None:
        target = group["$extends"]
        target = str(target.get("$ref") if isinstance(target, dict) else target)
        alias = _ALIAS.fullmatch(target)
        base = self._find(alias[1].split(".") if alias else _pointer_keys(target))
        return base if isinstance(base, dict) else None

    def _find(self, keys: list[str]) -> Any:
        node: Any = self._root
        for key in keys:
            if isinstance(node, list) and re.fullmatch(r"[0-9]{1,6}", key) and int(key) < len(node):
                node = node[int(key)]
            elif isinstance(node, dict) and key in node:
                node = node[key]
            else:
                return None
        return node

    def _value(self, token: _Token, follow: Follow) -> Any:
        if token.modified:
            raise PragColorError(
                "It rests on a Tokens Studio modifier. Export the tokens with resolved values."
            )
        return self._filled(token.value, token.set_name, follow)

    def _filled(self, value: Any, set_name: str, follow: Follow) -> Any:
        """What a reference stands for, or text such as "rgba({red}, 0.5)" with its aliases in."""
        if isinstance(value, dict) and isinstance(value.get("$ref"), str):
            return follow((set_name, value["$ref"]))
        if not isinstance(value, str) or len(value) > _MAX_TEXT_LENGTH:
            return value
        if alias := _ALIAS.fullmatch(value) or _OLD_ALIAS.fullmatch(value):
            return follow((set_name, f"{{{alias[1]}}}"))
        if COLOR_SYNTAX.match(value):
            value = _ALIAS.sub(lambda alias: str(follow((set_name, alias[0]))), value)
            if len(value) > _MAX_TEXT_LENGTH:
                raise PragColorError("It is too long to be a color.")
        return value

    def _evaluate(self, key: Reference) -> Any:
        set_name, reference = key
        if alias := _ALIAS.fullmatch(reference):
            name = alias[1]
            token = self._named(name, set_name) or self._named(
                name.removesuffix(".value"), set_name
            )
            if token:
                return self._value(token, self._aliases.look_up)
        elif (value := self._find(_pointer_keys(reference))) is not None:
            value = value.get("$value", value) if isinstance(value, dict) else value
            return self._filled(value, set_name, self._aliases.look_up)
        raise PragColorError(f"It refers to {quoted(reference, 80)}, which is not in this file.")

    def _named(self, name: str, set_name: str) -> _Token | None:
        """By its whole path, or else in the asker's own set, or else in the first that has it."""
        sets = (set_name, self._first_set[name]) if name in self._first_set else ()
        names = (name, *(f"{each}.{name}" for each in sets))
        return next((self._by_name[each] for each in names if each in self._by_name), None)

    def _color(self, value: Any, token: _Token) -> Color:
        """Each field and component of a color object may be a reference of its own."""

        def fill(part: Any) -> Any:
            return self._filled(part, token.set_name, self._aliases.resolve)

        if isinstance(value, dict):
            value = {key: fill(value[key]) for key in FIELDS if key in value}
            if isinstance(components := value.get("components"), list):
                value["components"] = [fill(each) for each in components[:4]]
        return token_color(value)


def _as_group(node: Any) -> Any:
    """A list, such as a ramp's steps, is a group whose keys count from 0."""
    if not isinstance(node, list):
        return node
    check_parts(len(node))
    return {str(at): each for at, each in enumerate(node)}


def _as_token(path: tuple[str, ...], node: Any, kind: Any) -> _Token | None:
    """None for a group."""
    if not isinstance(node, dict):  # as in a plain {"red": "#f00"}
        return _Token(path, node, None, {})
    if kind is None and path[0] in ("color", "colors"):  # Style Dictionary's way to give a type
        kind = "color"
    modified = "modify" in _extension(node, "studio.tokens")
    if "$value" in node or "$ref" in node:
        value, kind = node.get("$value", node), node.get("$type", kind)
        return _Token(path, value, kind, _extension(node, VENDOR), modified)
    # Tokens Studio, and Style Dictionary before version 4. A group may have a member named "value".
    value, own_kind = node.get("value"), node.get("type")
    is_typed = "value" in node and isinstance(own_kind, str)
    if is_typed or isinstance(value, str) or looks_like_color(value):
        return _Token(path, value, own_kind or kind, {}, modified)
    if isinstance(node.get("hex"), str):  # as `palette --json` and many palette sites list them
        labels = {key: node.get(key, "") for key in ("name", "group")}
        return _Token(path, node["hex"], "color", labels if "name" in node else {})
    return None


def _pointer_keys(pointer: str) -> list[str]:
    """RFC 6901. A pointer into another file gives a key that is found nowhere."""
    keys = unquote(pointer).removeprefix("#/").split("/")
    return [key.replace("~1", "/").replace("~0", "~") for key in keys]


def _extension(node: Node, vendor: str) -> Node:
    extensions = node.get("$extensions")
    extension = extensions.get(vendor) if isinstance(extensions, dict) else None
    return extension if isinstance(extension, dict) else {}


def _keep_repeats(pairs: list[tuple[str, Any]]) -> Node:
    node: Node = {}
    for key, value in pairs:
        node[f"{key}{_REPEAT_MARK}{len(node)}" if key in node else key] = value
    return node
