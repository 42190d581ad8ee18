import pytest
from PySide6.QtGui import QColor, QColorSpace, QImage

from pragcolor_gui.ui.eyedropper.images import to_srgb


def filled(color, width=8, height=8, layout=QImage.Format.Format_ARGB32):
    image = QImage(width, height, layout)
    image.fill(QColor(*color))
    return image


def test_a_gray_profile_is_converted_too():
    image = filled((128, 128, 128), layout=QImage.Format.Format_Grayscale8)
    white = QColorSpace(QColorSpace.NamedColorSpace.SRgb).whitePoint()
    image.setColorSpace(QColorSpace(white, QColorSpace.TransferFunction.Linear))
    assert to_srgb(image).pixelColor(0, 0).getRgb() == pytest.approx((188, 188, 188, 255), abs=1)


def test_every_row_of_a_large_image_is_converted():
    image = filled((80, 140, 90), 1001, 1503, QImage.Format.Format_RGB888)
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    for row in range(image.height()):
        image.setPixelColor(1000, row, QColor(row % 256, row // 256, 128))
    at_once = image.convertedToColorSpace(
        QColorSpace(QColorSpace.NamedColorSpace.SRgb), QImage.Format.Format_RGB32
    )
    converted = to_srgb(image)
    assert bytes(converted.constBits()) == bytes(at_once.constBits())
