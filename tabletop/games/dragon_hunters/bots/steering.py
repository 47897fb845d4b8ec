"""What the rest of this turn's flight and shots will bring, if each player steers for gain."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from msgspec.structs import replace

from tabletop.engine.values import Seat
from tabletop.games.dragon_hunters.bots.stock import Stock
from tabletop.games.dragon_hunters.grid import Square, distance, neighbours
from tabletop.games.dragon_hunters.hunters.bait import lure
from tabletop.games.dragon_hunters.hunters.odds import TILES_DRAWN
from tabletop.games.dragon_hunters.hunters.shots import KILL, animals_for, hunters, possible_aims
from tabletop.games.dragon_hunters.princess.flight import STEPS, mover
from tabletop.games.dragon_hunters.state import Aim, Dragon, State

Points = list[float]
"""By seat."""

# How often a player takes a step at random. It also makes the safer of two equal steps better.
_SLIPS = 0.1


def lead(points: Sequence[float], seat: Seat) -> float:
    """How far a seat is ahead: half of the best of the others, and half of their average."""
    rivals = [*points[:seat], *points[seat + 1 :]]
    return points[seat] - (max(rivals) + sum(rivals) / len(rivals)) / 2


def flight_gains(state: State, stock: Stock, meal: Callable[[Square], Points]) -> Points:
    """`meal` gives what everyone gains if the followers on a square are eaten.

    It costs a search of every way that the dragon can go: about a hundred steps on a full board.
    """
    turn, meal = state.turn, cache(meal)
    if turn.flight is None:
        ready = state.dragons if turn.tile_has("dragon") else {}
        flights = (_Flight(state, stock, meal, d).onward(state, (at,)) for d, at in ready.items())
        return max(flights, key=lambda gains: lead(gains, turn.seat), default=[0.0] * state.seats)
    undecided = _best_aims(state, stock, possible_aims(state), turn.aiming)
    gains, alive = _volley(state, stock, [*turn.aims, *undecided])
    if turn.flight.ended:
        return gains
    onward = _Flight(state, stock, meal, turn.flight.dragon).onward(state, turn.flight.trail)
    return _added(gains, onward, alive.get(turn.flight.dragon, 1))


class _Flight:
    """It counts the shots at the flying dragon only."""

    def __init__(
        self, state: State, stock: Stock, meal: Callable[[Square], Points], dragon: Dragon
    ) -> None:
        self._stock, self._meal, self._dragon = stock, meal, dragon
        self._barred = set(state.dragons.values())
        if state.fairy is not None:
            self._barred.add(state.fairy.spot.square)
        self._prey = {follower.spot.square for follower in state.followers}
        self._baited = {bait.spot.square for bait in state.bait}
        self._hunters = hunters(state)
        self._nothing = [0.0] * state.seats

    def onward(self, state: State, trail: tuple[Square, ...]) -> Points:
        """Only the bait is kept up to date in `state`. Whoever was on the trail has been eaten."""
        if len(trail) > STEPS:
            return self._nothing
        here, tiles = trail[-1], state.land.tiles
        steps = [
            to for to in neighbours(here) if to in tiles and not (to in trail or to in self._barred)
        ]
        if len(steps) > 1 and state.bait:
            steps = lure(state, here, steps)
        ways = [self._entering(state, (*trail, to)) for to in steps]
        if all(gains == ways[0] for gains in ways):
            return ways[0] if ways else self._nothing
        seat = mover(state, len(trail) - 1)
        best = max(ways, key=lambda gains: lead(gains, seat))
        return [
            (1 - _SLIPS) * chosen + _SLIPS * sum(every) / len(ways)
            for chosen, every in zip(best, zip(*ways, strict=True), strict=True)
        ]

    def _entering(self, state: State, trail: tuple[Square, ...]) -> Points:
        here = trail[-1]
        if here in self._baited:
            state = replace(state, bait=tuple(b for b in state.bait if b.spot.square != here))
        gains = self.onward(state, trail)
        if state.bait and (aims := self._aims(trail)):
            left = [mover(state, len(trail) - 1 + place) for place in range(state.seats)]
            shots, alive = _volley(state, self._stock, _best_aims(state, self._stock, aims, left))
            gains = _added(shots, gains, alive[self._dragon])
        return _added(gains, self._meal(here), 1) if here in self._prey else gains

    def _aims(self, trail: tuple[Square, ...]) -> list[Aim]:
        return [
            Aim(hunter.seat, square, self._dragon, away)
            for hunter in self._hunters
            if (away := distance(square := hunter.spot.square, trail[-1])) in TILES_DRAWN
            and square not in trail
        ]


def _best_aims(state: State, stock: Stock, aims: Sequence[Aim], seats: Iterable[Seat]) -> list[Aim]:
    """The likeliest shot of each of the seats that has one."""
    choices = ([aim for aim in aims if aim.seat == seat] for seat in seats)
    return [max(own, key=lambda aim: _odds(state, stock, aim)) for own in choices if own]


def _volley(state: State, stock: Stock, aims: Sequence[Aim]) -> tuple[Points, dict[Dragon, float]]:
    """What the shots earn, and the chance that each dragon that is aimed at lives through them."""
    gains, alive = [0.0] * state.seats, {aim.dragon: 1.0 for aim in aims}
    for aim in sorted(aims, key=lambda aim: (aim.distance, state.points[aim.seat])):
        kill = alive[aim.dragon] * _odds(state, stock, aim)
        gains[aim.seat] += KILL * kill
        alive[aim.dragon] -= kill
    return gains, alive


def _odds(state: State, stock: Stock, aim: Aim) -> float:
    animals = animals_for(state, aim.hunter)
    return max((stock.odds(animal, aim.distance) for animal in animals), default=0)


def _added(points: Points, more: Points, chance: float) -> Points:
    return [one + chance * other for one, other in zip(points, more, strict=True)]
