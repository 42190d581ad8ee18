"""Write the list of ordinary English words, which is all that the text encoder may be given.

wordfreq says what people write, typos and other languages included; a spelling dictionary says
what is a word. The list holds what both have, and the words of color names that pass for English.
It has no other proper names, and so none of the rare peoples that a blocklist could miss.
"""

import csv
import re
from collections import Counter
from pathlib import Path

import wordfreq
from rapidfuzz import distance, process
from spylls.hunspell import Dictionary

from pragcolor_gui.language.people import free_words, people_word
from pragcolor_gui.language.vocabulary import normalize

# Frequencies are on the Zipf scale: 3 is once in a million words, and "the" is over 7.
_RAREST_WORD = 1.5
_RAREST_IN_COLOR_NAMES = 1.8
_COMMON = 3.5
_LANGUAGES = ("fr", "de", "es", "it", "pt", "nl", "sv", "tr", "id", "fil")
_BRITISH = {"our": "or", "is(?=[eia])": "iz", "(?<=[tb])re(?=s?$)": "er", "ll(?=ed|ing|er)": "l"}
# What designers say, and neither source has.
_DESIGN_WORDS = """
americana anime aquarelle autochrome backlit barbie bauhaus bistre blurple boho bordeaux brutalism
brutalist caravaggio cezanne cmyk colorway cottagecore crayola creamsicle cyanotype desat desaturate
desaturated disney diwali duotone eco ektachrome fluro fujifilm gamboge gelato ghibli gogh grayscale
greige grisaille hanukkah heathered hockney hopper hygge ikea instagram japandi kawaii kelly kermit
klein klimt kodachrome kodak koi kraft lapis lcd lego lofi luxe marrakech marsala matcha matisse
midcentury midtone midtones mochi mondrian monet noir nouveau ok ombre oversaturated pantone phthalo
pixar polaroid portra provence rembrandt renoir rgb risograph rothko sabi sakura santorini scandi
seafoam solarpunk sunbaked sunbleached synthwave techy tv ube ui undersaturated uv vaporwave vegas
vermeer vhs wabi warhol wes anderson xmas
monday tuesday wednesday thursday friday saturday sunday january february april june july september
october november december
"""


def write_english(path: Path, data: Path) -> None:
    """`data` is the folder that holds colornames.csv."""
    frequencies = {
        word: wordfreq.freq_to_zipf(frequency)
        for word, frequency in wordfreq.get_frequency_dict("en").items()
        if re.fullmatch(r"[a-z]+('[a-z]{1,2})?", word)
    }
    dictionary = Dictionary.from_files("en_US")
    written = [word for word, frequency in frequencies.items() if frequency >= _RAREST_WORD]
    # The dictionary knows a proper name only with its capital.
    words = {word for word in written if dictionary.lookup(word)}
    words |= {word for word in written if _is_british(word, words)}
    words |= _english_in_color_names(data, words, frequencies, dictionary)
    words |= set(_DESIGN_WORDS.split())
    spellings = {free_words(spelling)[0] for word in words for spelling in (word, normalize(word))}
    # Stray letters could spell out anything.
    kept = (word for word in spellings if (len(word) > 1 or word in "ai") and not people_word(word))
    path.write_text("\n".join(sorted(kept)) + "\n", encoding="utf-8", newline="\n")


def _is_british(word: str, american: set[str]) -> bool:
    return len(word) > 5 and any(re.sub(*rule, word) in american for rule in _BRITISH.items())


def _english_in_color_names(
    data: Path, known: set[str], english: dict[str, float], dictionary: Dictionary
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
        if dictionary.lookup(word.title()):
            return abroad < english[word] + 1.3  # A place is written of most where it lies.
        is_slip = process.extractOne(word, common, scorer=distance.OSA.distance, score_cutoff=1)
        return abroad < english[word] + 0.7 and (uses[word] >= 4 or not is_slip)

    return set(filter(passes, uses.keys() - known))
