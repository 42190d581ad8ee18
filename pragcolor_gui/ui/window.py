"""The main window, which puts the parts together."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QWidget

from pragcolor_gui.color.formatting import NOTATIONS
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.values import THEMES, VIEWS
from pragcolor_gui.ui.actions import Actions
from pragcolor_gui.ui.color_view.view import ColorView
from pragcolor_gui.ui.controls.swatches import SwatchButton
from pragcolor_gui.ui.controls.transfer import accept_as_copy, copy_color
from pragcolor_gui.ui.help import show_about, show_shortcuts
from pragcolor_gui.ui.intake import Intake
from pragcolor_gui.ui.kit.buttons import Choice, Segment
from pragcolor_gui.ui.kit.deferred import Deferred
from pragcolor_gui.ui.kit.layout import Panel, column, line_height, row, rule
from pragcolor_gui.ui.kit.theme import PAD, TIGHT
from pragcolor_gui.ui.view import View
from pragcolor_gui.ui.views import Views
from pragcolor_gui.ui.workspace.panel import Workspace

if TYPE_CHECKING:
    from pragcolor_gui.ui.palettes.panel import PalettePanel

_FIRST_SIZE = QSize(1280, 860)
_SIDEBAR_WIDTH, _STRIP_HEIGHT = 288, 124  # or more, for a large font


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, document: Document, palette_folder: Path) -> None:
        super().__init__()
        self.document = document
        self.setWindowTitle("PragColor")
        self.commands = Actions(document, self.menuBar())  # QWidget has an `actions` of its own.
        self.strip = Deferred(partial(self._build_strip, palette_folder))
        builders = self._build_color_view, self._build_palette_view, self._build_picture_view
        self.views = Views(document, dict(zip(VIEWS, builders, strict=True)))
        self.views.setParent(self)
        self.intake = Intake(document, self.views, self.commands, self, lambda: self.palettes)
        self.workspace = Workspace(document, self.views, self.commands, self.intake)
        self.switch = Choice("View", {name: name for name in VIEWS}, Segment)
        self.switch.chosen.connect(document.show_view)
        self._lay_out()
        self._bind_actions()
        self.setAcceptDrops(True)

        geometry = QByteArray.fromBase64(document.preferences.geometry.encode(errors="replace"))
        if not self.restoreGeometry(geometry):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        for phrase_is_due in (document.continued, self.intake.opened):
            phrase_is_due.connect(self.workspace.phrase.take_focus)
        document.view_changed.connect(self._follow_view)
        self._follow_view()

    @property
    def palettes(self) -> "PalettePanel":
        return self.strip.content

    # The palette and picture code is imported with the part that needs it, to stay out of a launch.

    def _build_color_view(self) -> View:
        return ColorView(self.document, self.commands)

    def _build_strip(self, folder: Path) -> "PalettePanel":
        from pragcolor_gui.state.library import PaletteLibrary
        from pragcolor_gui.ui.palettes.panel import PalettePanel

        library = PaletteLibrary(self.document.undo_stack, folder)
        return PalettePanel(self.document, library, self.commands)

    def _build_palette_view(self) -> View:
        from pragcolor_gui.ui.palette_view.view import PaletteView

        return PaletteView(self.document, self.commands, self.palettes)

    def _build_picture_view(self) -> View:
        from pragcolor_gui.ui.picture_view.view import PictureView

        return PictureView(self.document, self.commands, self.palettes.library)

    def _lay_out(self) -> None:
        side = Panel()
        side.setFixedWidth(max(_SIDEBAR_WIDTH, 15 * line_height()))
        self.switch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        switch = row(self.switch, margins=(PAD, PAD - TIGHT, PAD, 0))
        side.setLayout(column(switch, (self.views.sidebars, 1), gap=0))
        self.strip.setFixedHeight(max(_STRIP_HEIGHT, 6 * line_height()))
        self._foot = QWidget()
        self._foot.setLayout(column(rule(), self.strip, gap=0))
        body = QWidget()
        top = row(side, rule(vertical=True), (self.workspace, 1), gap=0)
        body.setLayout(column((top, 1), self._foot, gap=0))
        self.setCentralWidget(body)

    def _bind_actions(self) -> None:
        document, stack, bind = self.document, self.document.undo_stack, self.commands.bind
        bind("quit", self.close)
        bind("undo", stack.undo, stack.canUndo, label=lambda: f"&Undo {stack.undoText()}".strip())
        bind("redo", stack.redo, stack.canRedo, label=lambda: f"&Redo {stack.redoText()}".strip())
        bind("copy", self._copy, self._has_color_to_copy)
        bind("shortcuts", partial(show_shortcuts, self))
        bind("about", partial(show_about, self))
        bind("next_view", lambda: document.show_view(VIEWS[VIEWS.index(document.view) - 2]))
        for name in VIEWS:
            is_shown = partial(lambda name: document.view == name, name)
            bind(f"view {name}", partial(document.show_view, name), checked=is_shown)
        for name in NOTATIONS:
            copy, is_used = partial(self._copy, name), partial(document.prefers, "notation", name)
            bind(f"copy {name}", copy, self._has_color_to_copy, checked=is_used)
        for name in THEMES:
            is_used = partial(document.prefers, "theme", name)
            bind(f"theme {name}", partial(document.prefer, theme=name), checked=is_used)

    def _follow_view(self) -> None:
        self.switch.show_choice(self.document.view)
        self._foot.setVisible(self.views.current.shows_strip)
        if not any(button.hasFocus() for button in self.switch.buttons.values()):
            self.workspace.phrase.take_focus()

    def _has_color_to_copy(self) -> bool:
        return self.document.view == "Color"

    def _copy(self, notation: str | None = None) -> None:
        """The swatch that has the keyboard, or else the result."""
        focused = self.focusWidget()
        color = focused.color if isinstance(focused, SwatchButton) else self.document.shown.result
        copy_color(self.document, color, notation)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            self.commands.refresh()
        elif event.type() == QEvent.Type.WindowActivate and self.strip.is_built:
            self.palettes.library.reload()  # The user may be back from another copy of the app.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape backs out of one thing at a time."""
        if event.key() == Qt.Key.Key_Escape:
            if self.workspace.notices.problem.isVisible():
                self.workspace.notices.dismiss()
            elif self.workspace.progress.isVisible():
                self.workspace.progress.cancel.click()
            else:
                self.workspace.notices.dismiss()
                self.views.current.escape()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click that no control took closes the completions."""
        self.workspace.phrase.finish()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        is_usable = mime.hasUrls() or mime.hasColor() or mime.hasImage() or mime.hasText()
        # One of our own swatches counts only on a color, so that a slip of the mouse does nothing.
        if is_usable and event.source() is None:
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        accept_as_copy(event)
        self.intake.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        """The window stays open if a save under way fails, or if the user cancels."""
        jobs = self.document.jobs
        can_close = (
            jobs.finish_tasks()
            and all(view.can_close() for view in self.views.built.values())
            and (not self.strip.is_built or self.palettes.can_close())
            and jobs.finish_tasks()  # what those questions may have started
        )
        event.setAccepted(can_close)
        if can_close:
            jobs.shutdown()
            self.document.prefer(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
            self.closed.emit()
