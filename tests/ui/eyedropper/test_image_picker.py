import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QWidget

from pragcolor_gui.color.value import Color
from pragcolor_gui.ui.eyedropper.image_picker import ImagePicker


@pytest.fixture
def picked():
    return []


@pytest.fixture
def picker(qtbot, picked):
    """On a 41 × 21 image whose red and green are x and y. The top left pixel is transparent."""
    image = QImage(41, 21, QImage.Format.Format_ARGB32)
    for x, y in ((x, y) for x in range(41) for y in range(21)):
        image.setPixelColor(x, y, QColor(x, y, 200, 255 if x or y else 0))
    window = QWidget()
    qtbot.addWidget(window)
    picker = ImagePicker(image, window)
    picker.picked.connect(picked.append)
    with qtbot.waitExposed(picker):
        picker.open()
    yield picker


def click(qtbot, picker, x, y):
    rect = picker.view.image_rect()
    position = rect.topLeft() + QPointF(x + 0.5, y + 0.5) * rect.width() / 41
    qtbot.mouseClick(picker.view, Qt.MouseButton.LeftButton, pos=position.toPoint())


@pytest.mark.parametrize(("x", "y"), [(1, 0), (17, 5), (40, 20)])
def test_a_click_picks_that_pixel_and_closes(qtbot, picker, picked, x, y):
    click(qtbot, picker, x, y)
    assert picked == [Color.from_bytes(x, y, 200)]
    assert not picker.isVisible()


@pytest.mark.parametrize(("x", "y"), [(0, 0), (10, -2)], ids=["transparent", "beside the image"])
def test_a_click_on_no_color_picks_nothing(qtbot, picker, picked, x, y):
    click(qtbot, picker, x, y)
    assert picked == []
    assert picker.isVisible()


def test_the_keyboard_alone_picks(qtbot, picker, picked):
    view = picker.focusWidget()
    qtbot.keyClick(view, Qt.Key.Key_Left)
    for _ in range(3):
        qtbot.keyClick(view, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert picked == [Color.from_bytes(19, 20, 200)]


def test_escape_closes_without_a_pick(qtbot, picker, picked):
    qtbot.keyClick(picker.focusWidget(), Qt.Key.Key_Escape)
    assert picked == []
    assert not picker.isVisible()
