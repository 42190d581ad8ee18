"""Words of conversation that no list foresees: "we *overdid* it, so go darker"."""

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language import small_talk
from pragcolor_gui.language.directions import DIRECTIONS, HUES
from pragcolor_gui.language.english import english_words
from pragcolor_gui.language.lexer import COLOR_WORDS, THINGS, Term, entries, grammar
from pragcolor_gui.language.reading import Lexicon
from pragcolor_gui.language.remarks import HEADS, Remark, Sentence
from pragcolor_gui.language.spans import ABOUT_CONTRAST
from pragcolor_gui.language.terms import Kind as K

# A word with one of these before it is meant to change the color.
_POINTED = (K.MORE, K.LESS, K.TOO, K.LIKE, K.TOWARD, K.ENOUGH, K.ADD, K.REMOVE, K.KEEP, K.BECOME)
_CLEAR_HEADS = ABOUT_CONTRAST | {K.COMPARATIVE, K.VERB, K.EXACT}
_SETTING = {"we are", "i am", "after", "before", "during"}
_PLAIN_IS = ("is", "are", "was", "were")
_BEFORE_A_VERB = entries("can|could|would|will you|we|i, let us")
_CHATTY = (K.FILLER, K.IT, K.IS, K.ASK, K.A, K.THE, K.PREPOSITION)
_GREETINGS, _SIGN_OFFS, _REPORTS = (
    frozenset(entries(listing))
    for listing in (small_talk.GREETINGS, small_talk.SIGN_OFFS, small_talk.REPORTS)
)


def without_names(terms: list[Term]) -> list[Term]:
    """Leave out who is speaking, or spoken to: "Thanks *Amber*, *Dave* says it is too dark"."""
    edge = Term(K.JOIN, "")
    padded = [edge, edge, *terms, edge, edge]

    def is_name(at: int) -> bool:
        earlier, before, term, after, later = padded[at : at + 5]
        if term.kind is not K.WORD or term.value in DIRECTIONS or term.value in HUES:
            return False
        is_greeted = before.text in _GREETINGS and after.kind is K.JOIN
        is_signed = earlier.text in _SIGN_OFFS and before.text == "," and later is edge
        is_quoted = before.kind in (K.JOIN, K.THE) and after.text in _REPORTS
        return is_greeted or is_signed or is_quoted

    others = [term for at, term in enumerate(terms) if not is_name(at)]
    return others if any(term.kind in HEADS for term in others) else terms


def pass_over_chatter(said: list[Sentence], lexicon: Lexicon) -> list[str]:
    """Take out such words, and return them for the user to see.

    Only where the rest says by itself which way to go. In "sap the warmth" it does not.
    """
    passed_over = []
    for sentence in said:
        if _is_news(sentence, lexicon):
            passed_over += [head.text for head in sentence.heads]
            sentence.remarks, sentence.parts = [Remark()], []
    if not any(_is_clear(remark) for sentence in said for remark in sentence.remarks):
        return passed_over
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
    is_known = lexicon.vocabulary.find(head.value) is not None
    is_quality = _is_quality(head, lexicon)
    if not is_quality and _is_own_doing(remark):
        raise PragColorError(
            f"{quoted(head.text)} does not say how the color should change. Try one like warmer."
        )
    if (remark.follower is K.THE and not is_quality) or (remark.follower is K.IT and not is_known):
        raise PragColorError(
            f"This model does not know the verb {quoted(head.text)}. Try one like lighten."
        )


def _is_clear(remark: Remark) -> bool:
    return remark.head is not None and (remark.head.kind in _CLEAR_HEADS or remark.has(*_POINTED))


def _is_news(sentence: Sentence, lexicon: Lexicon) -> bool:
    """ "The printer is out of paper" is about nothing in a design, and names no quality."""
    [remark, *others], head = sentence.remarks, sentence.remarks[0].head
    if others or not (head and sentence.parts and remark.says(*_PLAIN_IS)) or _is_clear(remark):
        return False
    words = {word for part in sentence.parts for word in (part, *part.split())}
    is_in_design = any(word in THINGS | COLOR_WORDS or word in grammar() for word in words)
    is_graded = remark.has(K.DEGREE, K.NOT, K.SO, K.LACK) or _is_quality(head, lexicon)
    return head.kind is K.WORD and not (is_in_design or is_graded)


def _is_quality(head: Term, lexicon: Lexicon) -> bool:
    """Such as "muddy", as against a thing."""
    row = lexicon.vocabulary.find(head.value)
    word = None if row is None else lexicon.vocabulary[row]
    is_graded = word is not None and bool(word.comparative or word.family not in ("", "material"))
    return is_graded or head.value in DIRECTIONS


def _is_chatter(remark: Remark, later: list[Remark], lexicon: Lexicon) -> bool:
    head = remark.head
    if not head or head.kind is not K.WORD or remark.has(*_POINTED, K.NOT, K.NO):
        return False
    if not english_words().issuperset(head.text.split()):
        return False
    # "We are a bank", "this is for kids", "after sleeping on it"
    texts = {mark.text for mark in remark.marks}
    if texts & _SETTING or _is_own_doing(remark) or (remark.is_statement and "for" in texts):
        return True
    row = lexicon.vocabulary.find(head.value)
    if row is not None and lexicon.vocabulary[row].family:
        return False
    if remark.says("to") and head.text.split()[0] not in lexicon.vocabulary.offered:
        return True  # "bolder, to *compete on the shelf*"
    if any(map(_is_clear, later)):
        return row is None or remark.follower not in _CLEAR_HEADS
    is_verb = row is None and (remark.follower is K.IT or head.text.endswith(("ing", "ed")))
    if remark.has(*_CHATTY) and (is_verb or lexicon.meaning(head.value) is None):
        return True
    # The encoder finds some color in most words, so amid small talk a guess is not enough.
    is_small_talk = remark.has(K.FILLER) and not remark.has(K.ASK, K.HUSK, K.DEGREE)
    offered = lexicon.vocabulary.offered
    return is_small_talk and not any(text in offered for text in (head.value, *head.value.split()))


def _is_own_doing(remark: Remark) -> bool:
    """As in "can we *talk*", "I have a *headache*" and "*surprise* me"."""
    texts = [mark.text for mark in remark.marks if mark.kind is not K.A]
    if len(remark.marks) == 1 and remark.says(*_BEFORE_A_VERB):
        return True
    if remark.head and " " in remark.head.text:
        return False
    if texts[:1] in (["i"], ["we"]) and not remark.has(K.IT, K.HUSK):
        return texts[-1].endswith((" to", "have", "had")) or texts[-2:] == ["do", "not"]
    return texts in (["me"], ["us"])
