"""The plain directions of common words, for what must be measured rather than guessed."""

from pragcolor_gui.language.reading import Axis

_BY_DIRECTION: dict[tuple[Axis, int], str] = {
    ("lightness", 1): "light, pale, bright, white, airy",
    ("lightness", -1): "dark, deep, dim, black, heavy, gloomy",
    ("chroma", 1): "saturated, vivid, vibrant, colorful, intense, rich, bold, strong, punchy, "
    "neon, loud, garish, harsh, lively, energetic, electric, fluorescent, gaudy, flashy",
    ("chroma", -1): "desaturated, unsaturated, muted, dull, dusty, gray, grayish, faded, drab, "
    "washed out, muddy, murky, dirty, dingy, flat, pastel, soft, subtle, neutral, subdued, "
    "lifeless, boring, bland, chalky",
}
# The axis of OKLCH that a word moves along, and which way.
DIRECTIONS = {word: way for way, words in _BY_DIRECTION.items() for word in words.split(", ")}

_BY_HUE = {
    0: "pink, pinkish",
    27: "red, reddish",
    58: "orange, orangish, orangey, warm, hot",
    105: "yellow, yellowish, yellowy",
    143: "green, greenish",
    190: "teal, tealish, cyan, turquoise, aqua",
    250: "cool, cold",
    260: "blue, bluish",
    308: "purple, purplish, violet",
    330: "magenta",
}
# The OKLCH hue that a word draws a color toward, in degrees.
HUES = {word: hue for hue, words in _BY_HUE.items() for word in words.split(", ")}

# A word with a direction is about color wherever it stands, as "ocean" or "calm" need not be.
DIRECTED = frozenset({*DIRECTIONS, *HUES})

# Describe may chain these, plainest first. It tries the other core words only alone.
PLAIN_WORDS = (
    "light", "dark", "pale", "deep", "bright", "vivid", "dull", "muted", "vibrant", "gray", "soft",
    "dusty", "rich", "saturated", "warm", "cool", "red", "orange", "yellow", "green", "blue",
    "purple", "pink", "teal", "brown", "golden", "pastel", "faded", "dirty", "muddy", "neon",
    "dusky", "earthy", "black", "white",
)  # fmt: skip
