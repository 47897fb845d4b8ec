"""The country far below the tower, from above. It is hazy, so that the floor stands out."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.drachenturm.shapes import polar
from tabletop_ui.games.drachenturm.art.landscape import paint_plant
from tabletop_ui.games.drachenturm.art.palette import CREAM, DUSK, GRASS
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    linear,
    lit,
    mix,
    moved,
    polyline,
    radial,
)

FAR_BELOW = "#6AAE62"

_MIDDLE: Point = (150, 0)
_POND: Point = (-150, 196)
_COPSES = (
    (-205, -205),
    (-150, -250),
    (-222, -140),
    (170, -262),
    (226, -232),
    (150, 236),
    (-232, 110),
)
_SHEEP = ((330, -226), (372, -204), (300, -190), (246, 232), (282, 214))


class Treetops(Drawing, frozen=True):
    """It fades into `FAR_BELOW`."""

    def bounds(self) -> QRectF:
        return QRectF(-760, -620, 1560, 1180)

    def paint(self, painter: QPainter) -> None:
        rng = Random(8)
        light = (faint(GRASS, share) for share in (0.75, 0.5, 0))
        draw(painter, ellipse(*_MIDDLE, 560), radial(_MIDDLE, 560, *light))
        road = polyline([(120, 0)])
        road.cubicTo(330, 20, 300, 196, 470, 190)
        road.quadTo(640, 180, 780, 250)
        sand = linear((560, 0), (780, 0), faint("#E4DC9C", 0.7), faint("#E4DC9C", 0))
        draw(painter, road, None, sand, 34)
        for _ in range(220):
            with moved(painter, rng.uniform(-740, 780), rng.uniform(-600, 540), 0.7):
                painter.setOpacity(0.55)
                paint_plant(painter, (0, 0), rng)
        _paint_pond(painter)
        for at in _SHEEP:
            _paint_sheep(painter, at, rng)
        woods = [(rng.uniform(-700, 740), rng.uniform(-560, 500)) for _ in range(170)]
        beyond = [(x, y) for x, y in woods if math.hypot((x - _MIDDLE[0]) / 500, y / 340) > 1]
        for x, y in (*_COPSES, *beyond):
            _paint_treetop(painter, x, y, rng.uniform(22, 38), rng)


def _paint_pond(painter: QPainter) -> None:
    with moved(painter, *_POND):
        pond = ellipse(0, 0, 62, 38).united(ellipse(38, 22, 46, 28))
        draw(painter, pond, "#84C8D4", "#B4D494", 6)
        for x, y in ((-26, -8), (8, 8), (44, 26)):
            draw(painter, polyline([(x, y), (x + 18, y)]), None, faint(CREAM, 0.6), 2)
        for x, y in ((-34, 12), (26, -10)):
            draw(painter, ellipse(x, y, 7), "#5CAC60")
            draw(painter, ellipse(x + 1, y - 1, 2.6), "#FFC2DA")


def _paint_sheep(painter: QPainter, at: Point, rng: Random) -> None:
    with moved(painter, *at):
        draw(painter, ellipse(3, 4, 11, 8), faint(DUSK, 0.14))
        painter.rotate(rng.uniform(-50, 50) + rng.choice((0, 180)))
        draw(painter, ellipse(11, 0, 4.4, 3.2), "#5E5868")
        for x, y in ((-5, -2.5), (0, -3), (4, -2), (-5, 2.5), (0, 3), (4, 2)):
            draw(painter, ellipse(x, y, 4.6), "#EEF2DC")


def _paint_treetop(painter: QPainter, x: float, y: float, size: float, rng: Random) -> None:
    colour, start = rng.choice(("#4E9C5C", "#5CAC60", "#48987A")), rng.uniform(0, 60)
    draw(painter, ellipse(x + size * 0.3, y + size * 0.4, size * 1.05), faint(DUSK, 0.16))
    for share, fill in ((1, mix(colour, DUSK, 0.14)), (0.8, colour), (0.42, lit(colour, 0.16))):
        with moved(painter, x - size * (1 - share) / 2, y - size * (1 - share) / 2, size * share):
            draw(painter, ellipse(0, 0, 0.7), fill)
            for bough in range(7):
                draw(painter, ellipse(*polar(0.62, start + bough * 360 / 7), 0.4), fill)
