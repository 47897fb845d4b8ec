"""The laid tiles, and the features that they form, kept up to date as each is laid."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from tabletop.engine.values import Value
from tabletop.games.dragon_hunters.grid import ORIGIN, Spot, Square, neighbours, surroundings
from tabletop.games.dragon_hunters.tiles import FACING, START, Kind, Segment, Turns, face

_K = TypeVar("_K")
_V = TypeVar("_V")

Needs = tuple[Kind | None, ...]
"""The edges that face an empty square from north, east, south and west."""

_NO_NEEDS: Needs = (None,) * 4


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

    def spots(self, square: Square) -> list[Spot]:
        return [Spot(square, index) for index in range(len(self.segments(square)))]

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
            return 1 + sum(square in self.tiles for square in surroundings(feature.name.square))
        return len(feature.squares)

    def cities_beside(self, field: Feature) -> list[Feature]:
        """Each city that the field borders, once."""
        names = (
            self.names[Spot(square, city)]
            for square, segment in field.spots
            for city in self.segments(square)[segment].cities
        )
        return [self.features[name] for name in dict.fromkeys(names)]

    def placements(self, tile: str) -> Iterator[tuple[Square, Turns]]:
        """Every square that the tile fits, with every way that it can be turned there."""
        for square, needs in self.frontier.items():
            for turns in fitting_turns(tile, needs):
                yield square, turns

    def with_tile(self, square: Square, tile: str, turns: Turns) -> "Landscape":
        """It costs a copy of each index, and the size of the smaller of any features joined."""
        needs, shown = self.frontier[square], face(tile, turns)
        if turns not in fitting_turns(tile, needs):
            # Only a damaged record can say so, and no step of a history may be beyond drawing.
            raise LookupError(square)
        grown = Landscape(
            _Index(self.tiles), _Index(self.frontier), _Index(self.names), _Index(self.features)
        )
        grown.tiles[square] = Laid(tile, turns)
        del grown.frontier[square]
        spots = [Spot(square, index) for index in range(len(shown.segments))]
        for spot, segment in zip(spots, shown.segments, strict=True):
            grown.names[spot] = spot
            grown.features[spot] = Feature(
                segment.kind, (spot,), len(segment.ports), segment.pennants
            )
        for side, beyond in enumerate(neighbours(square)):
            if laid := self.tiles.get(beyond):
                met = face(laid.tile, laid.turns).segment_at
                # Only a road parts an edge. Any other is one segment, with three ports to close.
                is_parted = needs[side] == "road"
                for port in range(3 * side, 3 * side + (3 if is_parted else 1)):
                    theirs = Spot(beyond, met[FACING[port]])
                    grown._join(spots[shown.segment_at[port]], theirs, 1 if is_parted else 3)
            else:
                before = self.frontier.get(beyond, _NO_NEEDS)
                grown.frontier[beyond] = _with_need(before, (side + 2) % 4, shown.edges[side])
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
def fitting_turns(tile: str, needs: Needs) -> tuple[Turns, ...]:
    return tuple(
        turns
        for turns in range(4)
        if all(
            need in (None, own) for need, own in zip(needs, face(tile, turns).edges, strict=True)
        )
    )


@cache
def _with_need(needs: Needs, side: int, edge: Kind) -> Needs:
    return (*needs[:side], edge, *needs[side + 1 :])
