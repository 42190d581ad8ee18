import pytest
from coloraide import Color
from PySide6.QtGui import QColor, QColorSpace, QImage

from pragcolor_gui.ui.eyedropper.overlay import in_srgb


def test_a_display_p3_screen_is_read_as_srgb():
    picture = QImage(2, 2, QImage.Format.Format_RGB32)
    picture.fill(QColor(80, 140, 90))
    picture.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    expected = Color("display-p3", [80 / 255, 140 / 255, 90 / 255]).convert("srgb").coords()
    assert in_srgb(picture).pixelColor(0, 0).getRgbF()[:3] == pytest.approx(expected, abs=0.005)
