"""Contractions, signs and numbers, written out as the word lists spell them."""

import re
import unicodedata

from pragcolor_gui.language.vocabulary import normalize

_NUMBER_WORDS = {
    "five": 5, "ten": 10, "fifteen": 15, "twenty": 20, "twenty five": 25, "thirty": 30, "forty": 40,
    "fifty": 50, "sixty": 60, "seventy five": 75, "ninety": 90, "two": 2, "three": 3,
}  # fmt: skip
_SPELLED_OUT = re.compile(
    rf"\b({'|'.join(_NUMBER_WORDS).replace(' ', '.')})(?= per ?cent| degrees)"
)
_RANGE = re.compile(r"(?<!from )\b(\d\d?) ?(?:[-–]|to|or) ?(\d\d?)(?= ?(?:%|per ?cent))")
_MEASURES = r"sat(uration)?|chroma|contrast|\w+ness|warmth|red|yellow|green|blue|cyan|magenta"
# Those whose opinion is passed on: "*our readers* find it dull".
_OTHERS = r"\b((our|my|the|some|most) )?(\w+[^\Wsu]s|people)"
_SHORTHAND = {
    r"\b(can'?t|cannot)\b": "can not",
    r"\b(won'?t|ain'?t)\b": "is not",
    r"\b(do|does|did|is|are|was|should|could|would|has|must|need)n'?t\b": r"\1 not",
    r"\b(it(?=')|one(?=')|that|there|what)'?s\b": r"\1 is",
    r"\blet'?s\b": "let us",
    r"'s(?= (too|not|a|so|good|fine|great|ok|kinda|way|very|really|just|getting)\b)": " is",
    r"'s(?= (read|look|feel|com)ing\b| gone\b)": " is",
    r"(^| )\d[.)](?= )": ",",  # a numbered list
    r"\bany (\w+er|more \w+) and (it|we|you|they)\b[^,.!;]*": r"no \1",  # a warning
    rf"{_OTHERS} (find|found|call|called) (it|this)\b": "it is",
    rf"{_OTHERS} (keep )?(think|thought|say|saying|said)( that)?(?= (it|this)\b)": "",
    rf"{_OTHERS} insist on\b": "make it",
    r"\bwould it be \w+ to\b": "could we",
    r"\bth(e|at) (kind|sort|shade) of (?=\w+ (you|that|we|i) )": "like ",
    r"\bnot the (?=\w+est\b|most )": "is not ",
    r"\btho(ugh)?(?=[.!?]|$)": "anyway",
    r"\bi'?m\b": "i am",
    r"'re\b": " are",
    r"'d\b": " would",
    r"'(ll|ve)\b": "",
    r"\bw/o(ut)?\b": "without",
    r"\bw/": "with ",
    r"\bb/c\b": "because",
    r"^(morning|afternoon|evening)(?=( \w+)?!| all\b)": r"good \1",
    rf"(^| )-(?=({_MEASURES})\b)": " less ",  # "-saturation", where "-darker" is a list's bullet
    r"<3|\bx[xo]*$": "",  # hearts and kisses
    "[↑⬆]": " up ",
    "[↓⬇]": " down ",
}


def written_out(phrase: str) -> str:
    text = unicodedata.normalize("NFKC", phrase).casefold().replace("’", "'").replace("−", "-")
    text = " ".join(text.split())
    for pattern, longhand in _SHORTHAND.items():
        text = re.sub(pattern, longhand, text)
    text = _RANGE.sub(lambda match: f"{(int(match[1]) + int(match[2])) / 2:g}", text)
    return _SPELLED_OUT.sub(lambda match: str(_NUMBER_WORDS.get(normalize(match[1]), "")), text)
