"""Which unseen place is most worth a look, and which walls are most worth tapping."""

from collections.abc import Callable
from functools import lru_cache

from tabletop.games.dragonstrike.bots.normal.charts import HERO, Distances, chart_of
from tabletop.games.dragonstrike.bots.normal.clues import WITH_THE_GOAL, Hunches
from tabletop.games.dragonstrike.content.board import Board
from tabletop.games.dragonstrike.content.grid import Square
from tabletop.games.dragonstrike.state import Known

Cost = Callable[[Square], float]
Find = tuple[frozenset[Square], float]
"""The squares to make for, and their prize in steps."""

_ROOM = 12
_ROOMINESS = 0.2
_OPEN_GROUND = 0
_FOREST = -22
_DEPTH = 0.25
"""For each step from the start, since what is hidden is seldom hidden by the door."""
_ANY_WALL = -45
_HOLLOW_WALL = 22
_SEALING_WALL = 16
_BESIDE_A_SEAL = -25
"""Where there is a sealed door, the way in is more likely by its key."""


def best_to_explore(
    known: Known, hunches: Hunches, distances: Distances, cost: Cost
) -> Find | None:
    board = known.face.board.original
    depth = chart_of(known, HERO).outwards(known.face.start)
    prizes = {
        square: prize + _DEPTH * depth.get(square, 0) + hunches.promising.get(place, 0)
        for square, prize, place in _unseen(board, known.explored)
        if square in distances and square not in known.boulders
    }
    return _best(board, prizes, cost)


@lru_cache(maxsize=4)
def _unseen(board: Board, explored: frozenset[Square]) -> list[tuple[Square, float, str]]:
    """Open ground counts for as much as is unseen round it, so that odd corners are left."""
    unseen = board.open_squares - explored
    listed: list[tuple[Square, float, str]] = []
    for square, ground in board.ground.items():
        if square in unseen:
            if ground.room:
                prize = _ROOM + _ROOMINESS * min(30, len(board.rooms[ground.place]))
            elif ground.floor == "forest":
                prize = _FOREST
            else:
                prize = _OPEN_GROUND + len(unseen.intersection(square.around()) - board.forest)
            listed.append((square, prize, ground.place))
    return listed


def best_to_sound(known: Known, hunches: Hunches, distances: Distances, cost: Cost) -> Find | None:
    """A wall with no other way round it, or one that a clue speaks of, or in the end any."""
    board = known.face.board.original
    unsounded = known.explored.intersection(distances).difference(known.sounded, known.boulders)
    prizes: dict[Square, float] = {}
    has_a_seal = any(known.seal(seal.edge) for seal in known.seals)
    sealing = _BESIDE_A_SEAL if has_a_seal else _SEALING_WALL
    for near, far in _inner_walls(board):
        if near in unsounded and far not in distances and far not in known.boulders:
            prizes[near] = sealing + hunches.promising.get(board.ground[far].place, 0)
    for square in sorted(unsounded) if hunches.hollow else ():
        if (place := board.ground[square].place) in hunches.hollow:
            prizes.setdefault(square, _HOLLOW_WALL * hunches.promising[place] / WITH_THE_GOAL)
    if (
        not prizes
        and board.open_squares.difference(board.forest) & distances.keys() <= known.explored
    ):
        prizes = dict.fromkeys(sorted(unsounded), _ANY_WALL)
    return _best(board, prizes, cost)


@lru_cache(maxsize=4)
def _inner_walls(board: Board) -> list[tuple[Square, Square]]:
    """Those with floor on both sides, each seen from both."""
    walls = [wall for wall in board.walls if board.open_squares.issuperset(wall)]
    return [*walls, *((far, near) for near, far in walls)]


def _best(board: Board, prizes: dict[Square, float], cost: Cost) -> Find | None:
    if not prizes:
        return None
    square = max(prizes, key=lambda at: prizes[at] - cost(at))
    room = board.room_at(square)
    return board.rooms[room] if room else frozenset((square,)), prizes[square]
