"""Which paint of an SVG drawing belongs to a mask, where a color is an amount of opacity."""

import re
from collections import defaultdict

from pragcolor_gui.palettes.formats.css_syntax import declarations
from pragcolor_gui.palettes.formats.markup import Element, elements

_LINK = re.compile(r"""url\(\s*+["']?(#[^\s"')]++)""")
_IN_SELECTOR = re.compile(r"[.#][-\w]+")
_MASK = "mask"


class Masks:
    """`names` has what masks use, however indirectly: "#id", ".class" and "&entity;"."""

    def __init__(self, text: str) -> None:
        self.names: set[str] = set()
        self.share_a_style = False
        self._held: set[int] = set()  # elements, by their position
        if not re.search(r"[<:]mask\b", text):
            return
        uses: defaultdict[str, set[str]] = defaultdict(set)
        members = []  # each element's position, owners and styles
        ancestors: list[set[str]] = []
        for element in elements(text):
            own = {_MASK} if element.tags[-1] == _MASK else set()
            if element.value("id"):
                own.add(f"#{element.value('id')}")
            ancestors[len(element.tags) - 1 :] = [own]
            owners, styles = set().union(*ancestors), _styles(element)
            members.append((element.attributes_end, tuple(owners), tuple(styles)))
            if used := styles | _links(element):
                for owner in owners:
                    uses[owner] |= used
            if element.tags[-1] == "style":
                for each in declarations(element.content.text):
                    for name in _IN_SELECTOR.findall(each.scope.selector):
                        uses[name].update(_LINK.findall(each.value))

        waiting = {_MASK}
        while waiting:
            self.names.add(name := waiting.pop())
            waiting |= uses[name] - self.names
        for position, its_owners, its_styles in members:
            if self.names.intersection(its_owners):
                self._held.add(position)
            elif self.names.intersection(its_styles):
                self.share_a_style = True

    def hold(self, element: Element) -> bool:
        return element.attributes_end in self._held

    def is_styled_by(self, selector: str) -> bool:
        return not self.names.isdisjoint(_IN_SELECTOR.findall(selector))


def _styles(element: Element) -> set[str]:
    classes = {f".{name}" for name in element.value("class").split()}
    return classes | set(re.findall(r"&(?!quot|apos|amp)\w+;", element.value("style")))


def _links(element: Element) -> set[str]:
    paints = " ".join(map(element.value, ("fill", "stroke", "filter", "style")))
    targets = (element.value(key) for key in ("href", "xlink:href"))
    return {*_LINK.findall(paints), *(each for each in targets if each.startswith("#"))}
