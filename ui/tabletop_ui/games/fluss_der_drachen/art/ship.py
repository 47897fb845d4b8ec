"""The ship, whose hull turns under a sail that always faces the table, and the straw's wind."""

from math import cos, radians, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from tabletop.engine.players import Colour
from tabletop_ui.games.fluss_der_drachen.art.palette import (
    CREAM,
    DARK_WOOD,
    FOAM,
    GOLD,
    LINE,
    RED,
    WOOD,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    inked,
    linear,
    moved,
    polygon,
    polyline,
    rounded,
    shaded,
)
from tabletop_ui.kit.shapes import within

_DECK = 8
"""Its height above the water."""
_STRIPES = 5


class Hull(Drawing, frozen=True):
    degrees: int

    def bounds(self) -> QRectF:
        return QRectF(-54, -66, 108, 120)

    def paint(self, painter: QPainter) -> None:
        draw(painter, self._level(1.14, -4), faint("#0E4C96", 0.35), faint(FOAM, 0.85), 3)
        draw(painter, self._level(0.88, -3), LINE, LINE, 4)
        for height in range(-2, _DECK):
            level = self._level(0.9 + height / 80, height)
            draw(painter, level, None, LINE, 4)
        for height in range(-2, _DECK):
            plank = DARK_WOOD if height in (-2, 2) else WOOD
            draw(painter, self._level(0.9 + height / 80, height), plank)
        draw(painter, self._level(1, _DECK), GOLD, LINE, 2)
        draw(painter, self._level(0.8, _DECK), "#D99858", DARK_WOOD, 1.6)
        for along in (-18, 18):
            thwart = polyline([self._on_deck(along, -10), self._on_deck(along, 10)])
            draw(painter, thwart, None, DARK_WOOD, 4)
        for along, height in ((-38, 8), (38, 13)):
            x, y = self._on_deck(along, 0)
            inked(painter, polyline([(x, y), (x * 1.08, y - height)]), WOOD, 5, 2)
            draw(painter, ellipse(x * 1.08, y - height, 4.5), GOLD, LINE, 1.8)

    def _on_deck(self, along: float, aside: float) -> Point:
        ahead, across = cos(radians(self.degrees)), sin(radians(self.degrees))
        return along * ahead - aside * across, along * across + aside * ahead - _DECK

    def _level(self, size: float, height: float) -> QPainterPath:
        outline = QPainterPath()
        outline.moveTo(42, 0)
        outline.cubicTo(26, 27, -28, 27, -41, 0)
        outline.cubicTo(-28, -27, 26, -27, 42, 0)
        placing = QTransform().translate(0, -height).rotate(self.degrees).scale(size, size)
        return placing.map(outline)


class Sail(Drawing, frozen=True):
    """With its mast, which stands on the origin."""

    across: int = 0
    down: int = 0
    """The wind in it, each from -4 to 4."""

    def bounds(self) -> QRectF:
        return QRectF(-52, -96, 104, 96)

    def paint(self, painter: QPainter) -> None:
        inked(painter, polyline([(0, -_DECK), (0, -82)]), WOOD, 4, 1.75)
        flying = -1 if self.across < 0 else 1
        reach = flying * (15 + 2 * max(abs(self.across), abs(self.down)))
        tip = reach, -80 + (0 if self.across or self.down else 5)
        draw(painter, polygon([(0, -86), tip, (0, -75)]), GOLD, LINE, 1.7)
        for stripe in range(_STRIPES):
            cloth = self._cloth(stripe / _STRIPES, (stripe + 1) / _STRIPES)
            draw(painter, cloth, RED if stripe % 2 else CREAM)
        shade = faint(theme.SHADE, 0.26), faint(theme.SHADE, 0), faint(theme.WHITE, 0.15)
        draw(painter, self._cloth(0, 1), linear((-28 * flying, 0), (36 * flying, 0), *shade))
        draw(painter, self._cloth(0, 1), None, LINE, 2)
        draw(painter, rounded(-28, -73, 56, 6, 3), WOOD, LINE, 1.8)

    def _cloth(self, start: float, end: float) -> QPainterPath:
        """The strip between two shares of the sail's width."""
        swell = 5 + 4.5 * abs(self.down)
        belly = 8 * self.across + (0 if self.across or self.down else 4)

        def seam(share: float) -> tuple[Point, Point, Point]:
            side = 2 * share - 1
            foot = -22 - (1 - side * side) * (4 - 1.6 * self.down) - abs(self.across)
            middle = side * (24 + swell) + belly * (1 + 0.25 * side * (1 if belly > 0 else -1))
            return (side * 24, -70), (middle, -46), (side * 23 + belly / 4, foot)

        (top, bend, foot), (other_top, other_bend, other_foot) = seam(start), seam(end)
        path = polyline([top])
        path.quadTo(*bend, *foot)
        for step in range(1, 11):
            path.lineTo(*seam(start + (end - start) * step / 10)[2])
        path.lineTo(*other_foot)
        path.quadTo(*other_bend, *other_top)
        path.closeSubpath()
        return path


class Straw(Drawing, frozen=True):
    """Its mouth is at the origin, and it points along the x axis."""

    colour: Colour

    def bounds(self) -> QRectF:
        return QRectF(-104, -12, 114, 62)

    def paint(self, painter: QPainter) -> None:
        colour = theme.LIVERIES[self.colour].colour
        tube = polyline([(0, 0), (-26, 0), (-34, 3), (-94, 34)])
        with moved(painter, 0, 7):
            draw(painter, tube, None, faint(theme.SHADE, 0.25), 12)
        inked(painter, tube, CREAM, 10, 2)
        for band in range(7):
            ends = (tube.pointAtPercent((band + part) / 7) for part in (0.42, 0.5))
            draw(painter, polyline((p.x(), p.y()) for p in ends), None, colour, 10)
        draw(painter, ellipse(2, 0, 3.5, 6), shaded(colour, 0.6), LINE, 1.8)


class Gust(Drawing, frozen=True):
    """Streaks of wind along the x axis."""

    length: int
    phase: int
    """From 0 to 5, as they stream."""

    def bounds(self) -> QRectF:
        return QRectF(-4, -34, self.length + 18, 68)

    def paint(self, painter: QPainter) -> None:
        cone = polygon([(4, -4), (self.length, -26), (self.length, 26), (4, 4)])
        white = [faint(theme.WHITE, alpha) for alpha in (0.5, 0.25, 0)]
        draw(painter, cone, linear((0, 0), (self.length, 0), *white))
        for lane, spread in enumerate((-22, -8, 8, 22)):
            start = (self.phase / 6 + lane * 0.37) % 1 * 0.7
            shares = start + 0.05, start + 0.33
            streak = polyline((self.length * share, spread * share) for share in shares)
            draw(painter, streak, None, faint("#14508C", 0.3), 5.5)
            draw(painter, streak, None, theme.WHITE, 3)


class Ripple(Drawing, frozen=True):
    radius: int

    def bounds(self) -> QRectF:
        return within(self.radius + 3)

    def paint(self, painter: QPainter) -> None:
        draw(painter, ellipse(0, 0, self.radius, self.radius * 0.8), faint(FOAM, 0.2), FOAM, 2.4)
