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
from tabletop_ui.kit.paint import draw, faint

_INK = "#3A2420"
_FACES = ("#BDB3A6", "#A0958E", "#81777C")
"""Turned towards the light, side on, and turned away."""
_WALK, _MERLON = "#B9B0A6", "#EFE9DC"
_STRIDE = 2.1
_HALF_WIDTH = 1.8
_FOOT, _TOP = 3j, -2.4j
_SHADOW = 3.2 + 1.6j


class _Wall(NamedTuple):
    shadow: QPainterPath
    faces: tuple[QPainterPath, ...]
    joints: QPainterPath
    foot: QPainterPath
    walk: QPainterPath
    merlon_sides: QPainterPath
    merlons: QPainterPath


def paint_wall(painter: QPainter, border: Curve) -> None:
    wall = _wall(border)
    draw(painter, wall.shadow, faint(theme.SHADE, 0.27))
    draw(painter, wall.foot, _FACES[1], _INK, 0.9)
    for face, colour in zip(wall.faces, _FACES, strict=True):
        draw(painter, face, colour)
    draw(painter, wall.joints, faint(_INK, 0.25))
    draw(painter, wall.walk, _WALK, _INK, 0.5)
    draw(painter, wall.merlon_sides, "#5E5054")
    draw(painter, wall.merlons, _MERLON)


@cache
def _wall(border: Curve) -> _Wall:
    course = evenly(border, round(length(border) / _STRIDE) | 1)
    ways = normals(course)
    sizes = [min(1.0, 0.3 + from_edge(place) / 12) for place in course]

    def rail(across: float, lift: complex) -> list[complex]:
        rows = zip(course, ways, sizes, strict=True)
        return [place + (way * across * _HALF_WIDTH + lift) * size for place, way, size in rows]

    def block(step: int, one: list[complex], other: list[complex]) -> QPainterPath:
        return outline((one[step], one[step + 1], other[step + 1], other[step]))

    tops = {side: rail(side, _TOP) for side in (1, -1)}
    feet = {side: rail(side, _FOOT) for side in (1, -1)}
    faces = tuple(_solid() for _ in _FACES)
    joints, merlon_sides, merlons, foot = _solid(), _solid(), _solid(), _solid()
    caps = rail(-1.1, _TOP - 0.9j), rail(0.1, _TOP - 0.9j)
    bases = rail(-1.1, _TOP + 0.25), rail(0.1, _TOP + 0.25)
    for step, (way, following) in enumerate(pairwise(ways)):
        side = 1 if (way + following).imag > 0 else -1
        facing = (way * side).real
        faces[(facing > -0.3) + (facing > 0.3)].addPath(block(step, tops[side], feet[side]))
        top, bottom = tops[side][step], feet[side][step]
        brick = top + (bottom - top) * (0.3, 0.72, 0.5)[step % 3]
        along = (course[step + 1] - course[step]) * 0.8
        joints.addPath(outline((brick, brick + along, brick + along + 0.7j, brick + 0.7j)))
        if step % 2:
            merlon_sides.addPath(block(step, *bases))
            merlons.addPath(block(step, *caps))
    for side in (1, -1):
        foot.addPath(outline(tops[side] + feet[side][::-1]))
    shadow = _solid()
    for side in (1, -1):
        shadow.addPath(line(rail(0, 0) + rail(side, _FOOT + _SHADOW)[::-1]))
    walk = outline(tops[1] + tops[-1][::-1])
    return _Wall(shadow, faces, joints, foot, walk, merlon_sides, merlons)


def _solid() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    return path
