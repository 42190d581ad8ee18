"""Text as the pieces that the sentence encoder reads, for training and the app alike."""

import re
import unicodedata
from collections.abc import Mapping

_LONGEST = 24  # pieces


def word_pieces(text: str, pieces: Mapping[str, int]) -> list[int]:
    """BERT's WordPiece, for English text: each word as the longest known pieces, in order."""
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    found = []
    for word in re.findall(r"[a-z0-9]+", re.sub(r"'s\b|'", "", plain)):
        mark = ""
        while word:
            end = next(end for end in range(len(word), 0, -1) if mark + word[:end] in pieces)
            found.append(pieces[mark + word[:end]])
            mark, word = "##", word[end:]
    return [pieces["[CLS]"], *found[:_LONGEST], pieces["[SEP]"]]
