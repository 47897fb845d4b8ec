"""What stands on the volcano: knights, lava, the dragon, and the spaces that glow."""

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop_ui.games.lava_dragon.bricks import diamond, on_wall
from tabletop_ui.games.lava_dragon.camera import HALF_DEPTH, HALF_WIDTH
from tabletop_ui.games.lava_dragon.map_tiles import square
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import art_bounds, paint_art
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    draw,
    ellipse,
    faint,
    ground_shadow,
    halo,
    linear,
    lit,
    moved,
    polyline,
    radial,
    rounded,
    shaded,
)
from tabletop_ui.kit.shapes import scaled_box
from tabletop_ui.kit.text import write

LAVA_LIGHT = "#FF3C10"
ROPE = "rope"
"""The label of a space that the rope reaches."""

_GOLD = ("#FFE58E", "#F7C23E")
_GOLD_EDGE, _GOLD_RIM = "#B87A1C", "#FFFBE6"


def _top(above: bool, inset: float = 0) -> QPainterPath:
    return square(inset) if above else diamond(inset)


def _paint_knight(painter: QPainter, colour: Colour) -> None:
    paint_art(painter, "lava-dragon/knight", colour)
    paint_mark(painter, colour, (13.5, -22.5), 5, theme.WHITE)


class Knight(Drawing, frozen=True):
    colour: Colour
    scale: float
    faces_left: bool
    ring: str | None = None
    """The colour of a ring round his feet."""

    def bounds(self) -> QRectF:
        return QRectF(-38, -82, 76, 104)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        ground_shadow(painter, (4, 3), 30)
        if self.ring:
            draw(painter, ellipse(0, 1, 33, 15), faint(self.ring, 0.4), lit(self.ring, 0.7), 2)
        painter.scale(1 if self.faces_left else -1, 1)
        _paint_knight(painter, self.colour)


class Silhouette(Drawing, frozen=True):
    """A knight seen through the mountain: flat, so that he is not taken to be standing on it."""

    knight: Knight

    def bounds(self) -> QRectF:
        return self.knight.bounds()

    def paint(self, painter: QPainter) -> None:
        knight = self.knight
        with moved(painter, scale=knight.scale):
            painter.scale(1 if knight.faces_left else -1, 1)
            _paint_knight(painter, knight.colour)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        colour = theme.LEGAL if knight.ring == theme.LEGAL else theme.LIVERIES[knight.colour].colour
        painter.fillRect(self.bounds(), linear((0, -60), (0, 14), colour, faint(colour, 0.25)))


class KnightPortrait(Drawing, frozen=True):
    colour: Colour

    def bounds(self) -> QRectF:
        return QRectF(-24, -24, 48, 48)

    def paint(self, painter: QPainter) -> None:
        colour, disc = theme.LIVERIES[self.colour].colour, ellipse(0, 0, 22)
        draw(painter, disc, radial((0, -8), 31, shaded(colour, 0.3), shaded(colour, 0.75)))
        with moved(painter):
            painter.setClipPath(disc)
            with moved(painter, 0, 45, 0.92):
                _paint_knight(painter, self.colour)
        draw(painter, disc, None, colour, 2.4)


class Cone(Drawing, frozen=True):
    scale: float
    grounded: bool = True

    def bounds(self) -> QRectF:
        return QRectF(-28, -49, 58, 66)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        if self.grounded:
            ground_shadow(painter, (2, 2), 26, 0.3)
        paint_art(painter, "lava-dragon/lava")


class Puddle(Drawing, frozen=True):
    """The hot floor under a lava block, running over whichever near walls are bare."""

    above: bool
    drips: tuple[bool, bool] = (False, False)

    def bounds(self) -> QRectF:
        return QRectF(-HALF_WIDTH - 1, -41, 2 * HALF_WIDTH + 2, 102)

    def paint(self, painter: QPainter) -> None:
        heat = radial((0, 0), 52, "#F2521A", "#A82A14", "#6A2218")
        draw(painter, _top(self.above, 0.01), heat, "#4A1410", 1.2)
        for right, drips in zip((False, True), self.drips, strict=True):
            if drips:
                with moved(painter):
                    on_wall(painter, right)
                    painter.translate(14 if right else 8, 0)
                    fill = linear((0, 0), (0, 34), "#FF8A28", "#F2500F", "#D02A0C")
                    draw(painter, _drip(), fill, "#7A1A08", 1)


def _drip() -> QPainterPath:
    path = polyline([(0, 0), (34, 0)])
    path.quadTo(30, 2, 30, 13)
    path.cubicTo(30, 18, 24, 18, 24, 13)
    path.cubicTo(24, 8, 19, 8, 19, 14)
    path.lineTo(19, 28)
    path.cubicTo(19, 35, 11, 35, 11, 28)
    path.lineTo(11, 16)
    path.cubicTo(11, 11, 5, 14, 4, 8)
    path.quadTo(4, 2, 0, 0)
    return path


class GoldSpace(Drawing, frozen=True):
    """A space that a knight can go to, with the steps it costs or the rope."""

    above: bool
    label: str

    def bounds(self) -> QRectF:
        return QRectF(-HALF_WIDTH - 1, -HALF_DEPTH - 24, 2 * HALF_WIDTH + 2, 2 * HALF_DEPTH + 48)

    def paint(self, painter: QPainter) -> None:
        draw(painter, _top(self.above), "#C98A24", "#7A4A10", 1)
        draw(painter, _top(self.above, 0.07), radial((0, 0), 44, *_GOLD), _GOLD_RIM, 2)
        if not self.above:
            self._paint_shimmer(painter)
        down = 16 if self.above else 10
        draw(painter, ellipse(0, 2, 16, down), _GOLD_EDGE)
        draw(painter, ellipse(0, -1, 16, down), "#FFF8DC", _GOLD_EDGE, 1)
        if self.label == ROPE:
            for y in (-2, 3):
                draw(painter, polyline([(-6, y), (0, y - 5), (6, y)]), None, theme.INK, 2.4)
        else:
            write(painter, (0, -1), self.label, theme.font(15, bold=True), theme.INK, "centre")

    def _paint_shimmer(self, painter: QPainter) -> None:
        rising = linear((0, -22), (0, 0), faint(theme.LEGAL, 0), faint(theme.LEGAL, 0.36))
        for right, side in ((False, 1), (True, -1)):
            with moved(painter, side * HALF_WIDTH * 0.94, -HALF_DEPTH * 0.94):
                on_wall(painter, right)
                draw(painter, rounded(3, -22, HALF_WIDTH - 6, 22), rising)


class GoldRim(Drawing, frozen=True):
    """A quieter mark, for when many spaces can be tapped at once."""

    above: bool

    def bounds(self) -> QRectF:
        return _top(self.above).boundingRect().adjusted(-2, -2, 2, 2)

    def paint(self, painter: QPainter) -> None:
        rim = _top(self.above, 0.07)
        draw(
            painter,
            rim,
            faint(theme.LEGAL, 0.14 if self.above else 0.4),
            faint(theme.OUTLINE, 0.35),
            4,
        )
        draw(painter, rim, None, theme.LEGAL, 2.8)


class GoldLight(Drawing, frozen=True):
    adds_light: ClassVar[bool] = True

    above: bool

    def bounds(self) -> QRectF:
        return _top(self.above).boundingRect().adjusted(-16, -16, 16, 16)

    def paint(self, painter: QPainter) -> None:
        halo(painter, _top(self.above, 0.04), "#FFB830", 15, 0.42)


class FlyingDragon(Drawing, frozen=True):
    scale: float
    rider: Colour | None = None
    wings_up: bool = True

    def bounds(self) -> QRectF:
        return scaled_box(art_bounds("lava-dragon/dragon-flying-up"), self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        paint_art(painter, f"lava-dragon/dragon-flying-{'up' if self.wings_up else 'down'}")
        if self.rider:
            painter.scale(1.2, 1.2)
            paint_art(painter, "lava-dragon/knight-riding", self.rider)
            paint_mark(painter, self.rider, (13.5, -12.5), 5, theme.WHITE)


class LavaStick(Drawing, frozen=True):
    """A burst of fire from a hole."""

    def bounds(self) -> QRectF:
        return QRectF(-24, -74, 48, 84)

    def paint(self, painter: QPainter) -> None:
        stick = rounded(-7, -58, 14, 62, 7)
        halo(painter, stick, "#FF7A20", 15, 0.8)
        fire = linear((-7, 0), (7, 0), "#F2500F", "#FFDC6A", "#F2500F")
        draw(painter, stick, fire, "#7A1A08")
