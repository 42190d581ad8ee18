"""Figma's variables, as its REST API and export plugins give them: a value for each mode."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pragcolor_gui.color.notations import Found
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.aliases import Aliases
from pragcolor_gui.palettes.formats.json_colors import json_color, looks_like_color
from pragcolor_gui.palettes.reading import Entry, mode_named

Node = dict[str, Any]


def entries(root: Node) -> list[Entry]:
    """Nothing if it is another kind of JSON."""
    nodes = list(_objects(root, depth=5))
    variables = [node for node in nodes if isinstance(node.get("valuesByMode"), dict)]
    by_id = {str(variable.get("id")): at for at, variable in enumerate(variables)}
    modes = dict(mode for node in nodes for mode in _modes(node.get("modes")))

    def evaluate(key: tuple[int, str]) -> Found:
        value = variables[key[0]]["valuesByMode"][key[1]]
        if not _is_alias(value):
            return json_color(value)
        target = by_id.get(str(value.get("id")))
        if target is None or not (theirs := variables[target]["valuesByMode"]):
            raise PragColorError("It refers to a variable that is not in this file.")
        # Another collection has other modes, of which the first is its default.
        return aliases.look_up((target, key[1] if key[1] in theirs else next(iter(theirs))))

    def convert(at: int, mode: str) -> Found:
        resolved = _member(
            _member(variables[at].get("resolvedValuesByMode"), mode), "resolvedValue"
        )
        copy = json_color(resolved) if looks_like_color(resolved) else None
        try:
            found = aliases.resolve((at, mode))
        except PragColorError:
            if copy is None:
                raise
            return copy
        return found.with_twin(copy) if copy and copy.is_twin_of(found) else found

    aliases = Aliases(evaluate)
    found = []
    for at, variable in enumerate(variables):
        if "COLOR" not in (variable.get("type"), variable.get("resolvedType")):
            continue
        name, values = str(variable.get("name", "")), variable["valuesByMode"]
        for mode, value in values.items():
            title = modes.get(mode, mode) if len(values) > 1 else ""
            entry = Entry(f"Variable {at + 1}", partial(convert, at, mode), name, title)
            formula = "an alias" if _is_alias(value) else ""
            found.append(entry._replace(mode=mode_named(title), formula=formula))
    return found


def _objects(node: Any, depth: int) -> Iterator[Node]:
    """The collections and variables, wherever a plugin has put them."""
    if isinstance(node, dict) and ("valuesByMode" in node or "modes" in node):
        yield node
    if depth and isinstance(node, dict | list):
        for member in node.values() if isinstance(node, dict) else node:
            if isinstance(member, dict | list):
                yield from _objects(member, depth - 1)


def _modes(modes: Any) -> Iterator[tuple[str, str]]:
    if isinstance(modes, dict):
        yield from ((key, name) for key, name in modes.items() if isinstance(name, str))
    elif isinstance(modes, list):
        yield from ((str(_member(m, "modeId")), str(_member(m, "name"))) for m in modes)


def _is_alias(value: Any) -> bool:
    return _member(value, "type") == "VARIABLE_ALIAS"


def _member(node: Any, key: str) -> Any:
    return node.get(key) if isinstance(node, dict) else None
