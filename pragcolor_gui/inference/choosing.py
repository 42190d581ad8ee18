"""Which of these colors does a description mean?

Three things count: how well the words suit each color, how each color compares with its rivals,
and what else the speaker could have said. docs/choose.md explains them.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pragcolor_gui.color.spaces import Floats, srgb_to_oklab
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.inference.clues import Clue, Scale, measure
from pragcolor_gui.inference.model import Model
from pragcolor_gui.inference.ranking import softmax
from pragcolor_gui.language.people import refuse_as_meaning
from pragcolor_gui.language.phrases import check_length
from pragcolor_gui.language.pointing import Form, Place, read_mentions

# These constants were set on the tuning games that docs/choose.md describes.
_FLOOR = -5.5  # A log density below this only says "not that name".
_NAME_WEIGHT = 0.8
_RIVAL_SHARPNESS = 0.2  # how strictly a name limits the colors that a comparative compares
_NAME_SLACK = 3.0  # A color that scores this far below the best does not count toward "second".
_DIRECTION_WEIGHT, _HUE_WEIGHT, _PLAIN_HUE_WEIGHT = 3.0, 3.3, 1.2
_DIRECTION_NOISE, _HUE_NOISE = 0.05, 1.3  # Smaller differences than these are hard to see.
_DENIAL_WEIGHT, _DENIAL_TRUST = 2.0, 0.9
_ABSENT = -3.0  # the score of a denied color that is not among these
_PLACE_WEIGHTS = {Place.MIDDLE: -2.2, Place.ODD: 5.0, Place.PAIRED: -3.0}
_BARE_WEIGHT = 10.0
_BEST_LUCK = 0.9  # No name is sure to work.
_LENGTH_WEIGHT, _COMPARATIVE_WEIGHT, _CONFUSION_WEIGHT = 0.25, 1.1, 1.6

# What people most often call colors in the xkcd survey, commonest first.
_PLAIN_NAMES = """
green blue purple pink red light-blue brown teal gray orange light-green magenta dark-blue yellow
sky-blue lime-green lavender light-purple turquoise fuchsia violet tan navy-blue aqua forest-green
cyan mauve dark-green bright-green olive maroon royal-blue dark-purple lilac yellow-green hot-pink
salmon periwinkle beige pale-green olive-green black sea-green peach blue-green indigo dark-pink
light-brown dark-red blue-gray white
"""


class Choice(NamedTuple):
    probabilities: Floats  # one for each color, in their order
    skipped: tuple[str, ...]  # the words that had no color sense, filler aside


def choose(model: Model, text: str, colors: Floats) -> Choice:
    """`colors` is (n, 3) in extended sRGB. Cost is linear in n, and their order has no effect."""
    clues = gather_clues(model, text, colors)
    scores = listen(clues, colors, log_confusion(model, colors))
    skipped = dict.fromkeys(word for clue in clues for word in clue.skipped)
    return Choice(softmax(scores), tuple(skipped))


def gather_clues(model: Model, text: str, colors: Floats) -> list[Clue]:
    if not len(colors):
        raise PragColorError("There are no colors to choose from. Give at least one.")
    check_length(text)
    refuse_as_meaning(text)
    clues = [measure(model, mention, colors) for mention in read_mentions(text, model.vocabulary)]
    if not any(clue.names or clue.scales or clue.places for clue in clues):
        raise PragColorError(
            f'Nothing in {quoted(text)} describes a color. Try such words as "the darker green".'
        )
    return clues


def log_confusion(model: Model, colors: Floats) -> Floats:
    """For each color, the log chance that just naming it would make a listener pick another.

    The speaker draws a name as the survey's people did, and the listener is literal.
    """
    vectors, log_priors = _plain_names(model)
    if not len(vectors):
        return np.zeros(len(colors))
    fits = np.logaddexp(model.log_density(vectors, colors), _FLOOR)
    speaker, listener = softmax(fits + log_priors[:, None], axis=0), softmax(fits, axis=1)
    return np.log1p(-_BEST_LUCK * (speaker * listener).sum(axis=0))


def listen(clues: list[Clue], colors: Floats, confusion: Floats) -> Floats:
    """Each color's log probability, up to a constant."""
    affirmed = [clue for clue in clues if not clue.is_denied]
    standing = _standing(clues, colors)
    scores = standing + _suits(affirmed, standing + _CONFUSION_WEIGHT * confusion)
    for clue in clues:
        if clue.is_denied and (clue.names or clue.scales):
            # What is denied may be none of the colors: "teal, not blue".
            suits = _suits([clue], _CONFUSION_WEIGHT * confusion)
            ruled_out = softmax(np.append(suits, _ABSENT))[:-1]
            if _is_bare_name(clue):  # "Not green" counts against every green.
                density = np.exp(clue.names[0])
                ruled_out = np.maximum(ruled_out, density / (1 + density))
            scores += _DENIAL_WEIGHT * np.log1p(-_DENIAL_TRUST * ruled_out)

    # Whoever says more than a name, or compares, must have found that a name would not do.
    extra_length = np.clip(sum(clue.length for clue in clues) - 1, 0, 3)
    compares = any(scale.form is Form.MORE for clue in clues for scale in clue.scales)
    return scores + (_LENGTH_WEIGHT * extra_length + _COMPARATIVE_WEIGHT * compares) * confusion


def _is_bare_name(clue: Clue) -> bool:
    is_plain = all(scale.form is Form.PLAIN and not scale.is_direction for scale in clue.scales)
    return is_plain and len(clue.names) == len(clue.scales) == 1


def name_scores(names: list[Floats], count: int) -> Floats:
    """Several names for one color mostly repeat each other, so they are averaged."""
    if not names:
        return np.zeros(count)
    return _NAME_WEIGHT * np.logaddexp(names, _FLOOR).mean(axis=0)


def _suits(clues: list[Clue], rivalry: Floats) -> Floats:
    """`rivalry` is each color's log weight in a comparison, before any name is heard."""
    names = [name for clue in clues for name in clue.names]
    scales = [scale for clue in clues for scale in clue.scales]
    scores = name_scores(names, len(rivalry))
    # "The darker green" compares the greens; "the darker one", those that are easily confused.
    rivals = softmax(_RIVAL_SHARPNESS * scores + rivalry)
    scores = scores + sum(
        _comes_second(scale.values, scores)
        if scale.form is Form.SECOND
        else _stands_out(scale, rivals)
        for scale in scales
    )
    if not names and not any(clue.places for clue in clues):
        # With nothing to narrow the field, a color that is far darker is "the darker one".
        leads = (scale.values - scale.values.max() for scale in scales if _is_open_ended(scale))
        scores = scores + _BARE_WEIGHT * sum(leads)
    return scores


def _is_open_ended(scale: Scale) -> bool:
    return scale.is_direction and scale.form is not Form.SECOND


def _stands_out(scale: Scale, rivals: Floats) -> Floats:
    """The log chance that each color is seen as beyond its rivals on this scale, weighted."""
    if scale.is_direction:
        weight, noise = _DIRECTION_WEIGHT, _DIRECTION_NOISE
    else:
        weight, noise = _PLAIN_HUE_WEIGHT if scale.form is Form.PLAIN else _HUE_WEIGHT, _HUE_NOISE
    leads = scale.values - rivals @ scale.values
    return -weight * np.logaddexp(0, -leads / np.sqrt(rivals @ leads**2 + noise**2))


def _comes_second(values: Floats, by_name: Floats) -> Floats:
    """Nearness to the runner-up among the colors that the names allow: "second darkest green"."""
    compared = np.sort(values[by_name >= by_name.max() - _NAME_SLACK])
    misses = np.abs(values - compared[-2:][0])
    return -_DIRECTION_WEIGHT * misses / (compared.std() + _DIRECTION_NOISE)


def _standing(clues: list[Clue], colors: Floats) -> Floats:
    """What "between", "odd" and "similar" make of each color's distance from the middle of all."""
    signs = {place: -1 if clue.is_denied else 1 for clue in clues for place in clue.places}
    weight = sum(sign * _PLACE_WEIGHTS[place] for place, sign in signs.items())
    oklab = srgb_to_oklab(colors)
    distances = np.linalg.norm(oklab - oklab.mean(axis=0), axis=1)
    return weight * distances / (distances.mean() + 1e-9)


@lru_cache(maxsize=4)
def _plain_names(model: Model) -> tuple[Floats, Floats]:
    """The vectors of those that the model knows, and their log priors by Zipf's law."""
    meanings = (model.meaning(name.replace("-", " ")) for name in _PLAIN_NAMES.split())
    vectors = np.array([meaning.vector for meaning in meanings if meaning])
    return vectors, -np.log(np.arange(len(vectors)) + 2.0)
