"""DragonStrike's guide to the search: `normal` finds the way, and whom to strike is played out.

In a playout nobody walks or casts. Each figure strikes the weakest foe in reach, which is enough
to show which blow spares its side the most wounds, at a small part of the cost of `normal`.
"""

from collections.abc import Iterator, Sequence
from random import Random

from tabletop.engine.guide import Guide, Plan
from tabletop.engine.values import MASTER, Seat
from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots import normal
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.bots.prospects import prospects
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import economy
from tabletop.games.dragonstrike.rules.judge import allows
from tabletop.games.dragonstrike.secrecy import view_for
from tabletop.games.dragonstrike.state import State, View

_PLAYOUTS, _USUAL_FIGURES = 72, 10
_MOST_PLANS = 3
_SECOND_THOUGHT = 0.0005
"""How far behind any other blow starts, as a chance of winning, for `normal` has its reasons."""
_ROUNDS = 2
"""That are begun before a playout stops, so that each side strikes at least once more."""
_LONGEST_REACH = 2
"""Of a figure with nothing to shoot, measured to Darkfyre's head."""


class FightGuide(Guide[State, moves.Move, View, Event]):
    trust = 8.0

    def budget(self, view: View) -> int:
        """A playout gives every figure a go, and each blow has every figure to look at."""
        return _PLAYOUTS * _USUAL_FIGURES**2 // max(_USUAL_FIGURES, len(view.known.in_play)) ** 2

    def plans(self, view: View, seen: Sequence[Event], rng: Random) -> Sequence[Plan[moves.Move]]:
        first = normal.choose(view, seen, rng)
        others = list(_other_blows(view, first)) if isinstance(first, moves.Attack) else []
        return [Plan((first,)), *(Plan((b,), _SECOND_THOUGHT) for b in others[: _MOST_PLANS - 1])]

    def follow(self, state: State, seat: Seat, rng: Random) -> moves.Move:
        view, known = view_for(state, seat), state.known
        if known.pending is not None:
            return normal.choose(view, (), rng)
        ready = (figure for figure in economy.movable(known) if economy.can_act(known, figure))
        return next((blow for figure in ready for blow in _blows(view, figure)), moves.EndTurn())

    def is_far_enough(self, start: State, state: State) -> bool:
        return state.known.round >= start.known.round + _ROUNDS

    def worth(self, state: State, seat: Seat) -> float:
        return 1 - prospects(state) if seat == MASTER else prospects(state)


def _other_blows(view: View, first: moves.Attack) -> Iterator[moves.Attack]:
    """A hero never turns on one whom the party would sooner spare, such as a talker."""
    named, enmity = view.known.named, Quest(view.known).enmity
    figure = named[first.figure]
    for blow in _blows(view, figure, sneak=first.sneak):
        is_spared = figure.friendly and enmity(named[blow.target]) < enmity(named[first.target])
        if blow != first and not is_spared:
            yield blow


def _blows(view: View, figure: Figure, *, sneak: bool = False) -> Iterator[moves.Attack]:
    """Those that it can strike from where it stands, at the weakest first."""
    for foe in sorted(view.known.foes_of(figure), key=lambda foe: foe.hit_points):
        if figure.creature.ranged or distance(figure.square, foe.square) <= _LONGEST_REACH:
            blow = moves.Attack(figure.name, foe.name, sneak)
            if allows(view, figure, blow):
                yield blow
