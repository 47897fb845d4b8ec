"""The inspector across a room's screens: it stays open as they change, and leaves no secret."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QClipboard, QGuiApplication
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.values import Audience
from tabletop.storage.atomic import write_whole
from tabletop_ui.shell.dialogs import ask, pick_destination, tell
from tabletop_ui.shell.inspector.as_test import as_test
from tabletop_ui.shell.inspector.panel import Inspector
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.screen import TableScreen

_NEEDS_EVERYTHING = "A test holds every secret. Choose Everything under Viewing first."
_FALLS = (
    "The test holds every secret, so the clipboard is emptied when the curtain falls, as it does"
    " when you turn to another window. A file is kept."
)


class Inspection(QObject):
    def __init__(self, curtain: Curtain, room: QWidget, screen: TableScreen) -> None:
        super().__init__(room)
        self._curtain, self._room = curtain, room
        self._open = self._front = screen
        self._secret_in: set[QClipboard.Mode] = set()
        """The clipboards that were last written to from behind the curtain."""
        self._adopt(screen)
        QGuiApplication.clipboard().changed.connect(self._note_copy)

    def commands(self, menus: Menus) -> list[tuple[QAction, Callable[[], object]]]:
        return [
            (menus.inspect, lambda: self.toggle()),
            (menus.find, lambda: self._inspector().find_event()),
            (menus.previous_move, lambda: self._inspector().probe.step_move(-1)),
            (menus.next_move, lambda: self._inspector().probe.step_move(1)),
            (menus.run_backwards, lambda: self._inspector().probe.run(-1)),
            (menus.run_forwards, lambda: self._inspector().probe.run(1)),
            (menus.copy_test, lambda: self.copy_as_test()),
        ]

    def toggle(self) -> None:
        if self._front.dock.is_open:
            self._set_open(self._front, False)
            self._front.enter()
        else:
            self._inspector().events.list.setFocus()

    def turn_to(self, screen: TableScreen) -> None:
        """Breakpoints go behind the curtain but never come out, since one could tell a secret."""
        old, self._front = self._front, screen
        for mode in tuple(self._secret_in):
            QGuiApplication.clipboard().clear(mode)
        self._secret_in.clear()
        self._set_open(screen, old.dock.is_open)
        if screen is not self._open:
            self._adopt(screen)
            if (public := self._open.dock.inspector) and (secret := screen.dock.inspector):
                for point, is_on in public.probe.breakpoints.items():
                    secret.probe.set_breakpoint(point, is_on)

    def copy_as_test(self) -> None:
        probe = self._inspector().probe
        if not probe.outline.is_all_seeing:
            self._front.pane.say(_NEEDS_EVERYTHING)
            return
        text = as_test(probe.outline, probe.position)
        if self._is_behind_curtain:
            # Later, since the file dialog drops the curtain, which destroys the question.
            save = partial(QTimer.singleShot, 0, self, partial(self._save, text))
            question = ask(self._room, "Copy as test", _FALLS, "Save as a file…", save)
            question.add_answer("Copy", partial(self._copy, text))
            self._curtain.moved.connect(question.reject)
        else:
            self._copy(text)

    @property
    def _is_behind_curtain(self) -> bool:
        return self._curtain.guards and self._curtain.viewer is not Audience.PUBLIC

    def _adopt(self, screen: TableScreen) -> None:
        screen.bar.inspect.clicked.connect(self.toggle)
        screen.dock.toggle_asked.connect(self.toggle)
        screen.dock.test_asked.connect(self.copy_as_test)

    def _inspector(self) -> Inspector:
        self._front.bar.inspect.setChecked(True)
        return self._front.dock.open()

    def _set_open(self, screen: TableScreen, is_open: bool) -> None:
        screen.bar.inspect.setChecked(is_open)
        if is_open:
            screen.dock.open()
        else:
            screen.dock.shut()

    def _note_copy(self, mode: QClipboard.Mode) -> None:
        """Words can be copied out of a search field too."""
        if self._is_behind_curtain and self._room.isActiveWindow():
            self._secret_in.add(mode)
        elif not self._is_behind_curtain:
            self._secret_in.discard(mode)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        if self._is_behind_curtain:
            self._secret_in.add(QClipboard.Mode.Clipboard)
        self._front.pane.say("Copied a pytest case that rebuilds this position.")

    def _save(self, text: str) -> None:
        path = pick_destination(self._room, "Save the test", "test_position.py", "Python (*.py)")
        if path is None:
            return
        try:
            write_whole(path, text.encode())
        except TabletopError as error:
            tell(self._room, "The test was not saved", str(error))
        else:
            self._front.pane.say(f"Saved the test as {path.name}.")
