"""What pointing at something could mean, including walking up to it first."""

from collections.abc import Iterable

from msgspec.structs import replace

from tabletop.engine.values import Value
from tabletop.engine.words import uncapital
from tabletop.games.dragonstrike import moves, previews
from tabletop.games.dragonstrike.choices import options
from tabletop.games.dragonstrike.content.adventure import Monster
from tabletop.games.dragonstrike.content.grid import Edge, Square, distance
from tabletop.games.dragonstrike.events import acts
from tabletop.games.dragonstrike.figures import Name
from tabletop.games.dragonstrike.offers import Group, Offer, describe
from tabletop.games.dragonstrike.rules.walking import reach_now
from tabletop.games.dragonstrike.state import Known, Secrets, State, View

_LIKELIEST: tuple[Group, ...] = ("treasure", "attack", "door")


class Plan(Value, frozen=True):
    """A move, and perhaps the walk that would make it possible."""

    offer: Offer
    known: Known
    """As things would stand after the walk, if nothing cut it short."""
    walk: moves.Walk | None = None

    @property
    def label(self) -> str:
        label = self.offer.label
        return f"Move, then {uncapital(label)}" if self.walk else label


def plans_for(view: View, name: Name, aim: Square | Edge) -> list[Plan]:
    """All that the figure can do to what is there, the likeliest first. Walking is not included."""
    plans = _from(view, name, aim, None)
    if not any(is_likely(plan.offer) for plan in plans):
        labels = {plan.offer.label for plan in plans}
        plans += [plan for plan in _after_a_walk(view, name, aim) if plan.offer.label not in labels]
    return sorted(plans, key=_unlikeliness)


def is_likely(offer: Offer) -> bool:
    """Whether it is what someone who points at its aim most probably means."""
    is_blow = isinstance(offer.move, moves.Feat) and offer.move.kind == "smash"
    return is_blow or offer.group in _LIKELIEST


def is_aimed_at(known: Known, offer: Offer, aim: Square | Edge) -> bool:
    if isinstance(aim, Edge):
        return offer.edge == aim
    if isinstance(offer.move, moves.Breathe):
        return aim in known.occupant and aim in previews.area(known, offer.move)
    target = known.occupant.get(aim)
    return offer.square == aim or (target is not None and offer.target == target.name)


def _from(view: View, name: Name, aim: Square | Edge, walk: moves.Walk | None) -> list[Plan]:
    known = view.known
    offers = (describe(known, move) for move in options(view, known.named[name]))
    # Nobody who points at a friend is taken to mean them harm.
    meant = [offer for offer in offers if offer.group != "treachery"]
    meant.sort(key=lambda offer: isinstance(offer.move, moves.Breathe) and offer.square != aim)
    aimed = {offer.label: offer for offer in meant if is_aimed_at(known, offer, aim)}
    return [Plan(offer, known, walk) for offer in aimed.values()]


def _after_a_walk(view: View, name: Name, aim: Square | Edge) -> list[Plan]:
    """From the nearest square beside it that is of any use."""
    known = view.known
    reach = reach_now(known, known.named[name])
    fallback: list[Plan] = []
    for to in sorted((at for at in reach if _is_beside(known, at, aim)), key=reach.cost):
        seat, path = known.named[name].seat, tuple(stride.square for stride in reach.path(to))
        walked = acts.Walked(seat, name, path, reach.cost(to), reach.corner(to))
        # A walk consults no secret as it is folded, so any will do.
        there = acts.evolve(State(known, Secrets((), Monster("darkfyre", to))), walked).known
        plans = _from(replace(view, known=there), name, aim, moves.Walk(name, to))
        if any(is_likely(plan.offer) for plan in plans):
            return plans
        fallback = fallback or plans
    return fallback


def _is_beside(known: Known, square: Square, aim: Square | Edge) -> bool:
    if isinstance(aim, Edge):
        return square in aim
    squares: Iterable[Square] = known.occupant[aim].squares if aim in known.occupant else (aim,)
    return min(distance(square, other) for other in squares) == 1


def _unlikeliness(plan: Plan) -> tuple[int, bool]:
    offer = plan.offer
    if is_likely(offer):
        return 0, offer.group != "attack"
    return (1 if offer.group in ("question", "traps", "feat", "trade") else 2), bool(plan.walk)
