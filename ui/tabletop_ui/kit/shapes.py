"""Points, boxes and outlines that every game's art needs."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from tabletop_ui.kit.paint import Point, polygon


def shifted(at: Point, across: float, down: float) -> Point:
    return at[0] + across, at[1] + down


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def leap(start: Point, end: Point, share: float, height: float) -> Point:
    """Part of the way along an arc that rises so high above the straight line."""
    return shifted(between(start, end, share), 0, -height * math.sin(math.pi * share))


def box_round(at: Point, width: float, height: float) -> QRectF:
    return QRectF(at[0] - width / 2, at[1] - height / 2, width, height)


def within(across: float, down: float | None = None) -> QRectF:
    """All that is no further than this from the origin."""
    return box_round((0, 0), 2 * across, 2 * (across if down is None else down))


def scaled_box(box: QRectF, scale: float) -> QRectF:
    """About the origin."""
    return QRectF(box.topLeft() * scale, box.size() * scale)


def mirrored(half: Sequence[Point]) -> QPainterPath:
    """A closed outline, from its points on one side of the y axis."""
    return polygon([*half, *((-x, y) for x, y in reversed(half))])


def star(points: int, waist: float, radius: float = 1) -> QPainterPath:
    """About the origin, with a point at the top. The waist is a share of the radius."""
    spokes = ((math.pi * n / points, radius * (waist if n % 2 else 1)) for n in range(2 * points))
    return polygon((math.sin(angle) * reach, -math.cos(angle) * reach) for angle, reach in spokes)


def grid(count: int, box: QRectF, largest: float) -> tuple[float, list[Point]]:
    """The pitch and the middles of so many squares, in as few rows as leave them large."""

    def pitch_in(rows: int) -> float:
        return min(largest, box.width() // math.ceil(count / rows), box.height() // rows)

    rows = max(range(1, count + 1), key=pitch_in)
    pitch, columns, middles = pitch_in(rows), math.ceil(count / rows), []
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
        middles.append((box.center().x() + across * pitch, box.center().y() + down * pitch))
    return pitch, middles
