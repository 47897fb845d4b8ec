"""What stands above the floor and never changes: solid rock, roofs and cliffs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.games.dragonstrike.content.grid import Square
from tabletop_ui.games.dragonstrike.terrain.brushwork import chance, cover, sway
from tabletop_ui.games.dragonstrike.terrain.geometry import SQUARE
from tabletop_ui.games.dragonstrike.terrain.outlines import Side, loops, ragged, squared
from tabletop_ui.games.dragonstrike.terrain.survey import Survey
from tabletop_ui.games.dragonstrike.terrain.swatches import Swatch
from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    linear,
    lit,
    mix,
    moved,
    polygon,
    polyline,
    rounded,
    rounded_rect,
    shaded,
)
from tabletop_ui.kit.shapes import between

_ROOFS = ("#B0583C", "#5C6C88", "#9C4838", "#A87848")
_LONGEST_ROOF = 3
_DROP = 17


def paint_solids(painter: QPainter, survey: Survey) -> None:
    if masonry := survey.massed("masonry"):
        cover(painter, squared(masonry), Swatch("cobbles"))
        draw(painter, squared(masonry), faint("#2A2438", 0.78))
    if rock := survey.massed("rock"):
        _paint_rock(painter, survey, rock)
    for plot in _plots(survey.massed("roof")):
        _paint_roof(painter, plot)


def _paint_rock(painter: QPainter, survey: Survey, rock: set[Square]) -> None:
    def is_straight(_: Square, outside: Square) -> bool:
        return outside not in survey.floor or outside in survey.indoors

    rims = [ragged(loop, is_straight) for loop in loops(rock, join_corners=True)]
    area = QPainterPath()
    for rim in rims:
        area.addPath(polygon(at for at, _ in rim))
    cover(painter, area, Swatch("solid"))
    for rim in rims:
        for (start, start_out), (end, end_out) in pairwise([*rim, rim[0]]):
            if start_out or end_out:
                _paint_facet(painter, start, start_out or (0, 0), end, end_out or (0, 0))


def _paint_facet(
    painter: QPainter, start: Point, start_out: Point, end: Point, end_out: Point
) -> None:
    def crest(at: Point, out: Point) -> Point:
        depth = 11 + 4 * out[1] + 4 * sway(*at, 2)
        return at[0] - out[0] * depth, at[1] - out[1] * depth

    facing = (start_out[0] + end_out[0] + start_out[1] + end_out[1]) / 4
    colour = mix("#988C9C", "#585068", min(1, max(0, 0.4 + 0.3 * facing + 0.38 * sway(*start, 3))))
    top = [crest(end, end_out), crest(start, start_out)]
    draw(painter, polygon([start, end, *top]), colour, shaded(colour, 0.35), 0.7)
    draw(painter, polyline(top), None, lit(colour, 0.22), 1.2)
    draw(painter, polyline([start, end]), None, theme.OUTLINE, 1.8)


def _plots(squares: set[Square]) -> Iterator[QRectF]:
    """A block of houses, cut into one rectangle for each."""
    left = set(squares)
    for first in sorted(squares):
        if first not in left:
            continue
        across = down = 1
        while across < _LONGEST_ROOF and first.shifted(across, 0) in left:
            across += 1
        while down < _LONGEST_ROOF and all(first.shifted(x, down) in left for x in range(across)):
            down += 1
        left -= {first.shifted(x, y) for x in range(across) for y in range(down)}
        yield QRectF(first.x * SQUARE, first.y * SQUARE, across * SQUARE, down * SQUARE)


def _paint_roof(painter: QPainter, plot: QRectF) -> None:
    seed = plot.x(), plot.y()
    colour = _ROOFS[int(chance(*seed) * len(_ROOFS))]
    length, width = max(plot.width(), plot.height()), min(plot.width(), plot.height())
    draw(painter, rounded_rect(plot, 1), shaded(colour, 0.7), theme.OUTLINE, 2)
    with moved(painter, plot.center().x(), plot.center().y()):
        if plot.height() > plot.width():
            painter.rotate(-90)
        for slope, tone in ((-1, lit(colour, 0.1)), (1, shaded(colour, 0.28))):
            for course in range(int(width / 16)):
                cuts = [0, *range(6 if course % 2 else 12, int(length), 12), length]
                y = course * 8 if slope > 0 else -course * 8 - 8
                for start, end in pairwise(cuts):
                    tile = QRectF(start - length / 2 + 0.4, y + 0.5, end - start - 0.8, 7)
                    painter.fillRect(tile, shaded(tone, 0.2 * chance(seed[0] + start, seed[1] + y)))
        ridge = rounded(-length / 2, -2.2, length, 4.4, 2)
        draw(painter, ridge, lit(colour, 0.3), shaded(colour, 0.7), 0.9)
        x = sway(*seed, 1) * (length / 2 - 16)
        draw(painter, rounded(x - 3, 7, 13, 13, 2), faint(theme.SHADOW, 0.35))
        draw(painter, rounded(x - 6, 5, 12, 12, 1.5), "#A8A0A4", theme.OUTLINE, 1)
        draw(painter, rounded(x - 3, 8, 6, 6, 1), theme.OUTLINE)


def paint_cliffs(painter: QPainter, survey: Survey) -> None:
    """A lit brink on the high side, and a face that darkens down to scree on the low side."""
    sides = [Side(top, foot.x - top.x, foot.y - top.y) for top, foot in survey.board.cliffs]
    drops: dict[Point, set[tuple[int, int]]] = defaultdict(set)
    for side in sides:
        for end in (-1, 1):
            drops[side.point(end)].add((side.dx, side.dy))
    water = survey.board.water
    cascades = [side for side in sides if side.inside in water and side.outside in water]
    sides = [side for side in sides if side.inside not in water or side.outside not in water]
    for side in cascades:
        _paint_waterfall(painter, side)
    faces = [_face(side, drops) for side in sides]
    for face in faces:
        for (top, foot), (next_top, next_foot) in pairwise(face):
            colour = mix("#B09478", "#6C5854", chance(*top, 4))
            draw(painter, polygon([top, next_top, next_foot, foot]), colour, "#40303A", 0.7)
            low, next_low = between(top, foot, 0.4), between(next_top, next_foot, 0.7)
            draw(painter, polygon([low, next_low, next_foot, foot]), faint(theme.SHADE, 0.42))
    for side, face in zip(sides, faces, strict=True):
        brink = polyline(top for top, _ in face)
        draw(painter, polyline(foot for _, foot in face), None, faint(theme.OUTLINE, 0.8), 1.4)
        draw(painter, brink, None, "#40303A", 2)
        is_bare = side.inside in survey.underground or side.inside in survey.paved
        turf = "#CCC0B0" if is_bare else "#B4D078"
        draw(painter, brink.translated(-1.6 * side.dx, -1.6 * side.dy), None, turf, 2.6)


def _paint_waterfall(painter: QPainter, side: Side) -> None:
    sheet = [side.point(-1, -7), side.point(1, -7), side.point(1, 14), side.point(-1, 14)]
    fall = linear(side.point(0, -7), side.point(0, 14), "#B8E8F4", "#3C84B4", "#B8E8F4")
    draw(painter, polygon(sheet), fall)
    alongs = [step / 4.5 for step in range(-4, 5)]
    for along in alongs:
        drift = 3 * sway(*side.point(along))
        streak = polyline([side.point(along, drift - 5), side.point(along, 13)])
        draw(painter, streak, None, faint(theme.WHITE, 0.6), 1.2)
    for along in alongs:
        x, y = side.point(along, 15 + 2 * sway(*side.point(along), 1))
        draw(painter, ellipse(x, y, 3.2 + 2 * chance(x, y)), "#F0FAFF", faint("#B8E8F4", 0.5), 2.5)


def _face(side: Side, drops: dict[Point, set[tuple[int, int]]]) -> list[tuple[Point, Point]]:
    """Points on the brink, each with the point below it. Cliffs that meet share a mitred end."""

    def mitre(end: int) -> tuple[Point, Point]:
        x, y = side.point(end)
        dx, dy = (sum(axis) for axis in zip(*drops[x, y], strict=True))
        return (x - 4 * dx, y - 4 * dy), (x + (_DROP - 6) * dx, y + (_DROP - 6) * dy)

    ribs = []
    for along in (-0.5, -0.17, 0.17, 0.5):
        at = side.point(along)
        top = side.point(along + 0.08 * sway(*at, 1), -5 + 2.5 * sway(*at))
        ribs.append((top, side.point(along, _DROP - 5 + 3 * sway(*at, 2))))
    return [mitre(-1), *ribs, mitre(1)]
