"""Writing design tokens. A name, group or order that they cannot spell goes in "$extensions"."""

import json
import re
from collections.abc import Iterator, Sequence

from pragcolor_gui.color.coordinates import FUNCTION_SPACES
from pragcolor_gui.color.formatting import short_alpha
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.formats.token_tree import VENDOR, Node
from pragcolor_gui.palettes.reading import MAX_DEPTH
from pragcolor_gui.palettes.value import Palette, Swatch, UniqueNames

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
    root, tokens = _tree(palette.swatches)
    if any(ours is not nested for ours, nested in zip(tokens, root.tokens(), strict=True)):
        for order, token in enumerate(tokens):
            _extend(token, order=order)
    root.members["$extensions"] = {VENDOR: {"name": palette.name}}
    return f"{root.text()}\n".encode()


def mode_member(swatches: Sequence[Swatch], mode: str) -> str:
    """The swatches again in a group of the mode's name, as a member of a file's outer object."""
    copies = []
    for each in swatches:
        name = f"{mode}.{each.name.removeprefix(f'{each.mode}.')}"
        copies.append(each._replace(name=name, group=name.rpartition(".")[0].replace(".", "/")))
    root, tokens = _tree(copies)
    plain = {
        each.name: copy
        for each, copy, token in zip(swatches, copies, tokens, strict=True)
        if "$extensions" not in token
    }
    for each, token in zip(swatches, tokens, strict=True):
        if each.alias in plain and plain[each.alias].color == each.color:
            token["$value"] = f"{{{plain[each.alias].name}}}"
    return root.text()[1:-1].rstrip()


def _tree(swatches: Sequence[Swatch]) -> tuple[_Group, list[Node]]:
    root, tokens = _Group(()), []
    for number, swatch in enumerate(swatches, 1):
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
    return root, tokens


def _value(color: Color) -> Node:
    alpha = {} if color.alpha == 1 else {"alpha": short_alpha(color.alpha)}
    if color.is_wide:
        oklch = FUNCTION_SPACES["oklch"].from_srgb(color.srgb)
        space, components = "oklch", [round(coordinate, 5) for coordinate in oklch]
    else:
        space, components = "srgb", [round(channel, 4) for channel in color.rounded().srgb]
    return {"colorSpace": space, "components": components, **alpha, "hex": color.hex[:7]}


def _extend(token: Node, **extras: object) -> None:
    token.setdefault("$extensions", {VENDOR: {}})[VENDOR].update(extras)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
