"""Stylesheets: variables make the palette, and colors in other declarations are loose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from pragcolor_gui.color.notations import Found
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.formats.css_syntax import (
    Declaration,
    Scope,
    declarations,
    end_of_rule,
    palette_name,
)
from pragcolor_gui.palettes.formats.css_variables import REFERENCE, VARIABLE, Variables
from pragcolor_gui.palettes.reading import Contents, Edited, Entry, check_colors, known, unreadable
from pragcolor_gui.palettes.value import Swatch, counted

_TWIN = re.compile(
    r"--rgb-(.+)|--(.+?)[-_]{0,2}(?:rgb|hsl|oklch|channels?|raw)(?:-values?)?", re.IGNORECASE
)
_DARK_SCHEME = "@media (prefers-color-scheme: dark)"


def read(text: str, preprocessed: bool = False) -> Contents:
    contents = read_declarations(declarations(text, preprocessed))
    cautions = ["The images inside it keep their colors."] if "data:image/" in text else []
    return contents._replace(name=palette_name(text), cautions=cautions)


def read_declarations(found: Iterable[Declaration]) -> Contents:
    sheet = _Stylesheet(list(found))
    return Contents(sheet.entries(), notes=sheet.notes)


def add_mode(
    text: str, mode: str, swatches: Sequence[Swatch], edited: Edited, preprocessed: bool = False
) -> tuple[int, str] | None:
    """A rule such as .dark, and the place for it: after the page's own properties."""
    names = {swatch.name for swatch in swatches}
    page = [
        each
        for each in declarations(text, preprocessed)
        if each.key.startswith("--") and each.scope.is_page
    ]
    lines, last = [], None
    for each in page:
        span = (each.start, each.start + len(each.value))
        # Aliases are repeated too, since var() is filled in where a property is declared.
        if (each.name or each.key) in names or edited(*span) != text[slice(*span)]:
            flag = " !important" if "important" in each.flags else ""
            lines.append(f"{each.key}: {edited(*span)}{flag};")
            last = each
    if last is None or not last.scope.selector:
        return None
    # Where the first mode has a selector such as [data-theme=light], the second follows suit.
    themed = (each for each in last.scope.selectors if re.search("light|dark", each))
    selector = re.sub("light|dark", mode, next(themed, f".{mode}"))
    position = end_of_rule(text, last.start, preprocessed)
    outer, inner = _indent(text, position - 1), _indent(text, last.start)
    inner = inner if len(inner) > len(outer) else f"{outer}  "
    body = "".join(f"{inner}{line}\n" for line in lines)
    return position, f"\n\n{outer}{selector} {{\n{body}{outer}}}"


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


class _Stylesheet:
    def __init__(self, found: list[Declaration]) -> None:
        self.notes: list[str] = []
        self._declarations = found
        self._variables = Variables(found)
        self._labels = cache(_labels)
        self._twins: dict[int, list[Found]] = {}  # by the position of what they spell again
        self._computed: list[str] = []
        self._dark_sides: list[Entry] = []  # of light-dark()

    def entries(self) -> Iterator[Entry]:
        variables = [each for each in self._declarations if VARIABLE.fullmatch(each.key)]
        check_colors(sum(each.value.startswith(("#", "rgb", "hsl", "ok")) for each in variables))
        own = [each for each in variables if not self._join_twin(each)]
        for each in own:
            yield from self._named(each)
        yield from self._dark_sides
        for (scope, name), found in self._variables.families.items():
            labels = self._labels(scope)
            yield Entry(found.spots[0].starts[0], known(found), name, *labels, loose=True)
        for each in self._declarations:
            yield from self._loose(each)
        if self._computed:
            self.notes.append(
                f"Not listed, since Sass or Less works them out from the others: "
                f"{counted(len(self._computed))}, starting with {quoted(self._computed[0])}."
            )

    def _join_twin(self, each: Declaration) -> bool:
        """Whether it only spells out another property's channels, as --red-rgb does for --red."""
        twin = _TWIN.fullmatch(each.key) if "#" not in each.value else None
        if not twin or not (base := self._variables.beside(each, f"--{twin[1] or twin[2]}")):
            return False
        if each.value[:1].isalpha() and not each.value.startswith("var("):
            return False
        with suppress(PragColorError):
            mine, theirs = self._variables.color(each), self._variables.color(base)
            if mine and theirs and theirs.spots and mine.is_twin_of(theirs):
                if not REFERENCE.search(each.value):
                    self._twins.setdefault(base.start, []).append(mine)
                return True
        return False

    def _named(self, each: Declaration) -> Iterator[Entry]:
        group, mode = self._labels(each.scope)
        name = each.key if each.name is None else each.name
        group = group if each.group is None else each.group
        entry = partial(Entry, each.start, name=name, group=group, mode=mode)
        try:
            found = self._variables.color(each)
        except PragColorError as error:
            if each.key.startswith("--") or not self._variables.is_made_of_colors(each):
                yield entry(unreadable(str(error)))
                return
            found = None
        if found is None:
            if not each.key.startswith("--") and self._variables.is_made_of_colors(each):
                self._computed.append(each.key)
            return
        if self._variables.winner(each) is not each:
            yield entry(unreadable("Another declaration in the same rule overrides it."))
            yield entry(known(found), loose=True)  # It may be a fallback for older browsers.
            return
        for twin in self._twins.get(each.start, []):
            found = found.with_twin(twin)
        is_own = found.spots and 0 <= found.spots[0].starts[0] - each.start < len(each.value)
        formula = "" if is_own and "var(" not in each.value else each.value
        family = self._variables.families.get((each.scope, each.key))
        if family and not formula and family.is_twin_of(found):
            found = found.with_twin(family)
        yield entry(known(found), formula=formula)
        if "-dark(" in each.value.lower() or (formula and self._variables.has_dark_side(each)):
            dark = partial(self._dark_side, each)
            rule = f"{_DARK_SCHEME}/{group or ':root'}"
            self._dark_sides.append(entry(dark, group=rule, mode="dark", formula=formula))

    def _dark_side(self, each: Declaration) -> Found:
        found = self._variables.color(each, dark=True)
        assert found is not None
        return found

    def _loose(self, each: Declaration) -> Iterator[Entry]:
        """The members of a Sass map are named, though."""
        for literal in self._variables.literals(each.key, each.value):
            group, mode = self._labels(each.scope)
            entry = partial(Entry, each.start, name=each.key, group=group, mode=mode, loose=True)
            if literal.found is None:
                if not (literal.whole and VARIABLE.fullmatch(each.key)):  # which is read above
                    yield entry(unreadable(literal.problem))
            elif literal.key and (each.key == "@use" or VARIABLE.fullmatch(each.key)):
                name = f"${literal.key}" if each.key == "@use" else f"{each.key}.{literal.key}"
                found = literal.found.shifted(each.start)
                yield entry(known(found), name=name, group=each.key, loose=False)
            else:
                yield entry(partial(literal.found.shifted, each.start))


def _labels(scope: Scope) -> tuple[str, str]:
    """A group and a mode. Any rule but the page's, such as .dark, is a group."""
    return "" if scope.is_page else scope.path, scope.mode
