"""Keeps a run's time: it counts down, steps the physics by the clock, and pauses."""

import math
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from tabletop.bots.computer import start_run
from tabletop.engine.errors import NoPhysics
from tabletop.engine.motion import SECOND, Moment
from tabletop.engine.runner import Runner
from tabletop_ui.shell.runs.bindings import Bindings
from tabletop_ui.shell.runs.hands import Hands
from tabletop_ui.shell.table.host import Host

COUNTDOWN = 3.0
STALL = 0.5
"""A frame that takes longer than this, in seconds, pauses the run."""

_MOST_CAUGHT_UP = 0.1
"""After a shorter hitch the run falls behind the wall clock, and does not leap ahead unseen."""


class Phase(Enum):
    NONE = auto()
    COUNTING = auto()
    PLAYING = auto()
    PAUSED = auto()

    @property
    def is_going(self) -> bool:
        return self in (Phase.COUNTING, Phase.PLAYING)


class Conductor(QObject):
    """It must hear of a change to the table before any screen does, so make it first."""

    turned = Signal()
    """The phase has changed by itself. A change that the table brings comes with its refresh."""
    ticked = Signal()
    counted = Signal(int)
    """With each number of the countdown, down to 0 for the start."""
    stilled = Signal()
    """The run has paused or is over, for whatever reason."""

    def __init__(self, host: Host, bindings: Bindings) -> None:
        super().__init__(host)
        self._host, self.bindings = host, bindings
        self.phase = Phase.NONE
        self.hands = Hands(())
        self.countdown = 0.0
        """The seconds until the run goes on, and then below nought, those since it did."""
        self.is_unattended: Callable[[], bool] = lambda: False
        """Whether the people are looking elsewhere, so that a new run should wait for them."""
        self._runner: Runner | None = None
        self._owed = 0.0
        self._number: int | None = None
        host.changed.connect(self._follow)
        host.looked_back.connect(self._look_back)

    @property
    def is_going(self) -> bool:
        return self.phase.is_going

    def pause(self) -> None:
        if self.is_going:
            self._enter(Phase.PAUSED)
            self.turned.emit()

    def look_away(self) -> None:
        """Computers alone play on, whoever is watching."""
        if self.bindings.people:
            self.pause()

    def resume(self) -> None:
        if self.phase is Phase.PAUSED and not self._host.in_the_past:
            self._count_down()
            self._host.resume()

    def stop(self) -> None:
        """The table is being left. Its run will begin again from the start."""
        self._host.changed.disconnect(self._follow)
        self._drop()

    def _follow(self) -> None:
        if not self._host.table.head.in_run:
            self._drop()
        elif self._runner is None:
            self._begin()
        elif self._host.computers_wait:
            self._enter(Phase.PAUSED)

    def _look_back(self) -> None:
        if self._host.in_the_past:
            self.pause()

    def _begin(self) -> None:
        table = self._host.table
        with self._host.minding("as a run began"):
            try:
                self._runner = start_run(table, [player.computer for player in table.players])
            except NoPhysics as error:
                self._host.refuse_run(error)
        if self._runner is None:
            return
        self.hands = Hands(self.bindings.people)
        self._note_moment(self._runner)
        if self.bindings.people and self.is_unattended():
            self._enter(Phase.PAUSED)
        else:
            self._count_down()

    def _drop(self) -> None:
        self._runner = self._host.moment = None
        self._enter(Phase.NONE)

    def _count_down(self) -> None:
        self.countdown, self._owed = COUNTDOWN if self.bindings.people else -COUNTDOWN, 0
        self._number = None
        self._enter(Phase.COUNTING if self.bindings.people else Phase.PLAYING)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        if self.is_going:
            self._host.clock.listen(self._beat)
        else:
            self._host.clock.forget(self._beat)
            self.hands.release_all()
            self.stilled.emit()

    def _beat(self, seconds: float) -> None:
        if self.phase is Phase.PLAYING and seconds > STALL and self.bindings.people:
            self.pause()
            return
        seconds = min(seconds, _MOST_CAUGHT_UP)
        self.countdown -= seconds
        if self.phase is Phase.PLAYING:
            self._owed += seconds * SECOND
            self._host.play_on(self._catch_up)
        else:
            self._count(math.ceil(round(self.countdown, 6)))
        self.ticked.emit()

    def _count(self, number: int) -> None:
        if number != self._number:
            self._number = number
            self.counted.emit(number)
        if number == 0:
            # A press made before the word is a false start.
            self.hands.take()
            self.phase = Phase.PLAYING
            self.turned.emit()

    def _catch_up(self) -> None:
        runner = self._runner
        assert runner is not None
        # Rounding, and not flooring, keeps the steps in a frame steady when the two nearly agree.
        while self._owed >= runner.stride / 2 and not runner.is_over:
            self._owed -= runner.stride
            runner.step(self.hands.take())
        self._note_moment(runner)

    def _note_moment(self, runner: Runner) -> None:
        self._host.moment = Moment(runner.now.tick, runner.now.pose)
