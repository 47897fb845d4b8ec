"""The volcano: its spaces, their levels, and the ways between them."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from string import ascii_lowercase
from typing import Annotated

from msgspec import Meta

from tabletop.engine.players import clean_title
from tabletop.engine.values import Value

WIDEST = 12
HIGHEST = 9
STARTS = 4

Space = Annotated[str, Meta(pattern=r"\A[a-z][1-9][0-9]?\Z")]
"""A column's letter and a row's number, as on a chess board: `a1` is at the bottom left."""

_Row = Annotated[tuple[Annotated[int, Meta(ge=0, le=HIGHEST)], ...], Meta(max_length=WIDEST)]


def space_at(column: int, row: int) -> Space:
    """The space in this column and row, both counted from 0 at the bottom left."""
    return f"{ascii_lowercase[column]}{row + 1}"


def place_of(space: Space) -> tuple[int, int]:
    """The column and row of a space, both counted from 0 at the bottom left."""
    return ascii_lowercase.index(space[0]), int(space[1:]) - 1


def distance(one: Space, other: Space) -> int:
    """Columns across plus rows along."""
    (x, y), (other_x, other_y) = place_of(one), place_of(other)
    return abs(x - other_x) + abs(y - other_y)


def spread(origins: Iterable[Space], onward: Callable[[Space], Iterable[Space]]) -> set[Space]:
    """Every space that can be reached from `origins` by going `onward` any number of times."""
    reached = set(origins)
    frontier = list(reached)
    while frontier:
        fresh = set(onward(frontier.pop())) - reached
        reached |= fresh
        frontier += fresh
    return reached


class Volcano(Value, frozen=True, dict=True, gc=True):
    """A board as it is set up. A table keeps its own copy."""

    name: str
    rows: Annotated[tuple[_Row, ...], Meta(max_length=WIDEST)]
    """Levels, from the top row of the map down. Where there is no space, 0."""
    starts: Annotated[tuple[Space, ...], Meta(min_length=STARTS, max_length=STARTS)]
    """Clockwise from the top left."""
    lava: tuple[Space, ...]
    holes: tuple[Space, ...]
    """The spaces that the lava stick reaches."""

    def __post_init__(self) -> None:
        clean_title(self.name)
        if not {*self.starts, *self.lava, *self.holes} <= self.level.keys():
            raise ValueError("A start, a lava block or a hole is off the volcano")

    @cached_property
    def level(self) -> Mapping[Space, int]:
        """Every space, in reading order, with its level."""
        return {
            space_at(column, len(self.rows) - 1 - down): level
            for down, row in enumerate(self.rows)
            for column, level in enumerate(row)
            if level
        }

    @cached_property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        return max(map(len, self.rows)), len(self.rows)

    @cached_property
    def top(self) -> int:
        return max(self.level.values())

    @cached_property
    def summit(self) -> tuple[Space, ...]:
        return tuple(space for space, level in self.level.items() if level == self.top)

    @cached_property
    def foot(self) -> tuple[Space, ...]:
        """The spaces of the lowest level."""
        lowest = min(self.level.values())
        return tuple(space for space, level in self.level.items() if level == lowest)

    @cached_property
    def neighbours(self) -> Mapping[Space, tuple[Space, ...]]:
        """For each space, those that share a side with it."""
        at = {place_of(space): space for space in self.level}
        return {
            space: tuple(
                at[beside]
                for beside in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y))
                if beside in at
            )
            for (x, y), space in at.items()
        }

    @cached_property
    def steps(self) -> Mapping[Space, tuple[Space, ...]]:
        """For each space, its neighbours on the same level or one level up."""
        return self._neighbours_higher_by(range(2))

    @cached_property
    def climbs(self) -> Mapping[Space, tuple[Space, ...]]:
        """For each space, the neighbours that the rope reaches: any that is higher."""
        return self._neighbours_higher_by(range(1, HIGHEST))

    def starts_for(self, seats: int) -> tuple[Space, ...]:
        """Each seat's start. Two players begin opposite each other."""
        return self.starts[::2] if seats == 2 else self.starts[:seats]

    def _neighbours_higher_by(self, rises: range) -> Mapping[Space, tuple[Space, ...]]:
        return {
            here: tuple(to for to in beside if self.level[to] - self.level[here] in rises)
            for here, beside in self.neighbours.items()
        }
