"""Controls that act on the document, for every part of the window."""
