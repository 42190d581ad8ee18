"""A design token's value as a color, once its references are filled in."""

import re
from typing import Any

from pragcolor_gui.color.parsing import from_space, parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.reading import COLOR_SYNTAX, check_range, from_rgb

FIELDS = ("colorSpace", "components", "alpha", "hex", *"rgbhslva")  # of a color object

_IN_PERCENT = ("hsl", "hwb")  # whose last two components run to 100
_CHANNEL_KEYS = ("rgb", "hsl", "hsv")  # as in Figma's and Style Dictionary's {"r": 1, "g": …}
_WITH_ALPHA = re.compile(r"rgba?\((.+),\s*+([\d.]++%?)\s*+\)")  # Tokens Studio's rgba(#f00, 0.5)


def looks_like_color(value: Any) -> bool:
    if isinstance(value, str):
        return COLOR_SYNTAX.match(value) is not None
    return isinstance(value, dict) and ("colorSpace" in value or bool(_channel_keys(value)))


def token_color(value: Any) -> Color:
    if isinstance(value, str):
        return _from_text(value)
    if not isinstance(value, dict):
        raise PragColorError("Its value is not a color.")
    alpha: Any = value.get("alpha", value.get("a", 1))
    check_range(alpha)
    try:
        return _from_object(value, alpha)
    except PragColorError:
        if not isinstance(value.get("hex"), str):
            raise
        return from_rgb(*parse_color(value["hex"]).srgb, alpha)


def _from_text(text: str) -> Color:
    faded = _WITH_ALPHA.fullmatch(text)
    if faded and COLOR_SYNTAX.match(base := faded[1].strip()):
        return parse_color(f"rgb(from {base} r g b / {faded[2]})")
    return parse_color(text)


def _from_object(value: dict[str, Any], alpha: float) -> Color:
    if keys := _channel_keys(value):
        space, components = keys.replace("rgb", "srgb"), [value[key] for key in keys]
    else:
        space, components = value.get("colorSpace", ""), value.get("components", [])
    if not (isinstance(space, str) and isinstance(components, list) and space):
        raise PragColorError("It has no colorSpace and components.")
    numbers = [0 if each == "none" else each for each in components]
    if len(numbers) != 3 or not all(isinstance(n, int | float) and abs(n) < 1e6 for n in numbers):
        raise PragColorError("Its components are not three numbers.")
    first, second, third = numbers
    # Separate keys run to 1 in some programs, and to 255 or 100 in others.
    if space == "srgb":
        scale = 255 if keys and max(numbers) > 1 else 1
        return from_rgb(first / scale, second / scale, third / scale, alpha)
    in_percent = max(second, third) > 1 if keys else space in _IN_PERCENT
    scale = 100 if in_percent else 1
    return from_space(space, (first, second / scale, third / scale), alpha)


def _channel_keys(value: dict[str, Any]) -> str:
    return next((keys for keys in _CHANNEL_KEYS if all(key in value for key in keys)), "")
