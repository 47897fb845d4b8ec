"""`hard`: Monte Carlo search over states imagined from one seat's view, for any game.

Every plan is played out in the same imagined worlds, with the same luck, so that what differs
between two playouts is the plan. After each stage the worse half of the plans is dropped, and the
playouts go to those that are left. Nothing here reads a clock, so a seed repeats on any machine.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log2
from random import Random
from typing import Any

from tabletop.engine.chance import SeededChance
from tabletop.engine.game import AnyGame
from tabletop.engine.guide import Guide, Plan
from tabletop.engine.values import Event, Move, Seat

_LONGEST_PLAYOUT = 400
"""In moves, in case a guide never says that it has gone far enough."""


@dataclass
class _Contender:
    plan: Plan[Move]
    total: float
    """Of its first impression and its playouts. All that are still in have had as many."""


class Search:
    """For one seat's move. `playouts` is the most that it plays, by default the guide's own."""

    def __init__(self, game: AnyGame, view: Any, playouts: int | None = None) -> None:
        if game.guide is None:
            raise TypeError(f"{game.traits.title} has no search.")
        self._game, self._view = game, view
        self._guide: Guide[Any, Any, Any, Any] = game.guide
        self._seat: Seat = view.seat
        self._playouts = self._guide.playouts if playouts is None else playouts

    def best_move(self, seen: Sequence[Event], rng: Random) -> Move:
        plans = self._guide.plans(self._view, seen, rng)
        field = [_Contender(plan, -self._guide.trust * plan.behind) for plan in plans]
        left = self._playouts
        while len(field) > 1:
            worlds = left // ceil(log2(len(field))) // len(field)
            left -= worlds * len(field)
            for _ in range(worlds):
                self._try_all(field, rng.getrandbits(64))
            # The sort is stable, so a plan must do better than an earlier one to pass it.
            field.sort(key=lambda contender: -contender.total)
            del field[ceil(len(field) / 2) :]
        return field[0].plan.moves[0]

    def _try_all(self, field: Sequence[_Contender], seed: int) -> None:
        start = self._game.imagine(self._view, Random(seed))
        for contender in field:
            end = self._play_out(start, contender.plan, seed)
            contender.total += self._guide.worth(end, self._seat)

    def _play_out(self, start: Any, plan: Plan[Move], seed: int) -> Any:
        game, guide = self._game, self._guide
        state, chance, rng = start, SeededChance(seed, {}), Random(seed + 1)
        for move in plan.moves:
            state = game.advance(state, self._seat, move, chance)
        for _ in range(_LONGEST_PLAYOUT):
            awaited = game.to_act(state)
            if not awaited or guide.is_far_enough(start, state):
                break
            state = game.advance(state, awaited[0], guide.follow(state, awaited[0], rng), chance)
        return state
