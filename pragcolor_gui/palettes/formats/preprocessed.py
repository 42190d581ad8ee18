"""Sass (in its SCSS syntax) and Less: CSS with line comments, variables and interpolation."""

from functools import partial

from pragcolor_gui.palettes.formats import css

read = partial(css.read, preprocessed=True)
add_mode = partial(css.add_mode, preprocessed=True)
