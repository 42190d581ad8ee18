"""The Palette view."""
