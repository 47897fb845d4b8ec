"""All that might call a hero across the board, each with a prize in the steps that it is worth."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tabletop.games.dragonstrike.bots.normal.charts import (
    FAR,
    HERO,
    beside,
    chart_for,
    chart_of,
    helped_chart,
    round_figure,
)
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.content import goals
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.doors import unseals
from tabletop.games.dragonstrike.rules.searching import can_be_searched
from tabletop.games.dragonstrike.space.layout import layout_of
from tabletop.games.dragonstrike.state import Known

Purpose = Literal["explore", "sound", "visit", "fight", "clear", "hold", "follow", "leave"]

GOAL = 90
_LIKELY = 45
FIGHT = 42
_ESCORT = 40
_HELP = 30
_CHEST = 22
_BODY = 9
_IN_TIME = 5
_LAST_RESORT = -15
DETOUR = 4
"""The steps that an ally will go out of its way, rather than wait for a hero to clear the path."""
_MELEE = 3
_AT_HAND = 5


class Errand(NamedTuple):
    purpose: Purpose
    squares: frozenset[Square]
    """Any one will do."""
    prize: float = 0
    beyond: Square | None = None
    """What is on the far side of an obstacle that is to be cleared."""
    keep_off: int = 0
    """There is no gain in coming nearer than this."""


def errands(known: Known, hero: Figure, quest: Quest) -> Iterator[Errand]:
    for goal in quest.unmet:
        yield from _for_goal(known, hero, quest, goal)
    yield from _for_things(known, hero, quest)
    for square, prize in _hoards(known, quest):
        if prize == GOAL or not _is_left_to_another(known, hero, square):
            yield _visit(known, square, prize)
    for figure in known.in_play:
        if figure.friendly and figure is not hero:
            yield from _for_friend(known, figure, quest)
    for foe in known.foes_of(hero):
        yield from _for_foe(known, foe, quest)


def following(friend: Figure, prize: float = _HELP) -> Errand:
    return Errand("follow", frozenset((friend.square,)), prize, keep_off=2)


def _visit(known: Known, square: Square, prize: float) -> Errand:
    return Errand("visit", beside(layout_of(known), square) | {square}, prize)


def _for_goal(known: Known, hero: Figure, quest: Quest, goal: goals.Goal) -> Iterator[Errand]:
    places = known.face.board.places
    match goal:
        case goals.Enter(place):
            yield Errand("visit", places[place], _HELP if quest.needs_exploring else GOAL)
        case goals.Hold(place) if place:
            yield Errand("hold", places[place], GOAL if len(quest.unmet) == 1 else _IN_TIME)
        case goals.Hold() if len(quest.unmet) == 1:
            yield Errand("follow", known.exits, _HELP, keep_off=2)
        case goals.Assemble(_, parts, place) if all(map(quest.bearer, parts)):
            bearers = [h for h in known.heroes if h.in_play and any(map(h.quest_item, parts))]
            if place:
                yield Errand("hold", places[place], GOAL if hero in bearers else _HELP)
            elif hero in bearers:
                partner = bearers[-1] if hero is bearers[0] else bearers[0]
                yield Errand("visit", round_figure(layout_of(known), partner), GOAL)
        case _:
            pass


def _for_things(known: Known, hero: Figure, quest: Quest) -> Iterator[Errand]:
    """Inscriptions, things to smash and sealed doors. Whoever has not the means goes with him."""
    for thing in known.fixtures:
        if thing.unread and not _is_left_to_another(known, hero, thing.square):
            yield _visit(known, thing.square, _LIKELY if quest.subjects else _CHEST)
        bearer = quest.bearer(thing.needs) if thing.needs else hero
        if thing.blows and bearer is hero:
            yield _visit(known, thing.square, GOAL if thing.name in quest.targets else _HELP)
        elif thing.blows and bearer:
            yield following(bearer)
    for seal in quest.seals:
        if unseals(known, hero, seal):
            for stand in seal.edge:
                yield Errand("clear", frozenset((stand,)), _LIKELY, seal.edge.beyond(stand))
        elif bearer := quest.bearer(seal.key):
            yield following(bearer)


def _for_foe(known: Known, foe: Figure, quest: Quest) -> Iterator[Errand]:
    layout = layout_of(known)
    squares, region = round_figure(layout, foe), layout.region(foe.square)
    if quest.may_know(foe):
        yield Errand("visit", squares, _LAST_RESORT if foe.has("asleep") else _LIKELY)
    elif quest.is_mark(foe):
        yield Errand("fight", squares, GOAL)
    elif quest.items and foe.is_named and not (foe.searched or foe.hovering or foe.corner):
        yield Errand("fight", squares, _CHEST)
    near = (distance(f.square, foe.square) <= _MELEE for f in quest.party if f.square in region)
    if any(near) and quest.is_worth_fighting(foe):
        yield Errand("fight", squares, GOAL if quest.threatens_charge(foe) else FIGHT)


def _hoards(known: Known, quest: Quest) -> Iterator[tuple[Square, int]]:
    likely = _LIKELY if quest.items else _CHEST
    yield from ((chest.square, likely) for chest in known.chests if not chest.emptied)
    for body in known.figures:
        if body.fate == "dead" and can_be_searched(body):
            prize = likely if body.items or body.is_named else _BODY
            yield body.square, GOAL if quest.has_what_is_wanted(body) else prize


def _is_left_to_another(known: Known, hero: Figure, square: Square) -> bool:
    others = [h.square for h in known.heroes if h.in_play and not h.helpless and h is not hero]
    if not (near := [at for at in others if distance(at, square) <= _AT_HAND]):
        return False
    steps = chart_of(known, HERO).towards((square,))
    return any(steps.get(at, FAR) < min(steps.get(hero.square, FAR), _AT_HAND) for at in near)


def _for_friend(known: Known, friend: Figure, quest: Quest) -> Iterator[Errand]:
    squares = round_figure(layout_of(known), friend)
    if quest.may_know(friend):
        yield Errand("visit", squares, _LIKELY)
    if friend.captive and friend.has("bound"):
        if quest.is_charge(friend):
            yield Errand("visit", squares, GOAL)
        else:
            yield Errand("visit", squares, _BODY if friend.kind == "villager" else _HELP)
    elif quest.is_charge(friend):
        yield from _escorting(known, friend, quest.haven(friend) or known.exits)


def _escorting(known: Known, charge: Figure, haven: frozenset[Square]) -> Iterator[Errand]:
    """An ally makes no Feats, so a hero goes a little ahead, or to whatever would stop it."""
    own, helped = chart_for(known, charge), helped_chart(known, charge)
    home = helped.towards(haven)
    if charge.square not in home:
        return
    if own.towards(haven).get(charge.square, FAR) > home[charge.square] + DETOUR:
        for here, ahead in helped.way(charge.square, home):
            if all(there != ahead for there, _ in own.onward[here]):
                yield Errand("clear", frozenset((here,)), GOAL, ahead)
                return
    way = [ahead for _, ahead in own.way(charge.square, own.towards(haven))]
    lead = way[: charge.speed(known.round)]
    yield Errand("follow", frozenset(lead[-1:]), _ESCORT, keep_off=1)
