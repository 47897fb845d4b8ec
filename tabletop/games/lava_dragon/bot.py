"""Computer players. `easy` is mostly random; `normal` takes the best way and blocks rivals."""

import heapq
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from tabletop.engine.values import Level, Seat
from tabletop.games.lava_dragon.choices import legal_moves
from tabletop.games.lava_dragon.events import Event, evolve
from tabletop.games.lava_dragon.moves import (
    AddSquare,
    Climb,
    DropLava,
    KnockOff,
    LiftLava,
    Move,
    Roll,
    Stay,
    Step,
)
from tabletop.games.lava_dragon.rules import drop_lava, knock_off, lift_lava
from tabletop.games.lava_dragon.state import State, View
from tabletop.games.lava_dragon.volcano import Space, Volcano

# What being in the way is worth, in steps: lava waits for an orange roll, a knight moves on.
_LAVA_DELAY = 3.5
_KNIGHT_DELAY = 1.5
# How much the other rivals count, beside the one nearest the summit.
_FIELD_WEIGHT = 0.3
# How often `easy` takes the right step. With none it looked lost, not merely weak.
_EASY_SENSE = 0.4


def choose(view: View, _seen: Sequence[Event], level: Level, rng: Random) -> Move:
    moves = list(legal_moves(view))
    rng.shuffle(moves)
    is_walking = any(isinstance(move, Step | Climb) for move in moves)
    if len(moves) == 1 or (level == "easy" and not (is_walking and rng.random() < _EASY_SENSE)):
        # No knight can step down, so one who always steps reaches the summit in the end.
        return next((move for move in moves if not isinstance(move, Stay)), moves[0])
    board = view.board
    seat = board.duties[0].seat
    return max(with_one_lift(board, seat, moves), key=lambda move: worth(board, seat, move))


def with_one_lift(board: State, seat: Seat, moves: Sequence[Move]) -> Sequence[Move]:
    """Trying every drop for every block costs ten times as much, and plays no better."""
    lifts = [move for move in moves if isinstance(move, LiftLava)]
    if not lifts:
        return moves
    best_lift = max(lifts, key=lambda lift: lead(_without_block(board, lift.space), seat))
    return [best_lift, *(move for move in moves if isinstance(move, KnockOff))]


def worth(board: State, seat: Seat, move: Move) -> float:
    """Higher is better. Only moves that answer the same duty can be compared."""
    match move:
        case Step(to) | Climb(to):
            return -steps_to_summit(board, seat)[to]
        case Stay():
            # The nudge keeps a knight from shuffling between spaces that are just as good.
            return 0.1 - steps_to_summit(board, seat)[board.knights[seat]]
        case LiftLava(space):
            holding = evolve(board, lift_lava(board, seat, space))
            return max(worth(holding, seat, drop) for drop in legal_moves(View(holding, seat)))
        case DropLava(to):
            return lead(evolve(board, drop_lava(board, seat, to)), seat)
        case KnockOff(victim):
            return lead(evolve(board, knock_off(board, seat, victim)), seat)
        case AddSquare() | Roll():
            return 0


def _without_block(board: State, space: Space) -> State:
    return replace(board, lava=tuple(block for block in board.lava if block != space))


def lead(board: State, seat: Seat) -> float:
    """By how many steps the seat is ahead of its rivals."""
    cost = steps_to_summit(board)
    nearest, *field = sorted(
        cost[space] for rival, space in enumerate(board.knights) if rival != seat
    )
    own = cost[board.knights[seat]]
    return nearest - own + _FIELD_WEIGHT * sum(far - own for far in field)


def steps_to_summit(board: State, walker: Seat | None = None) -> Mapping[Space, float]:
    """From every space. Other knights count as delays only for a named walker."""
    others = (at for seat, at in enumerate(board.knights) if walker not in (None, seat))
    return _shortest_ways(board.volcano, frozenset(board.lava), frozenset(others))


@lru_cache(maxsize=512)
def _shortest_ways(
    volcano: Volcano, lava: frozenset[Space], knights: frozenset[Space]
) -> Mapping[Space, float]:
    """By Dijkstra."""
    delay = dict.fromkeys(lava, _LAVA_DELAY) | dict.fromkeys(knights, _KNIGHT_DELAY)
    # A ledge that only the rope leads on from is worse than any walk, but not infinitely so.
    unreached = len(volcano.level) * (1 + _LAVA_DELAY)
    cost: dict[Space, float] = {}
    queue = sorted((0.0, space) for space in volcano.summit)
    while queue:
        so_far, to = heapq.heappop(queue)
        if to not in cost:
            cost[to] = so_far
            entering = so_far + 1 + delay.get(to, 0)
            for here in volcano.neighbours[to]:
                if here not in cost and to in volcano.steps[here]:
                    heapq.heappush(queue, (entering, here))
    return {space: cost.get(space, unreached - level) for space, level in volcano.level.items()}
