"""An ally's turn. One who is to be saved makes for an exit, and a fighter stays with the heroes."""

from collections.abc import Collection

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.charts import FAR, Distances, chart_for, helped_chart
from tabletop.games.dragonstrike.bots.normal.errands import DETOUR
from tabletop.games.dragonstrike.bots.normal.fighting import quarry, strikes
from tabletop.games.dragonstrike.bots.normal.planning import Go
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.bots.normal.worth import Danger
from tabletop.games.dragonstrike.content.grid import Square, between
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import Known, View

_FLEEING = 0.25
_FOLLOWING = 0.08
_AT_HEEL = 2
_IN_THE_WAY = 2.0
_RUNNING_AHEAD = 3
"""How far from the heroes it will go, into country that may be held by monsters."""


def choose(view: View, ally: Figure) -> moves.FigureMove | None:
    known, go = view.known, Go(view, ally)
    if ally.helpless:
        return None
    quest = Quest(known)
    goes_home, haven = _goes_home(known, ally, quest), quest.haven(ally)
    if goes_home and not haven and go.allows(moves.Leave(ally.name)):
        return moves.Leave(ally.name)
    if ally.hovering:
        return go.first_allowed([moves.SetHeight(ally.name, hover=False)])
    heel = chart_for(known, ally).towards(hero.square for hero in known.heroes if hero.in_play)
    distances = _way_to(known, ally, haven or known.exits) if goes_home else heel
    pace, keep_off = (_FLEEING, 0) if goes_home else (_FOLLOWING, _AT_HEEL)
    caution = 2.0 if quest.is_charge(ally) else 0.0
    danger, needed = Danger(known, ally), _needed_by_heroes(go)

    def appeal(square: Square) -> float:
        gap = max(distances.get(square, FAR), keep_off)
        if haven and gap:
            gap += 2 * max(0, heel.get(square, 0) - _RUNNING_AHEAD)
        return -pace * gap - caution * danger.at(square) - _IN_THE_WAY * (square in needed)

    own = distances.get(ally.square, FAR)
    onward = (side for side in ally.square.sides() if distances.get(side, FAR) < own)
    doors = (moves.OpenDoor(ally.name, between(ally.square, side)) for side in onward)
    return go.first_allowed(doors) or go.best(strikes(go, quarry(go), quest.enmity), appeal)


def _goes_home(known: Known, ally: Figure, quest: Quest) -> bool:
    """A player has one ally at a time, so even a fighter makes room for a freed captive."""
    if ally.has("charmed"):
        return False
    is_waited_on = any(other.captive and not other.helpless for other in known.in_play)
    return quest.is_charge(ally) or ally.kind == "villager" or is_waited_on


def _way_to(known: Known, ally: Figure, ends: Collection[Square]) -> Distances:
    alone, helped = chart_for(known, ally).towards(ends), helped_chart(known, ally).towards(ends)
    return alone if alone.get(ally.square, FAR) <= helped.get(ally.square, 0) + DETOUR else helped


def _needed_by_heroes(go: Go) -> set[Square]:
    """Where a hero would have to stand to deal with what the ally cannot."""
    stuck = ("locked",) if go.figure.creature.uses_doors else ("locked", "closed", "untried")
    doors = (door.edge for door in go.known.doors if door.state in stuck)
    return set(helped_chart(go.known, go.figure).obstacles).union(*doors)
