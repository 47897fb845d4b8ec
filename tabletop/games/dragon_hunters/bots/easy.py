"""The easy computer player: it plays at random, with a beginner's good sense."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.base.moves import LayTile, PlaceFollower
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait
from tabletop.games.dragon_hunters.hunters.shots import hunters
from tabletop.games.dragon_hunters.princess.fairy import favourite
from tabletop.games.dragon_hunters.princess.moves import (
    MoveFairy,
    SendKnightHome,
    StepDragon,
    UsePortal,
)
from tabletop.games.dragon_hunters.rules import Move
from tabletop.games.dragon_hunters.state import State


def choose(state: State, seat: Seat, moves: Sequence[Move], rng: Random) -> Move:
    if isinstance(moves[0], LayTile):
        return rng.choice(moves)
    # Moves of one kind share its weight, or a portal's hundred places would crowd out the rest.
    kinds = Counter(map(type, moves))
    weights = [_appeal(state, seat, move) / kinds[type(move)] for move in moves]
    return rng.choices(moves, weights if any(weights) else None)[0]


def _appeal(state: State, seat: Seat, move: Move) -> float:
    """Beside passing, which is 1."""
    match move:
        case PlaceFollower(spot) | UsePortal(spot):
            # It grows thrifty as its followers run out, but can never resist a machine.
            eagerness = state.spare_followers(seat) ** 2 / 2
            kind = state.land.feature(spot).kind
            return 60 if kind == "machine" else eagerness / 10 if kind == "field" else eagerness
        case PlaceBait():
            return 2 if any(hunter.seat == seat for hunter in hunters(state)) else 0.1
        case MoveFairy():
            hers = favourite(state)
            return 0 if hers is not None and hers.seat == seat else 1
        case SendKnightHome(spot):
            return 0 if any(f.seat == seat and f.spot == spot for f in state.followers) else 6
        case StepDragon(to):
            return 0 if any(f.seat == seat and f.spot.square == to for f in state.followers) else 1
        case _:
            return 1
