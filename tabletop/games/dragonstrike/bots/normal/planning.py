"""One figure's go: the best pairing of a square to end on with something to do."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules import economy, judge
from tabletop.games.dragonstrike.rules.walking import reach_now
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.space.sight import sees
from tabletop.games.dragonstrike.state import View

Appeal = Callable[[Square], float]
"""How good it is to end the turn on a square."""

_EFFORT = 0.002
"""What a step costs, so that a figure never moves for nothing."""
_MOST_REFUSALS = 8
"""A deed that the rules refuse from this many squares is given up."""


class Deed(NamedTuple):
    move: moves.FigureMove
    worth: float
    stands: Container[Square]
    """Where it might be done from. The rules have the last word."""


class Go:
    """A figure whose turn it is, and where it can still walk."""

    def __init__(self, view: View, figure: Figure) -> None:
        self.view, self.known, self.figure = view, view.known, figure
        self.layout = layout_of(view.known)
        self.used = economy.budget(view.known, figure)
        self.steps = economy.steps_left(view.known, figure)
        self.can_act = economy.can_act(view.known, figure)
        self._reach = reach_now(view.known, figure)
        self.costs = {figure.square: 0} | {at: self._reach.cost(at) for at in self._reach}
        self._sight: dict[tuple[Square, Square], bool] = {}

    @property
    def is_over(self) -> bool:
        """Whether it has neither a step nor any part of an action left."""
        second_part = (economy.can_act(self.known, self.figure, d) for d in ("treasure", "rob"))
        return not self.steps and not any(second_part)

    def allows(self, move: moves.FigureMove, stand: Square | None = None) -> bool:
        """Whether the move is legal now, or would be after a walk to `stand`."""
        view, figure = self.view, self.figure
        if stand is not None and stand != figure.square:
            figure = replace(figure, square=stand, corner=self._reach.corner(stand))
            figures = tuple(figure if f is self.figure else f for f in self.known.figures)
            steps, moved_on = self.used.steps + self.costs[stand], bool(self.used.deeds)
            turn = replace(self.used, steps=steps, walked=True, moved_on=moved_on)
            view = replace(view, known=replace(self.known, figures=figures, turn=turn))
        return judge.allows(view, figure, move)

    def first_allowed(self, wishes: Iterable[moves.FigureMove]) -> moves.FigureMove | None:
        return next(filter(self.allows, wishes), None)

    def sees(self, here: Square, there: Square) -> bool:
        if (here, there) not in self._sight:
            in_region = there in self.layout.region(here)
            self._sight[here, there] = in_region and sees(self.layout, here, there)
        return self._sight[here, there]

    def best(self, deeds: Iterable[Deed], appeal: Appeal) -> moves.FigureMove | None:
        """The first move of the best plan, or None if that is to stay and do nothing.

        Only a plan that would beat the best so far is put to the rules.
        """
        here, name = self.figure.square, self.figure.name
        scores = {at: appeal(at) - _EFFORT * cost for at, cost in self.costs.items()}
        refuge = max(scores, key=scores.__getitem__)
        top = record = scores[refuge]
        if not self.used.walked:
            # A figure that acts before it walks can still go anywhere afterwards.
            scores[here] = top + _EFFORT / 2
        stands = sorted(scores, key=scores.__getitem__, reverse=True)
        choice: moves.FigureMove | None = None if refuge == here else moves.Walk(name, refuge)
        for move, worth, where in sorted(deeds, key=lambda deed: -deed.worth):
            refusals = 0
            for stand in stands if worth > 0 else ():
                if worth + scores[stand] <= record or refusals == _MOST_REFUSALS:
                    break
                if stand in where:
                    if self.allows(move, stand):
                        record = worth + scores[stand]
                        choice = move if stand == here else moves.Walk(name, stand)
                        break
                    refusals += 1
        return choice


@dataclass(slots=True)
class InSight:
    """The squares from which `aim` is seen, between two distances. Worked out only when asked."""

    go: Go
    aim: Square
    nearest: int = 0
    furthest: int | None = None

    def __contains__(self, square: object) -> bool:
        if not isinstance(square, Square):
            return False
        gap = distance(square, self.aim)
        in_range = self.nearest <= gap and (self.furthest is None or gap <= self.furthest)
        return in_range and self.go.sees(square, self.aim)
