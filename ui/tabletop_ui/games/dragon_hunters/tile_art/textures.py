"""Grass and cobbles, a tile's worth of each. Whatever crosses an edge comes back on the other."""

from collections.abc import Iterator
from functools import cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QTransform

from tabletop_ui.games.dragon_hunters.tile_art.curves import HALF, line, point
from tabletop_ui.kit.drawing import Drawing, rasterise
from tabletop_ui.kit.paint import draw, ellipse, faint, radial

_GRASS = "#82A848"
_PAVING = "#CBA068"
_SUN, _SHADE, _BLADE = "#B0C45C", "#5A8E40", "#5A8436"
_COBBLES = ("#D8B27C", "#BC8F5A", "#D2A872")
_REACH = HALF + 5
_SHEET = QRectF(-_REACH, -_REACH, 2 * _REACH, 2 * _REACH)


class Grass(Drawing, frozen=True):
    variety: int

    def bounds(self) -> QRectF:
        return _SHEET

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(_SHEET, QColor(_GRASS))
        for place, radius, colour in _patches(self.variety):
            tint = radial(point(place), radius, *(faint(colour, a) for a in (0.36, 0.22, 0)))
            draw(painter, ellipse(*point(place), radius), tint)
        dark, light = _tufts(self.variety)
        draw(painter, dark, faint(_BLADE, 0.6))
        draw(painter, light, faint(_SUN, 0.8))


class Paving(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return _SHEET

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(_SHEET, QColor(_PAVING))
        for stones, colour in zip(_cobbles(), _COBBLES, strict=True):
            draw(painter, stones, colour)


def texture(drawing: Drawing, resolution: float) -> QBrush:
    """A brush that copies the drawing's shared pixmap."""
    raster = rasterise(drawing, resolution)
    brush = QBrush(raster.pixmap)
    unit = 1 / raster.resolution
    brush.setTransform(QTransform.fromScale(unit, unit).translate(raster.left, raster.top))
    return brush


def _anywhere(chance: Random, reach: float) -> complex:
    return complex(chance.uniform(-reach, reach), chance.uniform(-reach, reach))


def _wrapped(place: complex, radius: float) -> Iterator[complex]:
    for across in (-1, 0, 1):
        for down in (-1, 0, 1):
            copy = place + complex(across, down) * 2 * HALF
            if max(abs(copy.real), abs(copy.imag)) < _REACH + radius:
                yield copy


@cache
def _patches(variety: int) -> list[tuple[complex, float, str]]:
    """Those astride an edge are the same in every variety, and the rest keep inside."""
    astride = ((-18 - 48j, _SUN), (24 + 47j, _SHADE), (49 + 16j, _SUN), (-47 - 20j, _SHADE))
    patches = [(copy, 17.0, colour) for place, colour in astride for copy in _wrapped(place, 17)]
    chance = Random(variety)
    for colour in (_SUN, _SHADE) * 4:
        radius = chance.uniform(14, 28)
        patches.append((_anywhere(chance, HALF - radius), radius, colour))
    return patches


@cache
def _tufts(variety: int) -> tuple[QPainterPath, QPainterPath]:
    chance = Random(variety)
    paths = QPainterPath(), QPainterPath()
    tuft = (-0.9, -1.4 - 1.4j, -0.35 - 0.5j, -2.1j, 0.35 - 0.5j, 1.4 - 1.5j, 0.9)
    for index in range(70):
        place, size = _anywhere(chance, HALF - 2), chance.uniform(0.6, 1.05)
        paths[index % 2].addPath(line(place + tip * size for tip in tuft))
    return paths


@cache
def _cobbles() -> list[QPainterPath]:
    chance = Random(0)
    paths = [QPainterPath() for _ in _COBBLES]
    for row in range(36):
        for column in range(25):
            if chance.random() < 0.45:
                place = complex((column + row % 2 / 2) * 4 - HALF, row * 2 * HALF / 36 - HALF)
                path = chance.choice(paths)
                path.setFillRule(Qt.FillRule.WindingFill)
                for copy in _wrapped(place + _anywhere(chance, 0.3), 2):
                    path.addRoundedRect(copy.real - 1.6, copy.imag - 1, 3.2, 2, 0.8, 0.8)
    return paths
