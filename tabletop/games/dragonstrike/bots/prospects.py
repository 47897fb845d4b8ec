"""How the heroes stand, as a rough chance of winning: what `hard` judges a playout by.

It weighs the fighting strength of the two sides and the time in hand against the way still to go.
It reads the secrets, so give it an imagined state for anyone but the Dragon Master.
"""

from math import exp, log
from typing import NamedTuple

from tabletop.games.dragonstrike.bots.normal.charts import HERO, chart_of
from tabletop.games.dragonstrike.bots.normal.worth import might
from tabletop.games.dragonstrike.content.goals import Slay
from tabletop.games.dragonstrike.figures import Figure
from tabletop.games.dragonstrike.rules.goals import HEROES_WIN
from tabletop.games.dragonstrike.state import State

_STRIDE = 6
_FURTHEST = 60
_ROUNDS_TO_A_GOAL = 10
_MOST_SLACK = 10
_LURKING = 0.5
"""The share of the hidden monsters that the heroes will have to fight."""


class Signs(NamedTuple):
    might: float
    """The logarithm of the heroes' strength over that of the monsters."""
    slack: float
    """The rounds to spare before the dragon comes, as a share of the most that matter."""
    progress: float
    """The share of the goals that are met."""


WEIGHTS = Signs(might=0.9, slack=1.3, progress=1.8)
"""Fitted, with the bias, by logistic regression on games between `normal` players."""
BIAS = -0.25


def prospects(state: State) -> float:
    """From 0 to 1, and exactly one of those once the game is over."""
    if state.known.ending is not None:
        return float(state.known.ending in HEROES_WIN)
    if state.known.turn is None:
        return 0.5
    odds = BIAS + sum(weight * sign for weight, sign in zip(WEIGHTS, signs(state), strict=True))
    return 1 / (1 + exp(-odds))


def signs(state: State) -> Signs:
    known, secrets = state.known, state.secrets
    party = known.party
    ours = sum(map(might, party))
    theirs = sum(might(f) for f in known.in_play if not f.friendly and not f.has("bound"))
    hidden = [m for m in (*secrets.lurkers, *secrets.latecomers) if m.stance in ("awake", "asleep")]
    if known.dragon is None and Slay("Darkfyre") in secrets.goals:
        hidden += [secrets.dragon] * 2
    for monster in () if known.goal_met else hidden:
        points = monster.full_hit_points
        theirs += _LURKING * might(Figure("", monster.kind, monster.square, points, points))
    home = chart_of(known, HERO, party).towards(known.exits)
    way_out = max((home.get(f.square, _FURTHEST) for f in party if f.is_hero), default=0)
    unmet = len(secrets.goals) - len(known.goals_done)
    slack = known.hourglass - min(way_out, _FURTHEST) / _STRIDE - _ROUNDS_TO_A_GOAL * bool(unmet)
    return Signs(
        log((1 + ours) / (1 + theirs)),
        max(-1.0, min(1.0, slack / _MOST_SLACK)),
        1 - unmet / len(secrets.goals) if unmet else 1.0,
    )
