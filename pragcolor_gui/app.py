"""Starts the window: opens the engine and the settings, and keeps them saved."""

import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

import platformdirs
from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtGui import QColorSpace, QFileOpenEvent, QIcon, QSurfaceFormat
from PySide6.QtWidgets import QApplication, QMessageBox

from pragcolor_gui import __version__
from pragcolor_gui.color.names import survey_names
from pragcolor_gui.engine import KINDS, Engine
from pragcolor_gui.errors import PragColorError
from pragcolor_gui.paths import RESOURCES
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.session import Session, SessionFile
from pragcolor_gui.state.values import Sliders, State
from pragcolor_gui.ui.kit.theme import apply_theme, set_up_style
from pragcolor_gui.ui.window import Window

NAME = "PragColor"
_SAVE_DELAY_MS = 1000
_PLAIN_EXAMPLE = "a bit darker"  # for a model that lacks the words of the usual one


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


def run(files: list[Path], model: str | None, lam: float | None, strength: float | None) -> int:
    """Show the window until it is closed. An option that is None stays as it was left."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler cannot run inside Qt's loop.
    app = Application(files)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    # Qt's own file dialog keeps its history in the app's folder, not in one shared by all of Qt.
    QSettings.setPath(
        QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(config_folder())
    )
    try:
        window = open_window(model, lam, strength)
    except PragColorError as error:
        if getattr(sys, "frozen", False):  # Started by a double click, it has no terminal.
            QMessageBox.critical(None, NAME, str(error))
        raise
    sys.excepthook = partial(report_unexpected, window.document)
    window.show()
    QTimer.singleShot(0, window, lambda: app.open_files_with(window.intake.open_files))
    return app.exec()


def open_window(
    model: str | None = None, lam: float | None = None, strength: float | None = None
) -> Window:
    """The window as it was left. What cannot be restored is replaced, and the user is told."""
    survey_names()  # If these are damaged, say so now and not halfway through a paint.
    file = SessionFile(config_folder() / "settings.json")
    (state, preferences), problem = file.load()
    problems = [problem] if problem else []

    if model is None:
        name, engine = _open_any_model(state.model, problems)
    else:
        engine = Engine(model)
        name = model if model in KINDS else str(Path(model).resolve())
    sliders = Sliders(
        state.sliders.lam if lam is None else lam,
        state.sliders.strength if strength is None else strength,
    )
    state = state._replace(model=name, sliders=sliders)
    if state.phrase == State().phrase and not engine.can_read(state.phrase):
        state = state._replace(phrase=_PLAIN_EXAMPLE)

    document = Document(state, preferences, engine)
    _follow_theme(document)
    window = Window(document, data_folder() / "palettes")
    _keep_saved(window, file)
    for problem in problems:
        document.warn(problem)
    return window


def config_folder() -> Path:
    return platformdirs.user_config_path(NAME, appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path(NAME, appauthor=False)


def report_unexpected(
    document: Document, kind: type[BaseException], error: BaseException, _: TracebackType | None
) -> None:
    """The hook for an exception that nothing caught. The window carries on, its work intact."""
    if isinstance(error, PragColorError):
        return document.warn(str(error))
    message = f"Something went wrong ({kind.__name__}). Your colors and palettes are kept."
    log = data_folder() / "last-error.txt"
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        details = [f"{NAME} {__version__}\n", *traceback.format_exception(error)]
        log.write_text("".join(details), encoding="utf-8", errors="replace")
        message += f" If it happens again, report it with the details in {log}"
    return document.warn(message)


def _open_any_model(wanted: str, problems: list[str]) -> tuple[str, Engine]:
    errors = []
    for name in dict.fromkeys([wanted, *KINDS]):
        try:
            engine = Engine(name)
        except PragColorError as error:
            errors.append(error)
        else:
            problems += [f"Using the {name} model instead. {error}" for error in errors]
            return name, engine
    raise errors[0]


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
