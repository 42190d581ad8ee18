"""Terms sorted into sentences, and each sentence into remarks: a head, and what is said of it."""

import math
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from typing import Any

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.directions import DIRECTIONS, HUES
from pragcolor_gui.language.lexer import COLOR_WORDS, FAULTS, INSULTS, Term
from pragcolor_gui.language.reading import VERY
from pragcolor_gui.language.spans import ABOUT_CONTRAST, named_color
from pragcolor_gui.language.terms import Kind as K

HEADS = ABOUT_CONTRAST | {K.WORD, K.COMPARATIVE, K.VERB, K.NOUN, K.HUE, K.COLOR, K.EXACT}
_IMPERATIVES = frozenset({K.ASK, K.BECOME, K.ADD, K.REMOVE, K.RAISE, K.LOWER, K.KEEP, K.CHANGE})
_NEGATIVE = frozenset({K.LESS, K.REMOVE, K.LOWER, K.DOWN, K.AWAY})
_COMPLAINING = frozenset({K.IS, K.TOO, K.LACK, K.ENOUGH})
# A remark with no more than these has no attitude of its own, and may share the last one's.
_NEUTRAL = frozenset({K.DEGREE, K.FILLER, K.A, K.THE, K.HUSK, K.SO, K.ENOUGH, K.PREPOSITION})
_SHARED = _COMPLAINING | _IMPERATIVES | {K.NOT, K.NO, K.LESS, K.STILL, K.PRAISE}
_COMPARED = (K.THE, K.A, K.WORD, K.PART, K.HUSK, K.ALL, K.REST)
_IDLE_IN_PURPOSE = frozenset({K.WORD, K.A, K.THE, K.HUSK, K.FILLER, K.PREPOSITION, K.ASK})
# "So it looks warm" asks for warmth.
_PURPOSES = ("so ", "until", "as long as", "provided")
_TAGS = ("is not it", "innit", "do not you think", "would not you say", "no", "right", "eh")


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
            if mark.kind is K.IS or (mark.kind in _IMPERATIVES and mark.text != "maybe"):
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

    def has(self, *kinds: K) -> bool:
        return any(remark.has(*kinds) for remark in self.remarks)

    @property
    def heads(self) -> list[Term]:
        return [remark.head for remark in self.remarks if remark.head]


def sentences(terms: list[Term]) -> list[Sentence]:
    found: list[Sentence] = []
    runs = _runs(terms)
    for (_, before), (_, run) in pairwise(runs):  # "lighter, *by about 10%*"
        if any(term.kind is K.PERCENT for term in run) and HEADS.isdisjoint(
            term.kind for term in run
        ):
            before += run
            run.clear()
        elif " ".join(term.text for term in run if term.text) in _TAGS and _is_hedged(before):
            before.insert(0, Term(K.IS, ""))  # "a bit dark, *isn't it?*"
    for at, (joiner, run) in enumerate(runs):
        if _is_gripe(run, [each for _, each in runs[:at]], [each for _, each in runs[at + 1 :]]):
            run = [Term(K.IS, ""), *run]
        run, parts = _without_parts(_without_asides(run))
        if joiner.startswith(_PURPOSES):
            run.insert(0, Term(K.ASK, ""))
        sentence = Sentence(joiner, _remarks(run), parts)
        if found:
            _share_attitude(found[-1].remarks[-1], sentence)
        found.append(sentence)
    return found


def _is_hedged(run: list[Term]) -> bool:
    """As "a bit dark" is, which asks for darkness unless something marks it as a complaint."""
    return [term.kind for term in run] == [K.DEGREE, K.WORD]


def _is_gripe(run: list[Term], earlier: list[list[Term]], later: list[list[Term]]) -> bool:
    """A fault that is named amid talk: "lovely, but *a bit dark*", "*gaudy*, frankly"."""
    said = [term for term in run if term.kind not in (K.ONLY, K.FILLER)]
    if not said or said[-1].kind is not K.WORD or said[-1].value not in FAULTS:
        return False
    if _is_hedged(said):
        kinds = {term.kind for each in earlier[-1:] for term in each}
        follows_talk = K.PRAISE in kinds or (bool(kinds) and HEADS.isdisjoint(kinds))
        is_amid_talk = follows_talk or len(said) < len(run)
        return said[0].value < 1 and (is_amid_talk or said[-1].value in INSULTS)
    others = [term for each in earlier + later for term in each]
    is_all_said = all(term.value in INSULTS for term in said + others if term.kind in HEADS)
    return len(said) == 1 and is_all_said and len(run) + len(others) > 1


def _runs(terms: list[Term]) -> list[tuple[str, list[Term]]]:
    runs: list[tuple[str, list[Term]]] = [("", [])]
    for at, term in enumerate(terms):
        joiner, run = runs[-1]
        # In "halfway between this and white", "and" joins nothing.
        is_between = any("between" in each.text for each in run) and term.text == "and"
        starts_exception = term.kind is K.EXCEPT or term.text == "without"
        if term.kind is K.JOIN and is_between:
            halfway = [each for each in run if each.kind not in (K.WORD, K.COLOR)]
            if first := [each for each in run if each not in halfway]:  # "between teal and navy"
                runs[-1:] = [(joiner, [Term(K.SHARE, "", 1.0), *first]), (",", halfway)]
        elif term.kind is K.JOIN:
            runs[len(runs) - (not run) :] = [(term.text, [])]
        elif run and (starts_exception or _starts_keeping(run, terms[at:])):
            runs.append(("but", [term]))
        elif run and run[0].kind is K.EXCEPT and _ends_exception(run, term):
            runs.append((joiner, [term]))
        else:
            run.append(term)
    return [(joiner, run) for joiner, run in runs if run]


def _starts_keeping(run: list[Term], rest: list[Term]) -> bool:
    """As in "darker keeping the hue", where a comma is missing."""
    has_object = len(rest) > 1 and rest[1].kind in (K.THE, K.IT, K.NOUN, K.HUE, K.PART)
    is_verb = rest[0].kind is K.KEEP and not rest[0].text.startswith(("stay", "remain"))
    return is_verb and has_object and any(term.kind in HEADS for term in run)


def _ends_exception(run: list[Term], term: Term) -> bool:
    """As in "everything but the logo *darker*"."""
    has_part = any(each.kind in (K.PART, K.WORD) for each in run)
    return has_part and term.kind not in (K.PART, K.HUSK, K.FILLER, K.NUMBER)


def _without_asides(run: list[Term]) -> list[Term]:
    """Leave out reasons, purposes and comparisons: "because ...", "for a bank", "than before"."""
    for at, term in enumerate(run):
        said, rest = run[:at], run[at + 1 :]
        if not any(each.kind in HEADS for each in said):
            if term.kind is K.THAN:  # "*next to the logo* it is dull"
                return said + list(dropwhile(lambda each: each.kind in _COMPARED, rest))
            continue
        # "A bit dark *for my taste*" is a complaint.
        if (
            term.text.split()[:1] == ["for"]
            and _is_hedged(said)
            and all(t.kind is not K.PART for t in rest)
        ):
            return [Term(K.IS, ""), *said]
        if term.text in ("as", "as a", "as an", "as the") and _is_fault_likened(said, rest):
            return [Term(K.IS, ""), *(each for each in said if each.kind is not K.SO)]
        if term.kind is K.BECAUSE:
            return said
        if term.kind is K.THAN:
            _refuse_other_color(said, rest)
            # "Darker than we wanted" is a complaint, and "darker than it is" a request.
            was_expected = any(each.kind is K.ASK or each.text in ("i", "we") for each in rest)
            return [*[Term(K.IS, "")] * was_expected, *said, term]
        is_purpose = term.text == "for" or (
            term.text in ("on", "in") and said[-1].kind is not K.WORD
        )
        is_any = bool(rest) and rest[0].kind is K.A  # "for a button" picks out no button
        is_idle = all(
            each.kind in _IDLE_IN_PURPOSE or (is_any and each.kind is K.PART) for each in rest
        )
        if is_purpose and is_idle and not (term.text == "in" and _is_color_word(rest[-1:])):
            return said
    return run


def _is_fault_likened(said: list[Term], rest: list[Term]) -> bool:
    """ "Dull *as dishwater*" complains, but "make it dark as night" does not."""
    is_asked = any(term.kind in _IMPERATIVES or term.kind is K.NOT for term in said)
    is_thing = bool(rest) and all(term.kind in _IDLE_IN_PURPOSE for term in rest)
    return said[-1].kind is K.WORD and said[-1].value in FAULTS and is_thing and not is_asked


def _is_color_word(terms: list[Term]) -> bool:
    return any(
        term.kind is K.WORD and term.text.split()[-1] in COLOR_WORDS for term in terms if term.text
    )


def _refuse_other_color(said: list[Term], rest: list[Term]) -> None:
    """ "More blue than green" needs no second color, but "darker than navy" would."""
    if any(term.value in HUES or term.value in COLOR_WORDS for term in said):
        return
    for term in rest:
        if term.kind is K.COLOR or (term.kind is K.WORD and named_color(term.text)):
            raise PragColorError(
                f"A phrase changes your own color, and cannot compare it with {quoted(term.text)}. "
                f"Start from that color, or try: closer to {term.text}."
            )


def _without_parts(run: list[Term]) -> tuple[list[Term], list[str]]:
    """Take out "the greens". "The ocean" is a part only if something else is said of it."""
    groups: list[tuple[int, int]] = []
    at = 0
    while at < len(run):
        start, end = at, at + 1
        is_pointed_at = at > 0 and run[at - 1].kind in (K.THE, K.EXCEPT, K.VERB)
        if run[at].kind is K.PART or (is_pointed_at and run[at].kind is K.WORD):
            while end < len(run) and _continues_part(run, end):
                end += 1
            others = run[:start] + run[end:]
            is_listed = run[end - 1].kind is K.PART or run[start].kind is K.PART
            if is_listed or _is_subject(run[start], run[:start], others):
                groups.append((start, end))
        at = end
    parts = [" ".join(term.text for term in run[start:end]) for start, end in groups]
    inside = {at for start, end in groups for at in range(start, end)}
    return [term for at, term in enumerate(run) if at not in inside], parts


def _continues_part(run: list[Term], at: int) -> bool:
    """In "the brand *blue* darker", but not in "make the background *blue*"."""
    if run[at].kind is K.WORD:
        return any(term.kind in HEADS for term in run[at + 1 :])
    return run[at].kind in (K.PART, K.NUMBER)


def _is_subject(word: Term, before: list[Term], others: list[Term]) -> bool:
    if any(term.kind in (K.NOUN, K.HUE) for term in others) and word.value in DIRECTIONS:
        return False
    if _is_out_of_place(before):
        return False
    if any(term.kind in HEADS or term.kind is K.EXCEPT for term in others):
        return True
    is_thing = word.value not in HUES and word.value not in DIRECTIONS
    is_singled_out = len(before) > 1 and before[-2].kind is K.ONLY
    is_handled = any(term.kind in (K.KEEP, K.CHANGE) for term in others)
    is_complement = len(before) > 1 and before[-2].kind is K.IS  # "this is *the last* change"
    return is_singled_out or (is_thing and is_handled and not is_complement)


def _is_out_of_place(before: list[Term]) -> bool:
    """As in "from *the printer*", and "darker would be *the cherry on top*"."""
    link = before[-2] if len(before) > 1 and before[-1].kind is K.THE else Term(K.JOIN, "")
    if link.kind is K.PREPOSITION:
        return link.text in ("at", "by", "after", "before", "during", "through", "over")
    follows_head = any(term.kind in HEADS for term in before[:-2])
    return follows_head and link.kind in (K.ASK, K.IS, K.FILLER, K.DOWN)


def _remarks(run: list[Term]) -> list[Remark]:
    """Marks belong to the next head, and those after the last head belong to it."""
    remarks = [Remark()]
    for term in run:
        last = remarks[-1]
        if len(remarks) > 1 and not remarks[-2].follower:
            remarks[-2].follower = term.kind
        if term.kind is K.ENOUGH and len(remarks) > 1 and not last.marks:
            remarks[-2].marks.append(term)
        elif term.kind in HEADS:
            last.head, last.leading = term, tuple(last.marks)
            remarks.append(Remark())
        else:
            last.marks.append(term)
    if len(remarks) > 1:
        trailing = remarks.pop().marks
        remarks[-1].marks += _trailing(remarks[-1], trailing)
    if len(remarks) == 1 and [mark.text for mark in remarks[0].marks] == ["as"]:
        remarks[0].marks.append(Term(K.KEEP, ""))  # "*as bright*, but warmer"
    for before, remark in pairwise(remarks):
        # "Cool it *down* with some blue": the particle is the verb's, whatever follows.
        while remark.marks and remark.marks[0].kind in (K.IT, K.UP, K.DOWN) and _is_verb(before):
            before.marks += _trailing(before, [remark.marks.pop(0)])
        if before.has(K.ASK):
            remark.marks.insert(0, Term(K.ASK, ""))
    return remarks


def _is_verb(remark: Remark) -> bool:
    """Any word can be one: "muddy it up"."""
    is_word = remark.head is not None and remark.head.kind in (K.WORD, K.VERB, K.COMPARATIVE)
    return is_word and not remark.has(K.THE)


def _trailing(remark: Remark, marks: list[Term]) -> list[Term]:
    kinds = [mark.kind for mark in marks]
    idle: set[K] = set()
    if not {K.MUCH, K.UP, K.DOWN} & set(kinds):
        idle.add(K.TOO)  # "and warmer too"
    is_hue = remark.head is not None and remark.head.value in COLOR_WORDS - {"gray"}
    if _is_verb(remark) and (K.IT in kinds or not is_hue):
        idle |= {K.UP, K.DOWN}
    if remark.head and remark.head.kind is K.COMPARATIVE:
        idle |= {K.IS, K.PRAISE}  # "darker is fine"
    return [mark for mark in marks if mark.kind not in idle]


def _share_attitude(last: Remark, sentence: Sentence) -> None:
    """In "too dark and muddy", the "too" is about both. In "less dark and muddy", it is not."""
    remark, joiner = sentence.remarks[0], sentence.joiner
    head = remark.head
    if not (head and last.head) or any(mark.kind not in _NEUTRAL for mark in remark.marks):
        return
    if head.kind not in (K.WORD, K.NOUN, K.HUE, K.CONTRAST) and joiner != "or":
        return
    is_list = joiner in ("and", "&", "/", "or") or (joiner == "," and head.kind is not K.WORD)
    goes_on = last.has(*_COMPLAINING) and (joiner == "," or (joiner == "but" and last.is_statement))
    is_adverb = last.has(K.LESS, K.NOT, K.NO) and not last.has(*_COMPLAINING, K.CHANGE, K.REMOVE)
    is_alike = DIRECTIONS.get(head.value, 0) == DIRECTIONS.get(last.head.value, 1)
    if remark.has(K.ENOUGH) and is_list:  # "not warm or bright enough"
        last.marks.append(Term(K.ENOUGH, ""))
    elif is_adverb and head.kind is K.WORD and joiner != "or" and not is_alike:
        return
    if is_list or goes_on:
        remark.marks[:0] = [mark for mark in last.marks if mark.kind in _SHARED]
