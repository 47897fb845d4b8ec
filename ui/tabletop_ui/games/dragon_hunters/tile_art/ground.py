"""What lies flat on a tile, and its walls."""

from functools import cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.tile_art.curves import (
    HALF,
    Curve,
    band,
    evenly,
    from_edge,
    length,
    normals,
    outline,
    point,
    turned_curve,
)
from tabletop_ui.games.dragon_hunters.tile_art.plan import ROAD_WIDTH, plan
from tabletop_ui.games.dragon_hunters.tile_art.textures import Grass, Paving, texture
from tabletop_ui.games.dragon_hunters.tile_art.walls import paint_wall
from tabletop_ui.kit.paint import draw, ellipse, faint

_ROAD = "#EDE0BC"
_FOREST_FLOOR = "#1E3E2C"
_VERGE, _KERB, _PEBBLE = "#80A9B866", "#7C7040", "#D2BF92"
_PAST_THE_EDGE = QRectF(-HALF - 5, -HALF - 5, 2 * HALF + 10, 2 * HALF + 10)


def paint_ground(painter: QPainter, tile: str, turns: int, variety: int, resolution: float) -> None:
    ground = plan(tile)
    painter.fillRect(_PAST_THE_EDGE, texture(Grass((variety + turns) % 4), resolution))
    roads = [_road(turned_curve(road.course, turns)) for road in ground.roads]
    for layer, colour in enumerate((_VERGE, _KERB, _ROAD, _PEBBLE)):
        for road in roads:
            draw(painter, road[layer], colour)
    walls = []
    for area in ground.areas:
        borders = [turned_curve(border, turns) for border in area.borders]
        region = outline(turned_curve(area.outline, turns))
        if census()[tile].segments[area.segment].kind == "city":
            painter.fillPath(region, texture(Paving(), resolution))
            walls += borders
        else:
            for border in borders:
                draw(painter, _fringe(border), faint(_FOREST_FLOOR, 0.3))
            draw(painter, region, _FOREST_FLOOR)
    if len(ground.gates) == 2:
        _paint_tunnel(painter, *turned_curve(ground.gates, turns))
    for border in walls:
        paint_wall(painter, border)


@cache
def _road(course: Curve) -> tuple[QPainterPath, ...]:
    """Its verge, kerb, surface and pebbles. The sides waver, except at the edge of the tile."""
    chance = Random(len(course))
    steps = evenly(course, round(length(course) / 3))
    rows = [
        (place, way, min(1.0, max(0.0, from_edge(place) - 2) / 6))
        for place, way in zip(steps, normals(steps), strict=True)
    ]
    left, right = (
        [(at + side * way * calm * chance.uniform(-0.4, 0.4), side * way) for at, way, calm in rows]
        for side in (1, -1)
    )
    pebbles = QPainterPath()
    for place, way, _ in rows[3:-3]:
        at, size = place + way * chance.uniform(-2.6, 2.6), chance.uniform(0.35, 0.9)
        pebbles.addPath(ellipse(*point(at), size * 1.3, size * 0.8))
    widths = (ROAD_WIDTH + extra for extra in (4, 0, -1.4))
    bands = (outline(at + way * width / 2 for at, way in left + right[::-1]) for width in widths)
    return *bands, pebbles


def _paint_tunnel(painter: QPainter, start: complex, end: complex) -> None:
    """A road under a city shows through it, between broken lines as on a map."""
    draw(painter, band((start, end), ROAD_WIDTH - 2), faint(_ROAD, 0.5))
    side = normals((start, end))[0] * (ROAD_WIDTH - 2) / 2
    for offset in (side, -side):
        steps = evenly((start + offset, end + offset), 19)
        for first in range(0, 19, 2):
            draw(painter, band(steps[first : first + 2], 0.9), _KERB)


@cache
def _fringe(border: Curve) -> QPainterPath:
    """The shade under the outermost trees."""
    fringe = QPainterPath()
    fringe.setFillRule(Qt.FillRule.WindingFill)
    for place in evenly(border, 22)[2:-2]:
        fringe.addPath(ellipse(*point(place + 0.6 + 0.8j), min(4.5, from_edge(place) / 2)))
    return fringe
