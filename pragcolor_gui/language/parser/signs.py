"""Signs that a word is meant as a color ("more like *sand*"), or is only talk ("*ship* it")."""

from pragcolor_gui.language.directions import DIRECTED
from pragcolor_gui.language.english import english_words
from pragcolor_gui.language.grammar import (
    COLOR_WORDS,
    FAULTS,
    REMEDIES,
    THINGS,
    entries,
    grammar,
    is_topic,
    listed,
)
from pragcolor_gui.language.parser.grounds import ABOUT_CONTRAST
from pragcolor_gui.language.parser.lexer import Term
from pragcolor_gui.language.parser.remarks import Remark, Sentence
from pragcolor_gui.language.reading import Lexicon
from pragcolor_gui.language.spelling import is_slip
from pragcolor_gui.language.terms import Kind as K

# Any word after one of these is meant to change the color.
_CUES = (K.MORE, K.LESS, K.TOO, K.LIKE, K.TOWARD, K.AWAY, K.LACK, K.BECOME, K.SHARE, K.PERCENT)
# These say as much of a quality, but have other uses with a thing: "keep me posted".
_ACTIONS = (K.ADD, K.REMOVE, K.RAISE, K.LOWER, K.KEEP, K.DEGREE, K.ENOUGH)
_FINDING_FAULT = (K.TOO, K.MORE, K.LESS, K.NOT, K.ENOUGH, K.LACK)
_CLEAR_HEADS = ABOUT_CONTRAST | {K.COMPARATIVE, K.VERB, K.EXACT, K.COLOR}

_SELVES = ("i am", "we are", "you are")
_SPEAKERS = (*_SELVES, "i", "we", "you", "he", "she", "they", "will", "who")
_LISTENERS = ("me", "us", "you", "on it", "to it", "in it")
_PREAMBLES = tuple(
    entries("sorry|apologies|thanks for, sorry about, thank you for, because, since")
)
_BEFORE_A_VERB = listed("can|could|would|will you|we|i, let us, have, had, to, do not, not, touch")


class Signs:
    """What the words of one phrase show of each other."""

    def __init__(self, said: list[Sentence], lexicon: Lexicon) -> None:
        self._lexicon, self._vocabulary = lexicon, lexicon.vocabulary
        self._requests = [each for one in said for each in one.remarks if self._is_request(each)]
        self.has_request = bool(self._requests)
        self._has_outright_request = not all(map(_is_only_stated, self._requests))
        self._set_apart = [
            sentence
            for passage in _between_full_stops(said)
            if self.has_request and sum(len(each.heads) for each in passage) == 1
            for sentence in passage
        ]

    def is_typo(self, remark: Remark, head: Term) -> bool:
        """It may be the request itself, so it is never passed over, as a name amid talk is."""
        unknown = (word for word in head.text.split() if self._vocabulary.find(word) is None)
        strange = [word for word in unknown if word.isalpha() and word not in english_words()]
        is_alone = strange == [head.text] and not remark.marks and len(set(head.text)) > 2
        is_name = remark.follower is K.FILLER and not remark.leading and remark.says("will")
        return is_alone or (any(map(is_slip, strange)) and not is_name)

    def is_preamble(self, sentence: Sentence) -> bool:
        """ "*Thanks for making it darker*" and "*since it is for kids*" lead up to a request."""
        is_opened = sentence.text.startswith(_PREAMBLES) and not sentence.has(K.TOO, K.ENOUGH)
        leads_up = any(each not in sentence.remarks for each in self._requests)
        asks = (mark for each in sentence.remarks for mark in each.marks if mark.kind is K.ASK)
        runs_on = any(not mark.text.endswith("ing") for mark in asks)  # with no comma
        return is_opened and leads_up and bool(sentence.heads) and not runs_on

    def is_talk(self, remark: Remark, head: Term, sentence: Sentence) -> bool:
        """Whether the words around it show that it describes no color."""
        if self._is_topic(remark, head) or self._is_exclamation(remark, head, sentence):
            return True
        is_beside_request = any(each is not remark for each in self._requests)
        if _is_about_speaker(remark, head) and (is_beside_request or not self._family(head.value)):
            return True
        if self._has_outright_request and self._is_background(remark, head, sentence):
            return True
        if head.value in DIRECTED or _is_cued(remark):
            return False
        if self._is_quality(head):
            is_led = remark.preceded_by(*_SPEAKERS, "would", "might")
            return not is_clear(remark) and (is_led or _is_setting(remark))
        if self._is_verb(remark, head) or head.text.endswith("'s"):
            return True
        if remark.is_statement and any(mark.kind is K.IS for mark in remark.leading):
            return _is_setting(remark) or not self._may_be_fault(remark, head, sentence)
        if _is_setting(remark):
            is_asked = remark.has(K.ASK) and not remark.has(K.THE)
            return not (is_asked or self._is_place(remark, head))
        if remark.has(K.REMOVE, K.KEEP, K.NO) and not remark.has(K.THE, K.IT, K.DEGREE):
            return not self._is_scene(head)  # "no *news*", "drop me a *line*"
        if remark.has(K.PRAISE):
            return not self._is_scene(head)  # "love the *photos*"
        is_owned = remark.says("my", "your", "their", "have", "had")  # "not *my* cup of tea"
        return is_owned and not remark.has(*_ACTIONS)

    def describes(self, remark: Remark, head: Term, sentence: Sentence) -> bool:
        """Whether there is any sign that it is meant as a color."""
        if self._is_quality(head):
            return True
        if _is_cued(remark):
            is_demanded = remark.has(K.MORE, K.LESS) or len(remark.marks) == 1
            return is_demanded or not self.has_request or self._has_color(head)
        is_known = self._is_offered(head) or self._is_scene(head)
        kinds = {mark.kind for mark in remark.leading}
        if kinds & {*_ACTIONS, K.NOT, K.NO}:
            is_dosed = not remark.has(K.A) and any(  # "a hint of *tar*", not "a bit of a *snooze*"
                mark.kind is K.DEGREE and mark.text.startswith("a ") for mark in remark.leading
            )
            return is_dosed or (self._is_scene(head) if self.has_request else is_known)
        if K.PRAISE in kinds:
            return bool(self._family(head.value))
        if not self.has_request:
            return is_known or remark.has(K.ASK)
        is_only_head = len(sentence.heads) == 1
        if sentence.parts and is_only_head and not remark.has(K.PREPOSITION):
            return is_known  # "the greens mossy"
        is_asked = K.ASK in kinds and self._is_scene(head)
        is_bare = is_asked or not remark.has(K.THE, K.FILLER, K.IS, K.CHANGE, K.HUSK)
        is_chained = sentence.joiner == "and" and " " not in head.text  # "darker and masculine"
        is_listed = is_chained and not remark.marks and self._has_color(head)
        stands_out = is_only_head or bool(self._family(head.value))
        return is_bare and (is_known or is_listed) and stands_out

    def _is_request(self, remark: Remark) -> bool:
        if not remark.head:
            return is_dialed(remark)
        if self._is_quality(remark.head):
            return is_clear(remark) or remark.is_statement or remark.follower is K.IT
        return _is_cued(remark) and not remark.is_statement and remark.has(*_CUES)

    def _is_topic(self, remark: Remark, head: Term) -> bool:
        """ "One more *round*" and "the spring *campaign*", but not "a *summer trip*" by itself."""
        if not is_topic(head.text) or remark.has(K.LIKE):
            return False
        is_word = self._is_offered(head) or self._vocabulary.is_team_word(head.value)
        return not is_word and (self.has_request or not self._is_scene(head))

    def _is_exclamation(self, remark: Remark, head: Term, sentence: Sentence) -> bool:
        """ "*Tacky.* Tone it down": a full stop parts a lone word for a mood from the request."""
        is_lone = all(mark.kind is K.FILLER for mark in remark.marks) and " " not in head.text
        is_mood = self._family(head.value) in ("", "mood") and not self._lexicon.is_color_name(
            head.value
        )
        is_known = head.value in DIRECTED or self._vocabulary.is_team_word(head.value)
        return is_lone and is_mood and not is_known and sentence in self._set_apart

    def _is_background(self, remark: Remark, head: Term, sentence: Sentence) -> bool:
        """Whether it only tells how something is, and names no plain fault of the color.

        "*It feels like a hospital*, warm it up" goes on to say what would mend that, and "*business
        is strong*" is about something else.
        """
        if remark.has(*_FINDING_FAULT) or not (remark.is_statement or sentence.is_statement):
            return False
        if sentence.parts:
            return not any(map(is_in_design, sentence.parts))
        subjects = [each.head for each in sentence.remarks if each.head and each.follower is K.IS]
        is_elsewhere = remark.says("today", "here") or not all(map(self._is_quality, subjects))
        is_fault = head.value in REMEDIES or head.value in FAULTS or _is_color_word(head)
        is_tinge = remark.has(K.DEGREE) and self._family(head.value) not in ("", "mood")
        return is_elsewhere or not (is_fault or is_tinge or head.value in DIRECTED)

    def _is_verb(self, remark: Remark, head: Term) -> bool:
        """It has a subject or an object. A word of the core may still be one: "rust it up"."""
        has_subject = [mark.text for mark in remark.leading] in (["it"], ["this"], ["that"])
        if has_subject and head.text.endswith(("s", "ed")):
            return True
        last = head.text.rpartition(" ")[2]
        if last.endswith("ed") and not remark.has(K.ASK, K.IS):
            is_event = last != head.text and self._vocabulary.find(last) is None
            if remark.says(*_SPEAKERS) or (is_event and not self._is_scene(head)):
                return True  # "we got *carried* away", "*the courier called*"
        if remark.follower in (K.THE, K.A) or remark.preceded_by(*_SPEAKERS):
            return True
        has_particle = remark.follower in (K.UP, K.DOWN, K.PREPOSITION) and not remark.has(K.ASK)
        is_for_someone = any(mark.text in _LISTENERS for mark in remark.trailing[:1])
        has_object = (
            remark.follower is K.IT or is_for_someone or (has_particle and bool(remark.trailing))
        )
        is_denied = remark.preceded_by("not") and self._is_offered(head)  # "not *sunset*"
        is_led = remark.preceded_by(*_BEFORE_A_VERB) and not is_denied
        return (has_object or is_led) and not self._family(head.value)

    def _may_be_fault(self, remark: Remark, head: Term, sentence: Sentence) -> bool:
        """ "It is *swampy*" may be, but not "it is *a home run*" or "the printer is *rusty*"."""
        if any(each.kind is K.NOUN for each in sentence.heads):
            return False  # "the saturation is a bit *nuts*" could go either way
        if remark.has(K.DEGREE, K.SO):
            return True
        if sentence.parts and not any(map(is_in_design, sentence.parts)):
            return False
        is_participle = head.value.endswith("ed") and self._vocabulary.find(head.value) is not None
        return is_participle or head.value.endswith(("y", "ish")) or bool(self._family(head.value))

    def _is_place(self, remark: Remark, head: Term) -> bool:
        """ "By the *sea*", and beside a request, not "in a *taxi*"."""
        is_known = self._is_scene(head) if self.has_request else self._is_offered(head)
        return is_known and len(remark.marks) <= 2 and remark.says("in", "at", "by", "under the")

    def _is_quality(self, head: Term) -> bool:
        """Such as "muddy", "sky blue" and "warmth", as against a thing or a deed."""
        if head.kind is not K.WORD or head.value in DIRECTED:
            return True
        row = self._vocabulary.find(head.value)
        is_graded = row is not None and bool(self._vocabulary[row].comparative)
        return (
            (is_graded and self._is_offered(head))
            or self._family(head.value) not in ("", "material")
            or _is_color_word(head)
            or self._vocabulary.is_team_word(head.value)
        )

    def _is_scene(self, head: Term) -> bool:
        """As "stormy sea" and "wet sand" are: it begins or ends with a word of the core."""
        first, last = head.value.split()[0], head.value.split()[-1]
        if first != last and last in ("morning", "evening", "night"):
            return self._family(first) in ("light", "temperature")  # "misty", and not "busy"
        return bool(self._family(first) or (self._family(last) and " of " not in head.value))

    def _is_offered(self, head: Term) -> bool:
        return head.value in self._vocabulary.offered or self._lexicon.is_color_name(head.value)

    def _has_color(self, head: Term) -> bool:
        return self._lexicon.meaning(head.value) is not None

    def _family(self, text: str) -> str:
        """Empty for a word outside the core."""
        row = self._vocabulary.find(text)
        return "" if row is None else self._vocabulary[row].family


def is_clear(remark: Remark) -> bool:
    """Whether it says by itself which way to go."""
    if not remark.head:
        return False
    is_held = remark.head.kind is not K.WORD and remark.has(K.CHANGE) and remark.has(K.NOT)
    return is_held or remark.head.kind in _CLEAR_HEADS or remark.has(*_CUES, *_ACTIONS, K.ANGLE)


def is_dialed(remark: Remark) -> bool:
    """As "tone it down" and "more color" are, which need no head."""
    is_excess = remark.has(K.TOO) and remark.has(K.MUCH)
    is_counted = remark.has(K.MORE, K.LESS) and remark.says("color")
    return is_excess or is_counted or remark.has(K.RAISE, K.LOWER, K.GROUND)


def is_fact(sentence: Sentence) -> bool:
    """ "Our logo is navy" says which color something has, and not what is wrong with it."""
    remark, *others = sentence.remarks
    if others or not (head := remark.head) or not sentence.parts:
        return False
    is_flat = [mark.text for mark in remark.marks if mark.kind not in (K.THE, K.HUSK)] == ["is"]
    return is_flat and (head.kind is K.COLOR or (head.kind is K.WORD and _is_color_word(head)))


def is_in_design(part: str) -> bool:
    return any(word in THINGS | COLOR_WORDS or word in grammar() for word in (part, *part.split()))


def _between_full_stops(said: list[Sentence]) -> list[list[Sentence]]:
    passages: list[list[Sentence]] = []
    for sentence in said:
        if sentence.follows_full_stop or not passages:
            passages.append([])
        passages[-1].append(sentence)
    return passages


def _is_only_stated(remark: Remark) -> bool:
    """As "it is a bit cold" is, which only implies what "too cold" and "warmer" say outright."""
    is_word = remark.head is not None and remark.head.kind is K.WORD
    return is_word and remark.is_statement and not remark.has(*_FINDING_FAULT)


def _is_color_word(head: Term) -> bool:
    return head.value.rpartition(" ")[2] in COLOR_WORDS


def _is_about_speaker(remark: Remark, head: Term) -> bool:
    """ "I am too *busy*" and "I need more *coffee*", but not "we are still too *dark*"."""
    if head.value in DIRECTED or _is_color_word(head) or remark.has(K.IT, K.IS, K.LIKE):
        return False
    opening = [mark.text for mark in remark.leading[:2]]
    is_state = bool(opening) and opening[0] in _SELVES and not remark.has(K.ASK, K.THE)
    is_own = opening in (["i", "need"], ["i", "had"], ["i", "have"], ["we", "have"], ["we", "make"])
    return is_state or (is_own and not remark.has(K.A, K.HUSK) and not head.value.endswith("y"))


def _is_cued(remark: Remark) -> bool:
    """A cue counts unless "to", "for" or a person comes between: "I hate *to* nag"."""
    if [mark.kind for mark in remark.leading[-2:]] == [K.THE, K.LACK]:
        return False  # "the missing piece"
    for mark in reversed(remark.leading):
        if mark.kind in _CUES:
            return True
        if mark.text in ("to", "for", *_SPEAKERS):
            return remark.has(K.SHARE, K.PERCENT)
    return remark.follower in (K.HUSK, K.ENOUGH) or remark.says("ish")


def _is_setting(remark: Remark) -> bool:
    """ "On the fence", "this is for kids", "we are a bank". "With milk" adds to a color."""
    places = [mark.text for mark in remark.leading if mark.kind is K.PREPOSITION]
    if remark.says(*_SELVES) and not remark.has(K.ASK):
        return True
    if remark.has(K.THE, K.TOO) or remark.is_statement:
        return bool(places) and remark.leading[0].kind is not K.THE  # "the inside of a shell"
    return any(text not in ("with", "of", "for", "to", "into") for text in places)
