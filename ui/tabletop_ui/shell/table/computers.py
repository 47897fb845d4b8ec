"""The computer seats. They think apart from the window, and move slowly enough to follow."""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from tabletop.bots.computer import ask
from tabletop.engine.values import Seat
from tabletop_ui.kit import theme
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.table.mind import LOOK_AGAIN, Mind


class Computers(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._host = host
        self._mind = Mind()
        self._seat: Seat | None = None
        self._stopped = False
        self._patience = QDeadlineTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        host.changed.connect(self.reconsider)
        host.looked_back.connect(self.reconsider)

    def reconsider(self) -> None:
        """Drop whatever was being thought about, and think about the table as it is now."""
        self._forget()
        host = self._host
        seat = host.first_awaited(computer=True)
        if self._stopped or host.computers_wait or host.in_the_past or seat is None:
            return
        level = host.level_of(seat)
        assert level is not None
        self._seat = seat
        self._mind.ask(ask(host.table, seat, level))
        self._patience.setRemainingTime(theme.PATIENCE)
        self._timer.start(theme.COMPUTER_PAUSE)

    def stop(self) -> None:
        self._stopped = True
        self._forget()
        self._mind.close()

    def _forget(self) -> None:
        self._timer.stop()
        self._mind.forget()

    def _move(self) -> None:
        assert self._seat is not None
        with self._host.minding("while a computer was choosing its move"):
            move = self._mind.answer()
            if move is not None and (self._patience.hasExpired() or not self._host.is_animating()):
                self._host.play(self._seat, [move])
            else:
                self._timer.start(LOOK_AGAIN)
