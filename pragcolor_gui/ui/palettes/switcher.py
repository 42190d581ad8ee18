"""The palette's name: a menu of the palettes, and a field to rename the one on show."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton, QWidget

from pragcolor_gui.palettes.value import MAX_NAME_LENGTH, Palette
from pragcolor_gui.state.library import PaletteLibrary
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.kit.layout import row
from pragcolor_gui.ui.kit.painting import qcolor
from pragcolor_gui.ui.kit.theme import ICON_SIZE, font, icon

_NAME_WIDTH = 220


class Switcher(QWidget):
    def __init__(self, library: PaletteLibrary, actions: Actions) -> None:
        super().__init__()
        self._library = library
        self._actions = actions
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.button = QToolButton()
        self.button.setFont(font("strong"))
        self.button.setIcon(icon("drop-down"))
        self.button.setToolTip("Switch, add, rename or delete palettes")
        self.button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.button.setMenu(self._menu)
        self.field = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self.field.setAccessibleName("Palette name")
        self.field.setFixedWidth(_NAME_WIDTH)
        self.field.editingFinished.connect(self._finish_renaming)
        self.field.installEventFilter(self)
        self.setLayout(row(self.button, self.field))
        library.changed.connect(self._show_name)
        self._show_name()

    def new_palette(self) -> None:
        self._library.add(Palette("Palette"))
        self.start_renaming()

    def start_renaming(self) -> None:
        self.field.setText(self._library.palette.name)
        self.field.selectAll()
        self.field.show()
        self.field.setFocus()
        self.button.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self._show_name()
            return True
        if event.type() == QEvent.Type.FocusOut and not self.field.isModified():
            self._show_name()  # Qt signals no end of editing if nothing was typed.
        return False

    def _finish_renaming(self) -> None:
        if self.button.isHidden():
            name = self.field.text()
            self._show_name()
            self._library.rename(name)

    def _show_name(self) -> None:
        name = self._library.palette.name
        self.button.setText(self._label(name))
        self.button.setAccessibleName(f"Palette: {name}")
        self.button.show()
        if self.field.hasFocus():
            self.button.setFocus()
        self.field.hide()

    def _label(self, name: str) -> str:
        metrics = self.button.fontMetrics()
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH).replace("&", "&&")

    def _fill_menu(self) -> None:
        library, menu = self._library, self._menu
        menu.clear()
        for key, palette in library.palettes.items():
            label = f"{self._label(palette.name)}\t{len(palette.swatches):,}"
            action = menu.addAction(_thumbnail(palette), label, partial(library.show, key))
            action.setIconVisibleInMenu(True)
            action.setFont(font("strong" if key == library.current else "body"))
        menu.addSeparator()
        keys = list(library.palettes)
        for title, run, enabled in (
            ("New Palette", self.new_palette, True),
            ("Rename", self.start_renaming, True),
            ("Move Up", partial(library.move, -1), library.current in keys[1:]),
            ("Move Down", partial(library.move, 1), library.current in keys[:-1]),
            ("Delete", partial(self._actions.run, "delete_palette"), bool(keys)),
            ("Restore a Deleted Palette…", partial(self._actions.run, "restore_palette"), True),
        ):
            menu.addAction(title, run).setEnabled(enabled)


def _thumbnail(palette: Palette) -> QIcon:
    """Four colors from across the palette."""
    picture = QPixmap(QSize(2 * ICON_SIZE, 2 * ICON_SIZE))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for quarter in range(4 if palette.swatches else 0):
            swatch = palette.swatches[len(palette.swatches) * quarter // 4]
            square = QRect(quarter % 2 * ICON_SIZE, quarter // 2 * ICON_SIZE, ICON_SIZE, ICON_SIZE)
            painter.fillRect(square, qcolor(swatch.color))
    return QIcon(picture)
