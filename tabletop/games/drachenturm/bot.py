"""A computer builder. It remembers the tiles that it saw, for a while."""

from collections.abc import Sequence
from random import Random

from tabletop.engine.values import Level
from tabletop.games.drachenturm.events import Sighting, TileTurned
from tabletop.games.drachenturm.moves import Move, Place, Ready, TakeKnight, Turn
from tabletop.games.drachenturm.state import Board, View
from tabletop.games.drachenturm.tiles import Square, Tile

FORGETTING: dict[Level, float] = {"easy": 0.15, "normal": 0.03, "hard": 0.0}
"""The chance that a tile slips its mind with each tile turned since."""


def choose(view: View, seen: Sequence[Sighting], level: Level, rng: Random) -> Move:
    return choose_from_memory(view.board, recall(view.board, seen, FORGETTING[level], rng), rng)


def recall(
    board: Board, seen: Sequence[Sighting], forgetting: float, rng: Random
) -> dict[Square, Tile]:
    """What it still knows of the tiles that lie face down."""
    turns = [sighting for sighting in seen if isinstance(sighting, TileTurned)]
    latest = {turn.square: (turn.tile, len(turns) - count) for count, turn in enumerate(turns, 1)}
    return {
        square: tile
        for square, (tile, age) in latest.items()
        if square in board.lying and rng.random() < (1 - forgetting) ** age
    }


def choose_from_memory(board: Board, known: dict[Square, Tile], rng: Random) -> Move:
    match board.phase:
        case "turning":
            usable = [square for square, tile in known.items() if board.pieces_for(tile)]
            unknown = [square for square in board.lying if square not in known]
            return Turn(rng.choice(usable or unknown))
        case "placing":
            # A joker is best spent on a colour whose own tile has yet to be found.
            unfound = [piece for piece in board.in_hand if piece not in known.values()]
            return Place(rng.choice(unfound or board.in_hand))
        case "choosing":
            # The prince is the better part, so a computer leaves him to a person if it can.
            return TakeKnight()
        case _:
            return Ready()
