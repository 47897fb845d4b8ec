"""The evaluation with one more term: what will change hands if held features are joined.

A join waits for one of a few tiles, so a short playout seldom happens on it. Reckoning its
chance from the supply finds every one.
"""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from tabletop.games.dragon_hunters.base.scoring import majority
from tabletop.games.dragon_hunters.bots.evaluation import Appraiser, Holdings
from tabletop.games.dragon_hunters.bots.joins import joins_in
from tabletop.games.dragon_hunters.bots.menace import Menace
from tabletop.games.dragon_hunters.bots.steering import Points, lead
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.state import State

# Under 1, so that making a join is always better than waiting for another chance to.
_CONFIDENCE = 0.75
# A join by this many tiles is as likely to be spoilt, by a tile laid in its way, as to be made.
_SPOILT_AT = 3
_MOST_JOINS = 3
"""That are reckoned for one feature, since every combination of them is."""


class _Join(NamedTuple):
    chance: float
    name: Spot
    """Of the lesser feature."""


class Farsighted(Appraiser):
    def __init__(self, state: State, unlaid: Appraiser | None = None) -> None:
        super().__init__(state, unlaid)
        self._joins = joins_in(state.land)
        self._joinable = {name for pair in self._joins for name in pair}
        self._windfalls: dict[object, list[Points]] = {}

    def _add_holdings(self, points: Points, state: State, held: Holdings, menace: Menace) -> None:
        super()._add_holdings(points, state, held, menace)
        key = menace, *(tuple(held[name]) for name in held if name in self._joinable)
        if key not in self._windfalls:
            threats = self._threats(held, menace).items()
            self._windfalls[key] = [self._expected_gains(*threat, held) for threat in threats]
        for gains in self._windfalls[key]:
            for seat, gain in enumerate(gains):
                points[seat] += gain

    def _threats(self, held: Holdings, menace: Menace) -> dict[Spot, list[_Join]]:
        """By the greater feature. A lesser one counts towards the greatest that it could join."""
        pairs = [
            (one, other, tiles) if self._worth(one) >= self._worth(other) else (other, one, tiles)
            for (one, other), tiles in self._joins.items()
            if one in held and other in held
        ]
        threats: dict[Spot, list[_Join]] = {}
        taken: set[Spot] = set()
        for greater, lesser, tiles in sorted(pairs, key=lambda pair: -self._worth(pair[0])):
            if lesser in taken or greater in taken or not (count := self._stock.among(tiles)):
                continue
            gains = self._gains((greater, lesser), held)
            keen = sum(lead(gains, seat) > 0 < turns for seat, turns in enumerate(self._turns))
            if keen and len(threats.get(greater, ())) < _MOST_JOINS:
                drawn = 1 - (1 - keen / len(gains)) ** count
                wait = self._prospects.of(greater).wait
                lives = 1 - menace.risk(held[lesser][0].spot.square, wait, sheltered=False)
                chance = _CONFIDENCE * drawn * lives * count / (count + _SPOILT_AT)
                threats.setdefault(greater, []).append(_Join(chance, lesser))
                taken.add(lesser)
        return threats

    def _expected_gains(self, name: Spot, joins: Sequence[_Join], held: Holdings) -> Points:
        expected = [0.0] * len(self._turns)
        for made in product((True, False), repeat=len(joins)):
            ways = list(zip(joins, made, strict=True))
            if joined := [join.name for join, is_made in ways if is_made]:
                chance = prod(join.chance if is_made else 1 - join.chance for join, is_made in ways)
                for seat, gain in enumerate(self._gains((name, *joined), held)):
                    expected[seat] += chance * gain
        return expected

    def _gains(self, names: tuple[Spot, ...], held: Holdings) -> Points:
        """What each seat gains, if these features become one."""
        gains, together = [0.0] * len(self._turns), self._prospects.together(names)
        for seat in majority([follower for name in names for follower in held[name]]):
            gains[seat] += together
        for name in names:
            for seat in majority(held[name]):
                gains[seat] -= self._worth(name)
        return gains

    def _worth(self, name: Spot) -> float:
        return self._prospects.of(name).points
