"""Passing over what is only talk: "darker, *and call it a day*".

The model finds some color in most words, and no list foresees every aside. So beside a clear
request, a word needs a sign that it describes a color, or it is passed over. With no such request,
a sign of talk gets the phrase refused. `signs` has both kinds.
"""

from itertools import pairwise, takewhile, zip_longest

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.remarks import Remark, Sentence
from pragcolor_gui.language.parser.signs import Signs, is_clear, is_dialed, is_fact, is_in_design
from pragcolor_gui.language.reading import Lexicon
from pragcolor_gui.language.terms import Kind as K


def pass_over_chatter(said: list[Sentence], lexicon: Lexicon, describing: bool) -> list[str]:
    """Take out what is only talk, and return it for the user to see."""
    signs = Signs(said, lexicon)
    if describing and not signs.has_request:
        return []
    is_amid_talk = any(not each.heads and each.has(K.FILLER, K.PRAISE) for each in said)

    def is_chatter(remark: Remark, sentence: Sentence, following: Sentence | None) -> bool:
        head = remark.head
        if not head or head.kind is not K.WORD or signs.is_typo(remark, head):
            return False
        if signs.is_talk(remark, head, sentence):
            return True
        is_qualified = (
            following and following.joiner == "but" and not following.has(K.ASK, K.IS, K.FILLER)
        )
        if is_qualified and not remark.leading:
            return False  # "*70s diner*, but darker"
        return (signs.has_request or is_amid_talk) and not signs.describes(remark, head, sentence)

    passed_over: list[str] = []
    ended_in_talk = False
    for sentence, following in zip_longest(said, said[1:]):
        if signs.is_preamble(sentence):
            sentence.remarks, sentence.parts = [Remark()], []
            passed_over.append(sentence.text)
        elif is_fact(sentence):  # Its part may be the "it" of what follows.
            sentence.remarks = [Remark()]
            passed_over.append(sentence.text)
        talk = [each for each in sentence.remarks if is_chatter(each, sentence, following)]
        if ended_in_talk and sentence.joiner == "and" and _is_loose_word(sentence):
            talk = sentence.remarks  # "we are home *and dry*"
        ended_in_talk = sentence.remarks[-1] in talk
        if talk:
            passed_over.append(_pass_over(sentence, talk))
    is_anything_left = any(each.heads or is_dialed(each.remarks[0]) for each in said)
    if passed_over and not is_anything_left:
        raise says_no_change(passed_over[0])
    return passed_over


def says_no_change(text: str) -> PragColorError:
    return PragColorError(
        f"{quoted(text)} does not say how the color should change. "
        "Try a phrase such as warmer, too dark, or more like wet sand."
    )


def _is_loose_word(sentence: Sentence) -> bool:
    is_alone = len(sentence.heads) == 1 and not (sentence.remarks[0].leading or sentence.parts)
    return is_alone and sentence.heads[0].kind is K.WORD and sentence.heads[0].value not in DIRECTED


def _pass_over(sentence: Sentence, talk: list[Remark]) -> str:
    """The rest of the sentence stays only if it says by itself which way to go.

    In "sap the warmth" and "darker was a mistake", it does not.
    """
    rest = [each for each in sentence.remarks if each not in talk]
    words = " … ".join(each.head.text for each in talk if each.head)
    is_judged = any(
        subject in rest and verdict in talk and _is_verdict(subject, verdict)
        for subject, verdict in pairwise(sentence.remarks)
    )
    if is_judged or not any(is_clear(each) or _is_complete(each, talk) for each in rest):
        leading = sentence.remarks[0].leading  # "*Tone it down* before the launch"
        start = Remark(marks=list(takewhile(lambda mark: mark.kind is not K.PREPOSITION, leading)))
        is_finished = not rest and (start.has(K.IT) or len(start.marks) < len(leading))
        if is_finished and is_dialed(start):
            sentence.remarks = [start]
            return words
        sentence.remarks, sentence.parts = [Remark()], []
        return sentence.text
    for remark, following in pairwise(sentence.remarks):
        if remark in talk:
            is_report = bool(remark.leading) and remark.leading[0].kind is K.IT  # "it *printed*"
            following.marks[:0] = [Term(K.IS, "")] * is_report + remark.marks
    sentence.remarks, sentence.parts = rest, list(filter(is_in_design, sentence.parts))
    return words


def _is_complete(remark: Remark, talk: list[Remark]) -> bool:
    """ "Holy cow *that is loud*", and "*a cabin* with a view"."""
    is_stated = any(mark.kind in (K.IS, K.ASK, K.SO) for mark in remark.leading)
    is_thing = bool(remark.head and remark.head.kind is K.WORD) and not remark.has(K.PREPOSITION)
    is_extended = all(each.leading[:1] and each.leading[0].kind is K.PREPOSITION for each in talk)
    return not remark.has(K.THE) and (is_stated or (is_thing and is_extended))


def _is_verdict(subject: Remark, talk: Remark) -> bool:
    """ "Darker *was a mistake*" and "it is dark enough *to sleep in*" turn on the unread words."""
    if subject.has(K.ENOUGH):
        return talk.says("to") and not subject.has(K.NOT, K.ASK)
    return talk.has(K.IS) and all(mark.kind is K.THE for mark in subject.leading)
