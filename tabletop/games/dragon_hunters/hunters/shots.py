"""After each of the dragon's steps, the hunters in range take aim, and then shoot in order."""

from collections.abc import Sequence

from tabletop.engine.errors import IllegalMove
from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.grid import Square, distance
from tabletop.games.dragon_hunters.hooks import Phase, Play
from tabletop.games.dragon_hunters.hunters.bait import nearest
from tabletop.games.dragon_hunters.hunters.events import (
    DragonKilled,
    HunterAimed,
    HuntersAlerted,
    ShotFired,
)
from tabletop.games.dragon_hunters.hunters.moves import Shoot, TakeAim
from tabletop.games.dragon_hunters.hunters.odds import HITS_NEEDED, TILES_DRAWN, is_hit
from tabletop.games.dragon_hunters.princess.flight import mover
from tabletop.games.dragon_hunters.state import Aim, Animal, Follower, State

KILL = 25


def hunters(state: State) -> list[Follower]:
    return [each for each in state.followers if state.land.feature(each.spot).kind == "machine"]


def possible_aims(state: State) -> list[Aim]:
    """Every hunter with every dragon in his range."""
    return [
        Aim(hunter.seat, hunter.spot.square, dragon, away)
        for hunter in hunters(state)
        for dragon, square in state.dragons.items()
        if (away := distance(hunter.spot.square, square)) in TILES_DRAWN
    ]


def animals_for(state: State, hunter: Square) -> list[Animal]:
    """The kinds of bait that are nearest to a hunter."""
    return list(dict.fromkeys(bait.animal for bait in nearest(state, hunter)))


def alert(play: Play, square: Square) -> None:
    state = play.state
    if state.bait and (in_range := {aim.seat for aim in possible_aims(state)}):
        last_mover = mover(state, state.turn.flying().steps - 1)
        from_the_left = sorted(in_range, key=lambda seat: (seat - last_mover - 1) % state.seats)
        play.emit(HuntersAlerted(tuple(from_the_left)))


def next_aim(state: State) -> Aim:
    """The nearest, then the poorest. Aims were taken from the mover's left, which breaks a tie."""
    return min(state.turn.aims, key=lambda aim: (aim.distance, state.points[aim.seat]))


class Aiming(Phase):
    task = "Choose the hunter who shoots."

    def is_due(self, state: State) -> bool:
        return bool(state.turn.aiming)

    def seat(self, state: State) -> Seat:
        return state.turn.aiming[0]

    def moves(self, state: State) -> Sequence[TakeAim]:
        seat = self.seat(state)
        return [TakeAim(aim.hunter, aim.dragon) for aim in possible_aims(state) if aim.seat == seat]

    def decide(self, play: Play, move: object) -> bool:
        if not isinstance(move, TakeAim):
            return False
        state = play.state
        if move not in self.moves(state):
            raise IllegalMove("Choose one of your own hunters, 1 or 2 squares from the dragon.")
        away = distance(move.hunter, state.dragons[move.dragon])
        play.emit(HunterAimed(self.seat(state), move.hunter, move.dragon, away))
        return True


class Shooting(Phase):
    task = "Choose the bait to shoot by."

    def is_due(self, state: State) -> bool:
        return bool(state.turn.aims)

    def seat(self, state: State) -> Seat:
        return next_aim(state).seat

    def moves(self, state: State) -> Sequence[Shoot]:
        return [Shoot(animal) for animal in animals_for(state, next_aim(state).hunter)]

    def decide(self, play: Play, move: object) -> bool:
        if not isinstance(move, Shoot):
            return False
        if move not in self.moves(play.state):
            raise IllegalMove("Only the bait nearest to your hunter counts.")
        aim, supply = next_aim(play.state), play.state.supply
        drawn = play.chance.picked(f"shots/{aim.seat}", supply, TILES_DRAWN[aim.distance])
        hits = sum(is_hit(tile, move.animal) for tile in drawn)
        play.emit(ShotFired(aim.seat, move.animal, drawn, hits, hits >= HITS_NEEDED))
        if hits >= HITS_NEEDED:
            play.emit(DragonKilled(aim.seat, aim.dragon, KILL))
        return True
