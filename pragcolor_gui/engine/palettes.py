"""Whole palettes. Their code loads on first use, since one color never needs it."""

from collections.abc import Callable, Sequence
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple, Unpack

from pragcolor_gui.color.contrast import grade
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine.core import ColorEngine, ColorLike, Tuning
from pragcolor_gui.engine.words import Phrase
from pragcolor_gui.errors import PragColorError, quoted
from pragcolor_gui.palettes.value import Palette, Recipe, Swatch, UniqueNames, clean_name
from pragcolor_gui.systems.editing import color_name

if TYPE_CHECKING:
    from pragcolor_gui.systems.recoloring import Recoloring

PaletteLike = Palette | dict[str, ColorLike] | Sequence[ColorLike]


class TextPair(NamedTuple):
    text: Swatch
    background: Swatch
    mode: str
    ratio: float
    grade: str  # "AAA", "AA", "AA large" or "Fails"
    label: str


class PaletteEngine(ColorEngine):
    @classmethod
    def to_palette(cls, palette: PaletteLike) -> Palette:
        """From colors, or from colors by name."""
        if isinstance(palette, Palette):
            return palette
        if isinstance(palette, str | PathLike):
            raise PragColorError("Give a list of colors, or for a file, engine.palette(path).")
        named = palette.items() if isinstance(palette, dict) else [("", each) for each in palette]
        return Palette("Palette", tuple(Swatch(cls.to_color(each), name) for name, each in named))

    def recolor_palette(
        self,
        palette: PaletteLike,
        phrase: Phrase,
        *,
        slot: int | None = None,
        written: Callable[[int, Color], Color] | None = None,
        read_back: Callable[[list[Color]], list[Color]] | None = None,
        progress: Callable[[float], None] | None = None,
        **tuning: Unpack[Tuning],
    ) -> "Recoloring":
        """A new color for each swatch. Text pairs keep their grade, and ramps stay ramps.

        `slot` chooses another of the result's `slots`. For a palette from a file, `written` tells
        how it rounds one swatch's color, and `read_back` what its formulas make of them all.

        >>> theme = {"primary": "#2563eb", "on-primary": "white"}
        >>> engine.recolor_palette(theme, "much lighter").notes
        ['Held back to keep the contrast of 1 pair: on-primary on primary stays AA at 4.5...']
        """
        from pragcolor_gui.systems.recoloring import recolor
        from pragcolor_gui.systems.system import system_of

        system, options = system_of(self.to_palette(palette)), self.options(**tuning)
        return recolor(
            self.model, system, self.read(phrase), options, slot, written, read_back, progress
        )

    @classmethod
    def contrast(cls, palette: PaletteLike) -> list[TextPair]:
        """The text pairs that a palette's names give, in each of its modes. It needs no model.

        >>> [pair] = Engine.contrast({"background": "white", "text": "#767676"})
        >>> pair.label, pair.ratio, pair.grade
        ('text on background', 4.54, 'AA')
        """
        from pragcolor_gui.systems.system import system_of

        system = system_of(cls.to_palette(palette))
        found = []
        for pair in system.pairs:
            text, background = (
                system.swatches[at]._replace(color=system.colors[source])
                for at, source in zip(pair[:2], pair.sources, strict=True)
            )
            ratio, label = pair.ratio(system.colors), system.pair_label(pair)
            found.append(TextPair(text, background, pair.mode, ratio, grade(ratio), label))
        return found

    @classmethod
    def ramp(cls, color: ColorLike, name: str = "", step: int | None = None) -> Palette:
        """Eleven steps from 50 to 950, with the color itself at `step`, or where it fits best.

        >>> step = Engine.ramp("#0f766e", "brand").swatches[7]
        >>> step.name, step.color.hex
        ('brand-700', '#0f766e')
        """
        from pragcolor_gui.systems.ramps import STEPS, ramp

        if step not in (None, *STEPS):
            raise PragColorError(f"There is no step {step}. Use 50, 100, 200 … 900 or 950.")
        color = cls.to_color(color)
        name = clean_name(name) or color_name(color)
        steps = zip(STEPS, ramp(color, step), strict=True)
        return Palette(name, tuple(Swatch(each, f"{name}-{at}", name) for at, each in steps))

    @classmethod
    def ramps(
        cls, color: ColorLike, name: str = "", harmony: str = "", grays: bool = False
    ) -> list[Palette]:
        """A brand's ramps: the color's own, one for each color of a harmony, and tinted grays.

        >>> [each.name for each in Engine.ramps("#0f766e", "brand", "complementary", grays=True)]
        ['brand', 'accent', 'gray']
        """
        from pragcolor_gui.systems.harmonies import matching_gray

        color, names = cls.to_color(color), UniqueNames()
        starts = [(color, clean_name(name) or color_name(color))]
        if harmony:
            accents = zip(
                cls.harmony(color, harmony).swatches, ("accent", "highlight"), strict=False
            )
            starts += [(swatch.color, role) for swatch, role in accents]
        if grays:
            starts.append((matching_gray(color), "gray"))
        return [cls.ramp(start, names.take(role)) for start, role in starts]

    def word_ramp(
        self,
        color: ColorLike,
        first: str,
        last: str,
        count: int = 9,
        *,
        name: str = "",
        lam: float | None = None,
    ) -> Palette:
        """Even steps from one phrase, through the color, to another. Each keeps its recipe.

        >>> len(engine.word_ramp("#3a7d44", "warmer", "cooler", 5).swatches)
        5
        """
        from pragcolor_gui.systems.word_ramps import word_ramp

        color, lam = self.to_color(color), self.options().lam if lam is None else lam
        name = clean_name(name) or color_name(color)

        def apply(reference: Color, phrase: str, strength: float) -> Color:
            return self.apply(reference, phrase, lam=lam, strength=strength)[0]

        steps = word_ramp(apply, color, clean_name(first), clean_name(last), count)
        swatches = (
            Swatch(
                result,
                f"{name}-{100 * number}",
                name,
                recipe=Recipe(reference, phrase, strength, lam) if phrase else None,
            )
            for number, (result, reference, phrase, strength) in enumerate(steps, 1)
        )
        return Palette(name, tuple(swatches))

    @classmethod
    def harmony(cls, color: ColorLike, kind: str) -> Palette:
        """The "complementary", "analogous" or "triadic" colors to go with one.

        >>> len(Engine.harmony("#3a7d44", "triadic").swatches)
        2
        """
        from pragcolor_gui.systems.harmonies import HARMONIES, harmony

        if kind not in HARMONIES:
            raise PragColorError(f"{quoted(kind)} is no harmony. Use {', '.join(HARMONIES)}.")
        return _named(kind, harmony(cls.to_color(color), kind))

    def generate(
        self, phrase: str, keep: Sequence[ColorLike] = (), count: int = 5
    ) -> list[Palette]:
        """Several palettes for a phrase, the most typical first. Each holds `keep` exactly.

        The phrase may name a harmony, as "triadic" or "complementary autumn" do.

        >>> palette = engine.generate("foggy harbor at dawn", keep=["#0f766e"])[0]
        >>> len(palette.swatches), [each.color.hex for each in palette.swatches if each.locked]
        (5, ['#0f766e'])
        """
        from pragcolor_gui.systems.generation import generate

        kept = list(dict.fromkeys(map(self.to_color, keep)))
        return [_named(phrase, each, kept) for each in generate(self.model, phrase, kept, count)]


def _named(name: str, colors: Sequence[Color], locked: Sequence[Color] = ()) -> Palette:
    names = UniqueNames()
    swatches = (
        Swatch(each, names.take(color_name(each)), locked=each in locked) for each in colors
    )
    return Palette(clean_name(name), tuple(swatches))
