"""Cutting a stylesheet into declarations, each with its position and the rules around it.

tinycss2 then reads one value at a time. Its tokens for a whole file of the largest size that we
accept would take gigabytes, and it knows neither Sass's comments nor its interpolation.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from pragcolor_gui.palettes.reading import blank, check_depth, check_parts, damaged
from pragcolor_gui.palettes.value import MAX_NAME_LENGTH

_COMMENT = r"/\*.*?(?:\*/|\Z)"
_STRING = r""""(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?"""
_URL = r"""(?i:url)\((?!\s*+["'$@])(?:#\{[^{}]*+\}|\\.|[^)])*+\)?"""
_INTERPOLATION = r"[#@]\{(?:[^{}]++|\{[^{}]*+\})*+\}"
TEXT = re.compile(f"{_STRING}|{_URL}", re.DOTALL)  # in which nothing is code
_CSS_REMARKS = re.compile(rf"{_COMMENT}|{TEXT.pattern}|\\.", re.DOTALL)
_SASS_REMARKS = re.compile(rf"//[^\r\n]*+|{_INTERPOLATION}|{_CSS_REMARKS.pattern}", re.DOTALL)
# Up to the next brace or semicolon. Less puts semicolons between a mixin's arguments too.
_STATEMENT = re.compile(
    rf"""\s*+((?:[^{{}};"'(\\uU]++|{TEXT.pattern}|\\.|\([^{{}}()"']*+\)|[(uU\\])*+)([{{}};]|\Z)""",
    re.DOTALL,
)
_DECLARATION = re.compile(r"((?:[^\s:()\\]++|\\.|(?<=_)\((?:[^()]|\([^()]*+\))*+\))++)\s*+:\s*+")
# Statements of Sass, Less and Tailwind that pass values without declaring them.
CALLS = "include|use|forward|mixin|function|return|each|if|else|apply"
_CALL = re.compile(rf"@(?:{CALLS})\s(?!\s*:)|[.#][-\w.#]++\s*+\(")
_FLAG = re.compile(r"!\s*+(important|default|global)\b", re.IGNORECASE)
# What `css_writer` leaves in comments, where a property cannot spell it.
_QUOTED = r'"(?:[^"\\\x00-\x1f]++|\\["\\]|\\u[0-9a-f]{4})*+"'
LABELS = re.compile(rf" ?/\* (palette|group|name): ({_QUOTED}) \*/")

_PAGE = re.compile(r"(?::where\()?(?::root|html|body|:host|\*)\)?|@theme.*|")
_DEFAULT_THEME = re.compile(r"[^}]*?[;\s]default\s*:\s*true")
_COMMAS = re.compile(r",(?![^(]*\))")
_MODE = re.compile(
    r"prefers-color-scheme\s*:\s*(dark|light)|@variant (dark)"
    r"|\.(?:is-|vscode-|[-\w]{0,40}(?:theme|mode|scheme)[-_]+)?(dark|light)"
    r"(?:[-_]?(?:theme|mode))?(?![-\w])|\.theme-+(?!controller)([-\w]+)"
    r"""|\[[-\w]*(?:theme|mode|scheme)\W?=\s*["']?(?!auto\b|system\b)([-\w]+)"""
    r"""|\[(?:data-|class\W?=["']?)?(dark)["']?\]"""
)


class Scope(NamedTuple):
    """The rules around a declaration."""

    path: str = ""  # the prelude of each, joined by "/"
    conditions: tuple[str, ...] = ()  # such as "@media print"
    selector: str = ""

    def inside(self, prelude: str) -> "Scope":
        if prelude.startswith("@layer"):  # It orders rules, and is no condition on them.
            return self
        path = f"{self.path}/{prelude}".strip("/")[:MAX_NAME_LENGTH]
        if prelude.startswith("@") and not prelude.startswith("@theme"):
            return Scope(path, (*self.conditions, prelude), self.selector)
        nested = prelude[1:] if prelude.startswith("&") else f" {prelude}"
        return Scope(path, self.conditions, (self.selector + nested).strip()[:MAX_NAME_LENGTH])

    @property
    def selectors(self) -> list[str]:
        """Each of its list, with "" for any that stands for the whole page."""
        parts = (part.strip() for part in _COMMAS.split(self.selector))
        return ["" if _PAGE.fullmatch(part) else part for part in parts]

    @property
    def is_page(self) -> bool:
        return not self.conditions and "" in self.selectors

    @property
    def mode(self) -> str:
        found = _MODE.search(re.sub(r"\bnot ?\([^()]*\)", "", self.path))
        return "" if not found or self.is_page else "".join(found.groups("")).lower()


class Declaration(NamedTuple):
    start: int  # of its value
    value: str  # with spaces in the place of comments and flags
    key: str  # a property or variable, or the start of a call such as "@include"
    scope: Scope = Scope()
    flags: tuple[str, ...] = ()  # such as "important"
    name: str | None = None  # from a comment of ours
    group: str | None = None


def declarations(text: str, preprocessed: bool = False, offset: int = 0) -> Iterator[Declaration]:
    """`preprocessed` is for Sass and Less. `offset` is where the text starts in its file."""
    code = _code(text, preprocessed)
    scopes, group = [Scope()], None
    has_one_theme = code.count("daisyui/theme") == 1
    for count, statement in enumerate(_STATEMENT.finditer(code)):
        check_parts(count // 2)  # A rule takes three statements.
        start, end = statement.span(1)
        scope = scopes[-1]
        for above in LABELS.finditer(text, statement.start(), start):
            group = json.loads(above[2]) if above[1] == "group" else group
        if call := _CALL.match(code, start, end):
            yield Declaration(offset + start, statement[1], call[0].strip(), scope)
        elif statement[2] != "{" and (head := _DECLARATION.match(code, start, end)):
            value, key = code[head.end() : end], text[start : head.end(1)]
            flags = tuple(flag.lower() for flag in _FLAG.findall(value)) if "!" in value else ()
            value = (_FLAG.sub(blank, value) if flags else value).rstrip()
            label = LABELS.match(text, statement.end())
            name = json.loads(label[2]) if label and label[1] == "name" else None
            yield Declaration(offset + head.end(), value, key, scope, flags, name, group)
            if key == "name" and scope.path.startswith("@plugin"):
                # The rule that daisyUI makes of a theme's block.
                is_page = has_one_theme or _DEFAULT_THEME.match(code, end, end + 500)
                rule = f"{':root, ' if is_page else ''}[data-theme={value[:200]}]"
                scopes[-1] = Scope().inside(rule)
        if statement[2] == "{":
            prelude = " ".join(statement[1][:MAX_NAME_LENGTH].split())
            scopes.append(scope.inside(prelude))
            check_depth(len(scopes) - 1)
        elif statement[2] == "}" and len(scopes) > 1:
            scopes.pop()
            group = None
    if len(scopes) > 1:
        raise damaged("it is cut short, or a bracket is never closed")


def end_of_rule(text: str, position: int, preprocessed: bool = False) -> int:
    """The position after the brace that closes the rule in which a declaration starts."""
    depth = 1
    for statement in _STATEMENT.finditer(_code(text, preprocessed), position):
        depth += (statement[2] == "{") - (statement[2] == "}")
        if not depth:
            return statement.end()
    return len(text)


def palette_name(text: str) -> str:
    label = LABELS.match(text)
    return json.loads(label[2]) if label and label[1] == "palette" else ""


def _code(text: str, preprocessed: bool) -> str:
    return (_SASS_REMARKS if preprocessed else _CSS_REMARKS).sub(_masked, text)


def _masked(match: re.Match[str]) -> str:
    """Comments become spaces, and Sass's `#{$a}` becomes `_($a)`, which CSS's grammar can read."""
    if match[0].startswith("/"):
        return blank(match)
    if match[0].startswith(("#", "@")):
        return re.sub(r"[#@]?\{", lambda brace: "_("[-len(brace[0]) :], match[0]).replace("}", ")")
    return match[0]
