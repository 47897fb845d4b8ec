"""Moves out of turn. Each player stands once, and all the others vote on them, in any order."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.chance import Chance
from tabletop.engine.errors import IllegalMove
from tabletop.engine.traits import Options
from tabletop.engine.values import Seat, TurnBegan, Value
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


class Stand(values.Move, frozen=True, tag="stand/1"):
    pass


class Answer(values.Move, frozen=True, tag="answer/1"):
    yes: bool


class Stood(values.Event, frozen=True, tag="stood/1"):
    voters: tuple[Seat, ...]


class Answered(values.Event, frozen=True, tag="answered/1"):
    seat: Seat
    yes: bool


class State(Value, frozen=True):
    votes: tuple[int, ...]
    voters: tuple[Seat, ...] = ()
    turn: TurnBegan = FIRST_TURN
    winners: tuple[Seat, ...] | None = None


class Vote(Toy):
    traits = toy_traits("Vote")
    move_kinds = Stand | Answer
    event_kinds = Stood | Answered

    def initial(self, seats: int, options: Options, content: None) -> State:
        return State((0,) * seats)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        return state.voters or super().to_act(state)

    def legal_moves(self, view: OpenView) -> Sequence[values.Move]:
        if view.seat not in self.to_act(view.state):
            return []
        return [Answer(yes=True), Answer(yes=False)] if view.state.voters else [Stand()]

    def decide(
        self, state: State, seat: Seat, move: values.Move, chance: Chance
    ) -> Sequence[values.Event]:
        if move not in self.legal_moves(OpenView(state, seat)):
            raise IllegalMove("You cannot do that now.")
        if not isinstance(move, Answer):
            return [Stood(tuple(other for other in range(len(state.votes)) if other != seat))]
        answered = Answered(seat, move.yes)
        after = self.evolve(state, answered)
        if after.voters:
            return [answered]
        turn = next_turn(state.turn, len(state.votes))
        return [answered, turn if turn.round == 1 else Ended(leaders(after.votes))]

    def evolve(self, state: State, event: values.Event) -> State:
        match event:
            case Stood(voters):
                return replace(state, voters=voters)
            case Answered(seat, yes):
                votes = put(state.votes, state.turn.seat, state.votes[state.turn.seat] + yes)
                return replace(state, votes=votes, voters=tuple(sorted({*state.voters} - {seat})))
            case Ended(winners):
                return replace(state, winners=winners)
            case _:
                return replace(state, turn=event)
