"""A picture of the screen, in sRGB."""

from PySide6.QtGui import QColorSpace, QImage

_BAND_PIXELS = 500_000


def to_srgb(image: QImage) -> QImage:
    """The image as 8-bit sRGB. One without a color profile is taken to be sRGB already."""
    srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
    # Not premultiplied, which would lose the color of nearly transparent pixels.
    layout = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    is_srgb = image.colorSpace() == srgb or not image.colorSpace().isValid()
    converted = QImage(image.size(), layout)
    # A band at a time: a conversion holds Python's lock, and would freeze the window meanwhile.
    rows = max(_BAND_PIXELS // image.width(), 1)
    for top in range(0, image.height(), rows):
        band = image.copy(0, top, image.width(), min(rows, image.height() - top))
        band = band.convertToFormat(layout) if is_srgb else band.convertedToColorSpace(srgb, layout)
        start = top * converted.bytesPerLine()
        memoryview(converted.bits())[start : start + band.sizeInBytes()] = band.constBits()
    return converted
