"""A hint's mark on the board."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, rounded_rect
from tabletop_ui.kit.shapes import mirrored, scaled_box

_RADIUS = 24


@dataclass(frozen=True)
class Pointer:
    """Where a move is made, in the scene's units."""

    at: Point
    looks: Drawing | None = None
    """What would lie there, if the place alone does not tell the move."""
    place: str | None = None
    """The name of what it points at, on a board that can be turned under it."""

    def paint(self, painter: QPainter, pixel: QPointF, scale: float) -> None:
        """A ring of one size at any zoom, under an arrow, so that colour is not its only sign."""
        x, y = pixel.x(), pixel.y()
        rim = ellipse(x, y, _RADIUS)
        if self.looks is not None:
            stamp(painter, self.looks, (x, y), scale)
            rim = rounded_rect(scaled_box(self.looks.bounds(), scale).translated(pixel), 6)
        draw(painter, rim, None, faint(theme.WHITE, 0.3), 14)
        draw(painter, rim, None, theme.OUTLINE, 7)
        draw(painter, rim, None, theme.WHITE, 4)
        tip = rim.boundingRect().top() - 7
        arrow = mirrored(((0, 0), (15, -17), (6, -17), (6, -31))).translated(x, tip)
        draw(painter, arrow, None, theme.OUTLINE, 4)
        draw(painter, arrow, theme.WHITE)
