"""Colors as people type and paste them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pragcolor_gui.color.gamut import TOLERANCE
from pragcolor_gui.color.names import name_key, survey_names
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted

if TYPE_CHECKING:
    import coloraide

MAX_LENGTH = 200
_FAR_BEYOND_SIGHT = 1000  # for a channel, where 1 is full

# A pattern for what labels a color's channels, as in "hsl(…)" and "HSB: …".
SPACE_NAMES = r"rgba?|hs[lbv]a?|hwb|(?:ok)?l(?:ab|ch)|cmyk"

_WRAPPING = " \t\r\n\u200b\ufeff;,\"'`“”‘’"
_REMARK = re.compile(r"/\*.*?\*/|!\s*important", re.DOTALL)
_PROPERTY = re.compile(r"[-$@\w\"']+\s*[:=]")
_LABEL = re.compile(rf"(?<![a-z])({SPACE_NAMES})[\"'\s:=]*$")
_HEX = re.compile(r"(?:#\s*|0x)?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_NUMBER = r"(-?\d*\.?\d+%?)"
_CHANNELS = re.compile(
    rf"({SPACE_NAMES})?\s*([(\[])?\s*{_NUMBER}(?:deg)?[\s,;]+{_NUMBER}[\s,;]+{_NUMBER}"
    rf"(?:[\s,;/]+{_NUMBER})?\s*(?(2)[)\]])",
    re.ASCII,
)


def parse_color(text: str, dark: bool = False) -> Color:
    """Read hex, bare channels, any CSS Color 4 string, or a survey name. CSS names win.

    The color is exact: not rounded to 8 bits, and not mapped into sRGB. `dark` chooses the side of
    light-dark().
    """
    if len(text) <= MAX_LENGTH:
        label, value = _label_and_value(text)
        if match := _HEX.fullmatch(value):
            digits = match[1] if len(match[1]) > 4 else "".join(2 * digit for digit in match[1])
            return Color.from_bytes(*bytes.fromhex(digits))
        if parsed := _from_function(value, dark) or _from_name(value):
            return parsed
        if match := _CHANNELS.fullmatch(value):
            space, _, *parts = match.groups()
            return _from_channels(space or label, list(filter(None, parts)), text)
    raise _not_a_color(text)


def parse_listed_color(text: str) -> Color:
    """`parse_color`, but for what is left when a file is cut or a spreadsheet drops zeros."""
    if re.fullmatch(r"\d{1,5}|[0-9a-fA-F]{4}", text):
        raise PragColorError(f"{quoted(text)} may have lost digits. Write it in full, after a #.")
    return parse_color(text)


def from_space(space: str, coordinates: Sequence[float], alpha: float = 1.0) -> Color:
    """A color given in one of coloraide's spaces. Its "lab" is D50, as in CSS and Adobe's files."""
    import coloraide  # Slow to import, and hex never needs it.

    try:
        return _to_color(coloraide.Color(space, list(coordinates), alpha))
    except (ValueError, ArithmeticError) as error:
        raise PragColorError(f"{list(coordinates)} is not a color in {quoted(space)}.") from error


def _label_and_value(text: str) -> tuple[str, str]:
    """The color without what was copied along with it, and any color space that this names."""
    value = unicodedata.normalize("NFKC", text).lower().replace("°", "deg").replace("−", "-")
    value = _REMARK.sub(" ", value).strip(_WRAPPING)
    if not (before := _PROPERTY.match(value)):
        return "", value
    label = _LABEL.search(before[0])
    return label[1] if label else "", value[before.end() :].strip(_WRAPPING)


def _from_channels(space: str, parts: list[str], text: str) -> Color:
    """What is not quite CSS: `58, 125, 68`, a shader's `0.23 0.49 0.27`, `HSB 129, 54, 49`."""
    if space == "cmyk":
        raise _not_a_color(text, "CMYK depends on the press. Use its RGB or hex value.")
    in_percent = [part.endswith("%") for part in parts[:3]]
    # Themes such as shadcn's keep HSL as bare channels: "222 84% 5%".
    space = space.removesuffix("a") or ("hsl" if in_percent == [False, True, True] else "rgb")
    alpha = _shares(parts[3:], 1 if float(parts[-1].rstrip("%")) <= 1 else 255)
    if space == "rgb":
        channels = _shares(parts[:3], 255) + alpha
        if min(channels) < 0 or max(channels) > 1 or 0 < sum(in_percent) < 3:
            raise _not_a_color(text, "Its channels must run from 0 to 255, or all be percentages.")
        return Color(*channels)
    if space in ("hsl", "hsv", "hsb", "hwb") and not in_percent[0]:
        coordinates = [float(parts[0]), *_shares(parts[1:3], 100)]
        return from_space(space.replace("hsb", "hsv"), coordinates, *alpha)
    if parsed := _from_function(f"{space}({' '.join(parts[:3])} / {alpha[0] if alpha else 1:f})"):
        return parsed
    raise _not_a_color(text)


def _shares(parts: list[str], full_scale: int) -> list[float]:
    """Channels from 0 to 1. Those written as "0.5" and the like are so already."""
    numbers = [float(part.rstrip("%")) for part in parts]
    if "." in "".join(parts) and max(numbers) <= 1:
        full_scale = 1
    return [
        number / (100 if part.endswith("%") else full_scale)
        for part, number in zip(parts, numbers, strict=True)
    ]


def _from_name(name: str) -> Color | None:
    if not re.fullmatch(r"[a-z][a-z\s'’/_-]*", name):
        return None
    from tinycss2 import color4  # Knows the CSS names, and imports far faster than coloraide.

    # "light blue" is the survey's name and "lightblue" is CSS's, but they are one name.
    if isinstance(css := color4.parse_color(name_key(name)), color4.Color):
        return Color.from_srgb(css.coordinates, css.alpha)
    return survey_names().find(name)


def _from_function(value: str, dark: bool = False) -> Color | None:
    if not re.match(r"[a-z-]+\s*\(", value) or value.count("(") != value.count(")"):
        return None
    from pragcolor_gui.color.functions import read_function

    color = read_function(re.sub(r"^([a-z-]+)\s+", r"\1", value), dark)
    try:
        return None if color is None else _to_color(color)
    except (ValueError, ArithmeticError):
        return None


def _to_color(color: "coloraide.Color") -> Color:
    srgb = color.convert("srgb")
    if not all(abs(channel) < _FAR_BEYOND_SIGHT for channel in srgb.coords(nans=False)):
        raise ValueError("not a finite color")
    # CSS clamps rgb() and its kin. Only the wider spaces hold wide colors.
    if color.space() in ("srgb", "hsl", "hwb", "hsv") or srgb.in_gamut(tolerance=TOLERANCE):
        srgb.clip()
    red, green, blue = srgb.coords(nans=False)
    return Color(red, green, blue, color.alpha(nans=False))


def _not_a_color(
    text: str, remedy: str = "Try #3a7d44, rgb(58 125 68), or a name such as fern."
) -> PragColorError:
    return PragColorError(f"{quoted(text.strip())} is not a color. {remedy}")
