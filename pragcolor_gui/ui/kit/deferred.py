"""The window's one way of keeping the launch short: a part is built when it is first needed."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from pragcolor_gui.ui.kit.layout import row

W = TypeVar("W", bound=QWidget)


class Deferred(QWidget, Generic[W]):
    """Keeps the place of a widget, and builds it once the place is on screen, or on demand."""

    def __init__(self, build: Callable[[], W]) -> None:
        super().__init__()
        self._build = build

    @property
    def is_built(self) -> bool:
        return "content" in vars(self)

    @cached_property
    def content(self) -> W:
        content = self._build()
        self.setLayout(row(content))
        content.show()
        # Or Tab would reach it only after everything else in the window.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for pair in pairwise([self, *_tab_stops(content)]):
            QWidget.setTabOrder(*pair)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return content

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.is_built:
            QTimer.singleShot(0, self, lambda: self.content)


def _tab_stops(content: QWidget) -> Iterator[QWidget]:
    widget: QWidget | None = content
    while widget is not None:
        if content.isAncestorOf(widget) and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
            yield widget
        if (widget := widget.nextInFocusChain()) is content:
            return
