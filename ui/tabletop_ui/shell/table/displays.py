"""Two displays: the players' window on one, and the game master's secrets on the other."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QCloseEvent, QGuiApplication, QScreen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.engine.values import MASTER
from tabletop_ui.shell.dialogs import Question, tell
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.screen import TableScreen

_ONCE = Qt.ConnectionType.UniqueConnection


class PlayersWindow(QWidget):
    closed = Signal()

    def __init__(self, page: TableScreen) -> None:
        super().__init__()
        self.page = page
        self.setWindowTitle("Players – Dragon Table")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(page)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


class Displays(QObject):
    """Any change to the displays drops the curtain: a system may answer it by mirroring them."""

    def __init__(
        self, curtain: Curtain, room: QWidget, players_screen: Callable[[], TableScreen]
    ) -> None:
        super().__init__(room)
        self._curtain, self._room, self._players_screen = curtain, room, players_screen
        self.window: PlayersWindow | None = None
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._rearranged)
        app.screenRemoved.connect(self._unplugged)

    def choose(self) -> None:
        others = [s for s in QGuiApplication.screens() if s is not self._room.screen()]
        if not others:
            advice = (
                "Connect another, and set the system to extend the desktop on to it. Displays that"
                " mirror each other count as one."
            )
            tell(self._room, "There is only one display", advice)
            return
        text = "It will show the open table, full screen. Moves can be made on either display."
        question = Question(self._room, "Which display do the players see?", text, None, "Cancel")
        for number, display in enumerate(others, start=2):
            name, size = display.name() or f"Display {number}", display.size()
            question.add_way(
                f"{name}, {size.width()} × {size.height()}", partial(self._use, display)
            )
        question.open()

    def stop(self) -> None:
        """Back to one device, and the open table."""
        window, self.window = self.window, None
        if window is None:
            return
        self._curtain.fall()
        window.page.leave()
        window.close()
        window.deleteLater()

    def _use(self, display: QScreen) -> None:
        self._curtain.fall()
        self.window = PlayersWindow(self._players_screen())
        self.window.closed.connect(self.stop)
        self.window.setScreen(display)
        self.window.setGeometry(display.geometry())
        self.window.showFullScreen()
        self.window.page.enter()
        for each in QGuiApplication.screens():
            each.geometryChanged.connect(self._rearranged, _ONCE)
        for window in (self.window, self._room.window()):
            window.windowHandle().screenChanged.connect(self._rearranged, _ONCE)
        self._room.window().activateWindow()
        text = (
            "Look at the players’ display. If this question shows there too, the displays are"
            " mirrored, and they would see the secret map."
        )
        show_map = partial(self._lift_if_still_on, self.window)
        self._curtain.guard(
            "Is this screen hidden from the players?", text, "They cannot see it", show_map
        )

    def _lift_if_still_on(self, window: PlayersWindow) -> None:
        if window is self.window:
            self._curtain.lift(MASTER)

    @Slot()
    def _rearranged(self) -> None:
        self._curtain.fall()

    def _unplugged(self) -> None:
        was_on = self.window is not None
        self._curtain.fall()
        self.stop()
        if was_on:
            tell(self._room, "A display was unplugged", "This one now shows the open table.")
