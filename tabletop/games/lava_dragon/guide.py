"""Lava Dragon's guide to the search. Its choices are few, and it is the lava that matters."""

from collections.abc import Sequence
from heapq import nlargest
from random import Random

from tabletop.engine.guide import Guide, Plan
from tabletop.engine.values import Seat
from tabletop.games.lava_dragon import bot
from tabletop.games.lava_dragon.choices import legal_moves, open_steps
from tabletop.games.lava_dragon.events import Event, evolve
from tabletop.games.lava_dragon.moves import DropLava, LiftLava, Move
from tabletop.games.lava_dragon.rules import lift_lava
from tabletop.games.lava_dragon.state import State, View

_MOST_PLANS = 4
_CLOSE = 1.0
"""In steps. A plan that looks further behind than this is not worth the playouts."""
_TURNS = 4
"""That a playout goes on for, after this one."""
_STEPS_AHEAD = 3
_WINNING = 6.0
"""In steps, beside the margin."""


class VolcanoGuide(Guide[State, Move, View, Event]):
    playouts = 192
    trust = 4.0

    def plans(self, view: View, seen: Sequence[Event], rng: Random) -> Sequence[Plan[Move]]:
        """A knight's shortest way is known already, so only an orange roll is searched."""
        board, duty = view.board, view.board.duties[0]
        if duty.kind != "lava":
            return [Plan((bot.choose(view, seen, "normal", rng),))]
        moves = list(legal_moves(view))
        rng.shuffle(moves)
        ways = [_way(board, duty.seat, move) for move in moves]
        best = nlargest(_MOST_PLANS, ways, key=lambda way: way[0])
        plans = (Plan(way, best[0][0] - worth) for worth, way in best)
        return [plan for plan in plans if plan.behind <= _CLOSE]

    def follow(self, state: State, seat: Seat, rng: Random) -> Move:
        """Ties go to the first move, so that playouts on one seed stay alike."""
        moves = _hindrances(state, seat) if state.lifted else legal_moves(View(state, seat))
        first, *others = bot.with_one_lift(state, seat, moves)
        if not others:
            return first
        return max((first, *others), key=lambda move: _way(state, seat, move)[0])

    def is_far_enough(self, start: State, state: State) -> bool:
        return _turns_begun(state) > _turns_begun(start) + _TURNS

    def worth(self, state: State, seat: Seat) -> float:
        result = 0 if state.winner is None else 1 if state.winner == seat else -1
        return bot.lead(state, seat) + _WINNING * result


def _way(board: State, seat: Seat, move: Move) -> tuple[float, tuple[Move, ...]]:
    """With its worth. A block is judged by the best place for it, since only the lift is made."""
    if not isinstance(move, LiftLava):
        return bot.worth(board, seat, move), (move,)
    holding = evolve(board, lift_lava(board, seat, move.space))
    drops = [(bot.worth(holding, seat, drop), drop) for drop in _hindrances(holding, seat)]
    worth, drop = max(drops, key=lambda pair: pair[0])
    return worth, (move, drop)


def _hindrances(holding: State, seat: Seat) -> Sequence[Move]:
    """The drops on the next few spaces of each rival's way; or if there is none, any one."""
    costs, spaces = bot.steps_to_summit(holding), []
    for here in (space for rival, space in enumerate(holding.knights) if rival != seat):
        for _ in range(_STEPS_AHEAD):
            onward = [to for to in open_steps(holding, here) if costs[to] < costs[here]]
            if not onward:
                break
            here = min(onward, key=costs.__getitem__)
            spaces.append(here)
    return [*map(DropLava, dict.fromkeys(spaces))] or legal_moves(View(holding, seat))[:1]


def _turns_begun(state: State) -> int:
    return state.round * len(state.knights) + (state.roller or 0)
