"""The die: a face laid flat, and the whole cube."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QQuaternion, QTransform, QVector3D

from tabletop.engine.players import Colour, Player
from tabletop.games.lava_dragon.die import Face, Tile
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    ellipse,
    faint,
    halo,
    linear,
    lit,
    moved,
    polygon,
    polyline,
    rounded,
    shaded,
)

FACE = 68
"""The side of a face."""

_HALF = FACE / 2
_TILES: dict[Tile, tuple[str, str, str]] = {
    "orange": ("#FFA544", "#F5661C", "#A83C10"),
    "brown": ("#9A6A42", "#74482A", "#402414"),
}
_RUBBER, _PLASTIC = "#383141", "#E9E2D6"
_AXES = (
    ((0, 1, 0), (1, 0, 0)),
    ((-1, 0, 0), (0, 0, 1)),
    ((0, 0, 1), (1, 0, 0)),
    ((1, 0, 0), (0, 0, -1)),
    ((0, 0, -1), (-1, 0, 0)),
    ((0, -1, 0), (1, 0, 0)),
)
"""For each face, the way it points and the way its rows run. y is up, and z towards the viewer."""


def _paint_square(painter: QPainter, corner: Point, side: float, colour: Colour) -> None:
    """One of a player's movement squares."""
    (x, y), main = corner, theme.LIVERIES[colour].colour
    draw(painter, rounded(x, y + side / 17, side, side, side / 6), shaded(main, 0.55))
    gloss = linear((x, y), (x, y + side), lit(main, 0.22), main)
    draw(painter, rounded(x, y, side, side, side / 6), gloss)
    paint_mark(painter, colour, (x + side / 2, y + side / 2), side / 4, shaded(main, 0.72))


class Square(Drawing, frozen=True):
    """A movement square by itself, about the origin."""

    colour: Colour
    side: float

    def bounds(self) -> QRectF:
        return QRectF(-self.side / 2, -self.side / 2, self.side, self.side * 1.1)

    def paint(self, painter: QPainter) -> None:
        _paint_square(painter, (-self.side / 2, -self.side / 2), self.side, self.colour)


class DieFace(Drawing, frozen=True):
    tile: Tile | None
    squares: tuple[Colour, ...]
    glowing: bool = False
    scale: float = 1

    @classmethod
    def of(
        cls, face: Face, players: Sequence[Player], glowing: bool = False, scale: float = 1
    ) -> "DieFace":
        return cls(face.tile, tuple(players[seat].colour for seat in face.squares), glowing, scale)

    def bounds(self) -> QRectF:
        reach = (_HALF + 15) * self.scale
        return QRectF(-reach, -reach, 2 * reach, 2 * reach)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        body = rounded(-_HALF, -_HALF, FACE, FACE, 10)
        drop_shadow(painter, body, 4, 0.5)
        if self.glowing:
            halo(painter, body, theme.LEGAL, 13, 0.7)
        rubber = linear((0, -_HALF), (0, _HALF), lit(_RUBBER, 0.05), shaded(_RUBBER, 0.2))
        rim = theme.LEGAL if self.glowing else "#574E62"
        draw(painter, body, rubber, rim, 2.5 if self.glowing else 1)
        self.paint_plate(painter)

    def paint_plate(self, painter: QPainter) -> None:
        draw(painter, rounded(-29, -29, 58, 58, 6), _PLASTIC)
        slots = [(-27, -27), (1, -27), (-27, 1), (1, 1)][2 if self.tile else 0 :]
        for corner, colour in zip(slots, self.squares, strict=False):
            _paint_square(painter, corner, 26, colour)
        for x, y in slots[len(self.squares) :]:
            draw(painter, ellipse(x + 14, y + 14.5, 7.5), "#BDB3A6")
            draw(painter, ellipse(x + 13, y + 13, 7.5), "#F6F1E8", "#CFC6B8", 0.8)
        if self.tile:
            light, main, edge = _TILES[self.tile]
            draw(painter, rounded(-27, -25.5, 54, 26, 4), edge)
            draw(painter, rounded(-27, -27, 54, 26, 4), linear((0, -27), (0, -1), light, main))
            with moved(painter, 0, -13):
                (_paint_flame if self.tile == "orange" else _paint_rope)(painter)


def _paint_flame(painter: QPainter) -> None:
    flame = QPainterPath()
    flame.moveTo(0, -11)
    flame.cubicTo(2, -5, 8, -3, 8, 3)
    flame.cubicTo(8, 11, -8, 11, -8, 3)
    flame.cubicTo(-8, 0, -6, -2, -4, -5)
    flame.lineTo(-3, -1)
    flame.cubicTo(-1, -4, -1, -7, 0, -11)
    draw(painter, flame, "#FFF3C8")


def _paint_rope(painter: QPainter) -> None:
    turns = (step / 4 for step in range(51))
    coil = [(-19 + 3 * t + 5.5 * math.sin(t), -6.5 * math.cos(t) + 0.5 - 1) for t in turns]
    draw(painter, polyline((x, -y - 1) for x, y in coil), None, theme.PARCHMENT, 2.6)


class Cube(Drawing, frozen=True):
    """The die on the table, with one face up."""

    faces: tuple[DieFace, ...]
    up: int
    unrolled: float = 0
    """How much of its tumble is still to come, from 1 down to 0."""

    def is_passing(self) -> bool:
        return self.unrolled > 0

    def bounds(self) -> QRectF:
        return QRectF(-72, -72, 144, 144)

    def paint(self, painter: QPainter) -> None:
        painter.scale(1.14, 1.14)
        pose = self._pose()
        for face, (normal, across) in zip(self.faces, _AXES, strict=True):
            out, right = (pose.rotatedVector(QVector3D(*axis)) for axis in (normal, across))
            if out.z() > 0.01:
                down = QVector3D.crossProduct(right, out)
                onto = QTransform(
                    right.x(), -right.y(), down.x(), -down.y(), out.x() * _HALF, -out.y() * _HALF
                )
                with moved(painter):
                    painter.setTransform(onto, True)
                    self._paint_side(painter, face, 0.6 - 0.8 * out.y() + 0.2 * out.x())

    def _pose(self) -> QQuaternion:
        normal, across = (QVector3D(*axis) for axis in _AXES[self.up])
        face_up = QQuaternion.fromAxes(across, normal, QVector3D.crossProduct(across, normal))
        tumble = QQuaternion.fromAxisAndAngle(1, 0.4, -0.8, -520 * self.unrolled**2)
        seen_from = QQuaternion.fromAxisAndAngle(1, 0, 0, 48) * QQuaternion.fromAxisAndAngle(
            0, 1, 0, -36
        )
        return seen_from * tumble * face_up.conjugated()

    def _paint_side(self, painter: QPainter, face: DieFace, shade: float) -> None:
        side = polygon([(-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF)])
        draw(painter, side, lit(_RUBBER, 0.06), lit(_RUBBER, 0.42), 2.5)
        face.paint_plate(painter)
        draw(painter, side, faint(theme.SHADE, shade * 0.8))
