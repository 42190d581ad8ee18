"""Colors in and out of the window: the clipboard, dragging and dropping."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QDrag, QDropEvent, QGuiApplication, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QMenu, QWidget

from pragcolor_gui.color.formatting import NOTATIONS, format_css
from pragcolor_gui.color.parsing import parse_color
from pragcolor_gui.color.value import Color
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.kit.painting import from_qcolor, paint_swatch, qcolor

_DRAGGED_SIZE = 36


def color_text(document: Document, color: Color) -> str:
    """The color in the notation that the user last chose."""
    return format_css(color, document.preferences.notation)


def copy_color(document: Document, color: Color, notation: str | None = None) -> None:
    """A notation that is given is used even for a wide color, and remembered for later copies."""
    text = NOTATIONS[notation](color) if notation else color_text(document, color)
    document.prefer(notation=notation or document.preferences.notation)
    QGuiApplication.clipboard().setText(text)
    document.remember(color)
    document.notify(f"Copied {text}{_caveat(notation, color) if notation else ''}")


def _caveat(notation: str, color: Color) -> str:
    is_flattened = NOTATIONS[notation](color) != format_css(color, notation)
    return " (sRGB fallback)" if is_flattened else ""


def color_mime(document: Document, color: Color) -> QMimeData:
    """Text for editors, and the color itself for programs that take colors."""
    mime = QMimeData()
    mime.setText(color_text(document, color))
    mime.setColorData(qcolor(color))
    return mime


def is_drag(move: QMouseEvent, pressed_at: QPoint) -> bool:
    distance = (move.position().toPoint() - pressed_at).manhattanLength()
    is_held = bool(move.buttons() & Qt.MouseButton.LeftButton)
    return is_held and distance >= QGuiApplication.styleHints().startDragDistance()


def drag_color(source: QWidget, document: Document, color: Color) -> None:
    """Carry a color out of a widget. Returns when it is dropped."""
    ratio = source.devicePixelRatioF()
    picture = QPixmap(round(_DRAGGED_SIZE * ratio), round(_DRAGGED_SIZE * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_swatch(painter, QRect(0, 0, _DRAGGED_SIZE, _DRAGGED_SIZE), color)
    drag = QDrag(source)
    drag.setMimeData(color_mime(document, color))
    drag.setPixmap(picture)
    drag.setHotSpot(QPoint(_DRAGGED_SIZE // 2, _DRAGGED_SIZE // 2))
    drag.exec(Qt.DropAction.CopyAction)


def accept_as_copy(event: QDropEvent) -> None:
    """Whatever the source proposes: after a move, it would delete its file or text."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def color_in(mime: QMimeData) -> Color | None:
    """The one color that dropped or pasted data holds, if it does."""
    try:
        color = parse_color(mime.text()).rounded()
    except PragColorError:
        color = None
    # Qt's own color holds only sRGB, so the text of a wide color says more.
    if mime.hasColor() and not (color and color.is_wide):
        return from_qcolor(QColor(mime.colorData()))
    return color


class ColorDrops(QObject):
    """Lets a color be dropped on a widget. Anything else goes on to the window."""

    def __init__(self, widget: QWidget, receive: Callable[[Color], None]) -> None:
        super().__init__(widget)
        self._receive = receive
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # Entering and moving are kinds of it too.
            return False
        if (color := color_in(event.mimeData())) is None:
            event.ignore()
        else:
            accept_as_copy(event)
            if event.type() == QEvent.Type.Drop:
                self._receive(color)
        return True


def add_color_actions(menu: QMenu, document: Document, color: Color) -> None:
    """What can be done with any swatch, for its context menu."""
    for notation, write in NOTATIONS.items():
        label = f"Copy {write(color)}{_caveat(notation, color)}"
        menu.addAction(label, partial(copy_color, document, color, notation))
    menu.addSeparator()
    if color.is_wide:
        fallback = color.fallback.rounded()
        menu.addAction("Continue from Its sRGB Fallback", lambda: document.continue_from(fallback))
    menu.addAction("Continue from This Color", lambda: document.continue_from(color))
    menu.addAction("Describe the Change to This Color", lambda: document.describe(color))
    menu.addAction("Check Contrast on This Color", lambda: document.set_background(color))


def show_color_menu(parent: QWidget, document: Document, color: Color, position: QPoint) -> None:
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    add_color_actions(menu, document, color)
    menu.popup(position)
