"""A few squares of each floor, which repeat without a seam."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tabletop.games.dragonstrike.content.board import Floor
from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Pigment,
    Point,
    draw,
    ellipse,
    faint,
    lit,
    mix,
    polygon,
    polyline,
    rounded,
    shaded,
)

_SQUARES = 5
_SPAN = _SQUARES * SQUARE
_GLINT = faint(theme.LIGHT, 0.2)
_CRACK = faint("#20141C", 0.4)
_STONE_TINTS = ("#6A7488", "#B89A70", "#D0C8B8", "#5A5048")
_WHOLE = ((0, 0, 1, 1),)
_CUTS = (
    _WHOLE,
    _WHOLE,
    ((0, 0, 1, 0.5), (0, 0.5, 0.4, 0.5), (0.4, 0.5, 0.6, 0.5)),
    ((0, 0, 0.6, 1), (0.6, 0, 0.4, 0.4), (0.6, 0.4, 0.4, 0.6)),
    ((0, 0, 1, 0.4), (0, 0.4, 1, 0.6)),
    ((0, 0, 0.55, 0.6), (0.55, 0, 0.45, 0.6), (0, 0.6, 1, 0.4)),
)


class Swatch(Drawing, frozen=True):
    floor: Floor

    def bounds(self) -> QRectF:
        return QRectF(0, 0, _SPAN, _SPAN)

    def paint(self, painter: QPainter) -> None:
        colour, paint_detail = _RECIPES[self.floor]
        painter.fillRect(self.bounds().adjusted(-9, -9, 9, 9), QColor(colour))
        paint_detail(painter, Random(self.floor))


def _corners(step: int = SQUARE) -> Iterator[tuple[int, int]]:
    return product(range(0, _SPAN, step), range(0, _SPAN, step))


def _strewn(rng: Random, count: int, reach: float) -> Iterator[list[Point]]:
    """Random spots, each with its twins beyond any edge that it overhangs."""
    for _ in range(count):
        x, y = rng.uniform(0, _SPAN), rng.uniform(0, _SPAN)
        xs, ys = (
            [at for at in (axis - _SPAN, axis, axis + _SPAN) if -reach < at < _SPAN + reach]
            for axis in (x, y)
        )
        yield list(product(xs, ys))


def _lines(painter: QPainter, lines: list[QLineF], colour: Pigment, width: float) -> None:
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(lines)


def _blots(painter: QPainter, rng: Random, count: int, size: float, *colours: Pigment) -> None:
    for spots in _strewn(rng, count, size):
        across, colour = size * rng.uniform(0.45, 1), rng.choice(colours)
        for x, y in spots:
            draw(painter, ellipse(x, y, across, across * 0.7), colour)


def _pebbles(painter: QPainter, rng: Random, count: int, colour: str) -> None:
    for spots in _strewn(rng, count, 5):
        size, own = rng.uniform(1.2, 3), mix(colour, rng.choice(_STONE_TINTS), 0.3)
        for x, y in spots:
            draw(painter, ellipse(x + 0.5, y + 0.9, size + 0.3, size * 0.8), _CRACK)
            draw(painter, ellipse(x, y, size, size * 0.72), own)


def _crack(painter: QPainter, rng: Random, x: float, y: float) -> None:
    points = [(x + rng.uniform(-4, 4), y + down * 6) for down in range(4)]
    fork = [points[1], (points[1][0] + 8, points[1][1] + rng.uniform(1, 6))]
    for line in (points, fork):
        draw(painter, polyline(line), None, _CRACK, 0.8)


def _flagstone(painter: QPainter, rng: Random) -> None:
    inner, glints = SQUARE - 2, []
    for x, y in _corners():
        draw(painter, rounded(x + 1.2, y + 1.2, inner - 0.4, inner - 0.4, 4), "#766E76")
        for left, top, across, down in rng.choice(_CUTS):
            colour = mix("#A29C9A", rng.choice(_STONE_TINTS), rng.random() * 0.3)
            left, top = x + 1.3 + left * inner, y + 1.3 + top * inner
            draw(painter, rounded(left, top, across * inner - 0.8, down * inner - 1, 3.2), colour)
            glints.append(QLineF(left + 2.5, top + 0.8, left + across * inner - 3.5, top + 0.8))
        if rng.random() < 0.2:
            _crack(painter, rng, x + rng.uniform(10, 32), y + rng.choice((2, 28)))
    _lines(painter, glints, _GLINT, 1.1)
    _blots(painter, rng, 110, 1.6, faint(theme.SHADE, 0.15))


def _planks(painter: QPainter, rng: Random) -> None:
    grain = []
    for x, y in _corners():
        for offset in range(0, SQUARE, 12):
            colour = mix("#BC8650", "#8C5A34", rng.random())
            start, end, off = rng.uniform(3, 22), rng.uniform(26, 45), offset + rng.uniform(3, 9)
            if (x + y) // SQUARE % 2:
                painter.fillRect(QRectF(x + offset + 0.4, y + 0.7, 11.2, SQUARE - 1.4), colour)
                grain.append(QLineF(x + off, y + start, x + off, y + end))
            else:
                painter.fillRect(QRectF(x + 0.7, y + offset + 0.4, SQUARE - 1.4, 11.2), colour)
                grain.append(QLineF(x + start, y + off, x + end, y + off))
    _lines(painter, grain, faint("#3A2418", 0.3), 0.8)


def _tiles(painter: QPainter, rng: Random) -> None:
    for x, y in _corners(HALF):
        colour = mix("#C4BAA8" if (x + y) % SQUARE else "#8C929C", "#6C6470", rng.random() * 0.2)
        left, top = (axis + (0.3 if axis % SQUARE else 0.9) for axis in (x, y))
        painter.fillRect(QRectF(left, top, HALF - 1.2, HALF - 1.2), colour)
        painter.fillRect(QRectF(left, top, HALF - 1.2, 1.1), _GLINT)
    for x, y in _corners():
        points = ((0, -5), (5, 0), (0, 5), (-5, 0))
        draw(painter, polygon((x + HALF + u, y + HALF + v) for u, v in points), "#5C6478")


def _cobbles(painter: QPainter, rng: Random) -> None:
    for top in range(0, _SPAN, 12):
        left = start = rng.uniform(-10, 0)
        while (room := start + _SPAN - left) > 1:
            width = room if room < 21 else rng.uniform(10, 16)
            colour = mix("#989296", rng.choice(_STONE_TINTS), rng.random() * 0.32)
            y = top + rng.uniform(0.3, 1.2)
            for x in (left, left + _SPAN) if left < 0 else (left,):
                draw(painter, rounded(x + 0.5, y, width - 1.1, 10.6, 4), colour)
                painter.fillRect(QRectF(x + 3.5, y + 1, width - 7.5, 1.2), _GLINT)
            left += width


def _straw(painter: QPainter, rng: Random) -> None:
    _blots(painter, rng, 40, 20, faint("#B8964C", 0.35), faint("#54402C", 0.2))
    for colour in ("#6C5230", "#B8944C", "#D8B860", "#ECD488"):
        stalks = []
        for spots in _strewn(rng, 260, 9):
            across, down = rng.uniform(-8, 8), rng.uniform(-6, 6)
            stalks += [QLineF(x, y, x + across, y + down) for x, y in spots]
        _lines(painter, stalks, colour, 0.9)


def _grass(painter: QPainter, rng: Random) -> None:
    _blots(painter, rng, 60, 22, faint("#88B058", 0.13), faint("#386C40", 0.13))
    for colour in ("#457440", "#8CB862"):
        blades = [
            QLineF(x + lean * 1.1, y, x + lean * 3, y - 5.5 + abs(lean) * 1.6)
            for spots in _strewn(rng, 48, 6)
            for x, y in spots
            for lean in (-1, 0, 1)
        ]
        _lines(painter, blades, colour, 1)
    _blots(painter, rng, 16, 1.3, "#E8E4B8", "#E0C858")


def _path(painter: QPainter, rng: Random) -> None:
    _blots(painter, rng, 70, 13, faint("#D8BC88", 0.2), faint("#8A6844", 0.13))
    _pebbles(painter, rng, 70, "#C4B498")


def _sand(painter: QPainter, rng: Random) -> None:
    _blots(painter, rng, 40, 18, faint("#F4E4B4", 0.22), faint("#B8985C", 0.12))
    _ripples(painter, rng, 30, faint("#A08048", 0.4))
    _blots(painter, rng, 140, 0.9, faint("#80603C", 0.45))


def _cave(painter: QPainter, rng: Random) -> None:
    for spots in _strewn(rng, 75, 22):
        size, colour = rng.uniform(7, 18), mix("#92847C", rng.choice(_STONE_TINTS), 0.16)
        ring = ((-1, -0.2), (-0.5, -0.75), (0.5, -0.7), (1, 0), (0.5, 0.7), (-0.55, 0.65))
        shape = [
            (u * size * rng.uniform(0.7, 1.2), v * size * rng.uniform(0.7, 1.2)) for u, v in ring
        ]
        for x, y in spots:
            slab = polygon((x + u, y + v) for u, v in shape)
            draw(painter, slab.translated(0.5, 1.3), faint(theme.SHADE, 0.2))
            draw(painter, slab.translated(-0.3, -0.6), lit(colour, 0.12))
            draw(painter, slab, colour)
    for _ in range(7):
        _crack(painter, rng, rng.uniform(8, _SPAN - 16), rng.uniform(2, _SPAN - 22))
    _pebbles(painter, rng, 45, "#A89C94")


def _water(painter: QPainter, rng: Random) -> None:
    _blots(painter, rng, 40, 24, faint("#58A8C8", 0.12), faint("#1C4C7C", 0.12))
    _ripples(painter, rng, 42, faint("#CFEFFF", 0.5))


def _ripples(painter: QPainter, rng: Random, count: int, colour: Pigment) -> None:
    for spots in _strewn(rng, count, 9):
        reach = rng.uniform(4, 8)
        for x, y in spots:
            wave = polyline([(x - reach, y)])
            wave.cubicTo(x - reach / 4, y - 4, x + reach / 4, y + 4, x + reach, y)
            draw(painter, wave, None, colour, 1)


def _rock(painter: QPainter, rng: Random) -> None:
    for spots in _strewn(rng, 130, 28):
        size, colour = rng.uniform(9, 22), mix("#443C52", "#585064", rng.random())
        ring = ((-1, 0), (-0.4, -0.8), (0.7, -0.6), (0.9, 0.4), (-0.1, 0.8))
        shape = [
            (u * size * rng.uniform(0.7, 1.2), v * size * rng.uniform(0.7, 1.2)) for u, v in ring
        ]
        for x, y in spots:
            crag = polygon((x + u, y + v) for u, v in shape)
            draw(painter, crag.translated(1, 2.5), shaded(colour, 0.45))
            draw(painter, crag.translated(-0.5, -0.9), lit(colour, 0.1))
            draw(painter, crag, colour)


_RECIPES: dict[Floor, tuple[str, Callable[[QPainter, Random], None]]] = {
    "flagstone": ("#463C4C", _flagstone),
    "planks": ("#402818", _planks),
    "tiles": ("#504858", _tiles),
    "cobbles": ("#6C646E", _cobbles),
    "straw": ("#A0824C", _straw),
    "grass": ("#5E9048", _grass),
    "path": ("#B49868", _path),
    "sand": ("#DCC48C", _sand),
    "cave": ("#857870", _cave),
    "water": ("#3478A4", _water),
    "solid": ("#383044", _rock),
}
