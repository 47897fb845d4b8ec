"""Sheep, cows and boars: placing them, how they lure the dragon, and being eaten."""

from tabletop.engine.errors import IllegalMove
from tabletop.games.dragon_hunters.base.acting import open_feature
from tabletop.games.dragon_hunters.grid import Spot, Square, distance
from tabletop.games.dragon_hunters.hooks import Hooks, Play
from tabletop.games.dragon_hunters.hunters.events import BaitEaten, BaitPlaced
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait
from tabletop.games.dragon_hunters.state import Animal, Bait, State
from tabletop.games.dragon_hunters.tiles import Kind

HABITATS: dict[Animal, Kind] = {"sheep": "road", "cow": "field", "boar": "forest"}


def offers(hooks: Hooks, state: State) -> list[PlaceBait]:
    square = state.turn.square
    if square is None or hooks.barred(state, square):
        return []
    return [
        PlaceBait(animal, Spot(square, index))
        for animal in state.spare_bait[state.turn.seat]
        for index, segment in enumerate(state.land.segments(square))
        if segment.kind == HABITATS[animal]
    ]


def place(hooks: Hooks, play: Play, move: PlaceBait) -> None:
    state, seat = play.state, play.state.turn.seat
    if move.animal not in state.spare_bait[seat]:
        raise IllegalMove(f"You have no {move.animal} to place.")
    if move.spot.square != state.turn.square:
        raise IllegalMove("Bait goes on the tile that you have just laid.")
    if open_feature(hooks, state, move.spot).kind != HABITATS[move.animal]:
        raise IllegalMove(f"A {move.animal} needs a {HABITATS[move.animal]}.")
    play.emit(BaitPlaced(seat, move.animal, move.spot))


def nearest(state: State, square: Square) -> list[Bait]:
    """All the bait that no other is nearer than, whoever owns it."""
    least = min((distance(square, bait.spot.square) for bait in state.bait), default=0)
    return [bait for bait in state.bait if distance(square, bait.spot.square) == least]


def lure(state: State, here: Square, steps: list[Square]) -> list[Square]:
    """The steps towards any nearest bait; or if there are none, every step."""
    meals = [bait.spot.square for bait in nearest(state, here)]
    towards = [to for to in steps if any(distance(to, m) < distance(here, m) for m in meals)]
    return towards or steps


def feed(play: Play, square: Square) -> None:
    for bait in play.state.bait:
        if bait.spot.square == square:
            play.emit(BaitEaten(bait.seat, bait.animal, bait.spot))
