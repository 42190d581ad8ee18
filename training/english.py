"""Write the list of ordinary English words, which is all that the text encoder may be given.

wordfreq says what people write, typos and other languages included; a spelling dictionary says
what is a word. The list holds what both have, and the words of color names that pass for English.
It has no other rare names, and so none of the rare peoples that a blocklist could miss.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import lemminflect
import wordfreq
from english_words import get_english_words_set
from rapidfuzz import distance, process
from spellchecker import SpellChecker

from pragcolor_gui.language.people import free_words, people_word
from pragcolor_gui.language.vocabulary import normalize

# Frequencies are on the Zipf scale: 3 is once in a million words, and "the" is over 7.
_RAREST_WORD = 1.5
_RAREST_IN_COLOR_NAMES = 1.8
_KNOWN, _COMMON = 2.6, 3.5
_PREFIXES = ("un", "re", "de", "dis", "mis", "non", "pre", "semi", "sub", "multi", "micro", "anti")
_SUFFIXES = ("s", "es", "ed", "ing", "er", "ers", "y", "ly", "ness", "less", "ful", "able", "ation")
_LANGUAGES = ("fr", "de", "es", "it", "pt", "nl", "sv", "tr", "id", "fil")
_BRITISH = {"our": "or", "is(?=[eia])": "iz", "(?<=[tb])re(?=s?$)": "er", "ll(?=ed|ing|er)": "l"}
# What designers say, and neither source has.
_DESIGN_WORDS = """
accessories admin amazon americana amsterdam analyse analytics anderson anime app apps april
aquarelle asap attendees autochrome backlit barbie bauhaus bistre bling blog blogger blurple boho
bordeaux brutalism brutalist burger cafe california caravaggio cezanne cmyk colorway condo congrats
cottagecore crayola creamsicle crypto curveball cyanotype cyborg december defence desat desaturate
desaturated disney diwali docs dunno duotone eco ektachrome emoji etc facebook faux february ferrari
florida fluro friday fridge fujifilm gamboge gameplay gelato ghibli gimme gogh gonna gotta grayscale
greige grisaille haha hanukkah hardcore hashtag hawaii heathered hmm hmmm hockney hollywood hoodie
hopper hygge ikea im immersive inbox indie info instagram intro ipad iphone isnt ive january japandi
july june kawaii kelly kermit kinda klein klimt kodachrome kodak koi kraft labs lapis lcd lego
lockdown lofi london luxe manga marrakech marsala matcha maths matisse max mega metre miami
midcentury midtone midtones mochi monday mondrian monet multi netflix nike nintendo noir nouveau
november october offence ok ombre onboard ooh oops outta oversaturated pantone photoshop phthalo
pics pinterest pixar playlist podcast polaroid portra programme promo provence reggae rembrandt
renoir retro rgb risograph rothko rugby sabi sakura salsa santorini saturday scandi screenshot
screenshots seafoam selfie september smartphone solarpunk sorta spotify stats sunbaked sunbleached
sunday synth synthwave tabs tech techy thats theres thru thursday tokyo tuesday tv ube ui
undersaturated uv vaporwave vegas vermeer vhs wabi wanna warhol webcam website wednesday wes wifi
woah xmas youre youtube yummy
"""


def write_english(path: Path, data: Path) -> None:
    """`data` is the folder that holds colornames.csv."""
    frequencies = {
        word: wordfreq.freq_to_zipf(frequency)
        for word, frequency in wordfreq.get_frequency_dict("en").items()
        if re.fullmatch(r"[a-z]+('[a-z]{1,2})?", word)
    }
    written = {word for word, frequency in frequencies.items() if frequency >= _RAREST_WORD}
    spelled = written & set(SpellChecker().word_frequency.keys())
    # The spelling list does not tell names from words. Webster's does, but it dates from 1934.
    websters = get_english_words_set(["web2"])
    words = set(filter(lemminflect.getAllLemmas, spelled))
    # A short word that is also rare is more often a typo, or a slur.
    words |= {word for word in spelled & websters if len(word) > 5 or frequencies[word] >= _KNOWN}
    words |= {word for word in spelled if re.search("(n't|'re|'ve|'ll|'m)$", word)}
    newer = {word for word in spelled - words if word.title() not in websters}
    words |= {word for word in newer if _is_built_from(word, words)}
    words |= {word for word in written - words if _is_british(word, words)}
    words |= _english_in_color_names(data, words, frequencies, spelled)
    words |= {*_DESIGN_WORDS.split(), *_defined_words()}
    spellings = {free_words(spelling)[0] for word in words for spelling in (word, normalize(word))}
    # Stray letters could spell out anything.
    kept = (word for word in spellings if (len(word) > 1 or word in "ai") and not people_word(word))
    path.write_text("\n".join(sorted(kept)) + "\n", encoding="utf-8", newline="\n")


def _is_built_from(word: str, known: set[str]) -> bool:
    splits = ((word[:at], word[at:]) for at in range(2, len(word)))
    return any(
        (
            (head in _PREFIXES or (len(head) > 2 and head in known))
            and len(tail) > 2
            and tail in known
        )
        or (tail in _SUFFIXES and len(head) > 3 and not known.isdisjoint((head, head + "e")))
        for head, tail in splits
    )


def _defined_words() -> Iterator[str]:
    """Those of the glossary and the associations."""
    for table in (Path(__file__).parent / "studio").glob("*.csv"):
        for line in table.read_text(encoding="utf-8").splitlines():
            yield from filter(str.isalpha, free_words(line.partition(",")[0]))


def _is_british(word: str, american: set[str]) -> bool:
    return len(word) > 5 and any(re.sub(*rule, word) in american for rule in _BRITISH.items())


def _english_in_color_names(
    data: Path, known: set[str], english: dict[str, float], spelled: set[str]
) -> set[str]:
    """Such words as "Paris" and "citrine", but not "chaud", nor a pun that looks like a typo."""
    with (data / "colornames.csv").open(encoding="utf-8", newline="") as file:
        uses = Counter(word for row in csv.DictReader(file) for word in free_words(row["name"]))
    others = [wordfreq.get_frequency_dict(language, "small") for language in _LANGUAGES]
    common = [word for word in known if english[word] >= _COMMON]

    def passes(word: str) -> bool:
        if len(word) < 4 or english.get(word, 0) < _RAREST_IN_COLOR_NAMES:
            return False
        abroad = wordfreq.freq_to_zipf(max(other.get(word, 1e-9) for other in others))
        if word in spelled:
            return abroad < english[word] + 1.3  # A place is written of most where it lies.
        is_slip = process.extractOne(word, common, scorer=distance.OSA.distance, score_cutoff=1)
        return abroad < english[word] + 0.7 and (uses[word] >= 4 or not is_slip)

    return set(filter(passes, uses.keys() - known))
