"""Terms sorted into sentences, and each sentence into remarks."""

from itertools import pairwise

from pragcolor_gui.language.directions import DIRECTIONS
from pragcolor_gui.language.grammar import COLOR_WORDS, FAULTS, INSULTS
from pragcolor_gui.language.parser.asides import is_hedged, without_asides
from pragcolor_gui.language.parser.lexer import END, Term, text_of
from pragcolor_gui.language.parser.parts import without_parts
from pragcolor_gui.language.parser.remarks import HEADS, IMPERATIVES, Remark, Sentence
from pragcolor_gui.language.terms import Kind as K

_COMPLAINING = frozenset({K.IS, K.TOO, K.LACK, K.ENOUGH})
# A remark with no more than these has no attitude of its own, and may share the last one's.
_NEUTRAL = frozenset({K.DEGREE, K.FILLER, K.A, K.THE, K.HUSK, K.SO, K.ENOUGH, K.PREPOSITION})
_SHARED = _COMPLAINING | IMPERATIVES | {K.NOT, K.NO, K.LESS, K.STILL, K.PRAISE}
# "So it looks warm" asks for warmth.
_PURPOSES = ("so ", "until", "as long as", "provided")
_TURNS = (K.MORE, K.LESS, K.UP, K.DOWN, K.RAISE, K.LOWER)
_COMMA = Term(K.JOIN, ",")
_TAGS = ("is not it", "innit", "do not you think", "would not you say", "no", "right", "eh")


def sentences(terms: list[Term]) -> list[Sentence]:
    found: list[Sentence] = []
    runs = _runs(terms)
    for (_, before), (_, run) in pairwise(runs):
        if _is_afterthought(before, run):
            before += run
            run.clear()
        elif text_of(run) in _TAGS and is_hedged(before):
            before.insert(0, Term(K.IS, ""))  # "a bit dark, *isn't it?*"
    for at, (joiner, run) in enumerate(runs):
        if _is_gripe(run, [each for _, each in runs[:at]], [each for _, each in runs[at + 1 :]]):
            run = [Term(K.IS, ""), *run]
        text = text_of(run)
        run, parts = without_parts(without_asides(run))
        if joiner.text.startswith(_PURPOSES):
            run.insert(0, Term(K.ASK, ""))
        sentence = Sentence(joiner.text, _remarks(run), parts, text, joiner.value is True)
        if found:
            _share_attitude(found[-1].remarks[-1], sentence)
        found.append(sentence)
    return found


def _is_afterthought(before: list[Term], run: list[Term]) -> bool:
    """ "Lighter, *by about 10%*" and "saturation: *down a bit*" finish what came before."""
    kinds = {term.kind for term in run}
    is_dial = bool(before) and before[-1].kind in (K.NOUN, K.CONTRAST)
    is_turn = not kinds.isdisjoint(_TURNS) and kinds <= {*_TURNS, K.DEGREE, K.MUCH, K.ASK}
    return HEADS.isdisjoint(kinds) and (K.PERCENT in kinds or (is_dial and is_turn))


def _is_gripe(run: list[Term], earlier: list[list[Term]], later: list[list[Term]]) -> bool:
    """A fault that is named amid talk: "lovely, but *a bit dark*", "*gaudy*, frankly"."""
    said = [term for term in run if term.kind not in (K.ONLY, K.FILLER)]
    if not said or said[-1].kind is not K.WORD or said[-1].value not in FAULTS:
        return False
    if is_hedged(said):
        kinds = {term.kind for each in earlier[-1:] for term in each}
        follows_talk = K.PRAISE in kinds or (bool(kinds) and HEADS.isdisjoint(kinds))
        is_amid_talk = follows_talk or len(said) < len(run)
        return said[0].value < 1 and (is_amid_talk or said[-1].value in INSULTS)
    others = [term for each in earlier + later for term in each]
    is_all_said = all(term.value in INSULTS for term in said + others if term.kind in HEADS)
    return len(said) == 1 and is_all_said and len(run) + len(others) > 1


def _runs(terms: list[Term]) -> list[tuple[Term, list[Term]]]:
    """Each sentence's terms, after the joiner that led to it."""
    runs: list[tuple[Term, list[Term]]] = [(END, [])]
    for at, term in enumerate(terms):
        joiner, run = runs[-1]
        # In "halfway between this and white", "and" joins nothing.
        is_between = any("between" in each.text for each in run) and term.text == "and"
        starts_exception = term.kind is K.EXCEPT or term.text == "without"
        if term.kind is K.JOIN and is_between:
            halfway = [each for each in run if each.kind not in (K.WORD, K.COLOR)]
            if first := [each for each in run if each not in halfway]:  # "between teal and navy"
                runs[-1:] = [(joiner, [Term(K.SHARE, "", 1.0), *first]), (_COMMA, halfway)]
        elif term.kind is K.JOIN:
            runs[len(runs) - (not run) :] = [(term, [])]
        elif run and (starts_exception or _starts_keeping(run, terms[at:])):
            runs.append((Term(K.JOIN, "but"), [term]))
        elif run and run[0].kind is K.BECAUSE and _ends_reason(run, term):
            runs.append((_COMMA, [term]))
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


def _ends_reason(run: list[Term], term: Term) -> bool:
    """As in "since the walls are cream *it* should be darker"."""
    return run[-1].kind is K.WORD and (term.kind in (K.IT, K.ASK) or term.text.startswith("it "))


def _ends_exception(run: list[Term], term: Term) -> bool:
    """As in "everything but the logo *darker*"."""
    has_part = any(each.kind in (K.PART, K.WORD) for each in run)
    return has_part and term.kind not in (K.PART, K.HUSK, K.FILLER, K.NUMBER)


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
    is_fault = head is not None and head.kind is K.WORD and head.value in FAULTS
    if is_fault and last.is_statement and remark.preceded_by("just", "only"):
        remark.marks.insert(0, Term(K.IS, ""))  # "it is not bad, *just dull*"
    if not (head and last.head) or any(mark.kind not in _NEUTRAL for mark in remark.marks):
        return
    if head.kind not in (K.WORD, K.NOUN, K.HUE, K.CONTRAST) and joiner != "or":
        return
    if sentence.follows_full_stop and not is_fault:
        return  # "Too cold. *Honey*, maybe?"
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
