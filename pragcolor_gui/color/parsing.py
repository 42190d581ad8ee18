"""Colors as people type and paste them."""

import re
import unicodedata
from collections.abc import Sequence

from pragcolor_gui.color.coordinates import COLOR_SPACES, FUNCTION_SPACES, RGB, Space
from pragcolor_gui.color.names import name_key, survey_names
from pragcolor_gui.color.notations import (
    FIXED,
    HEX_DIGITS,
    Found,
    Number,
    Style,
    read_hex,
    read_name,
    read_numbers,
)
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted

MAX_LENGTH = 200

# A pattern for what labels a color's channels, as in "hsl(…)" and "HSB: …".
SPACE_NAMES = r"rgba?|hs[lbv]a?|hwb|(?:ok)?l(?:ab|ch)|cmyk"
# And for labels whose three numbers must not be taken for red, green and blue.
OTHER_CHANNELS = r"a?bgra?|argb|cmy|xyz|yuv|ycbcr|hc[lt]|luv"

_FLAGS = re.ASCII | re.IGNORECASE
_WRAPPING = " \t\r\n\u200b\ufeff;,\"'`“”‘’"
_REMARK = re.compile(r"/\*.*?\*/|!\s*(?:important|default)", re.DOTALL | re.IGNORECASE)
_PROPERTY = re.compile(r"[-$@\w\"']+\s*[:=]")
_LABEL = re.compile(rf"(?<![a-z])({SPACE_NAMES}|{OTHER_CHANNELS})[\"'\s:=]*$", _FLAGS)
_PLAIN_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_HEX = re.compile(
    rf"(?:hex\s*)?(#\s*)?({HEX_DIGITS})(?:(?(1)|(?<=\w{{6}}))[\s/]+(\d*\.?\d+)\s*%)?",
    _FLAGS,
)
# An integer in source code, or hex labeled ARGB, where alpha comes first.
_INTEGER = re.compile(
    r"(?:(?:(?:const )?color\s*(\())?0x|argb[\s:=]*#?)(\w{8}|\w{6}|\w{3})(?(1)\))", _FLAGS
)
_NUMBER = r"([-+]?\d*\.?\d+(?:e[-+]?\d+)?|none)(%|deg|grad|rad|turn|°|)"
_NUMBERS = re.compile(_NUMBER, _FLAGS)
_CHANNELS = re.compile(
    rf"(?:(?P<space>{SPACE_NAMES})?\s*(?P<open>[(\[])?"
    rf"|color\s*(?P<inner_open>\()\s*(?P<inner>[a-z][-\w]*)\s)"
    rf"\s*(?P<numbers>{_NUMBER}(?:[\s,;/]+{_NUMBER}){{2,7}})\s*(?(open)[)\]])(?(inner_open)\))",
    _FLAGS,
)
# Each channel behind its own name: "R: 58 G: 125 B: 68", "Color(red: 0.2, green: 0.5, blue: 0.3)".
_NAMED_CHANNEL = re.compile(rf"([a-z]+)[\"']?\s*[:=]?\s*{_NUMBER}[\s,;/|\"']*", _FLAGS)
_NAMED_CHANNELS = re.compile(
    rf"(?:\w*color\(|\{{[\s\"']*)?(?P<all>(?:(?>{_NAMED_CHANNEL.pattern})){{3,4}})[)}}]?", _FLAGS
)
_OK_SPACES = (FUNCTION_SPACES["oklab"], FUNCTION_SPACES["oklch"])
_CMYK = "CMYK depends on the press. Use its RGB or hex value."


def parse_color(text: str, dark: bool = False) -> Color:
    """Read hex, bare channels, any CSS Color 4 string, or a survey name. CSS names win.

    The color is exact: not rounded to 8 bits, and not mapped into sRGB. `dark` chooses the side of
    light-dark().
    """
    return _plain_hex(text) or find_color(text, dark).color


def parse_listed_color(text: str) -> Color:
    return _plain_hex(text) or find_listed_color(text).color


def find_color(text: str, dark: bool = False) -> Found:
    """`parse_color`, with the place and notation of the color's digits in the text."""
    if len(text) <= MAX_LENGTH:
        plain = _plain(text)
        start, value = _unwrapped(plain, 0)
        if found := _from_hex(value) or _from_named_channels(value, text):
            return found.shifted(start) if start else found
        label = None
        if before := _PROPERTY.match(value):
            label = _LABEL.search(before[0])
            start, value = _unwrapped(plain, start + before.end())
        if found := (
            _from_hex(value)
            or _from_channels(value, label[1] if label else "", text)
            or _from_function(value.lower(), dark)
            or _from_name(value)
        ):
            return found.shifted(start)
    if "currentcolor" in text.lower():
        raise _not_a_color(text, "currentColor comes from the page that shows it.")
    raise _not_a_color(text)


def find_listed_color(text: str) -> Found:
    """`find_color`, but for what is left when a file is cut or a spreadsheet drops zeros."""
    if re.fullmatch(r"\d{1,5}|[0-9a-fA-F]{4}", text):
        raise PragColorError(f"{quoted(text)} may have lost digits. Write it in full, after a #.")
    return find_color(text)


def css_color(name: str) -> Color | None:
    from tinycss2 import color4  # Hex never needs it.

    css = color4.parse_color(name) if name.isalpha() else None
    return Color.from_srgb(css.coordinates, css.alpha) if isinstance(css, color4.Color) else None


def is_name(text: str) -> bool:
    """Whether it is words, which may be a color's name, and not hex, channels or a function."""
    return re.fullmatch(r"(?!0x)(?=.*[^\W\da-fA-F])[^#(]++", text) is not None and not (
        _CHANNELS.fullmatch(text) or _NAMED_CHANNELS.fullmatch(text) or _HEX.fullmatch(text)
    )


def check_scale(space: Space, numbers: Sequence[Number], text: str) -> None:
    """Refuse rgb(0.23 0.49 0.27) and oklch(62 0.1 260): nobody means CSS's black and white."""
    shares, first = numbers[:3] if space is RGB else numbers[1:3], numbers[0]
    if space in _OK_SPACES and first.value >= 2 and not first.unit:
        raise PragColorError(
            f"{quoted(text.strip())} is white in CSS, where lightness runs to 1. "
            f"If it runs to 100 here, write {first.digits}%."
        )
    if not space.wide and _are_fractions(shares) and any(number.value for number in shares):
        meant = space.color([number.value for number in numbers[:3]])
        raise PragColorError(
            f"{quoted(text.strip())} is black in CSS, where channels run to "
            f"{255 if space is RGB else 100}. If they run to 1 here, write {meant.hex}."
        )


def check_hue(space: Space, hue: float, first: float, second: float) -> None:
    """Beside channels that run to 1, the hue is in degrees in some programs, and in others not."""
    if 0 < hue < 1 and 0 < first <= 1 and second <= 1:
        meant = space.color([hue * 360, first, second])
        raise PragColorError(
            f"Its hue, {hue:g}, may be in degrees. If it runs to 1, as in Swift, write {meant.hex}."
        )


def _plain_hex(text: str) -> Color | None:
    """A short cut for the rows of a batch, which are nearly all so."""
    if not _PLAIN_HEX.fullmatch(text):
        return None
    red, green, blue = bytes.fromhex(text[1:])
    return tuple.__new__(Color, (red / 255, green / 255, blue / 255, 1.0))


def _plain(text: str) -> str:
    """Without remarks or full-width forms, and with every character still in its place."""
    if not text.isascii():
        forms = (unicodedata.normalize("NFKC", char) for char in text.replace("−", "-"))
        text = "".join(form[0] for form in forms)
    return _REMARK.sub(lambda remark: " " * len(remark[0]), text)


def _unwrapped(text: str, start: int) -> tuple[int, str]:
    rest = text[start:].lstrip(_WRAPPING)
    return len(text) - len(rest), rest.rstrip(_WRAPPING)


def _from_hex(value: str) -> Found | None:
    if match := _HEX.fullmatch(value):
        found = read_hex(match[2], match.start(2), may_shorten=bool(match[1]))
        if not match[3]:
            return found
        return found.with_alpha(found.color.alpha * min(float(match[3]) / 100, 1))
    if (match := _INTEGER.fullmatch(value)) and re.fullmatch(HEX_DIGITS, match[2]):
        return read_hex(match[2], match.start(2), alpha_first=True, may_shorten=False)
    return None


def _from_named_channels(value: str, text: str) -> Found | None:
    if not (match := _NAMED_CHANNELS.fullmatch(value)):
        return None
    channels = list(_NAMED_CHANNEL.finditer(value, *match.span("all")))
    initials = "".join(channel[1][0] for channel in channels).lower()
    if initials.startswith("cmy"):
        raise _not_a_color(text, _CMYK)
    if initials[:3] not in FUNCTION_SPACES or initials[3:] not in ("", "a", "o"):
        return None
    numbers = [_number(channel, 2) for channel in channels]
    return _from_loose_numbers(FUNCTION_SPACES[initials[:3]], numbers, text)


def _from_channels(value: str, label: str, text: str) -> Found | None:
    """A plain CSS function, or what is not quite one: `58, 125, 68`, `HSB 129, 54, 49`."""
    if not (match := _CHANNELS.fullmatch(value)):
        return None
    name = (match["space"] or label).lower().removesuffix("a")
    numbers = [_number(each, 1) for each in _NUMBERS.finditer(value, *match.span("numbers"))]
    gaps = _NUMBERS.split(match["numbers"])[3:-1:3]
    if name == "cmyk":
        raise _not_a_color(text, _CMYK)
    if name not in ("", *FUNCTION_SPACES) and not match["inner"]:
        raise _not_a_color(text, "Write its channels as rgb() or hex.")
    if _has_decimal_comma(numbers, gaps, name):
        raise _not_a_color(text, "Write decimals with a point, not a comma.")
    if len(numbers) > 4 or "/" in "".join(gaps[:2]):
        return None
    if match["inner"]:
        space = COLOR_SPACES.get(match["inner"].lower())
        return _from_css_numbers(space, numbers, text) if space else None
    if not name and _may_be_cmyk(numbers, gaps):
        raise _not_a_color(text, f"It may be CMYK, or else needs rgba() around it. {_CMYK}")
    # Themes such as shadcn's keep HSL as bare channels: "222 84% 5%".
    in_percent = [number.unit == "%" for number in numbers[:3]]
    space = FUNCTION_SPACES[name or ("hsl" if in_percent == [False, True, True] else "rgb")]
    is_css = match["space"] and match["open"] and name not in ("hsb", "hsv")
    # CSS has no hsl(129, 0.37, 0.36), so that can only be from a program where they run to 1.
    if is_css and (space is RGB or "," not in gaps[0] or in_percent[1]):
        return _from_css_numbers(space, numbers, text)
    return _from_loose_numbers(space, numbers, text)


def _from_css_numbers(space: Space, numbers: list[Number], text: str) -> Found:
    check_scale(space, numbers, text)
    alpha = numbers[3].share if numbers[3:] else 1
    if alpha > 1:
        raise _not_a_color(text, "Its alpha must run from 0 to 1, or be a percentage.")
    return read_numbers(space, numbers[:3], alpha)


def _from_loose_numbers(space: Space, numbers: list[Number], text: str) -> Found:
    """Where no standard says what they run to, decimals that stay within 1 run to 1."""
    channels, alpha = numbers[:3], numbers[3].share if numbers[3:] else 1
    alpha /= 255 if alpha > 1 and not numbers[3].unit else 1
    if space is RGB:
        scale = 1 if _are_fractions(channels) else 255
        shares = [n.share if n.unit else n.value / scale for n in channels]
        if len({n.unit for n in channels}) > 1 or not all(0 <= x <= 1 for x in (*shares, alpha)):
            raise _not_a_color(text, "Its channels must run from 0 to 255, or all be percentages.")
        return read_numbers(space, channels, alpha, [scale] * 3, Style(fixed=scale == 1))
    if space.wide:
        check_scale(space, channels, text)
    elif _are_fractions(channels[1:]):
        if not channels[0].unit:
            check_hue(space, *(each.value for each in channels))
        return read_numbers(space, channels, alpha, [1, 1, 1], FIXED)
    elif any(each.value > 100 for each in channels[1:]):  # as Windows has them, to 240 or 255
        raise _not_a_color(text, "After the hue, its channels must run from 0 to 100.")
    return read_numbers(space, channels, alpha)


def _number(match: re.Match[str], group: int) -> Number:
    unit = match[group + 1].lower().replace("°", "deg")
    return Number(match.start(group), match[group].lower(), unit)


def _are_fractions(numbers: Sequence[Number]) -> bool:
    has_point = any("." in number.digits for number in numbers)
    return has_point and all(number.value <= 1 and not number.unit for number in numbers)


def _has_decimal_comma(numbers: list[Number], gaps: list[str], space_name: str) -> bool:
    """Whether a fourth number is more likely the decimals of another than an alpha."""
    if len(numbers) < 4 or "," not in gaps:
        return False
    if len(numbers) > 4:
        return True
    if space_name.startswith("hs") and numbers[1].unit != numbers[2].unit:
        return True
    after = numbers[gaps.index(",") + 1]
    is_alpha = after is numbers[3] and after.value in (0, 1)
    return gaps.count(",") == 1 and after.digits.isdecimal() and not is_alpha


def _may_be_cmyk(numbers: list[Number], gaps: list[str]) -> bool:
    if len(numbers) < 4 or "/" in gaps[2] or len({number.unit for number in numbers}) > 1:
        return False
    return all(number.value <= 100 for number in numbers) and "." not in numbers[3].digits


def _from_name(name: str) -> Found | None:
    if not re.fullmatch(r"[a-z][a-z\s'’/_-]*", name, _FLAGS):
        return None
    # "light blue" is the survey's name and "lightblue" is CSS's, but they are one name.
    color = css_color(name_key(name)) or survey_names().find(name)
    return read_name(color, 0, len(name)) if color else None


def _from_function(value: str, dark: bool) -> Found | None:
    if not re.match(r"[a-z-]+\s*\(", value) or value.count("(") != value.count(")"):
        return None
    from pragcolor_gui.color.functions import compute_color

    color = compute_color(re.sub(r"^([a-z-]+)\s+", r"\1", value).replace("°", "deg"), dark)
    return Found(color) if color else None


def _not_a_color(
    text: str, remedy: str = "Try #3a7d44, rgb(58 125 68), or a name such as fern."
) -> PragColorError:
    return PragColorError(f"{quoted(text.strip())} is not a color. {remedy}")
