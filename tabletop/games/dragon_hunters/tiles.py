"""The census of tiles, and each tile as it lies when turned.

   0  1  2       A tile has twelve ports, clockwise. A road uses the middle port of its edge,
11         3     and a city or a forest all three. Stored games name a tile by its id, and a
10         4     segment by its place in the tile, so neither may ever change.
 9         5
   8  7  6
"""

from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

import tabletop_resources
from tabletop.engine.values import Value

Kind = Literal["road", "city", "cloister", "field", "forest", "machine"]
Mark = Literal[
    "start", "volcano", "dragon", "portal", "princess", "ballista", "catapult", "trebuchet"
]
TileSet = Literal["base", "princess-and-dragon", "dragon-hunters", "forests"]
Turns = Annotated[int, Meta(ge=0, le=3)]
"""Quarter turns clockwise."""
Edges = tuple[Kind, ...]
"""What lies at the middle of the north, east, south and west edges."""

START = "start"
PORTS = 12
FACING = (8, 7, 6, 11, 10, 9, 2, 1, 0, 5, 4, 3)
"""The neighbour's port that each port meets."""


class Segment(Value, frozen=True):
    """One tile's piece of a feature. With no ports it lies inside the tile."""

    kind: Kind
    ports: tuple[int, ...]
    pennants: int = 0
    princess: bool = False
    cities: tuple[int, ...] = ()
    """The segments of this tile that are cities beside this field."""


class Tile(Value, frozen=True):
    id: str
    set: TileSet
    count: int
    marks: tuple[Mark, ...]
    segments: tuple[Segment, ...] = field(name="features")

    def shows(self, kind: Kind) -> bool:
        return any(segment.kind == kind for segment in self.segments)


class Face(Value, frozen=True):
    """A tile turned some way. Its segments keep their order."""

    segments: tuple[Segment, ...]
    segment_at: tuple[int, ...]
    """By port."""
    edges: Edges

    @property
    def looks(self) -> frozenset[tuple[Kind, tuple[int, ...]]]:
        """The same for two turns of a tile that nobody could tell apart."""
        return frozenset((segment.kind, segment.ports) for segment in self.segments)


@cache
def census() -> dict[str, Tile]:
    """Every tile of every set, by id."""
    texts = (tabletop_resources.read_text(f"tiles/{name}.toml") for name in ("carcassonne", "own"))
    files = (msgspec.toml.decode(text, type=dict[str, list[Tile]]) for text in texts)
    return {tile.id: tile for file in files for tile in file["tile"]}


@cache
def face(tile: str, turns: int) -> Face:
    segments = tuple(
        replace(segment, ports=tuple(sorted((port + 3 * turns) % PORTS for port in segment.ports)))
        for segment in census()[tile].segments
    )
    by_port = {port: index for index, segment in enumerate(segments) for port in segment.ports}
    segment_at = tuple(by_port[port] for port in range(PORTS))
    return Face(segments, segment_at, tuple(segments[index].kind for index in segment_at[1::3]))
