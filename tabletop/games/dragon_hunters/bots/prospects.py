"""What a feature is likely to come to, given the squares round it and the tiles that are left."""

from collections.abc import Mapping, Sequence
from math import fsum, prod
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
# Their prospects turn on their own ends alone. A field's and a cloister's turn on what is near.
_ENCLOSED = ("road", "city", "forest")


class Prospect(NamedTuple):
    points: float
    """For whoever holds it when it is scored."""
    completion: float
    """The chance that it is completed."""
    wait: float
    """The share of the rest of the game for which it keeps its followers."""


class Prospects:
    """For one landscape. Each feature is worked out once, when it is first asked for.

    `earlier` is for the same stock, and the landscape as it was before its latest tile.
    """

    def __init__(
        self,
        land: Landscape,
        stock: Stock,
        tariffs: Mapping[Kind, Tariff],
        seats: int,
        earlier: "Prospects | None" = None,
    ) -> None:
        self._land, self._stock, self._tariffs, self._seats = land, stock, tariffs, seats
        self._known: dict[Spot, Prospect] = {}
        self._cities: dict[Spot, set[Spot]] = {}
        self._earlier = earlier
        self._latest = next(reversed(land.tiles))
        self._disturbed = _disturbed(land, self._latest) if earlier else set()

    def of(self, name: Spot) -> Prospect:
        if name not in self._known:
            feature = self._land.features[name]
            if self._earlier and name not in self._disturbed and feature.kind in _ENCLOSED:
                self._known[name] = self._earlier.of(name)
            else:
                self._known[name] = self._work_out(feature)
        return self._known[name]

    def together(self, names: Sequence[Spot]) -> float:
        """The points for features of one kind, if they were joined."""
        features = [self._land.features[name] for name in names]
        if features[0].kind != "field":
            return sum(self.of(name).points for name in names)
        return self._tariffs["field"].at_the_end * self._cities_expected(features)

    def _work_out(self, feature: Feature) -> Prospect:
        if (tariff := self._tariffs.get(feature.kind)) is None:
            return Prospect(0, 0, 1)
        if feature.kind == "field":
            return Prospect(tariff.at_the_end * self._cities_expected([feature]), 0, 1)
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

    def _cities_expected(self, fields: Sequence[Feature]) -> float:
        features, gaps = self._land.features, sum(field.gaps for field in fields)
        beside = fsum(
            _BYSTANDING * self.of(city).completion if features[city].gaps else 1
            for city in set().union(*(self._cities_beside(field.name) for field in fields))
        )
        return beside + _CITIES_A_TILE * self._stock.size * min(1, gaps / _WIDE_OPEN)

    def _cities_beside(self, name: Spot) -> set[Spot]:
        if name not in self._cities:
            land = self._land
            if self._earlier is None:
                spots = [city.name for city in land.cities_beside(land.features[name])]
            else:
                spots = self._cities_since(self._earlier, land.features[name])
            self._cities[name] = {land.names[spot] for spot in spots}
        return self._cities[name]

    def _cities_since(self, earlier: "Prospects", field: Feature) -> list[Spot]:
        """Those beside the fields that it was made of, and beside its part of the latest tile."""
        land, latest, before = self._land, self._latest, earlier._land
        parts = {field.name}
        if field.name in self._disturbed:
            parts = set(filter(None, map(before.names.get, field.spots)))
        spots = [city for part in parts for city in earlier._cities_beside(part)]
        for spot, segment in zip(land.spots(latest), land.segments(latest), strict=True):
            if land.names[spot] == field.name:
                spots += (Spot(latest, city) for city in segment.cities)
        return spots


def _disturbed(land: Landscape, latest: Square) -> set[Spot]:
    """The features on a tile, and on those that face the same empty squares as it does."""
    empty = (square for square in neighbours(latest) if square not in land.tiles)
    near = {latest, *(square for gap in empty for square in neighbours(gap))}
    return {
        land.names[spot] for square in near if square in land.tiles for spot in land.spots(square)
    }
