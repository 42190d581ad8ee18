"""Where a color is written and how, so that another can be written there in the same way.

Only the digits of a color's channels are ever replaced. Its function, spacing, units and alpha
stay as they are.
"""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from pragcolor_gui.color.coordinates import Axis, Space
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError, quoted

HEX_DIGITS = r"[0-9a-fA-F]{8}|[0-9a-fA-F]{6}|[0-9a-fA-F]{3,4}"  # a pattern
DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}

_MOST_DECIMALS = 8  # Programs print 17, of which the last are noise.
_MOST_EXTRA_DECIMALS = 3


class Spelling(NamedTuple):
    pieces: list[str]  # one for each piece of the notation
    color: Color  # what they read back as, but for alpha


class Hex(NamedTuple):
    length: int  # of what stands there now
    upper: bool | None = None  # None if it has no letters to tell by
    short: bool = False  # three digits, wherever they will do
    before: str = ""  # the digits of alpha, which Android writes first
    after: str = ""
    mark: str = ""  # a "#", where the hex takes the place of a name

    @property
    def lengths(self) -> Sequence[int]:
        return (self.length,)

    @property
    def wide(self) -> bool:
        return False

    def spell(self, color: Color, exact: bool = False) -> Spelling:
        digits = f"{self.before}{color.hex[1:7]}{self.after}"
        if self.short and digits[::2] == digits[1::2]:
            digits = digits[::2]
        digits = digits.upper() if self.upper else digits
        return Spelling([self.mark + digits], color.fallback.rounded())


class Channel(Protocol):
    @property
    def length(self) -> int: ...

    def write(self, coordinate: float, extra_decimals: int) -> tuple[str, float]:
        """The text, and the coordinate that it reads back as."""


class Style(NamedTuple):
    """How a decimal number is written."""

    fixed: bool = False  # "1.000", not "1"
    bare_point: bool = False  # ".5", not "0.5"
    point: str = "."
    padded: bool = False  # aligned to the right


PLAIN, FIXED = Style(), Style(fixed=True)


class Digits(NamedTuple):
    """A channel as a decimal number."""

    length: int
    scale: float  # the number is the coordinate times this
    decimals: int
    style: Style = PLAIN

    def write(self, coordinate: float, extra_decimals: int) -> tuple[str, float]:
        fixed, bare_point, point, padded = self.style
        text = f"{coordinate * self.scale:z.{self.decimals + extra_decimals}f}"
        written = float(text) / self.scale
        if "." in text and not fixed:
            text = text.rstrip("0").rstrip(".")
        if bare_point:
            text = re.sub(r"^(-?)0\.", r"\1.", text)
        return text.replace(".", point).rjust(self.length * padded), written


class Channels(NamedTuple):
    space: Space
    channels: tuple[Channel, ...]

    @property
    def lengths(self) -> Sequence[int]:
        return [channel.length for channel in self.channels]

    @property
    def wide(self) -> bool:
        return self.space.wide

    def spell(self, color: Color, exact: bool = False) -> Spelling:
        """Takes more decimals only to stay in the gamut or, if `exact`, to keep the same hex."""
        if not self.wide or (exact and not color.is_wide):
            color = color.fallback.rounded()  # so that hex and rgb() of one color agree
        coordinates = self.space.from_srgb(color.srgb)
        for extra in range(_MOST_EXTRA_DECIMALS + 1):
            parts = [c.write(x, extra) for c, x in zip(self.channels, coordinates, strict=True)]
            written = self.space.color([value for _, value in parts], color.alpha)
            if not self.wide or color.is_wide:
                break
            if not written.is_wide and (not exact or written.hex == color.hex):
                break
        return Spelling([text for text, _ in parts], written)


class Spot(NamedTuple):
    starts: tuple[int, ...]  # of each piece of the notation
    notation: Hex | Channels


class Found(NamedTuple):
    """A color, and every spot that spells it. A color that is computed has none."""

    color: Color
    spots: tuple[Spot, ...] = ()

    def shifted(self, by: int) -> "Found":
        spots = (Spot(tuple([at + by for at in starts]), form) for starts, form in self.spots)
        return Found(self.color, tuple(spots))

    def with_alpha(self, alpha: float) -> "Found":
        return Found(self.color._replace(alpha=alpha), self.spots)

    def is_twin_of(self, other: "Found") -> bool:
        """Whether they spell one color, give or take the rounding of whole percentages."""
        pairs = zip(self.color.fallback.srgb, other.color.fallback.srgb, strict=True)
        return all(abs(mine - theirs) <= 4 / 255 for mine, theirs in pairs)

    def with_twin(self, twin: "Found") -> "Found":
        """The first spot leads, so a wide color goes before its fallback."""
        if twin.color.is_wide and not self.color.is_wide:
            return Found(twin.color, twin.spots + self.spots)
        return Found(self.color, self.spots + twin.spots)


class Number(NamedTuple):
    """A channel as it stands in the text."""

    start: int
    digits: str  # or CSS's "none"
    unit: str = ""

    @property
    def value(self) -> float:
        return 0.0 if "none" in self.digits else float(self.digits.replace(",", "."))

    @property
    def share(self) -> float:
        return self.value / 100 if self.unit == "%" else self.value


def read_hex(digits: str, start: int, alpha_first: bool = False, may_shorten: bool = True) -> Found:
    short = len(digits) <= 4
    full = "".join(2 * digit for digit in digits) if short else digits
    before, rest = (full[:2], full[2:]) if alpha_first and len(full) == 8 else ("", full)
    upper = None if digits.isdecimal() else digits != digits.lower()
    notation = _hex(len(digits), upper, short and may_shorten, before, rest[6:])
    return Found(Color.from_bytes(*bytes.fromhex(rest + before)), (Spot((start,), notation),))


def read_name(color: Color, start: int, length: int) -> Found:
    """Few colors have a name, so hex takes its place. "transparent" is no color to change."""
    return Found(color, (Spot((start,), Hex(length, mark="#")),) if color.alpha else ())


def read_numbers(
    space: Space,
    numbers: Sequence[Number],
    alpha: float = 1.0,
    scales: Sequence[float] = (),
    style: Style = PLAIN,
) -> Found:
    """`scales` are those of numbers without a unit, where they are not CSS's.

    `style` says what the numbers themselves cannot show, such as that 1.0 must keep its point.
    """
    plain = scales or [axis.plain for axis in space.axes]
    channels = tuple(
        _digits(re.sub("[1-9]", "1", number.digits), number.unit, axis, scale, style)
        for number, axis, scale in zip(numbers, space.axes, plain, strict=True)
    )
    coordinates = [n.value / channel.scale for n, channel in zip(numbers, channels, strict=True)]
    spot = Spot(tuple([number.start for number in numbers]), _channels(space, channels))
    return Found(space.color(coordinates, alpha), (spot,))


# The colors of a file share a few notations, which saves much memory in a large one.
_hex, _channels = lru_cache(1024)(Hex), lru_cache(4096)(Channels)


@lru_cache(4096)
def _digits(shape: str, unit: str, axis: Axis, scale: float, style: Style) -> Digits:
    if unit == "%":
        scale = axis.percent
    elif unit in DEGREES:
        scale = 1 / DEGREES[unit]
    elif unit:
        raise PragColorError(f"{quoted(unit)} is not a unit of a color's channel.")
    point = "," if "," in shape else "." if "." in shape else style.point
    whole, _, fraction = shape.partition(point)
    needed = math.ceil(math.log10(axis.steps / scale) - 1e-9)
    decimals = max(min(len(fraction), _MOST_DECIMALS), needed)
    fixed = style.fixed or fraction.endswith("0")
    return Digits(
        len(shape), scale, decimals, Style(fixed, whole in ("", "-"), point, style.padded)
    )
