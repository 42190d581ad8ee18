"""Which files are pictures. Light enough to import at launch."""

from pathlib import Path

MAX_MEGAPIXELS = 150

# Pillow's name for the format that each extension stands for.
SAVED = {
    ".png": "PNG",
    ".jpg": "JPEG",
    ".jpeg": "JPEG",
    ".webp": "WEBP",
    ".tif": "TIFF",
    ".tiff": "TIFF",
}
OPENED = {**SAVED, ".jfif": "JPEG", ".gif": "GIF", ".bmp": "BMP", ".ico": "ICO", ".ppm": "PPM"}
# We read none of these, and saying so beats taking them for a palette.
UNREADABLE = (".avif", ".heic", ".heif", ".jxl", ".psd", ".dng", ".cr2", ".cr3", ".nef", ".arw")

# First bytes that no palette file could be mistaken for.
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")


def is_picture(path: Path) -> bool:
    """Whether the file is made of pixels, going by its name or else its first bytes."""
    if path.suffix.lower() in (*OPENED, *UNREADABLE):
        return True
    try:
        if not path.is_file():  # Peeking into a pipe would use up its first bytes.
            return False
        with path.open("rb") as file:
            start = file.read(12)
    except OSError:
        return False
    return start.startswith(_SIGNATURES) or (start[:4], start[8:]) == (b"RIFF", b"WEBP")
