"""The Qt application around the window: its theme, saving, and errors that nothing caught."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtGui import QColorSpace, QFileOpenEvent, QIcon, QSurfaceFormat
from PySide6.QtWidgets import QApplication, QMessageBox

from pragcolor_gui import __version__
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.paths import RESOURCES
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.session import Session, SessionFile
from pragcolor_gui.state.startup import Startup
from pragcolor_gui.ui.kit.theme import apply_theme, set_up_style
from pragcolor_gui.ui.window import Window

NAME = "PragColor"
_SAVE_DELAY_MS = 1000


class Application(QApplication):
    """Takes the files that macOS sends as events, from Finder or the Dock."""

    def __init__(self, files: list[Path]) -> None:
        self._waiting = list(files)
        self._open: Callable[[list[Path]], None] | None = None
        # Undeclared, our sRGB would be shown as the screen's own space: too vivid on a P3 Mac.
        surface = QSurfaceFormat.defaultFormat()
        surface.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
        QSurfaceFormat.setDefaultFormat(surface)
        super().__init__(["pragcolor", "-style", "fusion"])  # the same controls everywhere
        self.setApplicationName(NAME)
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
        self.setDesktopFileName("pragcolor")
        self.setCursorFlashTime(0)  # A blinking caret would be all that wakes an idle window.
        set_up_style(self)

    def open_files_with(self, open_files: Callable[[list[Path]], None]) -> None:
        """Those that have been waiting for the window, and any that come later."""
        self._open = open_files
        open_files(self._waiting)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        if self._open:
            self._open([Path(event.file())])
        elif event.file() not in sys.orig_argv:  # macOS sends the arguments too, main.py included.
            self._waiting.append(Path(event.file()))
        return True

    def run(self, start: Callable[[], Startup], data_folder: Path) -> int:
        """Show the window until it is closed."""
        try:
            startup = start()
        except PragColorError as error:
            if getattr(sys, "frozen", False):  # Started by a double click, it has no terminal.
                QMessageBox.critical(None, NAME, str(error))
            raise
        # Qt's own file dialog keeps its history in the app's folder, not in one for all of Qt.
        folder = str(startup.file.path.parent)
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
        window = build_window(startup, data_folder)
        sys.excepthook = partial(report_unexpected, window.document, data_folder)
        window.show()
        QTimer.singleShot(0, window, lambda: self.open_files_with(window.intake.open_files))
        return self.exec()


def build_window(startup: Startup, data_folder: Path) -> Window:
    document = Document(*startup.session, startup.engine)
    _follow_theme(document)
    window = Window(document, data_folder / "palettes")
    _keep_saved(window, startup.file)
    for problem in startup.problems:
        document.warn(problem)
    return window


def report_unexpected(
    document: Document,
    folder: Path,
    kind: type[BaseException],
    error: BaseException,
    _: TracebackType | None,
) -> None:
    """The hook for an exception that nothing caught. The window carries on, its work intact."""
    if isinstance(error, PragColorError):
        return document.warn(str(error))
    message = f"Something went wrong ({kind.__name__}). Your colors and palettes are kept."
    log = folder / "last-error.txt"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        details = [f"{NAME} {__version__}\n", *traceback.format_exception(error)]
        log.write_text("".join(details), encoding="utf-8", errors="replace")
        message += f" If it happens again, report it with the details in {log}"
    return document.warn(message)


def _follow_theme(document: Document) -> None:
    """Keep to the theme that the user prefers, or to the system's as it changes."""
    document.preferences_changed.connect(lambda: apply_theme(document.preferences.theme))
    QApplication.styleHints().colorSchemeChanged.connect(document.preferences_changed)
    apply_theme(document.preferences.theme)


def _keep_saved(window: Window, file: SessionFile) -> None:
    """Save when the user pauses, so that a crash loses nothing, and again on closing."""
    document = window.document
    timer = QTimer(window, singleShot=True, interval=_SAVE_DELAY_MS)
    has_warned = False

    def save() -> None:
        nonlocal has_warned
        timer.stop()
        try:
            file.save(Session(document.state, document.preferences))
        except PragColorError as error:
            if not has_warned:
                has_warned = True
                document.warn(str(error))

    timer.timeout.connect(save)
    window.closed.connect(save)
    document.changed.connect(timer.start)
    document.preferences_changed.connect(timer.start)
