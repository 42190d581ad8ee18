"""Palettes for the tests of color systems."""

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.palettes.documents import parse_document

LIGHT = """
  --background: #f8f8fa; --foreground: #1c1d24; --card: #fff; --card-foreground: #1c1d24;
  --muted: #eeeff3; --muted-foreground: #62646f; --border: #dcdde4;
  --primary: #2563eb; --primary-hover: #1d4ed8; --primary-foreground: #fff;
  --warning: #fbbf24; --warning-foreground: #1c1d24;
  --danger: #d92d20; --danger-foreground: #fff; --link: #1d4ed8; --success: #15803d;
"""
DARK = "--background: #121318; --foreground: #e8e9ee; --card: #1b1c23; --card-foreground: #e8e9ee;"


def stylesheet(text):
    return parse_document(text.encode(), "theme.css")


def theme(light=LIGHT, dark=""):
    return stylesheet(f":root {{{light}}}" + (f".dark {{{dark}}}" if dark else "")).palette


def colors(text):
    return [parse_color(each) for each in text.split()]


def by_name(palette, new, mode=""):
    both = zip(palette.swatches, new, strict=True)
    return {each.name.removeprefix("--"): color for each, color in both if each.mode == mode}


def repainted(palette, new):
    both = zip(palette.swatches, new, strict=True)
    return palette._replace(swatches=tuple(each._replace(color=color) for each, color in both))
