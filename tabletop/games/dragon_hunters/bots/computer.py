"""A computer player's move, by level."""

from collections.abc import Sequence
from random import Random

from tabletop.engine.values import Level
from tabletop.games.dragon_hunters.rules import Event, Move, legal_moves
from tabletop.games.dragon_hunters.state import View


def choose(view: View, seen: Sequence[Event], level: Level, rng: Random) -> Move:
    move: Move = rng.choice(legal_moves(view))
    return move
