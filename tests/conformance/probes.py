"""Asking the rules about a move without playing it."""

from random import Random

from tabletop.engine.chance import SeededChance
from tabletop.engine.errors import IllegalMove
from tests.support.random_play import listed_moves, positions

MOST_OF_A_KIND = 8


def decided(table, node, seat, move, state=None):
    """The move's events at `node`, or at another `state` with the same luck to come."""
    chance = SeededChance(table.ledger.created.seed, node.drawn)
    return tuple(table.game.decide(node.state if state is None else state, seat, move, chance))


def refusal(table, node, seat, move, state=None):
    """Why the move is refused, or None if it is accepted."""
    if table.game.outcome(node.state) is not None:
        return "The game is over."
    try:
        decided(table, node, seat, move, state)
    except IllegalMove as refused:
        return str(refused)
    return None


def tempting_moves(table):
    """A few moves of each kind that was ever listed, to try at the wrong time."""
    by_kind = {}
    for node in positions(table):
        for _, move in listed_moves(table, node):
            by_kind.setdefault(type(move), {})[move] = None
    rng = Random(0)
    return [
        move
        for moves in by_kind.values()
        for move in rng.sample(list(moves), min(MOST_OF_A_KIND, len(moves)))
    ]
