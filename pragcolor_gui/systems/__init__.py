"""Palettes as color systems: their text pairs, roles, modes and ramps, and phrases on them."""
