"""The Picture view: a photo or a drawing, before and after."""
