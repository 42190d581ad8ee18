"""PragColor: say how a color, a palette or a picture should change."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pragcolor_gui.engine import Engine

__all__ = ["Engine", "__version__"]
__version__ = "2.0.0"

# onnxruntime sends telemetry unless this is set before it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def __getattr__(name: str) -> object:
    """`Engine` brings NumPy and onnxruntime, which `--help` need not wait for."""
    if name != "Engine":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from pragcolor_gui.engine import Engine

    return Engine
