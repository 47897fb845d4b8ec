"""A computer player's move, by level."""

from collections.abc import Sequence
from random import Random

from tabletop.engine.values import Level
from tabletop.games.dragon_hunters.bots import easy, normal
from tabletop.games.dragon_hunters.rules import Event, Move, legal_moves
from tabletop.games.dragon_hunters.state import View


def choose(view: View, _seen: Sequence[Event], level: Level, rng: Random) -> Move:
    assert view.seat is not None
    moves: list[Move] = list(legal_moves(view))
    if level == "easy":
        return easy.choose(view.board, view.seat, moves, rng)
    # The first of several equal moves is taken, so this is what varies its play.
    rng.shuffle(moves)
    return normal.choose(view.board, view.seat, moves)
