"""What a hero can do besides fighting and travelling: search, question, free, rob and tie."""

from collections.abc import Iterator

from tabletop.games.dragonstrike import moves
from tabletop.games.dragonstrike.bots.normal.charts import beside, round_figure
from tabletop.games.dragonstrike.bots.normal.clues import Hunches
from tabletop.games.dragonstrike.bots.normal.errands import FIGHT
from tabletop.games.dragonstrike.bots.normal.planning import Deed, Go, InSight
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.bots.normal.travel import Journey
from tabletop.games.dragonstrike.bots.normal.worth import life, wound_worth
from tabletop.games.dragonstrike.content.cards import Skill
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.odds import skill_odds
from tabletop.games.dragonstrike.rules.searching import can_be_searched, search_area

_VITAL = 5.0
_PROMISING = 1.6
_CHEST = 1.1
_GOSSIP = 1.0
_BODY = 0.5
_TAPPING = 0.35
_MID_FIGHT = 0.4
"""What is left of the worth of looting while a friend needs help."""
_TIME_TO_SPARE = 8
"""With fewer turns than this on the hourglass, they take no precautions."""
_GUARDED = 3


def deeds(
    go: Go, journey: Journey, quest: Quest, hunches: Hunches, foes: list[Figure]
) -> Iterator[Deed]:
    if not go.can_act and go.figure.creature.calling != "thief":
        return
    yield from _freeing(go, quest, foes)
    if go.known.goal_met:
        return
    is_needed = journey.errand.purpose == "fight" and journey.errand.prize >= FIGHT
    for deed in _looting(go, quest, foes):
        yield deed._replace(worth=deed.worth * _MID_FIGHT) if is_needed else deed
    yield from _smashing(go, quest)
    for foe in foes:
        yield from _tricks(go, foe, quest)
    if go.can_act:
        yield from _questions(go, quest)
        yield from _searches(go, journey, hunches)


def _chance(go: Go, skill: Skill) -> float:
    return skill_odds(go.known, go.figure, skill).chance


def _looting(go: Go, quest: Quest, foes: list[Figure]) -> Iterator[Deed]:
    known, name = go.known, go.figure.name
    for chest in known.chests:
        if not chest.emptied and distance(chest.square, go.figure.square) <= go.steps + 1:
            stands = beside(go.layout, chest.square) | {chest.square}
            worth = _PROMISING if quest.items else _CHEST
            yield Deed(moves.SearchForTreasure(name, chest.square), worth, stands)
            is_wary = (_chance(go, "traps") > 0.5 and not foes) or life(go.figure) <= 2
            if not chest.safe and is_wary and known.hourglass >= _TIME_TO_SPARE:
                yield Deed(moves.SearchChestForTraps(name, chest.square), worth + 0.1, stands)
    for body in known.figures:
        if can_be_searched(body):
            worth = _BODY + 0.2 * len(body.items)
            if body.is_named:
                worth = max(worth, _PROMISING if quest.items else _CHEST)
            stands = round_figure(go.layout, body).union(body.squares)
            search = moves.SearchForTreasure(name, body.square)
            yield Deed(search, _VITAL if quest.has_what_is_wanted(body) else worth, stands)


def _freeing(go: Go, quest: Quest, foes: list[Figure]) -> Iterator[Deed]:
    """Nothing harms a captive, so one who must live stays tied until the guards are dealt with."""
    has_time = go.known.hourglass >= _TIME_TO_SPARE
    for friend in go.known.in_play:
        if friend.friendly and (friend.has("bound") or friend.has("webbed")):
            guards = (foe for foe in foes if distance(foe.square, friend.square) <= _GUARDED)
            is_precious = friend.captive and quest.is_charge(friend)
            if is_precious and has_time and any(map(quest.is_worth_fighting, guards)):
                continue
            is_fighter = friend.kind != "villager"
            worth = _VITAL if quest.is_charge(friend) else 2.5 if is_fighter else _BODY
            stands, name = round_figure(go.layout, friend), go.figure.name
            untie, tear = (moves.Feat(name, k, friend.square) for k in ("untie", "break-free"))
            yield Deed(untie, worth * _chance(go, "dexterity"), stands)
            yield Deed(tear, worth * _chance(go, "strength"), stands)


def _smashing(go: Go, quest: Quest) -> Iterator[Deed]:
    for thing in go.known.fixtures:
        if thing.blows:
            prize = _VITAL if thing.name in quest.targets else _PROMISING
            worth = _chance(go, "strength") * prize
            stands = beside(go.layout, thing.square) | {thing.square}
            yield Deed(moves.Feat(go.figure.name, "smash", thing.square), worth, stands)


def _tricks(go: Go, foe: Figure, quest: Quest) -> Iterator[Deed]:
    """Tying up the helpless, robbing whoever may have the prize, and creeping past sleepers."""
    hero, stands, chance = go.figure, round_figure(go.layout, foe), _chance(go, "dexterity")
    if foe.helpless and not foe.has("bound") and not (quest.is_mark(foe) or quest.may_know(foe)):
        worth = 0.5 * chance * wound_worth(foe, foe.hit_points)
        yield Deed(moves.Feat(hero.name, "tie", foe.square), worth, stands)
    if hero.creature.calling == "thief" and foe.is_named and not foe.searched:
        worth = chance * (_PROMISING if quest.items else _CHEST)
        yield Deed(moves.Feat(hero.name, "rob", foe.square), worth, stands)
    creeps = foe.has("asleep") and not (hero.has("sneaking") or quest.may_know(foe))
    if creeps and not go.used.walked and not stands.isdisjoint(go.costs):
        yield Deed(moves.Feat(hero.name, "sneak", foe.square), 0.3 * chance, (hero.square,))


def _questions(go: Go, quest: Quest) -> Iterator[Deed]:
    for other in go.known.in_play:
        if other.is_hero or other.questioned or other.has("asleep"):
            continue
        if quest.may_know(other):
            worth = _VITAL
        elif quest.subjects:
            worth = _PROMISING
        else:
            worth = _GOSSIP * (other.is_named and quest.needs_exploring and not other.corner)
        yield Deed(moves.Question(go.figure.name, other.name), worth, InSight(go, other.square))


def _searches(go: Go, journey: Journey, hunches: Hunches) -> Iterator[Deed]:
    known, hero = go.known, go.figure
    board, here = known.face.board, hero.square
    if journey.errand.purpose == "sound":
        stands = journey.errand.squares
        scope: moves.Scope = "room" if board.room_at(min(stands)) else "nearby"
        yield Deed(moves.SearchForPassages(hero.name, scope), _TAPPING, stands)
        if life(hero) <= 2 and not stands <= known.safe:
            yield Deed(moves.SearchForTraps(hero.name, scope), _TAPPING + 0.1, stands)
    if hunches.trapped and not go.used.walked:
        near = search_area(known, hero, "nearby")
        if any(at not in known.safe and board.ground[at].place in hunches.trapped for at in near):
            yield Deed(moves.SearchForTraps(hero.name, "nearby"), _TAPPING, (here,))


def idle_deeds(go: Go) -> Iterator[moves.FigureMove]:
    """For an action that is left over. Walls are tapped only where no trap can spring."""
    known, hero = go.known, go.figure
    if not go.can_act or known.goal_met:
        return
    for item in hero.items:
        for friend in known.heroes if not hero.can_use(item.card) else ():
            if friend.in_play and friend.can_use(item.card):
                yield moves.Feat(hero.name, "throw", friend.square, item.number)
    scope: moves.Scope = "room" if known.face.board.room_at(hero.square) else "nearby"
    area = frozenset(search_area(known, hero, scope))
    if len(area - known.safe) > len(area) / 4:
        yield moves.SearchForTraps(hero.name, scope)
    elif len(area - known.sounded) > len(area) / 4:
        yield moves.SearchForPassages(hero.name, scope)
