"""A game master. Heroes roll their way to the door before the torch burns out.

The first seat is the master, who waits out their own turn, and may place a hero at any time.
"""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.traits import Options
from tabletop.engine.values import Seat, TurnBegan, Value
from tests.support.toys.base import FIRST_TURN, Ended, OpenView, Toy, next_turn, put, toy_traits

MASTER = 0
DOOR = 15
LAST_ROUND = 5


class Wait(values.Move, frozen=True, tag="wait/1"):
    pass


class Walk(values.Move, frozen=True, tag="walk/1"):
    pass


class Place(values.Move, frozen=True, tag="place/1"):
    """The master's intervention, which is never listed."""

    hero: Seat
    at: int


class Walked(values.Event, frozen=True, tag="walked/1"):
    reveals: ClassVar[bool] = True

    seat: Seat
    roll: int


class Placed(values.Event, frozen=True, tag="placed/1"):
    seat: Seat
    at: int


class State(Value, frozen=True):
    places: tuple[int, ...]
    turn: TurnBegan = FIRST_TURN
    winners: tuple[Seat, ...] | None = None


class Dungeon(Toy):
    traits = toy_traits("Dungeon", master="Keeper")
    move_kinds = Wait | Walk | Place
    event_kinds = Walked | Placed

    def initial(self, seats: int, options: Options, content: None) -> State:
        return State((0,) * seats)

    def legal_moves(self, view: OpenView) -> Sequence[values.Move]:
        if view.seat not in self.to_act(view.state):
            return []
        return [Wait() if view.seat == MASTER else Walk()]

    def decide(
        self, state: State, seat: Seat, move: values.Move, chance: Chance
    ) -> Sequence[values.Event]:
        if isinstance(move, Place) and seat == MASTER:
            return [Placed(move.hero, move.at)]
        if move not in self.legal_moves(OpenView(state, seat)):
            raise IllegalMove("You cannot do that now.")
        turn = next_turn(state.turn, len(state.places))
        if seat == MASTER:
            return [turn]
        walked = Walked(seat, 1 + chance.below(f"legs/{seat}", 6))
        if state.places[seat] + walked.roll >= DOOR:
            return [walked, Ended((seat,))]
        return [walked, Ended(()) if turn.round > LAST_ROUND else turn]

    def evolve(self, state: State, event: values.Event) -> State:
        match event:
            case Walked(seat, roll):
                return replace(state, places=put(state.places, seat, state.places[seat] + roll))
            case Placed(seat, at):
                return replace(state, places=put(state.places, seat, at))
            case Ended(winners):
                return replace(state, winners=winners)
            case _:
                return replace(state, turn=event)

    def faults(self, state: State) -> Iterator[str]:
        if state.places[MASTER]:
            yield "the master is in the dungeon"
