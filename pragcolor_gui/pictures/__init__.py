"""Pictures: reading and saving them, the look that a phrase gives them, and their main colors."""
