"""A phrase and pictures. Their code is imported on first use, since Pillow is slow to load."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from numpy.typing import NDArray

from pragcolor_gui.color.value import Color
from pragcolor_gui.engine.core import ColorEngine, ColorLike, Tuning
from pragcolor_gui.engine.words import Phrase
from pragcolor_gui.errors import PragColorError

if TYPE_CHECKING:
    from pragcolor_gui.palettes.value import Palette
    from pragcolor_gui.pictures.look import Look


class PictureEngine(ColorEngine):
    _last_look: "Look | None" = None

    def look(self, phrase: Phrase) -> "Look":
        """The phrase as one smooth map of color. The last one is kept, with its last table."""
        from pragcolor_gui.pictures.look import Look

        reading, look = self.read(phrase), self._last_look
        if look is None or look.reading is not reading:
            look = self._last_look = Look(self.model, reading)
        return look

    def transform(
        self, pixels: NDArray[Any], phrase: Phrase, **tuning: Unpack[Tuning]
    ) -> NDArray[Any]:
        """A new sRGB picture of the same shape and type: uint8, uint16, or floats from 0 to 1.

        >>> import numpy as np
        >>> pixels = np.array([[[0, 0, 0], [128, 128, 128], [255, 255, 255]]], np.uint8)
        >>> black, gray, white = engine.transform(pixels, "darker")[0].tolist()
        >>> black, gray < [128, 128, 128], white
        ([0, 0, 0], True, [255, 255, 255])
        """
        from pragcolor_gui.pictures.arrays import check_array, transformed

        check_array(pixels)
        look, options = self.look(phrase), self.options(**tuning)
        return transformed(pixels, look.table(options)) if options.strength else pixels.copy()

    def lut(self, phrase: str, **tuning: Unpack[Tuning]) -> str:
        """The text of a `.cube` file that does to sRGB pictures what `transform` does.

        >>> engine.lut("warmer").splitlines()[:2]
        ['TITLE "warmer"', 'LUT_3D_SIZE 33']
        """
        return self.look(phrase).table(self.options(**tuning)).cube(phrase)

    def look_colors(
        self, colors: Sequence[ColorLike], phrase: Phrase, **tuning: Unpack[Tuning]
    ) -> list[Color]:
        """What the colors would become in a picture, such as an SVG file. They keep their alpha.

        >>> engine.look_colors(["white"], "warmer")[0].hex
        '#ffffff'
        """
        parsed = list(map(self.to_color, colors))
        return self.look(phrase).on_colors(parsed, self.options(**tuning))

    def recolor_picture(
        self,
        file: Path | str,
        phrase: Phrase,
        out: Path | str,
        *,
        warn: Callable[[str], None] = lambda _loss: None,
        **tuning: Unpack[Tuning],
    ) -> list[str]:
        """Returns what `out` could not keep. `warn` is told each of those before any writing.

        >>> from PIL import Image
        >>> Image.new("RGBA", (4, 4)).save("logo.png")
        >>> engine.recolor_picture("logo.png", "warmer", "warm.jpg")
        ['A .jpg file has no transparency, so the picture is laid on white.']
        """
        from pragcolor_gui.pictures.reading import read_picture
        from pragcolor_gui.pictures.writing import check_save, format_of, write_picture

        format_of(Path(out))  # Refuse a wrong name or phrase before any slow work.
        look, options = self.look(phrase), self.options(**tuning)
        picture = read_picture(Path(file))
        table = look.table(options, picture.space)
        losses = check_save(picture, Path(out))
        for loss in losses:
            warn(loss)
        write_picture(picture, Path(out), table.apply)
        return losses

    def picture_palette(self, file: Path | str, count: int = 8) -> "Palette":
        """A photo's main colors, up to `count`, or all of flat artwork's. The commonest is first.

        >>> from PIL import Image
        >>> Image.new("RGB", (4, 4), "#3a7d44").save("fern.png")
        >>> [swatch.color.hex for swatch in engine.picture_palette("fern.png").swatches]
        ['#3a7d44']
        """
        from pragcolor_gui.palettes.value import Palette, Swatch, clean_name
        from pragcolor_gui.pictures.main_colors import main_colors
        from pragcolor_gui.pictures.reading import read_picture

        if count < 1:
            raise PragColorError(f"A palette cannot have {count} colors. Ask for 1 or more.")
        found = main_colors(read_picture(Path(file)), count)
        if not found:
            raise PragColorError("The picture is wholly transparent, so it has no colors.")
        return Palette(clean_name(Path(file).stem), tuple(Swatch(each.color) for each in found))
