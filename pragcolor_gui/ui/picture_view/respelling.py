"""Qt draws `hsl()`, `oklch()` and colors with alpha as black, so a preview has them respelled."""

import re

from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.errors import PragColorError

_PAINT = re.compile(
    rb"""\b(fill|stroke|stop|flood)(-color)?(\s*:\s*|=["'])"""
    rb"(#\w{4}\b|#\w{8}\b|(?!url|var)[a-z]{3,5}\([^()<>]{1,100}\))",
    re.IGNORECASE,
)


def respelled(svg: bytes) -> bytes:
    """With each such color as plain hex, and its alpha as an opacity beside it."""
    return _PAINT.sub(_respell, svg)


def _respell(found: re.Match[bytes]) -> bytes:
    paint, suffix, joint, text = found.groups(b"")
    try:
        color = parse_color(text.decode("latin-1"))
    except PragColorError:
        return found[0]
    plain = paint + suffix + joint + color._replace(alpha=1.0).hex.encode()
    if color.alpha == 1:
        return plain
    opacity, alpha = paint + b"-opacity", b"%.3f" % color.alpha
    if b":" in joint:
        return plain + b";" + opacity + joint + alpha
    svg, at = found.string, found.start()
    if opacity in svg[svg.rfind(b"<", 0, at) : svg.find(b">", at)]:  # XML allows it only once.
        return plain
    return plain + joint[1:] + b" " + opacity + joint + alpha
