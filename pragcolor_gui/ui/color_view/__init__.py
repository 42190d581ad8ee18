"""The Color view: one color, its picker, and checks on the result."""
