"""A sentence is made of remarks, and a remark of a head and the marks around it."""

import math
from dataclasses import dataclass, field
from typing import Any

from pragcolor_gui.language.parser.grounds import ABOUT_CONTRAST
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.reading import VERY
from pragcolor_gui.language.terms import Kind as K

HEADS = ABOUT_CONTRAST | {K.WORD, K.COMPARATIVE, K.VERB, K.NOUN, K.HUE, K.COLOR, K.EXACT}
IMPERATIVES = frozenset({K.ASK, K.BECOME, K.ADD, K.REMOVE, K.RAISE, K.LOWER, K.KEEP, K.CHANGE})
_NEGATIVE = frozenset({K.LESS, K.REMOVE, K.LOWER, K.DOWN, K.AWAY})


@dataclass(eq=False)
class Remark:
    """Such as "a bit too dark", whose head is "dark"."""

    head: Term | None = None
    marks: list[Term] = field(default_factory=list)
    leading: tuple[Term, ...] = ()  # the marks that were typed before the head
    follower: K | None = None  # the kind of the term after the head, as in "flip *it*"

    def has(self, *kinds: K) -> bool:
        return any(mark.kind in kinds for mark in self.marks)

    def says(self, *texts: str) -> bool:
        return any(mark.text in texts for mark in self.marks)

    def preceded_by(self, *texts: str) -> bool:
        return bool(self.leading) and self.leading[-1].text in texts

    def value(self, kind: K) -> Any:
        return next((mark.value for mark in self.marks if mark.kind is kind), None)

    @property
    def trailing(self) -> list[Term]:
        return [mark for mark in self.marks if mark not in self.leading]

    @property
    def degree(self) -> float:
        degree = math.prod(mark.value for mark in self.marks if mark.kind is K.DEGREE)
        return degree * (VERY if self.has(K.MUCH) and not self.has(K.TOO) else 1)

    @property
    def way(self) -> int:
        """-1 if the words speak of less of the head, which "go back darker" does not."""
        is_er = self.head is not None and self.head.kind is K.COMPARATIVE
        is_asked = is_er and not self.has(K.THE)
        return -1 if self.has(*(_NEGATIVE - {K.DOWN, K.LOWER} if is_asked else _NEGATIVE)) else 1

    @property
    def is_statement(self) -> bool:
        """Whether it says how the color is, rather than how it should be."""
        for mark in self.marks:
            if mark.kind is K.IS or (mark.kind in IMPERATIVES and mark.text != "maybe"):
                return mark.kind is K.IS
        return False

    @property
    def is_excessive(self) -> bool:
        """As "too dark" and "glaring" are, but not "less glaring"."""
        kinds = (K.TOO, K.MORE, K.LESS, K.LOWER, K.REMOVE)
        return next((mark.kind for mark in self.marks if mark.kind in kinds), None) is K.TOO

    @property
    def is_comparative(self) -> bool:
        is_er = self.head is not None and self.head.kind in (K.COMPARATIVE, K.VERB)
        return is_er or self.has(K.MORE, K.LESS, K.RAISE, K.LOWER, K.ADD, K.TOWARD)


@dataclass
class Sentence:
    """What stands between two joiners. It has at least one remark, which may lack a head."""

    joiner: str
    remarks: list[Remark]
    parts: list[str]  # of a palette or picture, as typed
    text: str
    follows_full_stop: bool

    def has(self, *kinds: K) -> bool:
        return any(remark.has(*kinds) for remark in self.remarks)

    @property
    def heads(self) -> list[Term]:
        return [remark.head for remark in self.remarks if remark.head]

    @property
    def is_statement(self) -> bool:
        return self.remarks[0].is_statement
