"""From what a word does to single colors, to what a photographer would do to a whole picture.

The model answers for one color at a time. Taken at its word, "ocean" would turn every pixel the
same blue. So it is asked about a few probe colors, and its answers set a photographer's controls:
a tone curve, a cast, and saturation and hue for each hue. Whatever those are set to, the result is
smooth and keeps tones in order.
"""

import re
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from pragcolor_gui.color.gamut import into_gamut
from pragcolor_gui.color.spaces import Floats, oklab_to_srgb, oklch_to_oklab
from pragcolor_gui.inference.scopes import ramp
from pragcolor_gui.language.vocabulary import Meaning
from pragcolor_gui.pictures.working import Complexes, Lab, eased

# Rings of hues at several lightnesses, at the chromas that photos mostly have.
_LIGHTNESSES, _CHROMAS, _HUES = (0.42, 0.58, 0.74), (0.04, 0.085), 12

# Black and white stay put, but for words that are about just that.
_HAZY = re.compile(r"\b(fade|faded|washed|bleached|matte|haze|hazy|mist|misty|fog|foggy|milky)\b")
# A print in one ink has no hues of its own.
_TONED = re.compile(r"\b(sepia|cyanotype|film noir)\b")
# Split toning, which no single color can describe: the casts of the shadows and the highlights.
_SPLIT = re.compile(r"\b(teal and orange|orange and teal)\b")
_TEAL, _ORANGE = -0.06 - 0.045j, 0.022 + 0.036j

# The most that a word at its usual strength does. A change that suits one swatch is far too much
# for every pixel at once.
_MAX_CAST, _MAX_CAST_OF_THING = 0.03, 0.044  # chroma, on middle gray
_MAX_EXPOSURE, _MAX_EXPOSURE_OF_THING = 0.5, 0.26  # 0.4 moves middle gray a tenth of the way
_MAX_SATURATION, _MAX_SATURATION_OF_THING = 0.42, 0.14  # logarithms
_MAX_HUE_BEND = 0.7  # Below 1, no hue overtakes its neighbor.
_HAZE = 0.13  # the tone that black is lifted to
_CLEARING = 0.25  # the contrast that takes haze away

_NEAR_GRAY = 0.03  # a chroma, below which hue is mostly noise


def _flat() -> Floats:
    return np.zeros(4)


@dataclass(frozen=True)
class Grade:
    """The controls. Those "by hue" weigh the four waves of `_waves`."""

    exposure: float = 0
    contrast: float = 0
    haze: float = 0
    shadow_cast: complex = 0
    highlight_cast: complex = 0
    saturation: float = 0  # a logarithm
    turn: float = 0  # radians
    colorful_exposure: float = 0  # fades out toward gray
    exposure_by_hue: Floats = field(default_factory=_flat)
    saturation_by_hue: Floats = field(default_factory=_flat)
    turn_by_hue: Floats = field(default_factory=_flat)

    def apply(self, colors: Lab, amount: float) -> Lab:
        tone, tint = colors
        chroma = np.abs(tint)
        softened = np.hypot(chroma, _NEAR_GRAY)
        colorful = chroma / softened
        bend = np.abs(amount * self.turn_by_hue) @ (1, 1, 2, 2) + 1e-9
        turn_by_hue = self.turn_by_hue * eased(bend, _MAX_HUE_BEND) / bend
        by_hue = np.array([self.exposure_by_hue, self.saturation_by_hue, turn_by_hue])
        exposure, saturation, turn = (amount * by_hue).astype(np.float32) @ _waves(tint / softened)

        exposure = (exposure + amount * self.colorful_exposure) * chroma**2 / (chroma**2 + 0.04**2)
        gain = np.exp(eased(exposure + amount * self.exposure, 1.1))
        divisor = 1 + tone * (gain - 1)
        tone = tone * gain / divisor
        contrast = float(eased(amount * self.contrast, 0.8))
        tone = tone + contrast * tone * (1 - tone) * (2 * tone - 1.05)

        saturation += amount * self.saturation
        # More saturation fades out toward gray, so that noise gains no color, and toward vivid
        # colors, which have no room for it.
        room = colorful**2 / (1 + (chroma / 0.15) ** 2)
        saturation = saturation.clip(max=0) + eased(1.25 * saturation.clip(0), 0.9) * room
        turn += amount * self.turn
        # Chroma follows the curve's slope, or lifted shadows would look washed out.
        scale = np.exp(saturation) * np.sqrt(gain) / divisor
        tint = tint * (scale * np.cos(turn) + 1j * (scale * np.sin(turn)))

        haze = float(eased(amount * self.haze, 0.3))
        tone, tint = haze + tone * (1 - 1.3 * haze), tint * (1 - haze)
        # A cast grows with the light, as a change of white balance does, and then lets white be.
        reach = amount * 1.87 * tone * (1 - (tone * tone) ** 2)
        cast = self.shadow_cast + ramp(tone, 0.2, 0.9) * (self.highlight_cast - self.shadow_cast)
        return Lab(tone, tint + reach * cast)


@cache
def probes() -> Floats:
    """The colors to ask the model about, in sRGB."""
    grid = np.meshgrid(_LIGHTNESSES, _CHROMAS, np.arange(_HUES) * 360 / _HUES, indexing="ij")
    return into_gamut(oklab_to_srgb(oklch_to_oklab(np.stack(grid, -1).reshape(-1, 3))), False)


def fit_grade(before: Lab, after: Lab, meaning: Meaning, degree: float, boldness: float) -> Grade:
    """The controls that come nearest to what the model did to `probes`, within good taste.

    `boldness` scales the casts.
    """
    if _SPLIT.search(meaning.text) and degree > 0:
        return Grade(contrast=0.15, saturation=0.1, shadow_cast=_TEAL, highlight_cast=_ORANGE)
    moves = (after.tint - before.tint).reshape(len(_LIGHTNESSES), -1)
    casts = moves.mean(axis=1)
    rises = _logit(after.tone) - _logit(before.tone)
    pull, is_cast = meaning.pull, cast_share(before, after, meaning.pull)
    # A single color reaches a thing by giving up its hue, which a picture must not do.
    is_drawn = max(pull, is_cast)

    def most(of_direction: float, of_thing: float) -> float:
        return _mix(of_direction, of_thing, pull) * abs(degree)

    gains = 1 + (moves - casts[:, None]).ravel() / before.tint
    responses = np.stack([rises, np.log(np.abs(gains).clip(0.15)), gains.imag], axis=-1)
    waves = _waves(before.tint / np.abs(before.tint))
    by_hue = waves @ (responses - responses.mean(axis=0)) * 2 / len(rises)
    by_hue = eased(by_hue * (0.6 - 0.45 * is_drawn), 0.15)

    # A thing lends the picture some of its own vividness or dullness.
    vividness = np.log(np.abs(after.tint).mean() / np.abs(before.tint).mean() + 0.01)
    saturation = _mix(responses[:, 1].mean(), 0.5 * pull**0.5 * vividness, is_drawn)
    if saturation > 0:
        saturation = float(eased(saturation, most(_MAX_SATURATION, _MAX_SATURATION_OF_THING)))
    if meaning.text == "bright":  # Of a swatch it means vivid, but of a photo it means light.
        saturation /= 3

    # Yellow is a light color, but "yellower" does not ask for a lighter picture.
    exposure = 0.75 * rises.mean() * (1 - 0.75 * is_cast * (1 - pull))
    # Ice and night have little room for color, but their hint of it is the whole look.
    casts *= is_cast * _mix(
        1, max(_MAX_CAST / (abs(casts.mean()) + 1e-3), 2) ** 0.5, _is_thing(pull)
    )
    casts *= eased(np.abs(casts), most(_MAX_CAST, _MAX_CAST_OF_THING)) / (np.abs(casts) + 1e-9)
    haze = np.sign(degree) if _HAZY.search(meaning.text) else 0
    is_toned = degree > 0 and _TONED.search(meaning.text)
    punch = float(eased(0.25 * saturation * (1 - is_drawn), 0.12))  # Vivid has contrast too.
    exposure = eased(exposure, most(_MAX_EXPOSURE, _MAX_EXPOSURE_OF_THING), 0.3)
    return Grade(
        exposure=float(exposure) / (3 if haze > 0 else 1),  # Haze lightens by itself.
        contrast=_CLEARING if haze < 0 else punch,
        haze=_HAZE if haze > 0 else 0,
        shadow_cast=complex(boldness * casts[0]),
        highlight_cast=complex(boldness * casts[-1]),
        saturation=-3.0 if is_toned else float(saturation),
        exposure_by_hue=by_hue[:, 0],
        saturation_by_hue=by_hue[:, 1],
        turn_by_hue=by_hue[:, 2],
    )


def fit_family_grade(before: Lab, after: Lab, weights: Floats, meaning: Meaning) -> Grade:
    """For colors of about one hue. They go where the model takes them, and keep their spread."""
    gain = complex(after.tint @ weights) / complex(before.tint @ weights)
    rise = np.average(_logit(after.tone) - _logit(before.tone), weights=weights)
    turn = float(np.angle(gain) * ramp(abs(gain), 0.1, 0.4))
    saturation = np.log(np.clip(abs(gain), 0.1, 1.7))
    if not meaning.whole:  # "bluer" turns a hue some way round, not across through gray.
        saturation *= 1 - 0.7 * ramp(abs(turn), 0.2, 0.8)
        turn = float(eased(turn, _mix(0.55, 2.0, meaning.pull)))
    return Grade(colorful_exposure=float(eased(rise, 0.8)), saturation=float(saturation), turn=turn)


def cast_share(before: Lab, after: Lab, pull: float) -> float:
    """From 0 to 1: whether the probes' mean change of tint is meant, or is chance."""
    moves = after.tint - before.tint
    cast = abs(moves.mean())
    # Under "vivid" the probes scatter, and under "darker" their tint is a side effect.
    together = ramp(cast / (np.abs(moves).mean() + 1e-9), 0.3, 0.65)
    foremost = ramp(cast / (cast + abs((after.tone - before.tone).mean()) + 1e-9), 0.07, 0.2)
    return float(max(float(together * foremost), _is_thing(pull)) * ramp(cast, 0.002, 0.01))


def _is_thing(pull: float) -> float:
    """A mood counts, though it draws colors only part of the way."""
    return float(ramp(pull, 0.12, 0.4))


def _waves(direction: Complexes) -> Floats:
    """The cosine and sine of the hue, and of twice the hue."""
    twice = direction * direction
    return np.array([direction.real, direction.imag, twice.real, twice.imag])


def _logit(tone: Floats) -> Floats:
    inside = tone.clip(0.04, 0.96)
    return np.log(inside / (1 - inside))


def _mix(start: float, end: float, share: float) -> float:
    return start + share * (end - start)
