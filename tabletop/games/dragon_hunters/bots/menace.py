"""Flights that have yet to begin: whom they may eat, and who may shoot the dragon down.

These are rules of thumb by distance. A flight that is under way is searched, in `steering`.
"""

from collections.abc import Sequence
from math import pow, prod

from tabletop.games.dragon_hunters.bots.stock import Stock
from tabletop.games.dragon_hunters.grid import Square, distance
from tabletop.games.dragon_hunters.hunters.bait import nearest
from tabletop.games.dragon_hunters.hunters.shots import KILL, animals_for
from tabletop.games.dragon_hunters.state import Follower, State

# The chance that a flight enters a square, by how many steps away it is.
_REACH = (0.5, 0.45, 0.35, 0.25, 0.17, 0.1, 0.05)
# What bait does to that, by how many squares out of the dragon's way the square lies.
_LURED = (1.5, 0.8, 0.35, 0.2)
# A hunter need only be passed by, which is this much likelier than being met.
_PASSING = 1.3
# For a flight from who knows where: that it eats a given follower, or passes a given hunter.
_EATEN_LATER = 0.04
_PASSED_LATER = 0.2
# What the odds count for while the bait is still in a player's hand.
_UNBAITED = 0.6


class Menace:
    """For one arrangement of the dragons and the bait."""

    def __init__(self, state: State, stock: Stock) -> None:
        self._state, self._stock = state, stock
        self._flights, volcanoes = stock.marked["dragon"], stock.marked["volcano"]
        self._courses = [
            (square, next((bait.spot.square for bait in nearest(state, square)), None))
            for square in state.dragons.values()
        ]
        if not self._courses and not volcanoes:
            self._flights = 0
        # The chance that a dragon tile is drawn before a volcano is.
        flies_first = self._flights / max(1, self._flights + volcanoes)
        self._soon = flies_first / max(1, len(self._courses))
        self._outings = flies_first * volcanoes
        self._exposure: dict[Square, float] = {}
        self._odds: dict[Square, float] = {}

    def risk(self, square: Square, wait: float, sheltered: bool) -> float:
        """That a follower is eaten, who stays for this share of the rest of the game."""
        if square not in self._exposure:
            entered = sum(_entered(*course, square, 0) for course in self._courses)
            self._exposure[square] = self._soon * entered
        flights = self._flights * wait
        soon = 0 if sheltered else self._exposure[square] * min(1, flights)
        return 1 - (1 - soon) * pow(1 - _EATEN_LATER, flights)

    def bounties(self, hunters: Sequence[Follower]) -> list[float]:
        """The points that each hunter can expect."""
        squares = [hunter.spot.square for hunter in hunters]
        odds = [self._odds_from(square) for square in squares]
        kills = [self._outings * kill for kill in _shared([_PASSED_LATER * hit for hit in odds])]
        for course in self._courses:
            passed = (_PASSING * _entered(*course, square, 1) for square in squares)
            chances = [near * hit for near, hit in zip(passed, odds, strict=True)]
            for index, kill in enumerate(_shared(chances)):
                kills[index] += self._soon * kill
        return [KILL * kill for kill in kills]

    def _odds_from(self, hunter: Square) -> float:
        if hunter not in self._odds:
            state = self._state
            spare = [animal for animals in state.spare_bait for animal in animals]
            animals = animals_for(state, hunter) or spare
            best = max((self._stock.odds(animal, 1) for animal in animals), default=0)
            self._odds[hunter] = best if state.bait else _UNBAITED * best
        return self._odds[hunter]


def _entered(dragon: Square, meal: Square | None, square: Square, slack: int) -> float:
    """That a flight towards `meal` comes within `slack` squares of `square`."""
    away = distance(dragon, square)
    if away - slack >= len(_REACH):
        return 0
    if meal is None:
        return _REACH[max(0, away - slack)]
    aside = (away + distance(square, meal) - distance(dragon, meal)) // 2 - slack
    return _REACH[max(0, away - slack)] * _LURED[min(max(0, aside), len(_LURED) - 1)]


def _shared(chances: Sequence[float]) -> list[float]:
    """Each hunter's chance of the kill, since a dragon dies only once."""
    survives = prod(1 - chance for chance in chances)
    return [chance and (1 - survives) * chance / sum(chances) for chance in chances]
