"""Writing design tokens. A name, group or order that they cannot spell goes in "$extensions"."""

import json
import re
from collections.abc import Iterator

from pragcolor_gui.color.formatting import short_alpha
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.formats.tokens import VENDOR, Node
from pragcolor_gui.palettes.reading import MAX_DEPTH
from pragcolor_gui.palettes.value import Palette, UniqueNames

_MAX_GROUP_DEPTH = MAX_DEPTH - 5  # leaves room for the root, and for the nesting inside a token


class _Group:
    def __init__(self, path: tuple[str, ...]) -> None:
        self.path = path
        self.members: dict[str, _Group | Node] = {}
        self._subgroups: dict[str, _Group] = {}
        self._keys = UniqueNames()

    def new_key(self, name: str, fallback: str) -> str:
        """A key may not start with $, or hold the braces and dots of an alias."""
        return self._keys.take(re.sub(r"[{}.]", "-", name).lstrip("$") or fallback)

    def subgroup(self, name: str) -> "_Group":
        if name not in self._subgroups:
            key = self.new_key(name, "group")
            self.members[key] = self._subgroups[name] = _Group((*self.path, key))
        return self._subgroups[name]

    def tokens(self) -> Iterator[Node]:
        for member in self.members.values():
            yield from member.tokens() if isinstance(member, _Group) else [member]

    def text(self) -> str:
        """JSON with a token a line, which reads and compares well."""
        indent = "\n" + "  " * len(self.path)
        lines = (
            f"{indent}  {_json(key)}: {each.text() if isinstance(each, _Group) else _json(each)}"
            for key, each in self.members.items()
        )
        return f"{{{','.join(lines)}{indent}}}"


def write(palette: Palette) -> bytes:
    root, tokens = _Group(()), []
    for number, swatch in enumerate(palette.swatches, 1):
        group = root
        for name in swatch.group.split("/", _MAX_GROUP_DEPTH) if swatch.group else []:
            group = group.subgroup(name)
        key = group.new_key(swatch.short_name, f"color-{number}")
        token: Node = {"$type": "color", "$value": _value(swatch.color)}
        if swatch.name != ".".join((*group.path, key)):
            _extend(token, name=swatch.name)
        if swatch.group != "/".join(group.path):
            _extend(token, group=swatch.group)
        group.members[key] = token
        tokens.append(token)
    if any(ours is not nested for ours, nested in zip(tokens, root.tokens(), strict=True)):
        for order, token in enumerate(tokens):
            _extend(token, order=order)
    root.members["$extensions"] = {VENDOR: {"name": palette.name}}
    return f"{root.text()}\n".encode()


def _value(color: Color) -> Node:
    alpha = {} if color.alpha == 1 else {"alpha": short_alpha(color.alpha)}
    components = [round(channel, 4) for channel in color.srgb]
    return {"colorSpace": "srgb", "components": components, **alpha, "hex": color.hex[:7]}


def _extend(token: Node, **extras: object) -> None:
    token.setdefault("$extensions", {VENDOR: {}})[VENDOR].update(extras)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
