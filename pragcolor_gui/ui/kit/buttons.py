"""Quiet buttons, and a row of them that makes a choice."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QWidget

from pragcolor_gui.ui.kit.keys import ENTER_KEYS
from pragcolor_gui.ui.kit.layout import line_height, row, text_size
from pragcolor_gui.ui.kit.painting import (
    CENTER,
    RING,
    faded,
    fill,
    has_keyboard,
    outline,
    paint_text,
    painting,
)
from pragcolor_gui.ui.kit.theme import GAP, ICON_SIZE, PAD, RADIUS, TIGHT, tinted_icon, tone


class Pressable(QAbstractButton):
    """A button that paints itself, and takes Enter as well as Space."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click leaves the keyboard where it was, so that typing can go on.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Tab enters a group of options at the chosen one."""
        super().focusInEvent(event)
        if (group := self.group()) and (chosen := group.checkedButton()) not in (None, self):
            chosen.setFocus(event.reason())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class Button(Pressable):
    """A label, an icon, or both. `tip` says what it does, and names it if it has no label."""

    def __init__(
        self, label: str, action: Callable[[], object] | None = None, icon: str = "", tip: str = ""
    ) -> None:
        super().__init__()
        self.ink: QColor | None = None  # set for a button that lies on a swatch
        self._icon = icon
        self.setText(label)
        self.setAccessibleName(label or tip)
        self.setToolTip(tip)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if action:
            self.clicked.connect(lambda: action())

    def set_icon(self, icon: str) -> None:
        self._icon = icon
        self.update()

    def sizeHint(self) -> QSize:
        height = max(line_height(), ICON_SIZE) + GAP + 2
        if not self.text():
            return QSize(height, height)
        icon_width = ICON_SIZE + TIGHT if self._icon else 0
        return QSize(icon_width + text_size(self.text()).width() + 2 * GAP, height)

    def paint(self, painter: QPainter) -> None:
        is_quiet = self.isCheckable() and not self.isChecked()
        color = self.ink or tone("muted" if is_quiet else "text")
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        wash = 0.1 * (self.isChecked() or self.ink is not None) + 0.07 * self.underMouse()
        fill(painter, self.rect(), faded(color, wash + 0.07 * self.isDown()), RADIUS)
        if self.hasFocus():
            outline(painter, self.rect(), self.ink or tone("focus"), RADIUS, 2)
        elif self.text() and not (self.isCheckable() or self.ink):  # Bare, it reads as a label.
            outline(painter, self.rect(), tone("line"), RADIUS)
        label = self.rect()
        if self._icon:
            top = (self.height() - ICON_SIZE) // 2
            picture = tinted_icon(self._icon, color, self.devicePixelRatioF())
            painter.drawPixmap(GAP if self.text() else top, top, picture)
            label.setLeft(ICON_SIZE + TIGHT)
        paint_text(painter, label, self.text(), color, "body", CENTER)


class MainButton(Button):
    """The usual next step, among several buttons."""

    def paint(self, painter: QPainter) -> None:
        self.ink = tone("panel") if self.isEnabled() else None
        fill(painter, self.rect(), tone("text" if self.isEnabled() else "hover"), RADIUS)
        super().paint(painter)
        if self.hasFocus():
            outline(painter, self.rect(), tone("focus"), RADIUS, 2)


class Link(Button):
    """A few words of action, in a line of small print."""

    def sizeHint(self) -> QSize:
        return text_size(self.text(), "heading")

    def paint(self, painter: QPainter) -> None:
        paint_text(painter, self.rect(), self.text(), tone("focus"), "heading")
        if self.underMouse() or self.hasFocus():
            painter.fillRect(0, self.height() - 1, self.width(), 1, tone("focus"))


class Tab(Button):
    def sizeHint(self) -> QSize:
        return text_size(self.text(), "strong") + QSize(2 * RING, GAP + TIGHT)

    def paint(self, painter: QPainter) -> None:
        color = tone("text" if self.isChecked() or self.underMouse() else "muted")
        paint_text(painter, self.rect(), self.text(), color, "strong", CENTER)
        if self.isChecked():
            fill(painter, self.rect().adjusted(RING, self.height() - 2, -RING, 0), color, 1)
        if self.hasFocus():
            outline(painter, self.rect(), tone("focus"), RADIUS, 2)


class Segment(Button):
    """One of a few large options, which share their row equally."""

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, TIGHT)

    def paint(self, painter: QPainter) -> None:
        is_on = self.isChecked()
        if is_on or self.underMouse():
            fill(painter, self.rect(), tone("text" if is_on else "hover"), RADIUS)
        paint_text(
            painter, self.rect(), self.text(), tone("panel" if is_on else "muted"), "strong", CENTER
        )
        if has_keyboard(self):
            outline(painter, self.rect(), tone("focus"), RADIUS, 2)


class Choice(QWidget):
    """One of a few options, side by side. The arrow keys move between them."""

    chosen = Signal(str)

    def __init__(self, name: str, labels: Mapping[str, str], kind: type[Button] = Button) -> None:
        super().__init__(accessibleName=name)
        self.buttons = {key: kind(label) for key, label in labels.items()}
        self._group = QButtonGroup(self)
        for key, button in self.buttons.items():
            button.setCheckable(True)
            button.toggled.connect(partial(self._announce, key))
            self._group.addButton(button)
        self.setLayout(row(*self.buttons.values(), gap=PAD if kind is Tab else 2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def _announce(self, key: str, is_checked: bool) -> None:
        if is_checked:
            self.chosen.emit(key)

    def show_choice(self, key: str) -> None:
        self.blockSignals(True)
        self.buttons[key].setChecked(True)
        self.blockSignals(False)
