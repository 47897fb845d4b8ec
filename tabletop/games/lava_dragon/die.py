"""The die that players build: six faces, some half covered by a tile, the rest open to squares."""

from typing import Annotated, Literal

from msgspec import Meta

from tabletop.engine.values import Seat, Value

FACES = 6
SQUARES_EACH = 9
ORANGE_FACES = (0, 5)
"""Opposite each other, as are 1 and 3, and 2 and 4."""
BROWN_FACE = 4

FaceNumber = Annotated[int, Meta(ge=0, lt=FACES)]
Tile = Literal["orange", "brown"]


class Face(Value, frozen=True):
    tile: Tile | None = None
    squares: tuple[Seat, ...] = ()

    @property
    def room(self) -> int:
        """A face holds four squares, and a tile takes the place of two."""
        return (2 if self.tile else 4) - len(self.squares)


Die = tuple[Face, ...]


def new_die(*, rope: bool) -> Die:
    tiles: dict[int, Tile] = dict.fromkeys(ORANGE_FACES, "orange")
    if rope:
        tiles[BROWN_FACE] = "brown"
    return tuple(Face(tiles.get(face)) for face in range(FACES))
