"""The dragons: on their bases, tipped over to show the picture underneath, and as portraits."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.engine.players import Colour
from tabletop.games.fluss_der_drachen.pieces import Picture
from tabletop_ui.games.fluss_der_drachen.art.palette import CREAM, LINE, figure
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.medallion import Medallion
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    ground_shadow,
    lit,
    moved,
    polygon,
    shaded,
)
from tabletop_ui.kit.shapes import scaled_box, within

CAPTIONS: dict[Picture, str] = {"one": "Take 1", "two": "Take 2", "give": "Give", "steal": "Steal"}

_BASE = 46
_LYING_FLAT = 0.36
"""How a circle on the ground is foreshortened."""


def paint_picture(painter: QPainter, picture: Picture, radius: float) -> None:
    """What is under a dragon, to fill a disc."""
    with moved(painter, scale=radius / 40):
        match picture:
            case "one":
                _paint_any_gem(painter, (0, 1), 1.45)
            case "two":
                _paint_any_gem(painter, (-13, -9), 1)
                _paint_any_gem(painter, (12, 12), 1)
            case "give":
                figure(painter, "gift", 0, 2, 1.05)
            case "steal":
                figure(painter, "mask", 0, -11, 0.92)
                _paint_any_gem(painter, (0, 19), 0.8)


def _paint_any_gem(painter: QPainter, at: Point, scale: float) -> None:
    """In all four colours, since the player chooses."""
    with moved(painter, *at, scale):
        for hue, facet in (
            ("#F0405C", ((-18, -3), (-6, -3), (0, 17))),
            ("#FFC92E", ((-6, -3), (6, -3), (0, 17))),
            ("#3C90FF", ((6, -3), (18, -3), (0, 17))),
            ("#FF9CAC", ((-18, -3), (-10, -13), (-4, -13), (-6, -3))),
            ("#50DC94", ((-6, -3), (-4, -13), (4, -13), (6, -3))),
            ("#9CCBFF", ((6, -3), (4, -13), (10, -13), (18, -3))),
        ):
            draw(painter, polygon(facet), hue, theme.WHITE, 0.7)
        rim = polygon([(-10, -13), (10, -13), (18, -3), (0, 17), (-18, -3)])
        draw(painter, rim, None, LINE, 1.9)


class Sticker(Drawing, frozen=True):
    """A dragon's picture on a disc of its own."""

    picture: Picture
    radius: float
    rim: str = LINE

    def bounds(self) -> QRectF:
        return within(self.radius * 1.1)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, self.radius), CREAM, self.rim, self.radius / 8)
        paint_picture(painter, self.picture, self.radius * 0.95)


class Dragon(Drawing, frozen=True):
    """It stands on the origin. Tipped over, the underside of its base faces the table."""

    colour: Colour
    scale: float
    picture: Picture | None = None
    tipped: float = 0
    """From 0, upright, to 1."""

    def bounds(self) -> QRectF:
        box = QRectF(-62, -156, 200, 186) if self.tipped else QRectF(-60, -126, 132, 156)
        return scaled_box(box, self.scale)

    def is_passing(self) -> bool:
        return 0 < self.tipped < 1

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        ground_shadow(painter, (4, 8), 58, 0.5, _LYING_FLAT)
        painter.translate(0, -40 * self.tipped)
        # The base turns edge on, and then shows its other side.
        openness = -_LYING_FLAT + (1 + _LYING_FLAT) * self.tipped
        if openness < 0:
            self._paint_base(painter, -openness)
        with moved(painter, 16 * self.tipped, -2 - 8 * self.tipped):
            painter.rotate(38 * self.tipped)
            figure(painter, "dragon", -4, 0, 1, self.colour)
            paint_mark(painter, self.colour, (-15, -19), 8.5, outline=LINE)
        if openness > 0:
            self._paint_base(painter, openness)
            with moved(painter, squash=openness):
                draw(painter, ellipse(0, 0, _BASE - 6), CREAM, LINE, 1.4)
                if self.picture is not None:
                    paint_picture(painter, self.picture, _BASE - 8)

    def _paint_base(self, painter: QPainter, squash: float) -> None:
        colour = theme.LIVERIES[self.colour].colour
        edge = ellipse(0, 8 * (1 - self.tipped), _BASE, _BASE * squash)
        draw(painter, edge, shaded(colour, 0.4), LINE, 2.6)
        draw(painter, ellipse(0, 0, _BASE, _BASE * squash), lit(colour, 0.2), LINE, 2.6)


class Portrait(Medallion, frozen=True):
    def paint_sitter(self, painter: QPainter) -> None:
        painter.scale(-1, 1)
        figure(painter, "dragon", 3, 38, 0.48, self.colour)
