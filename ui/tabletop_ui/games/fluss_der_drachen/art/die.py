"""The die. Its faces are also the signs by which a child knows each landscape."""

from math import cos, pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.fluss_der_drachen.pieces import FACES, Face
from tabletop_ui.games.fluss_der_drachen.art.palette import CREAM, LINE, TONES, figure
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, drop_shadow, ellipse, faint, mix, moved, radial, rounded
from tabletop_ui.kit.shapes import within

_EMBLEMS: dict[Face, tuple[tuple[str, float, float, float], ...]] = {
    "meadow": (
        ("flower-white", -24, 30, 1.1),
        ("flower-white", 24, 30, 1.1),
        ("flower-pink", 0, 42, 2.2),
    ),
    "autumn": (("tree-red", 0, 36, 0.92), ("toadstool", 21, 31, 0.7)),
    "mountains": (("peak", 22, 34, 0.36), ("peak", -5, 36, 0.54)),
    "forest": (("fir", -22, 28, 0.6), ("fir", 22, 28, 0.6), ("pine", 0, 39, 0.9)),
    "steppe": (("cactus", 0, 33, 1.06), ("grass-dry", -22, 30, 0.7)),
    "water": (("wave", 0, 0, 1.1),),
}
_TURNS = 5
"""The faces that flash past in one tumble."""


def paint_emblem(painter: QPainter, face: Face, radius: float) -> None:
    tones, disc = TONES[face], ellipse(0, 0, 40)
    with moved(painter, scale=radius / 40):
        draw(painter, disc, radial((0, -10), 52, tones.light, tones.ground))
        with moved(painter):
            painter.setClipPath(disc)
            draw(painter, ellipse(0, 48, 62, 28), tones.dark)
            for name, x, y, scale in _EMBLEMS[face]:
                figure(painter, name, x, y, scale)
        draw(painter, disc, None, LINE, 2)


def _paint_side(painter: QPainter, face: Face) -> None:
    draw(painter, rounded(-50, -50, 100, 100, 20), CREAM, LINE, 3)
    paint_emblem(painter, face, 43)


class Emblem(Drawing, frozen=True):
    face: Face
    radius: float

    def bounds(self) -> QRectF:
        return within(self.radius * 1.3)

    def paint(self, painter: QPainter) -> None:
        rim = ellipse(0, 0, self.radius)
        drop_shadow(painter, rim, self.radius / 6, 0.5)
        draw(painter, rim, CREAM, LINE, self.radius / 18)
        paint_emblem(painter, self.face, self.radius * 0.86)


class Die(Drawing, frozen=True):
    face: Face
    size: float
    tumble: float = 0
    """How far through a tumble it is, from 0 to 1. While it tumbles, `face` counts for nothing."""

    def bounds(self) -> QRectF:
        reach = self.size * 0.85
        return QRectF(-reach, -reach * 1.15, 2 * reach, 2.15 * reach)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.size / 100, self.size / 100)
        if not self.tumble:
            body = rounded(-50, -44, 100, 102, 20)
            drop_shadow(painter, body, 9, 0.5)
            draw(painter, body, "#CDB898", LINE, 3)
            _paint_side(painter, self.face)
            return
        turns, part = divmod(self.tumble * _TURNS, 1)
        painter.translate(0, -16 * abs(sin(self.tumble * 3 * pi)))
        painter.rotate(24 * sin(self.tumble * 4 * pi))
        going, coming = cos(part * pi / 2), sin(part * pi / 2)
        painter.scale(0.88, 0.88)
        reach = 50 * (going + coming)
        draw(painter, rounded(-reach, -50, 2 * reach, 100, 20), "#E4D4B4", LINE, 3.4)
        for turn, x, width in ((0, -50 * coming, going), (1, 50 * going, coming)):
            with moved(painter, x, 0):
                painter.scale(max(width, 0.02), 1)
                draw(painter, rounded(-48, -48, 96, 96, 18), mix("#CDB898", CREAM, width))
                # Pale, so that nobody calls "Stop" on a face that is only going by.
                paint_emblem(painter, FACES[(int(turns) + turn) % len(FACES)], 41)
                draw(painter, ellipse(0, 0, 42), faint(CREAM, 0.4))
