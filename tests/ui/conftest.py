import threading

import platformdirs
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from pragcolor_gui.app import open_window
from pragcolor_gui.color.value import Color
from pragcolor_gui.engine import Engine
from pragcolor_gui.state.document import Document
from pragcolor_gui.state.jobs import Jobs
from pragcolor_gui.state.values import Preferences, State
from pragcolor_gui.ui.kit.theme import apply_theme
from tests.ui.user import User


@pytest.fixture(autouse=True)
def themed(qapp):
    apply_theme("light")


@pytest.fixture
def instant_jobs(monkeypatch):
    """Every job is done before the call that starts it returns."""
    monkeypatch.setattr(Jobs, "synchronous", True)


@pytest.fixture
def document(studio):
    state = State(Color.from_bytes(58, 125, 68), "lighter")
    document = Document(state, Preferences(), Engine(studio))
    yield document
    document.jobs.shutdown()


@pytest.fixture
def notices(document):
    """Every message that the user has been given."""
    messages = []
    document.noticed.connect(lambda message, _is_problem: messages.append(message))
    return messages


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Stands in for the user's folders, on any platform."""
    monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: tmp_path / "config")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path


@pytest.fixture
def theme_file(tmp_path):
    path = tmp_path / "theme.css"
    path.write_bytes(
        b":root { --background: #fff; --foreground: #14213d; --primary: #2563eb;"
        b" --primary-foreground: #fff; --accent: oklch(0.7 0.25 150); }"
    )
    return path


@pytest.fixture
def picture_file(tmp_path):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor("#3a7d44"))
    with QPainter(image) as painter:
        painter.fillRect(0, 20, 60, 20, QColor("#e63946"))
    image.save(str(path := tmp_path / "flag.png"))
    return path


@pytest.fixture
def launch(qtbot, home):
    """Opens the window as the app does. Each one is closed after the test."""
    windows = []

    def launch(**options):
        window = open_window(**options)
        windows.append(window)
        with qtbot.waitActive(window):
            window.resize(1280, 860)
            window.show()
            window.activateWindow()
        qtbot.waitUntil(lambda: window.strip.is_built and window.workspace.tabs.is_built)
        for _ in range(3):  # for the tabs to paint, build their page, and lay it out
            QApplication.processEvents()
        return window

    threads = set(threading.enumerate())
    yield launch
    for window in windows:
        window.hide()  # Nothing asks about unsaved work in a window that is out of sight.
        window.close()
        window.document.jobs.shutdown()
        window.deleteLater()
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert set(threading.enumerate()) <= threads


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def user(window):
    return User(window)
