"""The laid tiles, and the features that they form, kept up to date as each is laid."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import TypeVar

from tabletop.engine.values import Value
from tabletop.games.dragon_hunters.grid import (
    ORIGIN,
    Spot,
    Square,
    neighbours,
    spots_on,
    surroundings,
)
from tabletop.games.dragon_hunters.tiles import FACING, START, Kind, Segment, Turns, census, face

_K = TypeVar("_K")
_V = TypeVar("_V")

Needs = tuple[Kind | None, ...]
"""The edges that face an empty square from north, east, south and west."""

_NO_NEEDS: Needs = (None,) * 4
_JOINTS = [([(port, 3)], [(port, 1), (port + 1, 1), (port + 2, 1)]) for port in (0, 3, 6, 9)]
"""By side, the first port and the width of each segment: along a whole edge, and across a road."""


class _Index(dict[_K, _V]):
    """A dict that is filled once and then left alone, so that states can share and hash it."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]  # A plain dict has none.
        return hash(frozenset(self.items()))


class Laid(Value, frozen=True):
    tile: str
    turns: Turns


class Feature(Value, frozen=True):
    """All the segments that are joined to one another."""

    kind: Kind
    spots: tuple[Spot, ...]
    """The first is its name."""
    gaps: int
    """Its ports that face an empty square."""
    pennants: int

    @property
    def name(self) -> Spot:
        return self.spots[0]

    @property
    def squares(self) -> set[Square]:
        return {spot.square for spot in self.spots}


class Landscape(Value, frozen=True):
    tiles: _Index[Square, Laid]
    """In the order they were laid."""
    frontier: _Index[Square, Needs]
    """The empty squares beside a tile."""
    names: _Index[Spot, Spot]
    """The name of each segment's feature."""
    features: _Index[Spot, Feature]
    """By name."""

    def segments(self, square: Square) -> tuple[Segment, ...]:
        laid = self.tiles[square]
        return face(laid.tile, laid.turns).segments

    def spots(self, square: Square) -> tuple[Spot, ...]:
        return spots_on(square, len(self.segments(square)))

    def known(self, spot: Spot) -> Spot:
        """`spot`, or `LookupError` if a damaged record has made it up."""
        if spot not in self.names:
            raise LookupError(spot)
        return spot

    def feature(self, spot: Spot) -> Feature:
        return self.features[self.names[spot]]

    def is_complete(self, feature: Feature) -> bool:
        """Fields and machines never are."""
        if feature.kind == "cloister":
            return self.size(feature) == 9
        return feature.gaps == 0 and feature.kind not in ("field", "machine")

    def size(self, feature: Feature) -> int:
        """The tiles that it counts, each once. A cloister counts those round it too."""
        if feature.kind == "cloister":
            return 1 + len(self.tiles.keys() & surroundings(feature.name.square))
        return len(feature.squares)

    def cities_beside(self, field: Feature) -> list[Feature]:
        """Each city that the field borders, once."""
        tiles = census()
        names = {
            self.names[Spot(square, city)]: None
            for square, segment in field.spots
            for city in tiles[self.tiles[square].tile].segments[segment].cities
        }
        return [self.features[name] for name in names]

    def placements(self, tile: str) -> Iterator[tuple[Square, Turns]]:
        """Every square that the tile fits, with every way that it can be turned there."""
        fits = fits_of(tile)
        return ((at, turns) for at, needs in self.frontier.items() for turns in fits.get(needs, ()))

    def has_room_for(self, tile: str) -> bool:
        return not fits_of(tile).keys().isdisjoint(self.frontier.values())

    def with_tile(self, square: Square, tile: str, turns: Turns) -> "Landscape":
        """It costs a copy of each index, and the size of the smaller of any features joined."""
        needs, shown = self.frontier[square], face(tile, turns)
        if turns not in fitting_turns(tile, needs):
            # Only a damaged record can say so, and no step of a history may be beyond drawing.
            raise LookupError(square)
        tiles, frontier = _Index(self.tiles), _Index(self.frontier)
        names, features = _Index(self.names), _Index(self.features)
        grown = Landscape(tiles, frontier, names, features)
        tiles[square] = Laid(tile, turns)
        del frontier[square]
        spots = spots_on(square, len(shown.segments))
        for spot, segment in zip(spots, shown.segments, strict=True):
            names[spot] = spot
            features[spot] = Feature(segment.kind, (spot,), len(segment.ports), segment.pennants)
        for side, beyond in enumerate(neighbours(square)):
            if needs[side] is None:
                before = frontier.get(beyond, _NO_NEEDS)
                frontier[beyond] = _with_need(before, (side + 2) % 4, shown.edges[side])
                continue
            laid = tiles[beyond]
            met = face(laid.tile, laid.turns)
            theirs = spots_on(beyond, len(met.segments))
            for port, width in _JOINTS[side][needs[side] == "road"]:
                grown._join(
                    spots[shown.segment_at[port]], theirs[met.segment_at[FACING[port]]], width
                )
        return grown

    def _join(self, one: Spot, other: Spot, ports: int) -> None:
        """Only for a landscape that is still being built."""
        names, features = self.names, self.features
        small, large = features[names[one]], features[names[other]]
        if len(small.spots) > len(large.spots):
            small, large = large, small
        spots, gaps, pennants = large.spots, large.gaps - 2 * ports, large.pennants
        if small is not large:
            del features[small.spots[0]]
            for spot in small.spots:
                names[spot] = spots[0]
            spots, gaps, pennants = (
                spots + small.spots,
                gaps + small.gaps,
                pennants + small.pennants,
            )
        features[spots[0]] = Feature(large.kind, spots, gaps, pennants)


@cache
def start_landscape() -> Landscape:
    bare = Landscape(_Index(), _Index({ORIGIN: _NO_NEEDS}), _Index(), _Index())
    return bare.with_tile(ORIGIN, START, 0)


@cache
def fits_of(tile: str) -> Mapping[Needs, tuple[Turns, ...]]:
    """All the needs that a tile can meet, with the ways it can be turned to meet them."""
    fits: dict[Needs, tuple[Turns, ...]] = {}
    for turns in range(4):
        for needs in product(*((edge, None) for edge in face(tile, turns).edges)):
            fits[needs] = (*fits.get(needs, ()), turns)
    return fits


def fitting_turns(tile: str, needs: Needs) -> tuple[Turns, ...]:
    return fits_of(tile).get(needs, ())


@cache
def _with_need(needs: Needs, side: int, edge: Kind) -> Needs:
    return (*needs[:side], edge, *needs[side + 1 :])
