"""Where a hero should be heading: the errand whose prize is furthest above its distance."""

from tabletop.games.dragonstrike.bots.normal import exploring
from tabletop.games.dragonstrike.bots.normal.charts import FAR, Chart
from tabletop.games.dragonstrike.bots.normal.clues import Hunches
from tabletop.games.dragonstrike.bots.normal.errands import Errand, errands, following
from tabletop.games.dragonstrike.bots.normal.quest import Quest
from tabletop.games.dragonstrike.bots.normal.worth import bears_prize, life
from tabletop.games.dragonstrike.content.grid import Square, distance
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import Known

_ROUNDS_OF_COURAGE = 20
"""How long after the dragon is due they keep trying."""
_LEASH = 7
_STRAYING = 0.6
"""What each step of an errand beyond the leash, from the leader, takes off its prize."""
_WORTH_STAYING_FOR = 30
"""Once all that is wanted has been found, they explore only if no errand has this prize."""
_BEHIND_THE_LEADER = 8
"""The prize for a frail hero, who leaves the opening of strange doors to others."""
_MUSTER = 3
"""The turns before the dragon comes at which those who mean to slay him draw together."""
_BLOOD_TO_SPARE = 4


def errand_for(known: Known, hero: Figure, chart: Chart, quest: Quest, hunches: Hunches) -> Errand:
    is_done = known.goal_met or known.round > known.face.time + _ROUNDS_OF_COURAGE
    if is_done and hero.square in chart.towards(known.exits):
        return _way_out(known, hero, chart)
    distances = chart.outwards(hero.square)
    leader = min((other for other in known.heroes if other.in_play), key=_is_frail)
    from_leader = {} if leader is hero else chart.outwards(leader.square)

    def cost(square: Square) -> float:
        return distances.get(square, FAR) + _STRAYING * max(0, from_leader.get(square, 0) - _LEASH)

    calls = [e for e in errands(known, hero, quest) if not distances.keys().isdisjoint(e.squares)]
    if "Darkfyre" in quest.marks and known.hourglass <= _MUSTER and not quest.needs_exploring:
        calls.append(following(leader))
    if _is_frail(hero) and not _is_frail(leader):
        calls.append(following(leader, _BEHIND_THE_LEADER))
    elif is_done or quest.needs_exploring or all(e.prize < _WORTH_STAYING_FOR for e in calls):
        if found := exploring.best_to_explore(known, hunches, distances, cost):
            calls.append(Errand("explore", *found))
        if found := exploring.best_to_sound(known, hunches, distances, cost):
            calls.append(Errand("sound", *found))
    return max(calls, key=lambda e: e.prize - min(map(cost, e.squares)), default=following(leader))


def _is_frail(hero: Figure) -> bool:
    return hero.creature.armor <= 4 or life(hero) <= 2


def _way_out(known: Known, hero: Figure, chart: Chart) -> Errand:
    """Whoever can spare the blood stays near the bearer of the prize, to take it up if need be."""
    exits = known.exits
    home = chart.towards(exits)
    bearers = [h for h in known.heroes if h.in_play and bears_prize(known, h)]
    behind = max((home.get(h.square, 0) - h.speed(known.round) for h in bearers), default=0)
    if behind > 0 and known.goal_met and life(hero) >= _BLOOD_TO_SPARE and hero not in bearers:
        foes = [foe for foe in known.foes_of(hero) if not (foe.helpless or foe.corner)]
        for bearer in bearers:
            if any(distance(foe.square, bearer.square) == 1 for foe in foes):
                return following(bearer)
        return Errand("follow", exits, keep_off=behind)
    return Errand("leave", exits)
