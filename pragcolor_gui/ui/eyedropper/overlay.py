"""Picking on X11, Windows and macOS: each screen is covered with a still picture of itself.

A screen's own picture, in its own device pixels, is what keeps mixed scales and second screens
right: no position is ever converted between screens.
"""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColorSpace, QCursor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from pragcolor_gui.ui.eyedropper.attempt import Attempt
from pragcolor_gui.ui.eyedropper.pixel_view import PixelView

_MENU_FADE_MS = 120  # The menu that started the pick must be gone from the picture.


class OverlayAttempt(Attempt):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._overlays: list[PixelView] = []
        self._delay = QTimer(self, singleShot=True, interval=_MENU_FADE_MS)
        self._delay.timeout.connect(self._cover_screens)

    def start(self) -> None:
        self._delay.start()

    def stop(self) -> None:
        self._delay.stop()
        overlays, self._overlays = self._overlays, []
        for overlay in overlays:
            overlay.releaseKeyboard()
            overlay.hide()
            overlay.deleteLater()
        if overlays:
            self.window.activateWindow()

    def _cover_screens(self) -> None:
        pictures = {screen: screen.grabWindow(0).toImage() for screen in QApplication.screens()}
        # A system that refuses gives nothing, or pure black, though our own window is showing.
        if any(map(QImage.isNull, pictures.values())) or all(map(_is_black, pictures.values())):
            self.fail("The system does not let PragColor see the screen. Allow screen recording.")
            return
        for screen, picture in pictures.items():
            overlay = PixelView(in_srgb(picture), screen, self.window)
            overlay.picked.connect(self.succeed)
            overlay.canceled.connect(self.stop)
            overlay.entered.connect(self._activate)
            overlay.tabbed.connect(self._activate_next)
            overlay.show()
            self._overlays.append(overlay)
        pointer = QCursor.pos()
        under = [overlay for overlay in self._overlays if overlay.geometry().contains(pointer)]
        for overlay in under[:1]:
            overlay.point_at(overlay.mapFromGlobal(pointer.toPointF()))
        self._activate((under or self._overlays)[0])

    def _activate(self, active: PixelView) -> None:
        """The magnifier and the keys belong to one screen at a time."""
        for overlay in self._overlays:
            overlay.set_magnifying(overlay is active)
        active.activateWindow()
        active.grabKeyboard()

    def _activate_next(self, current: PixelView) -> None:
        self._activate(self._overlays[(self._overlays.index(current) + 1) % len(self._overlays)])


def in_srgb(picture: QImage) -> QImage:
    """A picture without a color profile is taken to be sRGB already."""
    if picture.colorSpace().isValid():
        picture = picture.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return picture.convertToFormat(QImage.Format.Format_RGB32)


def _is_black(picture: QImage) -> bool:
    opaque = picture.convertToFormat(QImage.Format.Format_RGB32)
    return not (np.frombuffer(opaque.constBits(), np.uint32) & 0xFFFFFF).any()
