"""The players: their portraits, and the sliders in their hands."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop.games.drachenturm.tower import BLADE, BLADE_RADIUS
from tabletop_ui.games.drachenturm.art.floors import MM
from tabletop_ui.games.drachenturm.art.palette import DUSK, INK, WOOD, toned
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    draw,
    ellipse,
    faint,
    inked,
    lit,
    moved,
    polygon,
    polyline,
    radial,
    shaded,
)

Role = Literal["builder", "prince", "knight"]

BADGE = 13.0
GRIP = 36.0
"""How far behind the blade the rider's picture and the end of the handle are, in millimetres."""
KNOB = 6.4
"""The radius of that end."""


class Portrait(Drawing, frozen=True):
    role: Role
    colour: Colour
    scale: float = 1

    def bounds(self) -> QRectF:
        return QRectF(-25 * self.scale, -25 * self.scale, 50 * self.scale, 50 * self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        colour, disc = theme.LIVERIES[self.colour].colour, ellipse(0, 0, 22)
        draw(painter, disc, radial((0, -6), 30, lit(colour, 0.75), shaded(colour, 0.15)))
        with moved(painter):
            painter.setClipPath(disc)
            with moved(painter, 0, 3, 0.94):
                paint_art(painter, f"drachenturm/{self.role}", self.colour)
        draw(painter, disc, None, INK, 4.4)
        draw(painter, disc, None, colour, 2.4)


class SliderArt(Drawing, frozen=True):
    """From above, facing right, with the middle of its blade on the origin."""

    colour: Colour
    scale: float = 1
    is_shadow: bool = False
    blade: float = 1
    """How much larger than the handle the blade is drawn."""

    def bounds(self) -> QRectF:
        unit = MM * self.scale
        length, half = GRIP + 8 + 13 * self.blade, 23 * self.blade
        return QRectF((-GRIP - 8) * unit, -half * unit, length * unit, 2 * half * unit)

    def paint(self, painter: QPainter) -> None:
        painter.scale(MM * self.scale, MM * self.scale)
        colour = theme.LIVERIES[self.colour].colour
        blade = [(x * self.blade, y * self.blade) for x, y in BLADE]
        width = 2 * BLADE_RADIUS * self.blade
        side = [(-GRIP, -2.6), (-21, -2.6), (-11, -7 * self.blade), *blade[:3]]
        paddle = polygon([*side, *((x, -y) for x, y in reversed(side))])
        grip = ellipse(-GRIP, 0, KNOB)
        if self.is_shadow:
            draw(painter, paddle.united(grip), faint(DUSK, 0.3))
            draw(painter, polyline(blade), None, faint(DUSK, 0.3), width)
            return
        toned(painter, paddle, WOOD, (0, 1.4), 0.9)
        inked(painter, polyline(blade), colour, width - 1.8, 0.9)
        draw(painter, polyline(blade).translated(-0.7, 0), None, lit(colour, 0.6), 1)
        draw(painter, grip, colour, INK, 0.9)
        with moved(painter, -GRIP, 0, 0.4):
            paint_mark(painter, self.colour, (0, 0), 8.5, INK)
