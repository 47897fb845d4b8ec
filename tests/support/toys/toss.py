"""A real-time run. Each player tosses a ball twice, and the greatest total height wins.

The thrower steers the ball, and anyone may catch it. If nobody does, it lands after two seconds.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.motion import SECOND, Channels, Motion, Pose
from tabletop.engine.run import Glimpse, Hand, Limits, Proposal, Station
from tabletop.engine.traits import Options
from tabletop.engine.values import Level, Seat, TurnBegan, Value
from tests.support.toys.base import (
    FIRST_TURN,
    Ended,
    OpenView,
    Toy,
    leaders,
    next_turn,
    put,
    toy_traits,
)

ROUNDS = 2
FLIGHT = 2 * SECOND
CHANNELS = Channels(smooth=2)
"""How far across the ball is, and how high. It rises by one in each tick."""
LAGS = {"easy": 48, "normal": 24}


class Throw(values.Move, frozen=True, tag="throw/1"):
    """Begins the run."""


class Catch(values.Move, frozen=True, tag="catch/1"):
    """Ends the run."""


class Thrown(values.Event, frozen=True, tag="thrown/1"):
    pass


class Caught(values.Event, frozen=True, tag="caught/1"):
    seat: Seat


class State(Value, frozen=True):
    heights: tuple[int, ...]
    tick: int | None = None
    """None between runs."""
    turn: TurnBegan = FIRST_TURN
    winners: tuple[Seat, ...] | None = None


class Flight:
    channels = CHANNELS
    stride = 4

    def __init__(self) -> None:
        self.across = 0.0
        self.height = 0

    def pose(self) -> Pose:
        return (round(self.across), self.height)

    def step(self, tick: int, view: OpenView, hands: Sequence[Hand]) -> list[Proposal]:
        thrower = view.state.turn.seat
        hand = hands[thrower]
        self.across = hand.at[0] if hand.at else self.across + hand.push[0] * self.stride
        self.height = tick
        catchers = [seat for seat, hand in enumerate(hands) if "call" in hand.pressed]
        return [(seat, Catch()) for seat in catchers or [thrower] * (tick >= FLIGHT)]


class Catcher:
    """Calls once it has seen the ball reach a height."""

    def __init__(self, height: int, limits: Limits) -> None:
        self.height, self.limits = height, limits

    def hand(self, seen: Glimpse[OpenView]) -> Hand:
        return Hand(pressed=frozenset(["call"] if seen.pose[1] >= self.height else []))


class Toss(Toy):
    traits = toy_traits("Toss")
    move_kinds = Throw | Motion | Catch
    event_kinds = Thrown | Motion | Caught

    def initial(self, seats: int, options: Options, content: None) -> State:
        return State((0,) * seats)

    def in_run(self, state: State) -> bool:
        return state.tick is not None

    def to_act(self, state: State) -> tuple[Seat, ...]:
        """While the ball is in the air, nobody is awaited."""
        return () if self.in_run(state) else super().to_act(state)

    def legal_moves(self, view: OpenView) -> Sequence[values.Move]:
        return [Throw()] if view.seat in self.to_act(view.state) else []

    def decide(
        self, state: State, seat: Seat, move: values.Move, chance: Chance
    ) -> Sequence[values.Event]:
        match move:
            case Throw() if seat in self.to_act(state):
                return [Thrown()]
            case Motion() if state.tick is not None:
                move.check(CHANNELS, state.tick)
                return [move]
            case Catch() if self.in_run(state):
                turn = next_turn(state.turn, len(state.heights))
                after = turn if turn.round <= ROUNDS else Ended(leaders(state.heights))
                return [Caught(seat), after]
        raise IllegalMove("You cannot do that now.")

    def evolve(self, state: State, event: values.Event) -> State:
        match event:
            case Thrown():
                return replace(state, tick=0)
            case Motion(start, end):
                seat = state.turn.seat
                heights = put(state.heights, seat, state.heights[seat] + end - start)
                return replace(state, heights=heights, tick=end)
            case Caught():
                return replace(state, tick=None)
            case Ended(winners):
                return replace(state, winners=winners)
            case _:
                return replace(state, turn=event)

    def stations(self, view: OpenView) -> list[Station]:
        return [Station(seat) for seat in range(len(view.state.heights))]

    def run(self, view: OpenView) -> Flight:
        return Flight()

    def pilot(self, view: OpenView, station: int, level: Level, rng: Random) -> Catcher:
        height = rng.randint(SECOND, SECOND + 40) if station == view.state.turn.seat else FLIGHT
        return Catcher(height, Limits(LAGS[level]))
