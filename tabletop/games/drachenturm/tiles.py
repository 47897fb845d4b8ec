"""The building tiles, and the markings that they fill. The mix is this project's own."""

from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta

Colour = Literal["red", "yellow", "green", "blue", "purple"]
Tile = Literal["red", "yellow", "green", "blue", "purple", "joker", "level", "dragon"]
"""A colour stands for a companion of that colour."""
Piece = Literal["red", "yellow", "green", "blue", "purple", "level"]
"""What can be added to the scaffold."""

COLOURS: tuple[Colour, ...] = get_args(Colour)
MARKED_LEVELS: tuple[tuple[Colour, ...], ...] = (
    ("red", "yellow", "green", "blue"),
    ("red", "yellow", "green", "purple"),
    ("red", "yellow", "blue", "purple"),
)
"""From the bottom up, each in the order of `tower.MARKINGS`."""
LEVELS = len(MARKED_LEVELS) + 1
JOKERS = 3
DRAGONS = 4
SQUARES = 22

Square = Annotated[int, Meta(ge=0, lt=SQUARES)]
"""Where a tile lies. It never moves."""


@cache
def box_of_tiles(dragons: int = DRAGONS) -> tuple[Tile, ...]:
    """One companion for each marking, so that no way of spending jokers leaves a gap unfillable."""
    others: tuple[tuple[Tile, int], ...] = (
        ("level", LEVELS - 1),
        ("joker", JOKERS),
        ("dragon", dragons),
    )
    companions = (colour for level in MARKED_LEVELS for colour in level)
    return (*companions, *(tile for tile, count in others for _ in range(count)))
