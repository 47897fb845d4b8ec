"""The round frame of a player's portrait."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, ellipse, moved, radial, shaded
from tabletop_ui.kit.shapes import within

RADIUS = 22


class Medallion(Drawing, frozen=True):
    """In the player's colour, with their shape on its rim. A game paints who is inside."""

    colour: Colour

    def paint_sitter(self, painter: QPainter) -> None:
        """Whatever lies beyond `RADIUS` is cut off."""
        raise NotImplementedError

    def bounds(self) -> QRectF:
        return within(RADIUS + 3)

    def paint(self, painter: QPainter) -> None:
        colour, disc = theme.LIVERIES[self.colour].colour, ellipse(0, 0, RADIUS)
        draw(painter, disc, radial((0, -8), 31, shaded(colour, 0.3), shaded(colour, 0.75)))
        with moved(painter):
            painter.setClipPath(disc)
            self.paint_sitter(painter)
        draw(painter, disc, None, theme.OUTLINE, 4.4)
        draw(painter, disc, None, colour, 2.4)
        draw(painter, ellipse(16, 16, 7.5), theme.TABLE)
        paint_mark(painter, self.colour, (16, 16), 4.6)
