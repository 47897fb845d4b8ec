"""The tower and its scaffold from above, floor by floor. Every measure is this project's own.

The tower's axis is the origin. The scaffold stands to its right, so the rear door faces left.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta

from tabletop.games.drachenturm.shapes import Box, Disc, Point, arc

GROUND = 0
TOP = 4
"""The room, the balcony and the unmarked level, which are all at one height."""

Storey = Annotated[int, Meta(ge=GROUND, le=TOP)]

PRINCESS_RADIUS = 11.0
DRAG = 2.5
"""The share of her speed that she loses in a second. Let go, she rolls her speed over this."""
BLADE = ((8.0, -18.0), (2.5, -11.0), (0.0, -4.0), (0.0, 4.0), (2.5, 11.0), (8.0, 18.0))
"""The middle line of a slider's wide end, facing right. It is cupped, to keep her centred."""
BLADE_RADIUS = 3.0

TOWER = Disc(0, 0, 60)
BALCONY = Disc(0, 0, 108)
WALL_RADIUS = 2.0
DOOR_DEGREES = 56
WALL = arc(TOWER.radius - WALL_RADIUS, DOOR_DEGREES / 2 - 180, 180 - DOOR_DEGREES / 2, 20)
"""The middle line of the room's wall, from one doorpost round to the other."""
PITS = (Disc(-16, 2, 9), Disc(6, -33, 9), Disc(8, 33, 9))
MARK: Point = (24, 0)
"""Where the princess waits."""

LEVEL = Box(60, -66, 240, 66)
MARKINGS = (Disc(100, -44, 9), Disc(214, -44, 9), Disc(214, 44, 9), Disc(100, 44, 9))
"""Clockwise on each marked level. The companions who stand on them are pillars in her way."""
HOLE_RADIUS = 15.0

BOARD = Box(-116, -116, 256, 116)
ROCK = Disc(212, 0, 24)
CARRIAGE = Disc(150, 84, 20)

REACH = Box(-130, -130, 270, 130)
"""How far a slider can be taken. It may hang beyond an edge, to stop her there."""
SAFE_DEPTH = 14.0
"""How far from every edge she is put back after a fall."""


class Floor(NamedTuple):
    boards: tuple[Disc | Box, ...]
    """What she can stand on. They overlap."""
    goal: Disc
    """The hole, or on the ground the carriage."""
    solids: tuple[Disc, ...] = ()
    wall: tuple[Point, ...] = ()
    pits: tuple[Disc, ...] = ()

    def depth(self, point: Point) -> float:
        """How far the point is from an edge, at the least. Over the edge, it is negative."""
        return max([board.depth(point) for board in self.boards])

    def edge(self, point: Point) -> tuple[Point, Point]:
        """The nearest edge of the board that the point is deepest in, and the way out there."""
        return max(self.boards, key=lambda board: board.depth(point)).rim(point)


def _level(hole: Point) -> Floor:
    return Floor((LEVEL,), Disc(*hole, HOLE_RADIUS), (TOWER, *MARKINGS))


FLOORS = (
    Floor((BOARD,), CARRIAGE, (TOWER, ROCK)),
    _level((128, -26)),
    _level((186, 14)),
    _level((112, 6)),
    Floor((BALCONY, LEVEL), Disc(190, -12, HOLE_RADIUS), wall=WALL, pits=PITS),
)
"""By storey, from the ground up."""
