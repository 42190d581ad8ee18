"""Documents and palette files. Their code loads on first use, since one color never needs it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Unpack

from pragcolor_gui.engine.core import Tuning
from pragcolor_gui.engine.palettes import PaletteEngine, PaletteLike
from pragcolor_gui.engine.pictures import PictureEngine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.palettes.value import Palette
from pragcolor_gui.pictures.formats import is_picture

if TYPE_CHECKING:
    from pragcolor_gui.palettes.documents import Change


class Recolored(NamedTuple):
    palette: Palette  # the file's named colors, as written. A picture has none
    changes: "list[Change]"
    skipped: list[str]  # a line for each entry that could not be read
    notes: list[str]


class FileEngine(PaletteEngine, PictureEngine):
    def recolor(
        self,
        file: Path | str,
        phrase: str,
        out: Path | str | None = None,
        *,
        warn: Callable[[str], None] = lambda _loss: None,
        **tuning: Unpack[Tuning],
    ) -> Recolored:
        """The same document or picture, with only its colors changed. `out` may be `file`.

        With no `out`, it only says what would change. `warn` is told what a picture will lose.

        >>> from pathlib import Path
        >>> _ = Path("site.css").write_text("a { color: rgb(255 0 0 / 50%) }")
        >>> [change.new for change in engine.recolor("site.css", "inverted", "new.css").changes]
        ['rgb(0 255 255 / 50%)']
        >>> Path("new.css").read_text()
        'a { color: rgb(0 255 255 / 50%) }'
        """
        from pragcolor_gui.palettes.documents import open_document
        from pragcolor_gui.palettes.editing import recolored
        from pragcolor_gui.palettes.registry import SVG

        if is_picture(Path(file)):
            if out is None:
                raise PragColorError("A picture has too many colors to list. Give -o and a name.")
            losses = self.recolor_picture(file, phrase, out, warn=warn, **tuning)
            return Recolored(Palette(Path(file).stem), [], [], losses)

        reading, options = self.read(phrase), self.options(**tuning)
        document = open_document(Path(file))
        palette, notes = document.palette, []
        colors = [swatch.color for swatch in palette.swatches]
        if options.strength and document.format is SVG:
            colors = self.look_colors(colors, reading, **tuning)
        elif options.strength:
            result = self.recolor_palette(
                palette, reading, written=document.written, read_back=document.as_written, **tuning
            )
            colors, notes = result.colors, result.notes
        caveats = document.caveats(colors) if out is None else document.save(colors, Path(out))
        named = document.reading.palette
        written = document.as_written(colors)[: len(named.swatches)]
        swatches = recolored(named.swatches, written, phrase, options.strength, options.lam)
        return Recolored(
            named._replace(swatches=swatches),
            document.changes(colors),
            document.skipped,
            [*document.notes, *notes, *caveats],
        )

    def palette(self, file: Path | str) -> Palette:
        """The colors that a file defines, or a picture's main ones.

        >>> from pathlib import Path
        >>> _ = Path("brand.hex").write_text("Fern #3a7d44")
        >>> [(swatch.name, swatch.color.hex) for swatch in engine.palette("brand.hex").swatches]
        [('Fern', '#3a7d44')]
        """
        from pragcolor_gui.palettes.files import read_palette

        path = Path(file)
        return self.picture_palette(path) if is_picture(path) else read_palette(path).palette

    @classmethod
    def export(
        cls, palette: PaletteLike, out: Path | str, *, notation: str = "hex", tailwind: bool = False
    ) -> list[str]:
        """Write a palette in the format that the extension names. Returns what that left out.

        >>> Engine.export({"glass": "#c8502880"}, "brand.gpl")
        ['.gpl files cannot hold alpha: left out for 1 color.']
        """
        from pragcolor_gui.palettes.files import write_palette

        return write_palette(
            cls.to_palette(palette), Path(out), notation=notation, tailwind=tailwind
        )
