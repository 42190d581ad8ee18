"""The labeled sheet as SVG."""

import re
from html import escape

from pragcolor_gui.palettes import sheet
from pragcolor_gui.palettes.value import Palette

_CHECKERBOARD = (
    '<pattern id="checker" width="12" height="12" patternUnits="userSpaceOnUse">'
    '<path fill="#d9d9d9" d="M0 0h6v12h6v-6H0z"/></pattern>'
)
_OUR_LINES = re.compile(
    rb'<\?xml .*|<svg xmlns="[^"]*" width="\d+" height="\d+" viewBox="[ \d]+" font-family="[^"]*">'
    rb'|<title>[^<]*</title>|<defs><pattern id="checker".*|<g stroke=[^<]*|</g>|</svg>'
    rb'|<rect (?:x|width)="\d+" .*(?:"/>|</title></rect>)|<text x="\d+" y="\d+" [^<]*</text>'
)


def is_sheet(data: bytes) -> bool:
    """Whether it is one that we wrote, and that no editor has saved since."""
    return _CHECKERBOARD.encode() in data and all(map(_OUR_LINES.fullmatch, data.splitlines()))


def write(palette: Palette) -> bytes:
    width, height, chips, labels = sheet.lay_out(palette)
    fonts = ", ".join(sheet.FONTS)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{fonts}">',
        f"<title>{escape(palette.name)}</title>",
        f"<defs>{_CHECKERBOARD}</defs>",
        f'<rect width="{width}" height="{height}" fill="{sheet.PAPER}"/>',
        f'<g stroke="{sheet.INK}" stroke-opacity="0.12">',  # so that white shows on the paper
        *map(_chip, chips),
        "</g>",
        *map(_label, labels),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _chip(chip: sheet.Chip) -> str:
    rect = (
        f'<rect x="{chip.x}" y="{chip.y}" width="{sheet.CHIP_WIDTH}" '
        f'height="{sheet.CHIP_HEIGHT}" rx="{sheet.RADIUS}"'
    )
    fill = f'fill="{chip.color.hex[:7]}"'
    title = f"<title>{escape(chip.name or chip.color.hex)}</title>"
    if chip.color.alpha == 1:
        return f"{rect} {fill}>{title}</rect>"
    backing = f'{rect} fill="url(#checker)" stroke="none"/>'
    return f'{backing}{rect} {fill} fill-opacity="{chip.color.alpha:.3f}">{title}</rect>'


def _label(label: sheet.Label) -> str:
    weight = ' font-weight="bold"' if label.bold else ""
    return (
        f'<text x="{label.x}" y="{label.baseline}" font-size="{label.size}"{weight} '
        f'fill="{label.ink}">{escape(label.text)}</text>'
    )
