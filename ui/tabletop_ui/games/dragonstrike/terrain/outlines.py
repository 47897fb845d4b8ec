"""From sets of squares to shapes: squared off, flowing or ragged."""

from collections.abc import Callable, Iterator, Set
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import sway
from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE
from tabletop_ui.kit.paint import Point, polygon

IsStraight = Callable[[Square, Square], bool]
"""Whether a shape must keep to the grid line between a square inside it and one outside."""


class Side(NamedTuple):
    """One square's length of an outline, which runs clockwise."""

    inside: Square
    dx: int
    dy: int
    """The way out."""

    @property
    def outside(self) -> Square:
        return self.inside.shifted(self.dx, self.dy)

    def point(self, along: float, out: float = 0) -> Point:
        """From -1 at its start to 1 at its end, and `out` units beyond it."""
        x, y = self.inside.x * SQUARE + HALF, self.inside.y * SQUARE + HALF
        along, out = along * HALF, out + HALF
        return x + self.dx * out - self.dy * along, y + self.dy * out + self.dx * along


class Patch(NamedTuple):
    area: QPainterPath
    shores: list[QPainterPath]
    """The flowing parts of its outline, in short lengths, which Qt strokes much faster."""


def sides_of(squares: Set[Square]) -> list[Side]:
    return [
        Side(square, dx, dy)
        for square in sorted(squares)
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
        if (square.x + dx, square.y + dy) not in squares
    ]


def loops(squares: Set[Square], join_corners: bool = False) -> Iterator[list[Side]]:
    left = dict.fromkeys(sides_of(squares))
    while left:
        side, loop = next(reversed(left)), []
        while side in left:
            del left[side]
            loop.append(side)
            square, dx, dy = side
            ahead = square.shifted(-dy, dx)
            across = ahead.shifted(dx, dy)
            if across in squares and (join_corners or ahead in squares):
                side = Side(across, dy, -dx)
            else:
                side = Side(ahead, dx, dy) if ahead in squares else Side(square, -dy, dx)
        yield loop


def squared(squares: Set[Square], inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    for loop in loops(squares):
        corners = []
        for side, after in zip(loop, loop[1:] + loop[:1], strict=True):
            if (side.dx, side.dy) != (after.dx, after.dy):
                x, y = side.point(1, -inset)
                corners.append((x - after.dx * inset, y - after.dy * inset))
        path.addPath(polygon(corners))
    return path


def flowing(squares: Set[Square], is_straight: IsStraight, swell: float, wander: float) -> Patch:
    """A curve through the middle of each side, so that a stair of squares becomes a slope."""
    patch = Patch(QPainterPath(), [])
    patch.area.setFillRule(Qt.FillRule.WindingFill)
    for loop in loops(squares, join_corners=True):
        knots: list[tuple[Point, bool]] = []
        for side in loop:
            if is_straight(side.inside, side.outside):
                knots += [(side.point(-1), True), (side.point(1), True)]
            else:
                knots.append((side.point(0, swell + wander * sway(*side.point(0))), False))
        patch.area.moveTo(*knots[0][0])
        for index, (start, is_pinned) in enumerate(knots):
            end, ends_pinned = knots[(index + 1) % len(knots)]
            if is_pinned and ends_pinned:
                patch.area.lineTo(*end)
                continue
            before = start if is_pinned else knots[index - 1][0]
            after = end if ends_pinned else knots[(index + 2) % len(knots)][0]
            curve = (*_handle(start, before, end), *_handle(end, after, start), *end)
            patch.area.cubicTo(*curve)
            shore = QPainterPath()
            shore.moveTo(*start)
            shore.cubicTo(*curve)
            patch.shores.append(shore)
        patch.area.closeSubpath()
    return patch


def _handle(knot: Point, behind: Point, ahead: Point) -> Point:
    return knot[0] + (ahead[0] - behind[0]) / 5, knot[1] + (ahead[1] - behind[1]) / 5


def ragged(loop: list[Side], is_straight: IsStraight) -> list[tuple[Point, Point | None]]:
    """A broken line round rock: each point, and the way out there unless the line is straight."""
    points: list[tuple[Point, Point | None]] = []
    for side in loop:
        if is_straight(side.inside, side.outside):
            points += [(side.point(-1), None), (side.point(1), None)]
            continue
        for along in (-0.58, 0, 0.58):
            x, y = side.point(along)
            at = side.point(along + 0.14 * sway(x, y, 1), 2.5 + 4 * sway(x, y))
            points.append((at, (side.dx, side.dy)))
    return points
