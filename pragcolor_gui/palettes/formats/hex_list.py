"""Lists of colors: .hex files, and whatever people paste."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from pragcolor_gui.color.notations import Found
from pragcolor_gui.color.parsing import OTHER_CHANNELS, SPACE_NAMES, find_listed_color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.formats import paint_net
from pragcolor_gui.palettes.reading import (
    COLOR_FUNCTIONS,
    INKS_STAY,
    Contents,
    Entry,
    check_colors,
    lines,
    unreadable,
)
from pragcolor_gui.palettes.value import Palette

_ALPHA = r"(?:[ \t]++\d{1,3}%(?![\s,]*+[\d.]))?"  # as Figma shows it
_NUMBERS = r"[\d.]++(?:%|deg)?(?:[\s,;/]++[\d.]++%?){2,3}"
# The ways to spot colors in a line, surest first, so that "facade #8a7f6d" is one named color.
_SPOTTERS = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"(?:\bhex[\s:]*+)?#[0-9a-f]{{3}}\w*+{_ALPHA}|\bcolor\(0x\w++\)|\b0x\w+"
        r"|\bargb[\s:=]*+#?\w{8}\b"
        rf"|\b(?:{COLOR_FUNCTIONS})\((?:[^()]++|\([^()]*+\))*+\)",
        rf"(?:\bhex[\s:]++)?\b(?:[0-9a-f]{{6}}|[0-9a-f]{{8}})\b{_ALPHA}",
        rf"\b(?:{SPACE_NAMES})[\s:=]++\d(?:[-\d.%°,\s]*[\d%])?"
        r"|\b(?:[rgbhslvacmyk][:=]?\s?[\d.]++[%°]?[\s,]*+){3,4}",
        rf"(?<![\w.%]){_NUMBERS}(?=[\s,;\"')\]]*+$)",
        r"^\d{1,3}(?:[\s,;]++\d{1,3}){2}(?=[\s,;]++[a-z])",  # as in X11's rgb.txt
    )
]
_COMMENT = re.compile(r";|//|#\s(?!\s*[0-9a-fA-F]{6}\b)|[-=_|:+*#\s]++$")  # or a rule
_REMARK = re.compile(r"\s#\s")  # after a value, as in YAML
_OTHER_LABEL = re.compile(rf"(?:\b|from)(?:{OTHER_CHANNELS})$", re.IGNORECASE)
_PUNCTUATION = " \t,;:=|\"'`[]{}*•"
_FOUR_NUMBERS = re.compile(r"[\d.%]++(?:[\s,;]++[\d.%]++){3}")  # as in "Gray 100 58 58 58"
_INKS = re.compile(r"cmyk|c[:=]?\s?[\d.]+%?[\s,]*m", re.IGNORECASE)
_ADDRESS = re.compile(r"https?://\S+")
_LONGEST_NAMED_LINE = 4000
_LINES_OF_A_COLOR = 6
_A_NUMBER = "It may be a date or a number. If it is a color, give it a # as the others have."


class _Item(NamedTuple):
    """A color as it stands in the list, or words that may be one."""

    start: int
    text: str
    name: str = ""
    is_words: bool = False
    twins: tuple["_Item", ...] = ()
    group: str = ""
    problem: str = ""

    def found(self) -> Found:
        found = find_listed_color(self.text).shifted(self.start)
        for each in self.twins:
            found = found.with_twin(each.found())
        return found

    def with_twin(self, other: "_Item") -> "_Item | None":
        """If the other is the same color in another notation."""
        if _notation(self.text) != _notation(other.text) and len(self.twins) < 8:
            with suppress(PragColorError):
                if other.found().is_twin_of(self.found()):
                    return self._replace(twins=(*self.twins, other))
        return None


def read(text: str) -> Contents:
    """A color a line, with or without a name, or several colors in a line."""
    if paint_net.has_header(text):
        return paint_net.read(text)
    items: list[_Item] = []
    for start, line in lines(text):
        for item in () if _COMMENT.match(line) else _items(line):
            twins = tuple(each._replace(start=start + each.start) for each in item.twins)
            item = item._replace(start=start + item.start, twins=twins)
            if item.is_words or item.name or not _join_above(items, item):
                items.append(item)
            check_colors(len(items) // 2)  # Each may have its name on a line of its own.
    if any(each.text.startswith("#") for each in items):
        items = [e._replace(problem=_A_NUMBER) if _is_named_number(e) else e for e in items]
    inks = [each for each in items if _INKS.match(each.text)]  # which are only reported
    items, notes = _with_names([each for each in items if not _INKS.match(each.text)])
    items = sorted(items + inks) if inks else items
    entries = (
        Entry(
            e.start,
            unreadable(e.problem) if e.problem else partial(_Item.found, e),
            e.name,
            e.group,
        )
        for e in items
    )
    has_inks = bool(inks) or "cmyk" in text.lower()
    return Contents(entries, notes=notes, cautions=[INKS_STAY] if has_inks else [])


def write(palette: Palette) -> bytes:
    return "".join(f"{swatch.color.hex[1:]}\n" for swatch in palette.swatches).encode()


def _join_above(items: list[_Item], unnamed: _Item) -> bool:
    """Whether it spells the last named color again, as a brand's guide does on further lines."""
    for at in range(len(items) - 1, max(len(items) - _LINES_OF_A_COLOR, -1), -1):
        if items[at].name and (joined := items[at].with_twin(unnamed)):
            items[at] = joined
            return True
        if not (items[at].is_words or _INKS.match(items[at].text)):
            break
    return False


def _items(line: str) -> Iterator[_Item]:
    remark = _REMARK.search(line)
    if remark and (first := _SPOTTERS[0].search(line, 0, remark.start())) and first.start():
        line = line[: remark.start()]
    spotter = next((each for each in _SPOTTERS if each.search(line)), None)
    if spotter is None:
        for part in re.finditer(r"[^,;\t]+", line):
            if text := part[0].strip(_PUNCTUATION):
                is_words = re.fullmatch(r"[0-9a-fA-F]{3,5}", text) is None
                yield _Item(part.start() + part[0].index(text), text, is_words=is_words)
        return
    colors = _spotted(spotter, line)
    if len(line) > _LONGEST_NAMED_LINE or _ADDRESS.fullmatch(line):  # of a palette site
        yield from colors
    else:
        yield from _named(line, list(colors), _SPOTTERS[_SPOTTERS.index(spotter) + 1 :])


def _spotted(spotter: re.Pattern[str], line: str) -> Iterator[_Item]:
    return (_Item(each.start(), each[0].rstrip(" \t,")) for each in spotter.finditer(line))


def _named(line: str, colors: list[_Item], weaker: list[re.Pattern[str]]) -> Iterator[_Item]:
    """The colors of a line, with the words around them as their names."""
    if len(colors) == 1 and colors[0].text == line:
        yield colors[0]
        return
    rest = _without(line, colors)
    kept = colors[:1]
    for each in colors[1:]:
        kept[-1:] = [joined] if (joined := kept[-1].with_twin(each)) else [kept[-1], each]
    for spotter in weaker if len(kept) == 1 else []:  # as in "Fern #3a7d44 58, 125, 68"
        for twin in _spotted(spotter, rest):
            if joined := kept[0].with_twin(twin):
                kept, rest = [joined], _without(rest, [twin])
    cuts = [0, *(each.start for each in kept), len(line)]
    before, *after = gaps = [_words(rest[start:end]) for start, end in pairwise(cuts)]
    if len(kept) == 1:
        name = f"{before} {after[0]}".strip().removeprefix("- ")  # a bullet
        yield kept[0]._replace(name=name, problem=_doubt(name, kept[0].text))
    elif before or all(after):
        name = ""
        for each, gap in zip(kept, gaps if before else after, strict=False):
            yield each._replace(name=(name := gap or name))
    else:  # Whatever else stands among them is tried as a color, and reported if it is none.
        words = [_Item(each.start(), each[0]) for each in re.finditer(r"\w+", rest)]
        yield from sorted(kept + words)


def _doubt(name: str, value: str) -> str:
    if _OTHER_LABEL.search(name) and value[0].isdecimal():
        return "Its numbers are not red, green and blue. Write it as rgb() or hex."
    if name and _FOUR_NUMBERS.fullmatch(value):
        return "Its four numbers are ambiguous. Put rgb() or rgba() around the color."
    return ""


def _with_names(items: list[_Item]) -> tuple[list[_Item], list[str]]:
    """Decide whether words on a line of their own are colors, or the names of colors."""
    runs = [list(run) for _, run in groupby(items, lambda item: item.is_words)]
    if len(runs) < 2:
        return items, []
    words_first = runs[0][0].is_words
    words, colors = (runs[::2], runs[1::2]) if words_first else (runs[1::2], runs[::2])
    if all(each.name for run in colors for each in run):
        heading = "It is taken for a heading, since the other lines have a name and a value."
        return [e._replace(name=e.text, problem=heading) if e.is_words else e for e in items], []
    stacks = [_joined(run) for run in colors]
    is_stacked = len(words) == len(colors) and all(len(run) == 1 for run in words[1:])
    if is_stacked and all(len(stack) == 1 for stack in stacks) and (words_first or words[1:]):
        named = [s[0]._replace(name=run[-1].text) for s, run in zip(stacks, words, strict=True)]
        titles = [
            e._replace(name=e.text, problem="It is taken for a title.") for e in words[0][:-1]
        ]
        return titles + named, _doubts(words, "as the name of the value beside it, not as a color")
    if is_stacked and words_first and words[1:] and len(words[0]) == 1:
        pairs = zip(words, colors, strict=True)
        grouped = [each._replace(group=heading.text) for (heading,), run in pairs for each in run]
        return grouped, _doubts(words, "as a heading, not as a color")
    return items, _doubts(words, "as a color, not as the name of a value beside it")


def _joined(run: list[_Item]) -> list[_Item]:
    """One color, if each line of the run spells it."""
    first = run[0]
    for each in run[1:]:
        if not (joined := first.with_twin(each)):
            return run
        first = joined
    return [first]


def _doubts(words: list[list[_Item]], reading: str) -> list[str]:
    doubtful = (each.text for run in words for each in run if _is_color(each))
    first = next(doubtful, None)
    return [f"A word by itself, such as {quoted(first)}, was read {reading}."] if first else []


def _is_named_number(item: _Item) -> bool:
    return bool(item.name) and item.text.isdecimal() and not item.twins


def _is_color(item: _Item) -> bool:
    try:
        return bool(item.found())
    except PragColorError:
        return False


def _without(line: str, items: list[_Item]) -> str:
    for each in items:
        line = line[: each.start] + " " * len(each.text) + line[each.start + len(each.text) :]
    return line


def _words(gap: str) -> str:
    """Without the punctuation and brackets that stood around a color."""
    words = gap.strip(_PUNCTUATION).removesuffix("(").removeprefix(")").strip(_PUNCTUATION)
    words = re.sub(r"\s[-–—]$", "", words)
    return words if re.search(r"[^-–—/()\s]", words) else ""


def _notation(text: str) -> str:
    return re.sub(r"#?\b[0-9a-f]{3,8}$|[\d.]+", "#", text.lower())[:4]
