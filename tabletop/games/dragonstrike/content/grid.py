"""Squares, and the edges between them. Columns have letters and rows numbers, from the top left."""

import re
from functools import cache
from string import ascii_uppercase
from typing import Annotated, NamedTuple

from msgspec import Meta

WIDEST = 100

Coordinate = Annotated[int, Meta(ge=-1, le=WIDEST)]
"""From 0, with one to spare each way for the far side of the frame."""

SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
DIRECTIONS = (*SIDES.values(), (1, -1), (1, 1), (-1, 1), (-1, -1))

_NAME = re.compile(r"([A-Z]{1,2})([0-9]{1,3})")


class Square(NamedTuple):
    x: Coordinate
    y: Coordinate

    def __str__(self) -> str:
        laps, letter = divmod(self.x, len(ascii_uppercase))
        return f"{ascii_uppercase[laps - 1] if laps else ''}{ascii_uppercase[letter]}{self.y + 1}"

    def shifted(self, dx: int, dy: int) -> "Square":
        return Square(self.x + dx, self.y + dy)

    def around(self) -> tuple["Square", ...]:
        """The eight squares that touch this one, whether or not they are on the board."""
        return _around(self)

    def sides(self) -> tuple["Square", ...]:
        return _around(self)[: len(SIDES)]


@cache
def _around(square: Square) -> tuple[Square, ...]:
    return tuple(square.shifted(*direction) for direction in DIRECTIONS)


class Edge(NamedTuple):
    """The line between two squares. Make one with `between`, which puts them in order."""

    first: Square
    second: Square

    def __str__(self) -> str:
        return f"between {self.first} and {self.second}"

    def beyond(self, square: Square) -> Square:
        return self.second if square == self.first else self.first


def between(one: Square, other: Square) -> Edge:
    return Edge(one, other) if one < other else Edge(other, one)


def distance(one: Square, other: Square) -> int:
    """In king's moves, as everything in the game is measured."""
    return max(abs(one.x - other.x), abs(one.y - other.y))


def heading(start: Square, end: Square) -> tuple[int, int]:
    """The one of the eight directions that leads from `start` towards `end`."""
    return (end.x > start.x) - (end.x < start.x), (end.y > start.y) - (end.y < start.y)


@cache
def block_at(corner: Square) -> tuple[Square, ...]:
    """The two by two squares whose top left is `corner`."""
    return corner, corner.shifted(1, 0), corner.shifted(0, 1), corner.shifted(1, 1)


def square_named(name: str) -> Square | None:
    """The square that a name such as `C4` or `ab12` spells."""
    spelled = _NAME.fullmatch(name.upper())
    if spelled is None:
        return None
    column = 0
    for letter in spelled[1]:
        column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return Square(column - 1, int(spelled[2]) - 1)
