"""What lies flat on a tile, and its walls."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QTransform

from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.tile_art.curves import (
    HALF,
    Curve,
    band,
    evenly,
    length,
    normals,
    outline,
    point,
    turned_curve,
)
from tabletop_ui.games.dragon_hunters.tile_art.plan import ROAD_WIDTH, plan
from tabletop_ui.games.dragon_hunters.tile_art.textures import Grass, Paving
from tabletop_ui.games.dragon_hunters.tile_art.walls import paint_wall
from tabletop_ui.kit.drawing import Drawing, rasterise
from tabletop_ui.kit.paint import draw, ellipse, faint

ROAD = "#EDE0BC"
FOREST_FLOOR = "#1E3E2C"
_VERGE, _KERB, _RUT = "#A9B866", "#7C7040", "#D6C498"
_PAST_THE_EDGE = QRectF(-HALF - 5, -HALF - 5, 2 * HALF + 10, 2 * HALF + 10)


def paint_ground(painter: QPainter, tile: str, turns: int, variety: int, resolution: float) -> None:
    ground = plan(tile)
    painter.fillRect(_PAST_THE_EDGE, _texture(Grass((variety + turns) % 4), resolution))
    roads = [_road(turned_curve(road.course, turns)) for road in ground.roads]
    for layer, colour in enumerate((faint(_VERGE, 0.5), _KERB, ROAD, _RUT)):
        for road in roads:
            draw(painter, road[layer], colour)
    walls = []
    for area in ground.areas:
        borders = [turned_curve(border, turns) for border in area.borders]
        region = outline(turned_curve(area.outline, turns))
        if census()[tile].segments[area.segment].kind == "city":
            painter.fillPath(region, _texture(Paving(), resolution))
            walls += borders
        else:
            for border in borders:
                draw(painter, _fringe(border), faint(FOREST_FLOOR, 0.3))
            draw(painter, region, FOREST_FLOOR)
    for border in walls:
        paint_wall(painter, border)


def _texture(drawing: Drawing, resolution: float) -> QBrush:
    raster = rasterise(drawing, resolution)
    brush = QBrush(raster.pixmap)
    unit = 1 / raster.resolution
    brush.setTransform(QTransform.fromScale(unit, unit).translate(raster.left, raster.top))
    return brush


@cache
def _road(course: Curve) -> tuple[QPainterPath, ...]:
    """Its verge, kerb, surface and ruts."""
    ruts = QPainterPath()
    steps = evenly(course, round(length(course) / 2.5))
    for side in (1, -1):
        track = tuple(at + side * 1.7 * way for at, way in zip(steps, normals(steps), strict=True))
        for start in range(2 + side, len(track) - 4, 6):
            ruts.addPath(band(track[start : start + 5], 0.7))
    return *(band(course, ROAD_WIDTH + extra) for extra in (4, 0, -1.5)), ruts


@cache
def _fringe(border: Curve) -> QPainterPath:
    """The shade under the outermost trees."""
    fringe = QPainterPath()
    for place in evenly(border, 22)[2:-2]:
        fringe |= ellipse(*point(place + 0.6 + 0.8j), 4)
    return fringe
