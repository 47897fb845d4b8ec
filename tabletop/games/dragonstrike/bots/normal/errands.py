"""Where a hero should be heading: the errand whose prize is furthest above its distance."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from tabletop.games.dragonstrike.bots.normal import exploring
from tabletop.games.dragonstrike.bots.normal.charts import (
    FAR,
    HELPED,
    Chart,
    Distances,
    beside,
    chart_of,
    gait_of,
    round_figure,
)
from tabletop.games.dragonstrike.bots.normal.clues import Hunches
from tabletop.games.dragonstrike.bots.normal.quest import Quest, is_named
from tabletop.games.dragonstrike.bots.normal.worth import bears_quest_item, foes_of, life
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.searching import can_be_searched
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Known

Purpose = Literal["explore", "sound", "visit", "fight", "clear", "escort", "leave"]

_ROUNDS_OF_COURAGE = 20
"""How long after the dragon is due they keep trying."""
_LEASH = 7
_STRAYING = 0.6
"""What each step of an errand beyond the leash, from the leader, takes off its prize."""

# Prizes, in the steps that they are worth.
_GOAL = 90
_LIKELY = 45
_FIGHT = 32
_HELP = 30
_CHEST = 24
_BODY = 18
_ESCORT = 10


class Errand(NamedTuple):
    purpose: Purpose
    squares: frozenset[Square]
    """Any one will do."""
    prize: float = 0
    beyond: Square | None = None
    """What is on the far side of an obstacle that is to be cleared."""
    keep_off: int = 0
    """There is no gain in coming nearer than this."""


def errand_for(known: Known, hero: Figure, chart: Chart, quest: Quest, hunches: Hunches) -> Errand:
    exits = frozenset(known.face.exits)
    is_done = known.goal_met or known.round > known.face.time + _ROUNDS_OF_COURAGE
    if is_done and hero.square in chart.towards(exits):
        return _way_out(known, hero, chart)
    distances = chart.outwards(hero.square)
    leader = next(other for other in known.heroes if other.in_play)
    from_leader = distances if leader is hero else chart.outwards(leader.square)

    def cost(square: Square) -> float:
        stray = 0 if leader is hero else from_leader.get(square, 0) - _LEASH
        return distances.get(square, FAR) + _STRAYING * max(0, stray)

    errands = [] if known.goal_met else list(_errands(known, hero, quest, distances))
    if quest.needs_exploring or not any(errand.prize >= _ESCORT for errand in errands):
        if found := exploring.best_to_explore(known, hunches, distances, cost):
            errands.append(Errand("explore", *found))
        if found := exploring.best_to_sound(known, hunches, distances, cost):
            errands.append(Errand("sound", *found))
    open_to_hero = [errand for errand in errands if not errand.squares.isdisjoint(distances)]
    return max(
        open_to_hero,
        key=lambda errand: errand.prize - min(map(cost, errand.squares)),
        default=Errand("leave", exits),
    )


def _way_out(known: Known, hero: Figure, chart: Chart) -> Errand:
    """Whoever can spare the blood stays near the bearer of the prize, to take it up if need be."""
    exits = frozenset(known.face.exits)
    home = chart.towards(exits)
    bearers = [h for h in known.heroes if h.in_play and h is not hero and bears_quest_item(h)]
    behind = max((home.get(h.square, 0) - h.speed(known.round) for h in bearers), default=0)
    if behind > 0 and life(hero) > 3 and not bears_quest_item(hero):
        return Errand("escort", exits, keep_off=behind)
    return Errand("leave", exits)


def _errands(known: Known, hero: Figure, quest: Quest, distances: Distances) -> Iterator[Errand]:
    layout, board = layout_of(known), known.face.board
    for room in quest.rooms:
        yield Errand("visit", board.rooms[room], _GOAL)
    for square, prize in _hoards(known, quest):
        if prize == _GOAL or not _is_left_to_another(known, hero, square):
            yield Errand("visit", beside(layout, square) | {square}, prize)
    for figure in known.in_play:
        if figure.friendly and figure is not hero:
            yield from _for_friend(known, figure, quest)
    party = [f.square for f in known.in_play if f.friendly and not f.captive]
    for foe in foes_of(known, hero):
        squares = round_figure(layout, foe)
        if quest.may_know(foe):
            yield Errand("visit", squares, _LIKELY)
        elif foe.hovering and not quest.is_mark(foe):
            continue
        elif quest.is_mark(foe):
            yield Errand("fight", squares, _GOAL)
        elif quest.items and is_named(foe) and not foe.searched and foe.kind != "darkfyre":
            yield Errand("fight", squares, _FIGHT if quest.enmity(foe) >= 1 else _BODY)
        elif _presses(foe, party, layout.region(foe.square)) and quest.enmity(foe) >= 1:
            yield Errand("fight", squares, _FIGHT)


def _presses(foe: Figure, party: Iterable[Square], region: frozenset[Square]) -> bool:
    if foe.helpless or foe.kind == "darkfyre":
        return False
    return any(distance(at, foe.square) <= 3 and at in region for at in party)


def _hoards(known: Known, quest: Quest) -> Iterator[tuple[Square, int]]:
    for chest in known.chests:
        if not chest.emptied:
            yield chest.square, _LIKELY if quest.items else _CHEST
    for body in known.figures:
        if body.fate == "dead" and can_be_searched(body):
            if bears_quest_item(body):
                yield body.square, _GOAL
            elif body.items or is_named(body):
                yield body.square, _LIKELY if quest.items else _CHEST
            else:
                yield body.square, _BODY


def _is_left_to_another(known: Known, hero: Figure, square: Square) -> bool:
    gap, region = distance(hero.square, square), layout_of(known).region(square)
    others = (h.square for h in known.heroes if h.in_play and not h.helpless)
    return any(at in region and distance(at, square) < min(gap, 5) for at in others)


def _for_friend(known: Known, friend: Figure, quest: Quest) -> Iterator[Errand]:
    squares = round_figure(layout_of(known), friend)
    if quest.may_know(friend):
        yield Errand("visit", squares, _LIKELY)
    if friend.has("bound") and friend.captive:
        if quest.is_charge(friend):
            yield Errand("visit", squares, _GOAL)
        elif friend.kind != "villager":
            yield Errand("visit", squares, _HELP)
    elif quest.is_charge(friend):
        yield _see_home(known, friend)


def _see_home(known: Known, charge: Figure) -> Errand:
    """An ally makes no Feats, so a hero must go ahead to whatever would stop it."""
    exits, own = frozenset(known.face.exits), chart_of(known, gait_of(charge))
    helped = chart_of(known, HELPED._replace(flies=charge.has("flying")))
    alone, home = own.towards(exits).get(charge.square, FAR), helped.towards(exits)
    if charge.square not in home:
        return Errand("escort", frozenset())
    if alone > home[charge.square] + 4:
        for here, ahead in helped.way(charge.square, home):
            if all(there != ahead for there, _ in own.onward[here]):
                return Errand("clear", frozenset((here,)), _GOAL, ahead)
    gap = min(alone, home[charge.square])
    near = frozenset(at for at, steps in own.outwards(charge.square).items() if steps <= 8)
    ahead_of_it = frozenset(at for at in near if home.get(at, FAR) <= max(0, gap - 3))
    return Errand("escort", ahead_of_it or exits, _ESCORT + _HELP)
