"""Squares of the table, and places on the tiles that lie on them."""

from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

_Axis = Annotated[int, Meta(ge=-200, le=200)]


class Square(NamedTuple):
    """From the start tile, x grows east and y south."""

    x: _Axis
    y: _Axis


class Spot(NamedTuple):
    """One segment of the tile on a square."""

    square: Square
    segment: Annotated[int, Meta(ge=0)]


ORIGIN = Square(0, 0)
Side = Literal["north", "east", "south", "west"]
SIDES: tuple[Side, ...] = ("north", "east", "south", "west")


@lru_cache(maxsize=4096)
def neighbours(square: Square) -> tuple[Square, ...]:
    """The four that share an edge with it, in the order of `SIDES`."""
    x, y = square
    return Square(x, y - 1), Square(x + 1, y), Square(x, y + 1), Square(x - 1, y)


@lru_cache(maxsize=4096)
def surroundings(square: Square) -> tuple[Square, ...]:
    """The eight round it."""
    x, y = square
    return tuple(Square(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)


@lru_cache(maxsize=4096)
def spots_on(square: Square, count: int) -> tuple[Spot, ...]:
    return tuple(Spot(square, segment) for segment in range(count))


def distance(one: Square, other: Square) -> int:
    """Squares across plus squares down, whether or not tiles lie between."""
    return abs(one.x - other.x) + abs(one.y - other.y)


def whereabouts(square: Square) -> str:
    """Such as `2 east and 1 north of the start`."""
    legs = ((square.x, "west", "east"), (square.y, "north", "south"))
    way = " and ".join(f"{abs(far)} {on if far > 0 else back}" for far, back, on in legs if far)
    return f"{way} of the start" if way else "at the start"
