"""Reading a phrase: "the greens dustier, but keep the lightness". `parser` has the stages."""

from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.language.grammar import grammar
from pragcolor_gui.language.meanings import (
    UnknownWordError,
    is_full_name,
    is_offerable,
    refuse_other_language,
)
from pragcolor_gui.language.parser.chatter import pass_over_chatter, says_no_change
from pragcolor_gui.language.parser.lexer import Term, lex
from pragcolor_gui.language.parser.names import without_names
from pragcolor_gui.language.parser.reader import ADVERBS, Reader, unfinished
from pragcolor_gui.language.parser.remarks import Remark
from pragcolor_gui.language.parser.sentences import sentences
from pragcolor_gui.language.parser.spans import join_spans
from pragcolor_gui.language.parser.swaps import with_swaps
from pragcolor_gui.language.people import refuse_people
from pragcolor_gui.language.reading import LESS, Clause, Lexicon, Reading, Step
from pragcolor_gui.language.terms import Kind as K
from pragcolor_gui.language.vocabulary import Vocabulary
from pragcolor_gui.language.wording import clause_labels, step_wording

MAX_LENGTH = 200
_LONGEST_TEAM_TERM = 4  # words

# No vocabulary word can be one of these. It may be a verb, a noun or a part too.
_STRUCTURE = frozenset(K) - {K.VERB, K.NOUN, K.PART, K.HUSK, K.FILLER, K.REMOVE, K.LOWER, K.ASK}


def read_phrase(phrase: str, lexicon: Lexicon, describing: bool = False) -> Reading:
    """With `describing`, the phrase says what a color is, so "but not dark" sets no limit."""
    check_length(phrase)
    vocabulary = lexicon.vocabulary
    # One word on offer is most queries, and needs none of the grammar.
    if (row := vocabulary.find(phrase)) is not None and phrase not in grammar():
        word = vocabulary[row]
        is_plain = word.offered and is_offerable(word.text) and not is_full_name(word.text, lexicon)
        if is_plain and (meaning := lexicon.meaning(word.text)):
            step = Step(meaning)
            return Reading((Clause((step,)),), (step_wording(step, vocabulary),))

    refuse_people(phrase)
    terms = without_names(lex(phrase, vocabulary), phrase, vocabulary)
    refuse_other_language([term.text for term in terms], lexicon)
    try:
        said = sentences(join_spans(with_swaps(terms)))
        passed_over = pass_over_chatter(said, lexicon, describing)
        clauses = Reader(lexicon, describing).read(said)
    except UnknownWordError as error:
        error.correct(phrase)
        raise
    if not clauses:
        raise _asks_nothing(phrase, terms)
    labels = [label for clause in clauses for label in clause_labels(clause, vocabulary)]
    return Reading(clauses, (*labels, *(f"passed over {quoted(text)}" for text in passed_over)))


def check_length(phrase: str) -> None:
    if len(phrase) > MAX_LENGTH:
        raise PragColorError(f"The phrase is longer than {MAX_LENGTH} characters. Shorten it.")


def is_grammar(term: str) -> bool:
    """Whether a term only gives a phrase its shape, as "very", "too" and "and" do."""
    entry = grammar().get(term)
    return isinstance(entry, tuple) and entry[0] in _STRUCTURE


def split_degree(modifier: str) -> tuple[float, str]:
    """The degree and the term of one modifier, known or not: 0.5 and "acme" for "a bit acme".

    A name in capitals, such as "Ultra Violet", is all term.
    """
    terms = [term for term in lex(modifier, Vocabulary([])) if term.text]
    if terms and terms[-1].kind is K.JOIN and modifier.rstrip().endswith((".", "!")):
        terms.pop()
    adverbs = Remark()
    is_name = modifier.istitle() and terms and terms[0].text in ("very", "ultra", "super", "little")
    while terms and not is_name and terms[0].kind in (K.DEGREE, K.MUCH, K.MORE, K.LESS, K.NOT):
        adverbs.marks.append(terms.pop(0))
    word = " ".join(term.text for term in terms)
    is_one_term = 0 < len(word.split()) <= _LONGEST_TEAM_TERM and not is_grammar(word)
    if not is_one_term or len(modifier) > MAX_LENGTH or any(term.kind is K.JOIN for term in terms):
        raise PragColorError(
            f"{quoted(modifier)} is not one modifier, such as dusty or a bit warmer."
        )
    return adverbs.degree * (LESS if adverbs.has(K.LESS, K.NOT) else 1), word


def _asks_nothing(phrase: str, terms: list[Term]) -> PragColorError:
    if not phrase.strip():
        return PragColorError("The phrase is empty. Try a word such as dusty, warmer or pale.")
    if terms and terms[-1].kind in ADVERBS:
        return unfinished(terms[-1:])
    return says_no_change(phrase.strip())
