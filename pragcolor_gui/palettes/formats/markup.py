"""The elements of an XML file, with the position of each value. Entities are never expanded."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pragcolor_gui.palettes.reading import check_depth, check_parts, damaged

_PART = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|<\?.*?(?:\?>|\Z)|<!(?:[^>\[]++|\[[^\]]*+\]?)*+>?"
    r"""|<(?P<close>/?)(?P<tag>[^\s<>/]++)(?P<attributes>(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+)>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<!\S)([^\s=]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
_CONTENT = re.compile(r"(?:[^<]++|<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z))*+", re.DOTALL)


class Text(NamedTuple):
    start: int
    text: str


class Element(NamedTuple):
    tags: tuple[str, ...]  # from the root down to itself, without their namespaces
    attributes: dict[str, Text]
    content: Text  # up to its first child
    attributes_end: int  # where another could be added

    def value(self, attribute: str) -> str:
        return self.attributes[attribute].text if attribute in self.attributes else ""


def elements(text: str) -> Iterator[Element]:
    tags: tuple[str, ...] = ()
    for count, part in enumerate(_PART.finditer(text)):
        check_parts(count // 2)  # An element has two tags.
        if part["close"]:
            tags = tags[:-1]
        elif part["tag"]:
            own = (*tags, part["tag"].rpartition(":")[2])
            check_depth(len(own))
            attributes = {
                each[1]: Text(each.start(each.lastindex or 0), each[2] or each[3] or "")
                for each in _ATTRIBUTE.finditer(text, *part.span("attributes"))
            }
            is_empty = part["attributes"].endswith("/")
            content = None if is_empty else _CONTENT.match(text, part.end())
            inside = Text(part.end(), content[0] if content else "")
            yield Element(own, attributes, inside, part.end("attributes") - is_empty)
            tags = tags if is_empty else own
    if tags:
        raise damaged(f"it is cut short, or its <{tags[-1][:40]}> is never closed")
