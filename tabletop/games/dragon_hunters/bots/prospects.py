"""What a feature is likely to come to, given the squares round it and the tiles that are left."""

from collections.abc import Mapping
from math import prod
from typing import NamedTuple

from tabletop.games.dragon_hunters.bots.stock import Stock
from tabletop.games.dragon_hunters.grid import Spot, Square, neighbours, surroundings
from tabletop.games.dragon_hunters.hooks import Tariff
from tabletop.games.dragon_hunters.landscape import Feature, Landscape
from tabletop.games.dragon_hunters.tiles import Kind

# How often a holder who draws a tile that fits lays it there.
_KEENNESS = 0.6
# What a tile that leaves a gap open is worth towards closing it, beside one that closes it.
_EXTENDING = 0.25
# Each gap costs a turn that could have earned something else, and a rival may spoil it.
_EACH_GAP = 0.8
# The tiles that a road, city or forest gains at each gap that is filled.
_GROWTH = 0.4
# How often an empty square beside a cloister is filled, when the tiles allow.
_NEIGHBOURLINESS = 0.7
# How often a city beside a field is completed, beside one that its knight is working on.
_BYSTANDING = 0.7
# The cities that a wide open field gains for each tile that is left.
_CITIES_A_TILE = 0.02
_WIDE_OPEN = 40


class Prospect(NamedTuple):
    points: float
    """For whoever holds it when it is scored."""
    completion: float
    """The chance that it is completed."""
    wait: float
    """The share of the rest of the game for which it keeps its followers."""


class Prospects:
    """For one landscape. Each feature is worked out once, when it is first asked for."""

    def __init__(
        self, land: Landscape, stock: Stock, tariffs: Mapping[Kind, Tariff], seats: int
    ) -> None:
        self._land, self._stock, self._tariffs, self._seats = land, stock, tariffs, seats
        self._known: dict[Spot, Prospect] = {}

    def of(self, name: Spot) -> Prospect:
        if name not in self._known:
            self._known[name] = self._work_out(self._land.features[name])
        return self._known[name]

    def _work_out(self, feature: Feature) -> Prospect:
        if (tariff := self._tariffs.get(feature.kind)) is None:
            return Prospect(0, 0, 1)
        if feature.kind == "field":
            return Prospect(tariff.at_the_end * self._cities_expected(feature), 0, 1)
        if feature.kind == "cloister":
            gaps, growth, ease = self._cloister_gaps(feature), _NEIGHBOURLINESS, 0.95
        else:
            gaps, growth, ease = self._open_ends(feature), _GROWTH, _EACH_GAP
        missed = 1 - _KEENNESS / self._seats
        filled = [1 - missed**tiles for tiles in gaps]
        completion = prod(ease * chance for chance in filled)
        count = self._land.size(feature) + feature.pennants + growth * sum(filled)
        each = tariff.at_the_end + completion * (tariff.complete - tariff.at_the_end)
        # The first of n tiles comes, on average, 1 / (n + 1) of the way through the supply.
        wait = sum(1 / (1 + tiles * (1 - missed)) for tiles in gaps) if all(gaps) else 1
        return Prospect(count * each, completion, min(1, wait))

    def _open_ends(self, feature: Feature) -> list[float]:
        """For each empty square that it faces, the tiles left that would help there."""
        land, stock = self._land, self._stock
        helpful: dict[Square, float] = {}
        for square, segment in feature.spots if feature.gaps else ():
            for port in land.segments(square)[segment].ports:
                beyond = neighbours(square)[port // 3]
                if port % 3 == 1 and (needs := land.frontier.get(beyond)):
                    closing = stock.closing(needs, (port // 3 + 2) % 4)
                    helpful[beyond] = closing + _EXTENDING * (stock.fitting(needs) - closing)
        return list(helpful.values())

    def _cloister_gaps(self, cloister: Feature) -> list[float]:
        """For each empty square round it, the tiles left that fit."""
        land, stock = self._land, self._stock
        return [
            stock.fitting(land.frontier[square]) if square in land.frontier else stock.size / 2
            for square in surroundings(cloister.name.square)
            if square not in land.tiles
        ]

    def _cities_expected(self, field: Feature) -> float:
        beside = sum(
            _BYSTANDING * self.of(city.name).completion if city.gaps else 1
            for city in self._land.cities_beside(field)
        )
        return beside + _CITIES_A_TILE * self._stock.size * min(1, field.gaps / _WIDE_OPEN)
