"""The JSON that palettes save themselves in. docs/formats.md describes it."""

import json
from typing import Any, NamedTuple, TypeVar

from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Palette, Recipe, Swatch, clean_name

VERSION = 1

_PALETTE, _INDEX = "pragcolor-palette", "pragcolor-index"
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)

T = TypeVar("T")


class UnusableError(PragColorError):
    """The message continues a sentence that starts with the file's name."""


class Index(NamedTuple):
    order: tuple[str, ...] = ()  # the palettes' files, without ".json"
    current: str = ""


def encode_palette(palette: Palette) -> bytes:
    return _encode(_PALETTE, name=palette.name, colors=list(map(swatch_fields, palette.swatches)))


def decode_palette(data: bytes) -> Palette:
    try:
        fields = _decode(data, _PALETTE)
        swatches = tuple(map(_swatch, _typed(fields["colors"], list)))
        return Palette(clean_name(fields["name"]), swatches)
    except _DAMAGE as error:
        raise UnusableError("is damaged") from error


def encode_index(index: Index) -> bytes:
    return _encode(_INDEX, **index._asdict())


def decode_index(data: bytes) -> Index:
    try:
        fields = _decode(data, _INDEX)
        order = tuple(_typed(key, str) for key in _typed(fields["order"], list))
        return Index(order, _typed(fields["current"], str))
    except _DAMAGE as error:
        raise UnusableError("is damaged") from error


def swatch_fields(swatch: Swatch) -> dict[str, object]:
    """A swatch as JSON, without the fields that say nothing."""
    fields: dict[str, object] = {"name": swatch.name, "hex": swatch.color.hex}
    if swatch.group:
        fields["group"] = swatch.group
    if swatch.approximate:
        fields["approximate"] = True
    if swatch.locked:
        fields["locked"] = True
    if swatch.recipe:
        reference, phrase, strength, lam = swatch.recipe
        recipe = {"reference": reference.hex, "phrase": phrase, "strength": strength, "lambda": lam}
        fields["recipe"] = recipe
    return fields


def _swatch(fields: Any) -> Swatch:
    return Swatch(
        _color(fields["hex"]),
        clean_name(fields.get("name", "")),
        clean_name(fields.get("group", "")),
        _typed(fields.get("approximate", False), bool),
        _typed(fields.get("locked", False), bool),
        _recipe(fields["recipe"]) if "recipe" in fields else None,
    )


def _recipe(fields: Any) -> Recipe:
    strength, lam = fields["strength"], fields["lambda"]
    if not (0 <= strength <= 2 and 0 <= lam <= 1):
        raise ValueError("out of range")
    return Recipe(_color(fields["reference"]), clean_name(fields["phrase"]), strength, lam)


def _color(text: Any) -> Color:
    return Color.from_bytes(*bytes.fromhex(text.removeprefix("#")))


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def _encode(kind: str, **fields: object) -> bytes:
    return json.dumps({"format": kind, "version": VERSION, **fields}, ensure_ascii=False).encode()


def _decode(data: bytes, kind: str) -> Any:
    fields = json.loads(data)
    if fields["version"] > VERSION:
        raise UnusableError("is from a newer version of PragColor")
    if fields["format"] != kind:
        raise ValueError("another kind of file")
    return fields
