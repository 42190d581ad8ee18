"""Turns the table of actions into menus and shortcuts, and runs what is bound to them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QMenu, QMenuBar, QWidget

from pragcolor_gui.state.document import Document
from pragcolor_gui.ui.action_table import LOCAL_ACTIONS, MENUS, Action, Menu

_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}  # for macOS


class Handler(NamedTuple):
    run: Callable[[], object]
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None  # for one of a set of options
    label: Callable[[], str] | None = None  # in place of the table's


class Actions(QObject):
    """An action is enabled while it has a handler that says so."""

    def __init__(self, document: Document, menu_bar: QMenuBar | None = None) -> None:
        super().__init__(menu_bar)
        self._document = document
        self._handlers: dict[tuple[str, str], Handler] = {}
        self._actions: dict[Action, QAction] = {}
        if menu_bar is not None:
            for menu in MENUS:
                self._fill(menu_bar.addMenu(menu.label), menu)
        document.view_changed.connect(self.refresh)

    def bind(
        self,
        name: str,
        run: Callable[[], object],
        enabled: Callable[[], object] = lambda: True,
        *,
        view: str = "",
        checked: Callable[[], bool] | None = None,
        label: Callable[[], str] | None = None,
    ) -> None:
        """A handler for one `view` comes, in that view, before a handler for all."""
        self._handlers[name, view] = Handler(run, enabled, checked, label)

    def run(self, name: str) -> None:
        if (handler := self._handler(name)) and handler.enabled():
            with self._document.reporting():
                handler.run()

    def refresh(self) -> None:
        """Done whenever a menu opens or a key is pressed, so that no handler has to announce."""
        for action, entry in self._actions.items():
            handler = self._handler(action.name)
            entry.setEnabled(bool(handler and handler.enabled()))
            entry.setText(handler.label() if handler and handler.label else action.label)
            if handler and handler.checked:
                entry.setCheckable(True)
                entry.setChecked(handler.checked())

    def _handler(self, name: str) -> Handler | None:
        return self._handlers.get((name, self._document.view)) or self._handlers.get((name, ""))

    def _fill(self, built: QMenu, menu: Menu) -> None:
        built.aboutToShow.connect(self.refresh)
        for entry in menu.entries:
            if entry is None:
                built.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(built.addMenu(entry.label), entry)
            else:
                self._actions[entry] = action = built.addAction(entry.label)
                action.setMenuRole(_ROLES.get(entry.name, QAction.MenuRole.NoRole))
                action.setShortcuts(shortcuts(entry))
                action.triggered.connect(partial(self._trigger, entry.name))

    def _trigger(self, name: str, _checked: bool = False) -> None:
        self.run(name)


class LocalActions(QObject):
    """Gives a control its keys from LOCAL_ACTIONS, and the same actions for its context menu."""

    def __init__(self, control: QWidget, handlers: Mapping[str, Handler]) -> None:
        super().__init__(control)
        self._control = control
        declared = {each.name: each for group in LOCAL_ACTIONS.values() for each in group}
        self._handlers = {declared[name]: handler for name, handler in handlers.items()}
        control.installEventFilter(self)

    def add_to(self, menu: QMenu) -> None:
        for action, handler in self._handlers.items():
            if handler.enabled():
                menu.addAction(f"{action.label}\t{keys_text(action)}", handler.run)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kinds = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress
        if not (isinstance(event, QKeyEvent) and event.type() in kinds):
            return False
        if _is_editing(self._control):  # The key has come up from the editor.
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        pressed = QKeySequence(modifiers.value | event.key())
        for action, handler in self._handlers.items():
            if pressed in shortcuts(action) and handler.enabled():
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    handler.run()
                return True
        return False


def _is_editing(control: QWidget) -> bool:
    return isinstance(control, QAbstractItemView) and control.state() == control.State.EditingState


def shortcuts(action: Action) -> list[QKeySequence]:
    """Each once, since Qt runs nothing for a shortcut that is bound twice."""
    bound = [
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        for key in action.keys
    ]
    return list({each.toString(): each for group in bound for each in group}.values())


def keys_text(action: Action) -> str:
    """The first shortcut, as this system writes it."""
    return "".join(
        k.toString(QKeySequence.SequenceFormat.NativeText) for k in shortcuts(action)[:1]
    )
