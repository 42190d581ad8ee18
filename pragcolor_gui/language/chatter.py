"""Words of conversation that no list foresees: "we *overdid* it, so go darker"."""

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.english import english_words
from pragcolor_gui.language.lexer import Term
from pragcolor_gui.language.reading import Lexicon
from pragcolor_gui.language.remarks import Remark, Sentence
from pragcolor_gui.language.spans import ABOUT_CONTRAST
from pragcolor_gui.language.terms import Kind as K

# A word with one of these before it is meant to change the color.
_POINTED = (K.MORE, K.LESS, K.TOO, K.LIKE, K.TOWARD, K.ENOUGH, K.ADD, K.REMOVE, K.KEEP, K.BECOME)
_CLEAR_HEADS = ABOUT_CONTRAST | {K.COMPARATIVE, K.VERB, K.EXACT}
_SETTING = {"we are", "i am", "after", "before", "during"}
_CHATTY = (K.FILLER, K.IT, K.IS, K.ASK, K.A, K.THE, K.PREPOSITION)


def pass_over_chatter(said: list[Sentence], lexicon: Lexicon) -> list[str]:
    """Take out such words, and return them for the user to see.

    Only where the rest says by itself which way to go. In "sap the warmth" it does not.
    """
    if not any(_is_clear(remark) for sentence in said for remark in sentence.remarks):
        return []
    passed_over = []
    for sentence in said:
        for at, remark in enumerate(sentence.remarks):
            if remark.head and _is_chatter(remark, sentence.remarks[at + 1 :], lexicon):
                passed_over.append(remark.head.text)
                if following := sentence.remarks[at + 1 : at + 2]:
                    following[0].marks[:0] = remark.marks
                remark.head, remark.marks = None, []
        if sentence.heads:
            sentence.remarks = [remark for remark in sentence.remarks if remark.head]
    return passed_over


def refuse_unknown_verb(remark: Remark, head: Term, lexicon: Lexicon) -> None:
    """Any quality may be a verb ("muddy it"), but "sap the warmth" is not about sap."""
    if head.kind is not K.WORD or remark.has(K.IS, K.TOO, K.LIKE, K.MORE, K.LESS):
        return
    row = lexicon.vocabulary.find(head.value)
    word = None if row is None else lexicon.vocabulary[row]
    is_quality = word is not None and bool(word.comparative or word.family)
    if (remark.follower is K.THE and not is_quality) or (remark.follower is K.IT and not word):
        raise PragColorError(
            f"This model does not know the verb {quoted(head.text)}. Try one like lighten."
        )


def _is_clear(remark: Remark) -> bool:
    return remark.head is not None and (remark.head.kind in _CLEAR_HEADS or remark.has(*_POINTED))


def _is_chatter(remark: Remark, later: list[Remark], lexicon: Lexicon) -> bool:
    head = remark.head
    if not head or head.kind is not K.WORD or remark.has(*_POINTED, K.NOT, K.NO):
        return False
    if not english_words().issuperset(head.text.split()):
        return False
    # "We are a bank", "this is for kids", "after sleeping on it"
    texts = {mark.text for mark in remark.marks}
    if texts & _SETTING or (remark.is_statement and "for" in texts):
        return True
    row = lexicon.vocabulary.find(head.value)
    if row is not None and lexicon.vocabulary[row].family:
        return False
    if any(map(_is_clear, later)):
        return row is None or remark.follower not in _CLEAR_HEADS
    is_verb = row is None and (remark.follower is K.IT or head.text.endswith(("ing", "ed")))
    return remark.has(*_CHATTY) and (is_verb or lexicon.meaning(head.value) is None)
