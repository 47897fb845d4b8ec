"""The signs of how the heroes stand: their strength, their way home, and what is left to do."""

from collections.abc import Sequence
from math import log

from tabletop.engine.sides import Side, Signs
from tabletop.engine.values import MASTER
from tabletop.games.dragonstrike.bots.normal.charts import HERO, chart_of
from tabletop.games.dragonstrike.bots.normal.worth import life, might
from tabletop.games.dragonstrike.content.adventure import GRADES
from tabletop.games.dragonstrike.content.goals import Escort, Rescue, Slay
from tabletop.games.dragonstrike.content.grid import distance
from tabletop.games.dragonstrike.events import Event
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.state import Known, Secrets, View

_FURTHEST = 60
_NEAR = 8
_FRAILTY, _USUAL_LIFE = "frailty under the 1993 rules", 5
_MOST_ROUNDS = 15
_LOOMING = 6
"""The rounds over which his coming begins to count, since everyone can see it ahead."""


def sides(seats: int) -> tuple[Side, Side]:
    return Side(tuple(range(1, seats)), "The heroes" if seats > 2 else ""), Side((MASTER,))


def prospects(view: View, _seen: Sequence[Event]) -> tuple[Signs, Signs]:
    known = view.known
    is_harsh = known.rules == "1993"
    signs: dict[str, float] = {
        "start": 1,
        "1993 rules": is_harsh and not known.goal_met,
        "grade": GRADES.index(known.face.grade) * (not known.goal_met),
        "heroes short": max(0, known.face.party[1] - known.seats + 1) * (not known.goal_met),
    }
    signs |= _of_the_quest(known)
    if known.turn is None:
        signs |= {"health": 1, _FRAILTY: is_harsh / _USUAL_LIFE}
    else:
        signs |= _of_the_party(known)
    if view.secrets is not None and not known.goal_met:
        signs |= {"secrets in sight": 1, "hidden might": log(1 + _hidden(known, view.secrets))}
    return signs, {}


def _of_the_party(known: Known) -> dict[str, float]:
    party = known.party
    heroes = [figure for figure in party if figure.is_hero]
    foes = [
        figure
        for figure in known.in_play
        if not (figure.friendly or figure.has("bound"))
        and any(distance(figure.square, friend.square) <= _NEAR for friend in party)
    ]
    ours, theirs = sum(map(might, party)), sum(map(might, foes))
    home = chart_of(known, HERO, party).towards(known.exits)
    way_out = max((min(home.get(hero.square, _FURTHEST), _FURTHEST) for hero in heroes), default=0)
    health = sum(hero.hit_points for hero in known.heroes if hero.fate in ("in play", "escaped"))
    weakest = min(map(life, heroes), default=1)
    return {
        "health": health / sum(hero.full_hit_points for hero in known.heroes),
        "danger": theirs / (1 + ours + theirs),
        "way home": way_out / _FURTHEST * known.goal_met,
        _FRAILTY: (known.rules == "1993") / max(1, weakest),
        "a hero has escaped": known.goal_met and any(h.fate == "escaped" for h in known.heroes),
    }


def _of_the_quest(known: Known) -> dict[str, float]:
    charges = {goal.name for goal in known.unmet if isinstance(goal, Rescue | Escort)}
    is_open, looms = not known.goal_met, max(0.0, 1 - known.hourglass / _LOOMING)
    return {
        "goal met": known.goal_met,
        "goals done": len(known.goals_done) / max(1, len(known.goals)) * is_open,
        "time in hand": min(known.hourglass, _MOST_ROUNDS) / _MOST_ROUNDS * is_open,
        "a life to guard": bool(charges),
        "Darkfyre looms": looms if known.dragon is None else known.dragon.in_play,
    }


def _hidden(known: Known, secrets: Secrets) -> float:
    """The might of the monsters that the heroes have yet to meet."""
    monsters = [m for m in (*secrets.lurkers, *secrets.latecomers) if m.stance != "captive"]
    if known.dragon is None and Slay("Darkfyre") in secrets.goals:
        monsters.append(secrets.dragon)
    lives = ((m, m.full_hit_points) for m in monsters)
    return sum(might(Figure("", m.kind, m.square, n, n)) for m, n in lives if m.stance != "ally")
