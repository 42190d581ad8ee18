"""Reading phrases, and helping to write them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from os import PathLike, fspath
from typing import NamedTuple

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.inference.loading import DEFAULT_MODEL, load_model
from pragcolor_gui.inference.model import Model
from pragcolor_gui.language.completion import GRAMMAR, Completion, complete, matching_spellings
from pragcolor_gui.language.meanings import is_offerable
from pragcolor_gui.language.phrases import is_grammar, read_phrase
from pragcolor_gui.language.reading import Reading
from pragcolor_gui.language.rewording import add_words, replace_word
from pragcolor_gui.language.vocabulary import SOURCES, Word, normalize
from pragcolor_gui.language.wording import comparative

Phrase = str | Reading

_REMEMBERED = 16_384  # readings
_MOST_MATCHES = 300


class Related(NamedTuple):
    """A phrase's last word, and the words around it, each with the phrase that it would make."""

    word: str
    source: str  # such as "from the survey"
    similar: list[tuple[str, str]]
    opposite: tuple[str, str] | None


class WordEngine:
    """Safe to call from several threads."""

    def __init__(self, model: str | PathLike[str] | Model = DEFAULT_MODEL) -> None:
        self.model = loaded = model if isinstance(model, Model) else load_model(fspath(model))
        self.vocabulary = loaded.vocabulary
        self._read = lru_cache(_REMEMBERED)(lambda phrase: read_phrase(phrase, loaded))

    def read(self, phrase: Phrase) -> Reading:
        """How a phrase is understood. One that is not raises PragColorError, which says why.

        >>> engine.read("Could it be a touch darker?").labels
        ('a bit darker',)
        """
        return phrase if isinstance(phrase, Reading) else self._read(phrase)

    def can_read(self, phrase: str) -> bool:
        """Whether `read` would accept it.

        >>> engine.can_read("a bit warmer"), engine.can_read("a bit")
        (True, False)
        """
        try:
            self.read(phrase)
        except PragColorError:
            return False
        return True

    def complete(self, text: str, limit: int = 8) -> list[Completion]:
        """Readable phrases that finish the word being typed.

        >>> engine.complete("a bit warme")[0].phrase
        'a bit warmer'
        """
        # After an earlier mistake, none of hundreds can be read, and trying all would stall typing.
        tried = islice(complete(text, self.vocabulary), 3 * limit)
        found = list(islice((each for each in tried if self.can_read(each.phrase)), limit))
        is_finished = [(each.kind, each.phrase) for each in found] == [(GRAMMAR, text)]
        return [] if is_finished else found

    def words(self, prefix: str = "") -> list[str]:
        """The spellings on offer, best attested first.

        >>> "dustier" in engine.words("dus")
        True
        """
        prefix, vocabulary = normalize(prefix), self.vocabulary
        return [
            spelling
            for spelling, row in vocabulary.offered.items()
            if spelling.startswith(prefix) and is_offerable(vocabulary[row].text)
        ]

    def word(self, text: str) -> Word | None:
        """A known word's entry, for any of its spellings.

        >>> engine.word("Dustier").text
        'dusty'
        """
        row = self.vocabulary.find(normalize(text))
        return None if row is None else self.vocabulary[row]

    @property
    def word_count(self) -> int:
        """How many words are on offer, each counted once for all its spellings."""
        return len({self.vocabulary.offered[spelling] for spelling in self.words()})

    def explore(self, family: str = "", search: str = "") -> list[Word]:
        """The core words. A search covers all on offer, and brings the best match's neighbors.

        >>> [word.text for word in engine.explore("temperature")][:2]
        ['warm', 'cool']
        """
        vocabulary, offered = self.vocabulary, self.vocabulary.offered
        if typed := normalize(search):
            spellings = list(islice(matching_spellings(typed, vocabulary, True), _MOST_MATCHES))
            if spellings:
                spellings += vocabulary[offered[spellings[0]]].similar
            return self._offered(spellings)
        core = (vocabulary[row] for row in vocabulary.core)
        return [word for word in core if family in ("", word.family) and is_offerable(word.text)]

    def related(self, phrase: str) -> Related | None:
        """None if the model has no part in the phrase.

        >>> engine.related("very warm").opposite
        ('cool', 'very cool')
        """
        if not (step := self.read(phrase).last_word):
            return None
        word = self.word(step.meaning.text) or Word(step.meaning.text)

        def swaps(*texts: str) -> list[tuple[str, str]]:
            swapped = ((new.text, replace_word(phrase, word, new)) for new in self._offered(texts))
            return [(text, new) for text, new in swapped if new and self.can_read(new)]

        opposite = next(iter(swaps(word.opposite)), None)
        return Related(word.text, SOURCES[step.meaning.source], swaps(*word.similar), opposite)

    def _offered(self, spellings: Iterable[str]) -> list[Word]:
        rows = (self.vocabulary.find(spelling) for spelling in spellings)
        words = (self.vocabulary[row] for row in dict.fromkeys(rows) if row is not None)
        return [word for word in words if word.offered and is_offerable(word.text)]

    phrase_for = staticmethod(comparative)
    add_words = staticmethod(add_words)
    is_grammar = staticmethod(is_grammar)
