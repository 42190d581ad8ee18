"""The small words of talk about colors, and the plain spelling of the others."""

import re
from collections.abc import Iterator

from pragcolor_gui.language.english import is_english
from pragcolor_gui.language.vocabulary import Vocabulary


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What follows "than" is what the color is compared with, and so is not the color either.
NEGATIONS = _words("not no non nor neither without except never than unlike instead")
JOINERS = _words("or and")
SEPARATORS = _words(", but though although however just because whereas while")
TINT_WORDS = _words(
    "hint hints tint tinted tinge tinged touch undertone undertones slight slightly"
)
MIDDLE_WORDS = _words("between inbetween middle mid medium midrange intermediate halfway")
ODD_WORDS = _words("odd different unique outlier oddball")
PAIR_WORDS = _words("similar alike identical two 2 pair")
FILLER = _words("""
3 a about actually again ah all almost also am amount an another any anyway appears are argh as at
awesome back bad basically be been before being best better bit block both box boxes button by call
called can cant center choice choices choose click close clue color colored colors come compared
correct could damn dang describe did do does doing done easy either else even exactly fault few for
from fun game get getting gg give go going good got great guess ha had haha hahaha hard harder has
have having he hehe hello here hey hi hm hmm hmmm hope how hue hues i id idk if ill im in into is it
its ive job k kind kinda know last left let lets like little lmao lol look looked looking looks lot
luck made make makes may maybe me mean meant might mix mixed mixture much my need next nice nope now
np object obvious of oh ok okay omg on once one ones only oops option options other others our out
partner people perfect perhaps pick please pretty probably problem quite rather really right round
rounds said same say screen see seem seems select send shade shades she should side so some
something somewhat sorry sort sorta square squares still super sure swatch tad target team tell
thank thanks that thats the their them then there theres these they theyre thing think this those
thought three time to tone toned tones too tough toward towards tricky try trying ty type u ugh uh
uhh uhm um umm up us use version very want was way we welcome well were what when which who why will
with woo work worries would wow wrong yay yea yeah yep yes you your youre yup
""")

REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\w)[' ;]+(ish|est|er)\b", r"\1"),
        (r"\b(is|are|was|does|do|ai)n'?t\b", "not"),
        (r"'s\b|'", ""),
        (r"\bno (?=the|it|this|that|i\b|sorry|worr|prob)", ", "),  # an answer, not a denial
        (r"\bnot (quite )?(as|so|too|very|that) (?!one)", ", less "),
        (r"\bnot (sure|really sure)\b", ","),
        (r"\b(washed|grayed|faded) out\b|\btoned down\b", lambda match: match[1] or "muted"),
        (r"\b(stands?|sticks?) out\b|\bnot like the others?( two)?|\bnot belong", "odd"),
        (r"\b(than|to|from|of|between) the other (two|2)\b", r"\1 others"),
        (r"\b(least|not) (similar|alike)\b", "odd"),
        (r"\bthe others? (two |one |ones |colors? |options )*(is|are|has|have|looks?)\b", "not"),
        (r"([a-z])\1{3,}\b(?<!#...)(?<!#......)", r"\1"),  # "brighttttt"
        (r"\b(anything|any|all|everything) but\b|\bother than\b", "not"),
        (r"\b(between [^~,.;!?]+?) and\b", r"\1 also"),  # so that both ends stay in one mention
        (r"\b2nd\b", "second"),
        (r"\b(with|has) (?:some|a (?:little|bit)(?: bit)?(?: of)?) (?!more|less)", "with hint "),
    )
]

# A slip of the fingers is mended only toward these, which are nearly all that people type.
_OFTEN_TYPED = """
green blue purple pink gray yellow red brown orange bright dull dark light neon teal olive grass
lime tan muted mauve pale aqua vibrant turquoise lavender magenta salmon mustard violet beige khaki
maroon fuchsia fluorescent pumpkin royal brighter brightest darker darkest lighter lightest duller
dullest greenish bluish purplish pinkish grayish yellowish reddish brownish closest closer color
slightly
""".split()  # noqa: SIM905
_SHORTHAND = {"lite": "light", "brite": "bright", "purp": "purple", "dk": "dark", "lt": "light"}


def plain_word(word: str, vocabulary: Vocabulary, grammar: frozenset[str]) -> tuple[str, str]:
    """("dull", "est") for "dullest" or "dulest". The ending may also be "er", "ish" or nothing."""
    if word in grammar:
        return word, ""
    word = _SHORTHAND.get(word, word)
    row = vocabulary.find(word)
    if row is not None and vocabulary[row].text != word:
        return vocabulary[row].text, "er"
    for stem, ending in _stems(word):
        # "Copper" and "forest" are words of their own, but "reddish" is no more than its parts.
        if (row is None or ending in ("ish", "")) and _is_color_word(stem, vocabulary):
            return stem, ending
    if row is None and not is_english(word) and (mended := _mended(word)):
        return plain_word(mended, vocabulary, grammar)
    return word, ""


def _stems(word: str) -> Iterator[tuple[str, str]]:
    if match := re.fullmatch(r"(.{3,}?)(ish|est|er|s)", word):
        stem, ending = match[1], "" if match[2] == "s" else match[2]
        for spelling in (stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem)):
            yield spelling, ending


def _is_color_word(word: str, vocabulary: Vocabulary) -> bool:
    row = vocabulary.find(word)
    return row is not None and bool(vocabulary[row].family)


def _mended(typo: str) -> str | None:
    from rapidfuzz import distance, process  # Only a typo pays for this import.

    for word in _OFTEN_TYPED:
        if typo == word[0] + re.sub("[aeiou]", "", word[1:]):  # "grn"
            return word
    slips = 0 if len(typo) < 3 else 1 if len(typo) < 6 else 2
    match = process.extractOne(typo, _OFTEN_TYPED, scorer=distance.OSA.distance, score_cutoff=slips)
    return match[0] if match else None
