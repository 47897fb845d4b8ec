"""A run in fixed steps. It joins physics, pilots and table, with a window or without."""

from collections import deque
from collections.abc import Mapping
from random import Random
from typing import Any

from tabletop.engine.arm import Arm
from tabletop.engine.errors import NoPhysics
from tabletop.engine.motion import Recorder
from tabletop.engine.run import IDLE, Glimpse, Hand, Pilot, Proposal, Run
from tabletop.engine.table import Table


class Runner:
    """Plays the run that the table is in, from its beginning. It has no clock of its own.

    Pilots and hands are given by the number of their station.
    """

    def __init__(self, table: Table, pilots: Mapping[int, Pilot[Any]], rng: Random) -> None:
        table.restart_run()
        self._table = table
        self._starter = table.head.seat or 0
        view = table.view()
        self._run = _physics(table, view)
        self._stations = range(len(table.game.stations(view)))
        self._arms = {station: Arm(pilot, rng) for station, pilot in pilots.items()}
        self._unsaved: deque[Proposal] = deque()
        self.now: Glimpse[Any] = Glimpse(0, view, self._run.pose())
        self.stride = self._run.stride
        self._recorder = Recorder(self._run.channels, self.now.pose)

    @property
    def is_over(self) -> bool:
        return not self._table.head.in_run

    def step(self, hands: Mapping[int, Hand] | None = None) -> None:
        """Move on by one stride. If a save fails, the next call takes up from that very move."""
        if not self._unsaved:
            self._simulate(hands or {})
        while self._unsaved and not self.is_over:
            self._table.play(*self._unsaved[0])
            self._unsaved.popleft()
            self.now = Glimpse(self.now.tick, self._table.view(), self.now.pose)

    def _simulate(self, people: Mapping[int, Hand]) -> None:
        now, arms = self.now, self._arms
        hands = [
            arms[at].hand(now) if at in arms else people.get(at, IDLE) for at in self._stations
        ]
        tick = now.tick + self.stride
        proposals = self._run.step(tick, now.view, hands)
        self.now = Glimpse(tick, now.view, self._run.pose())
        if motion := self._recorder.record(tick, self.now.pose, cut=bool(proposals)):
            self._unsaved.extend([(self._starter, motion), *proposals])


def _physics(table: Table, view: Any) -> Run[Any]:
    try:
        return table.game.run(view)
    except ImportError as error:
        table.abandon_run()
        raise NoPhysics(
            f"{table.game.traits.title} needs the pymunk package, which could not be loaded."
            " Install it with: pip install pymunk"
        ) from error
