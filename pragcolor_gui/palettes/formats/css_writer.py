"""Writing CSS custom properties. Names and groups that a property cannot spell ride in comments."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from pragcolor_gui.color.formatting import format_css
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.value import Palette, Swatch, UniqueNames

# Each by its key among the notations that colors are copied in.
NOTATIONS = {
    "hex": "#hex",
    "rgb": "rgb()",
    "hsl": "hsl()",
    "oklch": "oklch()",
    "display-p3": "display-p3",
}

# The selectors and conditions of themes, with closed brackets, and nothing that could end a rule.
_WORDS = r"[-\w .,:*>#]"
_ATTRIBUTE = r"""\[[-\w]+(?:=(?:[-\w]+|"[-\w]*"|'[-\w]*'))?\]"""
_BRACKETS = rf"\((?:{_WORDS}|{_ATTRIBUTE}|\({_WORDS}*\))*\)|{_ATTRIBUTE}"
_PRELUDE = rf"(?:{_WORDS}|{_BRACKETS})*+"
_THEME = re.compile(
    rf"(?:@(?:media|supports) {_PRELUDE}/){{0,8}}(?=[.:#][a-zA-Z]|\[|(?:html|body)[.:\[]){_PRELUDE}"
)


def write(palette: Palette, notation: str = "hex", tailwind: bool = False) -> bytes:
    """`tailwind` writes an @theme, from which Tailwind 4 makes a utility for each color."""
    if (notation := notation.strip("#()")) not in NOTATIONS:
        raise PragColorError(f"{quoted(notation)} is no notation. Use {', '.join(NOTATIONS)}.")
    page = "@theme" if tailwind else ":root"
    lines = [] if tailwind else [_comment("palette", palette.name)]
    keys: defaultdict[str, UniqueNames] = defaultdict(UniqueNames)  # for each rule
    numbered = enumerate(palette.swatches, 1)
    for rule, members in groupby(numbered, lambda member: _rule(member[1]) or page):
        body: list[str] = []
        group = ""
        for number, swatch in members:
            if swatch.group != group and (swatch.group != rule or rule == page):
                group = swatch.group
                body += [""] * bool(body) + ([] if tailwind else [_comment("group", group)])
            key = keys[rule].take(_key(swatch, number, tailwind))
            is_spelled = key in (swatch.name, "--" + swatch.name.replace(".", "-"))
            is_plain = tailwind or is_spelled or not swatch.name
            name = "" if is_plain else f" {_comment('name', swatch.name)}"
            body.append(f"{key}: {format_css(swatch.color, NOTATIONS[notation])};{name}")
        for prelude in reversed(rule.split("/")):
            body = [f"{prelude} {{", *_indented(body), "}"]
        lines += [*body, ""]
    return "\n".join(lines).encode()


def _rule(swatch: Swatch) -> str:
    """A group that was read from a theme's rule, such as ".dark", is written as that rule."""
    if _THEME.fullmatch(swatch.group):
        return swatch.group
    mode = "-".join(re.findall(r"\w+", swatch.mode.lower()))
    return {"": "", "light": "", "dark": ".dark"}.get(mode, f".theme-{mode}")


def _key(swatch: Swatch, number: int, tailwind: bool) -> str:
    key = swatch.name
    if not re.fullmatch(r"--[-\w]+", key):
        words = re.findall(r"\w+", swatch.name.lower()) or [str(number)]
        if words[0].isdecimal():  # "500" says little without its group.
            words = (re.findall(r"\w+", swatch.group.lower()) or ["color"]) + words
        if swatch.mode and words[1:]:  # Each mode sets the same property.
            words = [word for word in words if word != swatch.mode] or words
        key = "--" + "-".join(words)
    return f"--color-{re.sub('^--(colors?-)?', '', key)}" if tailwind else key


def _indented(lines: list[str]) -> Iterator[str]:
    return (f"  {line}" if line else "" for line in lines)


def _comment(label: str, text: str) -> str:
    """The text as a JSON string, with nothing in it that could end a comment, rule or <style>."""
    string = json.dumps(text, ensure_ascii=False)
    escaped = re.sub(r"[*<;{}]", lambda char: f"\\u{ord(char[0]):04x}", string)
    return f"/* {label}: {escaped} */"
