"""The time that runs and their replays go by. Tests put in a clock that they move by hand."""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer

from tabletop_ui.kit import theme

Listener = Callable[[float], object]
"""Is given the seconds since it was last called, or since it began to listen."""


class Clock(QObject):
    """It beats only while something listens."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._last_heard: dict[Listener, float] = {}
        self._timer = QTimer(self, interval=theme.FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.beat)

    def now(self) -> float:
        """In seconds, from no moment in particular."""
        return perf_counter()

    def listen(self, listener: Listener) -> None:
        self._last_heard[listener] = self.now()
        self._set_beating(True)

    def forget(self, listener: Listener) -> None:
        self._last_heard.pop(listener, None)
        self._set_beating(bool(self._last_heard))

    def beat(self) -> None:
        for listener in list(self._last_heard):
            if (then := self._last_heard.get(listener)) is not None:
                now = self._last_heard[listener] = self.now()
                listener(now - then)

    def _set_beating(self, is_beating: bool) -> None:
        if not is_beating:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
