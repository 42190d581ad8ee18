"""How the command line speaks: messages on standard error, and blocks of color."""

import os
import re
import sys
from typing import Protocol

BAD_INPUT = 2  # the exit status

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def tell(message: str) -> None:
    """One line on standard error. Control characters in a file's name must not break it."""
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"pragcolor: {line}", file=sys.stderr)


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey. Tabs and line breaks stay."""
    return _CONTROL.sub(" ", text)


class _Color(Protocol):
    @property
    def rgba8(self) -> tuple[int, int, int, int]: ...


def block(color: _Color) -> str:
    """A block of the color to begin a line with. Empty outside a terminal, or with NO_COLOR."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return ""
    return "\x1b[48;2;{};{};{}m      \x1b[0m ".format(*color.rgba8)
