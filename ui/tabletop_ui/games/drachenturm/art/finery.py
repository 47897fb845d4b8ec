"""Small things that mark a moment: a sack, a puff of dust, a rainbow and confetti."""

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from tabletop.games.drachenturm.shapes import polar
from tabletop_ui.games.drachenturm.art.palette import (
    COMPANIONS,
    CREAM,
    GOLD,
    INK,
    WOOD,
    paint_emblem,
    paint_figure,
    toned,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point, draw, ellipse, faint, inked, moved, polyline
from tabletop_ui.kit.shapes import star, within
from tabletop_ui.kit.text import width_of, write


class Sack(Drawing, frozen=True):
    """With the sliders in it, to be dealt blind."""

    def bounds(self) -> QRectF:
        return QRectF(-56, -66, 112, 120)

    def paint(self, painter: QPainter) -> None:
        for x, y in ((-20, -50), (2, -56), (22, -48)):
            inked(painter, polyline([(x / 4, -10), (x, y)]), WOOD, 6, 1.8)
            draw(painter, ellipse(x, y, 7), CREAM, INK, 1.8)
        sack = polyline([(-17, -18), (-29, -34)])
        sack.quadTo(0, -26, 29, -34)
        sack.lineTo(17, -18)
        sack.cubicTo(62, 14, 56, 50, 0, 50)
        sack.cubicTo(-56, 50, -62, 14, -17, -18)
        toned(painter, sack, "#8A5CC0", (8, 5), 2.2)
        inked(painter, polyline([(-18, -18), (18, -18)]), GOLD, 4, 1.6)
        write(painter, (-2, 17), "?", theme.font(46, bold=True), CREAM, "centre")


class Dust(Drawing, frozen=True):
    """Where something has just landed."""

    def bounds(self) -> QRectF:
        return within(56)

    def paint(self, painter: QPainter) -> None:
        for puff in range(10):
            draw(painter, ellipse(*polar(36, puff * 36), 7 + puff % 3 * 2), faint(CREAM, 0.9))
            with moved(painter, *polar(49, puff * 36 + 18), 6):
                draw(painter, star(4, 0.4), GOLD)


class Rainbow(Drawing, frozen=True):
    """It stands on the origin."""

    def bounds(self) -> QRectF:
        return QRectF(-400, -360, 800, 370)

    def paint(self, painter: QPainter) -> None:
        for band, colour in enumerate(COMPANIONS.values()):
            radius = 340 - band * 18
            box, bow = QRectF(-radius, -radius, 2 * radius, 2 * radius), QPainterPath()
            bow.arcMoveTo(box, 0)
            bow.arcTo(box, 0, 180)
            painter.strokePath(bow, QPen(faint(colour, 0.62), 18, c=Qt.PenCapStyle.FlatCap))
        paint_figure(painter, "cloud", (-304, -12), 1.3)


class Confetti(Drawing, frozen=True):
    """The companions' shapes, scattered below and to the right of the origin."""

    size: Point

    def bounds(self) -> QRectF:
        return QRectF(0, 0, *self.size).adjusted(-16, -16, 16, 16)

    def paint(self, painter: QPainter) -> None:
        rng = Random(6)
        for _ in range(16):
            for colour, paint in COMPANIONS.items():
                at = rng.uniform(0, self.size[0]), rng.uniform(0, self.size[1])
                with moved(painter, *at, rng.uniform(0.6, 1.1)):
                    painter.rotate(rng.uniform(-50, 50))
                    paint_emblem(painter, colour, (0, 0), 11, CREAM)
                    paint_emblem(painter, colour, (0, 0), 8.5, paint)


class Words(Drawing, frozen=True):
    """Centred on the origin."""

    text: str
    size: int
    colour: str = INK

    def bounds(self) -> QRectF:
        width = width_of(self.text, theme.font(self.size, bold=True)) + 6
        return QRectF(-width / 2, -self.size, width, 2 * self.size)

    def paint(self, painter: QPainter) -> None:
        write(painter, (0, 0), self.text, theme.font(self.size, bold=True), self.colour, "centre")
