"""From sentences to clauses: which parts each one is about, and what it leaves unsaid."""

from dataclasses import dataclass, field

from pragcolor_gui.color.contrast import AA
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import small_talk
from pragcolor_gui.language.grammar import COMPLIMENTS, listed
from pragcolor_gui.language.meanings import part
from pragcolor_gui.language.parser.clauses import ClauseBuilder
from pragcolor_gui.language.parser.grounds import ABOUT_CONTRAST
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.measures import contrast
from pragcolor_gui.language.parser.remarks import Remark, Sentence
from pragcolor_gui.language.reading import (
    NEAR_BLACK,
    Clause,
    Contrast,
    Lexicon,
    Scope,
    Step,
)
from pragcolor_gui.language.terms import Kind as K

MAX_MODIFIERS = 8
_SECOND_THOUGHTS = listed(small_talk.SECOND_THOUGHTS)
ADVERBS = (K.DEGREE, K.MUCH, K.MORE, K.LESS, K.TOO, K.NOT, K.NO)


def unfinished(marks: list[Term]) -> PragColorError:
    words = " ".join(mark.text for mark in marks if mark.text)
    return PragColorError(f"{quoted(words)} needs a word after it, such as dusty.")


@dataclass
class _Draft:
    builder: ClauseBuilder
    include: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.builder.steps or self.builder.constraints)


class Reader:
    """Takes sentences in order. A new clause begins wherever other parts are spoken of."""

    def __init__(self, lexicon: Lexicon, describing: bool) -> None:
        self._lexicon = lexicon
        self._describing = describing
        self._drafts = [_Draft(ClauseBuilder(lexicon, describing))]
        self._excluded: list[str] = []  # from every clause
        self._waiting: list[str] = []  # parts of which nothing has been said yet
        self._was_excluding = False

    def read(self, said: list[Sentence]) -> tuple[Clause, ...]:
        for sentence in said:
            _supply_head(sentence, is_first=not any(each.heads for each in said))
        heads = [head for sentence in said for head in sentence.heads]
        if len(heads) > MAX_MODIFIERS:
            raise _too_many()
        for sentence in said:
            if self._place(sentence):
                self._add(sentence, said)
        self._drafts[-1].include += self._waiting  # "darken the greens *and the blues*"

        clauses = tuple(self._clause(draft) for draft in self._drafts if not draft.is_empty)
        if sum(isinstance(step, Step) for each in clauses for step in each.steps) > MAX_MODIFIERS:
            raise _too_many()
        return clauses

    def _clause(self, draft: _Draft) -> Clause:
        include, exclude = (
            tuple(part(text, self._lexicon) for text in dict.fromkeys(texts))
            for texts in (draft.include, draft.exclude + self._excluded)
        )
        return Clause(
            *draft.builder.finished(), Scope(include, exclude) if include or exclude else None
        )

    def _place(self, sentence: Sentence) -> bool:
        """Note the sentence's parts, and say whether there is more to it than those."""
        parts, draft = sentence.parts, self._drafts[-1]
        is_bare = not sentence.heads
        is_plain = all(head.kind is K.WORD for head in sentence.heads)
        keeps = sentence.has(K.KEEP, K.PRAISE) and is_plain and not draft.is_empty
        spares = is_bare and (
            sentence.has(K.EXCEPT, K.KEEP, K.NOT, K.PRAISE) or self._was_excluding
        )
        is_widened = sentence.has(K.REST) or (sentence.has(K.ALL) and bool(draft.include))
        self._was_excluding = bool(parts) and (keeps or spares)
        if self._was_excluding:
            self._excluded += parts
        elif is_bare:
            # "*The logo* looks amazing" points at nothing that is to change.
            self._waiting += [] if _is_verdict(sentence.remarks[0]) else parts
        elif parts or self._waiting or is_widened:
            include, self._waiting = self._waiting + parts, []
            if include != draft.include or not include:
                others = [text for each in self._drafts for text in each.include]
                exclude = others if sentence.has(K.REST) else []
                builder = ClauseBuilder(self._lexicon, self._describing, is_of_parts=bool(include))
                self._drafts.append(_Draft(builder, include, exclude))
        return not self._was_excluding

    def _add(self, sentence: Sentence, said: list[Sentence]) -> None:
        builder = self._drafts[-1].builder
        if sentence.joiner != ",":
            builder.confirm()
        if any(remark.says(*_SECOND_THOUGHTS) for remark in sentence.remarks):
            builder.reconsider()
        is_choice = sentence.joiner == "or" and not sentence.has(K.NOT, K.NO, K.TOO, K.KEEP, K.IS)
        # "Sage or olive" may be met by a color between them, but that color fits neither.
        is_exclusive = self._describing or any(h.kind is K.COMPARATIVE for h in sentence.heads)
        if is_choice and is_exclusive and builder.steps:
            raise PragColorError("The phrase offers a choice. Try one side of it at a time.")
        legible = [
            each for each in sentence.remarks if each.head and each.head.kind in ABOUT_CONTRAST
        ]
        before = None
        for remark in sentence.remarks:
            if not (head := remark.head):
                self._add_headless(remark, sentence.joiner)
            elif remark in legible or _is_idle(remark, sentence, bool(legible)):
                continue
            else:
                is_next = before in (K.COMPARATIVE, K.VERB) and not remark.has(K.IT)
                is_with = remark.says("with")
                builder.add(remark, head, after_comparative=is_next and not is_with)
                before = head.kind
        if legible:
            together = Remark(legible[0].head, [mark for each in legible for mark in each.marks])
            heads = [each.head for each in legible if each.head]
            for background in _backgrounds([sentence]) or _backgrounds(said) or [None]:
                builder.extend(contrast(together, heads, background))
        elif _asks_only_for_background(sentence, said):
            for background in _backgrounds([sentence]):
                builder.extend([Contrast(AA, background)])

    def _add_headless(self, remark: Remark, joiner: str) -> None:
        """ "Darker, *but only slightly*"."""
        builder = self._drafts[-1].builder
        if not builder.steps or (self._drafts[-1].include and remark.has(K.REST)):
            return
        is_the_rest = remark.has(K.REST) or remark.says("tone")
        if is_the_rest and remark.has(K.KEEP) and isinstance(builder.steps[-1], Step):
            builder.keep_all_but(builder.steps[-1].meaning.text)  # "everything else the same"
        elif remark.has(K.NOT) and (remark.has(K.MUCH, K.DEGREE) or remark.says("too")):
            builder.scale_last()
        elif remark.marks and remark.marks[-1].kind in ADVERBS and joiner in ("and", "&", "then"):
            raise unfinished(remark.marks)
        elif remark.has(K.PERCENT, K.NUMBER):
            raise PragColorError("An amount belongs beside its word, as in 10% lighter.")
        elif remark.has(K.DEGREE, K.MUCH) and not _is_verdict(remark):
            builder.scale_last(remark.degree)


def _is_verdict(remark: Remark) -> bool:
    """In "much *better*" and "nearly *perfect*", the degree is not the last step's."""
    is_judged = remark.says(*COMPLIMENTS, "better", "nicer", "close", "i am", "we are")
    return is_judged or remark.has(K.IS, K.PRAISE, K.TOO)


def _too_many() -> PragColorError:
    return PragColorError(f"The phrase has more than {MAX_MODIFIERS} modifiers. Use fewer.")


def _supply_head(sentence: Sentence, is_first: bool) -> None:
    """ "Tone it down" and "more color" are about saturation, and "fewer reds" about red."""
    remark = sentence.remarks[0]
    if remark.head:
        return
    is_excess = remark.has(K.TOO) and remark.has(K.MUCH) and not remark.has(K.NOT)
    is_counted = remark.has(K.MORE, K.LESS, K.ADD, K.REMOVE, K.NO) or is_excess
    has_object = remark.has(K.IT) or bool(sentence.parts)
    is_dialed = remark.has(K.RAISE, K.LOWER) or (remark.has(K.UP, K.DOWN) and has_object)
    is_alone = is_first and not remark.has(K.THE, K.EXCEPT, K.ONLY, K.KEEP) and not is_dialed
    is_in_shades = any(mark.kind is K.DEGREE and "shade" in mark.text for mark in remark.marks)
    is_about_light = is_in_shades or sentence.parts[-1:] in (["shadows"], ["highlights"])
    if remark.has(K.ANGLE):
        remark.head = Term(K.HUE, "")
    elif remark.has(K.REMOVE) and remark.has(K.HUSK) and remark.has(K.ALL):
        remark.head, remark.marks = Term(K.EXACT, "", "grayscale"), []
    elif remark.says("color") and (is_counted or remark.has(K.LACK, K.ENOUGH, K.DEGREE)):
        remark.head = Term(K.NOUN, "", "vivid")
    elif is_about_light and remark.has(K.RAISE, K.LOWER, K.UP, K.DOWN):
        remark.head = Term(K.NOUN, "", "light")
    elif is_dialed and remark.way < 0:
        remark.head = Term(K.VERB, "", "muted")
        remark.marks = [mark for mark in remark.marks if mark.kind not in (K.LOWER, K.DOWN)]
    elif is_dialed or (is_excess and (is_first or sentence.parts)):
        remark.head = Term(K.NOUN, "", "vivid")
    elif sentence.parts and (is_counted or is_alone) and not remark.has(K.NOT):
        if remark.has(K.ADD, K.REMOVE) and not sentence.parts[-1].endswith("s"):
            return  # "add a border"
        text = sentence.parts.pop()
        remark.head = Term(K.WORD, text, text if " " in text else text.removesuffix("s"))


def _is_idle(remark: Remark, sentence: Sentence, is_about_contrast: bool) -> bool:
    """ "*Dark enough* to read", "shift the *hue* toward blue", "the *brightness* is harsh"."""
    if (is_about_contrast or sentence.has(K.GROUND)) and remark.has(K.ENOUGH):
        return True
    if remark is sentence.remarks[-1] or not remark.head or remark.has(K.KEEP, K.NOT, K.ANGLE):
        return False
    following = sentence.remarks[sentence.remarks.index(remark) + 1]
    return remark.head.kind is K.HUE or (remark.head.kind is K.NOUN and following.has(K.IS))


def _backgrounds(said: list[Sentence]) -> list[Color | None]:
    remarks = [remark for sentence in said for remark in sentence.remarks]
    grounds = [mark for remark in remarks for mark in remark.marks if mark.kind is K.GROUND]
    is_dark_mode = any(head.value == "dark mode" for sentence in said for head in sentence.heads)
    return [color for mark in grounds for color in mark.value] or [NEAR_BLACK] * is_dark_mode


def _asks_only_for_background(sentence: Sentence, said: list[Sentence]) -> bool:
    """ "For a dark background" means readable there, and so does "too light on white"."""
    if not sentence.has(K.GROUND) or any(h.kind in ABOUT_CONTRAST for s in said for h in s.heads):
        return False
    return not sentence.heads or sentence.has(K.TOO, K.ENOUGH)
