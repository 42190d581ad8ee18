"""Procreate swatches: a zip holding Swatches.json, with one palette or a list of them, in HSB."""

import colorsys
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from pragcolor_gui.color.parsing import from_space
from pragcolor_gui.color.value import Color
from pragcolor_gui.palettes.reading import (
    MAX_BYTES,
    Contents,
    Entry,
    check_range,
    check_size,
    damaged,
    from_rgb,
    load_json,
    unreadable,
)
from pragcolor_gui.palettes.value import Palette, Swatch

_MEMBER = "Swatches.json"
_SRGB, _DISPLAY_P3 = 0, 1


def read(data: bytes) -> Contents:
    document = load_json(_unpack(data))
    palettes = document if isinstance(document, list) else [document]
    if not all(isinstance(p, dict) and isinstance(p.get("swatches"), list) for p in palettes):
        raise damaged(f"its {_MEMBER} has no list of swatches")
    if len(palettes) == 1:
        return Contents(_entries(palettes[0], group=""), _text(palettes[0], "name"))
    return Contents(entry for each in palettes for entry in _entries(each, _text(each, "name")))


def write(palette: Palette) -> bytes:
    document = [{"name": palette.name, "swatches": [_slot(each) for each in palette.swatches]}]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        archive.writestr(zipfile.ZipInfo(_MEMBER), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _slot(swatch: Swatch) -> dict[str, object]:
    hue, saturation, brightness = (round(x, 7) for x in colorsys.rgb_to_hsv(*swatch.color.srgb))
    slot = {"hue": hue, "saturation": saturation, "brightness": brightness}
    named = {"name": swatch.name} if swatch.name else {}
    return {**slot, "alpha": round(swatch.color.alpha, 4), "colorSpace": _SRGB, **named}


def _unpack(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()))
            for member in archive.infolist():
                if member.filename.rpartition("/")[2].lower() == _MEMBER.lower():
                    # Only these two methods unpack a bounded amount, whatever size the zip claims.
                    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise damaged("it is packed in a way that Procreate does not use")
                    with archive.open(member) as file:
                        return file.read(MAX_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise damaged("it is not a whole zip archive") from error
    raise damaged(f"it holds no {_MEMBER}")


def _entries(palette: dict[str, Any], group: str) -> Iterator[Entry]:
    listed = palette.get("colorProfiles")
    profiles = {
        _text(profile, "hash"): _text(profile, "iccName")
        for profile in (listed if isinstance(listed, list) else [])
    }
    for number, slot in enumerate(palette["swatches"], 1):
        if slot is None or slot == {}:  # an empty slot
            continue
        if not isinstance(slot, dict):
            yield Entry(f"Slot {number}", unreadable("It is not a color."))
            continue
        profile = profiles.get(_text(slot, "colorProfile")) or "sRGB"
        in_p3 = slot.get("colorSpace") == _DISPLAY_P3 or "P3" in profile
        known = in_p3 or ("sRGB" in profile and slot.get("colorSpace", _SRGB) == _SRGB)
        convert = partial(_color, slot, in_p3)
        yield Entry(f"Slot {number}", convert, _text(slot, "name"), group, approximate=not known)


def _color(slot: dict[str, Any], in_p3: bool) -> Color:
    # "components" holds the values of whichever picker was in use; these three are always HSB.
    hsb: list[Any] = [slot.get(key) for key in ("hue", "saturation", "brightness")]
    alpha = slot.get("alpha", 1)
    check_range(*hsb, alpha)
    rgb = colorsys.hsv_to_rgb(*hsb)
    return from_space("display-p3", rgb, alpha) if in_p3 else from_rgb(*rgb, alpha)


def _text(fields: object, key: str) -> str:
    value = fields.get(key) if isinstance(fields, dict) else None
    return value if isinstance(value, str) else ""
