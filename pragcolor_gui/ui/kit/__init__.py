"""Plain widgets, layout and painting, which know nothing of the document."""
