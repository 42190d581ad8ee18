"""Procreate swatches: a zip holding Swatches.json, with one palette or a list of them, in HSB."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from pragcolor_gui.color.coordinates import COLOR_SPACES, HSV, P3_HSV, RGB, Space
from pragcolor_gui.color.notations import Found, read_numbers
from pragcolor_gui.palettes.formats.json_text import Figure, parse_json
from pragcolor_gui.palettes.reading import (
    MAX_BYTES,
    Contents,
    Entry,
    Source,
    check_range,
    check_size,
    damaged,
    unpack_text,
    unreadable,
)
from pragcolor_gui.palettes.value import Palette, Swatch

_MEMBER = "Swatches.json"
_SRGB, _DISPLAY_P3 = 0, 1
_HSB_SCALES = (1 / 360, 1, 1)


def unpack(data: bytes) -> Source:
    members = _members(data)
    for at, (member, contents) in enumerate(members):
        if member.filename.rpartition("/")[2].lower() == _MEMBER.lower():
            source = unpack_text(contents)
            return source._replace(pack=partial(_repack, members, at, source))
    raise damaged(f"it holds no {_MEMBER}")


def read(text: str) -> Contents:
    document = parse_json(text)
    palettes = document if isinstance(document, list) else [document]
    if not all(isinstance(p, dict) and isinstance(p.get("swatches"), list) for p in palettes):
        raise damaged(f"its {_MEMBER} has no list of swatches")
    if len(palettes) == 1:
        return Contents(_entries(palettes[0], group=""), _text(palettes[0], "name"))
    return Contents(entry for each in palettes for entry in _entries(each, _text(each, "name")))


def write(palette: Palette) -> bytes:
    document = [{"name": palette.name, "swatches": [_slot(each) for each in palette.swatches]}]
    member = zipfile.ZipInfo(_MEMBER)
    member.compress_type = zipfile.ZIP_DEFLATED
    return _zipped(
        [(member, json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode())]
    )


def _slot(swatch: Swatch) -> dict[str, object]:
    color = swatch.color
    hue, saturation, brightness = (P3_HSV if color.is_wide else HSV).from_srgb(color.srgb)
    shares = {"hue": hue / 360, "saturation": saturation, "brightness": brightness}
    slot = {key: round(share, 7) for key, share in (shares | {"alpha": color.alpha}).items()}
    named = {"name": swatch.name} if swatch.name else {}
    return {**slot, "colorSpace": _DISPLAY_P3 if color.is_wide else _SRGB, **named}


def _members(data: bytes) -> list[tuple[zipfile.ZipInfo, bytes]]:
    members = []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()))
            for member in archive.infolist():
                # Only these two methods unpack a bounded amount, whatever size the zip claims.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise damaged("it is packed in a way that Procreate does not use")
                with archive.open(member) as file:
                    members.append((member, file.read(MAX_BYTES)))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise damaged("it is not a whole zip archive") from error
    return members


def _repack(
    members: list[tuple[zipfile.ZipInfo, bytes]], at: int, source: Source, text: str
) -> bytes:
    return _zipped([*members[:at], (members[at][0], source.pack(text)), *members[at + 1 :]])


def _zipped(members: list[tuple[zipfile.ZipInfo, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for member, contents in members:
            archive.writestr(member, contents)
    return packed.getvalue()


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


def _color(slot: dict[str, Any], in_p3: bool) -> Found:
    hsb = [slot.get(key) for key in ("hue", "saturation", "brightness")]
    alpha = slot.get("alpha", 1)
    check_range(*hsb, alpha)
    wheel, channels = (P3_HSV, COLOR_SPACES["display-p3"]) if in_p3 else (HSV, RGB)
    found = _placed(wheel, hsb, alpha, _HSB_SCALES)
    # "components" holds the same color again, as whichever picker was in use had it.
    components = slot.get("components")
    if isinstance(components, list) and [type(each) for each in components] == [Figure] * 3:
        for space, scales in ((wheel, _HSB_SCALES), (channels, (1, 1, 1))):
            if (twin := _placed(space, components, alpha, scales)).is_twin_of(found):
                return found.with_twin(twin)
    return found


def _placed(space: Space, figures: list[Any], alpha: float, scales: tuple[float, ...]) -> Found:
    return read_numbers(space, [each.number for each in figures], alpha, scales)


def _text(fields: object, key: str) -> str:
    value = fields.get(key) if isinstance(fields, dict) else None
    return value if isinstance(value, str) else ""
