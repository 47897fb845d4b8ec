"""The regions of a plan, and how much room there is at each place on it."""

from functools import cache

from msgspec import Struct
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from tabletop.games.dragon_hunters.tiles import face
from tabletop_ui.games.dragon_hunters.tile_art.curves import (
    HALF,
    Curve,
    band,
    from_edge,
    outline,
    point,
    port_place,
)
from tabletop_ui.games.dragon_hunters.tile_art.plan import ROAD_WIDTH, Plan, plan
from tabletop_ui.kit.paint import ellipse, rounded

STEP = 4
_LINES = range(-44, 45, STEP)
GRID = {complex(x, y): from_edge(complex(x, y)) for y in _LINES for x in _LINES}
"""Where things may stand, and how far each place is from the edge."""
HUB_RADIUS = 10
# Borders end exactly at the corners, where Qt's path arithmetic would leave regions joined.
_INSIDE = HALF - 0.05

Room = dict[complex, float]
"""For places of the grid, the distance to the nearest border or roadside."""


class Survey(Struct, frozen=True):
    regions: dict[int, QPainterPath]
    """By segment, apart from cloisters and machines, which are placed later."""
    rooms: dict[int, Room]
    """By segment, for cities, forests and fields."""


def survey(tile: str) -> Survey:
    segments = enumerate(face(tile, 0).segments)
    return _survey(plan(tile), tuple((i, s.ports) for i, s in segments if s.kind == "field"))


@cache
def _survey(ground: Plan, fields: tuple[tuple[int, tuple[int, ...]], ...]) -> Survey:
    """Many tiles differ only in their marks, and share this."""
    square = rounded(-_INSIDE, -_INSIDE, 2 * _INSIDE, 2 * _INSIDE)
    regions = {area.segment: outline(area.outline) & square for area in ground.areas}
    built = [outline(area.outline) for area in ground.areas]
    if ground.hub is not None:
        built.append(ellipse(*point(ground.hub), HUB_RADIUS))
    bands = {road.segment: band(road.course, ROAD_WIDTH) for road in ground.roads}
    pieces = _pieces(_without(square, [*built, *bands.values()]))
    for index, ports in fields:
        regions[index] = QPainterPath()
        for piece, touched in pieces:
            if touched & set(ports) or not (touched or ports):
                regions[index].addPath(piece)

    distances = [_distances(border, 0) for area in ground.areas for border in area.borders]
    distances += [_distances(road.course, ROAD_WIDTH / 2) for road in ground.roads]
    nearest = map(min, zip([float(HALF)] * len(GRID), *distances, strict=True))
    rooms: dict[int, Room] = {index: {} for index in regions}
    for place, room in zip(GRID, nearest, strict=True):
        at = QPointF(place.real, place.imag)
        for index, region in regions.items():
            if region.contains(at):
                rooms[index][place] = room
                break
    regions |= {index: _without(path & square, built) for index, path in bands.items()}
    return Survey(regions, rooms)


def _without(path: QPainterPath, others: list[QPainterPath]) -> QPainterPath:
    for other in others:
        path = path.subtracted(other)
    return path


def _pieces(land: QPainterPath) -> list[tuple[QPainterPath, set[int]]]:
    """Each separate piece, with the ports that it touches."""
    ports = [QPointF(*point(port_place(port) * 0.98)) for port in range(12)]
    pieces = []
    for ring in land.toSubpathPolygons():
        piece = QPainterPath()
        piece.addPolygon(ring)
        piece.closeSubpath()
        pieces.append((piece, {port for port, at in enumerate(ports) if piece.contains(at)}))
    return pieces


@cache
def _distances(curve: Curve, margin: float) -> list[float]:
    return [min(map(abs, map(place.__sub__, curve))) - margin for place in GRID]
