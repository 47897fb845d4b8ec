"""Features that one tile could join, so that whoever has more followers in them takes both."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations

from tabletop.games.dragon_hunters.grid import Spot, Square, neighbours
from tabletop.games.dragon_hunters.landscape import Laid, Landscape, Needs, fitting_turns
from tabletop.games.dragon_hunters.tiles import FACING, PORTS, census, face

_Facing = tuple[int, int]
"""A side of an empty square, and a segment of the tile that lies there."""

Joins = dict[tuple[Spot, Spot], frozenset[str]]
"""The tiles that would join two features, by the features' names in order."""


def joins_in(land: Landscape) -> Joins:
    """It costs a look at every empty square beside a tile."""
    joins: Joins = {}
    for square in land.frontier:
        for pair, tiles in joins_at(land, square):
            joins[pair] = joins[pair] | tiles if pair in joins else tiles
    return joins


def joins_at(land: Landscape, square: Square) -> Iterator[tuple[tuple[Spot, Spot], frozenset[str]]]:
    around, names = neighbours(square), land.names
    for (side, segment), (far_side, far_segment), tiles in _bridges(*map(land.tiles.get, around)):
        one, other = names[Spot(around[side], segment)], names[Spot(around[far_side], far_segment)]
        if one != other:
            yield (one, other) if one < other else (other, one), tiles


@lru_cache(maxsize=8192)
def _bridges(*around: Laid | None) -> Sequence[tuple[_Facing, _Facing, frozenset[str]]]:
    """For a square with these tiles north, east, south and west of it."""
    faces = [laid and face(laid.tile, laid.turns) for laid in around]
    needs = tuple(met and met.edges[(side + 2) % 4] for side, met in enumerate(faces))
    facing = {
        port: (port // 3, met.segment_at[FACING[port]])
        for port in range(PORTS)
        if (met := faces[port // 3])
    }
    bridges: dict[tuple[_Facing, _Facing], frozenset[str]] = {}
    for ports, tiles in _spans(needs).items():
        for pair in combinations(sorted({facing[port] for port in ports}), 2):
            bridges[pair] = bridges.get(pair, frozenset()) | tiles
    return [(*pair, tiles) for pair, tiles in bridges.items()]


@cache
def _spans(needs: Needs) -> dict[tuple[int, ...], set[str]]:
    """The tiles that fit, by the ports of the square's neighbours that one segment links."""
    spans: dict[tuple[int, ...], set[str]] = {}
    for tile in census():
        for turns in fitting_turns(tile, needs):
            for segment in face(tile, turns).segments:
                ports = tuple(port for port in segment.ports if needs[port // 3])
                spans.setdefault(ports, set()).add(tile)
    return spans
