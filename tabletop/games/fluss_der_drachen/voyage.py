"""One race as a run: hands in, poses and the moves of `race.py` out."""

from collections.abc import Iterator, Sequence

from tabletop.engine.motion import SECOND, ticks
from tabletop.engine.run import IDLE, Hand, Proposal
from tabletop.games.fluss_der_drachen import moves as m
from tabletop.games.fluss_der_drachen.physics import Ship
from tabletop.games.fluss_der_drachen.pose import CHANNELS, FULL, Pose
from tabletop.games.fluss_der_drachen.race import (
    CALL,
    LONGEST_DRIFT,
    LONGEST_RACE,
    TUMBLE,
    can_throw,
)
from tabletop.games.fluss_der_drachen.state import Board, Race, View
from tabletop.games.fluss_der_drachen.wind import DRAG, STILL, Straw

_SLIPPING = 1.5 * STILL
"""A call that has begun is broken only above this speed, so that it does not stutter."""
_PATIENCE = ticks(0.5)
"""How long a press of "Ratzfatz" waits for the ship to be still over the pebbles."""
_AUTOMATIC_STOP = ticks(0.4)
"""How long a stopping face shows before it is called for the roller."""
_SETTLING_DRAG = 2 * DRAG
"""Once the race is decided, nobody wants to wait long for the ship."""
_AT_REST = 4.0
_SHORTEST_DRIFT = ticks(0.75)
"""Time to take in who won."""


class Voyage:
    channels = CHANNELS
    stride = 4

    def __init__(self, view: View) -> None:
        self._ship = Ship(view.board.ship)
        self._straw = Straw()
        self._pose = Pose.at_rest(view.board.ship)
        self._calls_until = -1

    def pose(self) -> Pose:
        return self._pose

    def step(self, tick: int, view: View, hands: Sequence[Hand]) -> Sequence[Proposal]:
        board, race = view.board, view.board.race
        if race is None:
            return ()
        seconds, is_on = self.stride / SECOND, race.verdict is None
        was_over = self._ship.berth.is_over(race.goal)
        self._straw.blow(hands[board.seat] if is_on else IDLE, self._ship.mast, seconds)
        self._ship.sail(self._straw.wind, seconds, DRAG if is_on else _SETTLING_DRAG)
        self._pose = self._posed(tick, race)
        if not is_on:
            return [(board.seat, m.Settle(tick))] if self._has_settled(tick, race) else []
        # The rules see the ship as it was a step ago, so it must be over the pebbles in both.
        is_over = was_over and self._ship.berth.is_over(race.goal)
        proposals = []
        for proposal in self._happenings(tick, board, race, hands, is_over):
            proposals.append(proposal)
            if isinstance(proposal[1], m.FinishCall | m.CallStop):
                break
        return proposals

    def _happenings(
        self, tick: int, board: Board, race: Race, hands: Sequence[Hand], is_over: bool
    ) -> Iterator[Proposal]:
        """The blower comes first, and so wins a tie."""
        if call := self._call(tick, board, race, hands[board.seat], is_over):
            yield board.seat, call
        yield from _rolling(tick, board, race, hands)
        if tick >= LONGEST_RACE:
            yield board.seat, m.RunOut(tick)

    def _call(
        self, tick: int, board: Board, race: Race, hand: Hand, is_over: bool
    ) -> m.Timed | None:
        speed = self._ship.speed
        if race.calling_since is not None:
            if tick >= race.calling_since + CALL:
                return m.FinishCall(tick)
            return None if is_over and speed <= _SLIPPING else m.BreakCall(tick)
        if board.automatic_calls or "call" in hand.pressed:
            self._calls_until = tick + _PATIENCE
        if tick <= self._calls_until and is_over and speed <= STILL:
            self._calls_until = -1
            return m.BeginCall(tick)
        return None

    def _has_settled(self, tick: int, race: Race) -> bool:
        drifted = tick - race.decided_at
        is_at_rest = drifted >= _SHORTEST_DRIFT and self._ship.speed < _AT_REST
        return is_at_rest or drifted >= LONGEST_DRIFT

    def _posed(self, tick: int, race: Race) -> Pose:
        berth, straw = self._ship.berth, self._straw
        return Pose(
            berth.x,
            berth.y,
            berth.heading,
            wind_x=round(straw.wind[0] * FULL),
            wind_y=round(straw.wind[1] * FULL),
            gap=round(straw.gap),
            breath=round(straw.breath * FULL),
            call=FULL if race.verdict == "moored" else _progress(tick, race.calling_since, CALL),
            tumble=_progress(tick, race.thrown_at, TUMBLE),
        )


def _rolling(tick: int, board: Board, race: Race, hands: Sequence[Hand]) -> Iterator[Proposal]:
    """A press out of turn, or before the die is ready, does nothing."""
    if race.thrown_at is not None:
        if tick >= race.thrown_at + TUMBLE:
            yield race.roller, m.Land(tick)
        return
    if race.rolled_by is not None and race.face in board.stopping_faces:
        is_automatic = board.automatic_calls and tick >= race.landed_at + _AUTOMATIC_STOP
        if is_automatic or "call" in hands[race.rolled_by].pressed:
            yield race.rolled_by, m.CallStop(tick)
            return
    if "act" in hands[race.roller].pressed and can_throw(board, race, tick):
        yield race.roller, m.Throw(tick)


def _progress(tick: int, since: int | None, length: int) -> int:
    return 0 if since is None else min(FULL * (tick - since) // length, FULL)
