"""The country round the tower, from the side."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QPainterPath

from tabletop_ui.games.drachenturm.art.palette import (
    CREAM,
    DEEP_GRASS,
    DUSK,
    GRASS,
    INK,
    paint_figure,
)
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    halo,
    moved,
    polygon,
    polyline,
    radial,
    rounded_rect,
)
from tabletop_ui.kit.shapes import star, within

SKY = ((-420, "#6F68C8"), (-30, "#8F86E0"), (190, "#F6A8C4"), (340, "#FFE0A8"), (430, "#FFF2C4"))
"""Its colour at each height."""

_LEFT, _RIGHT = -900, 2000
_HORIZON, _FOOT = 470, 600
_SUN = (760, 340)
_TREES = (
    *(("pine", x, 452, 1.7) for x in (-420, -150, 1180, 1420)),
    *(("pine", x, 446, 1.15) for x in (-108, 22, 540, 1132, 1228)),
    ("pine", -16, 462, 1.9),
    ("pine", 508, 450, 1.6),
    ("oak", -270, 470, 1.3),
    ("oak", 880, 444, 0.8),
    ("oak", 1310, 474, 1.4),
)
_CLOUDS = ((-40, 150, 1.2), (400, 56, 0.9), (690, 96, 1.4), (1010, 210, 0.95), (1210, 70, 1.3))


def sky_and_grass() -> QGradient:
    """What lies behind everything. It has no edges, however far the view is taken."""
    stops = (*SKY, (_HORIZON, GRASS), (_FOOT, GRASS), (900, DEEP_GRASS))
    top, bottom = stops[0][0], stops[-1][0]
    gradient = QLinearGradient(0, top, 0, bottom)
    for y, colour in stops:
        gradient.setColorAt((y - top) / (bottom - top), QColor(colour))
    return gradient


class Sky(Drawing, frozen=True):
    """The low sun, the clouds and the first stars."""

    def bounds(self) -> QRectF:
        return QRectF(-130, -120, 1440, 560)

    def paint(self, painter: QPainter) -> None:
        rays = radial(_SUN, 460, faint(CREAM, 0.42), faint(CREAM, 0))
        for ray in range(0, 28, 2):
            ends = (_round_the_sun(edge * math.tau / 28) for edge in (ray, ray + 1))
            draw(painter, polygon([_SUN, *ends]), rays)
        shine = radial(_SUN, 240, faint("#FFFBE0", 0.95), faint("#FFFBE0", 0.3), faint(CREAM, 0))
        draw(painter, ellipse(*_SUN, 240), shine)
        for x, y, scale in _CLOUDS:
            paint_figure(painter, "cloud", (x, y), scale)
        rng = Random(5)
        for _ in range(22):
            with moved(painter, rng.uniform(-110, 1290), rng.uniform(-110, 70), rng.uniform(3, 7)):
                draw(painter, star(4, 0.3), faint(CREAM, 0.85))


def _round_the_sun(angle: float) -> Point:
    return _SUN[0] + 480 * math.cos(angle), _SUN[1] + 480 * math.sin(angle)


class Hills(Drawing, frozen=True):
    """Three ranges, the road home to Fairytale Land, and the meadow."""

    def bounds(self) -> QRectF:
        return QRectF(_LEFT, 230, _RIGHT - _LEFT, _FOOT - 230)

    def paint(self, painter: QPainter) -> None:
        draw(painter, _range(368, 30, 74, 1.1), "#C9AEE0")
        paint_figure(painter, "castle", (1050, 352), 1.15)
        draw(painter, ellipse(1050, 440, 150, 96), "#B79AD8")
        draw(painter, _range(392, 24, 96, 0.4), "#B79AD8")
        draw(painter, _range(424, 11, 130, 2), "#7CC4A0")
        for name, x, y, scale in _TREES:
            paint_figure(painter, name, (x, y + 8), scale)
        meadow = _range(460, 7, 210, 2.6)
        draw(painter, meadow, "#CDEE84", "#3E6E48", 2.2)
        draw(painter, meadow.translated(0, 6), GRASS)
        road = polyline((x, 545 + 4 * math.sin(x / 120)) for x in range(_LEFT, _RIGHT + 1, 20))
        draw(painter, road, None, "#C8B070", 30)
        draw(painter, road.translated(0, 1), None, "#F2DEA4", 26)
        rng = Random(2)
        for x in range(_LEFT, _RIGHT, 46):
            at = x + rng.uniform(0, 36), rng.choice((480, 492, 520, 574, 588)) + rng.uniform(-4, 4)
            paint_plant(painter, at, rng)
            draw(painter, ellipse(x + rng.uniform(0, 40), rng.uniform(540, 552), 3, 1.6), "#D8C084")


class Flowers(Drawing, frozen=True):
    """In the foreground, where they grow larger."""

    def bounds(self) -> QRectF:
        return QRectF(-180, _FOOT - 10, 1460, 320)

    def paint(self, painter: QPainter) -> None:
        rng = Random(9)
        for row, y in enumerate(range(_FOOT + 24, _FOOT + 290, 52)):
            for x in range(-160, 1180, 110):
                at = x + rng.uniform(0, 80), y + rng.uniform(-14, 14)
                with moved(painter, *at, 1.2 + row * 0.16):
                    paint_plant(painter, (0, 0), rng)


def _range(level: float, swell: float, length: float, phase: float) -> QPainterPath:
    def height(x: float) -> float:
        return level - swell * (math.sin(x / length + phase) + 0.4 * math.sin(x / length * 0.43))

    ridge = ((x, height(x)) for x in range(_LEFT - 10, _RIGHT + 11, 10))
    return polygon([(_LEFT - 10, _FOOT + 10), *ridge, (_RIGHT + 10, _FOOT + 10)])


def paint_plant(painter: QPainter, at: Point, rng: Random) -> None:
    """A tuft of grass, or now and then a flower."""
    with moved(painter, *at):
        if rng.random() < 0.6:
            for lean in (-1, 0, 1):
                blade = polyline([(lean * 3, 0), (lean * 6, abs(lean) * 3 - 9)])
                draw(painter, blade, None, "#4A9440", 1.8)
            return
        petals = rng.choice(("#FFFFFF", "#FF8FBE"))
        for petal in range(5):
            angle = petal * math.tau / 5
            draw(painter, ellipse(4.2 * math.sin(angle), -4.2 * math.cos(angle), 2.9), petals)
        draw(painter, ellipse(0, 0, 2.4), "#FFB52E")


class Cloth(Drawing, frozen=True):
    """The checked picnic cloth that the tiles lie on, about its middle."""

    width: float
    height: float

    def _box(self) -> QRectF:
        return within(self.width / 2, self.height / 2)

    def bounds(self) -> QRectF:
        return self._box().adjusted(-12, -12, 12, 16)

    def paint(self, painter: QPainter) -> None:
        box, check = self._box(), 24
        cloth = rounded_rect(box, 18)
        halo(painter, cloth.translated(0, 4), DUSK, 10, 0.4)
        draw(painter, cloth, CREAM)
        with moved(painter):
            painter.setClipPath(cloth)
            stripe = faint("#F08AA4", 0.2)
            for x in range(int(box.left()), int(box.right()), 2 * check):
                painter.fillRect(QRectF(x, box.top(), check, box.height()), stripe)
            for y in range(int(box.top()), int(box.bottom()), 2 * check):
                painter.fillRect(QRectF(box.left(), y, box.width(), check), stripe)
        draw(painter, cloth, None, INK, 2.4)
