"""Playing a timeline back: a step at a time, and through a run at the pace that it was played."""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from tabletop.engine.motion import SECOND
from tabletop_ui.kit import theme
from tabletop_ui.shell.table.viewpoint import Viewpoint

_LONGEST_FRAME = 0.25


class Playback(QObject):
    def __init__(self, viewpoint: Viewpoint, parent: QObject) -> None:
        super().__init__(parent)
        self._viewpoint, self._clock = viewpoint, viewpoint.host.clock
        self.is_on = False
        self.speed: float = 1
        self._tick = 0.0
        self._patience = QDeadlineTimer()
        self._next_step = QTimer(self, singleShot=True)
        self._next_step.timeout.connect(self._step)

    def start(self) -> None:
        self.is_on = True
        self._go_on()

    def stop(self) -> None:
        self.is_on = False
        self._next_step.stop()
        self._clock.forget(self._roll)

    def _go_on(self) -> None:
        viewpoint = self._viewpoint
        if not self.is_on:
            return
        if viewpoint.reel is not None and viewpoint.tick < viewpoint.reel.length:
            self._tick = viewpoint.tick
            self._clock.listen(self._roll)
        else:
            self._patience.setRemainingTime(theme.PATIENCE if self.speed <= 1 else 0)
            self._next_step.start(round(theme.REPLAY_STEP / self.speed))

    def _step(self) -> None:
        if self._viewpoint.host.is_animating() and not self._patience.hasExpired():
            self._next_step.start(theme.FRAME)
            return
        self._viewpoint.seek(self._viewpoint.position + 1)
        self._go_on()

    def _roll(self, seconds: float) -> None:
        reel = self._viewpoint.reel
        self._tick += min(seconds, _LONGEST_FRAME) * SECOND * self.speed
        self._viewpoint.seek_tick(round(self._tick), follows_on=True)
        if reel is None or self._tick >= reel.length:
            self._clock.forget(self._roll)
            self._go_on()
