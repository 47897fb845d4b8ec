"""Time and chance for a run that repeats: no timer, animation or computer goes on by itself."""

import sys
from concurrent.futures import Executor, Future
from random import Random

from PySide6.QtCore import QAbstractAnimation, QEvent, QObject, QTimer, QTimerEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from tabletop.bots.computer import Question
from tabletop_ui.games.fluss_der_drachen import prompts
from tabletop_ui.kit import board_view
from tabletop_ui.shell.table import mind


class _AtOnce(Executor):
    def __init__(self, **_):
        pass

    def submit(self, work):
        answer = Future()
        answer.set_result(work())
        return answer


class StoppedTime(QObject):
    """It is in milliseconds."""

    def __init__(self, monkeypatch, rng):
        super().__init__()
        self.now = 0
        self._due, self._animations, self._firing = {}, {}, None
        self._take_over_qt(monkeypatch)
        for name, module in list(sys.modules.items()):
            if name.startswith("tabletop_ui.") and hasattr(module, "monotonic"):
                monkeypatch.setattr(module, "monotonic", lambda: self.now / 1000)
        monkeypatch.setattr(board_view, "QElapsedTimer", lambda: _Stopwatch(self))
        monkeypatch.setattr(mind, "ThreadPoolExecutor", _AtOnce)
        monkeypatch.setattr(Question, "is_searched", False)
        monkeypatch.setattr("secrets.randbits", rng.getrandbits)
        monkeypatch.setattr(prompts, "Random", lambda: Random(rng.random()))

    def advance(self, by):
        """One frame, however long. A timer fires at most once in it."""
        self.now += by
        for animation in list(self._animations):
            if isValid(animation) and animation.state() == QAbstractAnimation.State.Paused:
                animation.setCurrentTime(animation.currentTime() + by)
            else:
                del self._animations[animation]
        for timer in sorted(self._due, key=self._due.get):
            if not (isValid(timer) and timer.isActive()):
                del self._due[timer]
            elif self._due[timer] <= self.now:
                self._due[timer] = self.now + timer.interval()
                self._firing = timer
                QApplication.sendEvent(timer, QTimerEvent(timer.timerId()))

    def release(self):
        """Qt's own timers outlive a test."""
        for timer in filter(isValid, self._due):
            timer.removeEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.Timer:
            return False
        is_due, self._firing = watched is self._firing, None
        return not is_due

    def _take_over_qt(self, monkeypatch):
        start_timer, start_animation = QTimer.start, QAbstractAnimation.start

        def hold_timer(timer, *interval):
            start_timer(timer, *interval)
            timer.installEventFilter(self)
            self._due[timer] = self.now + timer.interval()

        def hold_animation(animation, *policy):
            start_animation(animation, *policy)
            if animation.state() == QAbstractAnimation.State.Running:
                animation.pause()
                self._animations[animation] = None

        monkeypatch.setattr(QTimer, "start", hold_timer)
        monkeypatch.setattr(QAbstractAnimation, "start", hold_animation)


class _Stopwatch:
    def __init__(self, time):
        self._time, self._began = time, None

    def start(self):
        self._began = self._time.now

    def invalidate(self):
        self._began = None

    def isValid(self):  # noqa: N802
        return self._began is not None

    def hasExpired(self, limit):  # noqa: N802
        return self._time.now - self._began > limit
