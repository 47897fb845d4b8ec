"""Each floor from above, painted from the rules' own measures so that the two cannot disagree."""

import math
from itertools import pairwise
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.drachenturm import tower
from tabletop.games.drachenturm.shapes import Box, Disc, polar
from tabletop.games.drachenturm.tiles import MARKED_LEVELS, Colour
from tabletop.games.drachenturm.tower import FLOORS, GROUND, TOP
from tabletop_ui.games.drachenturm.art.landscape import paint_plant
from tabletop_ui.games.drachenturm.art.palette import (
    COMPANIONS,
    CREAM,
    DARK_WOOD,
    DUSK,
    GOLD,
    GRASS,
    INK,
    ROSE,
    STONE,
    WOOD,
    paint_emblem,
    paint_figure,
    toned,
)
from tabletop_ui.games.drachenturm.art.rope import paint_rope
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    draw,
    ellipse,
    faint,
    halo,
    inked,
    lit,
    mix,
    moved,
    polygon,
    polyline,
    radial,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import mirrored, scaled_box, star

MM = 2.2
"""The scene's units in a millimetre."""

_LINE = 1.0
_ROPE = 110
"""How far it runs on towards Tarax: out of sight, in a window of any usual shape."""


class FloorPlan(Drawing, frozen=True):
    """About the tower's axis. The higher the floor, the longer its shadow."""

    storey: int

    def bounds(self) -> QRectF:
        box = _rect(tower.REACH).adjusted(0, 0, _ROPE if self.storey == GROUND else 14, 14)
        return scaled_box(box, MM)

    def paint(self, painter: QPainter) -> None:
        painter.scale(MM, MM)
        floor, rng = FLOORS[self.storey], Random(self.storey)
        if self.storey == GROUND:
            _paint_ground(painter, rng)
        else:
            outline = _disc(tower.BALCONY if self.storey == TOP else tower.TOWER)
            shadow = outline.united(rounded_rect(_rect(tower.LEVEL), 2))
            shadow.translate(2.5 * self.storey + 2, 3.5 * self.storey + 2)
            halo(painter, shadow, DUSK, 5, 0.22)
            draw(painter, shadow, faint(DUSK, 0.3))
            _paint_level(painter, rng)
            _paint_hole(painter, floor.goal)
        if self.storey == TOP:
            _paint_balcony(painter, rng)
            _paint_room(painter, rng)
            return
        _paint_shaft(painter, rng)
        if self.storey != GROUND:
            for colour, place in zip(MARKED_LEVELS[self.storey - 1], tower.MARKINGS, strict=True):
                _paint_pillar(painter, colour, place)


def _rect(box: Box) -> QRectF:
    return QRectF(box.left, box.top, box.right - box.left, box.bottom - box.top)


def _disc(disc: Disc, grown: float = 0) -> QPainterPath:
    return ellipse(disc.x, disc.y, disc.radius + grown)


def _paint_level(painter: QPainter, rng: Random) -> None:
    box, planks = _rect(tower.LEVEL), 8
    box.setLeft(tower.TOWER.radius - 6)
    draw(painter, rounded_rect(box.translated(0, 3), 2), DARK_WOOD, INK, _LINE)
    width = box.height() / planks
    for plank in range(planks):
        top, joint = box.top() + plank * width, box.left() + rng.uniform(0.25, 0.75) * box.width()
        for left, right in pairwise((box.left(), joint, box.right())):
            colour = mix(lit(WOOD, 0.25), rng.choice((CREAM, DARK_WOOD)), rng.uniform(0, 0.2))
            draw(painter, rounded(left, top, right - left, width), colour, DARK_WOOD, 0.6)
            for _ in range(3):
                x, y = rng.uniform(left + 6, right - 28), top + rng.uniform(3, width - 3)
                grain = polyline([(x, y), (x + rng.uniform(8, 22), y)])
                draw(painter, grain, None, faint(DARK_WOOD, 0.3), 0.5)
            for x in (left + 3, right - 3):
                draw(painter, ellipse(x, top + width / 2, 0.8), faint(INK, 0.6))
    draw(painter, rounded_rect(box, 1), None, INK, 1.2)


def _paint_hole(painter: QPainter, hole: Disc) -> None:
    halo(painter, _disc(hole, 1), "#FFE680", 11, 1.3)
    draw(painter, _disc(hole, 2), GOLD, INK, _LINE)
    draw(painter, _disc(hole), DARK_WOOD, INK, _LINE)
    depths = _disc(hole).intersected(_disc(hole).translated(0, 3))
    draw(painter, depths, radial((hole.x, hole.y + 3), hole.radius, "#5A3A78", "#24122E"))
    arrow = mirrored([(0, 8), (7, 0.5), (3, 0.5), (3, -6)])
    draw(painter, arrow.translated(hole.x, hole.y + 1), GOLD)


def _paint_stones(
    painter: QPainter, rng: Random, radii: tuple[float, ...], colour: str, length: float
) -> None:
    """Rings of flagstones, each about so long."""
    for inner, outer in pairwise(radii):
        count, start = round(math.pi * (inner + outer) / length), rng.uniform(0, 30)
        for stone in range(count):
            angles = [start + (stone + n / 4) * 360 / count for n in range(5)]
            corners = [polar(outer, a) for a in angles] + [polar(inner, a) for a in angles[::-1]]
            fill = mix(colour, rng.choice(("#FFFFFF", "#B08CA8")), rng.uniform(0, 0.26))
            draw(painter, polygon(corners), fill, mix(colour, DUSK, 0.3), 0.6)


def _paint_balcony(painter: QPainter, rng: Random) -> None:
    inner, outer = tower.TOWER.radius, tower.BALCONY.radius
    draw(painter, _disc(tower.BALCONY).translated(0, 3), mix(STONE, DUSK, 0.4), INK, _LINE)
    _paint_stones(painter, rng, (inner - 4, (inner + outer) / 2 - 2, outer - 5), STONE, 27)
    _paint_stones(painter, rng, (outer - 5, outer), "#E8B8A8", 13)
    draw(painter, _disc(tower.BALCONY), None, INK, 1.2)


def _paint_room(painter: QPainter, rng: Random) -> None:
    floor, wall = FLOORS[TOP], polyline(FLOORS[TOP].wall)
    radius = tower.TOWER.radius - tower.WALL_RADIUS
    _paint_stones(painter, rng, (radius - 12, radius), "#C8A8DC", 15)
    draw(painter, ellipse(0, 0, radius - 9), "#3E9A9C", GOLD, 1.4)
    draw(painter, ellipse(0, 0, radius - 14), "#62BCB4", faint(CREAM, 0.5), 0.6)
    for petal in range(20):
        draw(painter, ellipse(*polar(radius - 11.6, petal * 18), 0.9), CREAM)
    with moved(painter, *tower.MARK, 13):
        draw(painter, star(8, 0.62), faint(GOLD, 0.8))
    for pit in floor.pits:
        draw(painter, _disc(pit, 1), "#2E7078", INK, 0.7)
        draw(
            painter, _disc(pit, -0.5), radial((pit.x, pit.y + 2), pit.radius, "#1C0E26", "#4A2A5C")
        )
    draw(painter, wall.translated(1.5, 2.5), None, faint(DUSK, 0.3), 2 * tower.WALL_RADIUS + 3)
    inked(painter, wall, CREAM, 2 * tower.WALL_RADIUS, 0.9)
    for x, y in floor.wall[1:-1]:
        joint = polyline([(x * 0.97, y * 0.97), (x * 1.03, y * 1.03)])
        draw(painter, joint, None, faint(INK, 0.5), 0.6)
    for post in (floor.wall[0], floor.wall[-1]):
        toned(painter, ellipse(*post, tower.WALL_RADIUS + 1.6), ROSE, (0.8, 0.8), 0.9)


def _paint_shaft(painter: QPainter, rng: Random) -> None:
    """The tower, cut through: its wall, and the stair that winds up inside."""
    radius, steps = tower.TOWER.radius, 16
    halo(painter, _disc(tower.TOWER).translated(2, 3), DUSK, 5, 0.4)
    _paint_stones(painter, rng, (radius - 18, radius - 9, radius), STONE, 19)
    for step in range(steps):
        rim = [polar(radius - 18, (step + n / 3) * 360 / steps + 120) for n in range(4)]
        tread = mix("#C8B0D0", "#2E1A40", step / steps)
        draw(painter, polygon([(0, 0), *rim]), tread, faint(INK, 0.7), 0.6)
    draw(painter, ellipse(0, 0, radius - 18), None, INK, _LINE)
    toned(painter, ellipse(0, 0, 8), STONE, (1.5, 1.5), _LINE)
    draw(painter, _disc(tower.TOWER), None, INK, 1.2)


def _paint_pillar(painter: QPainter, colour: Colour, place: Disc) -> None:
    """A companion from above: his hat, between his raised hands."""
    draw(painter, _disc(place, 0.6).translated(1.6, 2.4), faint(DUSK, 0.3))
    toned(painter, _disc(place), COMPANIONS[colour], (1.4, 1.6), _LINE)
    paint_emblem(painter, colour, place.centre, 5)
    for side in (-1, 1):
        hand = ellipse(place.x + side * (place.radius - 0.6), place.y, 2.4)
        draw(painter, hand, "#FFD8B4", INK, 0.7)


def _paint_rock(painter: QPainter, radius: float, rng: Random) -> None:
    angles = [corner * 45 + rng.uniform(-14, 14) for corner in range(8)]
    foot = [polar(radius + 1, angle) for angle in angles]
    top = [polar(radius * rng.uniform(0.4, 0.65), angle + 12) for angle in angles]
    draw(painter, polygon(foot).translated(2, 3), faint(DUSK, 0.3))
    draw(painter, polygon(foot), "#B8B2C4")
    for corner, angle in enumerate(angles):
        face = polygon([foot[corner - 1], foot[corner], top[corner], top[corner - 1]])
        shade = (1 + math.cos(math.radians(angle - 70))) / 2
        draw(painter, face, mix("#D4CCD0", "#6E6880", shade))
    draw(painter, polygon(foot), None, INK, _LINE)
    for side in (-1, 1):
        loop = polyline([(-6, side * (radius - 1))])
        loop.quadTo(10, side * radius * 0.6, radius, 0)
        paint_rope(painter, loop, 2.4)


def _paint_ground(painter: QPainter, rng: Random) -> None:
    lawn, rock, goal = rounded_rect(_rect(tower.BOARD), 4), tower.ROCK, tower.CARRIAGE
    halo(painter, lawn.translated(1, 3), DUSK, 5, 0.5)
    draw(painter, lawn, GRASS)
    with moved(painter):
        painter.setClipPath(lawn)
        road = polyline([(tower.TOWER.radius - 6, 0)])
        road.cubicTo(120, 0, 90, goal.y + 10, goal.x, goal.y + 10)
        road.lineTo(tower.BOARD.right + 20, goal.y + 10)
        for mown in range(int(tower.BOARD.left), int(tower.BOARD.right), 40):
            draw(painter, rounded(mown, tower.BOARD.top, 20, 240), faint(CREAM, 0.13))
        draw(painter, road, None, "#C8B070", 37)
        draw(painter, road, None, "#F2DEA4", 34)
    for _ in range(130):
        x, y = rng.uniform(-108, 248), rng.uniform(-106, 110)
        if x < 40 or y < -28:
            with moved(painter, x, y, 1 / MM):
                paint_plant(painter, (0, 0), rng)
    draw(painter, lawn, None, "#3E6E48", 1.4)
    paint_rope(painter, polyline([rock.centre, (tower.REACH.right + _ROPE, rock.y - 20)]), 2.4)
    with moved(painter, *rock.centre):
        _paint_rock(painter, rock.radius, rng)
    halo(painter, _disc(goal, 4), "#FFE680", 12, 1.4)
    draw(painter, _disc(goal, 6), faint(GOLD, 0.75), CREAM, 1.2)
    paint_figure(painter, "carriage-empty", (goal.x + 1.4, goal.y + 26), 0.46)
