"""A real-time run. Each player tosses a ball twice, and the greatest total height wins."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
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
TICKS = 3


class Throw(values.Move, frozen=True, tag="throw/1"):
    """Begins the run."""


class Rise(values.Move, frozen=True, tag="rise/1"):
    """A sampled pose."""

    by: int


class Catch(values.Move, frozen=True, tag="catch/1"):
    """Ends the run. Anyone may catch."""


class Thrown(values.Event, frozen=True, tag="thrown/1"):
    pass


class Rose(values.Event, frozen=True, tag="rose/1"):
    by: int


class Caught(values.Event, frozen=True, tag="caught/1"):
    pass


class State(Value, frozen=True):
    heights: tuple[int, ...]
    tick: int | None = None
    """None between runs."""
    turn: TurnBegan = FIRST_TURN
    winners: tuple[Seat, ...] | None = None


class Toss(Toy):
    traits = toy_traits("Toss")
    move_kinds = Throw | Rise | Catch
    event_kinds = Thrown | Rose | Caught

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
            case Rise(by) if self.in_run(state) and seat == state.turn.seat:
                return [Rose(by)]
            case Catch() if self.in_run(state):
                turn = next_turn(state.turn, len(state.heights))
                return [Caught(), turn if turn.round <= ROUNDS else Ended(leaders(state.heights))]
        raise IllegalMove("You cannot do that now.")

    def evolve(self, state: State, event: values.Event) -> State:
        match event:
            case Thrown():
                return replace(state, tick=0)
            case Rose(by):
                heights = put(state.heights, state.turn.seat, state.heights[state.turn.seat] + by)
                return replace(state, heights=heights, tick=(state.tick or 0) + 1)
            case Caught():
                return replace(state, tick=None)
            case Ended(winners):
                return replace(state, winners=winners)
            case _:
                return replace(state, turn=event)

    def drive(
        self, look: Callable[[], OpenView], level: Level, rng: Random
    ) -> Iterator[tuple[Seat, values.Move]]:
        thrower = look().state.turn.seat
        while look().state.tick < TICKS:
            yield thrower, Rise(rng.randint(1, 9))
        yield thrower, Catch()
