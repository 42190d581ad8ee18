"""Finding the tokens in JSON: the Design Tokens format, its forerunners, and plain records."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import unquote

from pragcolor_gui.palettes.formats.json_colors import are_bare_hex, looks_like_color, may_be_color
from pragcolor_gui.palettes.formats.json_text import REPEAT_MARK
from pragcolor_gui.palettes.reading import RefusedError, check_depth, check_parts, too_much
from pragcolor_gui.palettes.value import MAX_COLORS, MAX_NAME_LENGTH

Node = dict[str, Any]

VENDOR = "org.pragcolor"
ALIAS = re.compile(r"\{([^{}]+)\}")
DOUBTFUL = "doubtful"  # the kind of a plain value that stands among colors, and may be one

_PALETTES = ("color", "colors", "colours", "palette")
# Their values are never colors, though "#add" or "#123" may look like one.
_TEXT_KEYS = re.compile(
    r"(?i:(?:[gu]u)?id|name|href|url|uri|src|anchor|selectors?|issue|description|recipe)"
    r"|.*(?:[a-z](?:Id|Url|Selector)|[-_](?:id|url|selector))"
)
_COLOR_KEY = re.compile(r"colou?r$", re.IGNORECASE)
_FULL_HEX = re.compile(r"#[0-9a-fA-F]{6,8}")
_WITH_A_COLOR = re.compile(r"[#({$]")
_TWIN_KEY = re.compile(r"hex\w*|rgba?|hs[lvb]a?|(?:ok)?l(?:ab|ch)|css|[rgb]", re.IGNORECASE)


class Token(NamedTuple):
    path: tuple[str, ...]
    value: Any
    kind: Any = None  # its own $type, or its group's
    node: Node | None = None  # the object that has the value, with its labels
    loose: bool = False  # it is part of another token, as a shadow's color is
    inherited: bool = False  # from a group that its own extends

    def field(self, key: str) -> Any:
        return self.node.get(key) if self.node else None

    def extension(self, vendor: str) -> Node:
        return extension(self.node or {}, vendor)

    def twins(self) -> Iterator[tuple[str, Any]]:
        """The members of its record that may spell its color again."""
        for key, member in (self.node or {}).items():
            if member is not self.value and _TWIN_KEY.fullmatch(key):
                yield key, member
        if self.node is not self.value and self.node and looks_like_color(self.node):
            yield "", self.node


class TokenTree:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._visited = 0

    def tokens(self) -> list[Token]:
        tokens = list(islice(self._walk(Token((), None), [self._root]), 2 * MAX_COLORS))
        if len(tokens) == 2 * MAX_COLORS:
            raise too_much()
        return tokens

    def find(self, reference: str) -> Any:
        """The node at "{a.b}" or at the pointer "#/a/b". None if it is in another file."""
        if alias := ALIAS.fullmatch(reference):
            keys = alias[1].split(".")
        else:  # RFC 6901
            parts = unquote(reference).removeprefix("#/").split("/")
            keys = [part.replace("~1", "/").replace("~0", "~") for part in parts]
        node: Any = self._root
        for key in keys:
            if isinstance(node, list) and re.fullmatch(r"[0-9]{1,6}", key) and int(key) < len(node):
                node = node[int(key)]
            elif isinstance(node, dict) and key in node:
                node = node[key]
            else:
                return None
        return node

    def _walk(self, group: Token, layers: list[Node]) -> Iterator[Token]:
        """The tokens of a group. Its layers are its own node, then those that it extends."""
        path = group.path
        check_depth(len(path))
        if sum(map(len, path)) > MAX_NAME_LENGTH:
            raise RefusedError(f"has a name of over {MAX_NAME_LENGTH:,} characters. Shorten it.")
        for layer in layers:  # grows as it is read
            check_depth(len(layers))
            if target := layer.get("$extends") or layer.get("$ref"):
                target = str(target.get("$ref") if isinstance(target, dict) else target)
                if not isinstance(base := self.find(target), dict):
                    yield Token(path, {"$ref": target}, loose=group.loose)
                elif all(base is not each for each in layers):
                    layers.append(base)
        kind = next((layer["$type"] for layer in layers if "$type" in layer), group.kind)
        # A few lines of $extends can stand for billions of tokens.
        self._visited += sum(map(len, layers))
        check_parts(self._visited)
        colors = sum(map(looks_like_color, layers[0].values()))
        is_all_colors = colors == len(layers[0]) > 1
        is_bare_palette = not path and are_bare_hex(layers[0].values())
        for key in dict.fromkeys(key for layer in reversed(layers) for key in layer):
            if key.startswith("$") and key != "$root" and not looks_like_color(layers[0].get(key)):
                continue
            nodes = [layer[key] for layer in layers if key in layer]
            inherited = group.inherited or key not in layers[0]
            member = Token((*path, key), nodes[0], kind, None, group.loose, inherited)
            value = nodes[0]
            if is_bare_palette:
                yield member._replace(kind="color")
            elif (
                not (isinstance(value, str) and _TEXT_KEYS.fullmatch(key))
                # Among colors, as in an editor's theme, even a "name" or a "selector" is one.
                or is_all_colors
                or (colors > 2 and _FULL_HEX.fullmatch(value))
            ):
                yield from self._member(member, nodes, colors > 0)

    def _member(self, member: Token, nodes: list[Any], among_colors: bool) -> Iterator[Token]:
        path, node = member.path, member.value
        in_palette = path[0] in _PALETTES
        if not isinstance(node, dict):  # as in a plain {"red": "#f00"}
            is_meant = in_palette or _COLOR_KEY.search(path[-1])
            is_near = among_colors or (len(path) > 1 and path[-2] in _PALETTES)
            if (is_meant or is_near) and may_be_color(node):
                is_sure = is_meant and isinstance(node, str)
                yield member._replace(kind="color" if is_sure else DOUBTFUL)
            elif isinstance(node, list):
                yield from self._walk(member, [as_group(node)])
            elif isinstance(node, str) and _WITH_A_COLOR.search(node):
                yield member._replace(kind=None)
            return
        if member.kind is None and in_palette:  # Style Dictionary's way to give a type
            member = member._replace(kind="color")
        if (token := self._as_token(member)) is None:
            yield from self._walk(member, [each for each in nodes if isinstance(each, dict)])
            return
        yield token
        inside = Token(path, None, None, None, True, member.inherited)
        parts = as_group(token.value)
        if isinstance(parts, dict) and "$ref" not in parts and not looks_like_color(parts):
            yield from self._walk(inside, [parts])
        if rest := _other_members(token):
            is_record = not node.keys() & {"$value", "$type", "type"}
            yield from self._walk(inside._replace(loose=member.loose or not is_record), [rest])

    def _as_token(self, member: Token) -> Token | None:
        """None for a group."""
        node = member.value
        if "$value" in node:
            return member._replace(
                value=node["$value"], kind=node.get("$type", member.kind), node=node
            )
        if "$ref" in node:
            target = self.find(str(node["$ref"]))
            is_value = not isinstance(target, dict) or looks_like_color(target)
            is_token = is_value or target.keys() & {"$value", "$ref", "value"}
            return member._replace(kind=node.get("$type", member.kind)) if is_token else None
        # Tokens Studio, and Style Dictionary before version 4. A group may have a member "value".
        value, kind = node.get("value"), node.get("type")
        is_typed = "value" in node and isinstance(kind, str)
        if is_typed or isinstance(value, str) or looks_like_color(value):
            return member._replace(value=value, kind=kind or member.kind, node=node)
        # As `palette --json` and many palette sites list them.
        if isinstance(node.get("hex"), str) and "colorSpace" not in node:
            return member._replace(value=node["hex"], kind="color", node=node)
        if looks_like_color(node):
            return member._replace(kind="color", node=node)
        for key in ("color", "rgb") if isinstance(node.get("name"), str) else ():
            value = node.get(key)
            if looks_like_color(value) or (isinstance(value, str) and may_be_color(value)):
                return member._replace(value=node[key], kind="color", node=node)
        return None


def as_group(node: Any) -> Any:
    """A list, such as a ramp's steps, is a group whose keys count from 0, or are their names."""
    if not isinstance(node, list):
        return node
    check_parts(len(node))
    group: Node = {}
    for at, each in enumerate(node):
        name = each.get("name") if isinstance(each, dict) else None
        key = name[:200].lstrip("$") if isinstance(name, str) and name else str(at)
        group[f"{key}{REPEAT_MARK}{at}" if key in group else key] = each
    return group


def extension(node: Node, vendor: str) -> Node:
    extensions = node.get("$extensions")
    found = extensions.get(vendor) if isinstance(extensions, dict) else None
    return found if isinstance(found, dict) else {}


def _other_members(token: Token) -> Node:
    """What else in a token's object may hold colors, such as its values in other modes."""
    node = token.node or {}
    rest = {
        key: member
        for key, member in node.items()
        if member is not token.value
        and (isinstance(member, dict | list) or looks_like_color(member))
        and not (key[:1] == "$" or key == "components")
        and not (_TWIN_KEY.fullmatch(key) or _TEXT_KEYS.fullmatch(key))
    }
    if isinstance(extensions := node.get("$extensions"), dict):
        rest |= {vendor: each for vendor, each in extensions.items() if vendor != VENDOR}
    return rest
