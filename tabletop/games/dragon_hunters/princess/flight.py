"""The dragon's flight: six steps, each taken by the next player."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.grid import SIDES, Square, neighbours
from tabletop.games.dragon_hunters.hooks import Hooks, Phase, Play
from tabletop.games.dragon_hunters.princess.events import (
    DragonStepped,
    FlightBegan,
    FlightEnded,
    FollowerEaten,
)
from tabletop.games.dragon_hunters.princess.moves import PickDragon, StepDragon
from tabletop.games.dragon_hunters.state import State

STEPS = 6


def mover(state: State, step: int) -> Seat:
    """Who takes this step of the flight, counting from 0."""
    return (state.turn.seat + step) % state.seats


def obstacle(state: State, to: Square) -> str | None:
    """Why the flying dragon cannot enter a square beside it, if it cannot."""
    if to not in state.land.tiles:
        return "The dragon flies only over tiles."
    if to in state.turn.flying().trail:
        return "The dragon has been there already in this flight."
    if state.fairy is not None and state.fairy.spot.square == to:
        return "The fairy keeps the dragon off her tile."
    if state.has_dragon_on(to):
        return "Two dragons cannot share a tile."
    return None


class TakeOff(Phase):
    task = "Pick the dragon that flies."

    def is_due(self, state: State) -> bool:
        return state.turn.flight is None and state.turn.tile_has("dragon") and bool(state.dragons)

    def moves(self, state: State) -> Sequence[PickDragon]:
        return [PickDragon(dragon) for dragon in state.dragons]

    def decide(self, play: Play, move: object) -> bool:
        if not isinstance(move, PickDragon):
            return False
        if move.dragon not in play.state.dragons:
            raise IllegalMove("That dragon is not on the board.")
        play.emit(FlightBegan(move.dragon))
        return True


@dataclass(frozen=True)
class Flying(Phase):
    task = "The dragon is flying. Take its next step."

    hooks: Hooks

    def is_due(self, state: State) -> bool:
        return state.turn.flight is not None and not state.turn.flight.ended

    def seat(self, state: State) -> Seat:
        return mover(state, state.turn.flying().steps)

    def moves(self, state: State) -> Sequence[StepDragon]:
        return [StepDragon(square) for square in self._steps(state)]

    def play_unasked(self, play: Play) -> bool:
        flight = play.state.turn.flying()
        steps = self._steps(play.state) if flight.steps < STEPS else []
        if not steps:
            play.emit(FlightEnded(flight.dragon, stuck=flight.steps < STEPS))
        elif len(steps) == 1:
            self._step(play, steps[0], forced=True)
        return len(steps) < 2

    def decide(self, play: Play, move: object) -> bool:
        if not isinstance(move, StepDragon):
            return False
        if move.to not in neighbours(play.state.turn.flying().trail[-1]):
            raise IllegalMove("The dragon moves one tile at a time, never diagonally.")
        if reason := obstacle(play.state, move.to):
            raise IllegalMove(reason)
        if move.to not in self._steps(play.state):
            raise IllegalMove("The dragon smells bait, and must fly towards the nearest.")
        self._step(play, move.to, forced=False)
        return True

    def _steps(self, state: State) -> list[Square]:
        here = state.turn.flying().trail[-1]
        steps = [square for square in neighbours(here) if not obstacle(state, square)]
        for lure in self.hooks.lures:
            steps = lure(state, here, steps)
        return steps

    def _step(self, play: Play, to: Square, forced: bool) -> None:
        state, flight = play.state, play.state.turn.flying()
        side = SIDES[neighbours(flight.trail[-1]).index(to)]
        play.emit(DragonStepped(self.seat(state), flight.dragon, to, side, forced))
        for follower in state.followers:
            if follower.spot.square == to:
                kind = state.land.feature(follower.spot).kind
                play.emit(FollowerEaten(follower.seat, follower.spot, kind))
        for hook in self.hooks.dragon_stepped:
            hook(play, to)
