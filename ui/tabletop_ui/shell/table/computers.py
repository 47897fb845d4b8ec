"""The computer seats. They think on another thread, and move slowly enough to follow."""

from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from tabletop.bots.computer import ask
from tabletop.engine.values import Move, Seat
from tabletop_ui.kit import theme
from tabletop_ui.shell.table.host import Host

_LOOK_AGAIN = 15


class Computers(QObject):
    """The worker is given plain values and is polled, so no Qt object ever crosses threads."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._host = host
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")
        self._thinking: tuple[Seat, Future[Move]] | None = None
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
        self._thinking = seat, self._worker.submit(ask(host.table, seat, level).answer)
        self._patience.setRemainingTime(theme.PATIENCE)
        self._timer.start(theme.COMPUTER_PAUSE)

    def stop(self) -> None:
        self._stopped = True
        self._forget()
        self._worker.shutdown(wait=False)

    def _forget(self) -> None:
        self._timer.stop()
        if self._thinking is not None:
            self._thinking[1].cancel()
            self._thinking = None

    def _move(self) -> None:
        assert self._thinking is not None
        seat, answer = self._thinking
        if answer.done() and (self._patience.hasExpired() or not self._host.is_animating()):
            self._host.play(seat, [answer.result()])
        else:
            self._timer.start(_LOOK_AGAIN)
