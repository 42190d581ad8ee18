"""The Contents.json of an Xcode color set: one color, in each of its appearances."""

import re
from functools import partial
from typing import Any, NamedTuple

from pragcolor_gui.color.coordinates import COLOR_SPACES, GRAY, RGB, Space
from pragcolor_gui.color.notations import Channel, Channels, Digits, Found, Spot, Style
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.formats.json_text import Figure, Text
from pragcolor_gui.palettes.reading import Entry

_SPACES = {
    "srgb": RGB,
    "extended-srgb": COLOR_SPACES["srgb"],
    "extended-linear-srgb": COLOR_SPACES["srgb-linear"],
    "display-p3": COLOR_SPACES["display-p3"],
    "gray-gamma-22": GRAY,
    "extended-gray": GRAY,
}
_COMPONENT = re.compile(r"0x([0-9a-fA-F]{2})|-?\d+(?:[.,](\d+))?", re.ASCII)


class _HexByte(NamedTuple):
    length: int = len("0xFF")

    def write(self, coordinate: float, extra_decimals: int) -> tuple[str, float]:
        byte = min(max(round(coordinate * 255), 0), 255)
        return f"0x{byte:02X}", byte / 255


class _Byte(NamedTuple):
    """Unlike Digits it never takes decimals, with which it would run to 1."""

    length: int
    scale: int = 255

    def write(self, coordinate: float, extra_decimals: int) -> tuple[str, float]:
        byte = round(coordinate * self.scale)
        return str(byte), byte / self.scale


def entries(root: dict[str, Any]) -> list[Entry]:
    """Nothing if it is another kind of JSON."""
    variants = root.get("colors")
    found = []
    for number, variant in enumerate(variants if isinstance(variants, list) else [], 1):
        if isinstance(variant, dict) and "idiom" in variant and "color" in variant:
            listed = variant.get("appearances")
            looks = (
                [e.get("value") for e in listed if isinstance(e, dict)]
                if isinstance(listed, list)
                else []
            )
            mode = "-".join(map(str, looks))
            found.append(
                Entry(f"Color {number}", partial(_color, variant["color"]), "", mode, mode)
            )
    return found


def _color(color: Any) -> Found:
    components = color.get("components") if isinstance(color, dict) else None
    if not isinstance(components, dict):
        raise PragColorError("It is one of the system's colors, whose value is not in the file.")
    name = str(color.get("color-space", "srgb"))
    space: Space | None = _SPACES.get(name)
    if space is None:
        raise PragColorError(f"{quoted(name)} is not a color space of Xcode.")
    members = [
        components.get(key) for key in (("white",) if space is GRAY else ("red", "green", "blue"))
    ]
    channels, coordinates = zip(*map(_component, members), strict=True)
    alpha = _component(components["alpha"], True)[1] if "alpha" in components else 1
    spot = Spot(tuple(getattr(each, "start", 0) for each in members), Channels(space, channels))
    return Found(space.color(coordinates, alpha), (spot,))


def _component(member: Any, is_alpha: bool = False) -> tuple[Channel, float]:
    """ "0.500" runs to 1, and "128" and "0x80" to 255. Early versions wrote numbers, to 1."""
    text = member.number.digits if isinstance(member, Figure) else member
    if not isinstance(member, Figure | Text) or not (match := _COMPONENT.fullmatch(text)):
        raise PragColorError("Its components are missing, or are not numbers.")
    if match[1]:
        return _HexByte(), int(match[1], 16) / 255
    value = float(text.replace(",", "."))
    if match[2] or isinstance(member, Figure) or (is_alpha and value <= 1):
        decimals, point = min(max(len(match[2] or ""), 3), 8), "," if "," in text else "."
        return Digits(len(text), 1, decimals, Style(fixed=True, point=point)), value
    return _Byte(len(text)), value / 255
