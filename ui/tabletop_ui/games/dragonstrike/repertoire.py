"""The listed moves of a turn, sorted by the figure that makes them and by their aim."""

from functools import cached_property

from tabletop.engine.words import counted
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.offers import Offer, describe, task
from tabletop.games.dragonstrike.plans import Plan, is_likely, plans_for
from tabletop.games.dragonstrike.rules.economy import movable
from tabletop.games.dragonstrike.state import View
from tabletop_ui.games.dragonstrike.guesses import is_an_object
from tabletop_ui.kit.presentation import Frame


def _is_inviting(offer: Offer) -> bool:
    return is_likely(offer) and not isinstance(offer.move, moves.CloseDoor | moves.Breathe)


class Repertoire:
    """What one figure can do."""

    def __init__(self, view: View, figure: Figure, orders: list[moves.FigureMove]) -> None:
        self.figure = figure
        self._view, self._known, self._orders = view, view.known, orders

    @cached_property
    def reach(self) -> list[Square]:
        return [move.to for move in self._orders if isinstance(move, moves.Walk)]

    @cached_property
    def offers(self) -> list[Offer]:
        """All but walking."""
        others = (move for move in self._orders if not isinstance(move, moves.Walk))
        return [describe(self._known, move) for move in others]

    @cached_property
    def inviting(self) -> list[Offer]:
        """Those worth lighting up unasked."""
        return list(filter(_is_inviting, self.offers))

    @property
    def task(self) -> str:
        known, name = self._known, self.figure.name
        if self.figure.friendly:
            return task(known)
        steps = previews.steps_left(known, name)
        if not steps:
            return f"attack with {name}"
        then = ", and attack" if previews.has_action(known, name) else ""
        return f"move {name} up to {counted(steps, 'square')}{then}"

    def plans_at(self, square: Square, edge: Edge | None) -> list[Plan]:
        """What a tap there could mean, the likeliest first."""
        known, name, aim = self._known, self.figure.name, edge or square
        plans = plans_for(self._view, name, aim) if is_an_object(known, aim) else []
        if square in self.reach and square not in known.occupant:
            walk = Plan(describe(known, moves.Walk(name, square)), known)
            is_barred = edge is not None and known.door(edge) != "open"
            goes_last = bool(plans) and (is_barred or _is_inviting(plans[0].offer))
            return [*plans, walk] if goes_last else [walk, *plans]
        return plans or [Plan(feat, known) for feat in self._feats_towards(square)]

    def _feats_towards(self, square: Square) -> list[Offer]:
        """Those that open the way for everyone come before those that take one hero across."""
        feats = (o for o in self.offers if isinstance(o.move, moves.Feat) and o.move.at == square)
        helpful = (o for o in feats if not o.edge or self._known.portcullis(o.edge) != "raised")
        return sorted(helpful, key=lambda offer: offer.edge is None)


def repertoires(frame: Frame[View]) -> dict[Name, Repertoire]:
    """One for each figure that has any move."""
    orders: dict[Name, list[moves.FigureMove]] = {}
    for move in frame.moves:
        if isinstance(move, moves.FigureMove):
            orders.setdefault(move.figure, []).append(move)
    able = (figure for figure in movable(frame.view.known) if figure.name in orders)
    return {figure.name: Repertoire(frame.view, figure, orders[figure.name]) for figure in able}


def likeliest(view: View, able: dict[Name, Repertoire]) -> Repertoire | None:
    """The figure in hand while it has anything left to do; then the monster nearest a hero."""
    known = view.known
    if known.turn and known.turn.figure in able:
        return able[known.turn.figure]
    party = [figure.square for figure in known.in_play if figure.friendly]

    def remoteness(each: Repertoire) -> int:
        return min(distance(each.figure.square, at) for at in party)

    return min(able.values(), key=remoteness, default=None)
