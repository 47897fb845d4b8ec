"""A city wall, seen from above and from the south.

It dwindles towards its ends, because the three other tiles at a corner cannot know to draw what
would spill over on to them.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from tabletop_ui.games.dragon_hunters.tile_art.curves import (
    Curve,
    evenly,
    from_edge,
    length,
    line,
    normals,
    outline,
)
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import draw, faint, mix

_INK = "#3A2420"
_FACES = tuple(mix("#B4A99C", "#70666E", tone / 6) for tone in range(7))
"""From a face that looks west, towards the light, to one that looks east."""
_WALK, _MERLON = "#D2CABC", "#F2ECE0"
_STRIDE = 2.3
_HALF_WIDTH = 2.0
_FOOT, _TOP = 3j, -2.4j
_SHADOW = 3.2 + 1.6j


class _Wall(NamedTuple):
    ditch: QPainterPath
    """Darker ground on both sides, which outlines a city from afar."""
    shadow: QPainterPath
    faces: tuple[QPainterPath, ...]
    joints: QPainterPath
    foot: QPainterPath
    walk: QPainterPath
    merlon_sides: QPainterPath
    merlons: QPainterPath


def paint_wall(painter: QPainter, border: Curve) -> None:
    wall = _wall(border)
    draw(painter, wall.ditch, faint(theme.SHADE, 0.17))
    draw(painter, wall.shadow, faint(theme.SHADE, 0.24))
    draw(painter, wall.foot, _FACES[3], _INK, 1.2)
    for face, colour in zip(wall.faces, _FACES, strict=True):
        draw(painter, face, colour)
    draw(painter, wall.joints, faint(_INK, 0.25))
    draw(painter, wall.walk, _WALK, _INK, 0.5)
    draw(painter, wall.merlon_sides, "#62545A")
    draw(painter, wall.merlons, _MERLON)


@cache
def _wall(border: Curve) -> _Wall:
    course = evenly(border, round(length(border) / _STRIDE) | 1)
    ways = normals(course)
    sizes = [min(1.0, 0.4 + from_edge(place) / 13) for place in course]

    def rail(across: float, lift: complex) -> list[complex]:
        rows = zip(course, ways, sizes, strict=True)
        return [place + (way * across * _HALF_WIDTH + lift) * size for place, way, size in rows]

    def block(step: int, one: list[complex], other: list[complex]) -> QPainterPath:
        return outline((one[step], one[step + 1], other[step + 1], other[step]))

    tops = {side: rail(side, _TOP) for side in (1, -1)}
    feet = {side: rail(side, _FOOT) for side in (1, -1)}
    faces = tuple(_solid() for _ in _FACES)
    joints, merlon_sides, merlons = _solid(), _solid(), _solid()
    caps = rail(-0.95, _TOP - 0.6j), rail(0.1, _TOP - 0.6j)
    for step, (way, following) in enumerate(pairwise(ways)):
        side = 1 if (way + following).imag > 0 else -1
        facing = (way * side).real
        faces[round(3 + 3 * facing)].addPath(block(step, tops[side], feet[side]))
        top, bottom = tops[side][step], feet[side][step]
        brick = top + (bottom - top) * (0.3, 0.72, 0.5)[step % 3]
        along = (course[step + 1] - course[step]) * 0.8
        joints.addPath(outline((brick, brick + along, brick + along + 0.7j, brick + 0.7j)))
        if step % 2:
            merlon = block(step, *caps)
            merlons.addPath(merlon)
            for offset in ((-0.3, -0.3), (0.3, 0.7)):
                merlon_sides.addPath(merlon.translated(*offset))
    shadow, foot = _solid(), _solid()
    for side in (1, -1):
        foot.addPath(outline(tops[side] + feet[side][::-1]))
        shadow.addPath(line(rail(0, 0) + rail(side, _FOOT + _SHADOW)[::-1]))
    walk = outline(tops[1] + tops[-1][::-1])
    ditch = outline(rail(3.2, 0) + rail(-2.9, 0)[::-1])
    return _Wall(ditch, shadow, faces, joints, foot, walk, merlon_sides, merlons)


def _solid() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    return path
