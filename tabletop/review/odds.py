"""From the signs that a game gives to each side's chance of winning."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from typing import Any

from tabletop.engine.game import AnyGame
from tabletop.engine.sides import Side, Signs
from tabletop.engine.values import Event, Outcome
from tabletop_resources import read_text

Odds = tuple[float, ...]
"""By side. They add up to 1."""
Weights = Mapping[str, float]

WEIGHTS_FILE = "winning-chances.toml"
_LEAST = 0.004
"""What each side keeps until the game is over, since no sign tells of every way back."""


@cache
def fitted_weights() -> Mapping[str, Weights]:
    """By game, as `tests/benchmarks/winning_chances.py` left them."""
    return tomllib.loads(read_text(WEIGHTS_FILE))


def odds_from(signs: Sequence[Signs], weights: Weights) -> Odds:
    """A multinomial logit: the same weights for every side, so any number may play."""
    scores = [sum(weights.get(name, 0) * value for name, value in side.items()) for side in signs]
    best = max(scores)
    powers = [exp(score - best) for score in scores]
    shared = (1 - _LEAST * len(powers)) / sum(powers)
    return tuple(_LEAST + shared * power for power in powers)


def final_odds(sides: Sequence[Side], outcome: Outcome) -> Odds:
    """Sides that tie share the win."""
    won = [side.has_won(outcome) for side in sides]
    return tuple(each / sum(won) if any(won) else 1 / len(won) for each in won)


class Oddsmaker:
    """For one table."""

    def __init__(self, game: AnyGame, seats: int) -> None:
        self.game = game
        self.sides = tuple(game.sides(seats))
        self._weights = fitted_weights().get(game.traits.id, {})

    def odds(self, view: Any, seen: Sequence[Event], outcome: Outcome | None = None) -> Odds:
        if outcome is not None:
            return final_odds(self.sides, outcome)
        signs = self.game.prospects(view, seen) or [{}] * len(self.sides)
        return odds_from(signs, self._weights)
