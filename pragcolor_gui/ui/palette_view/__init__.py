"""The Palette view: a whole color system, before and after a phrase."""
