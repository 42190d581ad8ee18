"""The JSON that palettes save themselves in. docs/formats.md describes it."""

import json
from typing import Any, NamedTuple, TypeVar

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Palette, Recipe, Swatch, clean_name

VERSION = 1

_PALETTE, _INDEX = "pragcolor-palette", "pragcolor-index"
_OPTIONAL = ("source", "pairs", "roles")
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)

T = TypeVar("T")


class UnusableError(PragColorError):
    """The message continues a sentence that starts with the file's name."""


class Index(NamedTuple):
    order: tuple[str, ...] = ()  # the palettes' files, without ".json"
    current: str = ""


def encode_palette(palette: Palette) -> bytes:
    colors = list(map(_stored_swatch, palette.swatches))
    optional = {key: value for key in _OPTIONAL if (value := getattr(palette, key))}
    return _encode(_PALETTE, name=palette.name, colors=colors, **optional)


def decode_palette(data: bytes) -> Palette:
    try:
        fields = _decode(data, _PALETTE)
        swatches = tuple(map(_swatch, _typed(fields["colors"], list)))
        pairs, roles = (_name_pairs(fields.get(key, [])) for key in ("pairs", "roles"))
        source = _typed(fields.get("source", ""), str)
        return Palette(clean_name(fields["name"]), swatches, source, pairs, roles)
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


def swatch_fields(swatch: Swatch) -> dict[str, Any]:
    """A swatch as JSON, without the fields that say nothing."""
    fields: dict[str, Any] = {"name": swatch.name, "hex": swatch.color.hex}
    if swatch.color.is_wide:
        fields["css"] = format_css(swatch.color)
    for key in ("group", "mode", "alias", "approximate", "locked"):
        if value := getattr(swatch, key):
            fields[key] = value
    if swatch.recipe:
        reference, phrase, strength, lam = swatch.recipe
        recipe = {"reference": reference.hex, "phrase": phrase, "strength": strength, "lambda": lam}
        fields["recipe"] = recipe
    return fields


def _stored_swatch(swatch: Swatch) -> dict[str, Any]:
    fields: dict[str, Any] = swatch_fields(swatch) | _exact(swatch.color)
    if swatch.recipe:
        fields["recipe"] |= _exact(swatch.recipe.reference)
    return fields


def _exact(color: Color) -> dict[str, Color]:
    """The channels of a color that hex cannot hold, being wide or finer than 8 bits."""
    return {} if color == Color.from_bytes(*color.rgba8) else {"exact": color}


def _swatch(fields: Any) -> Swatch:
    return Swatch(
        _color(fields, "hex"),
        clean_name(fields.get("name", "")),
        clean_name(fields.get("group", "")),
        _typed(fields.get("approximate", False), bool),
        _typed(fields.get("locked", False), bool),
        _recipe(fields["recipe"]) if "recipe" in fields else None,
        clean_name(fields.get("mode", "")),
        clean_name(fields.get("alias", "")),
    )


def _recipe(fields: Any) -> Recipe:
    strength, lam = fields["strength"], fields["lambda"]
    if not (0 <= strength <= 2 and 0 <= lam <= 1):
        raise ValueError("out of range")
    return Recipe(_color(fields, "reference"), clean_name(fields["phrase"]), strength, lam)


def _color(fields: Any, hex_key: str) -> Color:
    if "exact" not in fields:
        return Color.from_bytes(*bytes.fromhex(fields[hex_key].removeprefix("#")))
    color = Color(*fields["exact"])
    if not (all(abs(channel) < 1000 for channel in color) and 0 <= color.alpha <= 1):
        raise ValueError("out of range")
    return color


def _name_pairs(pairs: Any) -> tuple[tuple[str, str], ...]:
    return tuple((clean_name(first), clean_name(second)) for first, second in pairs)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def _encode(kind: str, **fields: object) -> bytes:
    text = json.dumps({"format": kind, "version": VERSION, **fields}, ensure_ascii=False)
    return text.encode(errors="backslashreplace")  # A path may hold bytes that are not text.


def _decode(data: bytes, kind: str) -> Any:
    fields = json.loads(data)
    if fields["version"] > VERSION:
        raise UnusableError("is from a newer version of PragColor")
    if fields["format"] != kind:
        raise ValueError("another kind of file")
    return fields
