"""Zoom and pan: which part of a subject lies where in a widget."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF

from pragcolor_gui.ui.picture_view.subjects import Crop

_MOST_ZOOM = 32.0


class Viewport:
    def __init__(self, subject: QSize) -> None:
        self.whole = QRectF(QPointF(), subject.toSizeF())
        self.room = QRectF(0, 0, 1, 1)  # in the widget
        self._zoom: float | None = None  # None keeps all of it in sight, whatever the room
        self._center = self.whole.center()

    @property
    def fits(self) -> bool:
        return self._zoom is None

    @property
    def zoom(self) -> float:
        """The widget's pixels for each of the subject's."""
        return self._zoom or self._fitting_zoom()

    def zoom_to(self, zoom: float | None, anchor: QPointF | None = None) -> None:
        """What lies at `anchor`, a point of the widget, stays there."""
        anchor = self.room.center() if anchor is None else anchor
        held, fitting = self.to_subject(anchor), self._fitting_zoom()
        if zoom is None or zoom < min(fitting, 0.5):
            self._zoom = None
        else:
            self._zoom = min(zoom, max(_MOST_ZOOM, 4 * fitting))
        self.pan(anchor - self.to_widget(held))

    def pan(self, offset: QPointF) -> None:
        self._center = self._kept_center() - offset / self.zoom

    def reveal(self, point: QPointF) -> None:
        """Pan just enough to bring a point of the subject into sight."""
        spot = self.to_widget(point)
        self.pan(nearest_within(spot, self.room.adjusted(12, 12, -12, -12)) - spot)

    def to_widget(self, point: QPointF) -> QPointF:
        return self.room.center() + (point - self._kept_center()) * self.zoom

    def to_subject(self, spot: QPointF) -> QPointF:
        return self._kept_center() + (spot - self.room.center()) / self.zoom

    def placed(self, region: QRect | QRectF) -> QRectF:
        """Where a part of the subject lies in the widget."""
        part = QRectF(region)
        return QRectF(self.to_widget(part.topLeft()), part.size() * self.zoom)

    def crop(self, pixel_ratio: float, is_vector: bool) -> Crop:
        """What is in sight. Pixels are never enlarged here, so that they stay crisp on screen."""
        seen = QRectF(self.to_subject(self.room.topLeft()), self.room.size() / self.zoom)
        region = seen.toAlignedRect() & self.whole.toRect()
        scale = self.zoom * pixel_ratio
        size = QSizeF(region.size()) * (scale if is_vector else min(scale, 1))
        most = (self.room.size() * pixel_ratio * 2).toSize()
        return Crop(region, size.toSize().boundedTo(most).expandedTo(QSize(1, 1)))

    def _fitting_zoom(self) -> float:
        return min(self.room.width() / self.whole.width(), self.room.height() / self.whole.height())

    def _kept_center(self) -> QPointF:
        """The subject never leaves a gap on one side while it overflows the other."""
        across, down = (self.room.size().boundedTo(self.whole.size() * self.zoom) / 2).toTuple()
        x, y = across / self.zoom, down / self.zoom
        return nearest_within(self._center, self.whole.adjusted(x, y, -x, -y))


def nearest_within(point: QPointF, bounds: QRectF) -> QPointF:
    return QPointF(
        min(max(point.x(), bounds.left()), bounds.right()),
        min(max(point.y(), bounds.top()), bounds.bottom()),
    )
