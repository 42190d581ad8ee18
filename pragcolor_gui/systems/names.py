"""What the names of a theme's colors say, in one spelling for every convention.

`--bs-body-bg`, `bgColor.default` and `md_theme_onPrimary` become ("body", "background"),
("background",) and ("on", "primary").
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

Key = tuple[str, ...]

RULE = "{}"  # begins the key of a CSS rule's own property
INVERSE_PRIMARY = ("inverse", "primary")  # Material's, for the text of a snackbar's button
BASES = (("base", "100"), ("base", "200"), ("base", "300"))  # daisyUI's surfaces

TEXT_WORDS = frozenset({"foreground", "content", "text", "ink"})
SURFACE_WORDS = frozenset(
    {"background", "surface", "canvas", "card", "paper", "panel", "popover", "page", "container"}
)
LINE_WORDS = frozenset({"border", "outline", "divider", "stroke", "separator", "ring"})
STATUS_WORDS = frozenset({"danger", "destructive", "error", "warning", "success"})
TINT_WORDS = ("subtle", "muted", "soft")
PART_WORDS = TEXT_WORDS | SURFACE_WORDS | LINE_WORDS
_LEVEL_WORDS = frozenset(
    {"body", "base", "secondary", "tertiary", "alt", "raised", "elevated", "variant", "dim"}
    | {
        "bright",
        "lowest",
        "low",
        "high",
        "highest",
        "1",
        "2",
        "3",
        "100",
        "200",
        "300",
        *TINT_WORDS,
    }
)
_NO_PREFIX = PART_WORDS | {"on", "primary", "secondary", "accent", "brand", "base", "button"}

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")
_PROPERTY = re.compile(
    r"(background|border|outline|box|text-decoration|text-shadow)[-a-z]*|color|fill|stroke"
)
_SELECTOR = re.compile(r"[a-z0-9]*([.#\[:,>*&@ ]|$)")
# MUI's `primary.contrastText` and Ionic's `primary-contrast` are the text on `primary`.
_CONTRAST_TEXT = re.compile(r"(?<!high)(?<!low) contrast( text| color)?(?=( rgb)?$)")
_SPELLINGS = {
    "bg": "background",
    "fg": "foreground",
    "btn": "button",
    "colors": "color",
    "colour": "color",
    "colours": "color",
    "grey": "gray",
}
_FILLER = frozenset({"default", "main", "root", "sys", "theme", "palette", "semantic", "contrast"})


@lru_cache(maxsize=4096)
def words(name: str) -> Key:
    return tuple(_SPELLINGS.get(word, word) for word in map(str.lower, _WORD.findall(name)))


def key(name: str) -> Key:
    """The words that matter. A last "color" does, as in `link-color`, where it can mean text."""
    spelled = _CONTRAST_TEXT.sub(" content", " ".join(words(name)))
    kept = [word for word in spelled.split() if word not in _FILLER]
    plain = tuple(word for word in kept if word != "color")
    return (*plain, "color") if kept[-1:] == ["color"] and PART_WORDS.isdisjoint(plain) else plain


def property_key(name: str, selector: str) -> Key | None:
    """For a color that a CSS rule uses without naming it. It speaks for that rule alone."""
    if not (_PROPERTY.fullmatch(name) and selector and _SELECTOR.match(selector)):
        return None
    subjects = {"body": "body", "html": "body", ":root": "body", "a": "link"}
    parts = (part.strip() for part in selector.split(","))
    return (next((subjects[part] for part in parts if part in subjects), RULE), *key(name))


def keys(names: Sequence[str]) -> list[Key]:
    """Each name's key, without a prefix that most of them share, as Bootstrap's "bs"."""
    known = {name: key(name) for name in set(names)}
    firsts = Counter(each[0] for each in known.values() if each[1:] and each[0] not in _NO_PREFIX)
    for prefix, count in firsts.most_common(1):
        if count > len(known) / 2:
            known = {name: without(each, prefix) for name, each in known.items()}
    return [known[name] for name in names]


def without(name: Key, word: str) -> Key:
    """Without the word's first occurrence, if it has one."""
    if word not in name:
        return name
    at = name.index(word)
    return name[:at] + name[at + 1 :]


def is_text(name: Key) -> bool:
    return "on" in name or not TEXT_WORDS.isdisjoint(name) or name == INVERSE_PRIMARY


def is_surface(name: Key) -> bool:
    is_named = name in BASES or not SURFACE_WORDS.isdisjoint(name)
    return is_named and not is_text(name) and LINE_WORDS.isdisjoint(name)


def is_plain_surface(name: Key) -> bool:
    """A level of the page, as `surface-container-low` is, and no tint, as `error-bg` is."""
    is_named = is_surface(without(name, "container"))
    return is_named and set(name) - SURFACE_WORDS <= _LEVEL_WORDS
