"""The plate that the volcano stands on, lettered like a chess board so that the log can be read."""

from collections.abc import Iterator
from string import ascii_lowercase

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop_ui.games.lava_dragon.bricks import paint_stud
from tabletop_ui.games.lava_dragon.camera import SQUARE, isometric, turned
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point, draw, drop_shadow, faint, moved, polygon, polyline
from tabletop_ui.kit.text import write

_PLATE, _EDGE = "#463D4C", "#29232F"
_RIM = 0.5
_THICKNESS = 11


class BasePlate(Drawing, frozen=True):
    size: tuple[int, int]
    quarters: float
    above: bool

    def is_passing(self) -> bool:
        return self.quarters % 1 != 0

    def bounds(self) -> QRectF:
        return polygon(self._corners()).boundingRect().adjusted(-24, -24, 24, 44)

    def paint(self, painter: QPainter) -> None:
        corners = self._corners()
        plate = polygon(corners)
        if not self.above:
            with moved(painter, 0, _THICKNESS):
                if not self.is_passing():
                    drop_shadow(painter, plate, 20, 0.7)
            for (x, y), (to_x, to_y) in zip(corners, corners[1:] + corners[:1], strict=True):
                side = [(x, y), (to_x, to_y), (to_x, to_y + _THICKNESS), (x, y + _THICKNESS)]
                draw(painter, polygon(side), _EDGE, theme.OUTLINE)
        draw(painter, plate, _PLATE, theme.OUTLINE)
        draw(painter, polyline([*corners, corners[0]]), None, faint(theme.WHITE, 0.16), 1)
        font = theme.font(17 if self.above else 14, bold=True)
        for label, at in self._labels():
            write(painter, self._point(*at), label, font, theme.PARCHMENT, "centre")
        if not self.above and not self.is_passing():
            for at in self._studs():
                paint_stud(painter, self._point(*at), "#4A4150", 8)

    def _point(self, x: float, y: float) -> Point:
        u, v = turned(x, y, self.quarters)
        return (u * SQUARE, -v * SQUARE) if self.above else isometric(u, v)

    def _corners(self) -> list[Point]:
        x, y = (side / 2 + _RIM for side in self.size)
        return [self._point(*corner) for corner in ((-x, -y), (x, -y), (x, y), (-x, y))]

    def _labels(self) -> Iterator[tuple[str, Point]]:
        columns, rows = self.size
        for side in (-1, 1):
            for column in range(columns):
                yield (
                    ascii_lowercase[column],
                    (column - (columns - 1) / 2, side * (rows + _RIM) / 2),
                )
            for row in range(rows):
                yield str(row + 1), (side * (columns + _RIM) / 2, row - (rows - 1) / 2)

    def _studs(self) -> Iterator[Point]:
        """Between the labels."""
        columns, rows = self.size
        for side in (-1, 1):
            yield from ((x - columns / 2, side * (rows + _RIM) / 2) for x in range(columns + 1))
            yield from ((side * (columns + _RIM) / 2, y - rows / 2) for y in range(rows + 1))
